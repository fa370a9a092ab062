//! Hands out a position's moves, the most promising first, and generates each kind only when it is reached.

use super::history::{Context, History};
use super::searched::Searched;
use crate::Move;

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
    spare: Vec<Move>,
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

    pub fn next<S: Searched>(&mut self, board: &S, history: &History) -> Option<Move> {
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
                    Some(mv) if board.wins(mv, -60) => return Some(mv),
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
    fn list_captures<S: Searched>(&mut self, board: &S, history: &History) {
        board.visit_captures(&mut self.lists.spare, |mv| {
            if Some(mv) != self.hint {
                self.lists.ranked.push((16 * board.gain(mv) + history.capture(board, mv) / 4, mv));
            }
        });
    }

    fn list_quiets<S: Searched>(&mut self, board: &S, history: &History) {
        board.add_quiets(&mut self.lists.spare, &mut self.lists.ranked);
        self.lists.ranked.retain_mut(|&mut (ref mut rank, mv)| {
            *rank += if Some(mv) == self.killer { 1 << 20 } else { history.quiet(board, self.context, mv) };
            Some(mv) != self.hint
        });
    }
}
