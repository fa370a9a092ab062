//! The mail that came after a backup, gathered before any of it is handled. A replay needs it in the journal's order,
//! and looks ahead at which of our mails were answered.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;

use anyhow::{Context, Result};

use crate::mail::{Cursor, Fetched, Incoming};
use crate::pipeline::contained;

/// A gathered mail. Its bytes are in the spool's file, since there may be more of them than memory holds.
pub(super) struct Spooled {
    /// None if the mail cannot be taken apart.
    pub digest: Option<[u8; 16]>,
    /// Without its bytes.
    pub facts: Fetched,
    offset: u64,
    length: usize,
}

pub struct Spool {
    file: File,
    /// In the mailbox's order.
    pub(super) mails: Vec<Spooled>,
    pub(super) places: HashMap<[u8; 16], usize>,
    /// Each key that the mails bear, with the place of the last mail that does.
    pub(super) keys: HashMap<String, usize>,
    /// How far each mailbox has been gathered.
    pub cursors: HashMap<String, Cursor>,
}

impl Spool {
    /// The file has no name, and lies on the disk of the database.
    pub fn beside(database: &Path) -> Result<Self> {
        let folder = Path::new(".").join(database.parent().unwrap_or(Path::new("")));
        let file = tempfile::tempfile_in(&folder).with_context(|| format!("cannot write in {}", folder.display()))?;
        let (places, keys, cursors) = Default::default();
        Ok(Self { file, mails: Vec::new(), places, keys, cursors })
    }

    pub fn add(&mut self, mail: &Fetched) -> Result<()> {
        let (place, incoming) = (self.mails.len(), contained(|| Ok(Incoming::parse(&mail.raw))).ok());
        if let Some(incoming) = &incoming {
            if *self.places.entry(incoming.digest).or_insert(place) != place {
                return Ok(());
            }
            self.keys.extend(incoming.keys.iter().map(|key| (key.as_str().to_owned(), place)));
        }
        let offset = self.mails.last().map_or(0, |last| last.offset + last.length as u64);
        self.file.write_all_at(&mail.raw, offset).context("no room for the mail that is to be replayed")?;
        let (digest, facts) = (incoming.map(|incoming| incoming.digest), Fetched { raw: Vec::new(), ..*mail });
        self.mails.push(Spooled { digest, facts, offset, length: mail.raw.len() });
        Ok(())
    }

    pub(super) fn read(&self, place: usize) -> Result<Fetched> {
        let Spooled { facts, offset, length, .. } = &self.mails[place];
        let mut raw = vec![0; *length];
        self.file.read_exact_at(&mut raw, *offset)?;
        Ok(Fetched { raw, ..*facts })
    }

    /// The places of the mails whose digests are not among these.
    pub(super) fn places_without(&self, digests: &HashSet<[u8; 16]>) -> Vec<usize> {
        let is_missing = |place: &usize| self.mails[*place].digest.is_none_or(|digest| !digests.contains(&digest));
        (0..self.mails.len()).filter(is_missing).collect()
    }
}
