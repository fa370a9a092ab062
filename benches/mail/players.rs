//! Many games of Unicorn Chess with random moves, played through Maildirs.

use fastrand::Rng;
use pawnpost_core::{Game, Variant};

use crate::support::{Club, Draft, Mail};

/// A game of random moves that has not ended.
pub fn random_game(plies: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(Variant::UNICORN, None);
    while game.moves().len() < plies {
        game.play(rng.choice(game.position().legal_moves()).unwrap()).unwrap();
        if game.outcome().is_some() {
            game = Game::new(Variant::UNICORN, None);
        }
    }
    game
}

/// Begins games, and returns the mails that ask for their first moves.
pub fn begin(club: &mut Club, games: usize) -> Vec<Mail> {
    for n in 0..games {
        club.deliver(&Draft::trusted(&format!("w{n}"), &format!("challenge b{n}@example.test unicorn white")).raw());
    }
    for invitation in club.run().mails.iter().filter(|mail| mail.tag("Event") == "invitation") {
        club.deliver(&Draft::reply(invitation, "accept").raw());
    }
    calls(club.run().mails)
}

/// Those of the mails that ask for a move.
pub fn calls(mails: Vec<Mail>) -> Vec<Mail> {
    mails.into_iter().filter(|mail| mail.tag("Event") == "your-move").collect()
}

/// The game's move after `ply` others, above the quoted mail, in plain text and HTML as most clients send it.
pub fn answer(call: &Mail, game: &Game, ply: usize) -> Vec<u8> {
    let (played, html) = (game.moves()[ply], call.html.as_ref().unwrap());
    let quoted: String = call.text.lines().map(|line| format!("> {line}\n")).collect();
    let body = format!(
        "--b\n\n{played}\n\nOn Monday, pawnpost wrote:\n{quoted}\n\
         --b\nContent-Type: text/html\n\n<div>{played}</div><blockquote>{html}</blockquote>\n--b--\n"
    );
    Draft::reply(call, "").body("multipart/alternative; boundary=b", body).raw()
}
