//! Tells whether a pawnpost has served this mailbox before, by the replies that players have sent to it.

use anyhow::Result;
use mail_parser::MessageParser;

use super::link::{Link, unless_refused};
use crate::address::Address;
use crate::mail::Key;

/// Every key begins with these letters.
const SEARCH: &str = "OR HEADER In-Reply-To \"ppk\" HEADER References \"ppk\"";
/// How many of a folder's newest matches are looked at.
const MOST_MATCHES: usize = 50;

/// Whether these are the headers of a reply to one of our mails. Another referee may share our domain, so a reply that
/// is addressed to someone else does not count.
fn answers(head: &[u8], us: &Address) -> bool {
    let Some(head) = MessageParser::default().parse_headers(head) else { return false };
    let is_ours = |id: &str| {
        id.split_once('@').is_some_and(|(name, domain)| {
            Key::fits(name.trim_start_matches("key.")) && domain.eq_ignore_ascii_case(us.domain())
        })
    };
    let mut ids = [head.in_reply_to(), head.references()].into_iter().filter_map(|ids| ids.as_text_list()).flatten();
    let recipients: Vec<Address> =
        head.to().into_iter().flat_map(|list| list.iter()).filter_map(|to| to.address()?.parse().ok()).collect();
    ids.any(|id| is_ours(id)) && (recipients.is_empty() || recipients.iter().any(|to| to.reaches(us)))
}

impl Link {
    pub fn has_been_served(&mut self, us: &Address) -> Result<bool> {
        // Gmail searches for whole words only, so it would find no key by its first letters.
        let search = if self.abilities.is_gmail { "ALL" } else { SEARCH };
        for index in 0..self.folders.len() {
            self.select(index)?;
            let mut found = Vec::from_iter(unless_refused(self.session.uid_search(search))?.unwrap_or_default());
            found.sort_unstable();
            let newest = &found[found.len().saturating_sub(MOST_MATCHES)..];
            if self.headers(newest, "In-Reply-To References To")?.values().any(|head| answers(head, us)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
