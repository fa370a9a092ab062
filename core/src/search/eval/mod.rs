//! Static evaluation. A game between two Kings is judged by a sum of tuned terms, each with a middlegame and an
//! endgame weight. Unirexal Chess has a judgement of its own.

mod duel;
mod hunt;
mod king;
mod pawns;
mod terms;
#[cfg(feature = "tuning")]
pub mod tuning;
mod weights_10x10;
mod weights_8x8;

pub(super) use duel::duel;
pub(super) use hunt::hunt;

use crate::Color;
use crate::board::Bits;

/// How many ranks a square lies ahead of a side's first.
#[inline(always)]
fn advance<B: Bits>(color: Color, square: u8) -> usize {
    color.pick(square / B::SIZE, B::SIZE - 1 - square / B::SIZE).into()
}

/// How many files a square lies from the nearer edge.
#[inline(always)]
fn inset<B: Bits>(square: u8) -> usize {
    (square % B::SIZE).min(B::SIZE - 1 - square % B::SIZE).into()
}

/// The King's moves between two squares.
#[inline(always)]
fn distance<B: Bits>(one: u8, other: u8) -> i32 {
    B::reach(one).distance(other)
}

/// The files and ranks between a square and the nearest corner.
#[inline(always)]
fn centrality<B: Bits>(square: u8) -> i32 {
    (inset::<B>(square) + advance::<B>(Color::White, square).min(advance::<B>(Color::Black, square))) as i32
}
