//! PGN with comments and variations, in any variant. The PGN crates know only ordinary chess's squares and letters.
//!
//! `read` takes text apart without knowing the rules, `replay` holds its moves to them, and `write` puts it together.

mod read;
mod replay;
mod write;

pub use read::{Records, decode};

/// One game.
#[derive(Default)]
pub struct Record {
    pub tags: Vec<(String, String)>,
    pub main: Sequence,
    /// The result behind the last move.
    result: Option<&'static str>,
    /// The first thing that could not be read.
    fault: Option<String>,
}

/// The game's moves, or those of a variation.
#[derive(Default)]
pub struct Sequence {
    /// The comments before the first move.
    pub comments: Vec<String>,
    pub entries: Vec<Entry>,
}

/// A move, and all that is said of it.
#[derive(Default)]
pub struct Entry {
    pub text: String,
    pub nags: Vec<u8>,
    pub comments: Vec<String>,
    /// What could have been played instead.
    pub variations: Vec<Sequence>,
}

impl Record {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    pub fn set_tag(&mut self, name: &str, value: String) {
        match self.tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some(tag) => *tag = (name.to_owned(), value),
            None => self.tags.push((name.to_owned(), value)),
        }
    }
}

fn result_named(word: &str) -> Option<&'static str> {
    match word.replace(['–', '−', ':'], "-").as_str() {
        "1-0" => Some("1-0"),
        "0-1" => Some("0-1"),
        "1/2-1/2" | "1/2" | "½-½" | "0.5-0.5" => Some("1/2-1/2"),
        "*" => Some("*"),
        _ => None,
    }
}
