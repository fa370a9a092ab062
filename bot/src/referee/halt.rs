//! Why commands were not carried out.

use pawnpost_core::bidding::BidError;

use crate::facts::Refusal;

/// `Refused` is for the player to mend, and `Failed` for us.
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

/// Refuses unless the condition holds.
pub fn require(holds: bool, refusal: Refusal) -> Result<(), Halt> {
    if holds { Ok(()) } else { Err(refusal.into()) }
}
