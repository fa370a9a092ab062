//! Which variants have a page: the catalogue's, the operator's, and the newest version of each invention.
//!
//! There may be thousands of inventions, so each is looked up by its name, and none is kept.

use anyhow::Result;
use pawnpost_core::Rules;

use super::Site;
use crate::config::Config;
use crate::referee::View;

/// Those that change only with a release or with the config. The front page offers the first to newcomers.
pub(super) fn fixed(config: &Config) -> impl Iterator<Item = &Rules> {
    Rules::catalogue().iter().chain(&config.club_variants)
}

/// The names of the inventions, newest first. One whose name the operator has taken since is left out.
pub(super) fn inventions(site: &Site) -> Result<Vec<String>> {
    let mut names = site.store.newest_inventions(u32::MAX as usize)?;
    names.retain(|name| fixed(&site.config).all(|rules| rules.name() != name));
    Ok(names)
}

/// The rules that the page of this name explains.
pub(super) fn find(site: &Site, name: &str) -> Result<Option<Rules>> {
    match fixed(&site.config).find(|rules| rules.name() == name) {
        Some(rules) => Ok(Some(rules.clone())),
        None => Ok(site.store.invention(name)?.map(|invention| invention.rules)),
    }
}
