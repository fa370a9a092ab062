//! Counts, games and diagrams that were made without this crate.

use pawnpost_core::Numbering::{Alternate, Standard};
use pawnpost_core::{Color, Game, Variant};

use crate::support::{fen, rows};

#[test]
fn move_trees_have_their_known_sizes() {
    for row in rows(include_str!("../data/perft.txt")) {
        let position = fen(row[1].parse().unwrap(), row[2]);
        assert_eq!(position.perft(0), 1);
        for (depth, count) in (1..).zip(row[3].split(' ')) {
            assert_eq!(position.perft(depth).to_string(), count, "{} ({}), depth {depth}", row[0], row[1]);
        }
    }
}

#[test]
fn games_replay_with_the_same_san_and_fen() {
    let records: Vec<&str> = include_str!("../data/games.txt").split("\n\n").skip(1).collect();
    assert_eq!(records.len(), 6);
    for record in records {
        let mut lines = record.lines();
        let (variant, result) = lines.next().unwrap().split_once(' ').unwrap();
        let mut game = Game::new(variant.parse().unwrap(), None);
        for line in lines {
            let fields: Vec<&str> = line.splitn(4, ' ').collect();
            let mv = game.position().coordinates(fields[0]).expect(line);
            for (numbering, san) in [(Standard, fields[1]), (Alternate, fields[2])] {
                assert_eq!(game.position().san(mv, numbering), san);
                assert_eq!(game.read_move(san, numbering, false), Ok(mv));
            }
            game.play(mv).unwrap();
            assert!(fields.get(3).is_none_or(|&fen| game.position().fen() == fen), "{line}");
        }
        let winner = [("1-0", Color::White), ("0-1", Color::Black)].into_iter().find(|pair| pair.0 == result);
        assert_eq!(game.outcome().and_then(|outcome| outcome.winner), winner.map(|pair| pair.1));
    }
}

#[test]
fn start_diagrams_match_byte_for_byte() {
    for (variant, numbering, expected) in [
        (Variant::UNICORN, Standard, include_str!("../data/diagrams/unicorn-standard.txt")),
        (Variant::UNICORN, Alternate, include_str!("../data/diagrams/unicorn-alternate.txt")),
        (Variant::UNIREXAL, Standard, include_str!("../data/diagrams/unirexal.txt")),
        (Variant::UNIREXAL_KNIGHTS, Standard, include_str!("../data/diagrams/unirexal-knights.txt")),
        (Variant::CHESS, Alternate, include_str!("../data/diagrams/chess.txt")),
    ] {
        assert_eq!(variant.start().diagram(numbering, Color::White), expected);
    }
}
