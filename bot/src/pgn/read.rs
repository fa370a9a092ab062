//! Reads PGN as people have it. A fault spoils its own game and no other.

use super::{Entry, Record, Sequence, result_named};

/// How deep variations may lie within each other. The later steps follow them by recursion.
const DEEPEST: usize = 100;
/// The signs that stand for a NAG, each with its number.
const SIGNS: &str =
    "! 1 ? 2 !! 3 ?? 4 !? 5 ?! 6 □ 7 = 10 ∞ 13 += 14 +/= 14 ⩲ 14 =+ 15 =/+ 15 ⩱ 15 +/- 16 ± 16 -/+ 17 ∓ 17 +- 18 -+ 19";

/// The text of a file in UTF-8, Latin-1 or UTF-16. Each line is judged by itself, since collections are often joined from
/// several files.
pub fn decode(bytes: &[u8]) -> String {
    let wide = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let line = |line: &[u8]| {
        str::from_utf8(line).map_or_else(|_| line.iter().copied().map(char::from).collect(), str::to_owned)
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] => wide(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => wide(u16::from_be_bytes),
        _ => bytes.trim_ascii_start().split_inclusive(|byte| *byte == b'\n').map(line).collect(),
    };
    // A byte order mark, also as Latin-1 shows it, and the mark with which DOS ends a file.
    text.replace("ï»¿", "").replace(['\u{FEFF}', '\u{1A}'], "").replace("\r\n", "\n").replace('\r', "\n")
}

/// The games in a text.
pub struct Records<'a> {
    rest: &'a str,
}

/// A game while it is being read.
#[derive(Default)]
struct Reading {
    record: Record,
    /// The variations that have been opened and not closed.
    open: Vec<Sequence>,
}

fn nag(sign: &str) -> Option<u8> {
    let words: Vec<_> = SIGNS.split(' ').collect();
    let number = sign.strip_prefix('$').or_else(|| words.chunks(2).find(|pair| pair[0] == sign).map(|pair| pair[1]));
    number?.parse().ok()
}

impl Reading {
    fn sequence(&mut self) -> &mut Sequence {
        self.open.last_mut().unwrap_or(&mut self.record.main)
    }

    fn has_moves(&self) -> bool {
        !self.record.main.entries.is_empty()
    }

    fn fail(&mut self, fault: &str) {
        let place = match self.record.main.entries.last() {
            Some(last) => format!("after \"{}\"", last.text.chars().take(20).collect::<String>()),
            None => "before the first move".to_owned(),
        };
        self.record.fault.get_or_insert(format!("{place}, {fault}"));
    }

    fn comment(&mut self, text: &str) {
        let Sequence { comments, entries } = self.sequence();
        entries.last_mut().map_or(comments, |last| &mut last.comments).push(text.to_owned());
    }

    fn close_variation(&mut self) {
        let Some(variation) = self.open.pop() else { return self.fail("a \")\" closes no variation") };
        match self.sequence().entries.last_mut() {
            Some(last) => last.variations.push(variation),
            None => self.fail("a variation follows no move"),
        }
    }

    /// A move or a sign, perhaps with a number before it.
    fn word(&mut self, word: &str) {
        let behind_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = behind_digits.is_empty() || behind_digits.starts_with(['.', '…']);
        let word = if is_numbered { behind_digits.trim_start_matches(['.', '…']) } else { word };
        let (text, sign) = match word.trim_end_matches(['!', '?']) {
            _ if nag(word).is_some() || word.starts_with('$') => ("", word),
            text => (text.trim_end_matches("e.p."), &word[text.len()..]),
        };
        let entries = &mut self.sequence().entries;
        // "N" marks a novelty, and a check's sign may stand behind "e.p.".
        if !["", "N", "ep", "e.p.+", "+"].contains(&text) {
            entries.push(Entry { text: text.to_owned(), ..Entry::default() });
        }
        entries.last_mut().into_iter().for_each(|last| last.nags.extend(nag(sign)));
    }
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    fn take(&mut self, length: Option<usize>) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        taken
    }

    /// Takes a tag. Where there is none, it takes the rest of the line.
    fn tag(&mut self) -> Option<(String, String)> {
        // A value may hold quotation marks and brackets, also without the backslash that it should have.
        let ends_tag = |at: &usize| {
            let behind = self.rest[at + 1..].trim_start_matches([' ', '\t']);
            self.rest[..*at].trim_end().ends_with('"') && !behind.starts_with(['"', ']'])
        };
        let end = self.rest.match_indices([']', '\n']).find(|(at, sign)| *sign == "\n" || ends_tag(at));
        let whole = self.take(end.map(|(at, _)| at + 1));
        let (name, value) = whole[1..].strip_suffix(']')?.split_once('"')?;
        let value = value.trim_end().strip_suffix('"')?.replace("\\\"", "\"").replace("\\\\", "\\");
        let is_name = |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        Some((Some(name.trim()).filter(is_name)?.to_owned(), value))
    }

    /// Takes a comment in braces. One that is never closed reaches to the next game.
    fn comment(&mut self) -> Option<&'a str> {
        let ends = |&(at, sign): &(usize, &str)| sign == "}" || self.rest[at..].starts_with("\n[Event ");
        let end = self.rest.match_indices(['}', '\n']).find(ends);
        self.take(end.map(|(at, _)| at + 1))[1..].strip_suffix('}')
    }
}

impl Iterator for Records<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        let mut game = Reading::default();
        while game.record.result.is_none() {
            self.rest = self.rest.trim_start();
            let Some(first) = self.rest.chars().next() else { break };
            let is_first_move =
                self.rest.strip_prefix("1.").is_some_and(|rest| !rest.trim_start().starts_with(['.', '…']));
            let starts_again = is_first_move && game.open.is_empty() && game.record.main.entries.len() > 1;
            let is_second_event = self.rest.starts_with("[Event ") && game.record.tag("Event").is_some();
            match first {
                _ if starts_again || is_second_event || first == '[' && game.has_moves() => break,
                '[' => match self.tag() {
                    Some((name, value)) if game.record.tags.len() < 1000 => game.record.set_tag(&name, value),
                    _ => game.fail("a tag is not of the form [Name \"value\"]"),
                },
                '{' => match self.comment() {
                    Some(text) => game.comment(text),
                    None => game.fail("a comment lacks its \"}\""),
                },
                ';' => game.comment(&self.take(self.rest.find('\n'))[1..]),
                '%' => drop(self.take(self.rest.find('\n'))),
                '(' | ')' => match self.take(Some(1)) {
                    ")" => game.close_variation(),
                    _ if game.open.len() < DEEPEST => game.open.push(Sequence::default()),
                    _ => game.fail(&format!("variations lie more than {DEEPEST} deep")),
                },
                _ => {
                    let ends_word = |&(at, c): &(usize, char)| at > 0 && (c.is_whitespace() || "{();$[".contains(c));
                    let word = self.take(self.rest.char_indices().find(ends_word).map(|(at, _)| at));
                    match result_named(word) {
                        Some(result) if game.open.is_empty() => game.record.result = Some(result),
                        Some(_) => game.comment(word),
                        None => game.word(word),
                    }
                }
            }
        }
        // A remark on the result's line, such as "White resigns", is about this game and not the next.
        self.rest = self.rest.trim_start_matches(' ');
        if game.record.result.is_some() && self.rest.starts_with('{') {
            game.comment(self.comment().unwrap_or_default());
        }
        if !game.open.is_empty() {
            game.fail("a variation lacks its \")\"");
        }
        let Record { tags, result, fault, .. } = &game.record;
        (game.has_moves() || !tags.is_empty() || result.is_some() || fault.is_some()).then_some(game.record)
    }
}
