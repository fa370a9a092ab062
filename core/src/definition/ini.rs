//! Cuts a text into sections and their keys. It mends what mail clients and editors do to such a text.

use super::fault::{Fault, excerpt};

/// A line that is at least this long with the next word on it may have been wrapped by a mail client.
const WRAP_COLUMN: usize = 60;

pub(super) struct Entry {
    pub key: String,
    pub value: String,
    pub line: usize,
}

#[derive(Default)]
pub(super) struct Section {
    /// In lower case, as is the parent's.
    pub name: String,
    pub parent: Option<String>,
    pub line: usize,
    pub entries: Vec<Entry>,
    /// The lines that are neither keys nor comments.
    pub strays: Vec<Fault>,
}

impl Section {
    pub fn fault(&self, line: usize, key: Option<&str>, problem: String) -> Fault {
        Fault { section: excerpt(&self.name), line, key: key.map(excerpt), problem }
    }

    /// A fault of this key, on its line, or on the heading's if the key is inherited.
    pub fn fault_of(&self, key: &str, problem: String) -> Fault {
        self.fault(self.entry(key).map_or(self.line, |entry| entry.line), Some(key), problem)
    }

    /// Where a key is given twice, the later one counts. A phone may have changed its case.
    pub fn entry(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.key.eq_ignore_ascii_case(key))
    }
}

fn heading(line: &str) -> Option<(&str, Option<&str>)> {
    let (inside, rest) = line.strip_prefix('[')?.split_once(']')?;
    let (name, parent) = inside.split_once(':').map_or((inside, None), |(name, parent)| (name, Some(parent.trim())));
    (rest.is_empty() || is_comment(rest.trim())).then_some((name.trim(), parent.filter(|parent| !parent.is_empty())))
}

fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once('=').map(|(key, value)| (key.trim(), value.trim()))?;
    (!key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')).then_some((key, value))
}

fn is_comment(line: &str) -> bool {
    line.starts_with(['#', ';'])
}

/// Whether a line is a section's heading or one of its keys, as opposed to a comment or other text.
pub fn is_statement(line: &str) -> bool {
    let line = tidy(line);
    heading(&line).is_some() || key_and_value(&line).is_some()
}

/// Whether `line` may be the rest of the line above it, which a mail client has wrapped.
pub fn continues(above: &str, line: &str) -> bool {
    let (above, word) = (above.trim(), line.split_whitespace().next().unwrap_or_default());
    let was_full = above.ends_with('=') || above.len() + 1 + word.len() >= WRAP_COLUMN;
    was_full && !above.is_empty() && !word.is_empty() && !is_statement(line)
}

fn tidy(line: &str) -> String {
    let is_invisible = |c: char| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
    let plain = |c: char| if c.is_whitespace() || c.is_control() { ' ' } else { c };
    line.chars().filter(|&c| !is_invisible(c)).map(plain).collect::<String>().trim().to_owned()
}

/// The sections, and the faults of the lines above the first.
pub(super) fn sections(text: &str) -> (Vec<Section>, Vec<Fault>) {
    let (mut sections, mut current) = (Vec::new(), Section::default());
    let (mut above, mut in_comment) = (String::new(), false);
    for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).map(tidy).zip(1..) {
        let is_wrapped = continues(&above, &line);
        in_comment = is_comment(&line) || (in_comment && is_wrapped);
        if let Some((name, parent)) = heading(&line) {
            let (name, parent) = (name.to_lowercase(), parent.map(str::to_lowercase));
            sections
                .push(std::mem::replace(&mut current, Section { name, parent, line: number, ..Section::default() }));
        } else if let Some((key, value)) = key_and_value(&line).filter(|_| current.line > 0) {
            current.entries.push(Entry { key: key.to_owned(), value: value.to_owned(), line: number });
        } else if in_comment || line.is_empty() {
        } else if let Some(entry) = current.entries.last_mut().filter(|_| is_wrapped) {
            entry.value.extend((!entry.value.is_empty()).then_some(' '));
            entry.value += &line;
        } else {
            let wanted = if current.line > 0 { "`key = value`" } else { "a heading such as `[mygame:chess]`" };
            let problem = format!("`{}` is not {wanted}; a comment starts with #", excerpt(&line));
            current.strays.push(current.fault(number, None, problem));
        }
        above = line;
    }
    sections.push(current);
    let preamble = sections.remove(0);
    (sections, preamble.strays)
}
