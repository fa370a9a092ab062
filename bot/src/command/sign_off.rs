//! Follows a letter's prose, to tell whether a line such as `C3` is a move or a room in a signature.

/// Words that end a line which closes a letter, and phrases that start one.
const CLOSING_ENDS: &str = "regards|sincerely|wishes|all the best|warmly|respectfully|cordially|br|grüße|grüßen|\
    grüsse|gruß|gruss|mfg|lg|vg|cordialement|amicalement|bien à vous|saludos|atentamente|saluti|groet|groeten|\
    hälsningar|hilsen|terveisin|pozdrawiam|cumprimentos|atenciosamente|уважением";
const CLOSING_STARTS: &str =
    "yours|sent from my|sent with|get outlook|envoyé de mon|von meinem|enviado desde|inviato da";
/// Lines that may close a letter, or open one.
const THANKS: &str = "thanks|thank you|many thanks|thanks again|thanks in advance|thx|cheers|best|bye|take care|danke|\
    merci|gracias|grazie|ciao";
const GREETINGS: &str = "hi|hello|hey|dear|good|greetings|morning|evening|here|hallo|moin|liebe|lieber|bonjour|salut|hola|hej|hoi|ok|okay|well|so|sorry";
const MOVE_WORDS: &str = "move|play|reply|answer|zug|coup|mossa|jugada|zet|ход";
const BANNER_WORDS: &str = "external|extern|externe|caution|warning|attention";
/// Words that stay small in a name or a title.
const SMALL_WORDS: &str = "of|for|and|the|de|der|van|von|für";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SignOff {
    Thanks,
    Closing,
}

/// How likely a line is to belong to a signature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Signature {
    No,
    Perhaps,
    Yes,
}

/// What the prose since the last quote has been.
#[derive(Default)]
pub struct Letter<'a> {
    lines: usize,
    /// The last line, unless a command has come since.
    last: Option<&'a str>,
    sign_off: Option<SignOff>,
    /// Whether a line such as a name has followed the sign-off.
    is_signed: bool,
}

/// The lower-case words of a short line.
fn words(line: &str) -> Vec<String> {
    let words = line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && line.len() <= 80);
    words.map(str::to_lowercase).collect()
}

fn is_listed(list: &str, word: &str) -> bool {
    list.split('|').any(|listed| listed == word)
}

fn greets(line: &str) -> bool {
    words(line).first().is_some_and(|first| is_listed(GREETINGS, first))
}

/// Whether the line is one after which a move is to be expected.
fn announces_move(line: &str) -> bool {
    words(line).iter().any(|word| is_listed(MOVE_WORDS, word) || is_listed(BANNER_WORDS, word))
}

fn sign_off(line: &str, is_first: bool) -> Option<SignOff> {
    let words = words(line);
    let text = format!(" {} ", words.join(" "));
    let ends = words.len() <= 4 && CLOSING_ENDS.split('|').any(|end| text.ends_with(&format!(" {end} ")));
    if ends || words.len() <= 8 && CLOSING_STARTS.split('|').any(|start| text.starts_with(&format!(" {start} "))) {
        return Some(SignOff::Closing);
    }
    // In any language, a few words and a comma below the text are a sign-off.
    let has_the_shape = !is_first && (1..=4).contains(&words.len()) && line.ends_with(',') && !greets(line);
    (has_the_shape || is_listed(THANKS, text.trim())).then_some(SignOff::Thanks)
}

/// Whether the line is like a name, a firm or a part of an address: a few words, all with capitals.
fn is_label(line: &str) -> bool {
    let parts: Vec<_> = line.split_whitespace().take(7).collect();
    let is_capitalised = |word: &&str| !word.starts_with(char::is_lowercase) || is_listed(SMALL_WORDS, word);
    let is_remark = line.ends_with([',', '!', '?', ']']) || parts.len() == 1 && line.ends_with('.');
    line.starts_with(char::is_uppercase)
        && parts.len() < 7
        && parts.iter().all(|word| is_capitalised(word) && word.len() <= 20)
        && !(is_remark || greets(line) || announces_move(line) || sign_off(line, true).is_some())
}

impl<'a> Letter<'a> {
    pub fn add_prose(&mut self, line: &'a str) {
        if line.strip_prefix("--").is_some_and(|name| name.trim_start().starts_with(char::is_uppercase))
            && self.lines > 0
        {
            (self.sign_off, self.is_signed) = (Some(SignOff::Closing), true);
        } else if let Some(found) = sign_off(line, self.lines == 0) {
            self.sign_off = self.sign_off.max(Some(found));
        } else if announces_move(line) && line.contains(' ') && !self.is_signed {
            self.sign_off = None;
        } else {
            self.is_signed = self.sign_off.is_some();
        }
        (self.lines, self.last) = (self.lines + 1, Some(line));
    }

    pub fn add_command(&mut self) {
        self.last = None;
    }

    pub fn has_sign_off(&self) -> bool {
        self.sign_off.is_some()
    }

    /// Whether the last line was below a sign-off, and so has no move among its words.
    pub fn is_in_signature(&self) -> bool {
        self.is_signed && (self.sign_off == Some(SignOff::Closing) || self.lines > 2 || self.last.is_some_and(is_label))
    }

    /// For the next line, which reads as a command. `square` is its text if that is a letter and a number, as rooms
    /// and postcodes are too.
    pub fn judge(&self, square: Option<&str>, follows_on: bool) -> Signature {
        let is_closed = self.sign_off == Some(SignOff::Closing);
        let is_below_label = self.last.is_some_and(is_label);
        let Some(square) = square else {
            return if is_closed || self.is_signed && is_below_label { Signature::Perhaps } else { Signature::No };
        };
        // People write moves in small letters and rooms in capitals, but phones capitalise each line.
        let is_capital = square.starts_with(char::is_uppercase);
        let leads_in = |line: &str| {
            line.ends_with(['.', '!', '?', ':', ')', ']', ','])
                || greets(line)
                || announces_move(line)
                || self.has_sign_off()
        };
        if self.is_signed
            && (is_closed || is_below_label || is_capital && !self.last.is_some_and(|last| last.ends_with(['!', ':'])))
        {
            // Or it was added below as an afterthought.
            if is_capital || follows_on { Signature::Yes } else { Signature::Perhaps }
        } else if is_closed
            || is_capital && self.has_sign_off() && self.lines > 1 && self.last.is_some_and(|last| last.ends_with(','))
            || is_below_label && (is_capital || self.lines > 1)
            || is_capital && follows_on && self.last.is_some_and(|last| !leads_in(last))
        {
            Signature::Perhaps
        } else {
            Signature::No
        }
    }
}

pub fn is_square(text: &str) -> bool {
    let text = text.trim_end_matches('.');
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.len() > 1
        && text[1..].bytes().all(|b| b.is_ascii_digit())
}
