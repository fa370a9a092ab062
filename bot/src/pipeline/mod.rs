//! Joins the parts: each cause is one transaction that decides, saves, renders and queues.

mod health;
mod incoming;
mod outgoing;
mod thinking;
mod timers;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use jiff::Timestamp;

pub use health::Status;
pub use thinking::think;
pub use timers::Proof;

use crate::config::Config;
use crate::mail::Key;
use crate::mail::compose::{self, Route};
use crate::referee::{Notice, Ticket, Tone, View, World};
use crate::render::{Renderer, Scene, Table};
use crate::secret::Secret;
use crate::store::{Letter, Note, Priority, Store};

/// The referee with all that it works with. It reads no clock: each call is told the time.
pub struct Desk {
    pub store: Store,
    pub config: Arc<Config>,
    pub secret: Secret,
    renderer: Renderer,
}

pub fn renderer(config: &Config) -> Result<Renderer> {
    Renderer::new(config.templates.as_deref(), config.policy.address.clone(), config.operator.clone())
}

/// Turns a panic into an error, so that one bad mail or game stops nothing else.
pub fn contained<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(anyhow!("pawnpost panicked, which is a bug; the log says where")))
}

impl Desk {
    pub fn new(config: Arc<Config>, store: Store) -> Result<Self> {
        Ok(Self { secret: store.secret()?, renderer: renderer(&config)?, store, config })
    }

    /// Lets `decide` draft changes, then saves them and queues their mails. The caller holds the transaction.
    pub fn step<T>(&self, cause: &str, now: Timestamp, decide: impl FnOnce(&mut World<'_>) -> Result<T>) -> Result<T> {
        let mut world = World {
            view: &self.store,
            policy: &self.config.policy,
            secret: &self.secret,
            cause,
            now,
            arrived: now,
            changes: Default::default(),
        };
        let result = decide(&mut world)?;
        let arrived = world.arrived;
        let changes = world.finish()?;
        self.store.apply(&changes, arrived)?;
        changes.notices.iter().try_for_each(|notice| self.post(notice, cause, now))?;
        Ok(result)
    }

    fn table(&self, notice: &Notice) -> Result<Option<Table>> {
        let Some(record) = notice.game.map(|id| self.store.game(id)).transpose()?.flatten() else { return Ok(None) };
        let seat = record.seat_of(notice.to).context("a notice to an onlooker")?;
        let opponent = self.store.player(record.players[!seat])?.context("a game without its player")?;
        Ok(Some(Table { game: record.replay()?, record, seat, opponent }))
    }

    /// Gives a notice its key and its words, and queues the mail.
    fn post(&self, notice: &Notice, cause: &str, now: Timestamp) -> Result<()> {
        let reader = self.store.player(notice.to)?.context("a notice to nobody")?;
        let table = self.table(notice)?;
        let ticket = Ticket {
            serial: 0,
            player: reader.id,
            game: notice.game,
            state: table.as_ref().map_or(0, |table| table.record.state),
            numbering: reader.profile.numbering,
            offer: table.as_ref().and_then(|table| table.record.offer_to(table.seat)).map(|offer| offer.serial),
            ask: notice.confirmation.as_ref().map(|confirmation| confirmation.ask.clone()),
            spent: false,
            issued_at: now,
        };
        // All that the key stands for goes into it. So after a restore, a mail that has another effect gives another
        // key.
        let meaning =
            serde_json::to_string(&(ticket.game, ticket.state, ticket.numbering.name(), ticket.offer, &ticket.ask))?;
        let position = table.as_ref().map(|table| table.game.position().fen()).unwrap_or_default();
        let key = Key::from_secret(&self.secret.derive(&["key", cause, reader.address.as_str(), &meaning, &position]));

        let clocks_paused = self.store.note(Note::PausedAt)?.is_some();
        let rendered = self.renderer.render(&Scene {
            notice,
            reader: &reader,
            table: table.as_ref(),
            key: &key,
            now,
            clocks_paused,
        })?;
        let route = Route {
            from: &self.config.policy.address,
            to: &reader.address,
            date: now,
            key: &key,
            thread: notice.game.map(|game| format!("game-{game}.{:08x}", self.identity())),
            first: notice
                .game
                .map(|game| self.store.first_key(reader.id, game))
                .transpose()?
                .flatten()
                .filter(|first| *first != key),
            answers: notice.answers.as_deref(),
        };
        let raw = compose::letter(&route, rendered.content)?;
        self.store.issue(&key, &ticket, &rendered.words)?;
        let priority = match rendered.event {
            _ if notice.is_unproven => Priority::Unproven,
            "info" => Priority::Other,
            _ if notice.game.is_none() => Priority::Other,
            _ => Priority::Game,
        };
        let reminds = notice.game.filter(|_| notice.tone == Tone::Reminder);
        self.store.enqueue(&Letter { to: reader.address, key: Some(key), priority, reminds, raw }, now)
    }

    /// Tells this database from any other, and is no secret.
    pub fn identity(&self) -> u32 {
        self.secret.number(&["identity"]) as u32
    }
}
