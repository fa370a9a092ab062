//! A request to confirm, for `confirm.txt`.

use serde::Serialize;

use super::parts::Spelled;
use crate::address::Address;

#[derive(Clone, Debug, Serialize)]
pub struct Confirmation {
    pub lines: Vec<String>,
    /// The move among them.
    pub spelled: Option<Spelled>,
    pub reason: Reason,
}

/// Why `confirm` is asked for.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Reason {
    Fresh,
    Resign,
    Address,
    OtherGame,
    Stop,
    Careful,
    Alias { address: Address, links: bool },
    Adopt { old: Address },
    PartsDiffer { other: Vec<String> },
    StruckOut,
    PerhapsQuoted,
    PerhapsSignature,
    InSentence,
}
