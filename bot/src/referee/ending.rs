//! The end of a game: its result and the ratings.

use anyhow::Result;
use pawnpost_core::Outcome;
use pawnpost_core::bidding::Seat;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, glicko2};

use super::draft::Draft;
use super::event::GameEvent;
use crate::model::{End, Game, Pair, Phase, Rating, SEATS, Score};

pub(super) fn finish_by(draft: &mut Draft<'_>, game: &mut Game, outcome: Outcome) -> Result<()> {
    finish(draft, game, Score::of(outcome.winner), outcome.ending.name())
}

/// The player in this seat loses a contest's game, also where play has not begun.
pub(super) fn forfeit(draft: &mut Draft<'_>, game: &mut Game, loser: Seat, reason: &str) -> Result<()> {
    let winner = game.colour(!loser);
    game.forfeited_by = winner.is_none().then_some(loser);
    finish(draft, game, winner.map_or(Score::None, |winner| Score::of(Some(winner))), reason)
}

pub(super) fn finish(draft: &mut Draft<'_>, game: &mut Game, score: Score, reason: &str) -> Result<()> {
    let end =
        End { score, reason: reason.to_owned(), at: draft.now, rating_changes: None, analysis: Default::default() };
    game.phase = match game.play().cloned() {
        Some(play) => Phase::Finished { play, end },
        None => Phase::CalledOff { end, was_announced: game.is_announced() },
    };
    game.clock = None;
    game.offers.open.clear();
    draft.emit(game, GameEvent::Ended);
    let is_forfeit =
        game.contest.is_some() && game.play().zip(game.winner()).is_some_and(|(play, winner)| !play.has_moved[!winner]);
    if score != Score::None && !is_forfeit && !game.is_against_computer() && !game.terms.is_unrated {
        rate(draft, game)?;
    }
    Ok(())
}

fn rate(draft: &mut Draft<'_>, game: &mut Game) -> Result<()> {
    let variant = &game.terms.variant.name().to_owned();
    let rating = |seat| draft.rating(variant, game.players[seat]).map(Option::unwrap_or_default);
    let old = Pair([rating(Seat::Challenger)?, rating(Seat::Invited)?]);
    let outcome = match game.winner() {
        Some(Seat::Challenger) => Outcomes::WIN,
        Some(Seat::Invited) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let new = Pair(
        glicko2(&old[Seat::Challenger].glicko, &old[Seat::Invited].glicko, &outcome, &Glicko2Config::new()).into(),
    );
    for seat in SEATS {
        draft.set_rating(variant, game.players[seat], Rating { glicko: new[seat], games: old[seat].games + 1 });
        let (was, is) = (old[seat].glicko.rating.round() as i32, new[seat].rating.round() as i32);
        draft.emit(game, GameEvent::Rated { seat, rating: is, change: is - was });
    }
    if let Phase::Finished { end, .. } = &mut game.phase {
        end.rating_changes = Some(Pair(SEATS.map(|seat| new[seat].rating - old[seat].glicko.rating)));
    }
    Ok(())
}
