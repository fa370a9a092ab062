//! Static exchange evaluation: what a series of captures on one square comes to.

use crate::board::Bits;
use crate::{Color, cpu::with_bit_instructions};

/// Whether a move that is `surplus` above some threshold, and puts a man worth `at_risk` on its square, stays above it
/// if both sides recapture, cheapest man first, while it pays. Pins are ignored.
///
/// `cheapest` picks from some attackers those of the least value, with that value, and `None` if only a King is left.
#[inline(always)]
pub(super) fn wins<B: Bits>(
    mover: Color,
    [surplus, at_risk]: [i32; 2],
    mut occupied: B,
    attackers: impl Fn(Color, B) -> B,
    cheapest: impl Fn(B) -> Option<(B, i32)>,
) -> bool {
    if surplus < 0 || surplus >= at_risk {
        return surplus >= 0;
    }
    with_bit_instructions(
        #[inline(always)]
        || {
            // The side that loses the exchange if it ends here, and by how much that side is ahead if it takes once
            // more.
            let (mut side, mut balance) = (!mover, at_risk - surplus - 1);
            loop {
                let all = attackers(side, occupied);
                if all.is_empty() {
                    break;
                }
                let piece = cheapest(all);
                let (men, value) = piece.unwrap_or((all, 0));
                occupied ^= B::bit(men.lowest());
                if piece.is_none() && attackers(!side, occupied).any() {
                    break;
                }
                (side, balance) = (!side, value - balance - 1);
                if balance < 0 {
                    break;
                }
            }
            side != mover
        },
    )
}
