//! Loads the built-in templates and the operator's replacements.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use include_dir::{Dir, include_dir};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value};

use super::markup;
use crate::model::find_zone;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// Under this prefix a built-in template is found even where it is replaced.
const ORIGINAL: &str = "built-in/";

pub(super) struct Templates(Environment<'static>);

/// The name and the content of each built-in file in this folder of `templates/`, which is "" for the mails' own.
pub fn built_in_files(folder: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = BUILT_IN.get_dir(folder).unwrap_or(&BUILT_IN).files();
    files.filter_map(|file| Some((file.path().file_name()?.to_str()?, file.contents_utf8()?)))
}

fn in_zone(time: &str, zone: &str, format: &str) -> Result<String, Error> {
    let time = time.parse::<Timestamp>().map_err(|error| Error::new(ErrorKind::InvalidOperation, error.to_string()))?;
    let zoned = time.to_zoned_datetime(find_zone(zone).unwrap_or(TimeZone::UTC));
    Ok(markup::unbroken(&zoned.strftime(format).to_string()))
}

/// "an Archbishop" and "an L-piece", but "a Unicorn".
fn with_article(noun: &str) -> String {
    let is_letter = noun.get(1..2) == Some("-");
    let has_vowel_sound =
        noun.starts_with(|first| if is_letter { "AEFHILMNORSX" } else { "AEIOUaeiou" }.contains(first));
    format!("{} {noun}", if has_vowel_sound && !noun.starts_with("Uni") { "an" } else { "a" })
}

fn built_in() -> Result<Environment<'static>> {
    let mut environment = Environment::new();
    // Its debug output would put the variables, and so keys and bids, into logs.
    environment.set_debug(false);
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    environment.add_filter("when", |time: &str, zone: &str| in_zone(time, zone, "%A %Y-%m-%d %H:%M %Z"));
    environment.add_filter("day", |time: &str, zone: &str| in_zone(time, zone, "%A %-d %B %Y"));
    environment.add_filter("verbatim", |text: &str| markup::verbatim(text));
    environment.add_filter("unbroken", |text: &str| markup::unbroken(text));
    environment.add_filter("a", with_article);
    environment.set_loader(|name: &str| {
        Ok(BUILT_IN
            .get_file(name.trim_start_matches(ORIGINAL))
            .and_then(|file| file.contents_utf8())
            .map(str::to_owned))
    });
    Ok(environment)
}

impl Templates {
    pub fn load(folder: Option<&Path>) -> Result<Self> {
        let mut chosen = built_in()?;
        let Some(folder) = folder else { return Ok(Self(chosen)) };
        let entries = std::fs::read_dir(folder)
            .with_context(|| format!("cannot read the templates folder {}", folder.display()))?;
        let mut faults = Vec::new();
        for entry in entries {
            let path = entry?.path();
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if !name.ends_with(".txt") && !name.ends_with(".html") || name.starts_with('.') {
                continue;
            }
            // Files under other names are there to be included.
            let added = std::fs::read_to_string(&path).map_err(anyhow::Error::from).and_then(|source| {
                let source = source.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
                Ok(chosen.add_template_owned(name, source)?)
            });
            faults.extend(
                added
                    .err()
                    .map(|error| format!("{}: {error}; mend it, or remove it to use the built-in one", path.display())),
            );
        }
        faults.sort();
        ensure!(faults.is_empty(), "{}", faults.join("\n"));
        Ok(Self(chosen))
    }

    pub fn render(&self, name: &str, variables: Value) -> Result<String> {
        let rendered = self.0.get_template(name).and_then(|template| template.render(variables));
        rendered.with_context(|| format!("the template {name} failed"))
    }

    /// Renders a template that has words for many kinds of item. A replaced one that has none for this kind, perhaps
    /// because the kind is newer than the file, leaves it to the built-in one.
    pub fn render_item(&self, name: &str, variables: Value) -> Result<String> {
        for name in [name, &format!("{ORIGINAL}{name}")] {
            let words = self.render(name, variables.clone())?;
            if !words.trim().is_empty() {
                return Ok(words);
            }
        }
        Err(anyhow!("the template {name} has no words for {}", variables.get_attr("item")?.get_attr("kind")?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The kebab-case names of an enum's variants, read from its source.
    fn kinds(source: &str, name: &str) -> Vec<String> {
        let body = source.split(&format!("pub enum {name} {{")).nth(1).unwrap().split("\n}").next().unwrap();
        let names = body
            .lines()
            .filter_map(|line| line.strip_prefix("    "))
            .filter(|line| line.starts_with(char::is_uppercase));
        let kebab = |c: char| if c.is_uppercase() { format!("-{}", c.to_ascii_lowercase()) } else { c.to_string() };
        names
            .map(|line| line.chars().take_while(|c| c.is_alphanumeric()).map(kebab).collect::<String>()[1..].to_owned())
            .collect()
    }

    #[test]
    fn every_kind_has_its_words() {
        let refusal = include_str!("../facts/refusal.rs");
        for (template, source, name) in [
            ("news.txt", include_str!("../facts/news.rs"), "News"),
            ("confirm.txt", include_str!("../facts/confirmation.rs"), "Reason"),
            ("refusal.txt", refusal, "Refusal"),
            ("refusal-line.txt", refusal, "LineFacts"),
        ] {
            let text = BUILT_IN.get_file(template).unwrap().contents_utf8().unwrap();
            let kinds = kinds(source, name);
            assert!(kinds.len() > 3, "{name}");
            for kind in kinds {
                assert!(text.contains(&format!("== \"{kind}\"")), "{template} has no words for {kind}");
            }
        }
    }

    #[test]
    fn every_keyword_with_a_value_has_its_usage() {
        let text = BUILT_IN.get_file("usage.txt").unwrap().contents_utf8().unwrap();
        for keyword in crate::model::Keyword::ALL.iter().filter(|keyword| keyword.takes_value()) {
            assert!(text.contains(&format!("== \"{}\"", keyword.word())), "{keyword:?}");
        }
    }

    #[test]
    fn every_built_in_template_compiles() {
        let environment = built_in().unwrap();
        assert!(BUILT_IN.files().count() > 10);
        for file in BUILT_IN.files() {
            environment.get_template(file.path().to_str().unwrap()).unwrap();
        }
    }
}
