//! Scores, in centipawns for the side to move.

use crate::Role;

pub(super) const MAX_PLY: usize = 120;

pub(super) const INFINITE: i32 = 32_000;
/// Less one for each ply until the mate.
pub(super) const MATE: i32 = 31_000;
const SLOWEST_MATE: i32 = MATE - 1000;
/// White's win in Unirexal Chess by the count, or because a side cannot move.
pub(super) const ESCAPE: i32 = 25_000;
/// No evaluation goes beyond this, so a greater score is a proven result.
pub(super) const MAX_EVAL: i32 = 20_000;

pub(super) fn is_proven(score: i32) -> bool {
    score.abs() > MAX_EVAL
}

/// The plies until either side is mated, if the score says so.
pub(super) fn mate_plies(score: i32) -> Option<i32> {
    (score.abs() >= SLOWEST_MATE).then_some(MATE - score.abs())
}

/// The moves until a mate: positive if the side to move gives it, negative if it suffers it.
pub(super) fn mate_moves(score: i32) -> Option<i32> {
    mate_plies(score).map(|plies| (plies + 1) / 2 * score.signum())
}

/// The score as seen from `plies` further down the line, where a mate is that much nearer.
pub(super) fn shift_mate(score: i32, plies: i32) -> i32 {
    if score.abs() >= SLOWEST_MATE { score + plies * score.signum() } else { score }
}

/// Paulowich's values for Unicorn Great Chess. They judge exchanges; the evaluation has tuned values of its own.
pub(super) fn value(role: Role) -> i32 {
    [100, 300, 350, 550, 1000, 0, 900, 1000][role.index()]
}
