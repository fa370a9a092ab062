//! All that one step has to tell one person about one game.

use crate::facts::{Confirmation, News, Refusal};
use crate::model::{GameId, Pending, PlayerId};

#[derive(Clone, Debug, Default)]
pub struct Notice {
    pub to: PlayerId,
    pub game: Option<GameId>,
    pub tone: Tone,
    pub news: Vec<News>,
    pub refusal: Option<Refusal>,
    pub confirmation: Option<Confirmation>,
    /// What `confirm` will do.
    pub pending: Option<Pending>,
    /// Whether the reader's own mail caused it.
    pub is_answer: bool,
    /// The Message-ID of that mail.
    pub answers: Option<String>,
    /// Whether nothing shows that the reader really wrote that mail.
    pub is_unproven: bool,
    /// Whether it has to wait until the limit on such answers leaves room.
    pub is_deferred: bool,
}

/// How much a notice has to do with the course of its game. Of several pieces of news, the highest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    /// Only a question, a setting, leave or chat.
    #[default]
    Info,
    /// The game has gone on.
    Play,
    Reminder,
}
