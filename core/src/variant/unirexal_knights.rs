//! The second game of Unirexal Chess, by V. R. Parton: twenty Knights hunt the white King.

use super::{Goal, Tuned, chess};

pub(super) const RULES: Tuned = Tuned {
    name: "unirexal-knights",
    aliases: &["knights"],
    title: "Unirexal Chess with twenty Knights",
    pgn_name: Some("unirexal-knights"),
    start: "nnnnnnnn/nnnnnnnn/nn4nn/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1",
    goal: Goal::Hunt { default_limit: Some(50), fair_limit: 32 },
    ..chess::RULES
};
