//! The encrypted stream under an SMTP connection.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context as TaskContext, Poll};

use anyhow::{Result, bail};
use lettre::transport::smtp::client::AsyncTokioStream;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;

use crate::config::Server;
use crate::transport::tls::Tls;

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

/// lettre begins by waiting for the server's greeting. After STARTTLS none comes, so this stream makes one up.
#[derive(Debug)]
pub(super) struct Stream {
    greeting: &'static [u8],
    tls: TlsStream<TcpStream>,
}

impl Stream {
    /// Connects and encrypts. `our_name` is what we call ourselves to the server.
    pub async fn connect(server: &Server, tls: &Tls, our_name: &str) -> Result<Self> {
        let mut socket = TcpStream::connect((server.host.as_str(), server.port)).await?;
        socket.set_nodelay(true)?;
        let mut greeting: &[u8] = b"";
        if server.starttls {
            expect_success(&mut socket).await?;
            for command in [format!("EHLO {our_name}\r\n"), "STARTTLS\r\n".to_owned()] {
                socket.write_all(command.as_bytes()).await?;
                expect_success(&mut socket).await?;
            }
            greeting = b"220 encrypted\r\n";
        }
        let tls = TlsConnector::from(tls.config.clone()).connect(tls.name.clone(), socket).await?;
        Ok(Self { greeting, tls })
    }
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
        if !self.greeting.is_empty() {
            return Pin::new(&mut self.greeting).poll_read(context, buffer);
        }
        let start = buffer.filled().len();
        let poll = Pin::new(&mut self.tls).poll_read(context, buffer);
        // lettre takes a reply that is not UTF-8 for a broken connection, and a mail would be sent again and again.
        buffer.filled_mut()[start..].iter_mut().filter(|byte| !byte.is_ascii()).for_each(|byte| *byte = b'?');
        poll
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
