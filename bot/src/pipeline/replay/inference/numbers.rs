//! Finds the numbers that games had. The end of a match's first game opens the second without any mail, and so shifts
//! the numbers of all later games, on which their keys depend.

use anyhow::Result;

use super::Inference;
use crate::mail::Fetched;
use crate::model::{Game, GameId, Limit};
use crate::referee::View;

/// How many games in a row may have been opened by something other than a mail, for the next to find its number.
const MOST_SKIPPED: GameId = 8;

impl Inference<'_> {
    /// If the mail opens a game whose players have answered it under a later number than the next, this returns that
    /// number, and accounts for those in between.
    pub(super) fn find_number(&self, mail: &Fetched) -> Result<Option<GameId>> {
        let store = &self.pipeline.store;
        let next = store.next_game_id()?;
        for number in next..=next.saturating_add(MOST_SKIPPED) {
            let mut opens_game = false;
            let keys = self.keys_of(Some(number), || {
                self.pipeline.read_and_handle(mail, self.at)?;
                opens_game = store.game(number)?.is_some();
                Ok(())
            })?;
            if !opens_game {
                break;
            }
            if number == next && self.end_match_game_that_opened(next)? {
                return self.find_number(mail);
            }
            let mut answered = keys.iter().filter(|key| self.is_answered(key));
            if answered.next().is_some() && !self.is_the_same_under_any_number(mail, number, &keys)? {
                if number > next {
                    self.doubt_unanswered_games_before(next)?;
                }
                (next..number).try_for_each(|skipped| self.account_for(skipped, number - skipped))?;
                return Ok(Some(number));
            }
        }
        Ok(None)
    }

    /// Whether all answered keys among these are about other games, as that of a match's first game is.
    fn is_the_same_under_any_number(&self, mail: &Fetched, number: GameId, keys: &[String]) -> Result<bool> {
        let handle = || self.pipeline.read_and_handle(mail, self.at).map(drop);
        let others = self.keys_of(Some(number.saturating_add(1)), handle)?;
        Ok(keys.iter().filter(|key| self.is_answered(key)).all(|key| others.contains(key)))
    }

    fn is_overdue(&self, game: &Game) -> bool {
        game.is_bound() && game.clock.is_some_and(|clock| clock.deadline <= self.arrived)
    }

    /// The first games of matches that may have ended by now, the longest due first.
    fn idle_match_games(&self) -> Result<Vec<Game>> {
        let is_first = |game: &Game| matches!(game.terms.limit, Limit::Match(_)) && game.match_link.is_none();
        let mut games = Vec::new();
        for id in self.pipeline.store.all_unfinished_games()? {
            if let Some(game) = self.pipeline.store.game(id)?.filter(|game| is_first(game) && game.has_begun())
                && !self.is_played_on(&game)?
            {
                games.push(game);
            }
        }
        games.sort_by_key(|game| game.clock.map(|clock| clock.deadline));
        Ok(games)
    }

    /// Calls time in a match's first game if its second has been answered under this number. Returns whether one has.
    pub(super) fn end_match_game_that_opened(&self, number: GameId) -> Result<bool> {
        let answered = |keys: &[String]| keys.iter().filter(|key| self.spool.keys.contains_key(*key)).count();
        // A key does not name the opponent, so it fits each match of its reader's. The one that most keys fit is taken.
        let (mut best, mut most) = (None, 0);
        for game in self.idle_match_games()?.iter().filter(|game| game.clock.is_some()) {
            let keys = self.keys_of_time(game.id, number)?;
            let fitting = answered(&keys.of_second_game) + answered(&keys.of_ending);
            // Only a Maildir tells when each mail was handled, and so which deadlines had passed.
            let is_too_early = self.spool.mails[self.place].facts.is_replayed && !self.is_overdue(game);
            let is_shown = answered(&keys.of_second_game) > 0 && !is_too_early;
            if is_shown && fitting > most {
                (best, most) = (Some(game.id), fitting);
            }
        }
        let Some(first) = best else { return Ok(false) };
        self.commit(Some(number), || self.call_time(first))?;
        [first, number].into_iter().try_for_each(|game| self.pipeline.store.withdraw_doubt(game))?;
        Ok(true)
    }

    /// A number has been skipped. Where the latest games have had no answer, nothing shows that it was not before them.
    fn doubt_unanswered_games_before(&self, next: GameId) -> Result<()> {
        let store = &self.pipeline.store;
        for id in (1..next).rev() {
            let is_new = store.game(id)?.is_some_and(|game| game.created_at >= self.spool_start());
            if !is_new || store.keys_about(id)?.iter().any(|key| self.spool.keys.contains_key(key)) {
                break;
            }
            store.raise_doubt(id, &[])?;
        }
        Ok(())
    }

    /// Something other than a mail has opened a game with this number, which is the first of `count` such. In a replay
    /// without doubts, that can only have been the end of a match's first game: on time, if one was overdue.
    fn account_for(&self, number: GameId, count: u32) -> Result<()> {
        let store = &self.pipeline.store;
        if self.end_match_game_that_opened(number)? {
            return Ok(());
        }
        let idle = self.idle_match_games()?;
        let overdue: Vec<_> = idle.iter().filter(|game| self.is_overdue(game)).collect();
        if overdue.len() == count as usize && store.untold_doubts()?.is_empty() {
            return self.commit(Some(number), || self.call_time(overdue[0].id));
        }
        store.raise_doubt(number, &[])?;
        idle.iter().try_for_each(|game| store.raise_doubt(game.id, &[]))
    }
}
