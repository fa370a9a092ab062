//! Turns HTML into the lines that a reader sees, in one pass and without a tree.

use std::collections::{HashMap, HashSet};

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::mime::TooDeep;
use super::text::{Mark, Text, WRAP_WIDTH};

/// How many elements may be open at once.
const MAX_OPEN: usize = 10_000;

const VOID: &str = "area base br col embed hr img input link meta param source track wbr";
const UNSEEN: &str = "title style script template noscript select textarea iframe object svg xml";
const STRUCK: &str = "s strike del";
const LINES: &str =
    "address article aside body center dd div dt fieldset figure footer form header li main nav p section tr";
const PARAGRAPHS: &str = "blockquote dl h1 h2 h3 h4 h5 h6 hr ol pre table ul";
/// Elements whose end tag may be left out before the next of their kind.
const SELF_ENDING: &str = "p li tr td th dd dt";

fn is_in(list: &str, name: &str) -> bool {
    list.split(' ').any(|listed| listed == name)
}

/// What an element hands down to its content.
#[derive(Clone, Copy)]
struct Look {
    /// Never shown, such as a style sheet.
    unseen: bool,
    /// Hidden or struck out.
    omitted: bool,
    /// In letters too small to see, which an element inside can undo.
    tiny: bool,
    keeps_newlines: bool,
    mark: Mark,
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
    /// The next item's number, in a list that says where it starts.
    number: Option<u32>,
}

#[derive(Default)]
struct Reader {
    text: Text,
    line: String,
    line_mark: Option<Mark>,
    open: Vec<Open>,
    open_counts: HashMap<String, usize>,
    /// Selectors such as `.x` and `#y` that a style sheet hides.
    hidden: HashSet<String>,
}

pub(super) fn to_text(html: &str) -> Result<Text, TooDeep> {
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
    Ok(reader.text)
}

impl Reader {
    fn look(&self) -> Look {
        let plain = Look { unseen: false, omitted: false, tiny: false, keeps_newlines: false, mark: Mark::None };
        self.open.last().map_or(plain, |open| open.look)
    }

    fn start(&mut self, tag: &StartTag<()>) -> Result<(), TooDeep> {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        let attribute =
            |name: &str| tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value).to_lowercase());
        if is_in(SELF_ENDING, &name) && self.open.last().is_some_and(|open| open.name == name) {
            self.end(&name);
        }
        let [style, class, id] = ["style", "class", "id"].map(|name| attribute(name).unwrap_or_default());
        let mut selectors = class.split_whitespace().map(|class| format!(".{class}")).chain([format!("#{id}")]);
        let mut look = self.look();
        look.unseen |= is_in(UNSEEN, &name);
        look.omitted |= is_in(STRUCK, &name)
            || attribute("hidden").is_some()
            || hides(&style)
            || selectors.any(|selector| self.hidden.contains(&selector));
        look.keeps_newlines |=
            name == "pre" || declarations(&style).any(|(p, v)| p == "white-space" && v.starts_with("pre"));
        if let Some((_, size)) = declarations(&style).find(|(property, _)| *property == "font-size") {
            look.tiny = amount(size) == Some(0.0) || size == "1px" || look.tiny && size.ends_with(['m', '%']);
        }
        // Gmail indents with a blockquote that has no border.
        if name == "blockquote" && !declarations(&style).any(|declared| declared == ("border", "none")) {
            look.mark = Mark::Quote;
        } else if look.mark == Mark::None && !["html", "body"].contains(&name.as_str()) {
            let names = [&class, &id, &attribute("data-smartmail").unwrap_or_default()];
            if names.iter().any(|name| name.contains("signature") || name.ends_with("-sgn")) {
                look.mark = Mark::Signature;
            }
        }

        // Outlook makes each line a paragraph, without margins.
        let gap = match name.as_str() {
            _ if look.unseen => Gap::None,
            "p" if !class.contains("msonormal") => Gap::Paragraph,
            name if is_in(PARAGRAPHS, name) => Gap::Paragraph,
            name if is_in(LINES, name) => Gap::Line,
            _ => Gap::None,
        };
        self.gap(gap);
        match name.as_str() {
            "br" if !look.unseen => self.break_line(),
            "td" | "th" => self.words(" "),
            "li" => self.number_item(),
            _ => {}
        }
        if is_in(VOID, &name) || tag.self_closing && (name.contains(':') || look.unseen) {
            return Ok(());
        }
        if self.open.len() >= MAX_OPEN {
            return Err(TooDeep { most: MAX_OPEN });
        }
        *self.open_counts.entry(name.clone()).or_default() += 1;
        let number = attribute("start").and_then(|start| start.parse().ok());
        self.open.push(Open { name, look, gap, number });
        Ok(())
    }

    /// Gives back the move number that the client made into a list's start.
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
            self.text.has_omissions |= !look.unseen && look.mark == Mark::None && !words.trim().is_empty();
            return;
        }
        for c in words.chars() {
            if c == '\n' && look.keeps_newlines {
                self.break_line();
            } else if !c.is_whitespace() {
                self.line_mark.get_or_insert(look.mark);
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
        let mark = self.line_mark.take().unwrap_or(self.look().mark);
        self.text.push(&self.line, mark);
        self.line.clear();
    }

    fn gap(&mut self, gap: Gap) {
        if gap == Gap::None {
            return;
        }
        // No client wraps a line by starting a new block, so what follows a long block is not its wrapped end.
        let is_long = self.line.len() >= WRAP_WIDTH;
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
