//! The end of a game: its result, the ratings, and a match's second game.

use anyhow::Result;
use pawnpost_core::Outcome;
use pawnpost_core::bidding::Seat;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, glicko2};

use super::challenge::begin;
use super::record::{End, Pair, SEATS};
use super::{Edit, News, Rating, Record, Score, World};
use crate::command::Limit;

pub(super) fn finish_by(world: &mut World<'_>, record: &mut Record, outcome: Outcome) -> Result<()> {
    finish(world, record, Score::of(outcome.winner), outcome.ending.name())
}

pub(super) fn finish(world: &mut World<'_>, record: &mut Record, score: Score, reason: &str) -> Result<()> {
    record.end = Some(End { score, reason: reason.to_owned(), at: world.now, rating_changes: None });
    (record.clock, record.offers, record.lines) = Default::default();
    world.tell_both(record, Seat::Challenger, |_| News::Ended);
    if score == Score::None {
        return Ok(());
    }
    if !record.is_against_computer() {
        rate(world, record)?;
    }
    if matches!(record.terms.limit, Limit::Match(_)) {
        go_on_with_match(world, record)?;
    }
    Ok(())
}

fn rate(world: &mut World<'_>, record: &mut Record) -> Result<()> {
    let variant = record.terms.variant;
    let rating = |seat| world.view.rating(variant, record.players[seat]).map(Option::unwrap_or_default);
    let old = Pair([rating(Seat::Challenger)?, rating(Seat::Invited)?]);
    let outcome = match record.winner() {
        Some(Seat::Challenger) => Outcomes::WIN,
        Some(Seat::Invited) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let new = Pair(
        glicko2(&old[Seat::Challenger].glicko, &old[Seat::Invited].glicko, &outcome, &Glicko2Config::new()).into(),
    );
    for seat in SEATS {
        world.edit(Edit::Rate(variant, record.players[seat], Rating { glicko: new[seat], games: old[seat].games + 1 }));
        let (was, is) = (old[seat].glicko.rating.round() as i32, new[seat].rating.round() as i32);
        world.tell(record, seat, News::Rated { rating: is, change: is - was });
    }
    if let Some(end) = &mut record.end {
        end.rating_changes = Some(Pair(SEATS.map(|seat| new[seat].rating - old[seat].glicko.rating)));
    }
    Ok(())
}

fn go_on_with_match(world: &mut World<'_>, record: &mut Record) -> Result<()> {
    if let Some(first) = record.first_game.map(|id| world.game(id)).transpose()? {
        let wins = |seat| u8::from(first.winner() == Some(seat)) + u8::from(record.winner() == Some(seat));
        SEATS
            .into_iter()
            .for_each(|seat| world.tell(record, seat, News::MatchOver { won: wins(seat), lost: wins(!seat) }));
    } else if let Some(white) = record.white.filter(|_| record.second_game.is_none()) {
        // The first game may be new in this step, and has to count when the second gets its number.
        world.save(record.clone());
        let mut second = Record::new(world.next_game_id()?, record.players.0, record.terms.clone(), world.now);
        second.anonymous = record.anonymous;
        second.first_game = Some(record.id);
        record.second_game = Some(second.id);
        world.tell_both(record, Seat::Challenger, |_| News::MatchGoesOn { game: second.id });
        begin(world, &mut second, !white, record.limit)?;
        world.save(second);
    }
    Ok(())
}
