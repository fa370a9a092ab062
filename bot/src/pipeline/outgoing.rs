//! What is sent next, and what follows from each attempt.

use anyhow::Result;
use jiff::{SignedDuration, Timestamp};

use super::Pipeline;
use crate::mail::Key;
use crate::model::{IssuedKey, days};
use crate::referee::{Action, Counter, View};
use crate::store::Queued;
use crate::transport::SendError;

/// How many days a mail that the server refuses is tried for.
const PATIENCE: u16 = 7;
/// And how often at least, since the daemon may have been down for those days.
const LEAST_ATTEMPTS: u32 = 5;
/// A reminder that has waited for longer is written anew, so that it states the real deadline.
const FRESH: SignedDuration = SignedDuration::from_secs(60);

/// How many untried mails are worth a second connection.
const BACKLOG: u32 = 20;

impl Pipeline {
    /// The next of the mails that were due at `due`. None if there is none, or the day's cap has been reached.
    pub fn next_mail(&self, due: Timestamp, now: Timestamp) -> Result<Option<Queued>> {
        let cap = self.config.mails_out_per_day;
        // Without a cap nothing is gained by changing the order of a person's mail.
        let next = || self.store.next_mail(due, cap > 0, None);
        let Some(mail) = next()? else { return Ok(None) };
        if cap > 0 && self.store.count(Counter::MailOut, "", now - days(1))? >= cap {
            return Ok(None);
        }
        let Some(game) = mail.reminds.filter(|_| mail.written_at + FRESH < now) else { return Ok(Some(mail)) };
        match self.store.atomically(|| self.remind(game, now)) {
            Ok(()) => next(),
            Err(error) if crate::store::is_outage(&error) => Err(error),
            // The deadline that it states is too early then, which harms nobody.
            Err(_) => Ok(Some(mail)),
        }
    }

    /// A mail to someone else that may go out at the same time as `first`, if there is a backlog and no cap to count.
    pub fn mail_beside(&self, first: &Queued, due: Timestamp) -> Result<Option<Queued>> {
        if self.config.mails_out_per_day > 0 || !self.store.has_more_mail_than(BACKLOG)? {
            return Ok(None);
        }
        Ok(self.store.next_mail(due, false, Some(first.id))?.filter(|mail| mail.reminds.is_none()))
    }

    /// Records an attempt that was about this mail, which [`SendError::Down`] is not.
    pub fn note_attempt(&self, mail: &Queued, result: &Result<(), SendError>, now: Timestamp) -> Result<()> {
        let words = result.as_ref().err().map(|error| Key::redact(&error.to_string())).unwrap_or_default();
        let to = &mail.to;
        match result {
            Ok(()) => {
                self.store.atomically_unsynced(|| {
                    self.store.add_count(Counter::MailOut, "", 1, now).and_then(|()| self.retire(mail, now))
                })?;
                tracing::info!("mail to {to}: sent");
            }
            Err(SendError::NoSuchAddress(_)) => {
                self.store.atomically(|| self.retire(mail, now))?;
                tracing::warn!("mail to {to}: no such address: {words}");
                if let Some(IssuedKey { serial, meaning, .. }) = self.key_of(mail)? {
                    let action = Action::Bounced(meaning.player, meaning.game);
                    self.store.atomically(|| self.act(&format!("bounce {serial}"), &action, now))?;
                }
            }
            Err(error) => {
                let is_capped = matches!(error, SendError::Capped(_));
                let pause =
                    SignedDuration::from_secs((if is_capped { 60 } else { 2 } << mail.attempts.min(12)).min(3600));
                // Time cannot be called before the reminder is out, so that is never given up.
                let has_had_its_chance = mail.attempts >= LEAST_ATTEMPTS
                    && mail.failing_since.is_some_and(|since| since + days(PATIENCE) < now);
                let is_hopeless = has_had_its_chance && !is_capped && mail.reminds.is_none();
                self.store.atomically_unsynced(|| {
                    self.store.postpone(mail.id, &words, now, (!is_hopeless).then(|| now + pause))
                })?;
                tracing::warn!(
                    "mail to {to}: {}: {words}",
                    if is_hopeless { "given up" } else { "will be tried again" }
                );
            }
        }
        Ok(())
    }

    fn retire(&self, mail: &Queued, now: Timestamp) -> Result<()> {
        // A move may have overtaken the reminder while it was being sent.
        let was_queued = self.store.dequeue(mail.id)?;
        if let Some(game) = mail.reminds.filter(|_| was_queued) {
            return self.act("reminder", &Action::ReminderSent(game), now);
        }
        let late = if mail.written_at + days(1) < now { self.key_of(mail)? } else { None };
        match late.and_then(|key| Some((key.meaning.game?, key.meaning.player))) {
            Some((game, reader)) => self.act("late", &Action::MailSentLate(game, reader), now),
            None => Ok(()),
        }
    }

    fn key_of(&self, mail: &Queued) -> Result<Option<IssuedKey>> {
        mail.key.as_ref().map_or(Ok(None), |key| self.store.issued_key(key))
    }
}
