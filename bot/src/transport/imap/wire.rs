//! The encrypted socket under an IMAP session, with a deadline on every wait.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use rustls::{ClientConnection, StreamOwned};

use crate::config::Server;
use crate::transport::tls::Tls;

/// Each byte that arrives earns this much more time, so a large mail may come at 10 KB a second, while a server that
/// only says "still here" runs out.
const TIME_PER_BYTE: Duration = Duration::from_micros(100);

/// A socket on which each command that is written starts a new deadline for its answer.
struct Timed {
    socket: TcpStream,
    timeout: Duration,
    deadline: Instant,
}

impl Read for Timed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let late = || io::Error::new(ErrorKind::TimedOut, "no answer in time");
        let left =
            self.deadline.checked_duration_since(Instant::now()).filter(|left| !left.is_zero()).ok_or_else(late)?;
        self.socket.set_read_timeout(Some(left))?;
        let count = self
            .socket
            .read(buffer)
            .map_err(|error| if error.kind() == ErrorKind::WouldBlock { late() } else { error })?;
        let earned = self.deadline + TIME_PER_BYTE * u32::try_from(count).unwrap_or(0);
        self.deadline = earned.min(self.deadline.max(Instant::now() + self.timeout));
        Ok(count)
    }
}

impl Write for Timed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.deadline = Instant::now() + self.timeout;
        self.socket.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.socket.flush()
    }
}

/// A handle on the socket. The session gets one, and IDLE uses another.
#[derive(Clone)]
pub(super) struct Wire(Arc<Mutex<StreamOwned<ClientConnection, Timed>>>);

/// Reads on to the end of a line, and not a byte further.
fn read_line(from: &mut impl Read, line: &mut Vec<u8>) -> io::Result<String> {
    let mut byte = [0];
    while !line.ends_with(b"\n") && line.len() < 1 << 16 {
        match from.read_exact(&mut byte) {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => {
                return Err(io::Error::other("the server closed the connection"));
            }
            result => result?,
        }
        line.push(byte[0]);
    }
    Ok(String::from_utf8_lossy(&std::mem::take(line)).trim_end().to_ascii_uppercase())
}

fn expect_greeting(from: &mut impl Read) -> Result<()> {
    let greeting = read_line(from, &mut Vec::new())?;
    ensure!(greeting.starts_with("* OK"), "it greets with {:.200}", greeting.escape_debug().to_string());
    Ok(())
}

impl Wire {
    /// Connects, encrypts, and reads the greeting.
    pub fn connect(server: &Server, tls: &Tls) -> Result<Self> {
        let mut socket = Err(io::Error::other("the name has no address"));
        for address in (server.host.as_str(), server.port).to_socket_addrs()? {
            socket = socket.or_else(|_| TcpStream::connect_timeout(&address, server.timeout));
        }
        let mut timed = Timed { socket: socket?, timeout: server.timeout, deadline: Instant::now() + server.timeout };
        timed.socket.set_nodelay(true)?;
        timed.socket.set_write_timeout(Some(server.timeout))?;
        if server.starttls {
            expect_greeting(&mut timed)?;
            timed.write_all(b"S STARTTLS\r\n")?;
            loop {
                match read_line(&mut timed, &mut Vec::new())? {
                    line if line.starts_with("S OK") => break,
                    line if line.starts_with('*') => {}
                    _ => bail!("it does not start TLS"),
                }
            }
        }
        let mut stream = StreamOwned::new(ClientConnection::new(tls.config.clone(), tls.name.clone())?, timed);
        if !server.starttls {
            expect_greeting(&mut stream)?;
        }
        Ok(Self(Arc::new(Mutex::new(stream))))
    }

    fn lock(&self) -> MutexGuard<'_, StreamOwned<ClientConnection, Timed>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for new mail, for `longest` at most. False if the server will not idle.
    ///
    /// The imap crate's own IDLE panics on a tagged answer, hangs on a notice that comes before the go-ahead, restarts
    /// its timer at each keepalive and hides a failed DONE.
    pub fn idle(&self, longest: Duration) -> Result<bool> {
        let stream = &mut *self.lock();
        let is_news = |line: &str| line.starts_with("* ") && (line.ends_with(" EXISTS") || line.starts_with("* BYE"));
        let (mut partial, mut has_news) = (Vec::new(), false);
        stream.write_all(b"I IDLE\r\n")?;
        stream.flush()?;
        loop {
            match read_line(stream, &mut partial)? {
                line if line.starts_with('+') => break,
                line if line.starts_with("I ") => return Ok(false),
                line => has_news |= is_news(&line),
            }
        }
        stream.sock.deadline = Instant::now() + longest;
        while !has_news {
            match read_line(stream, &mut partial) {
                Ok(line) if line.starts_with("I ") => return Ok(false),
                Ok(line) => has_news = is_news(&line),
                Err(error) if error.kind() == ErrorKind::TimedOut => break,
                Err(error) => return Err(error.into()),
            }
        }
        stream.write_all(b"DONE\r\n")?;
        stream.flush()?;
        while !read_line(stream, &mut partial)?.starts_with("I ") {}
        Ok(true)
    }
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.lock().read(buffer)
    }
}

impl Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.lock().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.lock().flush()
    }
}
