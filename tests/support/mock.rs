//! An IMAP and an SMTP server on loopback that misbehave on request, as Dovecot and Postfix will not.
//!
//! Their certificate is self-signed and marked as an authority's, like Proton Bridge's, so each use also tests pinning.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use jiff::Timestamp;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use tempfile::TempDir;

use super::rig::{certificate, crlf, provider};
use super::{Draft, Mail, Outcome, REFEREE, eventually};

/// What a server does in place of its usual answer.
#[derive(Clone)]
pub enum Quirk {
    /// These lines, in which `TAG` stands for the command's.
    Says(&'static str),
    Silence,
    /// Keeps saying that it is still there, and never answers.
    Chatter,
    Drop,
}

#[derive(Default)]
pub struct State {
    pub inbox: Vec<Vec<u8>>,
    /// Mails that are listed but not handed out, by UID.
    pub withheld: Vec<usize>,
    /// Each is used once, for the first command that holds its text. The end of a mail's data is `END OF DATA`.
    pub quirks: Vec<(&'static str, Quirk)>,
    /// Whether mail to the referee vanishes, as in a full mailbox.
    pub is_full: bool,
    pub has_no_idle: bool,
    /// What happens to the referee's own mail on the way.
    pub rewrite: Option<(&'static str, &'static str)>,
    /// Each mail whose data arrived, also where a quirk then spoiled the answer.
    pub sent: Vec<Mail>,
    pub commands: Vec<String>,
}

pub struct Mock {
    state: Arc<Mutex<State>>,
    pub home: TempDir,
    pub now: Timestamp,
}

struct Peer {
    stream: BufReader<StreamOwned<ServerConnection, TcpStream>>,
    state: Arc<Mutex<State>>,
}

impl Peer {
    fn line(&mut self) -> io::Result<String> {
        let mut line = String::new();
        if self.stream.read_line(&mut line)? == 0 { Err(io::ErrorKind::UnexpectedEof.into()) } else { Ok(line) }
    }

    fn say(&mut self, text: &str) -> io::Result<()> {
        self.stream.get_mut().write_all(format!("{text}\r\n").as_bytes())?;
        self.stream.get_mut().flush()
    }

    /// Gives the usual answer, unless a quirk applies. Returns whether it was the usual one.
    fn answer(&mut self, command: &str, tag: &str, usual: &str) -> io::Result<bool> {
        let quirk = {
            let mut state = self.state.lock().unwrap();
            state.commands.push(command.trim_end().to_owned());
            state.quirks.iter().position(|(text, _)| command.contains(text)).map(|at| state.quirks.remove(at).1)
        };
        match quirk {
            None => self.say(&usual.replace("TAG", tag)).map(|()| true),
            Some(Quirk::Says(text)) => self.say(&text.replace("TAG", tag)).map(|()| false),
            Some(Quirk::Drop) => Err(io::ErrorKind::ConnectionAborted.into()),
            Some(Quirk::Silence) => loop {
                self.line()?;
            },
            Some(Quirk::Chatter) => loop {
                self.say("* OK Still here")?;
                std::thread::sleep(Duration::from_millis(100));
            },
        }
    }

    fn imap(&mut self) -> io::Result<()> {
        self.answer("IMAP GREETING", "", "* OK ready")?;
        loop {
            let line = self.line()?;
            let (tag, command) = line.trim_end().split_once(' ').unwrap();
            let data = untagged(command, &self.state.lock().unwrap());
            if command != "IDLE" {
                self.answer(command, tag, &format!("{data}TAG OK done"))?;
            } else if self.answer(command, tag, "+ idling")? {
                // It announces no mail, so only a client that looks again finds any.
                let done = self.line()?;
                self.answer(&done, tag, "TAG OK done")?;
            }
        }
    }

    fn smtp(&mut self) -> io::Result<()> {
        self.answer("SMTP GREETING", "", "220 ready")?;
        loop {
            let line = self.line()?;
            let usual = match &line[..4] {
                "EHLO" => "250-mx.example.test\r\n250 AUTH PLAIN",
                "AUTH" => "235 welcome",
                "DATA" => "354 go on",
                _ => "250 fine",
            };
            if self.answer(&line, "", usual)? && line.starts_with("DATA") {
                let mut raw = String::new();
                while !raw.ends_with("\r\n.\r\n") {
                    raw += &self.line()?;
                }
                let (raw, mut state) = (raw[..raw.len() - 3].replace("\r\n..", "\r\n."), self.state.lock().unwrap());
                let mail = Mail::parse(raw.as_bytes());
                if mail.to != "referee" {
                    state.sent.push(mail);
                } else if !state.is_full {
                    let raw = state.rewrite.map_or(raw.clone(), |(old, new)| raw.replacen(old, new, 1));
                    state.inbox.push(raw.into_bytes());
                }
                drop(state);
                self.answer("END OF DATA", "", "250 taken")?;
            }
        }
    }
}

/// Its searches are in reverse order and always hold the last mail, and its fetches hold a row that nobody asked for.
fn untagged(command: &str, state: &State) -> String {
    let count = state.inbox.len();
    match command.split(' ').collect::<Vec<_>>()[..] {
        ["CAPABILITY"] => format!("* CAPABILITY IMAP4rev1{}\r\n", if state.has_no_idle { "" } else { " IDLE" }),
        ["LIST", ..] => "* LIST () \"/\" INBOX\r\n".into(),
        ["SELECT", _] => format!("* {count} EXISTS\r\n* OK [UIDVALIDITY 7] fine\r\n"),
        ["STATUS", ..] => format!("* STATUS INBOX (UIDVALIDITY 7 UIDNEXT {})\r\n", count + 1),
        ["UID", "SEARCH", "UID", range] => {
            let from = range.split(':').next().unwrap().parse().unwrap_or(count).min(count).max(1);
            format!("* SEARCH{}\r\n", (from..=count).rev().map(|uid| format!(" {uid}")).collect::<String>())
        }
        ["UID", "FETCH", uids, ..] => {
            let row = |uid: usize| {
                let raw = String::from_utf8_lossy(&state.inbox[uid - 1]);
                let item = match (command.contains("BODY"), command.contains("HEADER")) {
                    (false, _) => format!("RFC822.SIZE {} INTERNALDATE \"01-Jan-2200 00:00:00 +0000\"", raw.len()),
                    _ if state.withheld.contains(&uid) => "BODY[] NIL".into(),
                    (_, false) => format!("BODY[] {{{}}}\r\n{raw}", raw.len()),
                    (_, true) => raw
                        .split_inclusive("\r\n\r\n")
                        .map(|head| format!("BODY[HEADER]<0> {{{}}}\r\n{head}", head.len()))
                        .next()
                        .unwrap(),
                };
                format!("* {uid} FETCH (UID {uid} {item})\r\n")
            };
            uids.split(',').rev().map(|uid| row(uid.parse().unwrap())).collect::<String>()
                + "* 1 FETCH (UID 1 FLAGS (\\Seen))\r\n"
        }
        _ => String::new(),
    }
}

impl Mock {
    /// `settings` may hold top-level keys, then further sections.
    pub fn start(settings: &str) -> Self {
        let (home, state) = (TempDir::new().unwrap(), Arc::new(Mutex::new(State::default())));
        certificate(home.path(), "bridge", "");
        let chain = vec![CertificateDer::from_pem_file(home.path().join("bridge.pem")).unwrap()];
        let key = PrivateKeyDer::from_pem_file(home.path().join("bridge.key")).unwrap();
        let tls = Arc::new(
            ServerConfig::builder_with_provider(provider())
                .with_safe_default_protocol_versions()
                .unwrap()
                .with_no_client_auth()
                .with_single_cert(chain, key)
                .unwrap(),
        );
        let mut config = format!(
            "address = '{REFEREE}'\ndatabase = 'pawnpost.db'\n{settings}\n[trust]\nauthserv_id = 'mx.example.test'\n"
        );
        for (name, serve) in [("smtp", Peer::smtp as fn(&mut Peer) -> _), ("imap", Peer::imap)] {
            let listener = TcpListener::bind("127.0.0.1:0").unwrap();
            let port = listener.local_addr().unwrap().port();
            config += &format!(
                "[{name}]\nhost = '127.0.0.1'\nport = {port}\npassword = 'secret'\nca_file = 'bridge.pem'\ntimeout_seconds = 4\n"
            );
            let (tls, state) = (tls.clone(), state.clone());
            std::thread::spawn(move || {
                for socket in listener.incoming().flatten() {
                    socket.set_nodelay(true).unwrap();
                    let stream = BufReader::new(StreamOwned::new(ServerConnection::new(tls.clone()).unwrap(), socket));
                    let mut peer = Peer { stream, state: state.clone() };
                    std::thread::spawn(move || serve(&mut peer));
                }
            });
        }
        std::fs::write(home.path().join("pawnpost.toml"), config + "poll_seconds = 1\n").unwrap();
        Self { state, home, now: Timestamp::from_second(Timestamp::now().as_second()).unwrap() }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub fn post(&self, draft: &Draft) {
        self.state().inbox.push(crlf(&draft.raw()));
    }

    pub fn quirk(&self, text: &'static str, quirk: Quirk) {
        self.state().quirks.push((text, quirk));
    }

    pub fn once(&self) -> Outcome {
        Outcome::once(self.home.path(), self.now)
    }

    /// Runs once with success, and returns all that was sent since the last call.
    #[track_caller]
    pub fn run(&self) -> super::Round {
        let outcome = self.once();
        assert_eq!(outcome.code, Some(0), "{outcome:#?}");
        super::Round { mails: std::mem::take(&mut self.state().sent), log: outcome.err }
    }

    /// Waits for a daemon to send something.
    pub fn next(&self) -> Mail {
        eventually("a mail", || self.state().sent.pop())
    }
}
