//! The engine's work, as a queue of jobs. A job is taken and finished under the lock, and runs outside it.
//!
//! The database says which jobs wait, so a restart loses only the time that was spent on one.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use jiff::Timestamp;
use pawnpost_core::search::Engine;

use super::Pipeline;
use crate::address::Address;
use crate::delivery;
use crate::mail::Key;
use crate::model::GameId;
use crate::referee::computer::{Decision, Turn};
use crate::referee::{self, Action, View};

/// The cause of every move of the computer's. The keys of its mails are derived from it.
const CAUSE: &str = "computer";

/// Names a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum JobId {
    /// The computer's move in a live game.
    Move(GameId),
}

impl JobId {
    /// Jobs of a lower rank always go first. A live game's has the lowest, since a player is waiting for it.
    fn rank(self) -> u8 {
        match self {
            Self::Move(_) => 0,
        }
    }
}

/// All that the engine needs for one job.
pub enum Job {
    Move(Turn),
}

impl Job {
    /// Blocks for the level's time at most. A new engine for each job keeps the lower levels repeatable, and gives its
    /// memory back.
    pub fn run(&self, interrupted: impl Fn() -> bool) -> Result<Decision> {
        let Self::Move(Turn { game, revision, history, level, seed }) = self;
        let deadline = Instant::now() + Duration::from_millis(level.think_millis());
        let thought = Engine::new().play(history, *level, *seed, &mut || interrupted() || Instant::now() >= deadline);
        let thought = thought.context("it has no move")?;
        let best = (!thought.is_hopeless()).then(|| thought.best.to_string());
        Ok(Decision { game: *game, revision: *revision, best, welcomes_draw: thought.welcomes_draw() })
    }
}

/// Chooses among the waiting jobs, for one round of work.
#[derive(Default)]
pub struct JobQueue {
    /// How often each job has been chosen, so that one busy game cannot keep the others waiting.
    turns: HashMap<JobId, u32>,
    failed: HashSet<JobId>,
}

impl JobQueue {
    pub fn choose(&mut self, waiting: Vec<JobId>) -> Option<JobId> {
        let order = |id: &JobId| (id.rank(), self.turns.get(id).copied(), *id);
        let next = waiting.into_iter().filter(|id| !self.failed.contains(id)).min_by_key(order)?;
        *self.turns.entry(next).or_default() += 1;
        Some(next)
    }

    /// Leaves a job that has failed for the next round.
    pub fn put_off(&mut self, id: JobId) {
        self.failed.insert(id);
    }
}

impl std::fmt::Display for JobId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self::Move(game) = self;
        write!(f, "move in game {game}")
    }
}

impl Pipeline {
    pub fn waiting_jobs(&self) -> Result<Vec<JobId>> {
        Ok(self.store.thinking_games()?.into_iter().map(JobId::Move).collect())
    }

    /// None if the job is no longer wanted.
    pub fn take_job(&self, JobId::Move(game): JobId) -> Result<Option<Job>> {
        let game = self.store.game(game)?.filter(|game| game.awaits_computer());
        game.map(|game| Turn::new(&game, &self.secret).map(Job::Move)).transpose()
    }

    pub fn finish_job(&self, decision: Decision, now: Timestamp) -> Result<()> {
        let game = decision.game;
        self.store.atomically(|| self.act(CAUSE, &Action::Computer(decision), now))?;
        tracing::info!("game {game}: the computer has answered");
        Ok(())
    }

    /// After a restore, a mail can answer a move of the computer's that the database has lost. Thinking again might give
    /// another move, but the mail's key shows which one it was: it is the move whose mail would have that key. This
    /// plays that move, and returns whether there is one.
    pub(super) fn find_lost_computer_move(&self, sender: &Address, keys: &[Key], now: Timestamp) -> Result<bool> {
        let Some(player) = self.store.player_at(sender)? else { return Ok(false) };
        for id in self.store.unfinished_games(player)? {
            let Some(Job::Move(Turn { game, revision, history, .. })) = self.take_job(JobId::Move(id))? else {
                continue;
            };
            for legal in history.position().legal_moves() {
                let decision = Decision { game, revision, best: Some(legal.to_string()), welcomes_draw: false };
                let (action, mut draft) = (Action::Computer(decision), self.draft(CAUSE, now));
                referee::act(&mut draft, &action)?;
                if delivery::plan(&draft, &self.store)?.letters.iter().any(|letter| keys.contains(&letter.key)) {
                    return self.store.atomically(|| self.act(CAUSE, &action, now)).map(|()| true);
                }
            }
        }
        Ok(false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waiting_games_take_turns_and_a_failed_one_is_passed_over() {
        let (mut queue, waiting) = (JobQueue::default(), || [3, 1, 2].map(JobId::Move).to_vec());
        queue.put_off(JobId::Move(2));
        let chosen: Vec<_> = (0..4).filter_map(|_| queue.choose(waiting())).collect();
        assert_eq!(chosen, [1, 3, 1, 3].map(JobId::Move));
    }
}
