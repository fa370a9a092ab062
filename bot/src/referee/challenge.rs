//! Challenges and invitations, up to the first move.

use anyhow::Result;
use pawnpost_core::Color;
use pawnpost_core::bidding::Seat;

use super::refusal::require;
use super::request::Step;
use super::{Edit, Halt, News, OfferKind, Player, PlayerId, Record, Refusal, Tally, World, clock, computer, days};
use crate::address::Address;
use crate::command::{Limit, Opponent, Terms};

/// So many invitations within so many days may go to someone who has never answered.
const UNANSWERED: (u32, u16) = (3, 14);

impl Step<'_, '_> {
    pub fn challenge(&mut self, opponent: &Opponent, terms: Terms) -> Result<(), Halt> {
        let opponent = match opponent {
            Opponent::Computer => Player::COMPUTER,
            Opponent::Person(address) => {
                require(!address.reaches(&self.world.policy.address), Refusal::ChallengeReferee)?;
                self.world.player_at(address)?
            }
        };
        self.open(opponent, terms, false)
    }

    pub fn rematch(&mut self) -> Result<(), Halt> {
        let (old, seat) = self.seated()?;
        require(old.end.is_some(), Refusal::NotOver)?;
        let wished = old.terms.colour.map(|colour| if seat == Seat::Challenger { colour } else { !colour });
        let colour = old.colour(seat).or(wished).filter(|_| !old.terms.limit.is_bid_for()).map(|colour| !colour);
        self.open(old.players[!seat], Terms { colour, ..old.terms }, old.anonymous)
    }

    fn open(&mut self, opponent: PlayerId, terms: Terms, anonymous: bool) -> Result<(), Halt> {
        require(!is_same_person(self.world, self.me, opponent)?, Refusal::ChallengeSelf)?;
        let mut record = Record::new(self.world.next_game_id()?, [self.me, opponent], terms, self.world.now);
        record.anonymous = anonymous;
        (self.game, self.basis) = (Some(record.id), None);
        if record.is_against_computer() {
            computer::take_challenge(self.world, &mut record)?;
            self.colours_are_new = record.terms.colour.is_none() && record.has_begun();
        } else {
            self.check_invitation(&record)?;
            self.count_invitation_from_me()?;
            self.world.tell(&record, Seat::Challenger, News::Challenged);
            // With sealed bids the invitation waits for the challenger's bid.
            if record.terms.limit != Limit::Sealed {
                invite(self.world, &mut record)?;
            }
            clock::restart(self.world, &mut record)?;
        }
        self.world.save(record);
        Ok(())
    }

    pub fn check_invitation(&self, record: &Record) -> Result<(), Halt> {
        let invited = self.world.player(record.players[Seat::Invited])?;
        let hide = |halt| {
            if record.anonymous && matches!(halt, Halt::Refused(_)) { Refusal::OpponentGone.into() } else { halt }
        };
        require(invited.gets_mail(), Refusal::OpponentGone)?;
        self.check_unasked_mail(&invited.address).map_err(hide)
    }

    /// Refuses unless this address may be sent a mail that it has not asked for.
    pub fn check_unasked_mail(&self, address: &Address) -> Result<(), Halt> {
        let known = self.world.find_player(address)?.map(|id| self.world.player(id)).transpose()?;
        let profile = known.map(|player| player.profile).unwrap_or_default();
        require(self.world.admits(address)? && !profile.stopped, Refusal::NotWelcome { address: address.clone() })?;
        let (most, within) = UNANSWERED;
        let is_welcome =
            profile.has_answered || self.world.tally(Tally::InvitationTo, address.as_str(), days(within))? < most;
        require(is_welcome, Refusal::InvitedEnough { address: address.clone() })
    }

    pub fn count_invitation_from_me(&mut self) -> Result<(), Halt> {
        let (me, most) = (self.world.player(self.me)?.address, self.world.policy.invitations_per_sender_per_day);
        require(
            self.world.tally(Tally::InvitationFrom, me.as_str(), days(1))? < most,
            Refusal::TooManyInvitations { most },
        )?;
        self.world.edit(Edit::Count(Tally::InvitationFrom, me.to_string()));
        Ok(())
    }
}

/// Whether the two are one player, or linked. Two opponents are never linked.
pub(super) fn is_same_person(world: &World<'_>, a: PlayerId, b: PlayerId) -> Result<bool> {
    let is_alias = |owner, other| world.view.is_linked(owner, &world.player(other)?.address);
    Ok(a == b || is_alias(a, b)? || is_alias(b, a)?)
}

pub(super) fn invite(world: &mut World<'_>, record: &mut Record) -> Result<()> {
    record.announced = true;
    record.offer(OfferKind::Invitation, Seat::Invited);
    world.edit(Edit::Count(Tally::InvitationTo, world.player(record.players[Seat::Invited])?.address.to_string()));
    world.tell(record, Seat::Invited, News::Invited);
    Ok(())
}

/// Begins a game whose limit, if any, stands in its terms.
pub(super) fn begin_as_agreed(world: &mut World<'_>, record: &mut Record) -> Result<()> {
    // Drawn from the number alone, so that nothing a player writes can sway it.
    let drawn = world.secret.number(&["colour", &record.id.to_string()]).is_multiple_of(2);
    let challenger_is_white = record.terms.colour.map_or(drawn, |colour| colour == Color::White);
    let limit = if let Limit::Agreed(limit) | Limit::Match(limit) = record.terms.limit { Some(limit) } else { None };
    begin(world, record, if challenger_is_white { Seat::Challenger } else { Seat::Invited }, limit)
}

pub(super) fn begin(world: &mut World<'_>, record: &mut Record, white: Seat, limit: Option<u16>) -> Result<()> {
    (record.white, record.limit, record.announced) = (Some(white), limit, true);
    record.offers.clear();
    world.tell_both(record, Seat::Challenger, |_| News::Begun);
    clock::restart(world, record)
}
