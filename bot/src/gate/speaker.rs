//! Decides whose mail this is. A From line alone proves nothing.

use anyhow::Result;

use crate::address::Address;
use crate::command::Expected;
use crate::referee::{Ask, GameId, OfferKind, PlayerId, Request, Ticket, World};

pub struct Speaker {
    pub player: PlayerId,
    pub standing: Standing,
    /// The newest key that counts.
    pub ticket: Option<Ticket>,
    pub subject_game: Option<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It bears the player's key, and comes from their address or one linked to it.
    Keyed,
    /// Fresh, but our own mail server vouches for the sender.
    Trusted,
    Fresh,
    /// It bears the player's key, and comes from this other address.
    Alias {
        address: Address,
    },
}

impl Speaker {
    /// `tickets` are those of all keys in the mail, newest first.
    pub fn identify(
        world: &mut World<'_>,
        from: &Address,
        tickets: &[Ticket],
        is_vouched_for: bool,
        subject_game: Option<GameId>,
    ) -> Result<Self> {
        let sender = world.find_player(from)?;
        let speaker = |player, standing, ticket| Self { player, standing, ticket, subject_game };
        for ticket in tickets {
            let is_asked_about = matches!(&ticket.ask, Some(Ask::Commands { link: Some(alias), .. }) if alias == from);
            let may_speak = is_asked_about && super::confirm::is_open(world, ticket)?
                || world.view.is_linked(ticket.player, from)?;
            if sender == Some(ticket.player) || may_speak && !are_opponents(world, ticket.player, from)? {
                return Ok(speaker(ticket.player, Standing::Keyed, Some(ticket.clone())));
            }
        }
        Ok(match tickets.first().cloned() {
            Some(ticket) => speaker(ticket.player, Standing::Alias { address: from.clone() }, Some(ticket)),
            None => {
                speaker(world.player_at(from)?, if is_vouched_for { Standing::Trusted } else { Standing::Fresh }, None)
            }
        })
    }

    /// The mail answers one that a restore has lost. Its older key still shows who speaks and of which game, but not
    /// which position they saw, so whatever changes the game goes through `confirm`.
    pub fn forget_answered_mail(&mut self) {
        self.subject_game = self.ticket.take().and_then(|ticket| ticket.game);
    }

    pub fn is_keyed(&self) -> bool {
        self.standing == Standing::Keyed
    }

    pub fn request(&self) -> Request<'_> {
        Request { player: self.player, ticket: self.ticket.as_ref(), subject_game: self.subject_game }
    }

    /// Which short answers make sense in this mail.
    pub fn expected(&self, world: &World<'_>) -> Result<Expected> {
        let ticket = self.ticket.as_ref();
        let mut expected =
            Expected { confirmation: ticket.is_some_and(|ticket| ticket.ask.is_some()), ..Expected::default() };
        let record = self.request().usual_game(world)?.map(|id| world.game(id)).transpose()?;
        if let Some((seat, record)) = record.and_then(|record| Some((record.seat_of(self.player)?, record))) {
            expected.bid = record.awaits_bid_from(seat);
            expected.invitation_answer = (record.offer_to(seat).zip(ticket)).is_some_and(|(offer, ticket)| {
                offer.kind == OfferKind::Invitation && ticket.offer == Some(offer.serial)
            });
        }
        Ok(expected)
    }
}

pub(super) fn are_opponents(world: &World<'_>, player: PlayerId, address: &Address) -> Result<bool> {
    world.find_player(address)?.map_or(Ok(false), |other| world.view.have_met(player, other))
}
