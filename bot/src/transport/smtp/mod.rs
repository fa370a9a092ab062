//! Sends mail over one kept SMTP connection.
//!
//! lettre speaks the protocol, over a stream of our own: its transport has no deadline once connected, leaves Nagle's
//! delay on, cannot pin a certificate, and keeps unencrypted bytes across STARTTLS.

mod refusal;
mod stream;

use std::time::Duration;

use anyhow::{Result, anyhow};
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::AsyncSmtpConnection;
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::ClientId;
use lettre::transport::smtp::response::Response;
use tokio::time::timeout;

use self::refusal::{Failure, Stage};
use self::stream::Stream;
use super::tls::Tls;
use super::{LoginRefused, SendError};
use crate::address::Address;
use crate::config::{Server, Servers};

/// What Gmail's servers call themselves.
const GMAIL: [&str; 2] = ["smtp.gmail.com", "smtp.googlemail.com"];

pub struct Smtp {
    server: Server,
    tls: Tls,
    from: Address,
    /// The account under which mail is both read and sent, if `from` is only an alias of it.
    account: Option<Address>,
    /// Kept only between two mails. After any failure it is dropped, since the dialogue may be out of step.
    connection: Option<AsyncSmtpConnection>,
}

async fn step(
    within: Duration,
    exchange: impl Future<Output = Result<Response, lettre::transport::smtp::Error>>,
) -> Result<(), Failure> {
    match timeout(within, exchange).await {
        Ok(Ok(_)) => Ok(()),
        Ok(Err(error)) => Err(Failure { code: error.status().map(u16::from), words: error.to_string() }),
        Err(_) => Err(Failure { code: None, words: format!("no answer within {} seconds", within.as_secs()) }),
    }
}

impl Smtp {
    pub fn new(Servers { imap, smtp, .. }: &Servers, from: &Address) -> Result<Self> {
        let account =
            smtp.user.parse().ok().filter(|user| !from.reaches(user) && smtp.user.eq_ignore_ascii_case(&imap.user));
        Ok(Self { server: smtp.clone(), tls: Tls::new(smtp)?, from: from.clone(), account, connection: None })
    }

    pub fn twin(&self) -> Self {
        let Self { server, tls, from, account, .. } = self;
        Self {
            server: server.clone(),
            tls: tls.clone(),
            from: from.clone(),
            account: account.clone(),
            connection: None,
        }
    }

    pub async fn connect(&mut self) -> Result<()> {
        self.connection = Some(self.log_in().await.map_err(|error| match error {
            SendError::Down(error) => error,
            capped => anyhow!("the SMTP server {} takes no more mail for now: {capped}", self.server.host),
        })?);
        Ok(())
    }

    async fn log_in(&self) -> Result<AsyncSmtpConnection, SendError> {
        let server = self.server.clone();
        let secret = tokio::task::spawn_blocking(move || super::secret(&server)).await;
        let secret = secret.map_err(anyhow::Error::from).flatten().map_err(SendError::Down)?;
        let (server, mut connection) = (&self.server, self.greet().await?);
        let mechanisms =
            if server.login.is_oauth2() { &[Mechanism::Xoauth2][..] } else { &[Mechanism::Plain, Mechanism::Login] };
        let credentials = Credentials::new(server.user.clone(), secret.clone());
        let Err(failure) = step(server.timeout, connection.auth(mechanisms, &credentials)).await else {
            return Ok(connection);
        };
        let words = failure.words.replace(&secret, "...");
        // A token that is turned down shows as a challenge that lettre does not expect, and calls a client error.
        let is_refused = failure.code.is_some_and(|code| code >= 500) || failure.words.contains("client error");
        Err(if failure.is_cap(Stage::Sender) {
            SendError::Capped(words)
        } else if is_refused {
            SendError::Down(LoginRefused::new(server, &secret, &failure.words).into())
        } else {
            SendError::Down(anyhow!("cannot log in at the SMTP server {}: {words}", server.host))
        })
    }

    async fn greet(&self) -> Result<AsyncSmtpConnection, SendError> {
        let greet = async {
            let stream = Stream::connect(&self.server, &self.tls, self.from.domain()).await?;
            let name = ClientId::Domain(self.from.domain().to_owned());
            Ok(AsyncSmtpConnection::connect_with_transport(Box::new(stream), &name).await?)
        };
        let greeted = timeout(self.server.timeout, greet).await.unwrap_or_else(|_| Err(anyhow!("no answer in time")));
        greeted.map_err(|error| {
            let failure = Failure { code: None, words: error.to_string() };
            if failure.is_cap(Stage::Sender) {
                SendError::Capped(failure.words)
            } else {
                SendError::Down(error.context(super::unreachable(&self.server)))
            }
        })
    }

    /// A connection on which a mail from us has been opened.
    async fn open_mail(&mut self) -> Result<AsyncSmtpConnection, SendError> {
        let from = self.from.as_str().parse().map_err(|error| SendError::Down(anyhow!("`address`: {error}")))?;
        let command = Mail::new(Some(from), Vec::new());
        if let Some(mut kept) = self.connection.take() {
            match step(self.server.timeout, kept.command(&command)).await {
                Ok(()) => return Ok(kept),
                Err(failure) if failure.is_cap(Stage::Sender) => return Err(SendError::Capped(failure.words)),
                // The server may have closed a kept connection at any time.
                Err(_) => {}
            }
        }
        let mut connection = self.log_in().await?;
        match step(self.server.timeout, connection.command(&command)).await {
            Ok(()) => Ok(connection),
            Err(failure) if failure.is_cap(Stage::Sender) => Err(SendError::Capped(failure.words)),
            Err(Failure { words, .. }) => Err(SendError::Down(anyhow!(
                "the SMTP server {} takes no mail from {}: {words}",
                self.server.host,
                self.from
            ))),
        }
    }

    /// Gmail drops a mail that comes back through a forwarding alias, as a copy of the one in Sent. So there, a mail to
    /// ourselves has to go straight to the account.
    fn detour_on(&self, connection: &AsyncSmtpConnection) -> Option<&Address> {
        self.account.as_ref().filter(|_| GMAIL.contains(&connection.server_info().name()))
    }

    /// Where mail to ourselves goes in place of our own address, on the kept connection.
    pub fn detour(&self) -> Option<&Address> {
        self.detour_on(self.connection.as_ref()?)
    }

    pub async fn send(&mut self, to: &Address, raw: &[u8]) -> Result<(), SendError> {
        let mut connection = self.open_mail().await?;
        let to = self.detour_on(&connection).filter(|_| *to == self.from).unwrap_or(to);
        let recipient = to.as_str().parse().map_err(|error| SendError::NoSuchAddress(format!("{error}")))?;
        let within = self.server.timeout;
        step(within, connection.command(Rcpt::new(recipient, Vec::new())))
            .await
            .map_err(|failure| failure.into_error(Stage::Recipient))?;
        step(within, connection.command(Data)).await.map_err(|failure| failure.into_error(Stage::Content))?;
        // Servers scan a mail before they answer, and giving up too early sends it twice.
        let message = connection.message(raw.strip_suffix(b"\r\n").unwrap_or(raw));
        step(within * 2, message).await.map_err(|failure| failure.into_error(Stage::Content))?;
        self.connection = Some(connection);
        Ok(())
    }

    pub async fn quit(&mut self) {
        if let Some(mut connection) = self.connection.take() {
            let _ = step(Duration::from_secs(1), connection.quit()).await;
        }
    }
}
