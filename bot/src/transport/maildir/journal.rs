//! The journal, as a Maildir++ subfolder of the inbox.
//!
//! An entry's file is named `<time>.J<number>P<process>.pawnpost:2,S`. The time says when the entry may be deleted.
//! The number gives the order, and keeps growing even if the clock is set back.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use jiff::Timestamp;
use mail_parser::MessageParser;

use super::{create, deliver, entries};
use crate::transport::JOURNAL;

pub(super) struct Journal {
    folder: PathBuf,
    /// The number of the newest entry, once the folder has been looked through for it.
    newest: Option<i64>,
}

struct Entry {
    number: i64,
    second: i64,
    path: PathBuf,
}

/// The entry's own date, where it has one. Like the times of handled mail, that goes by the caller's clock.
fn second_of(entry: &[u8]) -> i64 {
    let date = MessageParser::default().parse_headers(entry).and_then(|head| Some(head.date()?.to_timestamp()));
    date.unwrap_or_else(|| Timestamp::now().as_second())
}

impl Journal {
    pub fn of(inbox: &Path) -> Self {
        Self { folder: inbox.join(format!(".{JOURNAL}")), newest: None }
    }

    /// Newest first.
    fn list(&self) -> Result<Vec<Entry>> {
        let cur = self.folder.join("cur");
        if self.folder.is_file() || !cur.try_exists().with_context(|| format!("cannot read {}", cur.display()))? {
            return Ok(Vec::new());
        }
        let entry = |(name, path): (String, PathBuf)| {
            let (second, rest) = name.split_once(".J")?;
            Some(Entry { number: rest.split_once('P')?.0.parse().ok()?, second: second.parse().ok()?, path })
        };
        let mut list: Vec<_> = entries(&cur)?.filter_map(entry).collect();
        list.sort_by_key(|entry| std::cmp::Reverse(entry.number));
        Ok(list)
    }

    fn create_folder(&self) -> Result<()> {
        create(&self.folder)?;
        // This empty file tells mail servers that the folder is part of the Maildir above it.
        File::create(self.folder.join("maildirfolder"))?;
        // A new folder survives a crash only once the folder that holds it has been synced.
        self.folder.ancestors().take(2).try_for_each(|folder| Ok(File::open(folder)?.sync_all()?))
    }

    pub fn write(&mut self, entry: &[u8]) -> Result<()> {
        if !["cur", "tmp"].iter().all(|part| self.folder.join(part).is_dir()) {
            self.create_folder().with_context(|| format!("cannot create the journal {}", self.folder.display()))?;
        }
        let newest = match self.newest {
            Some(number) => number,
            None => self.list()?.first().map_or(0, |entry| entry.number),
        };
        // Going by the clock where possible keeps the entries of two processes in order.
        let number = Timestamp::now().as_microsecond().max(newest.saturating_add(1));
        self.newest = Some(number);
        let name = format!("{}.J{number}P{}.pawnpost:2,S", second_of(entry), std::process::id());
        deliver(&self.folder, "cur", &name, entry)
    }

    pub fn read(&self, wanted: &mut dyn FnMut(&[u8]) -> bool) -> Result<()> {
        for Entry { path, .. } in self.list()? {
            if !wanted(&fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?) {
                break;
            }
        }
        Ok(())
    }

    pub fn delete(&self, before: Timestamp) -> Result<()> {
        for Entry { path, .. } in self.list()?.into_iter().filter(|entry| entry.second < before.as_second()) {
            fs::remove_file(&path).with_context(|| format!("cannot delete {}", path.display()))?;
        }
        Ok(())
    }
}
