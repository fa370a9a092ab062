//! Text as the digest sees it: trimmed lines without their quote marks. This must never change.

/// Of a further part, only so many lines are appended, and only so many count in telling whether the last was empty.
const MOST_LINES: usize = 500_000;

#[derive(Clone, Default)]
pub(super) struct Lines {
    all: String,
    count: usize,
    /// Whether there is a last line with something in it. Empty lines are kept only below such a one.
    ends_in_words: bool,
}

impl Lines {
    /// `flowed` is `Some(delsp)` for `format=flowed`.
    pub fn of_plain(content: &str, flowed: Option<bool>) -> Self {
        let (mut lines, mut open, mut open_depth) = (Self::default(), String::new(), 0);
        for line in content.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}'])) {
            let Some(delsp) = flowed else {
                lines.push(line);
                continue;
            };
            let rest = line.trim_start_matches('>');
            let (depth, rest) = (line.len() - rest.len(), rest.strip_prefix(' ').unwrap_or(rest));
            if !open.is_empty() && (depth != open_depth || rest == "-- ") {
                lines.push(&std::mem::take(&mut open));
            }
            open.push_str(rest);
            open_depth = depth;
            if !rest.ends_with(' ') || rest == "-- " || rest.trim().is_empty() {
                lines.push(&std::mem::take(&mut open));
            } else if delsp {
                open.pop();
            }
        }
        lines.push(&open);
        lines
    }

    pub fn push(&mut self, line: &str) {
        let line = unquoted(trim(line));
        if line.is_empty() && !self.ends_in_words {
            return;
        }
        self.all.extend([line, "\n"]);
        if self.count < MOST_LINES {
            (self.count, self.ends_in_words) = (self.count + 1, !line.is_empty());
        }
    }

    pub fn append(&mut self, other: &Self) {
        other.all.split('\n').take(other.count).for_each(|line| self.push(line));
    }

    pub fn as_str(&self) -> &str {
        &self.all
    }
}

fn unquoted(line: &str) -> &str {
    let is_mark = |c| matches!(c, '>' | '＞' | '|' | '│');
    let behind = line.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let has_initials = line.len() - behind.len() <= 3 && (behind.starts_with("> ") || behind == ">");
    let marked = if has_initials { behind } else { line };
    if marked.starts_with(is_mark) { trim(marked.trim_start_matches(|c| is_mark(c) || c == ' ')) } else { line }
}

fn trim(line: &str) -> &str {
    line.trim_matches(|c: char| {
        c.is_whitespace()
            || c.is_control()
            || matches!(c,
                '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}'
                | '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0E}' | '\u{FEFF}' | '\u{FFFC}' | '\u{E0000}'..='\u{E01EF}')
    })
}
