//! The computer's bets and bids, around the limits at which its games against itself are even.

use crate::Variant;
use crate::bidding::LIMITS;
use crate::variant::Goal;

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
    let Some(fair) = fair_limit(variant) else { return *LIMITS.end() };
    let spread = fair.div_ceil(10);
    fastrand::Rng::with_seed(seed).u16(fair - spread..=fair + spread)
}

/// The answer to an open bet: a smaller bet, or `None` to accept and play White.
///
/// The computer undercuts down to its [`sealed_bid`] for the same seed, halving the distance each time.
pub fn answer_bet(variant: Variant, bet: u16, seed: u64) -> Option<u16> {
    let lowest = sealed_bid(variant, seed);
    // Haggling down from a far higher bet would only cost mails.
    (bet > lowest).then(|| lowest + (bet - lowest).min(lowest / 2) / 2)
}
