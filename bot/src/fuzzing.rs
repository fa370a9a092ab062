//! Feeds any bytes to all that reads a mail. `fuzz/` does so for as long as one likes, and the test below for a moment.

use pawnpost_core::{Game, Numbering, Position, Variant};

use crate::mail::Incoming;
use crate::model::{Command, Letters, Notation};
use crate::reader::{self, Asked, Situation};

const SENT: &str = "Your move. b@example.test played e5 (Pawn e7 to e5).\n\nReply \"accept\" or \"decline\".\n\nMoves so far: 1. e4 e5\n";

/// Panics if anything does, or if a command does not survive being kept for `confirm`.
pub fn exercise(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let us = "referee@example.test".parse().expect("it is an address");
    let asked = [None, Some(Asked::Invitation), Some(Asked::Bet(40)), Some(Asked::SealedBid), Some(Asked::Draw)];
    let situation = Situation {
        pending: bytes.len().is_multiple_of(3).then(Vec::new),
        asked: asked[bytes.len() % asked.len()],
        history: Some(Game::new(Variant::CHESS, None)),
        is_my_move: true,
        notation: Notation {
            letters: Letters::all().cycle().nth(bytes.len() % 16).unwrap_or_default(),
            ..Notation::default()
        },
        can_chat: true,
        chats: bytes.len().is_multiple_of(7),
        ..Situation::default()
    };
    for head in
        ["", "From: a@example.test\n\n", "Content-Type: text/html\n\n", "Content-Type: text/plain; format=flowed\n\n"]
    {
        let incoming = Incoming::parse(&[head.as_bytes(), bytes].concat());
        let Ok(texts) = incoming.own_texts(&[SENT.to_owned()], &us) else { continue };
        for found in reader::read(&texts, Some(&incoming.envelope.subject), &situation).commands {
            if !matches!(found, Command::Unusable(..) | Command::Cancel) {
                assert_eq!(reader::parse(&found.to_string()).as_ref(), Some(&found));
            }
        }
    }
    for variant in Variant::all() {
        let position =
            text.lines().next().and_then(|fen| Position::from_fen(*variant, fen).ok()).unwrap_or(variant.start());
        let mut game = Game::from_position(position, None);
        for (line, numbering) in
            text.lines().take(20).zip([Numbering::Standard, Numbering::Alternate].into_iter().cycle())
        {
            if let Ok(found) = game.read_move(line, numbering, true) {
                assert!(game.position().legal_moves().contains(&found));
                let _ = game.play(found);
            }
        }
    }
}

#[test]
fn garbled_mail_causes_no_panic() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/mails")).unwrap();
    let mut samples: Vec<_> = files.map(|entry| std::fs::read(entry.unwrap().path()).unwrap()).collect();
    samples.sort();
    let commands = "challenge b@example.test knights match 3 days 2\nif e4 then e5\nsay ½\nname x\npreview e4 e5\nmove 1. e8=Q\n30\n";
    samples.extend([commands, SENT].map(|text| text.as_bytes().to_vec()).into_iter().cycle().take(20));
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..3000 {
        let mut bytes = rng.choice(&samples).unwrap().clone();
        for _ in 0..rng.usize(..6) {
            let (other, at) = (rng.choice(&samples).unwrap(), rng.usize(..=bytes.len()));
            let start = rng.usize(..other.len());
            let piece = if rng.bool() {
                vec![rng.u8(..)]
            } else {
                other[start..].iter().copied().take(rng.usize(..40)).collect()
            };
            bytes.splice(at..(at + rng.usize(..4)).min(bytes.len()), piece);
        }
        exercise(&bytes);
    }
}
