//! The secret key that each outgoing mail carries, and finding it again in a reply.

use std::fmt;

const PREFIX: &str = "ppk";
/// Without i, l, o and u, so that a key can be typed from paper.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// Five bits each.
const DIGITS: usize = 20;
/// Each key found costs a look-up.
const MOST_KEYS: usize = 200;

/// `ppk` and 100 secret bits. Its `Debug` form hides them.
#[derive(Clone, PartialEq, Eq)]
pub struct Key(String);

impl Key {
    pub fn from_secret(bytes: &[u8; 32]) -> Self {
        let digits = bytes[..DIGITS].iter().map(|byte| char::from(ALPHABET[usize::from(byte & 31)]));
        Self(PREFIX.chars().chain(digits).collect())
    }

    pub fn stored(text: String) -> Self {
        Self(text)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Another program's words, fit for a log: one line, and no key in it.
    pub fn redact(text: &str) -> String {
        let pieces = text.split_inclusive(|c: char| !c.is_ascii_alphanumeric());
        let kept = pieces.map(|piece| {
            if Self::fits(piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric())) { "KEY " } else { piece }
        });
        kept.collect::<String>().chars().take(500).map(|c| if c.is_control() { ' ' } else { c }).collect()
    }

    /// Whether anything in the text has the shape of a key.
    pub fn is_in(text: &str) -> bool {
        let mut found = Found::default();
        found.scan(text);
        !found.is_empty()
    }

    /// Whether this word has the shape of a key.
    pub fn fits(word: &str) -> bool {
        let word = word.to_ascii_lowercase();
        word.strip_prefix(PREFIX)
            .is_some_and(|rest| rest.len() == DIGITS && rest.bytes().all(|b| ALPHABET.contains(&b)))
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Key(..)")
    }
}

/// The keys met so far.
#[derive(Default)]
pub(super) struct Found(Vec<Key>);

impl Found {
    /// Finds keys in any letter case, also where wrapping or quoting has cut one in two.
    pub fn scan(&mut self, text: &str) {
        let kept = |b: &u8| b.is_ascii_graphic() && !b">=".contains(b);
        let joined: Vec<u8> = text.bytes().filter(kept).map(|b| b.to_ascii_lowercase()).collect();
        for start in memchr::memmem::find_iter(&joined, PREFIX) {
            let word = joined.get(start..start + PREFIX.len() + DIGITS).and_then(|word| str::from_utf8(word).ok());
            if self.0.len() >= MOST_KEYS {
                return;
            }
            if let Some(word) = word.filter(|word| Key::fits(word) && self.0.iter().all(|key| key.0 != *word)) {
                self.0.push(Key(word.to_owned()));
            }
        }
    }

    /// For a list of message ids, whose newest stands last.
    pub fn scan_from_end(&mut self, ids: &str) {
        ids.rsplit('<').take(MOST_KEYS / 4).for_each(|id| self.scan(id));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn into_keys(self) -> Vec<Key> {
        self.0
    }
}
