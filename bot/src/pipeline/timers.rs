//! Gathers what the referee needs to know about each clock that is due, and does what it says.

use anyhow::{Context, Result};
use jiff::Timestamp;

use super::{Pipeline, contained};
use crate::config::Transport;
use crate::model::GameId;
use crate::referee::clock::{self, Circumstances, Due};
use crate::referee::{Action, View};
use crate::store::{self, Note};

impl Pipeline {
    /// Fires what is due. The mailbox has just been read to its end, in a pass that began at `read_at`. Returns whether a
    /// deadline waits for a probe.
    pub fn fire_timers(&self, read_at: Timestamp, now: Timestamp) -> Result<bool> {
        if self.store.note(Note::PausedAt)?.is_some() {
            return Ok(false);
        }
        let read_until = match self.config.transport {
            Transport::Maildir { .. } => Some(read_at),
            Transport::Servers(_) => self.store.note(Note::ProbeBackFrom)?.map(|sent| sent.min(read_at)),
        };
        let (is_after_outage, mut needs_probe, mut trouble) = (self.is_after_outage(now)?, false, None);
        for game in self.store.due_games(read_at)? {
            match contained(|| self.store.atomically(|| self.fire(game, read_until, is_after_outage, now))) {
                Ok(due) => needs_probe |= due == Due::ProofOfReading,
                Err(error) if store::is_outage(&error) => return Err(error),
                Err(error) => trouble = Some(error.context(format!("the clock of game {game} cannot go on"))),
            }
        }
        if !needs_probe && self.store.note(Note::ProbeAwaitedSince)?.is_some() {
            self.store.set_note(Note::ProbeAwaitedSince, None)?;
        }
        self.note_trouble("timers", trouble.as_ref(), now);
        Ok(needs_probe)
    }

    fn fire(&self, id: GameId, read_until: Option<Timestamp>, is_after_outage: bool, now: Timestamp) -> Result<Due> {
        let game = self.store.game(id)?.context("it is missing")?;
        let Some((clock, seat)) = game.clock.zip(game.turn()) else { return Ok(Due::Nothing) };
        let player = self.store.player(game.players[seat])?.context("its player is missing")?;
        let circumstances = Circumstances {
            read_until,
            has_mail_set_aside: self.store.has_set_aside(&player.address, clock.started)?,
            has_unsent_mail: self.store.has_mail_for(&player.address)?,
            has_unsent_question: clock
                .asked_at
                .map_or(Ok(false), |at| self.store.has_mail_written_at(&player.address, at))?,
            is_after_outage,
        };
        let due = clock::due(&game, &circumstances, now);
        match due {
            Due::Reminder => {
                self.remind(id, now)?;
                tracing::info!("game {id}: reminder");
            }
            Due::Time => {
                self.act("time", &Action::CallTime(id), now)?;
                tracing::info!("game {id}: time has run out");
            }
            Due::Nothing | Due::ProofOfReading => {}
        }
        Ok(due)
    }

    pub(super) fn remind(&self, game: GameId, now: Timestamp) -> Result<()> {
        self.act("reminder", &Action::Remind(game), now)
    }
}
