//! What the templates are told about a game. They get nothing that the reader must not know.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use minijinja::context;
use minijinja::value::{Serde, Value};
use pawnpost_core::bidding::Seat;
use pawnpost_core::{Color, Game};
use serde::Serialize;

use crate::command::Terms;
use crate::referee::{GameId, News, OfferKind, Player, Record, Score, Spelled, Who};

/// A game, seen from the reader's seat.
pub struct Table {
    pub record: Record,
    pub game: Game,
    pub seat: Seat,
    pub opponent: Player,
}

/// The variable `game`.
#[derive(Serialize)]
pub(super) struct GameFacts<'a> {
    number: GameId,
    variant: &'static str,
    title: &'static str,
    has_numberings: bool,
    terms: &'a Terms,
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
    offer: Option<OfferKind>,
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
    score: Score,
    reason: &'a str,
    won: bool,
    lost: bool,
}

impl Table {
    pub fn colour(&self) -> Option<Color> {
        self.record.colour(self.seat)
    }

    /// The move after `ply` others.
    fn spelled(&self, ply: usize, reader: &Player) -> Option<Spelled> {
        Some(Spelled::new(self.game.position_at(ply)?, *self.game.moves().get(ply)?, reader.profile.numbering))
    }

    /// The game after the moves of a preview, and those moves.
    pub(super) fn preview(&self, news: &News, reader: &Player) -> Option<(Game, Vec<Spelled>)> {
        let News::Preview { ply, moves } = news else { return None };
        let mut game = self.game.clone();
        while game.moves().len() > *ply && game.undo().is_some() {}
        Some(Self::after(game, moves, reader))
    }

    /// The variables that news of this kind has beyond its own fields. They are about the game as the mail shows it.
    pub(super) fn extras(&self, news: &News, reader: &Player) -> Value {
        let position = self.game.position();
        match news {
            News::Played { ply, .. } => context! { move => Value::from(Serde(self.spelled(*ply, reader))) },
            News::Preview { .. } => {
                context! { preview => Value::from(Serde(self.preview(news, reader).map(|preview| preview.1))) }
            }
            News::Moves => {
                let sans =
                    position.legal_moves().into_iter().map(|legal| position.san(legal, reader.profile.numbering));
                context! { moves => sans.collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>() }
            }
            _ => context! {},
        }
    }

    fn after(mut game: Game, moves: &[String], reader: &Player) -> (Game, Vec<Spelled>) {
        let play = |text: &String| {
            let found = game.position().coordinates(text)?;
            let spelled = Spelled::new(game.position(), found, reader.profile.numbering);
            game.play(found).ok().map(|()| spelled)
        };
        let spelled = moves.iter().map_while(play).collect();
        (game, spelled)
    }

    fn sealed(&self) -> Option<SealedFacts> {
        let (sealed, bid) = self.record.sealed.as_ref().zip(self.record.sealed_bid())?;
        let i_bid_first = self.seat == self.record.first_bidder();
        let revealed = sealed.second.map(|_| sealed.first);
        let (mine, theirs) = if i_bid_first { (Some(sealed.first), sealed.second) } else { (sealed.second, revealed) };
        Some(SealedFacts { seal: bid.seal(), i_bid_first, mine, theirs, line: revealed.map(|_| bid.line()) })
    }

    pub(super) fn facts(&self, reader: &Player, now: Timestamp) -> GameFacts<'_> {
        let Self { record, game, seat, opponent } = self;
        let (variant, position, numbering) = (record.terms.variant, game.position(), reader.profile.numbering);
        let lost = [Color::White, Color::Black].map(|colour| {
            let mut counts = BTreeMap::new();
            game.captured(colour).into_iter().for_each(|role| *counts.entry(role.name()).or_default() += 1);
            counts
        });
        let sans = |line: &[String]| {
            Self::after(game.clone(), line, reader).1.into_iter().map(|spelled| spelled.san).collect()
        };
        GameFacts {
            number: record.id,
            variant: variant.name(),
            title: variant.title(),
            has_numberings: variant.has_numberings(),
            terms: &record.terms,
            opponent: opponent.shown(!record.anonymous),
            opponent_exists: opponent.gets_mail() || record.is_against_computer(),
            opponent_away_until: opponent.leave(now),
            is_challenger: *seat == Seat::Challenger,
            is_from_seek: record.anonymous,
            has_begun: record.has_begun(),
            my_turn: record.turn() == Some(*seat),
            colour: self.colour().map(Color::name),
            deadline: record.clock.map(|clock| clock.deadline),
            is_bound: record.is_bound(),
            offer: record.offer_to(*seat).map(|offer| offer.kind),
            check: position.is_check(),
            claim: game.claim().map(|ending| ending.name()),
            last: game.moves().len().checked_sub(1).and_then(|ply| self.spelled(ply, reader)),
            moves: game
                .sans(numbering)
                .chunks(2)
                .zip(1..)
                .map(|(pair, number)| format!("{number}. {}", pair.join(" ")))
                .collect(),
            lost,
            lines: record.lines[*seat].iter().map(|line| sans(line)).collect(),
            limit: record.limit,
            black_moves: game.black_moves(),
            bet: record.bets.last().copied(),
            sealed: self.sealed(),
            first_game: record.first_game,
            end: record.end.as_ref().map(|end| EndFacts {
                score: end.score,
                reason: &end.reason,
                won: record.winner() == Some(*seat),
                lost: record.winner() == Some(!*seat),
            }),
        }
    }
}
