//! Loads the built-in templates and the operator's replacements.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use include_dir::{Dir, include_dir};
use jiff::Timestamp;
use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, Error, ErrorKind, UndefinedBehavior, Value};

use super::markup;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/templates");

pub(super) struct Templates {
    chosen: Environment<'static>,
    /// Only where some are replaced.
    built_in: Option<Environment<'static>>,
}

fn when(time: &str, zone: &str) -> Result<String, Error> {
    let zoned = time.parse::<Timestamp>().and_then(|time| time.in_tz(zone).or_else(|_| time.in_tz("UTC")));
    let zoned = zoned.map_err(|error| Error::new(ErrorKind::InvalidOperation, error.to_string()))?;
    Ok(markup::unbroken(&zoned.strftime("%A %Y-%m-%d %H:%M %Z").to_string()))
}

fn built_in() -> Result<Environment<'static>> {
    let mut environment = Environment::new();
    // Its debug output would put the variables, and so keys and bids, into logs.
    environment.set_debug(false);
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?);
    environment.add_filter("when", when);
    environment.add_filter("verbatim", |text: &str| markup::verbatim(text));
    environment.add_filter("unbroken", |text: &str| markup::unbroken(text));
    environment
        .set_loader(|name: &str| Ok(BUILT_IN.get_file(name).and_then(|file| file.contents_utf8()).map(str::to_owned)));
    Ok(environment)
}

impl Templates {
    pub fn load(folder: Option<&Path>) -> Result<Self> {
        let mut chosen = built_in()?;
        let Some(folder) = folder else { return Ok(Self { chosen, built_in: None }) };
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
        Ok(Self { chosen, built_in: Some(built_in()?) })
    }

    pub fn render(&self, name: &str, variables: Value) -> Result<String> {
        render(&self.chosen, name, variables)
    }

    /// Renders a template that has words for many kinds of item. A replaced one that has none for this kind, perhaps
    /// because the kind is newer than the file, leaves it to the built-in one.
    pub fn render_item(&self, name: &str, variables: Value) -> Result<String> {
        for environment in [Some(&self.chosen), self.built_in.as_ref()].into_iter().flatten() {
            let words = render(environment, name, variables.clone())?;
            if !words.trim().is_empty() {
                return Ok(words);
            }
        }
        Err(anyhow!("the template {name} has no words for {}", variables.get_attr("item")?.get_attr("kind")?))
    }
}

fn render(environment: &Environment<'_>, name: &str, variables: Value) -> Result<String> {
    environment
        .get_template(name)
        .and_then(|template| template.render(variables))
        .with_context(|| format!("the template {name} failed"))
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
        let (notice, command) = (include_str!("../referee/notice.rs"), include_str!("../command/mod.rs"));
        for (template, source, name) in [
            ("news.txt", notice, "News"),
            ("confirm.txt", notice, "Reason"),
            ("confirm.txt", include_str!("../command/script.rs"), "Doubt"),
            ("refusal.txt", include_str!("../referee/refusal.rs"), "Refusal"),
            ("refusal-line.txt", command, "Fault"),
        ] {
            let text = BUILT_IN.get_file(template).unwrap().contents_utf8().unwrap();
            let kinds = kinds(source, name);
            assert!(kinds.len() > 3, "{name}");
            for kind in kinds.iter().filter(|kind| *kind != "doubt") {
                assert!(text.contains(&format!("== \"{kind}\"")), "{template} has no words for {kind}");
            }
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
