//! Leave, and days given to the opponent.

use jiff::SignedDuration;
use jiff::tz::TimeZone;

use crate::facts::{News, Refusal};
use crate::model::{Clock, Reminder, days};
use crate::referee::event::GameEvent;
use crate::referee::halt::{Halt, require};
use crate::referee::step::Step;

const LEAVE_PER_YEAR: u16 = 30;
/// Keeps a deadline within what a calendar can show, however many days are given.
const MOST_GIVEN: u16 = 3650;

pub(super) fn give(step: &mut Step<'_, '_>, count: u16) -> Result<(), Halt> {
    let (mut game, seat) = step.game_in_play()?;
    require(!game.is_against_computer(), Refusal::ComputerHasNoClock)?;
    let (now, warning_time, is_running) = (step.draft.now, game.warning_time(), game.turn() == Some(!seat));
    match game.clock.as_mut().filter(|_| is_running) {
        Some(clock) => {
            // Days given to someone who is already late count from now.
            clock.deadline = (clock.deadline.max(now) + days(count)).min(now + days(MOST_GIVEN));
            // A reminder that has gone out states the old deadline, so a new one is due before the new deadline.
            if clock.deadline - warning_time > now {
                clock.reminder = Reminder::NotYet;
            }
        }
        None => {
            let given = &mut game.play_mut()?.given_days[!seat];
            *given = (*given + count).min(MOST_GIVEN);
        }
    }
    step.draft.emit(&game, GameEvent::Gave { by: seat, days: count });
    step.draft.save(game);
    Ok(())
}

pub(super) fn take_leave(step: &mut Step<'_, '_>, count: u16) -> Result<(), Halt> {
    let now = step.draft.now;
    let year = TimeZone::UTC.to_datetime(now).year();
    let player = step.draft.edit_player(step.me)?;
    let taken = if player.profile.leave_taken.0 == year { player.profile.leave_taken.1 } else { 0 };
    let left = LEAVE_PER_YEAR.saturating_sub(taken);
    require(count <= left, Refusal::LeaveUsedUp { left })?;
    let until = player.leave(now).unwrap_or(now) + days(count);
    (player.profile.leave_until, player.profile.leave_taken) = (Some(until), (year, taken + count));
    step.news.push(News::Leave { mine: true, until, left: Some(left - count) });
    shift_my_clocks(step, days(count))
}

pub(super) fn end_leave(step: &mut Step<'_, '_>) -> Result<(), Halt> {
    let now = step.draft.now;
    let player = step.draft.edit_player(step.me)?;
    let unused = player.leave(now).ok_or(Refusal::NotOnLeave)?.duration_since(now);
    let whole_days = u16::try_from(unused.as_hours() / 24).unwrap_or(0);
    player.profile.leave_until = None;
    player.profile.leave_taken.1 = player.profile.leave_taken.1.saturating_sub(whole_days);
    step.news.push(News::LeaveEnded { mine: true });
    shift_my_clocks(step, -unused)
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
            step.draft.save(game);
        }
    }
    Ok(())
}
