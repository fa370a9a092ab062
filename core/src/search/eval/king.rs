//! The evaluation of the Kings' safety.

use super::duel::{Attacks, PIECES};
use super::shape::Shape;
use super::terms::*;
use crate::Color;
use crate::Role::{Bishop, Chancellor, Knight, Pawn, Queen, Rook, Unicorn};
use crate::board::{Bits, Board};

/// The squares around a side's King, and one rank more in front.
#[inline(always)]
pub(super) fn ring<B: Bits>(color: Color, king: u8) -> B {
    let around = B::reach(king).king;
    around | around.forward(color)
}

#[inline(always)]
pub(super) fn shelter<B: Bits>(board: &Board<B>, shape: &impl Shape<B>, us: Color, king: u8, tally: &mut impl Tally) {
    let (middle, rank) = ((king % B::SIZE).clamp(1, shape.files() - 2), shape.advance(us, king));
    let in_front = shape.rank(us, rank as u8).fill(us);
    for file in middle - 1..middle + 2 {
        for (term, owner) in [(SHELTER, us), (STORM, !us)] {
            let pawns = board.men(owner, Pawn) & B::file(file) & in_front;
            let nearest = us.pick(pawns.lowest(), pawns.highest());
            tally.add(term + if pawns.any() { (shape.advance(us, nearest) - rank).clamp(1, 4) - 1 } else { 4 }, 1);
        }
    }
    tally.add(CASTLING_RIGHT, (board.castling & us.pick(0b0011, 0b1100) != 0).into());
}

/// Our attack on their King.
#[inline(always)]
pub(super) fn assault<B: Bits>(
    board: &Board<B>,
    shape: &impl Shape<B>,
    us: Color,
    ours: &Attacks<B>,
    theirs: &Attacks<B>,
    tally: &mut impl Tally,
) {
    let (reach, occupied) = (B::reach(theirs.king), board.occupied());
    let (straight, diagonal) = (reach.as_rook(occupied) & shape.squares(), reach.as_bishop(occupied) & shape.squares());
    let unicorns = board.men(us, Unicorn);
    let leaping = if unicorns.any() { reach.as_nightrider(occupied) & shape.squares() } else { B::NONE };
    let only_king_guards = reach.king & !theirs.twice;
    let safe = !theirs.all | (only_king_guards & ours.twice);
    let helpers = (ours.ring_attackers - 1).clamp(0, 4);

    tally.add(RING_ATTACK + Pawn as usize, ours.on_ring[Pawn as usize]);
    tally.add(MASSED_ATTACK + Pawn as usize, ours.on_ring[Pawn as usize] * helpers);
    for role in PIECES {
        let index = role as usize;
        let checking_squares = match role {
            Knight => reach.knight,
            Bishop => diagonal,
            Rook => straight,
            Queen => straight | diagonal,
            Chancellor => straight | reach.knight,
            _ => diagonal | leaping,
        };
        let checks = shape.checking_squares(us, role, theirs.king, checking_squares) & ours.by[index] & !board.side(us);
        tally.add(index + if (checks & safe).any() { SAFE_CHECK } else { UNSAFE_CHECK }, checks.any().into());
        tally.add(RING_ATTACK + index, ours.on_ring[index]);
        tally.add(MASSED_ATTACK + index, ours.on_ring[index] * helpers);
    }
    let weak = (only_king_guards & ours.all).count() as i32;
    tally.add(WEAK_RING, weak);
    tally.add(WEAK_RING + 1, weak * helpers);
    tally.add(EXPOSURE, ((straight | diagonal) & !occupied).count() as i32);
    tally.add(EXPOSURE + 1, ((leaping & !occupied).count() * unicorns.count()) as i32);

    let ring = ring::<B>(!us, theirs.king);
    let wing = ring | ring.west() | ring.east();
    tally.feed(FLIGHTS, (reach.king & shape.squares() & !board.side(!us) & !ours.all).count() as i32);
    tally.feed(ATTACKERS, ours.ring_attackers);
    for (first, area) in [(WING, wing | wing.forward(!us)), (CONTROL, B::ALL)] {
        for (kind, squares) in [ours.all, ours.twice, theirs.twice, ours.all & !theirs.all].into_iter().enumerate() {
            tally.feed(first + kind, (squares & area & shape.squares()).count() as i32);
        }
    }

    for rider in (board.riders_aimed_at(theirs.king) & board.side(us)).squares() {
        let shields = reach.between(rider) & occupied;
        if shields.any() && shields.without_lowest().is_empty() && shape.rides(us, rider, theirs.king) {
            let kind = if (shields & board.side(us)).any() { 2 } else { (shields & board.all(Pawn)).is_empty().into() };
            tally.add(PIN + kind, 1);
        }
    }
}
