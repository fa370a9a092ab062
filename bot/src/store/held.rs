//! News that waits for a later mail.

use anyhow::Result;
use rusqlite::params;

use super::format::to_json;
use super::{Store, json};
use crate::delivery::{Held, HeldChanges, HeldNews};
use crate::model::{GameId, PlayerId};

impl HeldNews for Store {
    fn held(&self, player: PlayerId, game: GameId) -> Result<Vec<Held>> {
        self.rows(
            "SELECT news, answers FROM held WHERE player = ? AND game = ? ORDER BY id",
            params![player, game],
            |row| Ok(Held { player, game, news: json(row, "news")?, answers: row.get("answers")? }),
        )
    }
}

impl Store {
    pub fn save_held(&self, changes: &HeldChanges) -> Result<()> {
        for (player, game) in &changes.taken {
            self.execute("DELETE FROM held WHERE player = ? AND game = ?", params![player, game])?;
        }
        for Held { player, game, news, answers } in &changes.added {
            let sql = "INSERT INTO held (player, game, news, answers) VALUES (?, ?, ?, ?)";
            self.execute(sql, params![player, game, to_json(news)?, answers])?;
        }
        Ok(())
    }
}
