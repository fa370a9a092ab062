//! The bank of days in a game that has one.

use anyhow::Result;
use jiff::{SignedDuration, Timestamp};
use pawnpost_core::bidding::Seat;

use super::draft::Draft;
use crate::model::{Clock, Game, Player, days};

/// Keeps a deadline within what a calendar can show.
const FULLEST_BANK: u16 = 3650;

/// What is left in the bank of the player on turn. Leave that is still to come does not count.
pub fn left(clock: &Clock, player: &Player, now: Timestamp) -> SignedDuration {
    let booking = player.profile.booking.filter(|booking| Some(booking.until) == clock.booked_until);
    let ahead = |from: Timestamp, until: Timestamp| until.duration_since(from.max(now)).max(SignedDuration::ZERO);
    let on_leave = clock.stopped_until.map_or(SignedDuration::ZERO, |until| ahead(now, until))
        + booking.map_or(SignedDuration::ZERO, |booking| ahead(booking.from, booking.until));
    (clock.deadline.duration_since(now) - on_leave - clock.extension).max(SignedDuration::ZERO)
}

/// Stops the bank of a player who is moving, and adds what the move gains. A delay of ours costs them nothing.
pub(super) fn settle(draft: &Draft<'_>, game: &mut Game, seat: Seat) -> Result<()> {
    let Some((bank, clock)) = game.terms.bank.zip(game.clock) else { return Ok(()) };
    let unused = left(&clock, &draft.player(game.players[seat])?, draft.arrived.max(clock.started));
    if let Some(banks) = &mut game.play_mut()?.banks {
        banks[seat] = (unused + days(bank.gain)).min(days(FULLEST_BANK));
    }
    Ok(())
}
