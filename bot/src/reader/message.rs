//! Text for the opponent: how far a `say` reaches, and what is never passed on.

use super::line::{self, LONGEST_SAY};
use super::prose::{self, Reading, Says, Weight};
use super::situation::Situation;
use super::{sign_off, tidy};
use crate::mail::{Key, OwnLine, is_long};
use crate::model::{Command, LineError};

/// A longer message is passed on in pieces of the greatest length of one `say`, and in so many at most.
const MOST_PIECES: usize = 4;

/// Whether the line sends regards, as in "Say hello to the family for me", and is no command.
pub(super) fn is_regards(text: &str) -> bool {
    let lower = text.get(..text.len().min(200)).unwrap_or_default().to_lowercase();
    let words: Vec<_> = lower.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let is_wish = |word: &&str| {
        ["hello", "hi", "hey", "hallo", "thanks", "thank", "goodbye", "bye", "happy", "congratulations"].contains(word)
    };
    let is_on_my_behalf = words.windows(2).any(|pair| matches!(pair, ["for" | "from", "me" | "us"]));
    let names_others = words.iter().take(4).any(|word| *word == "to") && text.starts_with('S');
    words.first() == Some(&"say")
        && !text.starts_with("say:")
        && words.get(1).is_some_and(is_wish)
        && (is_on_my_behalf || names_others)
}

/// Whether a sentence gives nothing away: no key, no conditional move and no bid.
pub(super) fn may_pass(sentence: &Reading, situation: &Situation) -> bool {
    let has = |wanted: fn(&Says) -> bool| sentence.remarks.iter().any(|remark| wanted(&remark.says));
    let is_conditional = sentence.supposes && has(|says| matches!(says, Says::Move(_)));
    let may_be_bid = sentence.has_number && (situation.awaits_sealed_bid || speaks_of_bidding(&sentence.text));
    !is_conditional && !may_be_bid && !Key::is_in(&sentence.text)
}

fn speaks_of_bidding(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic())
        .any(|word| ["bid", "bids", "bidding", "bet", "mate"].contains(&&*word.to_lowercase()))
}

/// `say` commands for these sentences.
pub(super) fn commands<'a>(sentences: impl Iterator<Item = &'a str>) -> Vec<Command> {
    let mut pieces: Vec<String> = Vec::new();
    for word in sentences.map(tidy::free_text).collect::<Vec<_>>().iter().flat_map(|text| text.split(' ')) {
        match pieces.last_mut().filter(|piece| piece.chars().count() + word.chars().count() < LONGEST_SAY) {
            Some(piece) => piece.extend([" ", word]),
            None if word.is_empty() => {}
            None => pieces.push(word.chars().take(LONGEST_SAY).collect()),
        }
    }
    pieces.into_iter().take(MOST_PIECES).map(Command::Say).collect()
}

/// Reads the message that starts on `line`, and takes its further lines from `rest`. `first` is that line read alone.
/// Returns the commands, and the readings of the further lines.
pub(super) fn read(
    first: Vec<Command>,
    line: &OwnLine<'_>,
    rest: &mut &[OwnLine<'_>],
    situation: &Situation,
) -> (Vec<Command>, Vec<Reading>) {
    let refuse = |text: &str, error| (vec![Command::Unusable(tidy::excerpt(text), error)], Vec::new());
    if let Some(tail) = line.tail.filter(|tail| line::parse(tail, &situation.lexicon).is_some()) {
        return refuse(tail, LineError::Wrapped);
    }
    let start = match &first[..] {
        [Command::Say(text)] => text.as_str(),
        [Command::Unusable(_, LineError::EmptySay)] => "",
        _ => return (first, Vec::new()),
    };
    let gives_bid_away = |sentence: &Reading| sentence.has_number && speaks_of_bidding(&sentence.text);
    if situation.awaits_sealed_bid && prose::read(start, situation).iter().any(gives_bid_away) {
        return refuse(line.text, LineError::BidInText);
    }

    // `say TEXT` reaches to the end of its paragraph, and `say` alone down to the signature.
    let (mut paragraphs, mut above) = (Vec::<String>::new(), line.text);
    while let [next, behind @ ..] = *rest
        && (next.follows_on || start.is_empty() && !next.after_quote)
    {
        let may_be_wrapped = next.follows_on && is_long(above);
        let is_number = line::is_numeric(next.text) && !next.text.contains(' ');
        let is_command =
            line::parse(next.text, &situation.lexicon).is_some_and(|command| line::fits_letters(&command, situation));
        if may_be_wrapped && (is_command || is_number) {
            *rest = behind;
            return refuse(next.text, LineError::Wrapped);
        }
        let is_first = start.is_empty() && paragraphs.is_empty();
        if is_command && !is_regards(next.text) || !may_be_wrapped && ends_message(next, is_first, situation) {
            break;
        }
        match paragraphs.last_mut().filter(|_| may_be_wrapped) {
            Some(paragraph) => paragraph.extend([" ", next.text]),
            None => paragraphs.push(next.text.to_owned()),
        }
        (above, *rest) = (next.text, behind);
    }
    let readings: Vec<_> = paragraphs.iter().flat_map(|paragraph| prose::read(paragraph, situation)).collect();
    let passed =
        readings.iter().filter(|sentence| may_pass(sentence, situation)).map(|sentence| sentence.text.as_str());
    let commands = commands([start].into_iter().chain(passed));
    (if commands.is_empty() { first } else { commands }, readings)
}

/// A message ends at the signature, and at a line that asks for something in plain words.
fn ends_message(line: &OwnLine<'_>, is_first: bool, situation: &Situation) -> bool {
    let is_wish = |sentence: &Reading| {
        sentence.remarks.iter().any(|remark| remark.weight == Weight::Plain && remark.says.is_wish())
    };
    let readings = prose::read(line.text, situation);
    let is_plain_wish = readings.iter().all(|sentence| sentence.unexplained == 0) && readings.iter().any(is_wish);
    let is_signature =
        !is_first && sign_off::is_closing_or_name(line.text, false) || sign_off::is_phone_footer(line.text);
    line.set_off || line.doubtful || is_signature || sign_off::is_boilerplate(line.text) || is_plain_wish
}
