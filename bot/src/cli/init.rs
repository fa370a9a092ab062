//! `init`: writes a first config.

use std::fs::OpenOptions;
use std::io::{ErrorKind, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::out;
use crate::address::Address;
use crate::config::presets;

pub fn run(address: &Address, path: &Path) -> Result<()> {
    let (mut text, advice) = presets::first_config(address);
    // The packaged service can write only there.
    if path.starts_with("/etc/pawnpost") {
        text = text.replace("\"pawnpost.db\"", "\"/var/lib/pawnpost/pawnpost.db\"");
    }
    // It may come to hold a password.
    let created = OpenOptions::new().write(true).create_new(true).mode(0o600).open(path);
    if created.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists) {
        bail!("{} exists already; edit it, or name another file with --config", path.display());
    }
    created
        .and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))?;

    out!("Wrote {}.", path.display())?;
    advice.iter().try_for_each(|line| out!("{line}"))?;
    if text.contains("\npassword_file") {
        out!(
            "Put the mailbox's password into the file {}, readable only by the user who runs pawnpost.",
            path.with_file_name("password").display()
        )?;
    }
    Ok(out!("Then run: pawnpost check --config {}", path.display())?)
}
