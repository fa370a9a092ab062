//! The referee: from a view of the stored state and one cause (a mail's commands, a timer, the computer's move or the
//! operator) to changes and notices. It knows no IMAP, SMTP or SQL, and a notice holds facts, not words.

mod account;
pub mod admin;
mod bids;
mod challenge;
pub mod clock;
pub mod computer;
mod conditional;
mod ending;
mod notice;
mod play;
mod player;
mod questions;
mod record;
mod refusal;
mod request;
mod seeks;
mod ticket;
mod world;

pub use account::{adopt, report_bounce};
pub use notice::{Confirmation, News, Notice, Reason, Spelled, Tone};
pub use player::{Player, PlayerId, Profile, Rating, Who};
pub use record::{GameId, OfferKind, Record, Reminder, Score};
pub use refusal::{Halt, Refusal};
pub use request::Request;
pub use seeks::Seek;
pub use ticket::{Ask, Ticket};
pub use world::{Changes, Edit, Tally, View, World};

use jiff::SignedDuration;

pub const fn days(count: u16) -> SignedDuration {
    SignedDuration::from_hours(count as i64 * 24)
}
