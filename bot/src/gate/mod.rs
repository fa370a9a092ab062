//! Who is speaking, and may they: keys, `confirm`, trust and caps. As pure as the referee, to which it hands commands.

mod caps;
mod confirm;
mod speaker;

use anyhow::Result;

pub use speaker::{Speaker, Standing};

use crate::command::{Command, Doubt, Script, Written};
use crate::referee::{GameId, Halt, News, PlayerId, Refusal, World, clock};

/// A person's mail, read.
pub struct Arrival<'a> {
    pub speaker: &'a Speaker,
    /// The refusal instead, for a mail that could not be read.
    pub script: Result<Script, Refusal>,
    pub message_id: Option<&'a str>,
    /// Whether it lay in Junk or was not addressed to us.
    pub is_stray: bool,
}

/// What became of a mail, for the log. It names commands, and never what they said.
pub enum Verdict {
    Ignored(&'static str),
    Refused(String),
    Asked,
    Done,
}

/// The verdict, and what the answer belongs to.
struct Answer {
    verdict: Verdict,
    to: PlayerId,
    game: Option<GameId>,
}

pub fn receive(world: &mut World<'_>, arrival: Arrival<'_>) -> Result<(Verdict, Option<GameId>)> {
    let speaker = arrival.speaker;
    let request = speaker.request();
    let (mut script, mut refusal) =
        arrival.script.map_or_else(|refusal| (Script::default(), Some(refusal)), |s| (s, None));
    let has_command = !script.commands.is_empty();
    if !has_command && let [word] = &request.legal_words(world, &script.move_words)?[..] {
        script.commands = vec![Command::Move(Written { text: word.clone(), line_start: false })];
        (script.doubt, script.ignored) = (Some(Doubt::InSentence), Vec::new());
    }

    let is_admitted = world.policy.allows(&world.player(speaker.player)?.address);
    let needs_command = !is_admitted || arrival.is_stray && !speaker.is_keyed();
    let is_alias = matches!(speaker.standing, Standing::Alias { .. });
    if needs_command && !has_command || is_alias && script.commands.is_empty() {
        return Ok(ignore(world, "no command, and no need to answer"));
    }
    if !is_admitted {
        refusal = Some(Refusal::Private);
    }
    let allowance = match caps::admit(world, speaker, &script, has_command && is_admitted)? {
        Ok(allowance) => allowance,
        Err(cap) => return Ok(ignore(world, cap)),
    };
    if script.commands.is_empty() {
        let (suggestion, wrapped) = (script.suggestion.take(), std::mem::take(&mut script.ignored));
        refusal = refusal.or(Some(Refusal::NoCommand { suggestion, wrapped }));
    }

    // Whatever is refused or has to be confirmed leaves this world untouched.
    let mut about = speaker.ticket.as_ref().and_then(|ticket| ticket.game);
    let answer = match refusal
        .map_or_else(|| confirm::decide(world, speaker, &script, &mut about), |refusal| Err(refusal.into()))
    {
        Ok(answer) => answer,
        Err(Halt::Failed(error)) => return Err(error),
        Err(Halt::Refused(refusal)) => {
            let verdict = Verdict::Refused(refusal.kind());
            world.notice(speaker.player, about).refusal = Some(refusal);
            Answer { verdict, to: speaker.player, game: about }
        }
    };
    caps::note_outcome(world, speaker, &script, &answer)?;
    let has_move = script.commands.iter().any(|command| matches!(command, Command::Move(_)));
    if let Some(game) = answer.game.filter(|_| has_move && !matches!(answer.verdict, Verdict::Done)) {
        clock::forgive(world, game, speaker.player)?;
    }

    let notice = world.notice(answer.to, answer.game);
    notice
        .news
        .extend((!script.ignored.is_empty()).then_some(News::Ignored { lines: script.ignored, after_end: false }));
    notice.news.extend(allowance.is_last.then_some(News::LastAnswer));
    notice.is_unproven = allowance.is_unproven;
    notice.answers = arrival.message_id.filter(|_| !is_alias).map(str::to_owned);
    for notice in world.changes.notices.iter_mut().filter(|notice| notice.to == answer.to) {
        notice.is_answer = !is_alias;
    }
    Ok((answer.verdict, answer.game))
}

/// Leaves no trace of the mail, not even its sender.
fn ignore(world: &mut World<'_>, why: &'static str) -> (Verdict, Option<GameId>) {
    world.changes = Default::default();
    (Verdict::Ignored(why), None)
}
