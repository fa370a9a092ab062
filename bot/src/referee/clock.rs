//! Time: deadlines, reminders, and when time may be called.

use anyhow::Result;
use jiff::Timestamp;

use super::draft::Draft;
use super::ending;
use super::event::GameEvent;
use crate::model::{Clock, Game, GameId, Player, PlayerId, Reminder, Score, days};

/// How many days an invitation, a bet or a call for a bid stays open.
const ANSWER_DAYS: u16 = 14;

/// What is known about the mail to and from the player whose turn it is.
pub struct Circumstances {
    /// All mail that was sent to us before this time has been read. None where nothing shows that.
    pub read_until: Option<Timestamp>,
    /// Whether a mail of theirs has been set aside since their clock started. It may hold the move.
    pub has_mail_set_aside: bool,
    /// Whether a mail to them has not left yet. It may be the one that asks them to answer.
    pub has_unsent_mail: bool,
    /// Whether a long outage has only just ended, so that other servers may still hold their mail.
    pub is_after_outage: bool,
}

/// What a game's clock calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Nothing,
    Reminder,
    /// The deadline has passed, but nothing shows yet that all mail sent before it has been read.
    ProofOfReading,
    Time,
}

/// Time is called only where the player has been warned, and no fault on our side can be hiding their move.
pub fn due(game: &Game, circumstances: &Circumstances, now: Timestamp) -> Due {
    let Some((wake_at, clock)) = game.wake_at().filter(|wake_at| *wake_at <= now).zip(game.clock) else {
        return Due::Nothing;
    };
    if game.has_begun() && clock.reminder != Reminder::Sent {
        return Due::Reminder;
    }
    let may_not_have_been_asked = !game.has_begun() && circumstances.has_unsent_mail;
    if circumstances.has_mail_set_aside || may_not_have_been_asked || circumstances.is_after_outage {
        return Due::Nothing;
    }
    if circumstances.read_until.is_some_and(|read| read >= wake_at) { Due::Time } else { Due::ProofOfReading }
}

/// Starts the clock for the player whose turn it has become.
pub(super) fn restart(draft: &Draft<'_>, game: &mut Game) -> Result<()> {
    game.clock = None;
    let Some(seat) = game.turn().filter(|seat| game.players[*seat] != Player::COMPUTER) else { return Ok(()) };
    let stopped_until = draft.player(game.players[seat])?.leave(draft.now);
    let allowed = if game.has_begun() {
        game.terms.days + std::mem::take(&mut game.play_mut()?.given_days[seat])
    } else {
        ANSWER_DAYS
    };
    let deadline = stopped_until.unwrap_or(draft.now) + days(allowed);
    let reminder = Reminder::NotYet;
    game.clock = Some(Clock { started: draft.now, deadline, stopped_until, reminder, had_second_chance: false });
    Ok(())
}

/// Reminds the player whose turn it is. A player who has said `stop` gets no mail, so theirs counts as sent at once.
pub(super) fn remind(draft: &mut Draft<'_>, id: GameId) -> Result<()> {
    let mut game = draft.game(id)?;
    let Some(seat) = game.turn() else { return Ok(()) };
    let is_withheld = draft.player(game.players[seat])?.profile.stopped;
    set_reminder(draft, &mut game, if is_withheld { Reminder::Sent } else { Reminder::Queued });
    draft.emit(&game, GameEvent::ReminderDue { seat });
    draft.save(game);
    Ok(())
}

/// The transport has taken the reminder, so the warning time starts now.
pub(super) fn reminder_sent(draft: &mut Draft<'_>, id: GameId) -> Result<()> {
    let mut game = draft.game(id)?;
    set_reminder(draft, &mut game, Reminder::Sent);
    draft.save(game);
    Ok(())
}

/// However late the reminder is, the deadline moves so that the whole warning time is left after it.
fn set_reminder(draft: &Draft<'_>, game: &mut Game, reminder: Reminder) {
    let earliest = draft.now + game.warning_time();
    game.clock = game.clock.map(|clock| Clock { deadline: clock.deadline.max(earliest), reminder, ..clock });
}

/// The player's move has met a question or a refusal. If we read it only after the deadline, our delay has taken away
/// their time to answer, so they get the warning time again. That happens once for each move.
pub fn give_second_chance(draft: &mut Draft<'_>, id: GameId, player: PlayerId) -> Result<()> {
    let mut game = draft.game(id)?;
    let is_on_turn = game.seat_of(player).is_some_and(|seat| game.awaits_move_from(seat));
    // Where no reminder has been sent yet, the one that is still to come gives them that time.
    let is_late = |clock: &Clock| clock.deadline <= draft.now && clock.reminder == Reminder::Sent;
    if let Some(clock) = game.clock.filter(|clock| is_on_turn && is_late(clock) && !clock.had_second_chance) {
        game.clock = Some(Clock { deadline: draft.now + game.warning_time(), had_second_chance: true, ..clock });
        draft.save(game);
    }
    Ok(())
}

/// A mail about a game has gone out late. If play has not begun and its reader has to answer, their days start now.
pub(super) fn mail_sent_late(draft: &mut Draft<'_>, id: GameId, reader: PlayerId) -> Result<()> {
    let mut game = draft.game(id)?;
    if !game.has_begun() && game.turn().is_some_and(|seat| game.players[seat] == reader) {
        restart(draft, &mut game)?;
        draft.save(game);
    }
    Ok(())
}

/// Ends a game for which [`due`] has said [`Due::Time`].
pub(super) fn call_time(draft: &mut Draft<'_>, id: GameId) -> Result<()> {
    let mut game = draft.game(id)?;
    let Some(seat) = game.turn() else { return Ok(()) };
    match game.colour(seat).filter(|_| game.is_bound()) {
        Some(loser) => {
            let outcome = game.history()?.timeout(loser);
            ending::finish_by(draft, &mut game, outcome)?;
        }
        None => ending::finish(draft, &mut game, Score::None, "abandoned")?,
    }
    draft.save(game);
    Ok(())
}
