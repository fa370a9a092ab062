//! A small neural net that corrects the sum of the terms on boards of ten files and eight ranks.
//!
//! With so many strong pieces on so few ranks, attacks on the King decide, and their parts do not simply add up. Each
//! side has one layer of units, which both sides' terms feed. A unit's output is its input, held between 0 and 1, and
//! squared. The outputs are then weighed for the middlegame and for the endgame, like further terms.

use super::duel::{self, Sum};
use super::shape::Shape;
use super::terms::{INPUTS, Tally};
use crate::board::{Bits, Board};

/// For each side.
pub const UNITS: usize = 32;
/// The input at which a unit gives all that it can.
pub const FULL: i16 = 2048;
/// One for each input, with what it feeds to its own side's units and then to the other's. Then come the units' biases,
/// and the weights of their outputs in the middlegame and in the endgame, the side to move's first.
pub const ROWS: usize = INPUTS + 3;

type Row = [i16; 2 * UNITS];

#[repr(align(64))]
struct Net([Row; ROWS]);

/// The file has the rows' numbers with their lower bytes first, as the `tune` example writes them.
static NET: Net = {
    let bytes: &[u8; 2 * 2 * UNITS * ROWS] = include_bytes!("net_10x8.bin");
    let (mut rows, mut at) = ([[0; 2 * UNITS]; ROWS], 0);
    while 2 * at < bytes.len() {
        rows[at / (2 * UNITS)][at % (2 * UNITS)] = i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
        at += 1;
    }
    Net(rows)
};

struct Side {
    sum: Sum,
    fed: Row,
}

impl Tally for Side {
    #[inline(always)]
    fn weigh(&mut self, term: usize, times: i32) {
        self.sum.weigh(term, times);
    }

    /// Only an army that no game brings about can overflow, and is then merely misjudged.
    #[inline(always)]
    fn feed(&mut self, input: usize, times: i32) {
        for (fed, weight) in self.fed.iter_mut().zip(&NET.0[input]) {
            *fed = fed.wrapping_add(weight.wrapping_mul(times as i16));
        }
    }
}

/// As [`duel::lead`].
#[inline(always)]
pub(super) fn lead<B: Bits>(board: &Board<B>, shape: &impl Shape<B>, excess: i32) -> i32 {
    let side = || Side { sum: Sum::new(shape), fed: [0; 2 * UNITS] };
    let (mut white, mut black) = (side(), side());
    duel::tally(board, shape, &mut white, &mut black);

    let (mover, other) = board.turn.pick((&white.fed, &black.fed), (&black.fed, &white.fed));
    let mut outputs: Row = [0; 2 * UNITS];
    for (outputs, (own, theirs)) in outputs.chunks_exact_mut(UNITS).zip([(mover, other), (other, mover)]) {
        for unit in 0..UNITS {
            let input = own[unit].wrapping_add(theirs[UNITS + unit]).wrapping_add(NET.0[INPUTS][unit]).clamp(0, FULL);
            outputs[unit] = (i32::from(input) * i32::from(input) / i32::from(FULL)) as i16;
        }
    }
    let mut lead = white.sum.beyond(&black.sum);
    for (lead, weights) in lead.iter_mut().zip(&NET.0[INPUTS + 1..]) {
        let sum: i32 =
            outputs.iter().zip(weights).map(|(&output, &weight)| i32::from(output) * i32::from(weight)).sum();
        *lead += board.turn.pick(sum, -sum) / i32::from(FULL);
    }
    duel::blend(board, shape, lead, excess)
}
