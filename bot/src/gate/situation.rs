//! Tells the reader what a mail is an answer to.

use std::collections::BTreeMap;

use anyhow::Result;
use pawnpost_core::bidding::Seat;

use super::sender::Sender;
use crate::model::{Game, GameId, Limit, OfferKind, Pending};
use crate::reader::{self, Asked, Situation};
use crate::referee::Draft;

pub fn situation(draft: &Draft<'_>, sender: &Sender) -> Result<Situation> {
    let profile = draft.player(sender.player)?.profile;
    let pending = sender.pending().map(|(_, pending)| match pending {
        Pending::Commands { lines, .. } => lines.iter().filter_map(|line| reader::parse(line)).collect(),
        Pending::Adopt { .. } | Pending::Invitation { .. } => Vec::new(),
    });
    let situation = Situation { pending, notation: profile.notation(), chats: profile.chats, ..Situation::default() };
    let situation = Situation { contests: draft.contest_names()?.into(), ..situation };
    if sender.invitation().is_some() {
        return Ok(Situation { asked: Some(Asked::Invitation), ..situation });
    }
    let mut listed = BTreeMap::new();
    for seen in sender.key.iter().filter(|key| key.meaning.is_list()).flat_map(|key| &key.meaning.seen) {
        let base = Situation { pending: None, ..situation.clone() };
        listed.insert(seen.game, in_game(draft, sender, Some(seen.game), base)?);
    }
    in_game(draft, sender, sender.actor().usual_game(draft)?, Situation { listed: listed.into(), ..situation })
}

fn in_game(draft: &Draft<'_>, sender: &Sender, game: Option<GameId>, situation: Situation) -> Result<Situation> {
    let game = game.map(|id| draft.game(id)).transpose()?;
    let Some((seat, game)) = game.and_then(|game| Some((game.seat_of(sender.player)?, game))) else {
        return Ok(situation);
    };
    let opponent = draft.player(game.players[!seat])?;
    let is_settling = !game.has_begun() && !game.has_ended();
    Ok(Situation {
        game: Some(game.id),
        asked: asked(&game, seat, sender),
        history: (game.has_begun() && !game.has_ended()).then(|| game.history()).transpose()?,
        is_my_move: game.awaits_move_from(seat),
        awaits_sealed_bid: is_settling && game.terms.limit == Limit::Sealed,
        // Prose goes to an opponent only from a mail that stands in the game's own thread.
        can_chat: sender.key_game().is_some()
            && opponent.gets_mail()
            && opponent.profile.has_answered
            && game.is_announced()
            && !game.was_called_off(),
        ..situation
    })
}

/// The question that is open, if the answered mail named it.
fn asked(game: &Game, seat: Seat, sender: &Sender) -> Option<Asked> {
    if game.awaits_bid_from(seat) {
        return Some(game.bids.bets().last().map_or(Asked::SealedBid, |bet| Asked::Bet(*bet)));
    }
    let named = sender.key.as_ref()?.meaning.seen_of(game.id)?.offer?;
    match game.offers.open.iter().find(|offer| offer.to == seat && offer.serial == named)?.kind {
        OfferKind::Invitation => Some(Asked::Invitation),
        OfferKind::Draw => Some(Asked::Draw),
        OfferKind::Undo => Some(Asked::Undo),
        OfferKind::Bet => None,
    }
}
