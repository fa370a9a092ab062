//! What the templates are told about a position, to draw it without any script.

use minijinja::Value;
use minijinja::value::Serde;
use pawnpost_core::Numbering;
use serde::Serialize;

use crate::model::{History, Letters};
use crate::site::rules::{self, Reader};

#[derive(Serialize)]
struct Diagram<'a> {
    files: u8,
    ranks: u8,
    turn: &'static str,
    checks_left: Option<[u8; 2]>,
    /// As White sees them, from the top left.
    squares: Vec<Square<'a>>,
}

#[derive(Serialize)]
struct Square<'a> {
    /// With ranks 1 to 10.
    coordinates: String,
    /// In the standard numbering.
    name: String,
    /// Of `dark`, `last`, `check` and `goal`, those that apply.
    classes: String,
    /// The labels, along the bottom and the left edge.
    file: Option<char>,
    rank: Option<char>,
    man: Option<Man<'a>>,
}

#[derive(Serialize)]
struct Man<'a> {
    side: &'static str,
    name: &'a str,
    drawing: &'a str,
}

pub(super) fn side(is_white: bool) -> &'static str {
    if is_white { "white" } else { "black" }
}

/// The game's present position.
pub(super) fn of(history: &History) -> Value {
    let mut reader = Reader::new(history, Letters::ENGLISH);
    let (board, last, look) = (reader.present_board(), reader.last_move(), rules::look(history, Numbering::Standard));
    let goals = reader.goals();
    let square = |(file, rank): (u8, u8)| {
        let place = rank * board.files + file;
        let man = board.men[usize::from(place)];
        let classes = [
            ("dark", (file + rank).is_multiple_of(2) == look.dark_corner),
            ("last", last.is_some_and(|last| last.contains(&place))),
            ("check", board.checked.contains(&place)),
            ("goal", goals.contains(&place)),
        ];
        Square {
            coordinates: format!("{}{}", board.file_letter(place), rank + 1),
            name: board.name(place, &look),
            classes: classes
                .iter()
                .filter(|(_, applies)| *applies)
                .map(|(class, _)| *class)
                .collect::<Vec<_>>()
                .join(" "),
            file: (rank == 0).then(|| board.file_letter(place)),
            rank: look.labels.chars().nth(rank.into()).filter(|_| file == 0),
            man: reader.legend.kind(man).map(|kind| Man {
                side: side(man.is_white()),
                name: &kind.name,
                drawing: &kind.drawing,
            }),
        }
    };
    let squares =
        (0..board.ranks).rev().flat_map(|rank| (0..board.files).map(move |file| (file, rank))).map(square).collect();
    Value::from(Serde(Diagram {
        files: board.files,
        ranks: board.ranks,
        turn: side(board.is_whites_turn),
        checks_left: board.checks_left,
        squares,
    }))
}
