//! The evaluation as a linear model, for the `tune` example.

use super::duel::{GRAIN, WHOLE, phase, tally, winnability};
pub use super::terms::TERMS;
use super::terms::{COUNT, Tally};
use crate::position::with_board;
use crate::{Color, Position, Variant};

/// The terms of one position.
pub struct Features {
    /// Each weight's index, and how much more often it counts for White than for Black.
    pub counts: Vec<(u16, i16)>,
    /// What one unit of a middlegame and of an endgame weight adds in centipawns.
    pub worth: [f32; 2],
}

impl Tally for [i32; COUNT] {
    fn add(&mut self, term: usize, times: i32) {
        self[term] += times;
    }
}

/// The weights now built in for a variant's board.
pub fn weights(variant: Variant) -> &'static [(i16, i16)] {
    super::duel::weights(variant.size())
}

/// The terms of a position with two Kings, in which `leader` stands better.
pub fn features(position: &Position, leader: Color) -> Features {
    let (mut white, mut black) = ([0; COUNT], [0; COUNT]);
    let (phase, scale) = with_board!(position, board => {
        tally(board, &mut white, &mut black);
        (phase(board), winnability(board, leader))
    });
    let counts = (0..COUNT).map(|term| (term as u16, (white[term] - black[term]) as i16));
    Features {
        counts: counts.filter(|&(_, count)| count != 0).collect(),
        worth: [phase, WHOLE - phase].map(|share| (share * scale) as f32 / (WHOLE * WHOLE * GRAIN) as f32),
    }
}
