//! Reads one line as a command. A keyword makes one only where what follows is of the right kind.

use std::ops::RangeInclusive;

use pawnpost_core::bidding::LIMITS;
use pawnpost_core::{looks_like_move, looks_like_moves};

use super::terms::{self, number};
use super::tidy;
use crate::address::Address;
use crate::mail::Key;
use crate::model::{Command, Keyword, LineError, Opponent, Orientation, Question, Setting, Written};

/// No command but `say` comes near this many bytes.
const LONGEST: usize = 2000;
const LONGEST_SAY: usize = 1000;
const LONGEST_NAME: usize = 40;
const LEAVE_DAYS: RangeInclusive<u16> = 1..=30;

const SETTING_WORDS: &str = "standard alternate white black mine text html";

/// The command on this line, or None for prose.
pub fn parse(line: &str) -> Option<Command> {
    let failed = |error| Command::Unusable(tidy::excerpt(line), error);
    if let Some(text) = behind_keyword(line, Keyword::Say) {
        return Some(say(text).unwrap_or_else(failed));
    }
    if line.len() > LONGEST {
        return None;
    }
    if let Some(text) = behind_keyword(line, Keyword::Name) {
        return Some(name(text).unwrap_or_else(failed));
    }
    let line = tidy::words(line);
    if looks_like_move(&line) {
        return Some(Command::Move(Written { text: line, line_start: true }));
    }
    if looks_like_moves(&line) {
        return Some(failed(LineError::SeveralMoves));
    }
    let (keyword, rest) = line.split_once([' ', ':']).unwrap_or((&line, ""));
    let keyword = Keyword::find(&keyword.trim_end_matches(['.', '!', ',']).to_lowercase())?;
    let rest = rest.trim_start_matches([' ', ':']);
    Some(with_moves(keyword, rest).or_else(|| with_words(keyword, rest))?.unwrap_or_else(failed))
}

/// The free text behind `keyword`, untouched, if there is some.
fn behind_keyword<'a>(line: &'a str, keyword: Keyword) -> Option<&'a str> {
    let (first, rest) = line.split_once(|c: char| c.is_whitespace() || c == ':' || c == '：')?;
    let is_keyword = first.len() < 40 && tidy::words(first).eq_ignore_ascii_case(keyword.word());
    Some(rest.trim_start().trim_start_matches(": ")).filter(|rest| is_keyword && !tidy::free_text(rest).is_empty())
}

fn say(text: &str) -> Result<Command, LineError> {
    match tidy::free_text(text) {
        text if text.chars().count() > LONGEST_SAY => Err(LineError::LongSay { most: LONGEST_SAY }),
        // Then it has run on into the quote, and would give the opponent the sender's key.
        text if Key::is_in(&text) => Err(LineError::KeyInText),
        text => Ok(Command::Say(text)),
    }
}

fn name(text: &str) -> Result<Command, LineError> {
    let name = tidy::free_text(text);
    // A name must not pass for an address, the computer or the referee.
    let plain = tidy::words(&name).to_lowercase();
    let misleads = plain.contains('@') || ["computer", "the computer", "pawnpost"].contains(&plain.as_str());
    if misleads || name.chars().count() > LONGEST_NAME {
        return Err(LineError::BadName { most: LONGEST_NAME });
    }
    Ok(Command::Set(Setting::Name((plain != "none").then_some(name))))
}

/// Such as `12.` or `12...`.
pub fn is_move_number(word: &str) -> bool {
    word.ends_with('.') && word.chars().all(|c| c.is_ascii_digit() || c == '.')
}

/// The moves in `text`, without move numbers and commas.
fn moves(text: &str) -> Vec<String> {
    let is_remark = |word: &&str| ["e.p.", "ep", "ch", "mate"].contains(word);
    let words =
        text.split([' ', ',', ';']).filter(|word| !word.is_empty() && !is_move_number(word) && !is_remark(word));
    words.map(str::to_owned).collect()
}

fn with_moves(keyword: Keyword, rest: &str) -> Option<Result<Command, LineError>> {
    match keyword {
        Keyword::Move if looks_like_move(rest) => {
            Some(Ok(Command::Move(Written { text: rest.to_owned(), line_start: false })))
        }
        Keyword::Move if looks_like_moves(rest) => Some(Err(LineError::SeveralMoves)),
        Keyword::Preview => {
            let moves = moves(rest);
            looks_like_move(moves.first()?).then_some(Ok(Command::Ask(Question::Preview(moves))))
        }
        Keyword::If => {
            let words = moves(&format!("if {rest}"));
            if !looks_like_move(words.get(1)?) {
                return None;
            }
            let is_pair = |four: &[String]| match four {
                [a, theirs, b, mine] => {
                    a.eq_ignore_ascii_case("if")
                        && b.eq_ignore_ascii_case("then")
                        && looks_like_move(theirs)
                        && looks_like_move(mine)
                }
                _ => false,
            };
            let line = words.iter().skip(1).step_by(2).cloned().collect();
            Some(if words.chunks(4).all(is_pair) { Ok(Command::If(line)) } else { Err(LineError::BadIf) })
        }
        _ => None,
    }
}

/// Whether a word was meant as a number, such as `30`, `2.5` or `-1`.
pub(super) fn is_numeric(word: &str) -> bool {
    word.trim_start_matches(['-', '+', '.']).starts_with(|c: char| c.is_ascii_digit())
}

fn address(word: &str) -> Result<Address, LineError> {
    let word = word.trim_matches(['<', '>', '[', ']', '(', ')', '"', ',']);
    word.strip_prefix("mailto:").unwrap_or(word).parse().map_err(|_| LineError::BadAddress)
}

fn serial(word: &str, what: &'static str) -> Result<u32, LineError> {
    word.trim_start_matches('#').parse().map_err(|_| LineError::BadNumber { what, least: 1, most: u32::MAX })
}

fn timezone(word: &str) -> Option<Result<Command, LineError>> {
    let zone = jiff::tz::TimeZone::get(word).ok().and_then(|zone| zone.iana_name().map(str::to_owned));
    // A footer's `Timezone: GMT+1` is prose.
    let failure = word.contains('/').then_some(Err(LineError::BadTimezone));
    zone.map(|zone| Ok(Command::Set(Setting::Timezone(zone)))).or(failure)
}

fn with_words(keyword: Keyword, rest: &str) -> Option<Result<Command, LineError>> {
    let rest = rest.trim_end_matches(['.', '!', ' ']).to_lowercase();
    let words: Vec<&str> =
        rest.split(' ').map(|word| word.trim_end_matches([',', ':'])).filter(|w| !w.is_empty()).collect();
    let whole_variant = || terms::variant(&words).filter(|(_, rest)| rest.is_empty()).map(|(variant, _)| variant);
    let is_serial = |word: &str| is_numeric(word.trim_start_matches('#'));
    let command = match (keyword, &words[..]) {
        (Keyword::Challenge, ["computer", terms @ ..] | ["the", "computer", terms @ ..]) => {
            return Some(terms::read(terms, true).map(|terms| Command::Challenge(Opponent::Computer, terms)));
        }
        (Keyword::Challenge, [to, terms @ ..]) if to.contains('@') => {
            // Some clients repeat the address in brackets.
            let terms =
                if terms.first().is_some_and(|again| address(again) == address(to)) { &terms[1..] } else { terms };
            return Some(
                address(to).and_then(|to| Ok(Command::Challenge(Opponent::Person(to), terms::read(terms, false)?))),
            );
        }
        (Keyword::Seek, ["none"]) => Command::Unseek,
        (Keyword::Seek, terms) if terms.is_empty() || terms::variant(terms).is_some() => {
            return Some(terms::read(terms, false).map(Command::Seek));
        }
        (Keyword::Bid, []) => return Some(number(None, "bid", LIMITS).map(Command::Bid)),
        (Keyword::Bid, [n] | [n, "moves" | "move"]) if is_numeric(n) => {
            return Some(number(Some(n), "bid", LIMITS).map(Command::Bid));
        }
        (Keyword::Leave, [n] | [n, "days" | "day"]) if is_numeric(n) => {
            return Some(number(Some(n), "leave", LEAVE_DAYS).map(Command::Leave));
        }
        (Keyword::Give, [n] | [n, "days" | "day"]) if is_numeric(n) => {
            return Some(number(Some(n), "give", LEAVE_DAYS).map(Command::Give));
        }
        (Keyword::Game, [n]) if is_serial(n) => return Some(serial(n, "game").map(Command::Game)),
        (Keyword::Join, [n]) if is_serial(n) => return Some(serial(n, "seek").map(Command::Join)),
        (Keyword::Address, [to]) if to.contains('@') => return Some(address(to).map(Command::Address)),
        (Keyword::Timezone, [zone]) => return timezone(zone),
        (Keyword::Accept, []) => Command::Accept,
        (Keyword::Decline, []) => Command::Decline,
        (Keyword::Resign, []) => Command::Resign,
        (Keyword::Draw, []) => Command::Draw,
        (Keyword::Undo, []) => Command::Undo,
        (Keyword::Rematch, []) => Command::Rematch,
        (Keyword::Confirm, []) => Command::Confirm,
        (Keyword::Stop, []) => Command::Stop,
        (Keyword::Start, []) => Command::Start,
        (Keyword::Unlink, []) => Command::Unlink,
        (Keyword::If, ["none"]) => Command::If(Vec::new()),
        (Keyword::Leave, ["end"]) => Command::EndLeave,
        (Keyword::Board, []) => Command::Ask(Question::Board),
        (Keyword::Moves, []) => Command::Ask(Question::Moves),
        (Keyword::Games, []) => Command::Ask(Question::Games),
        (Keyword::Help, []) => Command::Ask(Question::Help),
        (Keyword::Pgn, []) => Command::Ask(Question::Pgn),
        (Keyword::Seeks, []) => Command::Ask(Question::Seeks),
        (Keyword::Rules, []) => Command::Ask(Question::Rules(None)),
        (Keyword::Rules, _) => Command::Ask(Question::Rules(Some(whole_variant()?))),
        (Keyword::Ratings, []) => Command::Ask(Question::Ratings(None)),
        (Keyword::Ratings, _) => Command::Ask(Question::Ratings(Some(whole_variant()?))),
        (Keyword::Numbering, [name]) => Command::Set(Setting::Numbering(name.parse().ok()?)),
        (Keyword::View, [name]) => Command::Set(Setting::View(Orientation::named(name)?)),
        (Keyword::Format, [format @ ("text" | "html")]) => Command::Set(Setting::Html(*format == "html")),
        (Keyword::Careful, [switch @ ("on" | "off")]) => Command::Set(Setting::Careful(*switch == "on")),
        (Keyword::Receipts, [switch @ ("on" | "off")]) => Command::Set(Setting::Receipts(*switch == "on")),
        _ => return None,
    };
    Some(Ok(command))
}

/// The command that a line of prose would be with one slip of the finger mended.
pub(super) fn near_miss(line: &str) -> Option<String> {
    let line = tidy::words(line.get(..line.len().min(200))?);
    let words: Vec<&str> = line.split(' ').collect();
    // These are a slip away from many common words, and would be suggested for harmless prose.
    let keywords = Keyword::ALL
        .iter()
        .filter(|keyword| ![Keyword::Name, Keyword::Say, Keyword::If, Keyword::Game].contains(keyword));
    [(0, keywords.map(|keyword| keyword.word()).collect::<Vec<_>>()), (1, SETTING_WORDS.split(' ').collect())]
        .into_iter()
        .find_map(|(index, known)| {
            let typed = words.get(index)?.trim_end_matches(['.', '!', ':', '?']).to_lowercase();
            let allowed = if typed.len() > 6 { 2 } else { usize::from(typed.len() > 2) };
            let distance = |known: &&str| strsim::osa_distance(&typed, known);
            let mut mended = words.clone();
            mended[index] = known.into_iter().filter(|known| distance(known) <= allowed).min_by_key(distance)?;
            parse(&mended.join(" ")).map(|command| command.to_string())
        })
}
