//! The section `[site]`.

use std::path::{Path, PathBuf, absolute};

use anyhow::Result;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

use super::Transport;
use super::reader::Section;

/// A link to the board starts with the site's address, and must leave room for the position and its moves.
const LONGEST_URL: usize = 200;
const ESCAPED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');

#[derive(Clone)]
pub struct SiteSettings {
    pub folder: PathBuf,
    /// Where the folder is served. It ends in a slash.
    pub url: String,
    /// A line for the shell that publishes the folder, and the folder in which it is run.
    pub command: Option<(String, PathBuf)>,
}

impl SiteSettings {
    /// A site that a browser reads straight from the disk.
    pub fn local(folder: &Path) -> Result<Self> {
        let folder = absolute(folder)?;
        let url = format!("file://{}/", percent_encode(folder.as_os_str().as_encoded_bytes(), ESCAPED_IN_PATH));
        Ok(Self { folder, url, command: None })
    }

    pub(super) fn read(section: &mut Section<'_>, database: &Path, transport: &Transport) -> Option<Self> {
        let home = Path::new(".").join(section.folder());
        let folder = section.required("folder", "\"public\"", Section::path);
        if folder.as_ref().is_some_and(|folder| holds(folder, database) || holds(folder, &home)) {
            section.reject("folder", "holds the database or this file, which are secret; give it a folder of its own");
        }
        if let (Some(folder), Transport::Maildir { inbox, outbox }) = (&folder, transport)
            && [inbox, outbox].into_iter().any(|maildir| holds(folder, maildir) || holds(maildir, folder))
        {
            section.reject("folder", "overlaps a Maildir, whose mails are secret; give it a folder of its own");
        }
        let url = section.required("url", "\"https://chess.example.test/\"", Section::text);
        if let Some(fault) = url.as_deref().and_then(fault_in) {
            section.reject("url", fault);
        }
        let command = section.text("command").map(|line| (line, home));
        let url = url.map(|url| if url.ends_with('/') { url } else { url + "/" });
        Some(Self { folder: folder?, url: url?, command })
    }
}

/// Whether `path` lies in `folder`. Links are followed where the files exist.
fn holds(folder: &Path, path: &Path) -> bool {
    let [folder, path] = [folder, path].map(|path| path.canonicalize().or_else(|_| absolute(path)).ok());
    folder.zip(path).is_some_and(|(folder, path)| path.starts_with(folder))
}

fn fault_in(url: &str) -> Option<String> {
    let has_host = |scheme| url.strip_prefix(scheme).is_some_and(|rest| !rest.is_empty() && !rest.starts_with('/'));
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/%+=,[]".contains(c);
    if !has_host("https://") && !has_host("http://") && !url.starts_with("file:///") {
        Some("must be the address at which the folder is served, such as \"https://chess.example.test/\"".to_owned())
    } else if let Some(other) = url.chars().find(|c| !is_plain(*c)) {
        Some(format!("cannot hold {other:?}; give the folder's address alone, in ASCII"))
    } else {
        (url.len() > LONGEST_URL).then(|| format!("has more than {LONGEST_URL} characters; choose a shorter address"))
    }
}
