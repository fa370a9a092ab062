//! Loads the built-in files of `templates/site/`, and the operator's replacements.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use jiff::Timestamp;
use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value};

use super::folder::File;
use crate::render::built_in_files;

pub(super) struct Templates {
    environment: Environment<'static>,
    /// The files that are no templates, such as styles and scripts, by name. They are copied as they are.
    assets: BTreeMap<String, Vec<u8>>,
    checksum: u32,
}

/// The plain files in a folder, if it is there.
fn read_folder(folder: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    if folder.exists() {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            // Editors leave their copies under such names.
            if path.is_file() && !name.starts_with(['.', '#']) && !name.ends_with('~') {
                files.push((name, fs::read(path)?));
            }
        }
    }
    Ok(files)
}

fn day(time: &str) -> Result<String, Error> {
    let time = time.parse::<Timestamp>().map_err(|error| Error::new(ErrorKind::InvalidOperation, error.to_string()))?;
    Ok(time.strftime("%-d %b %Y").to_string())
}

impl Templates {
    /// `folder` is the config's `templates`, whose subfolder `site` holds the replacements.
    pub fn load(folder: Option<&Path>) -> Result<Self> {
        let owned = |(name, text): (&str, &str)| (name.to_owned(), text.as_bytes().to_vec());
        let [mut files, mut of_mails] =
            ["site", ""].map(|name| built_in_files(name).map(owned).collect::<BTreeMap<_, _>>());
        if let Some(folder) = folder {
            let read = |folder: &Path| read_folder(folder).with_context(|| format!("cannot read {}", folder.display()));
            files.extend(read(&folder.join("site"))?);
            of_mails.extend(read(folder)?.into_iter().filter(|(name, _)| name.ends_with(".txt")));
        }
        // The mails' templates count too, since the variants' pages show their words.
        let mut checksum = crc32fast::Hasher::new();
        files
            .iter()
            .chain(&of_mails)
            .for_each(|(name, content)| [name.as_bytes(), content].iter().for_each(|part| checksum.update(part)));

        let (templates, assets): (BTreeMap<_, _>, _) =
            files.into_iter().partition(|(name, _)| name.ends_with(".html") || name.ends_with(".xml"));
        let mut environment = Environment::new();
        environment.set_debug(false);
        environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
        environment.add_filter("day", day);
        environment.set_loader(move |name: &str| {
            let source = templates.get(name).map(|source| String::from_utf8_lossy(source));
            Ok(source.map(|source| source.trim_start_matches('\u{FEFF}').replace("\r\n", "\n")))
        });
        Ok(Self { environment, assets, checksum: checksum.finalize() })
    }

    /// Changes with any of the files.
    pub fn checksum(&self) -> u32 {
        self.checksum
    }

    pub fn assets(&self) -> impl Iterator<Item = File> {
        self.assets.iter().map(|(name, content)| File::new(format!("assets/{name}"), content.clone()))
    }

    /// All values are escaped, unless they are marked as safe.
    pub fn render(&self, name: &str, variables: Value) -> Result<String> {
        let rendered = self.environment.get_template(name).and_then(|template| template.render(variables));
        let text = rendered.with_context(|| format!("the template site/{name} failed"))?;
        // A slash needs no escaping, and XML has no place for the other two, which a name could hold.
        Ok(text.replace("&#x2f;", "/").replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}"))
    }
}
