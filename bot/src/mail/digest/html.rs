//! The visible text of HTML, as the digest sees it. This must never change; improve `mail/html.rs` instead.

use std::collections::{HashMap, HashSet};

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::lines::Lines;

/// How many elements may be open at once.
const MAX_OPEN: usize = 10_000;

/// A blank line follows a block that is at least this long.
const LONG: usize = 60;

fn is_void(name: &str) -> bool {
    matches!(name, "area" | "base" | "br" | "col" | "embed" | "hr" | "img" | "input" | "link" | "meta" | "param")
        || matches!(name, "source" | "track" | "wbr")
}

fn is_unseen(name: &str) -> bool {
    matches!(name, "title" | "style" | "script" | "template" | "noscript" | "select" | "textarea" | "iframe")
        || matches!(name, "object" | "svg" | "xml")
}

fn gap_around(name: &str, class: &str) -> Gap {
    match name {
        "p" if !class.contains("msonormal") => Gap::Paragraph,
        "blockquote" | "dl" | "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "hr" | "ol" | "pre" | "table" | "ul" => {
            Gap::Paragraph
        }
        "address" | "article" | "aside" | "body" | "center" | "dd" | "div" | "dt" | "fieldset" | "figure"
        | "footer" | "form" | "header" | "li" | "main" | "nav" | "p" | "section" | "tr" => Gap::Line,
        _ => Gap::None,
    }
}

/// What an element hands down to its content.
#[derive(Clone, Copy, Default)]
struct Look {
    unseen: bool,
    omitted: bool,
    tiny: bool,
    keeps_newlines: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Gap {
    None,
    Line,
    Paragraph,
}

struct Open {
    name: String,
    look: Look,
    gap: Gap,
    number: Option<u32>,
}

#[derive(Default)]
struct Reader {
    text: Lines,
    line: String,
    open: Vec<Open>,
    open_counts: HashMap<String, usize>,
    hidden: HashSet<String>,
}

/// None if too many elements are open at once.
pub(super) fn lines(html: &str) -> Option<Lines> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut reader = Reader::default();
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        match token {
            Token::StartTag(tag) => reader.start(&tag)?,
            Token::EndTag(tag) => reader.end(&String::from_utf8_lossy(&tag.name)),
            Token::String(words) => reader.words(&String::from_utf8_lossy(&words)),
            _ => {}
        }
    }
    reader.gap(Gap::Line);
    Some(reader.text)
}

impl Reader {
    fn look(&self) -> Look {
        self.open.last().map(|open| open.look).unwrap_or_default()
    }

    fn start(&mut self, tag: &StartTag<()>) -> Option<()> {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        let attribute =
            |name: &str| tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value).to_lowercase());
        if matches!(&*name, "p" | "li" | "tr" | "td" | "th" | "dd" | "dt")
            && self.open.last().is_some_and(|open| open.name == name)
        {
            self.end(&name);
        }
        let [style, class, id] = ["style", "class", "id"].map(|name| attribute(name).unwrap_or_default());
        let mut selectors = class.split_whitespace().map(|class| format!(".{class}")).chain([format!("#{id}")]);
        let mut look = self.look();
        look.unseen |= is_unseen(&name);
        look.omitted |= matches!(&*name, "s" | "strike" | "del")
            || attribute("hidden").is_some()
            || hides(&style)
            || !self.hidden.is_empty() && selectors.any(|selector| self.hidden.contains(&selector));
        look.keeps_newlines |=
            name == "pre" || declarations(&style).any(|(p, v)| p == "white-space" && v.starts_with("pre"));
        if let Some((_, size)) = declarations(&style).find(|(property, _)| *property == "font-size") {
            look.tiny = amount(size) == Some(0.0) || size == "1px" || look.tiny && size.ends_with(['m', '%']);
        }
        let gap = if look.unseen { Gap::None } else { gap_around(&name, &class) };
        self.gap(gap);
        match name.as_str() {
            "br" if !look.unseen => self.break_line(),
            "td" | "th" => self.words(" "),
            "li" => self.number_item(),
            _ => {}
        }
        if is_void(&name) || tag.self_closing && (name.contains(':') || look.unseen) {
            return Some(());
        }
        if self.open.len() >= MAX_OPEN {
            return None;
        }
        *self.open_counts.entry(name.clone()).or_default() += 1;
        let number = attribute("start").and_then(|start| start.parse().ok());
        self.open.push(Open { name, look, gap, number });
        Some(())
    }

    fn number_item(&mut self) {
        if let Some(number) = self.open.last_mut().and_then(|list| list.number.as_mut()) {
            let label = format!("{number}. ");
            *number = number.saturating_add(1);
            self.words(&label);
        }
    }

    fn end(&mut self, name: &str) {
        if self.open_counts.get(name).is_none_or(|count| *count == 0) {
            return;
        }
        while let Some(open) = self.open.pop() {
            self.open_counts.entry(open.name.clone()).and_modify(|count| *count -= 1);
            self.gap(open.gap);
            if open.name == name {
                break;
            }
        }
    }

    fn words(&mut self, words: &str) {
        let look = self.look();
        if self.open.last().is_some_and(|open| open.name == "style") {
            self.read_style_sheet(&words.to_lowercase());
        }
        if look.unseen || look.omitted || look.tiny {
            return;
        }
        for c in words.chars() {
            if c == '\n' && look.keeps_newlines {
                self.break_line();
            } else if !c.is_whitespace() {
                self.line.push(c);
            } else if !self.line.is_empty() && !self.line.ends_with(' ') {
                self.line.push(' ');
            }
        }
    }

    fn read_style_sheet(&mut self, sheet: &str) {
        for (selectors, style) in sheet.split('}').filter_map(|rule| rule.rsplit_once('{')) {
            let is_tiny =
                declarations(style).any(|(property, size)| property == "font-size" && amount(size) == Some(0.0));
            if (hides(style) || is_tiny) && !selectors.contains("@media print") {
                let last_names = selectors.split(',').filter_map(|s| s.rfind(['.', '#']).map(|at| s[at..].trim()));
                self.hidden.extend(last_names.map(str::to_owned));
            }
        }
    }

    fn break_line(&mut self) {
        self.text.push(&self.line);
        self.line.clear();
    }

    fn gap(&mut self, gap: Gap) {
        if gap == Gap::None {
            return;
        }
        let is_long = self.line.len() >= LONG;
        if !self.line.is_empty() {
            self.break_line();
        }
        if gap == Gap::Paragraph || is_long {
            self.break_line();
        }
    }
}

fn declarations(style: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = style.split(';').filter_map(|declaration| declaration.split_once(':'));
    pairs.map(|(property, value)| (property.trim(), value.split('!').next().unwrap_or_default().trim()))
}

fn amount(value: &str) -> Option<f32> {
    value.trim_end_matches(|c: char| c.is_alphabetic() || c == '%').parse().ok()
}

fn is_same_colour(a: &str, b: &str) -> bool {
    let is_white = |colour: &str| ["white", "#fff", "#ffffff", "rgb(255,255,255)"].contains(&&*colour.replace(' ', ""));
    a == b || is_white(a) && is_white(b)
}

fn hides(style: &str) -> bool {
    let value_of = |wanted: &str| declarations(style).find(|(property, _)| *property == wanted).map(|(_, value)| value);
    declarations(style).any(|(property, value)| match property {
        "display" => value == "none",
        "visibility" => value == "hidden" || value == "collapse",
        "mso-hide" => value == "all",
        "opacity" | "max-height" | "max-width" => amount(value) == Some(0.0),
        "height" | "width" => amount(value) == Some(0.0) && value_of("overflow") == Some("hidden"),
        "color" => {
            value == "transparent"
                || value_of("background-color")
                    .or(value_of("background"))
                    .is_some_and(|behind| is_same_colour(behind, value))
        }
        "text-decoration" | "text-decoration-line" => value.contains("line-through"),
        _ => false,
    })
}
