//! The endings that a position shows by itself. Those that need a history belong to [`Game`](crate::Game).

use super::Board;
use crate::board::Bits;
use crate::definition::{Verdict, men::KING};
use crate::{Color, Ending, Outcome};

impl Board<'_> {
    /// The result if one of the game's own rules has ended it. Such a position has no moves.
    #[inline(always)]
    pub fn decided(&self) -> Option<Outcome> {
        if self.tables.has_goals {
            self.by_extinction().or_else(|| self.by_goal()).or_else(|| self.by_checks())
        } else {
            None
        }
    }

    /// The result if the side to move has no move.
    pub fn without_moves(&self) -> Outcome {
        let laws = &self.tables.laws;
        let (verdict, ending) = match self.is_check() {
            true => (laws.checkmate, Ending::Checkmate),
            false if laws.limit.is_some() && self.royals(self.turn) == 0 => (laws.stalemate, Ending::NoMove),
            false => (laws.stalemate, Ending::Stalemate),
        };
        Outcome { winner: verdict.winner(self.turn), ending }
    }

    fn by_extinction(&self) -> Option<Outcome> {
        let rule = &self.tables.laws.extinction;
        let verdict = rule.verdict.filter(|_| !rule.is_royal)?;
        let has_run_out = |color: Color, vital| {
            let needed = rule.opponent_count + u32::from(rule.allows_reply && color == self.turn);
            self.stock(color, vital).count() <= rule.count && self.stock(!color, vital).count() >= needed
        };
        let loser = [!self.turn, self.turn]
            .into_iter()
            .find(|&color| self.tables.vital.iter().any(|&vital| has_run_out(color, vital)))?;
        Some(Outcome { winner: verdict.winner(loser), ending: Ending::Extinction })
    }

    fn has_arrived(&self, color: Color) -> bool {
        let goal = &self.tables.laws.goal;
        let squares = goal.squares[color as usize].0 & self.tables.squares;
        if squares & self.side(color) == 0 {
            return false;
        }
        let there = self.men_in(color, goal.men[color as usize]) & squares;
        let is_blocked = goal.wins_when_blocked && squares & !self.occupied() == 0;
        // Where the other side has a reply, a man that has outlived it need be safe no longer.
        let needs_safety =
            goal.must_be_safe && (!goal.allows_reply || color != self.turn) && there.count() == goal.count;
        let is_unsafe = needs_safety && there.squares().any(|square| self.is_attacked(color, square));
        there != 0 && (there.count() >= goal.count || is_blocked) && !is_unsafe
    }

    fn by_goal(&self) -> Option<Outcome> {
        let (goal, us) = (&self.tables.laws.goal, self.turn);
        let races_with_king = |color: Color| goal.men[color as usize].has(KING) && !goal.men[color as usize].is_all();
        let won = |winner| Some(Outcome { winner, ending: Ending::Goal });
        if (goal.allows_reply || goal.must_be_safe) && self.has_arrived(us) {
            let is_tie = if goal.allows_reply { us == Color::White && races_with_king(!us) } else { true };
            return won((!is_tie || !self.has_arrived(!us)).then_some(us));
        }
        let waits_for_reply = goal.allows_reply && !goal.must_be_safe && !races_with_king(us);
        if waits_for_reply || !self.has_arrived(!us) {
            return None;
        }
        // In a race of Kings, Black has moved second, and so may still draw by arriving too.
        let may_follow = goal.allows_reply && races_with_king(us) && us == Color::Black && !self.is_king_attacked(us);
        let king = self.king(us).filter(|_| may_follow).map_or(0, u128::bit);
        let mut moves = Vec::new();
        if king != 0 {
            self.list(self.dutiful(king, goal.squares[us as usize].0), &mut moves);
        }
        if moves.is_empty() { won(Some(!us)) } else { None }
    }

    fn by_checks(&self) -> Option<Outcome> {
        let is_done = self.tables.laws.counts_checks && self.checks_left[!self.turn as usize] == 0;
        is_done.then_some(Outcome { winner: Some(!self.turn), ending: Ending::Checks })
    }

    /// Whether both sides have a King that steps as usual on a board of at least 2x2. Such a King can never give
    /// check, and never covers two of the other's straight neighbours around a corner.
    fn has_plain_kings(&self) -> bool {
        let (tables, laws) = (self.tables, &self.tables.laws);
        let is_plain = |color: Color| {
            let habits = tables.king.map(|king| tables.habits(color, king)).filter(|habits| habits.is_simple);
            let steps = |square| u128::reach(square).king & tables.squares;
            habits.is_some_and(|habits| {
                tables.squares.squares().all(|square| habits.captures.masks(square).all == steps(square))
            })
        };
        let has_no_other_goal = laws.goal.squares.iter().all(|region| region.0 & tables.squares == 0)
            && (laws.repetition == Verdict::Draw || laws.repetitions == 0);
        has_no_other_goal
            && laws.files.min(laws.ranks) >= 2
            && Color::ALL.into_iter().all(|color| self.king(color).is_some() && is_plain(color))
    }

    /// Whether a side can win in no other way than by giving checks, of which mate is one.
    fn only_checks_win(&self) -> bool {
        let laws = &self.tables.laws;
        laws.extinction.verdict.is_none()
            && !laws.extinction.is_royal
            && (laws.checkmate, laws.stalemate) == (Verdict::Loss, Verdict::Draw)
    }

    /// Whether surely nobody can win: with bare Kings, or with one more man that attacks one colour at a time, and so
    /// cannot check a King and take its last flight at once. As in Fairy-Stockfish, a custom man plays on.
    #[inline]
    pub fn lacks_material(&self) -> bool {
        let Some(king) =
            self.tables.king.filter(|_| self.occupied().without_lowest().without_lowest().without_lowest() == 0)
        else {
            return false;
        };
        let is_harmless = |square: u8| {
            let color = if self.side(Color::White).has(square) { Color::White } else { Color::Black };
            let habits = self.tables.habits(color, self.kind_on(square));
            let is_mixed = |squares: u128| squares & u128::dark_squares() != 0 && squares & !u128::dark_squares() != 0;
            self.tables.is_named(self.kind_on(square))
                && habits.promotes == 0
                && !self.tables.squares.squares().any(|from| is_mixed(habits.captures.masks(from).all))
        };
        let extra = (self.occupied() ^ self.all(king)).squares().next();
        let only_mate_wins = self.only_checks_win() && !self.tables.laws.counts_checks;
        extra.is_none_or(|square| only_mate_wins && is_harmless(square)) && self.has_plain_kings()
    }

    /// Whether a side has only a King, with which it surely cannot win.
    pub fn is_bare(&self, color: Color) -> bool {
        self.side(color).count() == 1 && self.only_checks_win() && self.has_plain_kings()
    }
}
