//! Reads people's own words. `tokens` cuts prose into clauses, `phrases` and `moves` find what each may say, and `clause`
//! weighs that against the words around it. The result is a list of remarks, from which `intent` picks what is meant.

mod clause;
mod forms;
mod moves;
mod phrases;
mod tokens;

pub use forms::Form;
pub use moves::Mention;

use pawnpost_core::Move;

use super::situation::Situation;
use crate::model::Question;

/// One thing that a clause says.
#[derive(Clone, Debug)]
pub enum Says {
    Move(Mention),
    /// Yes or no, to whatever has been asked.
    Answer(bool),
    Bid(u16),
    Draw,
    Resign,
    Undo,
    /// That the sender will be away or wants their clock stopped.
    Absence,
    Days(u16),
    Ask(Question),
    /// That something said before is not meant.
    Correction,
    Undecided,
    Hedge,
    /// "The first one" or "the last one", of the moves that have been mentioned.
    Pick {
        is_first: bool,
    },
    /// Only that something is not so or is not to be done, without saying what: "I will not play".
    Denial,
    /// A "no" by itself. It answers the question of the moment, or takes back what stands above it.
    No,
}

impl Says {
    /// Whether it can become a command that changes a game.
    pub fn is_wish(&self) -> bool {
        matches!(
            self,
            Self::Move(_) | Self::Answer(_) | Self::Bid(_) | Self::Draw | Self::Resign | Self::Undo | Self::Pick { .. }
        )
    }
}

/// How the sender stands to what a clause says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// It is denied, supposed, asked about, or said of another game.
    Aside,
    /// It is only mentioned.
    Weak,
    /// It is stated.
    Firm,
    /// It is stated, and the clause holds nothing else but courtesies.
    Plain,
}

#[derive(Clone, Debug)]
pub struct Remark {
    pub says: Says,
    pub weight: Weight,
    pub is_negated: bool,
}

/// What has been found in one sentence.
#[derive(Debug)]
pub struct Reading {
    pub text: String,
    pub remarks: Vec<Remark>,
    /// How many of its words are neither a remark's nor courtesies.
    pub unexplained: usize,
    /// Whether it supposes something, as a conditional move in words does.
    pub supposes: bool,
    pub has_number: bool,
    /// Whether its last clause has a "not" or a "never" that is no part of a phrase.
    pub is_negative: bool,
}

/// Whether a text that is no legal move in the sender's own notation is one in another form, as `Sf3` and `g2 g4` may be.
pub fn is_move_in_other_form(text: &str, situation: &Situation) -> bool {
    situation.legal(text).is_none() && sole_move(text, situation).is_some_and(|(mention, _)| !mention.legal.is_empty())
}

/// The legal moves that fit, if the text plainly states one move and says nothing else.
pub fn plain_move(text: &str, situation: &Situation) -> Option<Vec<Move>> {
    let (mention, weight) = sole_move(text, situation)?;
    (weight == Weight::Plain && mention.form == Form::Usual).then_some(mention.legal)
}

/// The move that the text describes, if it says nothing else.
fn sole_move(text: &str, situation: &Situation) -> Option<(Mention, Weight)> {
    let [Reading { remarks, unexplained: 0, .. }] = &read(text, situation)[..] else { return None };
    let [Remark { says: Says::Move(mention), weight, .. }] = &remarks[..] else { return None };
    Some((mention.clone(), *weight))
}

pub fn read(paragraph: &str, situation: &Situation) -> Vec<Reading> {
    let mut earlier_piece = None;
    tokens::sentences(paragraph).iter().map(|sentence| clause::read(sentence, situation, &mut earlier_piece)).collect()
}
