//! Moves, offers, resigning and chat.

use anyhow::Result;
use pawnpost_core::bidding::Seat;
use pawnpost_core::{Game, Move};

use super::refusal::require;
use super::request::{Moved, Step};
use super::{Halt, News, OfferKind, Record, Refusal, Score, Spelled, Tone, World, clock, ending};
use crate::command::{Command, Written};

/// Plays a legal move for the player whose turn it is, with all that follows from it but the conditional lines.
pub(super) fn make_move(
    world: &mut World<'_>,
    record: &mut Record,
    game: &mut Game,
    played: Move,
    conditional: bool,
) -> Result<()> {
    let seat = record.turn().ok_or_else(|| anyhow::anyhow!("a move in a finished game"))?;
    let ply = game.moves().len();
    game.play(played)?;
    record.moves += &format!("{}{played}", if ply == 0 { "" } else { " " });
    record.state += 1;
    record.has_moved[seat] = true;
    // A conditional move was given before the offer, so it is no answer to it.
    record.offers.retain(|offer| offer.kind == OfferKind::Draw && (offer.to != seat || conditional));
    world.tell_both(record, seat, |_| News::Played { ply, conditional });
    match game.outcome() {
        Some(outcome) => ending::finish_by(world, record, outcome),
        None => clock::restart(world, record),
    }
}

/// Takes back the last move of `asker`, and the answer to it if there is one.
fn take_back(world: &mut World<'_>, record: &mut Record, asker: Seat) -> Result<()> {
    let plies = plies_to_undo(record, asker);
    let game = record.replay()?;
    record.set_moves(&game.moves()[..game.moves().len().saturating_sub(plies)]);
    record.state += 1;
    record.offers.clear();
    (record.lines, record.held) = Default::default();
    for notice in &mut world.changes.notices {
        notice.news.retain(|news| !matches!(news, News::Played { .. }));
    }
    world.tell_both(record, !asker, |_| News::Undone { plies });
    clock::restart(world, record)
}

fn plies_to_undo(record: &Record, asker: Seat) -> usize {
    if record.turn() == Some(asker) { 2 } else { 1 }
}

impl Step<'_, '_> {
    pub fn play(&mut self, written: &Written) -> Result<(), Halt> {
        let (mut record, seat) = self.in_play()?;
        let numbering = self.numbering(&record)?;
        if let Some(moved) = &self.moved {
            let is_repeat = moved.before.read_move(&written.text, numbering).is_ok_and(|again| again == moved.played);
            return require(
                is_repeat,
                Refusal::TwoMoves { first: moved.spelled.san.clone(), second: written.text.clone() },
            );
        }
        require(record.turn() == Some(seat), Refusal::NotYourTurn)?;
        let mut game = record.replay()?;
        let played = game
            .read_move(&written.text, numbering, written.line_start)
            .map_err(|error| Refusal::bad_move(&written.text, &error))?;
        let before = game.position().clone();
        self.moved =
            Some(Moved { spelled: Spelled::new(&before, played, numbering), claim: game.claim(), before, played });
        make_move(self.world, &mut record, &mut game, played, false)?;
        if let Some(claim) = game.claim().filter(|_| self.has_asked_for_draw && record.end.is_none()) {
            ending::finish(self.world, &mut record, Score::Draw, claim.name())?;
        }
        self.save_known(record);
        Ok(())
    }

    pub fn draw(&mut self) -> Result<(), Halt> {
        require(!self.live()?.0.terms.variant.has_limit(), Refusal::NoDraws)?;
        let (mut record, seat) = self.in_play()?;
        self.has_asked_for_draw = true;
        let claim = self.moved.as_ref().and_then(|moved| moved.claim).or(record.replay()?.claim());
        // The computer weighs an offer that comes with a move when it thinks about its reply.
        let moves_too = self.commands.iter().any(|command| matches!(command, Command::Move(_)));
        let is_answered_now = record.is_against_computer() && !record.awaits_computer() && !moves_too;
        if let Some(claim) = claim {
            ending::finish(self.world, &mut record, Score::Draw, claim.name())?;
        } else if record.has_offer(OfferKind::Draw, seat) || is_answered_now && record.computer_content {
            ending::finish(self.world, &mut record, Score::Draw, "agreement")?;
        } else if is_answered_now {
            self.world.tell(&record, seat, News::Declined { mine: false, offer: OfferKind::Draw });
        } else {
            self.offer(&mut record, seat, OfferKind::Draw);
        }
        self.world.save(record);
        Ok(())
    }

    pub fn ask_for_undo(&mut self) -> Result<(), Halt> {
        let (mut record, seat) = self.in_play()?;
        require(record.plies() >= plies_to_undo(&record, seat), Refusal::NothingToUndo)?;
        if record.is_against_computer() {
            self.undo(record, seat)
        } else {
            self.offer(&mut record, seat, OfferKind::Undo);
            self.world.save(record);
            Ok(())
        }
    }

    fn undo(&mut self, mut record: Record, asker: Seat) -> Result<(), Halt> {
        take_back(self.world, &mut record, asker)?;
        self.news.retain(|news| !matches!(news, News::Preview { .. }));
        self.save_known(record);
        Ok(())
    }

    fn offer(&mut self, record: &mut Record, seat: Seat, kind: OfferKind) {
        self.world.tell(record, seat, News::Offered { mine: true, offer: kind });
        if !record.has_offer(kind, !seat) {
            record.offer(kind, !seat);
            self.world.tell(record, !seat, News::Offered { mine: false, offer: kind });
        }
    }

    /// `accept` or `decline`. They answer the offer that the answered mail named, and no other.
    pub fn answer(&mut self, accepts: bool) -> Result<(), Halt> {
        let (mut record, seat) = self.live()?;
        if !record.has_begun() {
            return self.answer_challenge(record, seat, accepts);
        }
        let newest = record.offer_to(seat).map(|offer| offer.serial);
        let named = self.basis.map_or(newest, |basis| basis.offer);
        let Some(at) = record.offers.iter().position(|offer| offer.to == seat && Some(offer.serial) == named) else {
            return Err(if named.or(newest).is_some() { Refusal::OfferLapsed } else { Refusal::NoOffer }.into());
        };
        match (record.offers.remove(at).kind, accepts) {
            (OfferKind::Undo, true) => return self.undo(record, !seat),
            (_, true) => ending::finish(self.world, &mut record, Score::Draw, "agreement")?,
            (offer, false) => self.world.tell_both(&record, seat, |mine| News::Declined { mine, offer }),
        }
        self.world.save(record);
        Ok(())
    }

    pub fn resign(&mut self) -> Result<(), Halt> {
        let (mut record, seat) = self.live()?;
        let winner = record.colour(!seat).ok_or(Refusal::NotBegun)?;
        ending::finish(self.world, &mut record, Score::of(Some(winner)), "resignation")?;
        self.world.save(record);
        Ok(())
    }

    pub fn say(&mut self, text: &str) -> Result<(), Halt> {
        let (record, seat) = self.seated()?;
        require(!record.is_against_computer(), Refusal::ComputerIsDeaf)?;
        let reader = self.world.player(record.players[!seat])?;
        require(reader.gets_mail(), Refusal::OpponentGone)?;
        let (me, reader) = (self.world.player(self.me)?.profile, reader.profile);
        // Someone who has never answered gets invitations and their endings, and nothing else.
        let gets_mail_anyway = self.world.changes.notices.iter().any(|notice| notice.to == record.players[!seat]);
        let is_for_invitation = !record.announced && record.held[!seat].len() < 3;
        require(reader.has_answered && record.announced || gets_mail_anyway || is_for_invitation, Refusal::NoChatYet)?;

        let counts_differently = record.terms.variant.has_numberings() && me.numbering != reader.numbering;
        let other_numbering = counts_differently.then(|| me.numbering.name().to_owned());
        self.world.tell_as(Tone::Info, &record, !seat, News::Said { text: text.to_owned(), other_numbering });
        if !self.news.iter().any(|news| matches!(news, News::SaidByMe)) {
            self.news.push(News::SaidByMe);
        }
        if !record.announced {
            self.world.save(record);
        }
        Ok(())
    }
}
