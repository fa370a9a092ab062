//! Time: deadlines, reminders, and when time may be called.

use anyhow::Result;
use jiff::{SignedDuration, Timestamp};

use super::draft::Draft;
use super::ending;
use super::event::{GameEvent, Reply};
use crate::model::{Booking, Clock, Game, GameId, Player, PlayerId, Reminder, Score, days};

/// How many days an invitation, a bet or a call for a bid stays open.
const ANSWER_DAYS: u16 = 14;
/// A bounce can be forged, so bounces put a game's deadlines off by at most so many days in all.
const MOST_BOUNCE_DAYS: u16 = 14;

/// What is known about the mail to and from the player whose turn it is.
pub struct Circumstances {
    /// All mail that was sent to us before this time has been read. None where nothing shows that.
    pub read_until: Option<Timestamp>,
    /// Whether a mail of theirs has been set aside since their clock started. It may hold the move.
    pub has_mail_set_aside: bool,
    /// Whether a game mail to them has not left yet. It may be the one that asks them to answer.
    pub has_unsent_mail: bool,
    /// Whether the question or refusal that gave them their second chance has not left yet.
    pub has_unsent_question: bool,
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
    let may_not_have_been_asked =
        !game.has_begun() && circumstances.has_unsent_mail || circumstances.has_unsent_question;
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
        game.time_for_move() + days(std::mem::take(&mut game.play_mut()?.given_days[seat]))
    } else {
        days(ANSWER_DAYS)
    };
    let deadline = stopped_until.unwrap_or(draft.now) + allowed;
    game.clock = Some(Clock {
        started: draft.now,
        deadline,
        stopped_until,
        reminder: Reminder::NotYet,
        had_second_chance: false,
        asked_at: None,
        deadline_at_bounce: None,
        booked_until: None,
        extension: SignedDuration::ZERO,
    });
    allow_for_booking(draft, game).map(drop)
}

/// Puts the deadline off by leave that its player has booked, if that starts before it. Returns whether it did.
pub(super) fn allow_for_booking(draft: &Draft<'_>, game: &mut Game) -> Result<bool> {
    let Some((mut clock, seat)) = game.clock.zip(game.turn()) else { return Ok(false) };
    let applies = |booking: &Booking| {
        clock.booked_until != Some(booking.until) && clock.started < booking.from && booking.from < clock.deadline
    };
    let Some(booking) = draft.player(game.players[seat])?.profile.booking.filter(applies) else { return Ok(false) };
    (clock.deadline, clock.booked_until) = (clock.deadline + booking.length(), Some(booking.until));
    if clock.reminder == Reminder::Sent {
        clock.reminder = Reminder::BeforeLeave(draft.now);
    }
    game.clock = Some(clock);
    Ok(true)
}

/// Reminds the player whose turn it is. A player who has said `stop` gets no mail, so theirs counts as sent at once.
pub(super) fn remind(draft: &mut Draft<'_>, id: GameId) -> Result<()> {
    let mut game = draft.game(id)?;
    let Some(seat) = game.turn() else { return Ok(()) };
    if allow_for_booking(draft, &mut game)? {
        draft.save(game);
        return Ok(());
    }
    let is_withheld = draft.player(game.players[seat])?.profile.stopped;
    set_reminder(draft, &mut game, if is_withheld { Reminder::Sent } else { Reminder::Queued });
    draft.emit(&game, GameEvent::ReminderDue { seat });
    draft.save(game);
    Ok(())
}

/// Sends a player the news that has been gathered for them. Each reminder in it states a deadline that counts from now.
pub(super) fn send_digest(draft: &mut Draft<'_>, player: PlayerId) -> Result<()> {
    let is_withheld = draft.player(player)?.profile.stopped;
    for (mut game, seat) in draft.unfinished_games(player)? {
        if game.turn() == Some(seat) && game.clock.is_some_and(|clock| clock.reminder == Reminder::Queued) {
            set_reminder(draft, &mut game, if is_withheld { Reminder::Sent } else { Reminder::Queued });
            draft.save(game);
        }
    }
    draft.reply(player, None, Reply::Digest);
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
    if let Some(clock) = &mut game.clock {
        clock.extend_to(earliest);
        clock.reminder = reminder;
    }
}

/// The reminder has not reached its reader. It is sent again later, with the whole warning time behind it.
pub(super) fn reminder_bounced(draft: &mut Draft<'_>, id: GameId) -> Result<()> {
    let mut game = draft.game(id)?;
    let Some(mut clock) = game.clock.filter(|clock| clock.reminder == Reminder::Sent) else { return Ok(()) };
    let pause = game.bounce_delay.clamp(SignedDuration::from_hours(1), days(1));
    let counted_until = clock.deadline_at_bounce.unwrap_or(clock.deadline).min(clock.deadline);
    let latest = counted_until + (days(MOST_BOUNCE_DAYS) - game.bounce_delay);
    let wanted = draft.now + pause + game.warning_time();
    if wanted <= latest {
        clock.reminder = Reminder::NotYet;
    }
    clock.extend_to(wanted.min(latest));
    clock.deadline_at_bounce = Some(clock.deadline);
    game.bounce_delay += clock.deadline.duration_since(counted_until);
    game.clock = Some(clock);
    draft.save(game);
    Ok(())
}

/// The player's move has met a question or a refusal, so the warning time starts again. That happens once for each move,
/// or a player could put the deadline off for ever.
pub fn give_second_chance(draft: &mut Draft<'_>, id: GameId, player: PlayerId) -> Result<()> {
    let mut game = draft.game(id)?;
    let is_on_turn = game.seat_of(player).is_some_and(|seat| game.awaits_move_from(seat));
    // Where no reminder has been sent yet, the one that is still to come gives them that time.
    if let Some(clock) =
        game.clock.filter(|clock| is_on_turn && clock.reminder == Reminder::Sent && !clock.had_second_chance)
    {
        game.clock = Some(Clock { had_second_chance: true, asked_at: Some(draft.now), ..clock });
        set_reminder(draft, &mut game, Reminder::Sent);
        draft.save(game);
    }
    Ok(())
}

/// Whether the time that a mail has waited in the outbox is owed to its reader: it is the question of their second
/// chance, or it has waited over a day to ask them for an answer before play.
pub fn is_owed_the_wait(game: &Game, reader: PlayerId, written_at: Timestamp, now: Timestamp) -> bool {
    let is_question = game.clock.is_some_and(|clock| clock.asked_at == Some(written_at));
    game.turn().is_some_and(|seat| game.players[seat] == reader)
        && (is_question || !game.has_begun() && written_at + days(1) < now)
}

/// A mail has left for which [`is_owed_the_wait`] holds, so its reader's time to answer starts now.
pub(super) fn mail_sent_late(draft: &mut Draft<'_>, id: GameId, reader: PlayerId) -> Result<()> {
    let mut game = draft.game(id)?;
    if game.turn().is_none_or(|seat| game.players[seat] != reader) {
        return Ok(());
    }
    match game.clock.filter(|_| game.has_begun()) {
        Some(clock) => set_reminder(draft, &mut game, clock.reminder),
        None => restart(draft, &mut game)?,
    }
    draft.save(game);
    Ok(())
}

/// Ends a game for which [`due`] has said [`Due::Time`].
pub(super) fn call_time(draft: &mut Draft<'_>, id: GameId) -> Result<()> {
    let mut game = draft.game(id)?;
    let Some(seat) = game.turn() else { return Ok(()) };
    match game.colour(seat).filter(|_| game.is_bound()) {
        // The deadline has been put off into booked leave since the clock started.
        _ if allow_for_booking(draft, &mut game)? => {}
        Some(loser) => {
            let outcome = game.history()?.timeout(loser);
            ending::finish_by(draft, &mut game, outcome)?;
        }
        None if game.contest.is_some() => ending::forfeit(draft, &mut game, seat, "time")?,
        None => ending::finish(draft, &mut game, Score::None, "abandoned")?,
    }
    draft.save(game);
    Ok(())
}
