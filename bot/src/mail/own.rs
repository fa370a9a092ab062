//! Picks out the lines that the sender wrote, from among quotes, other mails and signatures.

use super::echo::{self, Echo, Sent};
use super::key::Found;
use super::text::{Line, Mark, Text};
use super::{boundary, is_invisible};
use crate::address::Address;

/// A line that the sender wrote.
#[derive(Clone, Copy, Debug)]
pub struct OwnLine<'a> {
    pub text: &'a str,
    /// The part behind the last soft break of `format=flowed`, if there was one.
    pub tail: Option<&'a str>,
    /// Whether it stands straight below the sender's previous line.
    pub follows_on: bool,
    /// Whether a quote or a signature lies between it and the sender's previous line.
    pub after_quote: bool,
    /// Whether it might be part of a quote after all.
    pub doubtful: bool,
}

#[derive(Debug, Default)]
pub struct OwnText<'a> {
    pub lines: Vec<OwnLine<'a>>,
    /// Whether hidden or struck-out words were left out.
    pub has_omissions: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Own,
    /// Until the next quote.
    Signature,
    /// Behind the introduction of a mail that is quoted without marks. Once our words show it to be ours, whatever else
    /// stands there is an answer inside or below it.
    Introduced,
}

pub(super) fn extract<'a>(text: &'a Text, sent: &Sent, us: &Address, sender: Option<&Address>) -> OwnText<'a> {
    let lines: Vec<Line<'a>> = text.lines().collect();
    let echoes = echo::find(&lines, sent);
    let mut own = OwnText { lines: Vec::new(), has_omissions: text.has_omissions };
    let (mut zone, mut follows_on, mut after_quote, mut in_unmarked_quote) = (Zone::Own, false, false, false);
    let mut index = 0;
    while let Some(line) = lines.get(index) {
        let (at, echo) = (index, echoes[index]);
        index += 1;
        let followed = std::mem::take(&mut follows_on);
        if is_blank(line.text) {
            continue;
        }
        if echo == Echo::Yes || line.mark == Mark::Quote {
            if echo == Echo::Yes || zone == Zone::Signature {
                zone = Zone::Own;
            }
            after_quote = true;
        } else if let Some(found) = boundary::at(&lines[at..], us) {
            index = at + found.len;
            after_quote = true;
            let is_marked = lines[index..].iter().find(|l| !l.text.is_empty()).is_some_and(|l| l.mark == Mark::Quote);
            let is_senders = sender.is_some_and(|sender| names(&found.author, sender)) && !names(&found.author, us);
            // Nothing marks the end of such a mail, and it may hold commands that the sender gave in the past.
            if in_unmarked_quote || !is_marked && (found.is_forward || is_senders) {
                break;
            }
            in_unmarked_quote = !is_marked;
            zone = if is_marked { Zone::Own } else { Zone::Introduced };
        } else if zone == Zone::Own && starts_signature(line.text) {
            zone = Zone::Signature;
        } else if zone == Zone::Own && line.mark == Mark::None {
            let after_quote = std::mem::take(&mut after_quote);
            let doubtful = echo == Echo::Perhaps;
            own.lines.push(OwnLine { text: line.text, tail: line.tail, follows_on: followed, after_quote, doubtful });
            follows_on = true;
        }
    }
    doubt_unknown_quote(&mut own.lines);
    own
}

/// Each of our mails ends in its key. A key left among the sender's lines therefore ends a quote that was not
/// recognised, of a mail whose text is no longer kept, and nobody can say where that quote began.
fn doubt_unknown_quote(lines: &mut [OwnLine<'_>]) {
    let mut keys = Found::default();
    let last = lines.iter().position(|line| {
        keys.scan(line.text);
        !keys.is_empty()
    });
    // A key with a few lines above it was copied there by hand.
    if let Some(last) = last.filter(|last| *last > 8) {
        lines[..last].iter_mut().for_each(|line| line.doubtful = true);
    }
}

fn names(line: &str, address: &Address) -> bool {
    line.split(|c: char| c.is_whitespace() || "<>[]():;,\"".contains(c)).any(|word| word == address.as_str())
}

/// Empty, a rule, or the stand-in for a picture.
fn is_blank(line: &str) -> bool {
    let is_rule = line.len() > 2 && line.chars().all(|c| "-_=*~+ ".contains(c) || is_invisible(c)) && line != "- --";
    line.is_empty() || is_rule || line.starts_with("[image:") || line.starts_with("[cid:")
}

fn starts_signature(line: &str) -> bool {
    matches!(line, "--" | "- --" | "—" | "–" | "__" | "-----BEGIN PGP SIGNATURE-----")
}
