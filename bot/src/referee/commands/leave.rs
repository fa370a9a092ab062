//! Leave, taken at once or booked ahead. It stops the player's clocks in all games.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, ToSpan};

use crate::facts::{News, Refusal};
use crate::model::{Booking, Clock, LeaveDates, Reminder, days};
use crate::referee::clock;
use crate::referee::event::GameEvent;
use crate::referee::halt::{Halt, require};
use crate::referee::step::Step;

const LEAVE_PER_YEAR: u16 = 30;
const MOST_DAYS_AHEAD: u16 = 366;

/// Takes days from this year's allowance, and returns how many are left.
fn spend(step: &mut Step<'_, '_>, count: u16) -> Result<u16, Halt> {
    let year = TimeZone::UTC.to_datetime(step.draft.now).year();
    let profile = &mut step.draft.edit_player(step.me)?.profile;
    let taken = if profile.leave_taken.0 == year { profile.leave_taken.1 } else { 0 };
    let left = LEAVE_PER_YEAR.saturating_sub(taken);
    require(count <= left, Refusal::LeaveUsedUp { left })?;
    profile.leave_taken = (year, taken + count);
    Ok(left - count)
}

/// Turns a booking whose time has come into present leave, so that the commands below have one kind to deal with.
fn begin_booking(step: &mut Step<'_, '_>) -> Result<(), Halt> {
    let now = step.draft.now;
    let Some(booking) = step.draft.player(step.me)?.profile.booking.filter(|booking| booking.from <= now) else {
        return Ok(());
    };
    for (mut game, seat) in step.draft.unfinished_games(step.me)? {
        if game.turn() == Some(seat) {
            clock::allow_for_booking(step.draft, &mut game)?;
            let begun = |clock: Clock| Clock {
                stopped_until: clock.stopped_until.max(clock.booked_until),
                booked_until: None,
                ..clock
            };
            game.clock = game.clock.map(begun);
            step.draft.save(game);
        }
    }
    let profile = &mut step.draft.edit_player(step.me)?.profile;
    (profile.leave_until, profile.booking) = (profile.leave_until.max(Some(booking.until)), None);
    Ok(())
}

pub(super) fn take(step: &mut Step<'_, '_>, count: u16) -> Result<(), Halt> {
    begin_booking(step)?;
    let until = step.draft.player(step.me)?.leave(step.draft.now).unwrap_or(step.draft.now) + days(count);
    let left = spend(step, count)?;
    step.news.push(News::Leave { mine: true, until, left: Some(left) });
    stay_away_until(step, until)
}

fn stay_away_until(step: &mut Step<'_, '_>, until: Timestamp) -> Result<(), Halt> {
    let now = step.draft.now;
    let player = step.draft.edit_player(step.me)?;
    require(player.profile.booking.is_none_or(|booking| until <= booking.from), Refusal::LeaveOverlaps)?;
    let added = until.duration_since(player.leave(now).unwrap_or(now));
    player.profile.leave_until = Some(until);
    shift_my_clocks(step, added)
}

/// The first and the last day, where both can be found.
fn resolve(dates: LeaveDates, today: Date) -> Option<[Date; 2]> {
    match dates {
        LeaveDates::From { first, days } => {
            let first = first.date(today)?;
            Some([first, first.checked_add((i64::from(days) - 1).days()).ok()?])
        }
        LeaveDates::Until { first, last } => {
            let first = first.map_or(Some(today), |first| first.date(today))?;
            Some([first, last.date(first)?])
        }
    }
}

pub(super) fn book(step: &mut Step<'_, '_>, dates: LeaveDates) -> Result<(), Halt> {
    begin_booking(step)?;
    let (now, me) = (step.draft.now, step.draft.player(step.me)?);
    let zone = me.profile.zone();
    let today = zone.to_datetime(step.draft.arrived).date();
    let [first, last] = resolve(dates, today).ok_or(Refusal::LeaveOutOfReach)?;
    let start_of = |day: Date| zone.to_timestamp(day.into()).ok();
    let times = start_of(first).zip(last.tomorrow().ok().and_then(start_of));
    let is_in_reach = |(from, until): &(Timestamp, Timestamp)| {
        today <= first && first <= last && now < *until && *from < now + days(MOST_DAYS_AHEAD)
    };
    let (from, until) = times.filter(is_in_reach).ok_or(Refusal::LeaveOutOfReach)?;

    // Present leave can be made longer, and the days that it already covers are not paid for twice.
    let free_from = me.leave(now).unwrap_or(now);
    require(free_from < until && (from <= free_from || me.profile.booking.is_none()), Refusal::LeaveOverlaps)?;
    // The day on which summer time ends has 25 hours, and still counts as one.
    let hours = until.duration_since(from.max(free_from)).as_hours();
    let count = u16::try_from((hours + 22) / 24).unwrap_or(u16::MAX).max(1);
    let left = spend(step, count)?;
    let from = from.max(now);
    step.news.push(News::LeaveBooked {
        mine: true,
        from,
        last: until - SignedDuration::from_secs(1),
        until,
        left: Some(left),
    });
    if from <= free_from {
        return stay_away_until(step, until);
    }
    step.draft.edit_player(step.me)?.profile.booking = Some(Booking { from, until, days: count });
    for (mut game, by) in step.draft.unfinished_games(step.me)? {
        step.draft.emit(&game, GameEvent::LeaveBooked { by, from, until });
        if game.turn() == Some(by) && clock::allow_for_booking(step.draft, &mut game)? {
            step.draft.save(game);
        }
    }
    Ok(())
}

/// Ends the present leave. Where there is none, it cancels the booking.
pub(super) fn end(step: &mut Step<'_, '_>) -> Result<(), Halt> {
    begin_booking(step)?;
    let now = step.draft.now;
    let player = step.draft.edit_player(step.me)?;
    let Some(until) = player.leave(now) else { return cancel_booking(step) };
    let unused = until.duration_since(now);
    let whole_days = u16::try_from(unused.as_hours() / 24).unwrap_or(0);
    player.profile.leave_until = None;
    player.profile.leave_taken.1 = player.profile.leave_taken.1.saturating_sub(whole_days);
    step.news.push(News::LeaveEnded { mine: true });
    shift_my_clocks(step, -unused)
}

fn cancel_booking(step: &mut Step<'_, '_>) -> Result<(), Halt> {
    let profile = &mut step.draft.edit_player(step.me)?.profile;
    let booking = profile.booking.take().ok_or(Refusal::NotOnLeave)?;
    profile.leave_taken.1 = profile.leave_taken.1.saturating_sub(booking.days);
    step.news.push(News::BookingCancelled { mine: true });
    for (mut game, by) in step.draft.unfinished_games(step.me)? {
        step.draft.emit(&game, GameEvent::BookingCancelled { by });
        if let Some(clock) = game.clock.filter(|clock| game.turn() == Some(by) && clock.booked_until.is_some()) {
            // It has cost no day, so it must not earn a new warning time either.
            let reminder =
                if matches!(clock.reminder, Reminder::BeforeLeave(_)) { Reminder::Sent } else { clock.reminder };
            game.clock =
                Some(Clock { deadline: clock.deadline - booking.length(), booked_until: None, reminder, ..clock });
            step.draft.save(game);
        }
    }
    Ok(())
}

/// Moves the sender's deadlines after their leave has changed.
fn shift_my_clocks(step: &mut Step<'_, '_>, shift: SignedDuration) -> Result<(), Halt> {
    let stopped_until = step.draft.player(step.me)?.leave(step.draft.now);
    for (mut game, by) in step.draft.unfinished_games(step.me)? {
        let event = stopped_until.map_or(GameEvent::LeaveEnded { by }, |until| GameEvent::LeaveTaken { by, until });
        step.draft.emit(&game, event);
        if let Some(clock) = game.clock.filter(|_| game.turn() == Some(by)) {
            let reminder = match clock.reminder {
                // It has not gone out yet, and would state the wrong deadline.
                Reminder::Queued => Reminder::NotYet,
                Reminder::Sent if stopped_until.is_some() => Reminder::BeforeLeave(step.draft.now),
                // Leave that ends as it begins costs no day, so it must not earn a new warning time either.
                Reminder::BeforeLeave(since) if stopped_until.is_none() && since == step.draft.now => Reminder::Sent,
                other => other,
            };
            game.clock = Some(Clock { deadline: clock.deadline + shift, stopped_until, reminder, ..clock });
            clock::allow_for_booking(step.draft, &mut game)?;
            step.draft.save(game);
        }
    }
    Ok(())
}
