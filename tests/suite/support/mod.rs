//! What the stories are told with.

mod club;
mod mail;
pub mod mock;
mod process;
pub mod rig;

pub use club::{Club, Round};
pub use mail::{Draft, Mail, REFEREE};
pub use process::{Daemon, Outcome, eventually, pawnpost};
