//! Time: deadlines, reminders, leave and gifts of days.

use anyhow::Result;
use jiff::SignedDuration;
use jiff::tz::TimeZone;

use super::record::Clock;
use super::refusal::require;
use super::request::Step;
use super::{GameId, Halt, News, Player, PlayerId, Record, Refusal, Reminder, Score, Tone, World, days, ending};

/// How long an invitation, a bet or a call for a bid stays open.
const ANSWER_DAYS: u16 = 14;
const LEAVE_PER_YEAR: u16 = 30;
/// Keeps a deadline within what a calendar can show, however many days are given.
const MOST_GIVEN: u16 = 3650;

/// Starts the clock for the player whose turn it has become.
pub(super) fn restart(world: &World<'_>, record: &mut Record) -> Result<()> {
    record.clock = None;
    let Some(seat) = record.turn().filter(|seat| record.players[*seat] != Player::COMPUTER) else { return Ok(()) };
    let stopped_until = world.player(record.players[seat])?.leave(world.now);
    let allowed =
        if record.has_begun() { record.terms.days + std::mem::take(&mut record.gift[seat]) } else { ANSWER_DAYS };
    let deadline = stopped_until.unwrap_or(world.now) + days(allowed);
    record.clock =
        Some(Clock { started: world.now, deadline, stopped_until, reminder: Reminder::NotYet, is_forgiven: false });
    Ok(())
}

/// Whether what is next due in this game is its end, rather than a reminder.
pub fn would_end(record: &Record) -> bool {
    !record.has_begun() || record.clock.is_some_and(|clock| clock.reminder == Reminder::Out)
}

/// Reminds the player whose turn it is. However late that happens, a third of the time is left afterwards.
pub fn remind(world: &mut World<'_>, id: GameId) -> Result<()> {
    let mut record = world.game(id)?;
    let Some(seat) = record.turn() else { return Ok(()) };
    let is_held_back = world.player(record.players[seat])?.profile.stopped;
    note_reminder(world, &mut record, if is_held_back { Reminder::Out } else { Reminder::Queued });
    world.tell_as(Tone::Reminder, &record, seat, News::Reminder);
    world.save(record);
    Ok(())
}

/// The reminder has gone as far as it can go, so time can be called a third later.
pub fn reminder_is_out(world: &mut World<'_>, id: GameId) -> Result<()> {
    let mut record = world.game(id)?;
    note_reminder(world, &mut record, Reminder::Out);
    world.save(record);
    Ok(())
}

fn note_reminder(world: &World<'_>, record: &mut Record, reminder: Reminder) {
    let earliest = world.now + record.third();
    record.clock = record.clock.map(|clock| Clock { deadline: clock.deadline.max(earliest), reminder, ..clock });
}

/// The player's move has met a question or a refusal. If it is read only after the deadline, they would have had time
/// to answer but for our delay, so they get that time now, once.
pub fn forgive(world: &mut World<'_>, id: GameId, player: PlayerId) -> Result<()> {
    let mut record = world.game(id)?;
    let is_on_turn = record.has_begun() && record.turn() == record.seat_of(player);
    // Without a reminder out, the one that is still to come gives them that time.
    let is_late = |clock: &Clock| clock.deadline <= world.now && clock.reminder == Reminder::Out;
    if let Some(clock) = record.clock.filter(|clock| is_on_turn && is_late(clock) && !clock.is_forgiven) {
        record.clock = Some(Clock { deadline: world.now + record.third(), is_forgiven: true, ..clock });
        world.save(record);
    }
    Ok(())
}

/// A mail about a game that has not begun has gone out late. If its reader has to answer, their 14 days start now.
pub fn call_is_out(world: &mut World<'_>, id: GameId, reader: PlayerId) -> Result<()> {
    let mut record = world.game(id)?;
    if !record.has_begun() && record.turn().is_some_and(|seat| record.players[seat] == reader) {
        restart(world, &mut record)?;
        world.save(record);
    }
    Ok(())
}

/// Ends a game whose deadline has passed.
pub fn call_time(world: &mut World<'_>, id: GameId) -> Result<()> {
    let mut record = world.game(id)?;
    let Some(seat) = record.turn() else { return Ok(()) };
    match record.colour(seat).filter(|_| record.is_bound()) {
        Some(loser) => {
            let outcome = record.replay()?.timeout(loser);
            ending::finish_by(world, &mut record, outcome)?;
        }
        None => ending::finish(world, &mut record, Score::None, "abandoned")?,
    }
    world.save(record);
    Ok(())
}

impl Step<'_, '_> {
    pub fn give(&mut self, count: u16) -> Result<(), Halt> {
        let (mut record, seat) = self.live()?;
        require(record.has_begun(), Refusal::NotBegun)?;
        require(!record.is_against_computer(), Refusal::ComputerHasNoClock)?;
        let third = record.third();
        let is_running = record.turn() == Some(!seat);
        match record.clock.as_mut().filter(|_| is_running) {
            Some(clock) => {
                // A gift to someone who is already late counts from now.
                let from = clock.deadline.max(self.world.now);
                clock.deadline = (from + days(count)).min(self.world.now + days(MOST_GIVEN));
                // The reminder has to state the real deadline, so a new one is due when a third is left again.
                if clock.deadline - third > self.world.now {
                    clock.reminder = Reminder::NotYet;
                }
            }
            None => record.gift[!seat] = (record.gift[!seat] + count).min(MOST_GIVEN),
        }
        self.world.tell_both(&record, seat, |mine| News::Gave { mine, days: count });
        self.world.save(record);
        Ok(())
    }

    pub fn take_leave(&mut self, count: u16) -> Result<(), Halt> {
        let now = self.world.now;
        let year = TimeZone::UTC.to_datetime(now).year();
        let player = self.world.edit_player(self.me)?;
        let taken = if player.profile.leave_taken.0 == year { player.profile.leave_taken.1 } else { 0 };
        let left = LEAVE_PER_YEAR.saturating_sub(taken);
        require(count <= left, Refusal::LeaveUsedUp { left })?;
        let until = player.leave(now).unwrap_or(now) + days(count);
        (player.profile.leave_until, player.profile.leave_taken) = (Some(until), (year, taken + count));
        self.news.push(News::Leave { mine: true, until, left: Some(left - count) });
        self.shift_my_clocks(days(count), News::Leave { mine: false, until, left: None })
    }

    pub fn end_leave(&mut self) -> Result<(), Halt> {
        let now = self.world.now;
        let player = self.world.edit_player(self.me)?;
        let unused = player.leave(now).ok_or(Refusal::NotOnLeave)?.duration_since(now);
        let whole_days = u16::try_from(unused.as_hours() / 24).unwrap_or(0);
        player.profile.leave_until = None;
        player.profile.leave_taken.1 = player.profile.leave_taken.1.saturating_sub(whole_days);
        self.news.push(News::LeaveEnded { mine: true });
        self.shift_my_clocks(-unused, News::LeaveEnded { mine: false })
    }

    fn shift_my_clocks(&mut self, by: SignedDuration, for_opponents: News) -> Result<(), Halt> {
        let stopped_until = self.world.player(self.me)?.leave(self.world.now);
        for (mut record, seat) in self.world.unfinished_games(self.me)? {
            if record.announced && self.world.player(record.players[!seat])?.profile.has_answered {
                self.world.tell_as(Tone::Info, &record, !seat, for_opponents.clone());
            }
            if let Some(clock) = record.clock.filter(|_| record.turn() == Some(seat)) {
                // A reminder that has not gone out yet would state the wrong deadline.
                let reminder = if clock.reminder == Reminder::Queued { Reminder::NotYet } else { clock.reminder };
                record.clock = Some(Clock { deadline: clock.deadline + by, stopped_until, reminder, ..clock });
                self.world.save(record);
            }
        }
        Ok(())
    }
}
