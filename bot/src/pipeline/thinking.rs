//! The computer's turns. A game that waits for it says so in the database, so a restart loses only the time spent.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use jiff::Timestamp;
use pawnpost_core::search::{Engine, Thought};

use super::Desk;
use crate::address::Address;
use crate::referee::computer::{self, Task};
use crate::referee::{GameId, View};

/// Blocks for the level's time at most. A new engine each time keeps the lower levels repeatable, and gives its memory
/// back.
pub fn think(task: &Task, interrupted: impl Fn() -> bool) -> Result<Thought> {
    let deadline = Instant::now() + Duration::from_millis(task.level.think_millis());
    Engine::new()
        .play(&task.game, task.level, task.seed, &mut || interrupted() || Instant::now() >= deadline)
        .context("it has no move")
}

impl Desk {
    /// None if the game no longer waits for the computer.
    pub fn task(&self, game: GameId) -> Result<Option<Task>> {
        self.store
            .game(game)?
            .filter(|record| record.awaits_computer())
            .map(|record| Task::new(&record, &self.secret))
            .transpose()
    }

    pub fn act(&self, task: &Task, thought: &Thought, now: Timestamp) -> Result<()> {
        self.store.atomically(|| self.step("computer", now, |world| computer::act(world, task, thought)))?;
        tracing::info!("game {}: the computer has answered", task.id);
        Ok(())
    }

    /// After a restore, a mail can answer a move that the computer has not made again yet. This makes it, so that the
    /// mail's key may be known again, and returns whether there was any.
    pub(super) fn catch_up_computer(&self, sender: &Address, now: Timestamp) -> Result<bool> {
        let games = self
            .store
            .player_at(sender)?
            .map(|player| self.store.unfinished_games(player))
            .transpose()?
            .unwrap_or_default();
        let mut has_moved = false;
        for game in games {
            while let Some(task) = self.task(game)? {
                let thought = think(&task, || false)?;
                self.step("computer", now, |world| computer::act(world, &task, &thought))?;
                has_moved = true;
            }
        }
        Ok(has_moved)
    }
}
