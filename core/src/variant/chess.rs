//! Ordinary chess.

use super::{Goal, Tuned, double_steps};
use crate::Role::{Bishop, King, Knight, Pawn, Queen, Rook};

pub(super) const RULES: Tuned = Tuned {
    name: "chess",
    aliases: &[],
    title: "Chess",
    pgn_name: None,
    size: 8,
    start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    roles: &[Pawn, Knight, Bishop, Rook, Queen, King],
    promotions: &[Queen, Rook, Bishop, Knight],
    double_steps: double_steps(8, &[]),
    king_file: 4,
    rook_files: [7, 0],
    goal: Goal::Mate,
};
