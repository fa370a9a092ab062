//! Unicorn Chess, by David Paulowich.

use super::{Goal, Tuned, double_steps};
use crate::Role::{self, Chancellor, Queen, Unicorn};

pub(super) const RULES: Tuned = Tuned {
    name: "unicorn",
    aliases: &[],
    title: "Unicorn Chess",
    pgn_name: Some("unicorn"),
    size: 10,
    start: "crubqkburc/ppppnnpppp/4pp4/10/10/10/10/4PP4/PPPPNNPPPP/CRUBQKBURC w KQkq - 0 1",
    roles: &Role::ALL,
    promotions: &[Queen, Chancellor, Unicorn],
    // The e- and f-pawns start one rank ahead. The double step belongs to their squares, whichever pawn stands there.
    double_steps: double_steps(10, &[4, 5]),
    king_file: 5,
    rook_files: [8, 1],
    goal: Goal::Mate,
};
