//! Sends mail over one kept SMTP connection.
//!
//! lettre speaks the protocol, over a stream of our own: its transport has no deadline once connected, leaves Nagle's
//! delay on, cannot pin a certificate, and keeps unencrypted bytes across STARTTLS.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context as TaskContext, Poll};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use lettre::transport::smtp::authentication::{Credentials, Mechanism};
use lettre::transport::smtp::client::{AsyncSmtpConnection, AsyncTokioStream};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::ClientId;
use lettre::transport::smtp::response::Response;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;

use super::tls::Tls;
use super::{LoginRefused, SendError};
use crate::address::Address;
use crate::config::Server;

pub struct Smtp {
    server: Server,
    tls: Tls,
    from: Address,
    /// Only ever between two mails. After any failure it is dropped, since the dialogue may be out of step.
    connection: Option<AsyncSmtpConnection>,
}

/// A step that failed: the server's reply code, unless the connection failed, and the words.
struct Failure(Option<u16>, String);

async fn step(
    within: Duration,
    exchange: impl Future<Output = Result<Response, lettre::transport::smtp::Error>>,
) -> Result<(), Failure> {
    match timeout(within, exchange).await {
        Ok(Ok(_)) => Ok(()),
        Ok(Err(error)) => Err(Failure(error.status().map(u16::from), error.to_string())),
        Err(_) => Err(Failure(None, format!("no answer within {} seconds", within.as_secs()))),
    }
}

impl Smtp {
    pub fn new(server: &Server, from: &Address) -> Result<Self> {
        Ok(Self { server: server.clone(), tls: Tls::new(server)?, from: from.clone(), connection: None })
    }

    pub fn twin(&self) -> Self {
        Self { server: self.server.clone(), tls: self.tls.clone(), from: self.from.clone(), connection: None }
    }

    pub async fn connect(&mut self) -> Result<()> {
        self.connection = Some(self.log_in().await?);
        Ok(())
    }

    async fn log_in(&self) -> Result<AsyncSmtpConnection> {
        let server = self.server.clone();
        let secret = tokio::task::spawn_blocking(move || super::secret(&server)).await??;
        let server = &self.server;
        let greeted = timeout(server.timeout, self.greet()).await.unwrap_or_else(|_| Err(anyhow!("no answer in time")));
        let mut connection = greeted.with_context(|| super::unreachable(server))?;
        let mechanisms =
            if server.login.is_oauth2() { &[Mechanism::Xoauth2][..] } else { &[Mechanism::Plain, Mechanism::Login] };
        match step(server.timeout, connection.auth(mechanisms, &Credentials::new(server.user.clone(), secret.clone())))
            .await
        {
            Ok(()) => Ok(connection),
            // A token that is turned down shows as a challenge that lettre does not expect.
            Err(Failure(code, words)) if code.is_some_and(|code| code >= 500) || words.contains("client error") => {
                Err(LoginRefused::new(server, &secret, &words).into())
            }
            Err(Failure(_, words)) => {
                bail!("cannot log in at the SMTP server {}: {}", server.host, words.replace(&secret, "..."))
            }
        }
    }

    async fn greet(&self) -> Result<AsyncSmtpConnection> {
        let mut socket = TcpStream::connect((self.server.host.as_str(), self.server.port)).await?;
        socket.set_nodelay(true)?;
        let mut greeting: &[u8] = b"";
        if self.server.starttls {
            expect_success(&mut socket).await?;
            for command in [format!("EHLO {}\r\n", self.from.domain()), "STARTTLS\r\n".to_owned()] {
                socket.write_all(command.as_bytes()).await?;
                expect_success(&mut socket).await?;
            }
            greeting = b"220 encrypted\r\n";
        }
        let tls = TlsConnector::from(self.tls.config.clone()).connect(self.tls.name.clone(), socket).await?;
        let name = ClientId::Domain(self.from.domain().to_owned());
        Ok(AsyncSmtpConnection::connect_with_transport(Box::new(Stream { greeting, tls }), &name).await?)
    }

    /// A connection on which a mail from us has been opened.
    async fn open_mail(&mut self) -> Result<AsyncSmtpConnection> {
        let command = Mail::new(Some(self.from.as_str().parse()?), Vec::new());
        // The server may have closed a kept connection at any time.
        if let Some(mut kept) = self.connection.take()
            && step(self.server.timeout, kept.command(&command)).await.is_ok()
        {
            return Ok(kept);
        }
        let mut connection = self.log_in().await?;
        match step(self.server.timeout, connection.command(&command)).await {
            Ok(()) => Ok(connection),
            Err(Failure(_, words)) => {
                bail!("the SMTP server {} takes no mail from {}: {words}", self.server.host, self.from)
            }
        }
    }

    pub async fn send(&mut self, to: &Address, raw: &[u8]) -> Result<(), SendError> {
        let recipient = to.as_str().parse().map_err(|error| SendError::NoSuchAddress(format!("{error}")))?;
        let mut connection = self.open_mail().await.map_err(SendError::Down)?;
        let within = self.server.timeout;
        step(within, connection.command(Rcpt::new(recipient, Vec::new())))
            .await
            .map_err(|failure| judge(failure, true))?;
        step(within, connection.command(Data)).await.map_err(|failure| judge(failure, false))?;
        // Servers scan a mail before they answer, and giving up too early sends it twice.
        let message = connection.message(raw.strip_suffix(b"\r\n").unwrap_or(raw));
        step(within * 2, message).await.map_err(|failure| judge(failure, false))?;
        self.connection = Some(connection);
        Ok(())
    }

    pub async fn quit(&mut self) {
        if let Some(mut connection) = self.connection.take() {
            let _ = step(Duration::from_secs(1), connection.quit()).await;
        }
    }
}

/// Only an address that is said not to exist is given up at once. A block on us can be lifted.
fn judge(Failure(code, words): Failure, is_about_recipient: bool) -> SendError {
    let lower = words.to_lowercase();
    let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
    let status = lower.split([' ', '#']).find(|word| word.starts_with("5.") && word.split('.').count() == 3);
    let is_unknown = match status.filter(|status| *status != "5.0.0") {
        Some(status) => ["5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1"].contains(&status),
        None => {
            is_about_recipient
                && mentions(&["no such", "unknown", "not exist", "not found", "invalid recipient"])
                && !mentions(&["sender", "relay", "host"])
        }
    };
    match code {
        None | Some(421) => SendError::Broken(words),
        Some(_) if status == Some("5.4.5") || mentions(&["sending limit", "sending quota", "rate limit"]) => {
            SendError::Capped(words)
        }
        Some(500..) if is_unknown => SendError::NoSuchAddress(words),
        Some(_) => SendError::Refused(words),
    }
}

/// Reads one reply before TLS, byte by byte, so that nothing sent behind it can pass for an encrypted answer.
async fn expect_success(socket: &mut TcpStream) -> Result<()> {
    let mut line = Vec::new();
    for _ in 0..1 << 16 {
        line.push(socket.read_u8().await?);
        match line[..] {
            [_, _, _, b'-', .., b'\n'] => line.clear(),
            [b'2', .., b'\n'] => return Ok(()),
            [.., b'\n'] => break,
            _ => {}
        }
    }
    bail!("it does not start TLS: {:.200}", String::from_utf8_lossy(&line).trim().escape_debug().to_string())
}

/// The encrypted stream. lettre waits for a greeting, which after STARTTLS has to be ours.
#[derive(Debug)]
struct Stream {
    greeting: &'static [u8],
    tls: TlsStream<TcpStream>,
}

impl AsyncTokioStream for Stream {
    fn peer_addr(&self) -> io::Result<SocketAddr> {
        self.tls.get_ref().0.peer_addr()
    }
}

impl AsyncRead for Stream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut TaskContext<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if self.greeting.is_empty() {
            Pin::new(&mut self.tls).poll_read(context, buffer)
        } else {
            Pin::new(&mut self.greeting).poll_read(context, buffer)
        }
    }
}

impl AsyncWrite for Stream {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut TaskContext<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.tls).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut TaskContext<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tls).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut TaskContext<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tls).poll_shutdown(context)
    }
}
