//! The first game of Unirexal Chess, by V. R. Parton: a second Queen stands in for the black King.

use super::{Goal, Tuned, chess};

pub(super) const RULES: Tuned = Tuned {
    name: "unirexal",
    title: "Unirexal Chess",
    pgn_name: Some("unirexal"),
    start: "rnbqqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1",
    goal: Goal::Hunt { default_limit: None, fair_limit: 37 },
    ..chess::RULES
};
