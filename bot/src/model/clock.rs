//! The clock that runs for the player whose turn it is.

use jiff::{SignedDuration, Timestamp};

pub const fn days(count: u16) -> SignedDuration {
    SignedDuration::from_hours(count as i64 * 24)
}

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    pub started: Timestamp,
    pub deadline: Timestamp,
    /// The end of the player's leave. The deadline already allows for it.
    pub stopped_until: Option<Timestamp>,
    /// The end of leave that was booked ahead, once the deadline allows for it.
    pub booked_until: Option<Timestamp>,
    /// How far the deadline has been put off only to leave time for a warning. That time does not go into a bank.
    pub extension: SignedDuration,
    pub reminder: Reminder,
    /// Whether the player has had extra time to answer a question or a refusal about this move. They get it once.
    pub had_second_chance: bool,
    /// When that question or refusal was written. The extra time counts from when it leaves.
    pub asked_at: Option<Timestamp>,
    /// The deadline as it stood when a reminder for this move last bounced, to measure the delay from.
    pub deadline_at_bounce: Option<Timestamp>,
}

impl Clock {
    /// Puts the deadline off to `earliest`, unless it is later already.
    pub fn extend_to(&mut self, earliest: Timestamp) {
        self.extension += earliest.duration_since(self.deadline).max(SignedDuration::ZERO);
        self.deadline = self.deadline.max(earliest);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reminder {
    NotYet,
    /// It waits in the outbox, and no time is called until it has left.
    Queued,
    Sent,
    /// It had been sent when the player took leave at this time, so another is due.
    BeforeLeave(Timestamp),
}
