//! What is kept about a game, from the challenge to its end.

use std::ops::{Index, IndexMut};

use anyhow::{Context, Result};
use jiff::{SignedDuration, Timestamp};
use pawnpost_core::bidding::{SealedBid, Seat};
use pawnpost_core::{Color, Game, Move};
use serde::{Deserialize, Serialize};

use super::{News, Player, PlayerId};
use crate::command::{Limit, Terms};
use crate::named;

pub type GameId = u32;

pub const SEATS: [Seat; 2] = [Seat::Challenger, Seat::Invited];

/// One value for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pair<T>(pub [T; 2]);

impl<T> Index<Seat> for Pair<T> {
    type Output = T;
    fn index(&self, seat: Seat) -> &T {
        &self.0[usize::from(seat == Seat::Invited)]
    }
}

impl<T> IndexMut<Seat> for Pair<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[usize::from(seat == Seat::Invited)]
    }
}

/// Stored as JSON, like all types in it: a new field needs a default, and none may be renamed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    #[serde(skip)]
    pub id: GameId,
    #[serde(skip)]
    pub players: Pair<PlayerId>,
    pub terms: Terms,
    pub created_at: Timestamp,
    /// Raised by each move, bet and undo. A key stands for one value of it.
    pub state: u32,
    /// Whether the invited player has heard of the game.
    pub announced: bool,
    /// Whether the players met through a seek, and so do not see each other's addresses.
    pub anonymous: bool,
    /// Whether the invited player has said `accept`, and so been called on for a sealed bid.
    pub accepted: bool,
    /// The open bets, the challenger's first.
    pub bets: Vec<u16>,
    pub sealed: Option<Sealed>,
    /// Settled when play begins, like the limit.
    #[serde(with = "named")]
    pub white: Option<Seat>,
    pub limit: Option<u16>,
    /// In coordinates, with spaces between.
    pub moves: String,
    /// Stays set when the move is taken back.
    pub has_moved: Pair<bool>,
    /// The open offers, oldest first.
    pub offers: Vec<Offer>,
    pub offers_made: u32,
    /// Each player's conditional lines: moves in coordinates from the present position, the opponent's first.
    pub lines: Pair<Vec<Vec<String>>>,
    /// Runs for the player whose turn it is.
    pub clock: Option<Clock>,
    /// Days given for a player's next move.
    pub gift: Pair<u16>,
    /// In a match's second game.
    pub first_game: Option<GameId>,
    /// In a match's first game, once it has ended.
    pub second_game: Option<GameId>,
    pub end: Option<End>,
    /// Whether a player's opponent has been told that mail to them bounces.
    pub bounce_told: Pair<bool>,
    /// News that waits for the invitation, or for the computer's reply.
    pub held: Pair<Vec<News>>,
    /// The Message-ID of the mail that the computer's reply answers.
    pub held_for: Option<String>,
    /// Whether the computer would have taken a draw when it last thought.
    pub computer_content: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Sealed {
    pub first: u16,
    #[serde(with = "hex")]
    pub salt: [u8; 16],
    pub second: Option<u16>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Offer {
    pub kind: OfferKind,
    #[serde(with = "named")]
    pub to: Seat,
    /// Tells it from every other offer in the game.
    pub serial: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    Invitation,
    Bet,
    Draw,
    Undo,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Clock {
    pub started: Timestamp,
    pub deadline: Timestamp,
    /// The end of the player's leave. The deadline already allows for it.
    pub stopped_until: Option<Timestamp>,
    pub reminder: Reminder,
    /// Whether the player has been given time to answer a question about a move that was read late.
    pub is_forgiven: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reminder {
    NotYet,
    Queued,
    Out,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct End {
    pub score: Score,
    /// As in the `X-Pawnpost-Result` header.
    pub reason: String,
    pub at: Timestamp,
    /// What the game did to the ratings, so that reopening it can take that back.
    pub rating_changes: Option<Pair<f64>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    #[serde(rename = "1-0")]
    White,
    #[serde(rename = "0-1")]
    Black,
    #[serde(rename = "1/2-1/2")]
    Draw,
    #[serde(rename = "*")]
    None,
}

impl Score {
    pub fn of(winner: Option<Color>) -> Self {
        winner.map_or(Self::Draw, |colour| if colour == Color::White { Self::White } else { Self::Black })
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::White => "1-0",
            Self::Black => "0-1",
            Self::Draw => "1/2-1/2",
            Self::None => "*",
        }
    }
}

impl Record {
    pub fn new(id: GameId, players: [PlayerId; 2], terms: Terms, now: Timestamp) -> Self {
        Self {
            id,
            players: Pair(players),
            created_at: now,
            state: 0,
            announced: false,
            anonymous: false,
            accepted: false,
            bets: if let Limit::Auction(bet) = terms.limit { vec![bet] } else { Vec::new() },
            terms,
            sealed: None,
            white: None,
            limit: None,
            moves: String::new(),
            has_moved: Pair::default(),
            offers: Vec::new(),
            offers_made: 0,
            lines: Pair::default(),
            clock: None,
            gift: Pair::default(),
            first_game: None,
            second_game: None,
            end: None,
            bounce_told: Pair::default(),
            held: Pair::default(),
            held_for: None,
            computer_content: false,
        }
    }

    /// The player's seat, if they know of the game.
    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        SEATS.into_iter().find(|seat| self.players[*seat] == player && (self.announced || *seat == Seat::Challenger))
    }

    pub fn has_begun(&self) -> bool {
        self.white.is_some()
    }

    pub fn is_against_computer(&self) -> bool {
        self.players[Seat::Invited] == Player::COMPUTER
    }

    pub fn awaits_computer(&self) -> bool {
        self.turn().is_some_and(|seat| self.players[seat] == Player::COMPUTER)
    }

    pub fn colour(&self, seat: Seat) -> Option<Color> {
        self.white.map(|white| if white == seat { Color::White } else { Color::Black })
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.end.as_ref()?.score {
            Score::White => self.white,
            Score::Black => self.white.map(|white| !white),
            Score::Draw | Score::None => None,
        }
    }

    pub fn plies(&self) -> usize {
        self.moves.split_ascii_whitespace().count()
    }

    /// Who seals the first bid. The computer does, so that its opponent can check it.
    pub fn first_bidder(&self) -> Seat {
        if self.is_against_computer() { Seat::Invited } else { Seat::Challenger }
    }

    pub fn sealed_bid(&self) -> Option<SealedBid> {
        self.sealed.as_ref().and_then(|sealed| SealedBid::new(self.id.into(), sealed.first, sealed.salt).ok())
    }

    /// From whom a move, a bid or an answer is due.
    pub fn turn(&self) -> Option<Seat> {
        let alternate = |first: Seat, done: usize| if done.is_multiple_of(2) { first } else { !first };
        self.end.is_none().then(|| match (self.white, self.terms.limit) {
            (Some(white), _) => alternate(white, self.plies()),
            (None, Limit::Sealed) => alternate(self.first_bidder(), self.sealed.iter().len()),
            (None, Limit::Auction(_)) => alternate(Seat::Challenger, self.bets.len()),
            (None, _) => Seat::Invited,
        })
    }

    pub fn awaits_bid_from(&self, seat: Seat) -> bool {
        !self.has_begun() && self.terms.limit.is_bid_for() && self.turn() == Some(seat)
    }

    /// Whether running out of time loses. Otherwise it calls the game off. Nobody walks away from a
    /// limit that they have bid for, or that has already served them in a match's first game.
    pub fn is_bound(&self) -> bool {
        self.has_moved == Pair([true; 2]) || self.terms.limit.is_bid_for() || self.first_game.is_some()
    }

    /// The offer that a mail to this player names.
    pub fn offer_to(&self, seat: Seat) -> Option<Offer> {
        self.offers.iter().rfind(|offer| offer.to == seat).copied()
    }

    pub fn has_offer(&self, kind: OfferKind, to: Seat) -> bool {
        self.offers.iter().any(|offer| offer.kind == kind && offer.to == to)
    }

    pub fn offer(&mut self, kind: OfferKind, to: Seat) {
        self.offers.push(Offer { kind, to, serial: self.offers_made });
        self.offers_made += 1;
    }

    /// The game on the board.
    pub fn replay(&self) -> Result<Game> {
        let mut game = Game::new(self.terms.variant, self.limit);
        for text in self.moves.split_ascii_whitespace() {
            let played = game.position().coordinates(text).and_then(|found| game.play(found).ok());
            played.with_context(|| format!("game {} holds the impossible move {text}", self.id))?;
        }
        Ok(game)
    }

    pub fn set_moves(&mut self, moves: &[Move]) {
        self.moves = moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
    }

    /// How long before the deadline the reminder goes out.
    pub fn third(&self) -> SignedDuration {
        super::days(self.terms.days) / 3
    }

    /// When a timer next has something to do here.
    pub fn wake_at(&self) -> Option<Timestamp> {
        let clock = self.clock?;
        let at = match clock.reminder {
            Reminder::NotYet if self.has_begun() => clock.deadline - self.third(),
            Reminder::NotYet | Reminder::Out => clock.deadline,
            Reminder::Queued => return None,
        };
        Some(clock.stopped_until.map_or(at, |until| at.max(until)))
    }
}
