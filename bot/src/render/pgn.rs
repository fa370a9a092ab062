//! The game as a PGN file.

use pawnpost_core::Color;

use super::Table;
use crate::address::Address;
use crate::mail::compose::File;
use crate::referee::{Player, Score};

pub(super) fn file(table: &Table, reader: &Player, referee: &Address) -> File {
    let record = &table.record;
    let name = |player: &Player| {
        let who = player.shown(!record.anonymous);
        let unnamed = || if who.is_computer { "Computer".to_owned() } else { format!("Player {}", who.number) };
        who.name.clone().or(who.address.as_ref().map(Address::to_string)).unwrap_or_else(unnamed)
    };
    let (white, black) = match table.colour() {
        Some(Color::White) => (name(reader), name(&table.opponent)),
        Some(Color::Black) => (name(&table.opponent), name(reader)),
        None => ("?".to_owned(), "?".to_owned()),
    };
    let event = format!("pawnpost game {}", record.id);
    let date = record.created_at.strftime("%Y.%m.%d").to_string();
    let mut tags = vec![
        ("Event", &*event),
        ("Site", referee.as_str()),
        ("Date", &date),
        ("Round", "-"),
        ("White", &white),
        ("Black", &black),
    ];
    let termination = record.end.as_ref().map(|end| match end.reason.as_str() {
        "time" => "time forfeit",
        "declined" | "abandoned" => "abandoned",
        "adjudication" => "adjudication",
        _ => "normal",
    });
    tags.extend(termination.map(|termination| ("Termination", termination)));
    let text = table.game.pgn(&tags, record.end.as_ref().map_or(Score::None, |end| end.score).as_str());
    File { name: format!("game-{}.pgn", record.id), media_type: "application/x-chess-pgn", text }
}
