//! Limits on answering, so that forged mail cannot flood anyone through us and two programs soon fall silent.

use anyhow::Result;
use jiff::SignedDuration;

use super::{Answer, Speaker, Standing, Verdict};
use crate::command::Script;
use crate::referee::{Edit, Tally, World, days};

/// Replies in 24 hours to mail from one address that is fresh and untrusted, or holds no command.
const IDLE_REPLIES: u32 = 5;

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
    let is_repeat =
        player.profile.last_idle_text.is_some() && player.profile.last_idle_text == idle_text(world, speaker, script);
    let is_idle = is_unproven || !has_command || is_repeat;

    let caps = [
        (!speaker.is_keyed(), Tally::FreshMail, who, SignedDuration::from_hours(1), policy.mails_per_sender_per_hour),
        (is_unproven, Tally::UnprovenReply, "", days(1), policy.unproven_replies_per_day),
        (is_idle, Tally::IdleReply, who, days(1), IDLE_REPLIES),
    ];
    let mut is_last = false;
    for (_, tally, who, window, most) in caps.into_iter().filter(|(applies, ..)| *applies) {
        let count = world.tally(tally, who, window)?;
        if count >= most {
            return Ok(Err(match tally {
                Tally::FreshMail => "over mails_per_sender_per_hour",
                Tally::UnprovenReply => "over unproven_replies_per_day",
                _ => "five replies today to mail without a key or a command",
            }));
        }
        is_last = tally == Tally::IdleReply && count + 1 == most;
        world.edit(Edit::Count(tally, who.to_owned()));
    }
    if speaker.is_keyed() && !is_idle {
        world.edit(Edit::ResetCount(Tally::IdleReply, who.to_owned()));
    }
    Ok(Ok(Allowance { is_last, is_unproven }))
}

/// A responder's fixed text can happen to hold a command, such as a room number, and would then be answered for ever.
/// This names such a text together with the state that it met.
fn idle_text(world: &World<'_>, speaker: &Speaker, script: &Script) -> Option<u64> {
    let state = speaker.ticket.as_ref().map(|ticket| (ticket.game, ticket.state));
    (script.has_prose && !script.commands.is_empty())
        .then(|| world.secret.number(&["idle", &format!("{state:?}{:?}", script.commands)]))
}

/// Notes what the mail has shown about its sender.
pub(super) fn note_outcome(world: &mut World<'_>, speaker: &Speaker, script: &Script, answer: &Answer) -> Result<()> {
    if !matches!(speaker.standing, Standing::Keyed | Standing::Trusted) {
        return Ok(());
    }
    let has_changed_game = matches!(answer.verdict, Verdict::Done) && !world.changes.games.is_empty();
    let last_idle_text = idle_text(world, speaker, script).filter(|_| !has_changed_game);
    let old = world.player(answer.to)?.profile;
    // A responder's mail is no sign that anyone wants ours.
    let has_answered = old.has_answered || !script.commands.is_empty();
    if (old.has_answered, old.bounced_at, old.last_idle_text) != (has_answered, None, last_idle_text) {
        let profile = &mut world.edit_player(answer.to)?.profile;
        (profile.has_answered, profile.bounced_at, profile.last_idle_text) = (has_answered, None, last_idle_text);
    }
    Ok(())
}
