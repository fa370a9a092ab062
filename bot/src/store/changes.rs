//! Writes what a step has changed.

use anyhow::Result;
use jiff::Timestamp;
use rusqlite::params;

use super::Store;
use crate::address::{Address, Pattern};
use crate::referee::{Changes, Edit, PlayerId, Record, Reminder, Tally};

impl Store {
    pub fn apply(&self, changes: &Changes, now: Timestamp) -> Result<()> {
        // A merge frees the address that a player below is about to take.
        let (merges, edits): (Vec<_>, Vec<_>) = changes.edits.iter().partition(|edit| matches!(edit, Edit::Merge(..)));
        merges.into_iter().try_for_each(|merge| self.edit(merge, now))?;
        for player in changes.players.values() {
            self.execute(
                "INSERT INTO players VALUES (?1, ?2, ?3) ON CONFLICT (id) DO UPDATE SET address = ?2, profile = ?3",
                params![player.id, player.address.as_str(), serde_json::to_string(&player.profile)?],
            )?;
        }
        changes.games.values().try_for_each(|record| self.save_game(record))?;
        edits.into_iter().try_for_each(|edit| self.edit(edit, now))
    }

    fn save_game(&self, record: &Record) -> Result<()> {
        let [challenger, invited] = record.players.0;
        let ended_at = record.end.as_ref().map(|end| end.at.as_second());
        let wake_at = record.wake_at().map(Timestamp::as_second);
        self.execute(
            "INSERT INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
             ON CONFLICT (id) DO UPDATE SET state = ?4, ended_at = ?5, wake_at = ?6, thinking = ?7, record = ?8",
            params![
                record.id,
                challenger,
                invited,
                record.state,
                ended_at,
                wake_at,
                record.awaits_computer(),
                serde_json::to_string(record)?
            ],
        )?;
        // A reminder that the game has overtaken would only mislead.
        if record.clock.is_none_or(|clock| clock.reminder != Reminder::Queued) {
            self.execute("DELETE FROM outbox WHERE reminds = ?", [record.id])?;
        }
        Ok(())
    }

    pub fn count(&self, tally: Tally, who: &str, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO tallies VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1";
        self.execute(sql, params![tally as u8, who, now.as_second()]).map(drop)
    }

    fn edit(&self, edit: &Edit, now: Timestamp) -> Result<()> {
        match edit {
            Edit::Count(tally, who) => return self.count(*tally, who, now),
            Edit::Merge(player, other) => return self.merge(*player, *other),
            Edit::ResetCount(tally, who) => {
                self.execute("DELETE FROM tallies WHERE kind = ? AND who = ?", params![*tally as u8, who])
            }
            Edit::Spend(serial) => self.execute("UPDATE keys SET spent = 1 WHERE serial = ?", [serial]),
            Edit::Link(owner, alias) => {
                self.execute("INSERT OR IGNORE INTO links VALUES (?, ?)", params![owner, alias.as_str()])
            }
            Edit::Unlink(player) => self.execute(
                "DELETE FROM links WHERE owner = ?1 OR alias = (SELECT address FROM players WHERE id = ?1)",
                [player],
            ),
            Edit::Rate(variant, player, rating) => {
                let glicko = rating.glicko;
                let row =
                    params![player, variant.name(), glicko.rating, glicko.deviation, glicko.volatility, rating.games];
                self.execute("INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)", row)
            }
            Edit::PostSeek(seek) => {
                let row =
                    params![seek.id, seek.player, serde_json::to_string(&seek.terms)?, seek.posted_at.as_second()];
                self.execute("INSERT INTO seeks VALUES (?, ?, ?, ?)", row)
            }
            Edit::DropSeek(id) => self.execute("DELETE FROM seeks WHERE id = ?", [id]),
        }
        .map(drop)
    }

    fn merge(&self, player: PlayerId, other: PlayerId) -> Result<()> {
        for (table, column) in [
            ("games", "challenger"),
            ("games", "invited"),
            ("keys", "player"),
            ("seeks", "player"),
            ("ratings", "player"),
            ("links", "owner"),
        ] {
            self.execute(&format!("UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?"), [player, other])?;
        }
        self.forget_belongings(other)?;
        self.execute("DELETE FROM players WHERE id = ?", [other]).map(drop)
    }

    fn forget_belongings(&self, player: PlayerId) -> Result<()> {
        for rows in ["keys WHERE player", "seeks WHERE player", "ratings WHERE player", "links WHERE owner"] {
            self.execute(&format!("DELETE FROM {rows} = ?"), [player])?;
        }
        Ok(())
    }

    /// Removes every trace of an erased player's address and name that the referee does not hold itself.
    pub fn forget(&self, player: PlayerId, address: &Address) -> Result<()> {
        self.forget_belongings(player)?;
        self.execute(
            "DELETE FROM sent_texts WHERE serial IN
             (SELECT serial FROM keys WHERE game IS NULL OR game IN (SELECT id FROM games WHERE ?1 IN (challenger, invited)))",
            [player],
        )?;
        for sql in [
            "DELETE FROM tallies WHERE who = ?",
            "DELETE FROM links WHERE alias = ?",
            "DELETE FROM outbox WHERE recipient = ?",
            "DELETE FROM set_aside WHERE sender = ?",
            "UPDATE keys SET ask = NULL WHERE instr(ask, ' ' || ?1) OR instr(ask, '\"' || ?1)",
            "UPDATE players SET profile = json_remove(profile, '$.moving_to') WHERE profile ->> 'moving_to' = ?",
        ] {
            self.execute(sql, [address.as_str()])?;
        }
        Ok(())
    }

    /// Returns whether that changed anything.
    pub fn set_blocked(&self, pattern: &Pattern, blocked: bool) -> Result<bool> {
        let sql =
            if blocked { "INSERT OR IGNORE INTO blocks VALUES (?)" } else { "DELETE FROM blocks WHERE pattern = ?" };
        Ok(self.execute(sql, [pattern.as_str()])? > 0)
    }
}
