//! How far the definition below `invent` reaches.

use pawnpost_core::definition::{continues, is_statement};

use super::lexicon::Lexicon;
use super::{line, sign_off};
use crate::mail::{Key, OwnLine};
use crate::model::{Command, LineError};

/// Room for a few sections of the greatest size, with their comments.
const MOST_BYTES: usize = 20_000;

pub(super) fn command(text: String) -> Command {
    let refuse = |error| Command::Unusable("invent".to_owned(), error);
    match text {
        text if text.len() > MOST_BYTES => refuse(LineError::LongInvention { most: MOST_BYTES }),
        // Anyone could read the key on the game's rules page.
        text if Key::is_in(&text) => refuse(LineError::KeyInText),
        text => Command::Invent(text),
    }
}

/// Takes the definition from the lines below `invent`. Without one, the command's text is empty.
///
/// A mistyped line must be named as a fault, and never be passed over as prose. So all counts that stands above the last
/// key, and below that, each line that could be a key or the wrapped end of one.
pub(super) fn read(rest: &mut &[OwnLine<'_>], lexicon: &Lexicon) -> Command {
    let own = rest.iter().take_while(|line| !line.after_quote && !line.set_off).count();
    let is_stated = |line: &OwnLine<'_>| is_statement(line.text);
    let (Some(first), Some(last)) = (rest[..own].iter().position(is_stated), rest[..own].iter().rposition(is_stated))
    else {
        return Command::Invent(String::new());
    };
    let belongs = |pair: &[OwnLine<'_>]| {
        let (above, text) = (pair[0].text, pair[1].text);
        let is_command = line::keyword(text).is_some() && line::parse(text, lexicon).is_some();
        let is_closing =
            !above.ends_with('=') && sign_off::is_closing_or_name(text, false) || sign_off::is_phone_footer(text);
        let is_wrapped_fen =
            continues(above, text) && (text.contains('/') || text.contains(|c: char| c.is_ascii_digit()));
        let has_key_word =
            text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
        let starts_as_key = has_key_word && text.starts_with(char::is_lowercase);
        !is_command && (starts_as_key || text.starts_with('#') || pair[1].follows_on && (is_wrapped_fen || !is_closing))
    };
    let end = last + 1 + rest[last..own].windows(2).take_while(|pair| belongs(pair)).count();
    let mut text = String::new();
    for line in &rest[first..end] {
        text.extend([if line.follows_on || text.is_empty() { "" } else { "\n" }, line.text, "\n"]);
    }
    *rest = &rest[end..];
    command(text)
}
