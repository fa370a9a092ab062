//! The steps that wait to be written to the journal in the mailbox, and what a replay of that journal needs.

use anyhow::Result;
use rusqlite::{Transaction, TransactionBehavior, params};
use serde::{Deserialize, Serialize};

use super::Store;
use crate::address::Address;
use crate::model::{GameId, PlayerId};
use crate::referee::View;

/// The numbers that the next new game, seek and player get.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Numbers {
    /// None to go on after the highest.
    pub game: Option<GameId>,
    pub seek: u32,
    pub player: PlayerId,
}

/// How steps are taken at present. Outside a replay it has its default.
#[derive(Clone, Copy, Default)]
pub struct Replaying {
    /// Keys depend on numbers, so a step that is taken again must hand out those that it did the first time.
    pub numbers: Numbers,
    /// Whether the step is kept out of the journal, which has it or later steps already.
    pub is_silent: bool,
}

impl Store {
    /// Runs `work` with these settings.
    pub fn replaying<T>(&self, settings: Replaying, work: impl FnOnce() -> T) -> T {
        struct Reset<'a>(&'a Store, Replaying);
        impl Drop for Reset<'_> {
            fn drop(&mut self) {
                self.0.replaying.set(self.1);
            }
        }
        let _reset = Reset(self, self.replaying.replace(settings));
        work()
    }

    /// Runs `work`, and then undoes all that it has written.
    pub fn on_trial<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let _never_committed = Transaction::new_unchecked(&self.db, TransactionBehavior::Immediate)?;
        work()
    }

    pub fn next_numbers(&self) -> Result<Numbers> {
        Ok(Numbers { game: Some(self.next_game_id()?), seek: self.next_seek_id()?, player: self.next_player_id()? })
    }

    /// Keeps the numbers up to this one from new games, since players know them as those of games that are lost.
    pub fn reserve_games(&self, highest: GameId) -> Result<()> {
        let sql = "INSERT INTO notes VALUES ('highest-game', ?1) ON CONFLICT DO UPDATE SET value = max(value, ?1)";
        self.execute(sql, [highest]).map(drop)
    }

    pub fn queue_step(&self, id: i64, step: &str) -> Result<()> {
        if !self.replaying.get().is_silent {
            self.execute("INSERT INTO journal (id, step) VALUES (?, ?)", params![id, step])?;
        }
        Ok(())
    }

    /// Oldest first.
    pub fn queued_steps(&self, most: u32) -> Result<Vec<String>> {
        self.column("SELECT step FROM journal WHERE step IS NOT NULL ORDER BY place LIMIT ?", [most])
    }

    /// Whether this database has the effects of a step that stands on a page after its last.
    pub fn has_step(&self, id: i64) -> Result<bool> {
        self.exists("SELECT 1 FROM journal WHERE id = ?", [id])
    }

    pub fn mark_replayed(&self, id: i64) -> Result<()> {
        self.execute("INSERT OR IGNORE INTO journal (id) VALUES (?)", [id]).map(drop)
    }

    /// The number of the last page of the journal that this database knows, or zero.
    pub fn last_page(&self) -> Result<u32> {
        Ok(self.value("SELECT value FROM notes WHERE name = 'journal-page'", [])?.unwrap_or(0))
    }

    /// Notes that the journal holds a page with these steps, and that this database has their effects.
    pub fn turn_page(&self, page: u32, steps: &[i64]) -> Result<()> {
        let sql = "INSERT INTO notes VALUES ('journal-page', ?1) ON CONFLICT DO UPDATE SET value = max(value, ?1)";
        self.execute(sql, [page])?;
        steps.iter().try_for_each(|id| self.execute("DELETE FROM journal WHERE id = ?", [id]).map(drop))
    }

    pub fn all_addresses(&self) -> Result<Vec<Address>> {
        Ok(self.column("SELECT address FROM players", [])?.into_iter().map(Address::stored).collect())
    }

    /// The keys that were issued after the one with this serial.
    pub fn keys_after(&self, serial: i64) -> Result<Vec<String>> {
        self.column("SELECT key FROM keys WHERE serial > ?", [serial])
    }

    pub fn last_key_serial(&self) -> Result<i64> {
        Ok(self.value("SELECT max(serial) FROM keys", [])?.unwrap_or(0))
    }

    pub fn keys_about(&self, game: GameId) -> Result<Vec<String>> {
        self.column("SELECT key FROM keys WHERE game = ?", [game])
    }

    /// The keys of the mails that showed this player the game as it now stands.
    pub fn present_keys(&self, player: PlayerId, game: GameId) -> Result<Vec<String>> {
        let sql = "SELECT key FROM keys JOIN games ON games.id = game
                   WHERE player = ? AND game = ? AND keys.state = games.state";
        self.column(sql, params![player, game])
    }

    /// Dates the waiting mail from now. A replay gives mail its first date again, which does not make it late.
    pub fn redate_outbox(&self, now: jiff::Timestamp) -> Result<()> {
        let sql = "UPDATE outbox SET queued_at = ?1, written_at = ?1 WHERE reminds IS NULL";
        self.execute(sql, [now.as_second()]).map(drop)
    }
}
