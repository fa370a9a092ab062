//! Mail addresses, checked once and compared without case.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// An address in lower case that is safe in a header, an SMTP command and a log.
///
/// Local parts that are quoted or outside ASCII are not accepted: too much mail software mishandles them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Address(String);

/// The text is not an address that pawnpost can write to.
#[derive(Debug, thiserror::Error)]
#[error("not a mail address; write one like name@example.test")]
pub struct BadAddress;

impl std::str::FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let (local, domain) = text.split_once('@').ok_or(BadAddress)?;
        let domain = &ascii_domain(domain);
        let text = format!("{local}@{domain}");
        let atom = |atom: &str| {
            !atom.is_empty() && atom.chars().all(|c| c.is_ascii_alphanumeric() || "!#$%&'*+-/=?^_{|}~".contains(c))
        };
        let fits = local.len() <= 64 && text.len() <= 254 && local.split('.').all(atom) && is_domain(domain);
        if fits { Ok(Self(text.to_ascii_lowercase())) } else { Err(BadAddress) }
    }
}

/// An international domain in its ASCII spelling, so that both spellings are one address.
fn ascii_domain(domain: &str) -> String {
    let label = |label: &str| {
        let is_international =
            !label.is_ascii() && label.len() < 256 && label.chars().all(|c| c.is_alphanumeric() || c == '-');
        let encoded = is_international.then(|| idna::punycode::encode_str(&label.to_lowercase())).flatten();
        encoded.map_or_else(|| label.to_owned(), |encoded| format!("xn--{encoded}"))
    };
    domain.nfkc().collect::<String>().split('.').map(label).collect::<Vec<_>>().join(".")
}

fn is_domain(text: &str) -> bool {
    let label = |label: &str| {
        (1..=63).contains(&label.len())
            && label.trim_matches('-') == label
            && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    text.contains('.') && text.split('.').all(label)
}

impl Address {
    /// Takes text from the database, where the computer and erased players have a word in place of an address.
    pub fn stored(text: String) -> Self {
        Self(text)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn local(&self) -> &str {
        self.0.split('@').next().unwrap_or_default()
    }

    /// Empty for the computer and erased players, who get no mail.
    pub fn domain(&self) -> &str {
        self.0.split_once('@').map_or("", |(_, domain)| domain)
    }

    /// The one spelling of all addresses that share this one's mailbox, by which limits are counted. It has no `+tag`,
    /// and at Gmail, which ignores dots, no dots.
    pub fn mailbox(&self) -> Self {
        let local = self.local().split('+').next().unwrap_or_default();
        match self.domain() {
            "" => self.clone(),
            "gmail.com" | "googlemail.com" => Self(format!("{}@gmail.com", local.replace('.', ""))),
            domain => Self(format!("{local}@{domain}")),
        }
    }

    /// Whether mail to this address lands in `mailbox`, as `name+tag@` does in `name@`.
    pub fn reaches(&self, mailbox: &Address) -> bool {
        self == mailbox
            || (self.domain() == mailbox.domain() && self.local().split('+').next() == Some(mailbox.local()))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// One address, or `@domain` for all of a domain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pattern(String);

/// The text is neither an address nor a domain.
#[derive(Debug, thiserror::Error)]
#[error("neither an address nor a domain; write name@example.test or @example.test")]
pub struct BadPattern;

impl std::str::FromStr for Pattern {
    type Err = BadPattern;

    fn from_str(text: &str) -> Result<Self, BadPattern> {
        let domain = &ascii_domain(text.strip_prefix('@').unwrap_or(text));
        if is_domain(domain) {
            return Ok(Self(format!("@{}", domain.to_ascii_lowercase())));
        }
        text.parse().map(|Address(address)| Self(address)).map_err(|_| BadPattern)
    }
}

impl Pattern {
    /// The two patterns that match an address: the address itself, and its domain.
    pub fn covering(address: &Address) -> [Self; 2] {
        [Self(address.0.clone()), Self(format!("@{}", address.domain()))]
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_addresses_pass() {
        assert_eq!("A.b+c@Example.Test".parse::<Address>().unwrap().as_str(), "a.b+c@example.test");
        for bad in ["a", "a@b", "@example.test", "a@@example.test", "\"a b\"@example.test", "a\r\n@example.test"] {
            assert!(bad.parse::<Address>().is_err(), "{bad}");
        }
    }

    #[test]
    fn spellings_of_one_mailbox_count_as_one() {
        let mailbox = |text: &str| text.parse::<Address>().unwrap().mailbox();
        assert_eq!(mailbox("a.b+1@example.test"), mailbox("a.b@example.test"));
        assert_ne!(mailbox("a.b@example.test"), mailbox("ab@example.test"));
        assert_eq!(mailbox("a.b+1@googlemail.com"), mailbox("ab@gmail.com"));
    }

    #[test]
    fn a_domain_pattern_matches_that_domain_alone() {
        let pattern: Pattern = "@Example.Test".parse().unwrap();
        assert!(Pattern::covering(&"a@example.test".parse().unwrap()).contains(&pattern));
        assert!(!Pattern::covering(&"a@notexample.test".parse().unwrap()).contains(&pattern));
        assert!(!Pattern::covering(&"a@example.test.example".parse().unwrap()).contains(&pattern));
    }
}
