//! Decides between carrying out a mail and asking for `confirm`, and gives `confirm` its meaning.

use anyhow::{Context, Result};

use super::speaker::are_opponents;
use super::{Answer, Speaker, Standing, Verdict};
use crate::command::{self, Command, Doubt, Script, Setting};
use crate::referee::{
    self, Ask, Confirmation, Edit, GameId, Halt, News, Reason, Refusal, Spelled, Ticket, World, days,
};

const LIFE: u16 = 7;

/// Whether the ticket's ask can still be confirmed.
pub(super) fn is_open(world: &World<'_>, ticket: &Ticket) -> Result<bool> {
    let state = ticket.game.map(|id| world.game(id)).transpose()?.map(|record| record.state);
    Ok(!ticket.spent
        && ticket.issued_at + days(LIFE) > world.arrived
        && state.is_none_or(|state| state == ticket.state))
}

/// Carries the script out, or asks. `about` becomes the game that a refusal is to show.
pub(super) fn decide(
    world: &mut World<'_>,
    speaker: &Speaker,
    script: &Script,
    about: &mut Option<GameId>,
) -> Result<Answer, Halt> {
    let request = speaker.request();
    let answer = |verdict, game| Answer { verdict, to: speaker.player, game };
    if let Standing::Alias { address } = &speaker.standing {
        return ask_owner(world, speaker, script, address).map(|game| answer(Verdict::Asked, game));
    }

    let mut commands = script.commands.clone();
    let mut confirmed = 0;
    let mut linked = None;
    let mut trial = world.clone();
    let asked = speaker.ticket.as_ref().and_then(|ticket| Some((ticket, ticket.ask.as_ref()?)));
    if let Some(((ticket, ask), word @ (Command::Confirm | Command::Cancel))) = asked.zip(script.commands.first()) {
        if ticket.spent {
            return Err(Refusal::ConfirmSpent.into());
        }
        if *word == Command::Confirm && !is_open(world, ticket)? {
            return Err(Refusal::ConfirmLapsed.into());
        }
        if script.doubt.is_some() {
            return Err(Refusal::ConfirmUnclear.into());
        }
        trial.edit(Edit::Spend(ticket.serial));
        commands.retain(|command| command != word);
        match (word, ask) {
            (Command::Cancel, _) => trial.notice(speaker.player, ticket.game).news.push(News::Cancelled),
            (_, Ask::Adopt { player }) => {
                referee::adopt(&mut trial, *player, speaker.player)?;
                *world = trial;
                return Ok(Answer { verdict: Verdict::Done, to: *player, game: None });
            }
            (_, Ask::Commands { lines, link }) => {
                let pending = lines.iter().map(|line| command::parse(line).context("a stored command cannot be read"));
                let pending = pending.collect::<Result<Vec<_>>>()?;
                // People confirm and repeat the command for good measure.
                commands.retain(|command| !pending.contains(command));
                confirmed = pending.len();
                commands.splice(0..0, pending);
                if let Some(alias) = link
                    && !are_opponents(world, speaker.player, alias)?
                {
                    // The link is made even if the command is then refused, so that the alias can try again.
                    [&mut *world, &mut trial]
                        .into_iter()
                        .for_each(|w| w.edit(Edit::Link(speaker.player, alias.clone())));
                    linked = Some(News::Linked { address: alias.clone() });
                }
            }
        }
    }

    let game = request.game(world, &commands)?;
    *about = game.or(*about);
    let done = request.carry_out(&mut trial, game, &commands)?;
    let own = &commands[confirmed.min(done.counted)..done.counted];
    let doubt = script.doubt.clone().filter(|_| !own.is_empty());
    if let Some(reason) = reason(world, speaker, own, game.filter(|_| game == done.game), doubt)? {
        ask(world, speaker, game, &commands[..done.counted], done.spelled, reason);
        return Ok(answer(Verdict::Asked, game));
    }
    trial.notice(speaker.player, done.game).news.extend(linked);
    *world = trial;
    Ok(answer(Verdict::Done, done.game))
}

/// Why these commands need `confirm`, if they do. `existing` is their game, unless they open it themselves.
fn reason(
    world: &World<'_>,
    speaker: &Speaker,
    commands: &[Command],
    existing: Option<GameId>,
    doubt: Option<Doubt>,
) -> Result<Option<Reason>> {
    if commands.iter().all(|command| matches!(command, Command::Ask(_) | Command::Game(_))) {
        // Nothing is at stake, unless the mail's other part asked for more.
        return Ok(doubt.filter(|doubt| matches!(doubt, Doubt::PartsDiffer { .. })).map(Reason::Doubt));
    }
    if let Some(doubt) = doubt {
        return Ok(Some(Reason::Doubt(doubt)));
    }
    if speaker.standing == Standing::Fresh {
        return Ok(Some(Reason::Fresh));
    }
    let is_other_game = existing.is_some() && existing != speaker.ticket.as_ref().and_then(|ticket| ticket.game);
    let mut is_careful = world.player(speaker.player)?.profile.careful;
    for command in commands {
        let reason = match command {
            Command::Resign => Reason::Resign,
            Command::Address(_) => Reason::Address,
            Command::Stop
                if !world.unfinished_games(speaker.player)?.iter().all(|(game, seat)| is_unanswered(game, *seat)) =>
            {
                Reason::Stop
            }
            _ if is_other_game && command.changes_game() => Reason::OtherGame,
            Command::Move(_) if is_careful => Reason::Careful,
            Command::Set(Setting::Careful(on)) => {
                is_careful = *on;
                continue;
            }
            _ => continue,
        };
        return Ok(Some(reason));
    }
    Ok(None)
}

/// An invitation that its reader never took up is no reason to make `stop` harder for them.
fn is_unanswered(game: &referee::Record, seat: pawnpost_core::bidding::Seat) -> bool {
    game.has_offer(referee::OfferKind::Invitation, seat)
}

fn ask(
    world: &mut World<'_>,
    speaker: &Speaker,
    game: Option<GameId>,
    commands: &[Command],
    spelled: Option<Spelled>,
    reason: Reason,
) {
    let lines: Vec<_> = commands.iter().map(Command::to_string).collect();
    let link = match &reason {
        Reason::Alias { address, links: true } => Some(address.clone()),
        _ => None,
    };
    let ask = Ask::Commands { lines: lines.clone(), link };
    world.notice(speaker.player, game).confirmation = Some(Confirmation { ask, lines, spelled, reason });
}

/// Asks a key's owner about a mail that came with the key from another address.
fn ask_owner(
    world: &mut World<'_>,
    speaker: &Speaker,
    script: &Script,
    address: &crate::address::Address,
) -> Result<Option<GameId>, Halt> {
    let request = speaker.request();
    let mut commands = script.commands.clone();
    // An alias can be how its owner answers a `confirm` mail, too.
    if let Some((ticket, Ask::Commands { lines, .. })) =
        speaker.ticket.as_ref().and_then(|t| Some((t, t.ask.as_ref()?)))
        && commands[0] == Command::Confirm
        && is_open(world, ticket)?
    {
        commands = lines.iter().filter_map(|line| command::parse(line)).collect();
    }
    // The `confirm` stands for the present state, so it must not breathe life into a late or mistaken command.
    let game = request.game(world, &commands)?;
    let done = request.carry_out(&mut world.clone(), game, &commands).map_err(|halt| match halt {
        Halt::Refused(refusal) => Refusal::FromAlias { address: address.clone(), refusal: Box::new(refusal) }.into(),
        failed @ Halt::Failed(_) => failed,
    })?;
    let links = !are_opponents(world, speaker.player, address)?;
    ask(
        world,
        speaker,
        game,
        &commands[..done.counted],
        done.spelled,
        Reason::Alias { address: address.clone(), links },
    );
    Ok(game)
}
