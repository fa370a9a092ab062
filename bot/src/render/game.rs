//! What the templates are told about a game. They get nothing that the reader must not know.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use minijinja::context;
use minijinja::value::{Serde, Value};
use pawnpost_core::bidding::Seat;
use pawnpost_core::{Color, Numbering};
use serde::Serialize;

use crate::delivery::SeatView;
use crate::facts::{News, Spelled, TermsFacts, Who};
use crate::model::{GameId, History, Player};

/// The variable `game`.
#[derive(Serialize)]
pub(super) struct GameFacts<'a> {
    number: GameId,
    variant: &'static str,
    title: &'static str,
    has_numberings: bool,
    terms: TermsFacts,
    opponent: Who,
    /// False for one who has been erased.
    opponent_exists: bool,
    opponent_away_until: Option<Timestamp>,
    is_challenger: bool,
    is_from_seek: bool,
    has_begun: bool,
    my_turn: bool,
    colour: Option<&'static str>,
    deadline: Option<Timestamp>,
    /// Whether missing the deadline loses the game, rather than calling it off.
    is_bound: bool,
    offer: Option<&'static str>,
    check: bool,
    /// The draw that can be claimed.
    claim: Option<&'static str>,
    last: Option<Spelled>,
    /// One entry for each move number, such as `2. Nf3 Nc6`.
    moves: Vec<String>,
    /// The men that each colour has lost, by name, with their numbers.
    lost: [BTreeMap<&'static str, usize>; 2],
    /// The reader's conditional lines.
    lines: Vec<Vec<String>>,
    limit: Option<u16>,
    black_moves: u16,
    /// The standing bet.
    bet: Option<u16>,
    sealed: Option<SealedFacts>,
    /// In a match's second game, the number of the first.
    first_game: Option<GameId>,
    end: Option<EndFacts<'a>>,
}

#[derive(Serialize)]
struct SealedFacts {
    seal: String,
    i_bid_first: bool,
    mine: Option<u16>,
    /// This and the line only once both bids are in.
    theirs: Option<u16>,
    line: Option<String>,
}

#[derive(Serialize)]
struct EndFacts<'a> {
    score: &'static str,
    reason: &'a str,
    won: bool,
    lost: bool,
}

/// The move after `ply` others.
fn spelled(history: &History, ply: usize, numbering: Numbering) -> Option<Spelled> {
    Some(Spelled::new(history.position_at(ply)?, *history.moves().get(ply)?, numbering))
}

/// Plays moves that are given in coordinates, as far as they are legal.
fn play_on(mut history: History, moves: &[String], numbering: Numbering) -> (History, Vec<Spelled>) {
    let play = |text: &String| {
        let found = history.position().coordinates(text)?;
        let spelled = Spelled::new(history.position(), found, numbering);
        history.play(found).ok().map(|()| spelled)
    };
    let spelled = moves.iter().map_while(play).collect();
    (history, spelled)
}

/// The game after the moves of a preview, and those moves.
pub(super) fn preview(view: &SeatView, news: &News, reader: &Player) -> Option<(History, Vec<Spelled>)> {
    let News::Preview { ply, moves } = news else { return None };
    let mut history = view.history.clone();
    while history.moves().len() > *ply && history.undo().is_some() {}
    Some(play_on(history, moves, reader.profile.numbering))
}

/// The variables that news of this kind has beyond its own fields. They are about the game as the mail shows it.
pub(super) fn extras(view: &SeatView, news: &News, reader: &Player) -> Value {
    let (position, numbering) = (view.history.position(), reader.profile.numbering);
    match news {
        News::Played { ply, .. } => context! { move => Value::from(Serde(spelled(&view.history, *ply, numbering))) },
        News::Preview { .. } => {
            context! { preview => Value::from(Serde(preview(view, news, reader).map(|preview| preview.1))) }
        }
        News::Moves => {
            let sans = position.legal_moves().into_iter().map(|legal| position.san(legal, numbering));
            context! { moves => sans.collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>() }
        }
        _ => context! {},
    }
}

fn sealed(SeatView { game, seat, .. }: &SeatView) -> Option<SealedFacts> {
    let (sealed, bid) = game.bids.sealed().zip(game.sealed_bid())?;
    let i_bid_first = *seat == game.first_bidder();
    let revealed = sealed.second.map(|_| sealed.first);
    let (mine, theirs) = if i_bid_first { (Some(sealed.first), sealed.second) } else { (sealed.second, revealed) };
    Some(SealedFacts { seal: bid.seal(), i_bid_first, mine, theirs, line: revealed.map(|_| bid.line()) })
}

pub(super) fn facts<'a>(view: &'a SeatView, reader: &Player, now: Timestamp) -> GameFacts<'a> {
    let SeatView { game, history, seat, opponent } = view;
    let (variant, numbering) = (game.terms.variant, reader.profile.numbering);
    let lost = [Color::White, Color::Black].map(|colour| {
        let mut counts = BTreeMap::new();
        history.captured(colour).into_iter().for_each(|role| *counts.entry(role.name()).or_default() += 1);
        counts
    });
    let sans = |line: &Vec<String>| play_on(history.clone(), line, numbering).1.into_iter().map(|m| m.san).collect();
    let numbered = |(pair, number): (&[String], u32)| format!("{number}. {}", pair.join(" "));
    GameFacts {
        number: game.id,
        variant: variant.name(),
        title: variant.title(),
        has_numberings: variant.has_numberings(),
        terms: (&game.terms).into(),
        opponent: Who::new(opponent, !game.anonymous),
        opponent_exists: opponent.gets_mail() || game.is_against_computer(),
        opponent_away_until: opponent.leave(now),
        is_challenger: *seat == Seat::Challenger,
        is_from_seek: game.anonymous,
        has_begun: game.has_begun(),
        my_turn: game.turn() == Some(*seat),
        colour: view.colour().map(Color::name),
        deadline: game.clock.map(|clock| clock.deadline),
        is_bound: game.is_bound(),
        offer: game.offers.newest_to(*seat).map(|offer| offer.kind.name()),
        check: history.position().is_check(),
        claim: history.claim().map(|ending| ending.name()),
        last: history.moves().len().checked_sub(1).and_then(|ply| spelled(history, ply, numbering)),
        moves: history.sans(numbering).chunks(2).zip(1..).map(numbered).collect(),
        lost,
        lines: game.lines(*seat).iter().map(sans).collect(),
        limit: game.limit(),
        black_moves: history.black_moves(),
        bet: game.bids.bets().last().copied(),
        sealed: sealed(view),
        first_game: game.first_game(),
        end: game.end().map(|end| EndFacts {
            score: end.score.name(),
            reason: &end.reason,
            won: game.winner() == Some(*seat),
            lost: game.winner() == Some(!*seat),
        }),
    }
}
