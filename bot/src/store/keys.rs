//! The keys of sent mails, and what those mails said.

use anyhow::{Result, anyhow};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use rusqlite::params;
use rusqlite::types::ValueRef;

use super::{Store, json, time};
use crate::mail::Key;
use crate::referee::{GameId, PlayerId, Ticket};

impl Store {
    /// Keeps a new key. The ticket's serial is not used.
    pub fn issue(&self, key: &Key, ticket: &Ticket, text: &str) -> Result<()> {
        let ask = ticket.ask.as_ref().map(serde_json::to_string).transpose()?;
        let Ticket { player, game, state, numbering, offer, issued_at, .. } = ticket;
        // A reminder that is written anew keeps its key.
        let serial: Option<i64> = self.value(
            "INSERT INTO keys (key, player, game, state, numbering, offer, ask, issued_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT (key) DO UPDATE SET issued_at = excluded.issued_at RETURNING serial",
            params![key.as_str(), player, game, state, numbering.name(), offer, ask, issued_at.as_second()],
        )?;
        self.execute(
            "INSERT OR REPLACE INTO sent_texts VALUES (?, ?)",
            params![serial, compress_to_vec(text.as_bytes(), 2)],
        )
        .map(drop)
    }

    pub fn ticket(&self, key: &Key) -> Result<Option<Ticket>> {
        self.row("SELECT * FROM keys WHERE key = ?", [key.as_str()], |row| {
            Ok(Ticket {
                serial: row.get("serial")?,
                player: row.get("player")?,
                game: row.get("game")?,
                state: row.get("state")?,
                numbering: row.get::<_, String>("numbering")?.parse()?,
                offer: row.get("offer")?,
                ask: (row.get_ref("ask")? != ValueRef::Null).then(|| json(row, "ask")).transpose()?,
                spent: row.get("spent")?,
                issued_at: time(row, "issued_at")?,
            })
        })
    }

    /// What the mail with this ticket said, unless that has been pruned.
    pub fn sent_text(&self, ticket: &Ticket) -> Result<Option<String>> {
        let Some(deflated) = self.value::<Vec<u8>>("SELECT text FROM sent_texts WHERE serial = ?", [ticket.serial])?
        else {
            return Ok(None);
        };
        let text =
            decompress_to_vec(&deflated).map_err(|error| anyhow!("the text of a sent mail is damaged: {error}"))?;
        Ok(Some(String::from_utf8(text)?))
    }

    /// The key of the mail that began this player's conversation about this game, unless it asks for something:
    /// this key is repeated in later mails, which are shown around.
    pub fn first_key(&self, player: PlayerId, game: GameId) -> Result<Option<Key>> {
        let sql = "SELECT key FROM keys WHERE player = ? AND game = ? AND ask IS NULL ORDER BY serial LIMIT 1";
        Ok(self.value(sql, params![player, game])?.map(Key::stored))
    }
}
