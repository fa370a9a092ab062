//! Runs the operator's command, which takes the folder to its host.

use std::io::{Read, Seek, SeekFrom};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use jiff::Timestamp;

use super::Site;

const LEAST_SECONDS_BETWEEN: i64 = 60;
/// The first upload of a large archive is slow, but a command that hangs must not hold the site up for ever.
const PATIENCE: Duration = Duration::from_secs(30 * 60);
/// How much of the end of its complaints is read.
const COMPLAINT_BYTES: u64 = 300;

impl Site {
    pub(super) fn note_unpublished(&self) -> Result<()> {
        self.ledger.set_note("unpublished", true)
    }

    pub fn awaits_publishing(&self) -> Result<bool> {
        Ok(self.settings.command.is_some() && self.ledger.note("unpublished")? == Some(true))
    }

    /// Runs the command if files have changed since it last succeeded, unless it was tried within the last minute. None
    /// if it was not run for either reason.
    pub fn publish(&self, now: Timestamp, is_stopping: &dyn Fn() -> bool) -> Option<Result<()>> {
        let publish = || {
            let Some((line, folder)) = &self.settings.command else { return Ok(None) };
            let _turn = self.ledger.wait_for_turn()?;
            // The clock may have been set back.
            let is_recent = |last: i64| (0..LEAST_SECONDS_BETWEEN).contains(&(now.as_second() - last));
            if !self.awaits_publishing()? || self.ledger.note("published-at")?.is_some_and(is_recent) || is_stopping() {
                return Ok(None);
            }
            self.ledger.set_note("published-at", now.as_second())?;
            run(line, folder, is_stopping)?;
            self.ledger.set_note("unpublished", false).map(Some)
        };
        publish().context("the site's `command` failed, and is tried again each minute").transpose()
    }
}

fn run(line: &str, folder: &Path, is_stopping: &dyn Fn() -> bool) -> Result<()> {
    let mut complaints = tempfile::tempfile()?;
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(folder).process_group(0);
    let mut child = shell.stdin(Stdio::null()).stdout(Stdio::null()).stderr(complaints.try_clone()?).spawn()?;
    let deadline = Instant::now() + PATIENCE;
    let status = loop {
        if let Some(status) = child.try_wait()? {
            break status;
        }
        if is_stopping() || Instant::now() > deadline {
            // The shell's own `kill` reaches the whole group, and so the programs that the command has started.
            Command::new("sh").args(["-c", &format!("kill -s KILL -- -{}", child.id())]).status()?;
            child.wait()?;
            bail!("it was stopped before it had ended");
        }
        std::thread::sleep(Duration::from_millis(10));
    };
    if status.success() {
        return Ok(());
    }
    let mut end = Vec::new();
    complaints.seek(SeekFrom::Start(complaints.metadata()?.len().saturating_sub(COMPLAINT_BYTES)))?;
    complaints.take(COMPLAINT_BYTES).read_to_end(&mut end)?;
    bail!("it ended with {status} {}", String::from_utf8_lossy(&end).split_whitespace().collect::<Vec<_>>().join(" "))
}
