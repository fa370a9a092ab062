//! Limits on answering, so that forged mail cannot flood anyone through us and two programs soon fall silent.

use anyhow::Result;
use jiff::SignedDuration;

use super::{Answer, Speaker, Standing, Verdict};
use crate::command::{Command, Script};
use crate::referee::{Edit, Profile, Tally, World, days};

/// Replies in 24 hours to mail from one address that is fresh and untrusted, or holds no command.
const IDLE_REPLIES: u32 = 5;
/// How often in a row a mail of nothing but commands may change nothing, before it is taken for a program's.
const BARE_REPEATS: u32 = 200;

pub(super) struct Allowance {
    /// Whether this answer uses up the address's idle replies.
    pub is_last: bool,
    pub is_unproven: bool,
}

/// Counts the mail, or names the cap that it is over.
pub(super) fn admit(
    world: &mut World<'_>,
    speaker: &Speaker,
    script: &Script,
    has_command: bool,
) -> Result<Result<Allowance, &'static str>> {
    let player = world.player(speaker.player)?;
    let (who, policy) = (player.address.as_str(), world.policy);
    let is_unproven = matches!(speaker.standing, Standing::Fresh | Standing::Alias { .. });
    let repeats = repeats(world, speaker, script, &player.profile).map_or(0, |(_, count)| count);
    let is_wordy = script.has_prose || script.commands.iter().any(|command| matches!(command, Command::Say(_)));
    let is_repeat = repeats > if is_wordy { 0 } else { BARE_REPEATS };
    let is_idle = is_unproven || !has_command || is_repeat;

    let caps = [
        (!speaker.is_keyed(), Tally::FreshMail, who, SignedDuration::from_hours(1), policy.mails_per_sender_per_hour),
        (is_unproven, Tally::UnprovenReply, "", days(1), policy.unproven_replies_per_day),
        (is_idle, Tally::IdleReply, who, days(1), IDLE_REPLIES),
    ];
    // The first of the repeated mails could not be known for one, and is counted now.
    let uncounted = u32::from(is_repeat && repeats == 1);
    let mut is_last = false;
    for (_, tally, who, window, most) in caps.into_iter().filter(|(applies, ..)| *applies) {
        let late = if tally == Tally::IdleReply { uncounted } else { 0 };
        let count = world.tally(tally, who, window)? + late;
        if count >= most {
            return Ok(Err(match tally {
                Tally::FreshMail => "over mails_per_sender_per_hour",
                Tally::UnprovenReply => "over unproven_replies_per_day",
                _ => "five replies today to mail without a key or a command",
            }));
        }
        is_last = tally == Tally::IdleReply && count + 1 == most;
        (0..=late).for_each(|_| world.edit(Edit::Count(tally, who.to_owned())));
    }
    if speaker.is_keyed() && !is_idle {
        world.edit(Edit::ResetCount(Tally::IdleReply, who.to_owned()));
    }
    Ok(Ok(Allowance { is_last, is_unproven }))
}

/// A responder's fixed text can happen to hold a command, such as a room number, and would then be answered for ever.
/// This names a mail's commands together with what they answer, and counts the mails in a row before it with
/// the same.
fn repeats(world: &World<'_>, speaker: &Speaker, script: &Script, profile: &Profile) -> Option<(u64, u32)> {
    let ticket = speaker.ticket.as_ref().filter(|_| !script.commands.is_empty())?;
    let name =
        world.secret.number(&["repeat", &format!("{:?}", (ticket.game, ticket.state, &ticket.ask, &script.commands))]);
    Some((name, profile.repeats.filter(|(last, _)| *last == name).map_or(0, |(_, count)| count + 1)))
}

/// Notes what the mail has shown about its sender.
pub(super) fn note_outcome(world: &mut World<'_>, speaker: &Speaker, script: &Script, answer: &Answer) -> Result<()> {
    if !matches!(speaker.standing, Standing::Keyed | Standing::Trusted) {
        return Ok(());
    }
    let has_changed_game = matches!(answer.verdict, Verdict::Done) && !world.changes.games.is_empty();
    let old = world.player(answer.to)?.profile;
    let repeats = repeats(world, speaker, script, &old).filter(|_| !has_changed_game);
    // A responder's mail is no sign that anyone wants ours.
    let has_answered = old.has_answered || !script.commands.is_empty();
    if (old.has_answered, old.bounced_at, old.repeats) != (has_answered, None, repeats) {
        let profile = &mut world.edit_player(answer.to)?.profile;
        (profile.has_answered, profile.bounced_at, profile.repeats) = (has_answered, None, repeats);
    }
    Ok(())
}
