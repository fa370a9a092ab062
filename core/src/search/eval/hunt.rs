//! The evaluation of Unirexal Chess, where material matters only as a means to a mate in time.

use super::duel::PIECES;
use super::{advance, centrality, distance};
use crate::Color::{Black, White};
use crate::Role::{King, Knight, Pawn};
use crate::board::{Bits, Board};
use crate::cpu::with_bit_instructions;
use crate::search::score::value;

/// About the least force that mates a bare King without a King's help: two Rooks, or Queen and minor piece.
const MATING_FORCE: i32 = 1100;
/// The plies left from which material starts to lose its worth.
const LEISURE: usize = 24;

/// The score for the side to move.
pub(in crate::search) fn hunt<B: Bits>(board: &Board<B>, plies_left: Option<usize>) -> i32 {
    with_bit_instructions(
        #[inline(always)]
        || {
            let leisure = plies_left.map_or(LEISURE, |left| left.min(LEISURE)) as i32;
            let score = material(board) * (12 + leisure) / (12 + LEISURE as i32) + net(board);
            board.turn.pick(-score, score)
        },
    )
}

/// Black's lead in men. White's count for more, since a King without defenders is soon mated.
#[inline(always)]
fn material<B: Bits>(board: &Board<B>) -> i32 {
    let [mut white, mut black] = [0; 2];
    for role in PIECES {
        white += value(role) * board.men(White, role).count() as i32;
        black += value(role) * board.men(Black, role).count() as i32;
    }
    let potential = black + 600 * board.men(Black, Pawn).count() as i32;
    for (color, total) in [(White, &mut white), (Black, &mut black)] {
        for square in board.men(color, Pawn).squares() {
            let steps = advance::<B>(color, square) as i32 - 1;
            *total += 80 + steps * steps * color.pick(3, 6);
        }
    }
    black - white * 9 / 8 - if potential < MATING_FORCE { 2000 } else { 0 }
}

/// How tightly Black's men have closed around the King.
#[inline(always)]
fn net<B: Bits>(board: &Board<B>) -> i32 {
    let king = board.men(White, King).lowest();
    let (ring, through_king) = (B::reach(king).king, board.occupied() ^ B::bit(king));
    let mut attacked = [White, Black].map(|color| board.men(color, Pawn).pawn_attacks(color));
    let (mut score, mut attackers, mut hits) = (0, 0, 0);
    for role in PIECES {
        for square in board.men(Black, role).squares() {
            let reached = B::reach(square).attacks(role, through_king);
            attacked[Black as usize] |= reached;
            attackers += i32::from((reached & ring).any());
            hits += (reached & ring).count() as i32;
            // A Knight must walk to the King; a rider only needs open lines.
            let haste = if role == Knight { 14 } else { 4 };
            score +=
                haste * (5 - distance::<B>(square, king).max(2)) + 3 * (reached & !board.side(Black)).count() as i32;
        }
        for square in board.men(White, role).squares() {
            let reached = B::reach(square).attacks(role, board.occupied());
            attacked[White as usize] |= reached;
            score += 3 * distance::<B>(square, king) - 3 * (reached & !board.side(White)).count() as i32;
        }
    }
    let [guarded, covered] = attacked;
    let flights = (ring & !covered & !board.side(White)).count() as i32;
    let weak = (ring & covered & !guarded).count() as i32;
    let shield = (ring & board.men(White, Pawn)).count() as i32;
    // A King with an army hides behind it; one without runs for the middle.
    let loneliness = (8 - board.side(White).count() as i32).max(0);
    score + hits * (6 + 4 * attackers.min(5)) + 20 * weak
        - 10 * flights
        - 15 * shield
        - 4 * loneliness * centrality::<B>(king)
}
