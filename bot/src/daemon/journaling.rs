//! Keeps the database and the journal in the mailbox in step: at the start it catches up with what the mailbox knows,
//! and from then on it writes the journal.

use std::sync::atomic::Ordering;

use anyhow::{Context, Result};
use jiff::Timestamp;

use super::Shared;
use crate::mail::{Cursor, Fetched, Key, page};
use crate::pipeline::{Page, Spool, Stopping};
use crate::store::Note;
use crate::store::files::{self, RESTORE_OR_START_AFRESH};
use crate::transport::{self, Inbox, Sink};

/// The database was made just now, but the mailbox has had another.
#[derive(Debug, thiserror::Error)]
#[error("the database {path} is missing, but pawnpost has served this mailbox before.\n{RESTORE_OR_START_AFRESH}.")]
pub struct DatabaseMissing {
    path: String,
}

/// Takes mail into a spool, and leaves the database as it is.
struct Gatherer<'a> {
    shared: &'a Shared,
    usual: &'a mut dyn Sink,
    spool: Spool,
}

impl Sink for Gatherer<'_> {
    fn cursor(&mut self, mailbox: &str) -> Result<Option<Cursor>> {
        self.spool.cursors.get(mailbox).map_or_else(|| self.usual.cursor(mailbox), |cursor| Ok(Some(cursor.clone())))
    }

    fn take(&mut self, mail: Option<&Fetched>, cursor: Option<&Cursor>) -> Result<()> {
        anyhow::ensure!(!self.shared.is_stopping(), Stopping);
        mail.map_or(Ok(()), |mail| self.spool.add(mail))?;
        self.spool.cursors.extend(cursor.map(|cursor| (cursor.mailbox.clone(), cursor.clone())));
        Ok(())
    }

    fn now(&self) -> Timestamp {
        self.usual.now()
    }

    fn horizon(&self) -> Timestamp {
        self.usual.horizon()
    }

    fn identity(&self) -> u32 {
        self.usual.identity()
    }
}

/// Must have succeeded once before any mail is handled, any timer fires or any page is written.
pub(super) fn catch_up(shared: &Shared, inbox: &mut dyn Inbox, sink: &mut dyn Sink) -> Result<()> {
    if shared.has_caught_up.load(Ordering::Relaxed) {
        return Ok(());
    }
    refuse_served_mailbox(shared, inbox)?;
    let pages = pages_ahead(shared, inbox)?;
    let (config, may_be_behind) =
        shared.blocking(|pipeline, _| (pipeline.config.clone(), pipeline.may_be_behind(&pages)));
    if may_be_behind? {
        let mut gatherer = Gatherer { shared, usual: sink, spool: Spool::beside(&config.database)? };
        // An inbox remembers what it has handed over. This one is used once, so a replay that fails gets it all again.
        transport::inbox(&config)?.drain(&mut gatherer)?;
        // The lock is held throughout, so that nothing is sent or thought about in a game that is only half back.
        shared.blocking(|pipeline, now| pipeline.replay(&pages, &gatherer.spool, || shared.is_stopping(), now))?;
    } else if !pages.is_empty() {
        shared.blocking(|pipeline, _| {
            pipeline.store.atomically(|| pages.iter().try_for_each(|page| pipeline.turn_page(page)))
        })?;
    }
    shared.blocking(|pipeline, now| pipeline.adopt_club_variants(now))?;
    shared.has_caught_up.store(true, Ordering::Relaxed);
    shared.mail_queued.notify_one();
    shared.job_queued.notify_one();
    Ok(())
}

/// A new database would know none of the keys that players hold, and would give their games' numbers away.
fn refuse_served_mailbox(shared: &Shared, inbox: &mut dyn Inbox) -> Result<()> {
    if shared.blocking(|pipeline, _| pipeline.store.note(Note::UncheckedSince))?.is_none() {
        return Ok(());
    }
    let mut has_journal = false;
    inbox.read_journal(&mut |raw| {
        has_journal = page::unwrap(raw).is_some();
        !has_journal
    })?;
    let is_served = has_journal || inbox.has_been_served()?;
    shared.blocking(|pipeline, _| {
        if !is_served {
            return pipeline.store.set_note(Note::UncheckedSince, None);
        }
        // It has handled nothing yet, and would only be mistaken for the real one.
        files::remove(&files::real_path(&pipeline.config.database))?;
        Err(DatabaseMissing { path: pipeline.config.database.display().to_string() }.into())
    })
}

/// The pages that were written after the database's last, oldest first.
fn pages_ahead(shared: &Shared, inbox: &mut dyn Inbox) -> Result<Vec<Page>> {
    let (mut pages, mut goes_on) = (Vec::new(), Ok(true));
    inbox.read_journal(&mut |raw| {
        goes_on = shared.blocking(|pipeline, _| {
            let Some(page) = pipeline.read_page(raw) else { return Ok(true) };
            let is_ahead = pipeline.is_ahead(&page)?;
            pages.extend(is_ahead.then_some(page));
            anyhow::Ok(is_ahead)
        });
        matches!(goes_on, Ok(true))
    })?;
    pages.reverse();
    goes_on.map(|_| pages)
}

/// Writes the queued steps to the mailbox. With `pressing_only`, steps that are only mail are left to gather. A failure
/// is noted and stops nothing, since the games can go on without a journal.
pub(super) fn write(shared: &Shared, inbox: &mut dyn Inbox, pressing_only: bool) {
    let mut write_next = || {
        let next = shared.blocking(|pipeline, now| {
            let page = pipeline.next_page()?.filter(|page| !pressing_only || page.is_pressing());
            page.map(|mut page| pipeline.write_page(&mut page, now).map(|raw| (page, raw))).transpose()
        })?;
        let Some((page, raw)) = next else { return Ok(false) };
        inbox.write_journal(&raw)?;
        shared.blocking(|pipeline, now| {
            pipeline.note_trouble("journal", None, now);
            pipeline.store.atomically_unsynced(|| pipeline.turn_page(&page)).map(|()| true)
        })
    };
    let mut result = Ok(shared.has_caught_up.load(Ordering::Relaxed));
    while matches!(result, Ok(true)) {
        result = write_next();
    }
    if let Err(error) = result.context("the journal cannot be written to the mailbox, so a restore may lose moves") {
        tracing::warn!("{}", Key::redact(&format!("{error:#}")));
        shared.blocking(|pipeline, now| pipeline.note_trouble("journal", Some(&error), now));
    }
}
