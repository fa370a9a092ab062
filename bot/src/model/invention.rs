//! A variant that a player has mailed in.

use jiff::Timestamp;
use pawnpost_core::Rules;

use super::player::PlayerId;

/// The newest version. Each game and tournament keeps the version that it was opened with.
#[derive(Clone)]
pub struct Invention {
    pub rules: Rules,
    /// Only they can send a new version.
    pub author: PlayerId,
    pub sent_at: Timestamp,
    /// When its first version came. A game of this name from before then was another inventor's.
    pub since: Timestamp,
}
