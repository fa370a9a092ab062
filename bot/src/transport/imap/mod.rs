//! Reads mail over IMAP. It goes by UID and never by flags, so a person may open the mailbox and read along.

mod link;
mod wire;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use imap::{Authenticator, Client};
use jiff::Timestamp;

use self::link::{Folder, Link};
use self::wire::Wire;
use super::tls::Tls;
use super::{Cursor, Inbox, LoginRefused, Sink};
use crate::config::{Server, Servers};

pub struct Imap {
    server: Server,
    tls: Tls,
    mailboxes: Option<Vec<String>>,
    poll: Duration,
    most_bytes: u64,
    link: Option<Link>,
}

struct Bearer(String);

impl Authenticator for Bearer {
    type Response = String;

    /// A second challenge is the server's error report, which wants an empty answer.
    fn process(&self, challenge: &[u8]) -> String {
        if challenge.is_empty() { self.0.clone() } else { String::new() }
    }
}

impl Imap {
    pub fn new(servers: &Servers, most_bytes: u64) -> Result<Self> {
        let Servers { imap: server, mailboxes, poll, .. } = servers;
        Ok(Self {
            server: server.clone(),
            tls: Tls::new(server)?,
            mailboxes: mailboxes.clone(),
            poll: *poll,
            most_bytes,
            link: None,
        })
    }

    /// Runs `work` on the connection. After an error or one of the crate's panics the stream may be out of step, so the
    /// next call connects anew.
    fn with_link<T>(&mut self, work: impl FnOnce(&mut Link) -> Result<T>) -> Result<T> {
        let attempt = catch_unwind(AssertUnwindSafe(|| {
            let mut link = self.link.take().map_or_else(|| self.log_in(), Ok)?;
            let result = work(&mut link).map_err(|error| match error.downcast_ref::<imap::Error>() {
                // The crate's message would repeat the unreadable data, which can be a mail with its key.
                Some(imap::Error::Parse(_) | imap::Error::Unexpected(_)) => {
                    anyhow!("the IMAP server's answer cannot be read")
                }
                Some(_) => error.context(format!("lost the IMAP server {}", self.server.host)),
                None => error,
            })?;
            // The crate collects notices without bound.
            link.session.take_all_unsolicited().for_each(drop);
            self.link = Some(link);
            Ok(result)
        }));
        attempt.unwrap_or_else(|_| bail!("the IMAP server {} gave an answer that was not foreseen", self.server.host))
    }

    fn log_in(&self) -> Result<Link> {
        let server = &self.server;
        let secret = super::secret(server)?;
        let wire = Wire::connect(server, &self.tls).with_context(|| super::unreachable(server))?;
        let client = Client::new(wire.clone());
        let session = if server.login.is_oauth2() {
            client.authenticate("XOAUTH2", &Bearer(format!("user={}\x01auth=Bearer {secret}\x01\x01", server.user)))
        } else {
            client.login(&server.user, &secret)
        };
        let mut session = session.map_err(|(error, _)| match error {
            imap::Error::No(_) | imap::Error::Bad(_) if !error.to_string().to_lowercase().contains("temporar") => {
                LoginRefused::new(server, &secret, &error.to_string()).into()
            }
            _ => anyhow!(
                "cannot log in at the IMAP server {}: {}",
                server.host,
                error.to_string().replace(&secret, "...")
            ),
        })?;

        let capabilities = session.capabilities()?;
        let listed = session.list(Some(""), Some("*"))?;
        let marked =
            |name: &&imap::types::Name<'_>| name.attributes().iter().any(|mark| format!("{mark:?}").contains("Junk"));
        let named = |name: &&imap::types::Name<'_>| {
            ["junk", "spam"].contains(&name.name().to_lowercase().trim_start_matches("inbox."))
        };
        let junk = listed.iter().find(marked).or_else(|| listed.iter().find(named)).map(|name| name.name().to_owned());
        let names =
            self.mailboxes.clone().unwrap_or_else(|| ["INBOX".to_owned()].into_iter().chain(junk.clone()).collect());
        let mut folders = Vec::new();
        for name in names {
            if !name.eq_ignore_ascii_case("INBOX") && listed.iter().all(|known| known.name() != name) {
                let known: Vec<_> = listed.iter().map(imap::types::Name::name).collect();
                bail!("the IMAP server has no folder {name:?}; set `imap.mailboxes` to some of {known:?}");
            }
            let is_junk = Some(&name) == junk.as_ref();
            folders.push(Folder::new(name, is_junk));
        }
        let [can_idle, has_quota, has_uid_expunge] =
            ["IDLE", "QUOTA", "UIDPLUS"].map(|name| capabilities.has_str(name));
        Ok(Link { session, wire, folders, selected: None, can_idle, has_quota, has_uid_expunge })
    }

    /// Logs in, and returns for each folder a cursor behind its last mail.
    pub fn ends(&mut self) -> Result<Vec<Cursor>> {
        self.with_link(|link| {
            let folders = 0..link.folders.len();
            let end = |index| {
                link.select(index)?;
                let uid = link.session.uid_search("UID *")?.into_iter().max().unwrap_or(0);
                Ok(link.cursor(index, uid))
            };
            folders.map(end).collect()
        })
    }
}

impl Inbox for Imap {
    fn drain(&mut self, sink: &mut dyn Sink) -> Result<()> {
        let most_bytes = self.most_bytes;
        // Notices of new mail come late or get lost, so only a round that finds nothing shows the end.
        loop {
            match self.with_link(|link| link.round(most_bytes, sink))? {
                (0, None) => return Ok(()),
                (0, Some(mail)) => {
                    bail!("the IMAP server lists {mail} but does not hand it out; if that lasts, delete it")
                }
                _ => {}
            }
        }
    }

    fn wait(&mut self) -> Result<()> {
        let poll = self.poll;
        self.with_link(|link| {
            if link.selected != Some(0) {
                // Mail that came while another folder was selected is announced by nothing.
                return link.select(0);
            }
            if link.can_idle {
                link.can_idle = link.wire.idle(poll).context("lost the IMAP server")?;
            } else {
                std::thread::sleep(poll);
            }
            Ok(())
        })
    }

    fn delete_handled(&mut self, sink: &mut dyn Sink, before: Timestamp) -> Result<()> {
        self.with_link(|link| link.delete_handled(sink, before))
    }

    fn fullness(&mut self) -> Result<Option<u64>> {
        self.with_link(|link| {
            let Some(answer) = link.has_quota.then(|| link.session.get_quota_root("INBOX").ok()).flatten() else {
                return Ok(None);
            };
            let resources = answer.quotas().iter().flat_map(|quota| &quota.resources);
            Ok(resources.filter_map(|resource| resource.usage.saturating_mul(100).checked_div(resource.limit)).max())
        })
    }
}
