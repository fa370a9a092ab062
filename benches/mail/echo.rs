//! The baseline: a bot that only fetches each mail and sends two fixed replies, on kept connections with TCP_NODELAY.

use std::io::{BufRead, BufReader, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use imap::types::UnsolicitedResponse;

use crate::support::rig::{Idling, PASSWORD, Rig, Tls, crlf};
use crate::support::{Mail, REFEREE};

pub struct Echo {
    imap: imap::Session<Idling>,
    smtp: BufReader<Tls>,
    reply: Vec<u8>,
    last: u32,
}

impl Echo {
    /// It answers the mails behind the UID `last` with copies of `reply`.
    pub fn connect(rig: &Rig, reply: &Mail, last: u32) -> Self {
        let reply = [crlf(reply.raw.replace("\n.", "\n..").as_bytes()), b".\r\n".to_vec()].concat();
        let mut echo = Self { imap: rig.imap(), smtp: BufReader::new(rig.connect(rig.ports[1])), reply, last };
        echo.imap.select("INBOX").unwrap();
        let login = format!("AUTH PLAIN {}\r\n", BASE64_STANDARD.encode(format!("\0{REFEREE}\0{PASSWORD}")));
        ["", "EHLO example.test\r\n", &login].iter().for_each(|line| exchange(&mut echo.smtp, line.as_bytes()));
        echo
    }

    /// Answers all waiting mail, and returns how much that was.
    pub fn drain(&mut self) -> usize {
        let mut uids: Vec<_> = self.imap.uid_search(format!("UID {}:*", self.last + 1)).unwrap().into_iter().collect();
        uids.retain(|uid| *uid > self.last);
        uids.sort_unstable();
        for uid in &uids {
            assert!(
                self.imap.uid_fetch(uid.to_string(), "BODY.PEEK[]").unwrap().iter().any(|row| row.body().is_some())
            );
            for side in ["w", "b"] {
                for line in [
                    format!("MAIL FROM:<{REFEREE}>\r\n"),
                    format!("RCPT TO:<{side}{}@example.test>\r\n", uid % 500),
                    "DATA\r\n".into(),
                ] {
                    exchange(&mut self.smtp, line.as_bytes());
                }
                exchange(&mut self.smtp, &self.reply);
            }
            self.last = *uid;
        }
        uids.len()
    }

    /// Idles until a mail comes, and answers it.
    pub fn answer_next(&mut self) {
        while self.drain() == 0 {
            self.imap.idle().wait_while(|notice| !matches!(notice, UnsolicitedResponse::Exists(_))).unwrap();
        }
    }
}

fn exchange(smtp: &mut BufReader<Tls>, bytes: &[u8]) {
    smtp.get_mut().write_all(bytes).and_then(|()| smtp.get_mut().flush()).unwrap();
    let last = smtp.lines().map(Result::unwrap).find(|line| line.as_bytes()[3] != b'-').unwrap();
    assert!(last.starts_with(['2', '3']), "{last}");
}
