//! From an invitation to the start of play.

use anyhow::Result;
use pawnpost_core::Color;
use pawnpost_core::bidding::Seat;

use super::draft::Draft;
use super::event::GameEvent;
use super::halt::{Halt, require};
use super::{access, clock};
use crate::facts::Refusal;
use crate::model::{Game, OfferKind, Pair, Phase, Play, PlayerId, Terms, days};

/// A new game, with the next number. It is not saved yet.
pub(super) fn new_game(draft: &Draft<'_>, players: [PlayerId; 2], terms: Terms, anonymous: bool) -> Result<Game> {
    let name = |id| {
        let player = draft.player(id)?;
        let shows_address = !anonymous && player.gets_mail() && player.profile.name.is_none();
        anyhow::Ok(if shows_address { player.address.to_string() } else { player.public_name() })
    };
    let subject_names = Some(Pair([name(players[0])?, name(players[1])?]));
    Ok(Game { anonymous, subject_names, ..Game::new(draft.next_game_id()?, players, terms, draft.now) })
}

/// Refuses unless the invited player may be sent an invitation.
pub(super) fn check_invitation(draft: &Draft<'_>, game: &Game) -> Result<(), Halt> {
    let invited = draft.player(game.players[Seat::Invited])?;
    require(invited.gets_mail(), Refusal::OpponentGone)?;
    match access::check_unasked_mail(draft, &invited.address) {
        // The usual refusals name the address, which this challenger must not learn.
        Err(Halt::Refused(_)) if game.anonymous => Err(Refusal::OpponentGone.into()),
        result => result,
    }
}

/// Lets both players know of the game.
pub(super) fn announce(game: &mut Game) {
    game.phase = Phase::Settling { has_accepted: false };
}

pub(super) fn invite(draft: &mut Draft<'_>, game: &mut Game) -> Result<()> {
    announce(game);
    game.offers.make(OfferKind::Invitation, Seat::Invited);
    let invited = draft.player(game.players[Seat::Invited])?;
    access::count_invitation_to(draft, &invited.address);
    draft.emit(game, GameEvent::Invited);
    Ok(())
}

/// Begins a game whose limit, if it has one, stands in its terms.
pub(super) fn begin_as_agreed(draft: &mut Draft<'_>, game: &mut Game) -> Result<()> {
    // The colour is drawn from the game's number alone, so that nothing a player writes can sway it.
    let drawn = draft.secret.number(&["colour", &game.id.to_string()]).is_multiple_of(2);
    let challenger_is_white = game.terms.colour.map_or(drawn, |colour| colour == Color::White);
    let white = if challenger_is_white { Seat::Challenger } else { Seat::Invited };
    begin(draft, game, white, game.terms.limit.agreed())
}

pub(super) fn begin(draft: &mut Draft<'_>, game: &mut Game, white: Seat, limit: Option<u16>) -> Result<()> {
    // Like the colours, the start is drawn from the game's number alone.
    let drawn = (draft.secret.number(&["start", &game.id.to_string()]) % 960) as u16;
    let play = Play {
        start: game.terms.variant.drawn_start(drawn.into()).map(|_| drawn),
        white,
        limit,
        moves: String::new(),
        has_moved: Pair::default(),
        given_days: Pair::default(),
        computer_welcomes_draw: false,
        banks: game.terms.bank.map(|bank| Pair([days(bank.days); 2])),
    };
    game.phase = Phase::Playing { play, lines: Pair::default() };
    game.offers.open.clear();
    draft.emit(game, GameEvent::Begun);
    clock::restart(draft, game)
}
