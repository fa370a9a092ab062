//! Reminders and deadlines, and the mail to ourselves that has to come back before time is called.

use anyhow::{Context, Result};
use jiff::{SignedDuration, Timestamp};

use super::{Desk, contained};
use crate::config::Transport;
use crate::mail::{Key, compose};
use crate::referee::{GameId, View, clock};
use crate::store::{self, Letter, Note, Priority};

/// A mail to ourselves that takes longer has been held up, as the players' mail may still be.
const PROBE_LIFE: SignedDuration = SignedDuration::from_hours(1);

/// Whether a deadline waits for proof that mail still reaches us.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proof {
    NotNeeded,
    Needed,
}

impl Desk {
    /// Fires what is due. The mailbox has just been read to its end, in a pass that began at `read_at`.
    /// Unless `may_end`, only reminders are.
    pub fn fire_timers(&self, read_at: Timestamp, may_end: bool, now: Timestamp) -> Result<Proof> {
        if self.store.note(Note::PausedAt)?.is_some() {
            return Ok(Proof::NotNeeded);
        }
        // A full mailbox looks like a quiet one.
        let heard_until = match self.config.transport {
            Transport::Maildir { .. } => Some(read_at),
            Transport::Servers(_) => self.store.note(Note::ProbeBackFrom)?.map(|sent| sent.min(read_at)),
        };
        let (mut proof, mut trouble) = (Proof::NotNeeded, None);
        for game in self.store.due_games(read_at)? {
            match contained(|| self.store.atomically(|| self.fire(game, heard_until, may_end, now))) {
                Ok(Proof::Needed) => proof = Proof::Needed,
                Ok(Proof::NotNeeded) => {}
                Err(error) if store::is_outage(&error) => return Err(error),
                Err(error) => trouble = Some(error.context(format!("the clock of game {game} cannot go on"))),
            }
        }
        if proof == Proof::NotNeeded && self.store.note(Note::ProbeAwaitedSince)?.is_some() {
            self.store.set_note(Note::ProbeAwaitedSince, None)?;
        }
        self.note_fault("timers", trouble.as_ref(), now);
        Ok(proof)
    }

    fn fire(&self, game: GameId, heard_until: Option<Timestamp>, may_end: bool, now: Timestamp) -> Result<Proof> {
        let record = self.store.game(game)?.context("it is missing")?;
        let Some((due, seat)) = record.wake_at().filter(|due| *due <= now).zip(record.turn()) else {
            return Ok(Proof::NotNeeded);
        };
        let player = self.store.player(record.players[seat])?.context("its player is missing")?;
        if !clock::would_end(&record) {
            self.remind(game, now)?;
            tracing::info!("game {game}: reminder");
        } else if self.store.has_set_aside(&player.address, record.clock.map_or(due, |clock| clock.started))? {
            // That mail may hold the move.
        } else if !record.has_begun() && self.store.has_mail_for(&player.address)? {
            // They may not have been asked yet.
        } else if !may_end {
            // Their mail may still be on its way.
        } else if heard_until.is_some_and(|heard| heard >= due) {
            self.step("time", now, |world| clock::call_time(world, game))?;
            tracing::info!("game {game}: time has run out");
        } else {
            return Ok(Proof::Needed);
        }
        Ok(Proof::NotNeeded)
    }

    pub(super) fn remind(&self, game: GameId, now: Timestamp) -> Result<()> {
        self.step("reminder", now, |world| clock::remind(world, game))
    }

    /// Only we can write this mark for that time.
    fn probe_mark(&self, sent: i64) -> String {
        format!("{sent}-{}", hex::encode(&self.secret.derive(&["probe", &sent.to_string()])[..10]))
    }

    /// Queues a mail to ourselves. Unless `at_once`, it waits longer and longer for one that is on its way.
    pub fn send_probe(&self, at_once: bool, now: Timestamp) -> Result<()> {
        let since = self.store.note(Note::ProbeAwaitedSince)?;
        let wait_until = since.zip(self.store.note(Note::ProbeSentAt)?).map(|(since, last)| {
            last + last.duration_since(since).clamp(SignedDuration::from_mins(10), SignedDuration::from_hours(6))
        });
        if !at_once && wait_until.is_some_and(|until| now < until) {
            return Ok(());
        }
        let us = &self.config.policy.address;
        // Providers drop a mail whose Message-ID they have seen.
        let mut id = [0; 32];
        getrandom::fill(&mut id)?;
        let raw =
            compose::probe(us, now, &Key::from_secret(&id), &self.renderer.probe(&self.probe_mark(now.as_second()))?)?;
        self.store.atomically(|| {
            self.store.drop_probes()?;
            self.store.set_note(Note::ProbeSentAt, Some(now))?;
            self.store.set_note(Note::ProbeAwaitedSince, since.or(Some(now)))?;
            self.store.enqueue(&Letter { to: us.clone(), key: None, priority: Priority::Game, reminds: None, raw }, now)
        })
    }

    /// Whether this is the subject of a mail to ourselves, whose return is then noted.
    pub(super) fn note_probe(&self, subject: &str, now: Timestamp) -> Result<bool> {
        let sent_at = |word: &str| word.split_once('-')?.0.parse().ok().filter(|sent| self.probe_mark(*sent) == word);
        let Some(sent) = subject.split(' ').find_map(sent_at).map(Timestamp::from_second).transpose()? else {
            return Ok(false);
        };
        self.store.set_note(Note::ProbeAwaitedSince, None)?;
        if now < sent + PROBE_LIFE {
            self.store.set_note(Note::ProbeBackFrom, self.store.note(Note::ProbeBackFrom)?.max(Some(sent)))?;
        }
        Ok(true)
    }
}
