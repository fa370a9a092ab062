//! What the site asks of the database, and the changes that it has not seen yet.

use anyhow::{Result, bail};
use rusqlite::params;
use rusqlite::types::Value;

use super::Store;
use crate::model::{GameId, PlayerId};

/// Something that may show on the site. `migrations/2-site.sql` has the triggers that record these.
pub enum Change {
    Game(GameId),
    /// A player has a new name or address, or is erased or gone.
    Name(PlayerId),
    Rating(PlayerId),
    Contest(String),
    /// A player may have entered or left a contest.
    Member(PlayerId),
    Seeks,
    /// An invention has been added, replaced or removed.
    Variant(String),
}

/// The changes as they stood at one moment.
pub struct Unseen {
    pub changes: Vec<Change>,
    rows: Vec<(String, Value, i64)>,
}

fn change(kind: &str, subject: &Value) -> Result<Change> {
    Ok(match (kind, subject) {
        ("game", Value::Integer(id)) => Change::Game(GameId::try_from(*id)?),
        ("name", Value::Integer(id)) => Change::Name(*id),
        ("rating", Value::Integer(id)) => Change::Rating(*id),
        ("contest", Value::Text(name)) => Change::Contest(name.clone()),
        ("member", Value::Integer(id)) => Change::Member(*id),
        ("seeks", _) => Change::Seeks,
        ("variant", Value::Text(name)) => Change::Variant(name.clone()),
        _ => bail!("the database holds a change of the unknown kind {kind}"),
    })
}

impl Store {
    pub fn unseen_changes(&self) -> Result<Unseen> {
        let rows: Vec<(String, Value, i64)> =
            self.rows("SELECT kind, subject, count FROM site_changes", [], |row| Ok(row.try_into()?))?;
        let changes = rows.iter().map(|(kind, subject, _)| change(kind, subject)).collect::<Result<_>>()?;
        Ok(Unseen { changes, rows })
    }

    /// Forgets these changes, but for those that have come again since.
    pub fn mark_as_seen(&self, unseen: &Unseen, stamp: i64) -> Result<()> {
        self.atomically_unsynced(|| {
            for (kind, subject, count) in &unseen.rows {
                let sql = "DELETE FROM site_changes WHERE kind = ? AND subject = ? AND count = ?";
                self.execute(sql, params![kind, subject, count])?;
            }
            self.set_site_stamp(stamp)
        })
    }

    /// A number that the site's ledger holds too, for as long as the two are in step. A restored database has an old one.
    pub fn site_stamp(&self) -> Result<Option<i64>> {
        self.value("SELECT value FROM notes WHERE name = 'site-stamp'", [])
    }

    /// Changes are recorded from the first stamp on.
    pub fn set_site_stamp(&self, stamp: i64) -> Result<()> {
        self.execute("INSERT OR REPLACE INTO notes VALUES ('site-stamp', ?)", [stamp]).map(drop)
    }

    pub fn all_players(&self) -> Result<Vec<PlayerId>> {
        self.column("SELECT id FROM players", [])
    }

    /// The contests in whose tables the player has a row.
    pub fn contests_of(&self, player: PlayerId) -> Result<Vec<String>> {
        self.column("SELECT contest FROM members WHERE player = ? AND standing IN ('entered', 'withdrawn')", [player])
    }

    /// Those that are open or running come first, and otherwise the newest.
    pub fn latest_contests(&self, most: u32) -> Result<Vec<String>> {
        let sql = "SELECT name FROM contests ORDER BY stage IN ('open', 'running') DESC, opened_at DESC, name LIMIT ?";
        self.column(sql, [most])
    }

    /// The player's last games to end, newest first. It takes no longer for one who has played thousands.
    pub fn last_ended_games(&self, player: PlayerId, most: u32) -> Result<Vec<GameId>> {
        let sql = "SELECT id, ended_at FROM games WHERE challenger = ?1 AND ended_at IS NOT NULL
                   UNION ALL SELECT id, ended_at FROM games WHERE invited = ?1 AND ended_at IS NOT NULL
                   ORDER BY ended_at DESC, id DESC LIMIT ?2";
        self.column(sql, params![player, most])
    }

    /// Every rating, by the name of its variant and then from the highest down.
    pub fn all_ratings(&self) -> Result<Vec<RatingEntry>> {
        self.rows("SELECT * FROM ratings WHERE games > 0 ORDER BY variant, rating DESC, player", [], rating_entry)
    }

    pub fn players_rated_in(&self, variant: &str) -> Result<Vec<PlayerId>> {
        self.column("SELECT player FROM ratings WHERE variant = ?", [variant])
    }

    /// A player's ratings, the most played first.
    pub fn ratings_of(&self, player: PlayerId) -> Result<Vec<RatingEntry>> {
        let sql = "SELECT * FROM ratings WHERE player = ? AND games > 0 ORDER BY games DESC, variant";
        self.rows(sql, [player], rating_entry)
    }
}

pub struct RatingEntry {
    pub player: PlayerId,
    pub variant: String,
    pub rating: f64,
    pub deviation: f64,
    pub games: u32,
}

fn rating_entry(row: &rusqlite::Row<'_>) -> Result<RatingEntry> {
    Ok(RatingEntry {
        player: row.get("player")?,
        variant: row.get("variant")?,
        rating: row.get("rating")?,
        deviation: row.get("deviation")?,
        games: row.get("games")?,
    })
}
