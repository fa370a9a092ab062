//! The computer's bets and bids, around the limits at which its games against itself are even.

use crate::bidding::LIMITS;
use crate::variant::Goal;
use crate::{Rules, Variant};

/// The guess for a defined game whose inventor prescribes no limit. It is near the fair ones of both Unirexal games.
const USUAL_LIMIT: u16 = 40;

/// The limit at which Black wins about half of the computer's games against itself. `None` for variants without limits.
pub fn fair_limit(variant: Variant) -> Option<u16> {
    match variant.0.goal {
        Goal::Hunt { fair_limit, .. } => Some(fair_limit),
        Goal::Mate => None,
    }
}

/// A sealed bid within about a tenth of the fair limit, so that it cannot be foreseen exactly. Always within
/// [`LIMITS`].
pub fn sealed_bid(variant: Variant, seed: u64) -> u16 {
    variant.rules().sealed_bid(seed)
}

/// The answer to an open bet: a smaller bet, or `None` to accept and play White.
///
/// The computer undercuts down to its [`sealed_bid`] for the same seed, halving the distance each time.
pub fn answer_bet(variant: Variant, bet: u16, seed: u64) -> Option<u16> {
    variant.rules().answer_bet(bet, seed)
}

impl Rules {
    /// As [`fair_limit`]. None has been measured for a defined game, so the computer goes by the inventor's.
    pub fn fair_limit(&self) -> Option<u16> {
        let guess = || self.has_limit().then(|| self.default_limit().unwrap_or(USUAL_LIMIT));
        self.variant().map_or_else(guess, fair_limit)
    }

    /// As [`sealed_bid`].
    pub fn sealed_bid(&self, seed: u64) -> u16 {
        let Some(fair) = self.fair_limit() else { return *LIMITS.end() };
        let spread = fair.div_ceil(10);
        fastrand::Rng::with_seed(seed).u16(fair - spread..=fair + spread).clamp(*LIMITS.start(), *LIMITS.end())
    }

    /// As [`answer_bet`].
    pub fn answer_bet(&self, bet: u16, seed: u64) -> Option<u16> {
        let lowest = self.sealed_bid(seed);
        // Haggling down from a far higher bet would only cost mails.
        (bet > lowest).then(|| lowest + (bet - lowest).min(lowest / 2) / 2)
    }
}
