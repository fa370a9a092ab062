//! Finds the phrases of `phrases.txt` in a clause.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use super::tokens::Token;

/// How many words a `*` can stand for.
const LONGEST_GAP: usize = 3;

/// What a phrase says. `phrases.txt` has a section for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sense {
    LookAlike,
    Courtesy,
    Correction,
    Undecided,
    Hedge,
    Elsewhere,
    Supposing,
    Past,
    Answer(bool, Firmness),
    Draw,
    Resign,
    Undo,
    Leave,
    Help,
    Board,
    Moves,
    Bid,
    Move,
    Filler,
}

/// How surely a phrase answers the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Firmness {
    /// It only points that way.
    Hint,
    /// A bare yes or no.
    Bare,
    Firm,
    /// A form of "accept" or "decline", which means that even where nothing has been asked.
    Verb,
}

pub(super) struct Found {
    pub sense: Sense,
    pub span: Range<usize>,
    /// Whether a `*` in the phrase stands for some of the sender's words.
    pub has_gap: bool,
}

struct Phrase {
    sense: Sense,
    /// The questions to which it applies. Empty for all.
    questions: Vec<&'static str>,
    parts: Vec<Part>,
}

enum Part {
    Word { spellings: Vec<&'static str>, is_optional: bool },
    Gap,
    Start,
    End,
}

fn sense(name: &str) -> Sense {
    use Firmness::{Bare, Firm, Hint, Verb};
    match name {
        "other-sense" => Sense::LookAlike,
        "courtesy" => Sense::Courtesy,
        "correction" => Sense::Correction,
        "undecided" => Sense::Undecided,
        "hedge" => Sense::Hedge,
        "elsewhere" => Sense::Elsewhere,
        "supposing" => Sense::Supposing,
        "past" => Sense::Past,
        "yes" | "no" => Sense::Answer(name == "yes", Firm),
        "hint-yes" | "hint-no" => Sense::Answer(name == "hint-yes", Hint),
        "bare-yes" | "bare-no" => Sense::Answer(name == "bare-yes", Bare),
        "accept" | "decline" => Sense::Answer(name == "accept", Verb),
        "draw" => Sense::Draw,
        "resign" => Sense::Resign,
        "undo" => Sense::Undo,
        "leave" => Sense::Leave,
        "help" => Sense::Help,
        "board" => Sense::Board,
        "moves" => Sense::Moves,
        "bid" => Sense::Bid,
        "move" => Sense::Move,
        "filler" => Sense::Filler,
        other => unreachable!("phrases.txt is built in, and has the unknown section {other}"),
    }
}

fn part(text: &'static str) -> Part {
    match text {
        "*" => Part::Gap,
        "^" => Part::Start,
        "$" => Part::End,
        _ => {
            Part::Word { spellings: text.trim_end_matches('?').split('|').collect(), is_optional: text.ends_with('?') }
        }
    }
}

struct Phrasebook {
    phrases: Vec<Phrase>,
    /// For each word, the places in `phrases` of those that can start with it.
    by_first_word: HashMap<&'static str, Vec<usize>>,
}

static PHRASEBOOK: LazyLock<Phrasebook> = LazyLock::new(|| {
    let mut book = Phrasebook { phrases: Vec::new(), by_first_word: HashMap::new() };
    let mut heading = "";
    for line in include_str!("phrases.txt").lines().filter(|line| !line.is_empty() && !line.starts_with("//")) {
        if line.starts_with('[') {
            heading = line.trim_matches(['[', ']']);
            continue;
        }
        for text in line.split(';') {
            let parts: Vec<_> = text.split_whitespace().map(part).collect();
            for part in &parts {
                let Part::Word { spellings, is_optional } = part else { continue };
                spellings.iter().for_each(|word| book.by_first_word.entry(word).or_default().push(book.phrases.len()));
                if !is_optional {
                    break;
                }
            }
            let mut names = heading.split(" @");
            book.phrases.push(Phrase {
                sense: sense(names.next().unwrap_or_default()),
                questions: names.collect(),
                parts,
            });
        }
    }
    book
});

pub(super) fn is_negation(token: &Token) -> bool {
    matches!(&*token.word, "not" | "no" | "never" | "nor" | "neither" | "without" | "hardly" | "nothing")
}

/// Such a word may stand between a phrase and the edge of its clause, as in "board please".
fn is_politeness(token: &Token) -> bool {
    matches!(&*token.word, "please" | "thanks" | "ok" | "then" | "mate")
}

/// Where the parts end if they match from `at` on, and whether a gap took any words.
fn end_of_match(parts: &[Part], tokens: &[Token], at: usize) -> Option<(usize, bool)> {
    let Some((part, rest)) = parts.split_first() else { return Some((at, false)) };
    match part {
        Part::Start => end_of_match(rest, tokens, at).filter(|_| tokens[..at].iter().all(is_politeness)),
        Part::End => end_of_match(rest, tokens, at).filter(|_| tokens[at..].iter().all(is_politeness)),
        Part::Gap => {
            let room = tokens[at..].iter().take(LONGEST_GAP).take_while(|token| !is_negation(token)).count();
            (0..=room).find_map(|gap| end_of_match(rest, tokens, at + gap).map(|(end, later)| (end, later || gap > 0)))
        }
        Part::Word { spellings, is_optional } => {
            let fits =
                |token: &Token| spellings.contains(&&*token.word) || token.number.is_some() && spellings[0] == "#";
            let with = tokens.get(at).is_some_and(fits).then(|| end_of_match(rest, tokens, at + 1)).flatten();
            with.or_else(|| is_optional.then(|| end_of_match(rest, tokens, at)).flatten())
        }
    }
}

/// The longest of the `wanted` phrases that starts at this token. Of equally long ones, one that belongs to the question
/// goes before a general one.
fn longest_at(tokens: &[Token], at: usize, question: &str, wanted: impl Fn(Sense) -> bool) -> Option<Found> {
    let word = if tokens[at].number.is_some() { "#" } else { &tokens[at].word };
    let places = [word, &tokens[at].word].into_iter().filter_map(|word| PHRASEBOOK.by_first_word.get(word)).flatten();
    let applies = |phrase: &&Phrase| {
        wanted(phrase.sense) && (phrase.questions.is_empty() || phrase.questions.contains(&question))
    };
    let matches = places.rev().map(|place| &PHRASEBOOK.phrases[*place]).filter(applies).filter_map(|phrase| {
        end_of_match(&phrase.parts, tokens, at)
            .filter(|(end, _)| *end > at)
            .map(|(end, has_gap)| (phrase, end, has_gap))
    });
    let best = matches.max_by_key(|(phrase, end, _)| (*end, !phrase.questions.is_empty()));
    best.map(|(phrase, end, has_gap)| Found { sense: phrase.sense, span: at..end, has_gap })
}

/// The `wanted` phrases of a clause from left to right, without overlaps. `question` is a name from the file's headings.
pub(super) fn find(tokens: &[Token], question: &str, wanted: impl Fn(Sense) -> bool) -> Vec<Found> {
    let (mut all, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let found = longest_at(tokens, at, question, &wanted);
        at = found.as_ref().map_or(at + 1, |found| found.span.end);
        all.extend(found);
    }
    all
}
