//! Sorts a man's steps into the few ways of moving that a sentence can name.

use minijinja::{Value, context};
use pawnpost_core::Role;
use pawnpost_core::definition::{Kind, Step, Way, moves_as};

/// Whether it is a man of ordinary chess, under its usual name and letter.
pub(super) fn is_usual(kind: &Kind) -> bool {
    let usual = [(Role::King, "K"), (Role::Queen, "Q"), (Role::Rook, "R"), (Role::Bishop, "B"), (Role::Knight, "N")];
    let is_it = |(role, moves): (Role, &str)| kind.role == role && moves_as(&kind.steps, moves);
    kind.role == Role::Pawn && kind.is_pawn() || usual.into_iter().any(is_it)
}

/// The longer and the shorter side of a step.
fn shape(step: &Step) -> [i8; 2] {
    [step.across.abs().max(step.up.abs()), step.across.abs().min(step.up.abs())]
}

/// The name for these directions of one shape, if they have one.
fn direction(offsets: &[(i8, i8)], [long, short]: [i8; 2]) -> Option<&'static str> {
    type Test = fn(i8, i8) -> bool;
    const NAMED: [(&str, Test); 7] = [
        ("any", |_, _| true),
        ("forward", |_, up| up > 0),
        ("backward", |_, up| up < 0),
        ("sideways", |_, up| up == 0),
        ("forward-or-backward", |_, up| up != 0),
        ("forward-or-sideways", |_, up| up >= 0),
        ("backward-or-sideways", |_, up| up <= 0),
    ];
    let signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
    let all = signs.into_iter().flat_map(|(x, y)| [(x * long, y * short), (x * short, y * long)]);
    let fits = |test: Test| all.clone().all(|(across, up)| test(across, up) == offsets.contains(&(across, up)));
    NAMED.into_iter().find(|(_, test)| fits(*test)).map(|(name, _)| name)
}

/// For each way: its `manner`, `shape`, `range`, `purpose` and `direction`, or without a name for that its `offsets`.
pub(super) fn ways(kind: &Kind) -> Vec<Value> {
    // `mRcR` is one way, in which the man both moves and captures.
    let mut steps: Vec<Step> = Vec::new();
    for step in &kind.steps {
        let place = |step: &Step| (step.across, step.up, step.way, step.is_first_move);
        match steps.iter_mut().find(|known| place(known) == place(step)) {
            Some(known) => (known.moves, known.takes) = (known.moves || step.moves, known.takes || step.takes),
            None => steps.push(*step),
        }
    }
    let mut ways: Vec<(Step, Vec<(i8, i8)>)> = Vec::new();
    for step in steps {
        let nature = |step: &Step| (shape(step), step.way, step.moves, step.takes, step.is_first_move);
        match ways.iter_mut().find(|(first, _)| nature(first) == nature(&step)) {
            Some((_, offsets)) => offsets.push((step.across, step.up)),
            None => ways.push((step, vec![(step.across, step.up)])),
        }
    }
    ways.sort_by_key(|(step, _)| (step.is_first_move, !step.moves, !step.takes, shape(step)));
    ways.iter().map(|(step, offsets)| facts(step, offsets)).collect()
}

fn facts(step: &Step, offsets: &[(i8, i8)]) -> Value {
    let (manner, range) = match step.way {
        Way::Leap => ("leap", None),
        Way::Lame => ("lame", None),
        Way::Ride(range) => ("ride", range),
        Way::Hop(range) => ("hop", range),
        Way::Grasshop => ("grasshop", None),
    };
    let purpose = match (step.is_first_move, step.moves, step.takes) {
        (true, ..) => "first",
        (_, true, true) => "any",
        (_, true, false) => "move",
        (_, false, _) => "capture",
    };
    context! {
        manner,
        range,
        purpose,
        shape => shape(step).to_vec(),
        direction => direction(offsets, shape(step)),
        offsets => offsets.iter().map(|&(across, up)| vec![across, up]).collect::<Vec<_>>(),
    }
}
