//! Leave that is given by dates.

use std::fmt;

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};

pub const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// A day as a player names it, often without its year.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day {
    pub year: Option<i16>,
    pub month: i8,
    pub day: i8,
}

impl Day {
    /// Without a year, this is the first such day from `earliest` on. None if no such day is near.
    pub fn date(self, earliest: Date) -> Option<Date> {
        let in_year = |year| Date::new(year, self.month, self.day).ok();
        match self.year {
            Some(year) => in_year(year),
            None => (earliest.year()..=earliest.year() + 1).filter_map(in_year).find(|date| *date >= earliest),
        }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let month = MONTHS.get(self.month as usize - 1).unwrap_or(&"?");
        write!(f, "{} {}{}", self.day, month[..1].to_uppercase(), &month[1..])?;
        self.year.map_or(Ok(()), |year| write!(f, " {year}"))
    }
}

/// The leave that a player asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LeaveDates {
    From {
        first: Day,
        days: u16,
    },
    /// Both days are part of it. Without a first day it starts at once.
    Until {
        first: Option<Day>,
        last: Day,
    },
}

impl fmt::Display for LeaveDates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::From { first, days } => write!(f, "{days} from {first}"),
            Self::Until { first: Some(first), last } => write!(f, "from {first} until {last}"),
            Self::Until { first: None, last } => write!(f, "until {last}"),
        }
    }
}

/// Leave that was booked ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Booking {
    pub from: Timestamp,
    pub until: Timestamp,
    /// What it has taken from the year's allowance.
    pub days: u16,
}

impl Booking {
    pub fn length(self) -> SignedDuration {
        self.until.duration_since(self.from)
    }
}
