//! Mends leave and clocks after the machine's clock has been ahead.

use anyhow::Result;
use jiff::SignedDuration;

use super::clock::restart;
use super::draft::Draft;
use crate::model::{Clock, GameId, PlayerId, Reminder, days};

/// No leave ends later than this: it is the rest of one year's allowance and all of the next year's.
pub const LONGEST_LEAVE: SignedDuration = days(60);

/// The machine's clock has been set back by `jump`. Brings back the times that were worked out while it was ahead.
pub(super) fn heal(draft: &mut Draft<'_>, players: &[PlayerId], games: &[GameId], jump: SignedDuration) -> Result<()> {
    let now = draft.now;
    for id in players {
        let profile = &mut draft.edit_player(*id)?.profile;
        profile.leave_until = profile.leave_until.map(|until| (until - jump).min(now + LONGEST_LEAVE));
    }
    for id in games {
        let mut game = draft.game(*id)?;
        let Some((mut clock, seat)) = game.clock.zip(game.turn()) else { continue };
        let stopped_until = draft.player(game.players[seat])?.leave(now);
        let runs_from = stopped_until.max(clock.booked_until).unwrap_or(now).max(now);
        let is_warned = matches!(clock.reminder, Reminder::Sent | Reminder::Queued | Reminder::BeforeLeave(_));
        if clock.started > now {
            // It starts afresh, since all mail about this move has stated the wrong deadline.
            restart(draft, &mut game)?;
        } else if is_warned && clock.deadline > runs_from + game.warning_time() || clock.stopped_until > Some(runs_from)
        {
            let as_started = clock.started + game.time_for_move();
            clock.deadline = as_started.max(runs_from + game.warning_time());
            game.clock = Some(Clock { stopped_until, reminder: Reminder::NotYet, deadline_at_bounce: None, ..clock });
        } else {
            continue;
        }
        draft.save(game);
    }
    Ok(())
}
