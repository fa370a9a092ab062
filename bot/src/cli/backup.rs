//! `backup`: a verified copy of the live database.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{folder_of, out};
use crate::config::Config;
use crate::store::Store;

pub fn run(config: &Config, file: &Path) -> Result<()> {
    ensure!(!file.exists(), "{} exists already; a backup replaces no file, so choose another name", file.display());
    let store = Store::open(&config.database)?;
    // The copy gets its name only once it is whole. Like the database, only its owner can read it.
    let folder = folder_of(file);
    let draft =
        tempfile::NamedTempFile::new_in(&folder).with_context(|| format!("cannot write in {}", folder.display()))?;
    store.copy_to(draft.path()).context("cannot copy the database")?;
    let games =
        Store::open(draft.path()).and_then(|copy| copy.verify()).context("the copy is not sound, and was not kept")?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(file).with_context(|| format!("cannot write {}", file.display()))?;
    File::open(&folder)?.sync_all()?;
    Ok(out!("Wrote and verified {} (unfinished games: {games}).", file.display())?)
}
