//! All that one step has to tell one person about one game, or about several in one mail.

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
    /// Refusals of parts of the reader's mail that belong to no game.
    pub refused_parts: Vec<Refusal>,
    /// Whether it goes out in one mail with the reader's other notices.
    pub is_together: bool,
    pub is_digest: bool,
    /// In a mail about several games, the notice for each.
    pub sections: Vec<Notice>,
}

impl Notice {
    pub(super) fn has(&self, is_wanted: impl Fn(&News) -> bool) -> bool {
        self.news.iter().any(is_wanted)
    }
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
