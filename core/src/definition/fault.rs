//! What is wrong with a definition.

use std::fmt;

/// One thing that is wrong with a section, with its place and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The section's name. It is empty for a line above the first section.
    pub section: String,
    /// Counted from 1. A fault of the whole section has the line of its heading.
    pub line: usize,
    /// The key at fault, if it is one key's.
    pub key: Option<String>,
    /// An English sentence without its full stop: the cause, and a way to mend it.
    pub problem: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if !self.section.is_empty() {
            write!(f, " in [{}]", self.section)?;
        }
        self.key.iter().try_for_each(|key| write!(f, ", {key}"))?;
        write!(f, ": {}", self.problem)
    }
}

impl std::error::Error for Fault {}

/// Enough of a writer's own text to recognise it by, with nothing that could act on a terminal.
pub(super) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 40;
    let shown: String = text.chars().filter(|c| !c.is_control()).take(SHOWN).collect();
    if text.chars().count() > SHOWN { shown + "..." } else { shown }
}

/// The known word that a mistyped one is nearest to, if any is near.
pub(super) fn nearest<S: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    let typed = excerpt(typed).to_lowercase();
    let distance = |word: &S| strsim::osa_distance(&typed, &word.as_ref().to_lowercase());
    known.into_iter().filter(|word| distance(word) <= 1 + word.as_ref().len() / 8).min_by_key(distance)
}
