//! Hands out a position's moves, the most promising first, and generates each kind only when it is reached.

use super::exchange;
use super::history::{Context, History};
use crate::board::{Bits, Board};
use crate::{Move, Role};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Hint,
    ListCaptures,
    GoodCaptures,
    ListQuiets,
    Quiets,
    BadCaptures,
}

/// A picker's lists, kept between nodes so that the search does not allocate.
#[derive(Default)]
pub(super) struct Lists {
    ranked: Vec<(i32, Move)>,
    postponed: Vec<Move>,
}

pub(super) struct Picker {
    pub lists: Lists,
    stage: Stage,
    hint: Option<Move>,
    killer: Option<Move>,
    context: Context,
    /// Set to pass over the quiet moves that are left.
    pub skip_quiets: bool,
}

pub(super) fn is_quiet<B: Bits>(board: &Board<B>, mv: Move) -> bool {
    board.captured(mv).is_none() && mv.promotion.is_none()
}

/// By role, the squares from which a piece would check the enemy King.
fn checking_squares<B: Bits>(board: &Board<B>) -> [B; 8] {
    let Some(reach) = board.king(!board.turn).map(B::reach) else { return [B::NONE; 8] };
    let (straight, diagonal) = (reach.as_rook(board.occupied()), reach.as_bishop(board.occupied()));
    let leaping = if board.all(Role::Unicorn).any() { reach.as_nightrider(board.occupied()) } else { B::NONE };
    let (queen, chancellor, unicorn) = (straight | diagonal, straight | reach.knight, diagonal | leaping);
    [B::NONE, reach.knight, diagonal, straight, queen, B::NONE, chancellor, unicorn]
}

impl Picker {
    /// `hint` need not be legal.
    pub fn new(mut lists: Lists, hint: Option<Move>, killer: Option<Move>, context: Context) -> Picker {
        lists.ranked.clear();
        lists.postponed.clear();
        Picker { lists, stage: Stage::Hint, hint, killer, context, skip_quiets: false }
    }

    /// Whether the last move handed out, and all that follow, lose material.
    pub fn reached_bad_captures(&self) -> bool {
        self.stage == Stage::BadCaptures
    }

    pub fn next<B: Bits>(&mut self, board: &Board<B>, history: &History) -> Option<Move> {
        loop {
            match self.stage {
                Stage::Hint => {
                    self.stage = Stage::ListCaptures;
                    if self.hint.is_some_and(|hint| board.is_legal(hint)) {
                        return self.hint;
                    }
                }
                Stage::ListCaptures => {
                    self.list_captures(board, history);
                    self.stage = Stage::GoodCaptures;
                }
                Stage::GoodCaptures => match self.take_best() {
                    Some(mv) if exchange::wins(board, mv, -60) => return Some(mv),
                    Some(mv) => self.lists.postponed.push(mv),
                    None => self.stage = Stage::ListQuiets,
                },
                Stage::ListQuiets => {
                    if !self.skip_quiets {
                        self.list_quiets(board, history);
                    }
                    self.lists.postponed.reverse();
                    self.stage = Stage::Quiets;
                }
                Stage::Quiets if self.skip_quiets || self.lists.ranked.is_empty() => self.stage = Stage::BadCaptures,
                Stage::Quiets => return self.take_best(),
                Stage::BadCaptures => return self.lists.postponed.pop(),
            }
        }
    }

    fn take_best(&mut self) -> Option<Move> {
        // Rank and index in one number, whose maximum is found without a branch.
        let keys = self.lists.ranked.iter().zip(0..).map(|(&(rank, _), index)| i64::from(rank) << 32 | index);
        let index = keys.reduce(i64::max)? as u32;
        Some(self.lists.ranked.swap_remove(index as usize).1)
    }

    /// Captures and promotions.
    fn list_captures<B: Bits>(&mut self, board: &Board<B>, history: &History) {
        let (us, enemies) = (board.turn, board.side(!board.turn));
        let pawns = board.men(us, Role::Pawn);
        let pawn_targets = (pawns.forward(us) & B::rank(!us, 0)) | board.en_passant.map_or(B::NONE, B::bit);
        for (from, to) in [(B::ALL, enemies), (pawns, pawn_targets & !enemies)] {
            if to.any() {
                board.for_each_move(from, to, |mv| {
                    if Some(mv) != self.hint {
                        self.lists.ranked.push((16 * exchange::gain(board, mv) + history.capture(board, mv) / 4, mv));
                    }
                });
            }
        }
    }

    fn list_quiets<B: Bits>(&mut self, board: &Board<B>, history: &History) {
        let them = !board.turn;
        let by_pawns = board.men(them, Role::Pawn).pawn_attacks(them);
        let checks = checking_squares(board);
        board.for_each_move(B::ALL, !board.occupied(), |mv| self.lists.ranked.push((0, mv)));
        self.lists.ranked.retain_mut(|&mut (ref mut rank, mv)| {
            *rank = if Some(mv) == self.killer { 1 << 20 } else { history.quiet(board, self.context, mv) };
            if let Some(role) = board.role_at(mv.from).filter(|&role| role != Role::Pawn) {
                *rank += 14_000 * i32::from(checks[role as usize].has(mv.to));
                *rank += 12_000 * (i32::from(by_pawns.has(mv.from)) - i32::from(by_pawns.has(mv.to)));
            }
            Some(mv) != self.hint && is_quiet(board, mv)
        });
    }
}
