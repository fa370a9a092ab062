//! Open challenges, which anyone may take.

use anyhow::Result;
use jiff::Timestamp;
use pawnpost_core::bidding::Seat;

use super::challenge::{begin_as_agreed, is_same_person};
use super::refusal::require;
use super::request::Step;
use super::{Edit, Halt, News, OfferKind, PlayerId, Record, Refusal, World, clock, days};
use crate::command::{Limit, Terms};

const MOST_PER_PLAYER: usize = 10;

#[derive(Clone, Debug)]
pub struct Seek {
    pub id: u32,
    pub player: PlayerId,
    pub terms: Terms,
    pub posted_at: Timestamp,
}

impl Seek {
    /// After so many days a seek is withdrawn, since its poster may no longer be looking.
    pub const LIFE: u16 = 30;

    fn suits(&self, wish: &Terms) -> bool {
        let same_colour = self.terms.colour.is_some() && self.terms.colour == wish.colour;
        !same_colour && self.terms == Terms { colour: self.terms.colour, ..wish.clone() }
    }
}

/// The seeks that can be taken, oldest first.
pub(super) fn open_seeks(world: &World<'_>) -> Result<Vec<Seek>> {
    let mut open = Vec::new();
    for seek in world.view.seeks()? {
        let poster = world.player(seek.player)?;
        if seek.posted_at + days(Seek::LIFE) > world.arrived
            && !poster.profile.stopped
            && world.admits(&poster.address)?
        {
            open.push(seek);
        }
    }
    Ok(open)
}

impl Step<'_, '_> {
    pub fn seek(&mut self, terms: &Terms) -> Result<(), Halt> {
        let seeks = open_seeks(self.world)?;
        for seek in seeks.iter().filter(|seek| seek.suits(terms)) {
            if !is_same_person(self.world, self.me, seek.player)? {
                let colour = seek.terms.colour.or(terms.colour.map(|colour| !colour));
                return self.pair(seek, Terms { colour, ..terms.clone() });
            }
        }
        let mine = seeks.iter().filter(|seek| seek.player == self.me).count();
        require(mine < MOST_PER_PLAYER, Refusal::TooManySeeks { most: MOST_PER_PLAYER })?;
        let id = self.world.view.next_seek_id()?;
        self.world.edit(Edit::PostSeek(Seek { id, player: self.me, terms: terms.clone(), posted_at: self.world.now }));
        self.news.push(News::SeekPosted { seek: id, terms: terms.clone() });
        Ok(())
    }

    pub fn unseek(&mut self) -> Result<(), Halt> {
        for seek in self.world.view.seeks()?.into_iter().filter(|seek| seek.player == self.me) {
            self.world.edit(Edit::DropSeek(seek.id));
        }
        self.news.push(News::SeeksWithdrawn);
        Ok(())
    }

    pub fn join(&mut self, number: u32) -> Result<(), Halt> {
        let seek =
            open_seeks(self.world)?.into_iter().find(|seek| seek.id == number).ok_or(Refusal::NoSuchSeek { number })?;
        require(!is_same_person(self.world, self.me, seek.player)?, Refusal::OwnSeek)?;
        self.pair(&seek, seek.terms.clone())
    }

    /// Opens the game, with the seek's poster as the challenger.
    fn pair(&mut self, seek: &Seek, terms: Terms) -> Result<(), Halt> {
        let mut record = Record::new(self.world.next_game_id()?, [seek.player, self.me], terms, self.world.now);
        (record.announced, record.anonymous) = (true, true);
        self.world.edit(Edit::DropSeek(seek.id));
        self.world.tell_both(&record, Seat::Invited, |mine| News::Joined { mine });
        if record.terms.limit.is_bid_for() {
            if record.terms.limit != Limit::Sealed {
                record.offer(OfferKind::Bet, Seat::Invited);
            }
            clock::restart(self.world, &mut record)?;
        } else {
            begin_as_agreed(self.world, &mut record)?;
            self.colours_are_new = record.terms.colour.is_none();
        }
        self.game = Some(record.id);
        self.world.save(record);
        Ok(())
    }
}
