//! From all of the sender's lines to the commands that count.

use pawnpost_core::looks_like_move;

use super::sign_off::{self, Prose, Signature};
use super::{line, tidy};
use crate::mail::{OwnLine, OwnText, WRAP_WIDTH};
use crate::model::{Command, LineError, Setting};

const MOST_COMMANDS: usize = 100;
/// How many ignored lines, and how many words shaped like moves, are worth keeping.
const MOST_NOTES: usize = 20;

/// What the answered mail asked for. It gives `yes`, `no` and a bare number their meaning.
#[derive(Clone, Copy, Default)]
pub struct Expected {
    pub confirmation: bool,
    pub invitation_answer: bool,
    pub bid: bool,
}

/// Why the commands may not be what the sender meant.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    PartsDiffer { other: Vec<String> },
    StruckOut,
    PerhapsQuoted,
    PerhapsSignature,
    InSentence,
}

/// What a mail asks for.
#[derive(Debug, Default)]
pub struct Script {
    /// The first run of command lines.
    pub commands: Vec<Command>,
    /// Later command lines, and those that may be the wrapped end of a sentence.
    pub ignored: Vec<String>,
    /// The words in the prose that are shaped like moves.
    pub move_words: Vec<String>,
    /// The command that a line was a slip of the finger away from.
    pub suggestion: Option<String>,
    pub doubt: Option<Doubt>,
    pub has_prose: bool,
}

impl Script {
    /// Reads the renditions of a mail, and its `subject` if that may be read and they hold no command.
    pub fn read(texts: &[OwnText<'_>], subject: Option<&str>, expected: Expected) -> Self {
        let mut scripts = texts.iter().map(|text| Reader::read(&text.lines, expected));
        let script = match (scripts.next(), scripts.next(), texts) {
            (Some(plain), Some(html), [plain_text, html_text]) => reconcile(plain, html, plain_text, html_text),
            (first, ..) => first.unwrap_or_default(),
        };
        let Some(text) = subject.filter(|_| script.commands.is_empty()) else { return script };
        let line = OwnLine { text: text.trim(), ..OwnLine::default() };
        let of_subject = Reader::read(&[line], Expected::default());
        // `Game 7` as a subject says which game the body is about.
        match &of_subject.commands[..] {
            [] | [Command::Game(_)] => Self { suggestion: script.suggestion.or(of_subject.suggestion), ..script },
            _ => of_subject,
        }
    }

    fn lines(&self) -> Vec<String> {
        self.commands.iter().map(Command::to_string).collect()
    }

    fn has_failed(&self) -> bool {
        self.commands.iter().any(|command| matches!(command, Command::Unusable(..)))
    }
}

/// Makes one script of the plain part's and the HTML part's.
fn reconcile(plain: Script, html: Script, plain_text: &OwnText<'_>, html_text: &OwnText<'_>) -> Script {
    if has_lost_its_breaks(&plain_text.lines, &html_text.lines) {
        return html;
    }
    if html.commands.is_empty() {
        if plain.commands.is_empty() {
            return if plain.move_words.is_empty() || html_text.has_omissions { html } else { plain };
        }
        return Script { doubt: html_text.has_omissions.then_some(Doubt::StruckOut).or(plain.doubt), ..plain };
    }
    // The plain part shows what is struck out as if it counted.
    let is_in_plain =
        |line: &OwnLine<'_>| plain_text.lines.iter().take(100).any(|plain| plain.text.contains(line.text));
    if plain.commands.is_empty() || html_text.has_omissions && html_text.lines.iter().take(100).all(is_in_plain) {
        return html;
    }
    if plain.commands.len() == html.commands.len()
        && plain.commands.iter().zip(&html.commands).all(|(a, b)| agree(a, b))
    {
        // The plain part keeps the move number that the HTML turned into a list, and the HTML keeps a message whole.
        let better = |(plain, html)| if matches!(plain, Command::Move(_)) { plain } else { html };
        let commands = plain.commands.into_iter().zip(html.commands).map(better).collect();
        return Script { commands, doubt: plain.doubt.or(html.doubt), ..plain };
    }
    let (chosen, other) = if plain.has_failed() || html_text.has_omissions { (html, plain) } else { (plain, html) };
    Script { doubt: Some(Doubt::PartsDiffer { other: other.lines() }), ..chosen }
}

/// Some phones run the lines of the plain part together.
fn has_lost_its_breaks(plain: &[OwnLine<'_>], html: &[OwnLine<'_>]) -> bool {
    let Some(rest) = plain.first().zip(html.first()).and_then(|(plain, html)| plain.text.strip_prefix(html.text))
    else {
        return false;
    };
    let is_next_line = html.get(1).is_some_and(|next| rest.trim_start().starts_with(next.text));
    is_next_line || rest.len() > 8 && !rest.starts_with(' ')
}

fn agree(a: &Command, b: &Command) -> bool {
    let unnumbered = |text: &str| text.rsplit_once(". ").map_or(text, |(_, rest)| rest).to_owned();
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
    match (a, b) {
        (Command::Move(a), Command::Move(b)) => {
            a == b || unnumbered(&a.text) == b.text || a.text == unnumbered(&b.text)
        }
        // The plain part spells out links and emphasis.
        (Command::Say(a), Command::Say(b)) => {
            letters(a).starts_with(&letters(b)) || letters(b).starts_with(&letters(a))
        }
        _ => a == b,
    }
}

#[derive(Default)]
struct Reader<'a> {
    script: Script,
    expected: Expected,
    run_has_ended: bool,
    letter: Prose<'a>,
    /// Whether the line above was set off as a signature.
    is_set_off: bool,
    /// The prose line straight above.
    prose_above: Option<&'a str>,
    is_first_line: bool,
}

fn is_long(text: &str) -> bool {
    text.chars().nth(WRAP_WIDTH - 1).is_some()
}

impl<'a> Reader<'a> {
    fn read(lines: &[OwnLine<'a>], expected: Expected) -> Script {
        let mut reader = Self { expected, is_first_line: true, ..Self::default() };
        let mut rest = lines;
        while let [line, behind @ ..] = rest {
            rest = behind;
            if line.after_quote {
                reader.letter = Prose::default();
            }
            if !line.follows_on {
                reader.prose_above = None;
            }
            let was_set_off = std::mem::replace(&mut reader.is_set_off, line.set_off);
            match reader.command(line.text) {
                // Someone who types into their signature by accident does so at its top.
                _ if line.set_off && was_set_off => {}
                None if line.set_off => reader.run_has_ended |= !reader.script.commands.is_empty(),
                Some(command) if reader.prose_above.is_some_and(is_long) => {
                    reader.ignore(&command);
                    reader.prose(line);
                }
                Some(command) => {
                    let command = complete(command, line, &mut rest);
                    reader.take(command, line);
                }
                None => reader.prose(line),
            }
            reader.is_first_line = false;
        }
        reader.script
    }

    fn command(&self, text: &str) -> Option<Command> {
        let command = line::parse(text).or_else(|| self.short_answer(text))?;
        let is_name =
            matches!(command, Command::Set(Setting::Name(_)) | Command::Unusable(_, LineError::BadName { .. }));
        let is_late = !self.script.commands.is_empty() || self.letter.has_sign_off();
        (!(is_name && is_late)).then_some(command)
    }

    fn short_answer(&self, text: &str) -> Option<Command> {
        let Expected { confirmation, invitation_answer, bid } = self.expected;
        let text = Some(text).filter(|text| text.len() < 60).map(tidy::words)?.to_lowercase();
        match text.trim_end_matches(['.', '!']) {
            "yes" if confirmation => Some(Command::Confirm),
            "no" if confirmation => Some(Command::Cancel),
            "yes" if invitation_answer => Some(Command::Accept),
            "no" if invitation_answer => Some(Command::Decline),
            number if bid && self.is_first_line && line::is_numeric(number) => line::parse(&format!("bid {number}")),
            _ => None,
        }
    }

    fn take(&mut self, command: Command, line: &OwnLine<'a>) {
        let square = match &command {
            Command::Move(written) if written.line_start && sign_off::is_square(&written.text) => Some(&*written.text),
            _ => None,
        };
        let is_room = square.is_some_and(|square| square.starts_with(char::is_uppercase));
        let signature = match line.set_off {
            true if is_room || !self.script.commands.is_empty() => Signature::Yes,
            true => Signature::Perhaps,
            false => {
                square.map_or(self.letter.judge_command(), |square| self.letter.judge_square(square, line.follows_on))
            }
        };
        if signature == Signature::Yes {
            self.run_has_ended |= !self.script.commands.is_empty();
            return;
        }
        self.prose_above = None;
        self.letter.add_command();
        if self.run_has_ended || self.script.commands.len() >= MOST_COMMANDS {
            return self.ignore(&command);
        }
        if line.doubtful {
            self.script.doubt = Some(Doubt::PerhapsQuoted);
        } else if signature == Signature::Perhaps {
            self.script.doubt = Some(Doubt::PerhapsSignature);
        }
        self.script.commands.push(command);
    }

    fn ignore(&mut self, command: &Command) {
        if self.script.ignored.len() < MOST_NOTES {
            self.script.ignored.push(tidy::excerpt(&command.to_string()));
        }
    }

    fn prose(&mut self, line: &OwnLine<'a>) {
        let script = &mut self.script;
        self.run_has_ended |= !script.commands.is_empty();
        self.prose_above = Some(line.text);
        self.letter.add_prose(line.text);
        script.has_prose = true;
        if self.letter.is_in_signature() || line.doubtful || self.run_has_ended {
            return;
        }
        if script.suggestion.is_none() && line.text.len() < 200 && !self.letter.has_sign_off() {
            script.suggestion = line::near_miss(line.text);
        }
        for word in
            line.text.split_whitespace().filter(|word| word.len() < 40 && !word.bytes().all(|b| b.is_ascii_lowercase()))
        {
            let word = tidy::words(word);
            let word = word.trim_matches(|c: char| ".,;:!?()[]\"'“”‘’".contains(c));
            if script.move_words.len() < MOST_NOTES && looks_like_move(word) {
                script.move_words.push(word.to_owned());
            }
        }
    }
}

/// Joins a command with the lines in `rest` that a client may have wrapped off it.
fn complete(mut command: Command, line: &OwnLine<'_>, rest: &mut &[OwnLine<'_>]) -> Command {
    let keyword = tidy::words(line.text.split([' ', ':']).next().unwrap_or_default()).to_lowercase();
    let wrapped = |text: &str| Command::Unusable(tidy::excerpt(text), LineError::Wrapped);
    let runs_on = keyword == "say" || keyword == "if";
    if let Some(tail) = line.tail.filter(|tail| keyword == "say" && line::parse(tail).is_some()) {
        return wrapped(tail);
    }
    let (mut text, mut above) = (line.text.to_owned(), line.text);
    while let [next, behind @ ..] = *rest
        && next.follows_on
        && text.len() < 4000
    {
        let joined = format!("{text} {}", next.text);
        let longer = line::parse(&joined);
        if runs_on && is_long(above) {
            if line::parse(next.text).is_some() || line::is_numeric(next.text) && !next.text.contains(' ') {
                *rest = behind;
                return wrapped(next.text);
            }
            if keyword == "if" && matches!(command, Command::If(_)) && !next.text.to_lowercase().starts_with("if") {
                break;
            }
        } else {
            // Terms on a line of their own still belong to the challenge above.
            let is_terms = line::parse(next.text).is_none();
            let adds_terms = match &longer {
                Some(Command::Challenge(..) | Command::Seek(_)) => true,
                Some(Command::Unusable(_, error)) => !matches!(error, LineError::UnknownTerm(_) | LineError::NoVariant),
                _ => false,
            };
            if !(["challenge", "seek"].contains(&keyword.as_str()) && is_terms && adds_terms) {
                break;
            }
        }
        command = longer.unwrap_or_else(|| wrapped(next.text));
        (text, above, *rest) = (joined, next.text, behind);
    }
    command
}
