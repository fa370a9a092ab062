//! Answers before play begins: accepting, declining, open bets and sealed bids.

use anyhow::{Context, Result};
use pawnpost_core::bidding::{Auction, Seat};

use super::challenge::{begin, begin_as_agreed, invite};
use super::record::Sealed;
use super::refusal::require;
use super::request::Step;
use super::{Halt, News, OfferKind, Record, Refusal, Score, World, clock, computer, ending};
use crate::command::{Command, Limit, Question};

fn auction(record: &Record) -> Result<Auction, Halt> {
    let mut bets = record.bets.iter();
    let opened = Auction::open(*bets.next().context("an auction without a bet")?)?;
    Ok(bets.try_fold(opened, |auction, bet| auction.bid(auction.due(), *bet))?)
}

pub(super) fn place_bet(world: &mut World<'_>, record: &mut Record, seat: Seat, bet: u16) -> Result<(), Halt> {
    auction(record)?.bid(seat, bet)?;
    record.bets.push(bet);
    record.state += 1;
    record.offers.clear();
    record.offer(OfferKind::Bet, !seat);
    world.tell_both(record, seat, |mine| News::Bet { mine, bet });
    Ok(clock::restart(world, record)?)
}

pub(super) fn accept_bet(world: &mut World<'_>, record: &mut Record, seat: Seat) -> Result<(), Halt> {
    let settled = auction(record)?.accept(seat)?;
    Ok(begin(world, record, !settled.black, Some(settled.limit))?)
}

/// Seals the first bid. The salt does not depend on the bid, nor does anything else that is shown before the second.
pub(super) fn seal(world: &mut World<'_>, record: &mut Record, bid: u16) -> Result<()> {
    let mut salt = [0; 16];
    salt.copy_from_slice(&world.secret.derive(&["salt", &record.id.to_string(), world.cause])[..16]);
    record.sealed = Some(Sealed { first: bid, salt, second: None });
    record.state += 1;
    let seal = record.sealed_bid().context("a bid out of range")?.seal();
    world.tell_both(record, record.first_bidder(), |mine| News::Sealed { mine, seal: seal.clone() });
    clock::restart(world, record)
}

impl Step<'_, '_> {
    /// `accept` or `decline`, before play has begun.
    pub fn answer_challenge(&mut self, mut record: Record, seat: Seat, accepts: bool) -> Result<(), Halt> {
        let open = record.offer_to(seat).map(|offer| offer.serial);
        let was_named = self.basis.is_none_or(|basis| basis.offer == open);
        if !accepts {
            require(was_named || seat == Seat::Challenger, Refusal::OfferLapsed)?;
            self.world.tell_both(&record, seat, |mine| News::CalledOff { mine, withdrawn: seat == Seat::Challenger });
            ending::finish(self.world, &mut record, Score::None, "declined")?;
        } else if open.is_none() {
            return Err(if record.bets.is_empty() { Refusal::NoOffer } else { Refusal::OwnBet }.into());
        } else {
            require(was_named, Refusal::OfferLapsed)?;
            match record.terms.limit {
                Limit::Auction(_) => accept_bet(self.world, &mut record, seat)?,
                Limit::Sealed => {
                    self.world.tell(&record, seat, News::BidDue);
                    if !std::mem::replace(&mut record.accepted, true) {
                        clock::restart(self.world, &mut record)?;
                    }
                }
                _ => {
                    begin_as_agreed(self.world, &mut record)?;
                    self.colours_are_new = record.terms.colour.is_none();
                }
            }
        }
        self.world.save(record);
        Ok(())
    }

    pub fn bid(&mut self, bid: u16) -> Result<(), Halt> {
        let (mut record, seat) = self.live()?;
        let is_sealed = record.terms.limit == Limit::Sealed;
        let has_bid = record.sealed.is_some() && (seat == record.first_bidder() || record.has_begun());
        require(!has_bid, Refusal::BidFinal)?;
        require(record.terms.limit.is_bid_for() && !record.has_begun(), Refusal::NoBidding)?;
        require(record.turn() == Some(seat), Refusal::BetOutOfTurn)?;
        self.require_present(&record)?;
        if !is_sealed {
            place_bet(self.world, &mut record, seat, bid)?;
            if record.is_against_computer() {
                computer::answer_bet(self.world, &mut record)?;
                self.colours_are_new = true;
            }
        } else if record.sealed.is_some() {
            self.second_bid(&mut record, bid)?;
        } else {
            if !record.announced {
                self.check_invitation(&record)?;
                invite(self.world, &mut record)?;
            }
            seal(self.world, &mut record, bid)?;
        }
        self.save_known(record);
        Ok(())
    }

    fn second_bid(&mut self, record: &mut Record, bid: u16) -> Result<(), Halt> {
        // Whether another command is refused can depend on the colours, and so would give the first bid away.
        let is_harmless = |command: &&Command| match command {
            Command::Say(_) | Command::Ask(Question::Board) | Command::Rematch => true,
            other => !other.needs_game(),
        };
        let others: Vec<_> = self.commands.iter().filter(|command| !is_harmless(command)).collect();
        require(matches!(others[..], [Command::Bid(_)] | [Command::Accept, Command::Bid(_)]), Refusal::BidAlone)?;

        let settled = record.sealed_bid().context("a bid out of range")?.settle(bid)?;
        record.sealed.iter_mut().for_each(|sealed| sealed.second = Some(bid));
        record.state += 1;
        // The rules crate takes the first bidder for the challenger.
        let black = if settled.black == Seat::Challenger { record.first_bidder() } else { !record.first_bidder() };
        Ok(begin(self.world, record, !black, Some(settled.limit))?)
    }
}
