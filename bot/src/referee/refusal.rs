//! Why a mail changed nothing.

use std::collections::BTreeMap;

use pawnpost_core::MoveError;
use pawnpost_core::bidding::BidError;
use serde::Serialize;

use super::GameId;
use super::notice::GameRow;
use crate::address::Address;
use crate::command::Fault;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Refusal {
    NoCommand {
        suggestion: Option<String>,
        wrapped: Vec<String>,
    },
    BadLine {
        line: String,
        fault: Fault,
    },
    TooLarge {
        bytes: u64,
    },
    TooDeep {
        depth: usize,
    },
    Private,
    NothingToConfirm,
    ConfirmSpent,
    ConfirmLapsed,
    ConfirmUnclear,
    /// What another address sent with the key would have been refused.
    FromAlias {
        address: Address,
        refusal: Box<Refusal>,
    },

    WhichGame {
        games: Vec<GameRow>,
    },
    NotYourGame {
        number: GameId,
    },
    OneGameOnly,
    NoGameYet,
    GameOver,
    NotOver,
    NotBegun,
    Stale,
    NumberingLeft,
    NotYourTurn,
    BadMove {
        written: String,
        cause: &'static str,
        facts: BTreeMap<&'static str, String>,
        choices: Vec<String>,
        legal_in: Option<&'static str>,
    },
    TwoMoves {
        first: String,
        second: String,
    },
    ColoursNotKnown,
    NoOffer,
    OfferLapsed,
    NoDraws,
    NothingToUndo,
    IfBeforeMove,
    IfConflict,
    TooManyLines {
        most: usize,
    },
    PastTheEnd {
        written: String,
    },

    NoBidding,
    BidFinal,
    BidAlone,
    BidOutOfRange,
    BetNotSmaller {
        bet: u16,
    },
    BetOutOfTurn,
    OwnBet,

    ChallengeSelf,
    ChallengeReferee,
    NotWelcome {
        address: Address,
    },
    InvitedEnough {
        address: Address,
    },
    TooManyInvitations {
        most: u32,
    },
    TooManyComputerGames {
        most: u32,
    },
    OpponentGone,
    NoChatYet,
    ComputerIsDeaf,
    NoSuchSeek {
        number: u32,
    },
    OwnSeek,
    TooManySeeks {
        most: usize,
    },
    LeaveUsedUp {
        left: u16,
    },
    NotOnLeave,
    ComputerHasNoClock,
    AddressTaken {
        address: Address,
    },
}

impl Refusal {
    pub fn bad_move(written: &str, error: &MoveError) -> Self {
        let (error, legal_in) = match error {
            MoveError::OtherNumbering { numbering, cause, .. } => (&**cause, Some(numbering.name())),
            _ => (error, None),
        };
        let (facts, choices) = (error.facts().into_iter().collect(), error.choices().to_vec());
        Self::BadMove { written: written.to_owned(), cause: error.code(), facts, choices, legal_in }
    }

    /// The name under which the templates know it. It gives nothing away, so it may be logged.
    pub fn kind(&self) -> String {
        serde_json::to_value(self).ok().and_then(|value| Some(value["kind"].as_str()?.to_owned())).unwrap_or_default()
    }
}

/// Why a step did not finish: the player's fault, or ours.
#[derive(Debug)]
pub enum Halt {
    Refused(Refusal),
    Failed(anyhow::Error),
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<anyhow::Error> for Halt {
    fn from(error: anyhow::Error) -> Self {
        Self::Failed(error)
    }
}

impl From<BidError> for Halt {
    fn from(error: BidError) -> Self {
        Self::Refused(match error {
            BidError::NotSmaller { bet } => Refusal::BetNotSmaller { bet },
            BidError::OutOfTurn => Refusal::BetOutOfTurn,
            BidError::OwnBet => Refusal::OwnBet,
            _ => Refusal::BidOutOfRange,
        })
    }
}

/// Refuses unless `holds`.
pub(super) fn require(holds: bool, refusal: Refusal) -> Result<(), Halt> {
    if holds { Ok(()) } else { Err(refusal.into()) }
}
