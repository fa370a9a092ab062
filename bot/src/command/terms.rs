//! The terms of a challenge or a seek.

use std::fmt;
use std::ops::RangeInclusive;

use pawnpost_core::bidding::LIMITS;
use pawnpost_core::{Color, Variant};
use serde::{Deserialize, Serialize};

use super::Fault;
use crate::named;

const DAYS: RangeInclusive<u16> = 1..=30;
const LEVELS: RangeInclusive<u16> = 1..=5;
const DEFAULT_DAYS: u16 = 7;
const DEFAULT_LEVEL: u8 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(with = "named")]
    pub variant: Variant,
    /// The challenger's.
    #[serde(with = "named")]
    pub colour: Option<Color>,
    pub limit: Limit,
    /// For each move.
    pub days: u16,
    /// The computer's, where it is the opponent.
    pub level: Option<u8>,
}

/// How the number of Black's moves is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "way", content = "moves", rename_all = "kebab-case")]
pub enum Limit {
    None,
    Agreed(u16),
    Match(u16),
    /// With the challenger's bet.
    Auction(u16),
    Sealed,
}

impl Limit {
    pub fn is_bid_for(self) -> bool {
        matches!(self, Self::Auction(_) | Self::Sealed)
    }
}

/// A whole number within `range`.
pub(super) fn number(word: Option<&str>, what: &'static str, range: RangeInclusive<u16>) -> Result<u16, Fault> {
    let found = word.filter(|word| word.bytes().all(|b| b.is_ascii_digit())).and_then(|word| word.parse().ok());
    let (least, most) = ((*range.start()).into(), (*range.end()).into());
    found.filter(|number| range.contains(number)).ok_or(Fault::BadNumber { what, least, most })
}

/// The variant that `words` start with, and the words behind it. `unicorn chess` and `unirexal knights` are one name.
pub(super) fn variant<'a, 'b>(words: &'a [&'b str]) -> Option<(Variant, &'a [&'b str])> {
    let joined = words.get(..2).and_then(|two| two.join("-").parse().ok());
    let (variant, rest) = match joined {
        Some(variant) => (variant, &words[2..]),
        None => (words.first()?.parse().ok()?, &words[1..]),
    };
    Some((variant, rest.strip_prefix(&["chess"]).unwrap_or(rest)))
}

fn set<T>(slot: &mut Option<T>, value: T, word: &str) -> Result<(), Fault> {
    slot.replace(value).map_or(Ok(()), |_| Err(Fault::RepeatedTerm { word: word.to_owned() }))
}

impl Terms {
    /// Reads lower-case words: a variant, then terms in any order.
    pub(super) fn read(words: &[&str], against_computer: bool) -> Result<Self, Fault> {
        let no_variant =
            || Fault::NoVariant { variants: Variant::all().iter().map(|variant| variant.name()).collect() };
        let (variant, rest) = variant(words).ok_or_else(no_variant)?;
        let (mut colour, mut limit, mut days, mut level) = (None, None, None, None);
        let mut rest = rest.iter().copied();
        while let Some(word) = rest.next() {
            match word {
                "white" => set(&mut colour, Color::White, word)?,
                "black" => set(&mut colour, Color::Black, word)?,
                "limit" => set(&mut limit, Limit::Agreed(number(rest.next(), "limit", LIMITS)?), word)?,
                "match" => set(&mut limit, Limit::Match(number(rest.next(), "limit", LIMITS)?), word)?,
                "auction" | "bet" => set(&mut limit, Limit::Auction(number(rest.next(), "bid", LIMITS)?), word)?,
                "sealed" => set(&mut limit, Limit::Sealed, word)?,
                "days" => set(&mut days, number(rest.next(), "days", DAYS)?, word)?,
                "level" if against_computer => set(&mut level, number(rest.next(), "level", LEVELS)?, word)?,
                "level" => return Err(Fault::LevelWithoutComputer),
                "as" | "with" | "moves" | "bids" => {}
                _ => return Err(Fault::UnknownTerm { word: super::tidy::excerpt(word) }),
            }
        }
        let limit = match (limit, variant.has_limit()) {
            (None, false) => Limit::None,
            (Some(_), false) => return Err(Fault::LimitWithoutUnirexal { variant: variant.title() }),
            (None, true) => variant.default_limit().map_or(Limit::Sealed, Limit::Agreed),
            (Some(limit), true) => limit,
        };
        if colour.is_some() && limit.is_bid_for() {
            return Err(Fault::ColourWithBids);
        }
        let level = against_computer.then(|| level.and_then(|level| level.try_into().ok()).unwrap_or(DEFAULT_LEVEL));
        Ok(Self { variant, colour, limit, days: days.unwrap_or(DEFAULT_DAYS), level })
    }
}

impl fmt::Display for Terms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.variant)?;
        if let Some(colour) = self.colour {
            write!(f, " {}", colour.name())?;
        }
        match self.limit {
            Limit::None => {}
            Limit::Agreed(moves) => write!(f, " limit {moves}")?,
            Limit::Match(moves) => write!(f, " match {moves}")?,
            Limit::Auction(moves) => write!(f, " auction {moves}")?,
            Limit::Sealed => write!(f, " sealed")?,
        }
        if self.days != DEFAULT_DAYS {
            write!(f, " days {}", self.days)?;
        }
        self.level.map_or(Ok(()), |level| write!(f, " level {level}"))
    }
}
