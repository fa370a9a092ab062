//! Outages and jumps of the machine's clock, after which no game is ended for a while.
//!
//! Other servers hold mail back while ours is down or full, and try again hours apart. So after a long outage the mailbox
//! can look read to its end while a move is still on its way.

use anyhow::Result;
use jiff::{SignedDuration, Timestamp};

use super::Pipeline;
use crate::model::days;
use crate::referee::{Action, LONGEST_LEAVE};
use crate::store::Note;

/// An outage of up to this length is followed by no grace.
const SHORT: SignedDuration = SignedDuration::from_hours(1);
const GRACE: SignedDuration = SignedDuration::from_hours(12);
/// A longer gap since the last reading is more likely to be a wrong clock than a stopped referee.
const LONGEST_GAP: SignedDuration = days(90);
/// A time server may set the clock back by this much without any harm.
const SMALL_STEP: SignedDuration = SignedDuration::from_mins(1);

impl Pipeline {
    /// Records whether the latest try has reached the mailbox.
    pub fn note_outage(&self, is_troubled: bool, now: Timestamp) -> Result<()> {
        match self.store.note(Note::OutageSince)? {
            None if is_troubled => self.store.set_note(Note::OutageSince, Some(now)),
            Some(since) if !is_troubled => self.store.atomically(|| {
                if since + SHORT < now {
                    self.store.set_note(Note::GraceUntil, Some(now + GRACE))?;
                }
                self.store.set_note(Note::OutageSince, None)
            }),
            _ => Ok(()),
        }
    }

    pub(super) fn is_after_outage(&self, now: Timestamp) -> Result<bool> {
        Ok(self.store.note(Note::OutageSince)?.is_some_and(|since| since + SHORT < now)
            || self.store.note(Note::GraceUntil)?.is_some_and(|until| now < until))
    }

    /// Treats a jump of the clock as an outage. After a jump back, it also heals the times that now lie in the future.
    pub fn check_clock(&self, now: Timestamp) -> Result<()> {
        let Some(last) = self.store.latest_time()? else { return Ok(()) };
        if last <= now + SMALL_STEP && now <= last + LONGEST_GAP {
            return Ok(());
        }
        tracing::warn!("the clock has jumped from {last} to {now}, so no game is ended for {} hours", GRACE.as_hours());
        self.store.atomically(|| {
            if last > now {
                self.store.heal_times(now)?;
                let players = self.store.players_on_leave_after(now + LONGEST_LEAVE)?;
                let games = self.store.all_unfinished_games()?;
                self.act("clock", &Action::ClockSetBack { jump: last.duration_since(now), players, games }, now)?;
            }
            self.store.set_note(Note::GraceUntil, Some(now + GRACE))
        })
    }
}
