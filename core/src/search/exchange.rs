//! Static exchange evaluation: what a series of captures on one square comes to.

use super::score::value;
use crate::Role::{self, Bishop, Chancellor, King, Knight, Pawn, Queen, Rook, Unicorn};
use crate::board::{Bits, Board};
use crate::{Move, cpu::with_bit_instructions};

const CHEAPEST_FIRST: [Role; 8] = [Pawn, Knight, Bishop, Rook, Chancellor, Queen, Unicorn, King];

/// What a move wins before any reply.
pub(super) fn gain<B: Bits>(board: &Board<B>, mv: Move) -> i32 {
    board.captured(mv).map_or(0, value) + mv.promotion.map_or(0, |role| value(role) - value(Pawn))
}

/// Whether a move wins at least `threshold` if both sides recapture, cheapest man first, while it pays. Pins are
/// ignored.
pub(super) fn wins<B: Bits>(board: &Board<B>, mv: Move, threshold: i32) -> bool {
    let surplus = gain(board, mv) - threshold;
    let at_risk = mv.promotion.or(board.role_at(mv.from)).map_or(0, value);
    if surplus < 0 || surplus >= at_risk {
        return surplus >= 0;
    }
    with_bit_instructions(
        #[inline(always)]
        || {
            let mut occupied = board.occupied() & !B::bit(mv.from) & !B::bit(mv.to);
            // The side that loses the exchange if it ends here, and by how much that side is ahead if it takes once
            // more.
            let (mut side, mut balance) = (!board.turn, at_risk - surplus - 1);
            loop {
                let attackers = board.attackers(mv.to, side, occupied);
                if attackers.is_empty() {
                    break;
                }
                let role = CHEAPEST_FIRST.into_iter().find(|&role| (attackers & board.all(role)).any()).unwrap_or(King);
                occupied ^= B::bit((attackers & board.all(role)).lowest());
                if role == King && board.attackers(mv.to, !side, occupied).any() {
                    break;
                }
                (side, balance) = (!side, value(role) - balance - 1);
                if balance < 0 {
                    break;
                }
            }
            side != board.turn
        },
    )
}
