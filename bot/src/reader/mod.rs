//! The sender's own lines, read as commands. Whether a command can be carried out is the referee's business.

mod line;
mod script;
mod sign_off;
mod terms;
mod tidy;

pub use line::{is_move_number, parse};
pub use script::{Doubt, Expected, Script};
