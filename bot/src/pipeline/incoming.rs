//! One incoming mail: read, gate, referee, render, commit.

use std::cmp::Reverse;

use anyhow::Result;
use jiff::Timestamp;

use super::{Desk, contained};
use crate::address::Address;
use crate::command::{Command, Script};
use crate::gate::{self, Arrival, Speaker, Verdict};
use crate::mail::{Cursor, Fetched, Incoming, Key};
use crate::referee::{self, GameId, Refusal, Ticket, View};
use crate::store;

/// How many of our mails one reply is compared with.
const MOST_QUOTED: usize = 6;

/// The game's number in a subject such as `Re: pawnpost game 7: Unicorn Chess`.
fn subject_game(subject: &str) -> Option<GameId> {
    let lower = subject.to_lowercase();
    let number =
        |rest: &str| rest.trim_start_matches([' ', '#']).split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    let after = |mark: &'static str| lower.match_indices(mark).find_map(|(at, _)| number(&lower[at + mark.len()..]));
    after("game").or_else(|| after("#"))
}

impl Desk {
    /// Handles a mail and moves the cursor, in one transaction. A mail that cannot be handled is set aside, so an error
    /// means that the database is out of service, and the mail is to be offered again.
    pub fn receive(&self, mail: Option<&Fetched>, cursor: Option<&Cursor>, now: Timestamp) -> Result<()> {
        let advance = || cursor.map_or(Ok(()), |cursor| self.store.set_cursor(cursor));
        let Some(mail) = mail else { return self.store.atomically(advance) };
        let mut sender = None;
        let outcome = contained(|| {
            let incoming = Incoming::parse(&mail.raw);
            sender.clone_from(&incoming.envelope.from);
            self.store.atomically(|| advance().and_then(|()| self.handle(mail, &incoming, now)))
        });
        let from = sender.as_ref().map_or("nobody", Address::as_str);
        match outcome {
            Ok(story) => tracing::info!("mail from {from}: {story}"),
            Err(error) if store::is_outage(&error) => {
                return Err(error.context("the database cannot be written; mail waits in the mailbox"));
            }
            Err(error) => {
                let error = Key::redact(&format!("{error:#}"));
                self.store
                    .atomically(|| advance().and_then(|()| self.store.set_aside(mail, sender.as_ref(), &error, now)))?;
                tracing::error!("mail from {from}: set aside: {error}");
            }
        }
        Ok(())
    }

    /// Tries a mail that was set aside again. After an error it is still there.
    pub fn retry(&self, id: i64, now: Timestamp) -> Result<String> {
        contained(|| {
            self.store.atomically(|| match self.store.take_set_aside(id)? {
                Some(mail) => self.handle(&mail, &Incoming::parse(&mail.raw), now),
                None => anyhow::bail!("no such mail is set aside; `pawnpost status` lists those that are"),
            })
        })
    }

    /// The tickets of the mail's keys, newest first, and whether it bears a key that we do not know.
    fn tickets(&self, incoming: &Incoming) -> Result<(Vec<Ticket>, bool)> {
        let found = incoming.keys.iter().map(|key| self.store.ticket(key)).collect::<Result<Vec<_>>>()?;
        let has_unknown = found.iter().any(Option::is_none);
        let mut tickets: Vec<_> = found.into_iter().flatten().collect();
        tickets.sort_by_key(|ticket| Reverse(ticket.serial));
        Ok((tickets, has_unknown))
    }

    /// Returns what became of the mail, for the log.
    fn handle(&self, mail: &Fetched, incoming: &Incoming, now: Timestamp) -> Result<String> {
        let (envelope, us) = (&incoming.envelope, &self.config.policy.address);
        if !incoming.is_hard_bounce && self.note_probe(&envelope.subject, now)? {
            return Ok("our own check of the mailbox is back".into());
        }
        if !self.store.mark_handled(&incoming.digest)? {
            return Ok("ignored (handled before)".into());
        }
        let cause = hex::encode(incoming.digest);
        let (mut tickets, mut has_unknown_key) = self.tickets(incoming)?;
        if let Some(ticket) = tickets.first().filter(|_| incoming.is_hard_bounce) {
            self.step(&cause, now, |world| referee::report_bounce(world, ticket.player, ticket.game))?;
            return Ok("a bounce, recorded".into());
        }
        let from = match (&envelope.from, envelope.robot) {
            (_, Some(sign)) => return Ok(format!("ignored (written by a program, going by {sign})")),
            (None, _) => return Ok("ignored (not exactly one usable From address)".into()),
            (Some(from), _) if from.reaches(us) => return Ok("ignored (our own)".into()),
            (Some(from), _) if self.store.is_blocked(from)? => return Ok("ignored (blocked)".into()),
            (Some(from), _) => from,
        };
        if has_unknown_key && self.catch_up_computer(from, now)? {
            (tickets, has_unknown_key) = self.tickets(incoming)?;
        }
        let sent = tickets.iter().take(MOST_QUOTED).filter_map(|ticket| self.store.sent_text(ticket).transpose());
        let sent = sent.collect::<Result<Vec<_>>>()?;

        self.step(&cause, now, |world| {
            world.arrived = mail.arrived.map_or(now, |arrived| arrived.min(now));
            let is_vouched_for = self.config.authserv_id.as_ref().is_some_and(|id| envelope.is_vouched_for_by(id));
            let mut speaker =
                Speaker::identify(world, from, &tickets, is_vouched_for, subject_game(&envelope.subject))?;
            if has_unknown_key && self.is_first_of_its_game(speaker.ticket.as_ref())? {
                speaker.forget_answered_mail();
            }
            if self.store.is_blocked(&world.player(speaker.player)?.address)? {
                return Ok("ignored (the key's owner is blocked)".into());
            }
            let subject = Some(envelope.subject.as_str()).filter(|_| !incoming.is_reply);
            let script = match incoming.own_texts(&sent, us) {
                _ if mail.is_oversize => Err(Refusal::TooLarge { bytes: self.config.message_bytes }),
                Err(too_deep) => Err(Refusal::TooDeep { depth: too_deep.most }),
                Ok(texts) => Ok(Script::read(&texts, subject, speaker.expected(world)?)),
            };
            let words =
                script.iter().flat_map(|script| &script.commands).map(Command::keyword).collect::<Vec<_>>().join(", ");
            let is_stray = mail.is_junk || !envelope.recipients.iter().any(|recipient| recipient.reaches(us));
            let arrival = Arrival { speaker: &speaker, script, message_id: envelope.message_id.as_deref(), is_stray };
            let (verdict, game) = gate::receive(world, arrival)?;
            let verdict = match verdict {
                Verdict::Ignored(why) => format!("ignored ({why})"),
                Verdict::Refused(kind) => format!("refused ({kind})"),
                Verdict::Asked => "asked to confirm".to_owned(),
                Verdict::Done => "done".to_owned(),
            };
            let game = game.map(|game| format!(" in game {game}")).unwrap_or_default();
            Ok(format!("{}{game}: {verdict}", if words.is_empty() { "no command" } else { &words }))
        })
    }

    /// Every mail of a game refers to the first, so that key alone does not show which mail was answered.
    fn is_first_of_its_game(&self, ticket: Option<&Ticket>) -> Result<bool> {
        let Some((ticket, game)) = ticket.and_then(|ticket| Some((ticket, ticket.game?))) else { return Ok(false) };
        let first =
            self.store.first_key(ticket.player, game)?.map(|key| self.store.ticket(&key)).transpose()?.flatten();
        Ok(first.is_some_and(|first| first.serial == ticket.serial))
    }
}
