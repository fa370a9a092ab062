//! What a key stands for.

use jiff::Timestamp;
use pawnpost_core::Numbering;
use serde::{Deserialize, Serialize};

use super::{GameId, PlayerId};
use crate::address::Address;

#[derive(Clone, Debug)]
pub struct Ticket {
    /// Higher for each newer key.
    pub serial: i64,
    pub player: PlayerId,
    pub game: Option<GameId>,
    /// The game's state when the mail was written.
    pub state: u32,
    /// The numbering that the mail was drawn in.
    pub numbering: Numbering,
    /// The serial of the offer that the mail named.
    pub offer: Option<u32>,
    pub ask: Option<Ask>,
    /// Whether the ask has had its answer.
    pub spent: bool,
    pub issued_at: Timestamp,
}

/// What `confirm` will do. Stored as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Ask {
    /// Carry out these command lines, and link the address that sent them.
    Commands { lines: Vec<String>, link: Option<Address> },
    /// Move this player's games to the reader's address.
    Adopt { player: PlayerId },
}
