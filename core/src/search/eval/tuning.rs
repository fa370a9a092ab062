//! The evaluation as a linear model, for the `tune` example.

use super::duel::{GRAIN, WHOLE, phase, tally, winnability};
pub use super::terms::TERMS;
use super::terms::{COUNT, Tally};
use super::{defined::as_duel, shape::Shape};
use crate::board::{Bits, Board};
use crate::position::AnyBoard;
use crate::{Color, Position, Rules};

/// The terms of one position.
pub struct Features {
    /// Each weight's index, and how much more often it counts for White than for Black.
    pub counts: Vec<(u16, i16)>,
    /// What one unit of a middlegame and of an endgame weight adds in centipawns.
    pub worth: [f32; 2],
    /// The centipawns that White has beyond all terms.
    pub excess: f32,
}

impl Tally for [i32; COUNT] {
    fn add(&mut self, term: usize, times: i32) {
        self[term] += times;
    }
}

/// The weights now built in for a game's board.
pub fn weights(rules: &Rules) -> &'static [(i16, i16)] {
    let start = rules.start();
    crate::position::with_board!(start, board => board.tuning().weights)
}

/// The terms of a position with two Kings, in which `leader` stands better.
pub fn features(position: &Position, leader: Color) -> Option<Features> {
    Some(match &position.board {
        AnyBoard::Small(board) => count(board, board, 0, leader),
        AnyBoard::Large(board) => count(board, board, 0, leader),
        AnyBoard::Defined(..) => {
            let board = position.general().filter(|board| board.tables.worth().is_duel)?;
            let (sketch, excess) = as_duel(&board);
            count(&sketch, &board, excess, leader)
        }
    })
}

fn count<B: Bits>(board: &Board<B>, shape: &impl Shape<B>, excess: i32, leader: Color) -> Features {
    let (mut white, mut black) = ([0; COUNT], [0; COUNT]);
    tally(board, shape, &mut white, &mut black);
    let (phase, scale) = (phase(board, shape), winnability(board, leader));
    let counts = (0..COUNT).map(|term| (term as u16, (white[term] - black[term]) as i16));
    Features {
        counts: counts.filter(|&(_, count)| count != 0).collect(),
        worth: [phase, WHOLE - phase].map(|share| (share * scale) as f32 / (WHOLE * WHOLE * GRAIN) as f32),
        excess: (excess * scale / WHOLE) as f32,
    }
}
