//! The evaluation of pawns.

use super::distance;
use super::duel::{Attacks, place};
use super::shape::Shape;
use super::terms::*;
use crate::Color;
use crate::Role::{King, Pawn};
use crate::board::{Bits, Board};

#[inline(always)]
pub(super) fn structure<B: Bits>(
    board: &Board<B>,
    shape: &impl Shape<B>,
    us: Color,
    ours: &Attacks<B>,
    theirs: &Attacks<B>,
    tally: &mut impl Tally,
) {
    let (pawns, enemies) = (board.men(us, Pawn), board.men(!us, Pawn));
    let (guarded, contested) = (ours.by[Pawn as usize], theirs.by[Pawn as usize]);
    let (ahead, behind) = (pawns.fill(us), pawns.forward(!us).fill(!us));
    let (files, beside) = (ahead | behind, pawns.west() | pawns.east());
    let isolated = pawns & !(files.west() | files.east());
    let backward = pawns & !isolated & !(ahead.west() | ahead.east()) & (contested | enemies).forward(!us);
    let wings = B::file(0) | B::file(1) | B::file(shape.files() - 2) | B::file(shape.files() - 1);

    tally.add(MATERIAL + Pawn as usize, pawns.count() as i32);
    tally.add(DOUBLED, (pawns & behind).count() as i32);
    tally.add(ISOLATED, isolated.count() as i32);
    tally.add(BACKWARD, backward.count() as i32);
    tally.add(SPACE, ((behind | guarded) & !contested & !wings & shape.squares()).count() as i32);
    for square in pawns.squares() {
        place(shape, us, Pawn, square, tally);
        tally.weigh(GUARDED_PAWN + shape.advance(us, square), guarded.has(square).into());
        tally.weigh(PHALANX + shape.advance(us, square), beside.has(square).into());
    }
    for square in (pawns & !behind & !(enemies.forward(!us) | contested).fill(!us)).squares() {
        passer(board, shape, us, square, ours, theirs, tally);
    }
}

#[inline(always)]
fn passer<B: Bits>(
    board: &Board<B>,
    shape: &impl Shape<B>,
    us: Color,
    square: u8,
    ours: &Attacks<B>,
    theirs: &Attacks<B>,
    tally: &mut impl Tally,
) {
    let rank = shape.advance(us, square);
    let to_go = i32::from(shape.ranks()) - 1 - rank as i32;
    // Only a position that is set up has a pawn on its last rank.
    if to_go == 0 {
        return;
    }
    let urgency = (6 - to_go).max(0);
    let step = B::bit(square).forward(us);
    let (path, obstacles) = (step.fill(us), board.occupied() | (theirs.all & !ours.all));

    tally.add(PASSED + rank, 1);
    let circumstances = [
        (step & board.side(!us)).any().into(),
        (step & obstacles).is_empty().into(),
        (path & (board.side(!us) | theirs.all)).is_empty().into(),
        ours.all.has(square).into(),
        distance::<B>(ours.king, step.lowest()).min(6) - 3,
        distance::<B>(theirs.king, step.lowest()).min(6) - 3,
    ];
    for (kind, times) in circumstances.into_iter().enumerate() {
        tally.add(PASSER + kind, times * urgency);
    }
    if (board.side(!us) & !board.all(Pawn) & !board.all(King)).is_empty() && (path & board.occupied()).is_empty() {
        let chase = distance::<B>(theirs.king, (path & shape.rank(!us, 0)).lowest()) - i32::from(board.turn != us);
        tally.add(UNSTOPPABLE, (chase > to_go).into());
    }
}
