//! Open bets and sealed bids, whether a person or the computer makes them.

use anyhow::{Context, Result};
use pawnpost_core::bidding::{Auction, Seat};

use super::draft::Draft;
use super::event::GameEvent;
use super::halt::Halt;
use super::{clock, start};
use crate::model::{Bids, Game, OfferKind, Sealed};

fn auction(game: &Game) -> Result<Auction, Halt> {
    let mut bets = game.bids.bets().iter();
    let opened = Auction::open(*bets.next().context("an auction without a bet")?)?;
    Ok(bets.try_fold(opened, |auction, bet| auction.bid(auction.due(), *bet))?)
}

pub(super) fn place_bet(draft: &mut Draft<'_>, game: &mut Game, seat: Seat, bet: u16) -> Result<(), Halt> {
    auction(game)?.bid(seat, bet)?;
    game.bids = Bids::Open([game.bids.bets(), &[bet]].concat());
    game.revision += 1;
    game.offers.open.clear();
    game.offers.make(OfferKind::Bet, !seat);
    draft.emit(game, GameEvent::Bet { by: seat, bet });
    Ok(clock::restart(draft, game)?)
}

pub(super) fn accept_bet(draft: &mut Draft<'_>, game: &mut Game, seat: Seat) -> Result<(), Halt> {
    let settled = auction(game)?.accept(seat)?;
    Ok(start::begin(draft, game, !settled.black, Some(settled.limit))?)
}

/// Seals the first bid. The salt does not depend on the bid, nor does anything else that is shown before the second.
pub(super) fn seal_first_bid(draft: &mut Draft<'_>, game: &mut Game, bid: u16) -> Result<()> {
    let mut salt = [0; 16];
    salt.copy_from_slice(&draft.secret.derive(&["salt", &game.id.to_string(), draft.cause])[..16]);
    game.bids = Bids::Sealed(Sealed { first: bid, salt, second: None });
    game.revision += 1;
    let seal = game.sealed_bid().context("a bid out of range")?.seal();
    draft.emit(game, GameEvent::Sealed { by: game.first_bidder(), seal });
    clock::restart(draft, game)
}

/// Compares the second bid with the first, and begins the game.
pub(super) fn settle_sealed_bids(draft: &mut Draft<'_>, game: &mut Game, bid: u16) -> Result<(), Halt> {
    let settled = game.sealed_bid().context("a bid out of range")?.settle(bid)?;
    if let Bids::Sealed(sealed) = &mut game.bids {
        sealed.second = Some(bid);
    }
    game.revision += 1;
    // The rules crate calls the first bidder the challenger, but against the computer that is the invited player.
    let black = if settled.black == Seat::Challenger { game.first_bidder() } else { !game.first_bidder() };
    Ok(start::begin(draft, game, !black, Some(settled.limit))?)
}
