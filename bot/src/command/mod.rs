//! The sender's own lines, read as commands. Whether a command can be carried out is the referee's business.

mod line;
mod script;
mod sign_off;
mod terms;
mod tidy;

use std::fmt;

use pawnpost_core::{Color, Numbering, Variant};
use serde::{Deserialize, Serialize};

pub use line::{is_move_number, parse};
pub use script::{Doubt, Expected, Script};
pub use terms::{Limit, Terms};

use crate::address::Address;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Challenge(Opponent, Terms),
    Seek(Terms),
    Unseek,
    Join(u32),
    Rematch,
    Game(u32),
    Accept,
    Decline,
    Bid(u16),
    Move(Written),
    /// Moves in turn, the opponent's first. None at all clears the lines.
    If(Vec<String>),
    Draw,
    Undo,
    Give(u16),
    Resign,
    Say(String),
    Confirm,
    /// The `no` to a `confirm` mail.
    Cancel,
    Ask(Question),
    Set(Setting),
    Leave(u16),
    EndLeave,
    Address(Address),
    Stop,
    Start,
    Unlink,
    /// A line that was meant as a command, and is a wrong one.
    Failed(String, Fault),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Opponent {
    Person(Address),
    Computer,
}

/// A move as written, not yet read against a position.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    pub text: String,
    /// Whether it starts its line, where a phone may have added a capital.
    pub line_start: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Board,
    Moves,
    Pgn,
    Preview(Vec<String>),
    Games,
    Help,
    Rules(Option<Variant>),
    Seeks,
    Ratings(Option<Variant>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Numbering(Numbering),
    View(View),
    Html(bool),
    Careful(bool),
    Receipts(bool),
    Timezone(String),
    Name(Option<String>),
}

/// Whose men stand at the bottom of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum View {
    #[default]
    White,
    Black,
    Mine,
}

impl View {
    pub fn bottom(self, mine: Color) -> Color {
        match self {
            Self::White => Color::White,
            Self::Black => Color::Black,
            Self::Mine => mine,
        }
    }
}

/// What is wrong with a line. The templates have words for each.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fault {
    BadNumber {
        what: &'static str,
        least: u32,
        most: u32,
    },
    BadAddress,
    NoVariant {
        variants: Vec<&'static str>,
    },
    UnknownTerm {
        word: String,
    },
    RepeatedTerm {
        word: String,
    },
    LimitWithoutUnirexal {
        variant: &'static str,
    },
    ColourWithBids,
    LevelWithoutComputer,
    SeveralMoves,
    BadIf,
    BadTimezone,
    BadName {
        most: usize,
    },
    LongSay {
        most: usize,
    },
    KeyInText,
    /// The line may be the wrapped end of the `say` or `if` above it.
    Wrapped,
}

impl Command {
    /// The command's first word. It is all of a command that may reach a log.
    pub fn keyword(&self) -> String {
        match self {
            Self::Move(_) => "move".to_owned(),
            Self::Failed(..) => "unreadable".to_owned(),
            other => other.to_string().split(' ').next().unwrap_or_default().to_owned(),
        }
    }

    /// Whether it changes the game that the mail is about.
    pub fn changes_game(&self) -> bool {
        use Command::{Accept, Bid, Decline, Draw, Give, If, Move, Resign, Undo};
        matches!(self, Accept | Decline | Bid(_) | Move(_) | If(_) | Draw | Undo | Give(_) | Resign)
    }

    /// Whether it means nothing without a game.
    pub fn needs_game(&self) -> bool {
        use Question::{Board, Moves, Pgn, Preview};
        self.changes_game()
            || matches!(self, Self::Say(_) | Self::Rematch | Self::Ask(Board | Moves | Pgn | Preview(_)))
    }
}

/// The command as a line that [`parse`] reads back. A `confirm` mail shows this, and its key keeps it.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let about = |word: &str, variant: &Option<Variant>| variant.map_or(word.to_owned(), |v| format!("{word} {v}"));
        let switch = |on: &bool| if *on { "on" } else { "off" };
        let line = match self {
            Self::Challenge(Opponent::Person(address), terms) => format!("challenge {address} {terms}"),
            Self::Challenge(Opponent::Computer, terms) => format!("challenge computer {terms}"),
            Self::Seek(terms) => format!("seek {terms}"),
            Self::Unseek => "seek none".into(),
            Self::Join(seek) => format!("join {seek}"),
            Self::Rematch => "rematch".into(),
            Self::Game(game) => format!("game {game}"),
            Self::Accept => "accept".into(),
            Self::Decline => "decline".into(),
            Self::Bid(bid) => format!("bid {bid}"),
            Self::Move(Written { text, line_start: true }) => text.clone(),
            Self::Move(Written { text, line_start: false }) => format!("move {text}"),
            Self::If(moves) if moves.is_empty() => "if none".into(),
            Self::If(moves) => {
                moves.chunks(2).map(|pair| format!("if {}", pair.join(" then "))).collect::<Vec<_>>().join(" ")
            }
            Self::Draw => "draw".into(),
            Self::Undo => "undo".into(),
            Self::Give(days) => format!("give {days}"),
            Self::Resign => "resign".into(),
            Self::Say(text) => format!("say {text}"),
            Self::Confirm => "confirm".into(),
            Self::Cancel => "no".into(),
            Self::Ask(Question::Board) => "board".into(),
            Self::Ask(Question::Moves) => "moves".into(),
            Self::Ask(Question::Pgn) => "pgn".into(),
            Self::Ask(Question::Preview(moves)) => format!("preview {}", moves.join(" ")),
            Self::Ask(Question::Games) => "games".into(),
            Self::Ask(Question::Help) => "help".into(),
            Self::Ask(Question::Rules(variant)) => about("rules", variant),
            Self::Ask(Question::Seeks) => "seeks".into(),
            Self::Ask(Question::Ratings(variant)) => about("ratings", variant),
            Self::Set(Setting::Numbering(numbering)) => format!("numbering {}", numbering.name()),
            Self::Set(Setting::View(view)) => format!("view {view:?}").to_lowercase(),
            Self::Set(Setting::Html(html)) => format!("format {}", if *html { "html" } else { "text" }),
            Self::Set(Setting::Careful(on)) => format!("careful {}", switch(on)),
            Self::Set(Setting::Receipts(on)) => format!("receipts {}", switch(on)),
            Self::Set(Setting::Timezone(zone)) => format!("timezone {zone}"),
            Self::Set(Setting::Name(name)) => format!("name {}", name.as_deref().unwrap_or("none")),
            Self::Leave(days) => format!("leave {days}"),
            Self::EndLeave => "leave end".into(),
            Self::Address(address) => format!("address {address}"),
            Self::Stop => "stop".into(),
            Self::Start => "start".into(),
            Self::Unlink => "unlink".into(),
            Self::Failed(line, _) => line.clone(),
        };
        f.write_str(&line)
    }
}
