//! One logged-in connection: listing, fetching and deleting by UID.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use anyhow::{Context, Result};
use imap::Session;
use jiff::{SignedDuration, Timestamp};

use super::wire::Wire;
use crate::transport::{Cursor, Fetched, HEAD_BYTES, Sink, head};

/// How many mails are listed by one command, and how many and how much are fetched by one.
const LIST_BATCH: usize = 500;
const FETCH_BATCH: (usize, u64) = (25, 1 << 20);

pub(super) struct Link {
    pub session: Session<Wire>,
    pub wire: Wire,
    /// The first is the one to idle on.
    pub folders: Vec<Folder>,
    pub selected: Option<usize>,
    pub can_idle: bool,
    pub has_quota: bool,
    pub has_uid_expunge: bool,
}

#[derive(Default)]
pub(super) struct Folder {
    name: String,
    is_junk: bool,
    validity: u32,
    /// The validity and the next UID when the folder was last read to its end.
    read_to: Option<(u32, u32)>,
    /// Mails behind one that cannot be fetched yet. They are handled, but the cursor cannot say so.
    handled_ahead: BTreeSet<u32>,
}

impl Folder {
    pub fn new(name: String, is_junk: bool) -> Self {
        Self { name, is_junk, ..Self::default() }
    }
}

struct Listed {
    uid: u32,
    size: u64,
    received: i64,
}

/// One folder's share of a round.
#[derive(Default)]
struct Queue {
    mails: VecDeque<Listed>,
    next: Option<(u32, u32)>,
    stuck_at: Option<u32>,
}

fn uid_set<'a>(uids: impl IntoIterator<Item = &'a u32>) -> String {
    uids.into_iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

impl Link {
    pub fn select(&mut self, index: usize) -> Result<()> {
        if self.selected != Some(index) {
            let folder = &mut self.folders[index];
            let validity =
                self.session.select(&folder.name)?.uid_validity.context("the IMAP server gives no UIDVALIDITY")?;
            if std::mem::replace(&mut folder.validity, validity) != validity {
                folder.handled_ahead.clear();
            }
            self.selected = Some(index);
        }
        Ok(())
    }

    /// Selects a folder again, in which UIDs have been listed.
    fn return_to(&mut self, index: usize) -> Result<()> {
        let validity = self.folders[index].validity;
        self.select(index)?;
        anyhow::ensure!(self.folders[index].validity == validity, "the IMAP server has renumbered a folder");
        Ok(())
    }

    pub fn cursor(&self, index: usize, uid: u32) -> Cursor {
        Cursor { mailbox: format!("imap:{}", self.folders[index].name), validity: self.folders[index].validity, uid }
    }

    /// The last handled UID in the selected folder. A new UIDVALIDITY means a rescan.
    fn handled_to(&self, index: usize, sink: &mut dyn Sink) -> Result<u32> {
        let start = self.cursor(index, 0);
        Ok(sink
            .cursor(&start.mailbox)?
            .filter(|cursor| cursor.validity == start.validity)
            .map_or(0, |cursor| cursor.uid))
    }

    fn list(&mut self, index: usize, sink: &mut dyn Sink) -> Result<Queue> {
        let mut queue = Queue::default();
        if self.selected == Some(index) {
            // Servers may search the folder as it was at their last report.
            self.session.noop()?;
        } else {
            let status = self.session.status(&self.folders[index].name, "(UIDVALIDITY UIDNEXT)")?;
            queue.next = status.uid_validity.zip(status.uid_next);
            if queue.next.is_some() && queue.next == self.folders[index].read_to {
                return Ok(queue);
            }
            self.select(index)?;
        }
        let last = self.handled_to(index, sink)?;
        // `n:*` matches the last mail even below n, and the answer comes in no order.
        let found = self.session.uid_search(format!("UID {}:*", last.saturating_add(1)))?;
        let uids: Vec<_> = found.into_iter().filter(|uid| *uid > last).collect::<BTreeSet<_>>().into_iter().collect();
        for batch in uids.chunks(LIST_BATCH) {
            let rows = self.session.uid_fetch(uid_set(batch), "(UID RFC822.SIZE INTERNALDATE)")?;
            let facts: BTreeMap<_, _> =
                rows.iter().filter_map(|row| Some((row.uid?, (row.size?, row.internal_date())))).collect();
            for uid in batch {
                let Some((size, received)) = facts.get(uid) else {
                    queue.stuck_at.get_or_insert(*uid);
                    continue;
                };
                queue.mails.push_back(Listed {
                    uid: *uid,
                    size: (*size).into(),
                    received: received.map_or(i64::MAX, |at| at.timestamp()),
                });
            }
        }
        Ok(queue)
    }

    /// The mails that the server hands out. Exchange can list one before it has its body.
    fn fetch(&mut self, uids: &[u32], heads_only: bool) -> Result<BTreeMap<u32, Vec<u8>>> {
        if uids.is_empty() {
            return Ok(BTreeMap::new());
        }
        let query = if heads_only {
            format!("(UID BODY.PEEK[HEADER]<0.{HEAD_BYTES}>)")
        } else {
            "(UID BODY.PEEK[])".to_owned()
        };
        match self.session.uid_fetch(uid_set(uids), query) {
            Ok(rows) => {
                let content = |row: &imap::types::Fetch<'_>| {
                    if heads_only { row.header().map(head) } else { row.body().map(<[u8]>::to_vec) }
                };
                Ok(rows
                    .iter()
                    .filter_map(|row| Some((row.uid?, content(row).filter(|raw| !raw.is_empty())?)))
                    .collect())
            }
            Err(imap::Error::No(_)) if uids.len() == 1 => Ok(BTreeMap::new()),
            Err(imap::Error::No(_)) => uids.iter().try_fold(BTreeMap::new(), |mut all, uid| {
                all.append(&mut self.fetch(&[*uid], heads_only)?);
                Ok(all)
            }),
            Err(error) => Err(error.into()),
        }
    }

    /// Handles one batch from the front of a folder's queue, up to the time `until`. Returns how many mails were new.
    fn take_batch(
        &mut self,
        index: usize,
        queue: &mut Queue,
        until: i64,
        most_bytes: u64,
        sink: &mut dyn Sink,
    ) -> Result<usize> {
        self.return_to(index)?;
        let horizon = sink.horizon().as_second();
        let (mut batch, mut small, mut large, mut bytes) = (Vec::new(), Vec::new(), Vec::new(), 0);
        while small.len() + large.len() < FETCH_BATCH.0
            && bytes < FETCH_BATCH.1
            && let Some(mail) = queue.mails.pop_front_if(|mail| mail.received <= until)
        {
            let is_wanted = mail.received >= horizon && !self.folders[index].handled_ahead.contains(&mail.uid);
            if is_wanted && mail.size > most_bytes {
                large.push(mail.uid);
            } else if is_wanted {
                small.push(mail.uid);
                bytes += mail.size;
            }
            batch.push((mail, is_wanted));
        }
        let mut contents = self.fetch(&small, false)?;
        contents.append(&mut self.fetch(&large, true)?);

        let mut taken = 0;
        for (position, (mail, is_wanted)) in batch.iter().enumerate() {
            let raw = contents.remove(&mail.uid).filter(|_| *is_wanted);
            if *is_wanted && raw.is_none() && mail.size > 0 {
                queue.stuck_at = Some(queue.stuck_at.map_or(mail.uid, |uid| uid.min(mail.uid)));
                continue;
            }
            let cursor = queue.stuck_at.is_none_or(|uid| mail.uid < uid).then(|| self.cursor(index, mail.uid));
            let age = Timestamp::now().as_second().saturating_sub(mail.received).max(0);
            let arrived = sink.now().checked_sub(SignedDuration::from_secs(age)).ok();
            let folder = &mut self.folders[index];
            let fetched =
                raw.map(|raw| Fetched { raw, is_oversize: mail.size > most_bytes, is_junk: folder.is_junk, arrived });
            // A long run of old mail moves the cursor once.
            if fetched.is_some() || cursor.is_some() && position + 1 == batch.len() {
                sink.take(fetched.as_ref(), cursor.as_ref())?;
            }
            if cursor.is_none() {
                folder.handled_ahead.insert(mail.uid);
            }
            taken += usize::from(fetched.is_some());
        }
        Ok(taken)
    }

    /// Reads all folders once, in the order of arrival across them. Returns how many mails were new, and a mail that
    /// could not be fetched.
    pub fn round(&mut self, most_bytes: u64, sink: &mut dyn Sink) -> Result<(usize, Option<String>)> {
        let mut queues =
            (0..self.folders.len()).rev().map(|index| self.list(index, sink)).collect::<Result<Vec<_>>>()?;
        queues.reverse();
        let mut taken = 0;
        loop {
            let mut fronts: Vec<_> =
                queues.iter().enumerate().filter_map(|(index, q)| Some((q.mails.front()?.received, index))).collect();
            fronts.sort_unstable();
            let Some((_, index)) = fronts.first().copied() else { break };
            let until = fronts.get(1).map_or(i64::MAX, |(received, _)| *received);
            taken += self.take_batch(index, &mut queues[index], until, most_bytes, sink)?;
        }
        let mut stuck = None;
        for (folder, queue) in self.folders.iter_mut().zip(queues) {
            folder.read_to = queue.next.filter(|_| queue.stuck_at.is_none());
            stuck = stuck.or(queue.stuck_at.map(|uid| format!("mail {uid} in {}", folder.name)));
        }
        Ok((taken, stuck))
    }

    pub fn delete_handled(&mut self, sink: &mut dyn Sink, before: Timestamp) -> Result<()> {
        // The search only narrows things down, since it goes by whole days. Mail from before the horizon was never
        // handled.
        let day = |time: Timestamp| time.strftime("%-d-%b-%Y").to_string();
        let (horizon, search) =
            (sink.horizon().as_second(), format!("BEFORE {}", day(before + SignedDuration::from_hours(48))));
        for index in 0..self.folders.len() {
            self.select(index)?;
            let last = self.handled_to(index, sink)?;
            let found: Vec<_> = self.session.uid_search(&search)?.into_iter().filter(|uid| *uid <= last).collect();
            for batch in found.chunks(LIST_BATCH) {
                let rows = self.session.uid_fetch(uid_set(batch), "(UID INTERNALDATE)")?;
                let is_due = |row: &&imap::types::Fetch<'_>| {
                    row.internal_date().is_some_and(|at| (horizon..before.as_second()).contains(&at.timestamp()))
                };
                let due: Vec<_> =
                    rows.iter().filter(is_due).filter_map(|row| row.uid).filter(|uid| batch.contains(uid)).collect();
                if !due.is_empty() {
                    self.session.uid_store(uid_set(&due), "+FLAGS.SILENT (\\Deleted)")?;
                    if self.has_uid_expunge {
                        self.session.uid_expunge(uid_set(&due))?
                    } else {
                        self.session.expunge()?
                    };
                }
            }
        }
        Ok(())
    }
}
