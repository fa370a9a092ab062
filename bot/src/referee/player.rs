//! What is kept about a person.

use jiff::Timestamp;
use pawnpost_core::Numbering;
use serde::{Deserialize, Serialize};

use crate::address::Address;
use crate::command::View;
use crate::named;

pub type PlayerId = i64;

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub address: Address,
    pub profile: Profile,
}

/// Stored as JSON: a new field needs a default, and none may be renamed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub name: Option<String>,
    #[serde(with = "named")]
    pub numbering: Numbering,
    pub view: View,
    pub text_only: bool,
    pub careful: bool,
    pub no_receipts: bool,
    pub timezone: Option<String>,
    /// Whether a mail has ever shown that someone reads this address and wants to hear from us.
    pub has_answered: bool,
    pub stopped: bool,
    /// When mail to this address last failed for good, unless it has answered since.
    pub bounced_at: Option<Timestamp>,
    pub leave_until: Option<Timestamp>,
    /// A year, and the days of leave taken in it.
    pub leave_taken: (i16, u16),
    /// The new address that has yet to confirm.
    pub moving_to: Option<Address>,
    /// A digest of the last mail, if it changed nothing, and how many in a row before it were the same.
    pub repeats: Option<(u64, u32)>,
}

/// How a player is shown to another.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Who {
    pub number: PlayerId,
    pub name: Option<String>,
    pub address: Option<Address>,
    pub is_computer: bool,
}

impl Player {
    pub const COMPUTER: PlayerId = 0;

    pub fn gets_mail(&self) -> bool {
        !self.address.domain().is_empty()
    }

    /// People who met through a seek have not given each other their addresses.
    pub fn shown(&self, with_address: bool) -> Who {
        Who {
            number: self.id,
            name: self.profile.name.clone(),
            address: (with_address && self.gets_mail()).then(|| self.address.clone()),
            is_computer: self.id == Self::COMPUTER,
        }
    }

    /// When the player's present leave ends.
    pub fn leave(&self, now: Timestamp) -> Option<Timestamp> {
        self.profile.leave_until.filter(|until| *until > now)
    }
}

/// A Glicko-2 rating in one variant.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rating {
    pub glicko: skillratings::glicko2::Glicko2Rating,
    pub games: u32,
}
