//! The folders that the server lists, and which of them serves what purpose.

use anyhow::{Result, bail};
use imap::Session;
use unicode_normalization::UnicodeNormalization;

use super::filter::UNREADABLE;
use super::utf7;
use super::wire::Wire;
use crate::transport::JOURNAL;

/// All names are in the server's spelling, unless said otherwise.
pub(super) struct Listing {
    folders: Vec<Listed>,
    /// What stands between the name of a folder and that of a folder inside it.
    delimiter: String,
}

struct Listed {
    name: String,
    /// Such as `Junk`, for a folder marked `\Junk` (RFC 6154).
    marks: Vec<String>,
}

impl Listing {
    pub fn fetch(session: &mut Session<Wire>) -> Result<Self> {
        let names = session.list(Some(""), Some("*"))?;
        let listed = |name: &imap::types::Name<'_>| Listed {
            name: name.name().to_owned(),
            // The imap crate does not export the type of a mark, so it cannot be matched on.
            marks: name.attributes().iter().map(|mark| format!("{mark:?}")).collect(),
        };
        Ok(Self {
            folders: names.iter().filter(|name| !name.name().contains(UNREADABLE)).map(listed).collect(),
            delimiter: names.iter().find_map(imap::types::Name::delimiter).unwrap_or(".").to_owned(),
        })
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.folders.iter().map(|folder| folder.name.as_str())
    }

    /// The folder with this mark, or else one with a usual name, since not all servers mark their folders.
    fn special(&self, mark: &str, usual_names: &[&str]) -> Option<String> {
        let marked = self.folders.iter().find(|folder| folder.marks.iter().any(|known| known == mark));
        let inside_inbox = format!("inbox{}", self.delimiter);
        let is_usual = |name: &&str| usual_names.contains(&name.to_lowercase().trim_start_matches(&inside_inbox));
        marked.map(|folder| folder.name.as_str()).or_else(|| self.names().find(is_usual)).map(str::to_owned)
    }

    pub fn junk(&self) -> Option<String> {
        self.special("Junk", &["junk", "spam"])
    }

    pub fn sent(&self) -> Option<String> {
        self.special("Sent", &["sent", "sent items", "sent messages", "sent mail"])
    }

    pub fn trash(&self) -> Option<String> {
        self.special("Trash", &["[gmail]/trash", "[gmail]/bin"])
    }

    /// Where the journal may lie. Courier and older Cyrus servers allow new folders only inside INBOX, and Proton
    /// Bridge only inside `Folders`.
    pub fn journal_places(&self) -> [String; 3] {
        [JOURNAL.to_owned(), format!("INBOX{}{JOURNAL}", self.delimiter), format!("Folders/{JOURNAL}")]
    }

    pub fn journal(&self) -> Option<String> {
        self.journal_places().into_iter().find(|place| self.names().any(|name| name == place))
    }

    /// The folder that an entry of `imap.mailboxes` means. The entry may be in UTF-8 or in the server's spelling.
    pub fn resolve(&self, wanted: &str) -> Result<String> {
        if wanted.eq_ignore_ascii_case("INBOX") {
            return Ok(wanted.to_owned());
        }
        let journal = self.journal_places();
        let readable = || self.names().filter(|name| journal.iter().all(|place| place != name));
        let reads_the_same = |name: &&str| utf7::decode(name).nfc().eq(wanted.nfc());
        match readable().find(|name| *name == wanted).or_else(|| readable().find(reads_the_same)) {
            Some(name) => Ok(name.to_owned()),
            None => {
                let known: Vec<_> = readable().map(utf7::decode).collect();
                bail!("the IMAP server has no folder {wanted:?} to read; set `imap.mailboxes` to some of {known:?}")
            }
        }
    }
}
