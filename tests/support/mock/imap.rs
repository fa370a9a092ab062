//! The mock's IMAP side.
//!
//! Its searches are in reverse order, a search by UID always holds the last mail, and any other search holds all mails.
//! Its fetches hold a row that nobody asked for.

use std::io::{self, Read};

use super::{Folder, Peer, State};

/// When a mail was received, unless a test says otherwise: so late that no clock finds it old.
const FAR_FUTURE: &str = "01-Jan-2200 00:00:00 +0000";

/// The first quoted string of a command, or else its second word.
fn folder_in(command: &str) -> String {
    command.split('"').nth(1).or(command.split(' ').nth(1)).unwrap_or_default().to_owned()
}

fn numbers(set: &str) -> Vec<usize> {
    set.split(',').map(|uid| uid.parse().unwrap()).collect()
}

impl State {
    /// All mails that a folder has ever held. A mail's UID is its place in this list, counted from 1.
    fn history(&mut self, folder: &str) -> Option<&mut Vec<Vec<u8>>> {
        if folder == "INBOX" {
            return Some(&mut self.inbox);
        }
        self.folders.get_mut(folder).map(|folder| &mut folder.mails)
    }

    /// The UIDs of the mails that a folder holds now.
    pub fn uids(&mut self, folder: &str) -> Vec<usize> {
        let count = self.history(folder).map_or(0, |mails| mails.len());
        (1..=count).filter(|uid| !self.expunged.contains(&(folder.to_owned(), *uid))).collect()
    }

    fn list(&self) -> String {
        let delimiter = if self.namespace.ends_with('.') { '.' } else { '/' };
        let line =
            |(name, folder): (&String, &Folder)| format!("* LIST ({}) \"{delimiter}\" \"{name}\"\r\n", folder.marks);
        format!("* LIST () \"{delimiter}\" INBOX\r\n{}", self.folders.iter().map(line).collect::<String>())
    }

    fn row(&mut self, folder: &str, uid: usize, command: &str) -> String {
        let raw = String::from_utf8_lossy(&self.history(folder).unwrap()[uid - 1]).into_owned();
        let head = raw.split_inclusive("\r\n\r\n").next().unwrap_or_default();
        let item = if !command.contains("BODY") {
            let received = self.received.get(&(folder.to_owned(), uid));
            let date = received.map_or(FAR_FUTURE.to_owned(), |at| at.strftime("%d-%b-%Y %T +0000").to_string());
            format!("RFC822.SIZE {} INTERNALDATE \"{date}\"", raw.len())
        } else if folder == "INBOX" && self.withheld.contains(&uid) {
            "BODY[] NIL".into()
        } else if let Some((_, fields)) = command.split_once("HEADER.FIELDS") {
            format!("BODY[HEADER.FIELDS{} {{{}}}\r\n{head}", fields.strip_suffix(')').unwrap(), head.len())
        } else if command.contains("HEADER") {
            format!("BODY[HEADER]<0> {{{}}}\r\n{head}", head.len())
        } else {
            format!("BODY[] {{{}}}\r\n{raw}", raw.len())
        };
        format!("* {uid} FETCH (UID {uid} {item})\r\n")
    }

    /// Carries a command out, and returns the whole answer.
    fn obey(&mut self, command: &str, selected: &mut String) -> String {
        let (named, uids) = (folder_in(command), self.uids(selected));
        let found = |from: usize| {
            let found = uids.iter().rev().filter(|uid| **uid >= from).map(|uid| format!(" {uid}"));
            format!("* SEARCH{}\r\n", found.collect::<String>())
        };
        let data = match command.split(' ').collect::<Vec<_>>()[..] {
            ["CAPABILITY"] => {
                let idle = if self.has_no_idle { "" } else { " IDLE" };
                format!("* CAPABILITY IMAP4rev1{idle}{}\r\n", self.capabilities)
            }
            ["LIST", ..] => self.list(),
            ["SELECT" | "STATUS", ..] if self.history(&named).is_none() => return "TAG NO no such folder".into(),
            ["SELECT", ..] => {
                *selected = named;
                format!("* {} EXISTS\r\n* OK [UIDVALIDITY 7] fine\r\n", self.uids(selected).len())
            }
            ["STATUS", ..] => {
                format!("* STATUS \"{named}\" (UIDVALIDITY 7 UIDNEXT {})\r\n", self.history(&named).unwrap().len() + 1)
            }
            ["CREATE", ..] if !named.starts_with(self.namespace) || self.history(&named).is_some() => {
                return "TAG NO not there".into();
            }
            ["CREATE", ..] => {
                self.folders.insert(named, Folder::default());
                String::new()
            }
            ["UID", "SEARCH", "UID", _] if uids.is_empty() && self.refuses_empty_search => {
                return "TAG NO no such message".into();
            }
            ["UID", "SEARCH", "UID", range] => {
                let last = uids.last().copied().unwrap_or(0);
                found(range.split(':').next().unwrap().parse().unwrap_or(last).min(last))
            }
            ["UID", "SEARCH", ..] => found(0),
            ["UID", "FETCH", set, ..] => {
                let rows = numbers(set).into_iter().rev().map(|uid| self.row(selected, uid, command));
                rows.collect::<String>() + "* 1 FETCH (UID 1 FLAGS (\\Seen))\r\n"
            }
            ["UID", "COPY", set, ..] => {
                let copy = |uid: usize| {
                    let mail = self.history(selected).unwrap()[uid - 1].clone();
                    let target = self.history(&named).unwrap();
                    target.push(mail);
                    target.len().to_string()
                };
                let copies: Vec<_> = numbers(set).into_iter().map(copy).collect();
                return format!("TAG OK [COPYUID 7 {set} {}] done", copies.join(","));
            }
            ["UID", "STORE", set, ..] if command.contains("\\Deleted") => {
                self.marked_deleted.extend(numbers(set).into_iter().map(|uid| (selected.clone(), uid)));
                String::new()
            }
            ["EXPUNGE"] | ["UID", "EXPUNGE", _] => {
                self.expunged.extend(self.marked_deleted.extract_if(.., |(folder, _)| folder == selected));
                String::new()
            }
            _ => String::new(),
        };
        data + "TAG OK done"
    }
}

impl Peer {
    pub(super) fn imap(&mut self) -> io::Result<()> {
        self.answer("IMAP GREETING", "", "* OK ready")?;
        let mut selected = String::new();
        loop {
            let line = self.line()?;
            let (tag, command) = line.trim_end().split_once(' ').unwrap();
            if command == "IDLE" {
                self.idle(tag)?;
            } else if command.starts_with("APPEND") {
                self.append(command, tag)?;
            } else if !self.misbehave(command, tag)? {
                let answer = self.state.lock().unwrap().obey(command, &mut selected);
                // Only the last line has the tag, and a fetched mail may hold the word too.
                let (data, done) = answer.rsplit_once("TAG").unwrap();
                self.say(format!("{data}{tag}{done}"))?;
            }
        }
    }

    /// It announces no mail, so only a client that looks again finds any.
    fn idle(&mut self, tag: &str) -> io::Result<()> {
        if self.answer("IDLE", tag, "+ idling")? {
            let done = self.line()?;
            self.answer(&done, tag, "TAG OK done")?;
        }
        Ok(())
    }

    fn append(&mut self, command: &str, tag: &str) -> io::Result<()> {
        let folder = folder_in(command);
        if self.state.lock().unwrap().history(&folder).is_none() {
            return self.answer(command, tag, "TAG NO [TRYCREATE] no such folder").map(drop);
        }
        if self.answer(command, tag, "+ go on")? {
            let mut raw = vec![0; command.rsplit(['{', '}']).nth(1).unwrap().parse().unwrap()];
            self.stream.read_exact(&mut raw)?;
            self.line()?;
            if !self.misbehave("END OF APPEND", tag)? {
                self.state.lock().unwrap().history(&folder).unwrap().push(raw);
                self.say(format!("{tag} OK stored"))?;
            }
        }
        Ok(())
    }
}
