//! Tells greetings and sign-offs, which decide whether a square on a line of its own is a move or a room number.

/// Words that only ever close a letter.
const CLOSINGS: &str = "regards|sincerely|yours|best wishes|all the best|warm wishes|respectfully|cordially|grüße|grüsse|\
    gruß|gruss|mfg|cordialement|amicalement|saludos|atentamente|saluti|groet|hälsningar|hilsen|terveisin|pozdrawiam|\
    cumprimentos|atenciosamente|уважением|sent from|get outlook|envoyé de|gesendet|enviado desde|inviato da";
/// Words that may close a letter, or open one.
const THANKS: &str = "thanks|thank you|many thanks|thx|cheers|best|bye|take care|danke|merci|gracias|grazie|ciao";
const GREETINGS: &str =
    "hi|hello|hey|dear|good|hallo|moin|liebe|lieber|bonjour|salut|hola|ciao|hej|hoi|ok|okay|well|so|sorry";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum SignOff {
    Thanks,
    Closing,
}

fn letters(line: &str) -> Option<String> {
    (line.len() <= 60).then(|| line.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase())
}

pub fn read(line: &str) -> Option<SignOff> {
    let line = letters(line)?;
    let is_word_start = |at: usize| line[..at].chars().next_back().is_none_or(|c| !c.is_alphabetic());
    let closes = CLOSINGS.split('|').any(|word| line.find(word).is_some_and(is_word_start));
    if closes && line.split(' ').count() <= 6 {
        return Some(SignOff::Closing);
    }
    THANKS.split('|').any(|word| line.strip_suffix(" again").unwrap_or(&line) == word).then_some(SignOff::Thanks)
}

/// Whether the line above a move leads up to it, as a greeting or a sentence does and a line of an address does not.
pub fn leads_in(line: &str) -> bool {
    let greets = |line: &str| GREETINGS.split('|').any(|word| line.split([' ', ',']).next() == Some(word));
    line.ends_with(['.', '!', '?', ':', ')'])
        || letters(line)
            .is_none_or(|line| greets(&line) || line.contains("move") || line.contains("play") || read(&line).is_some())
}

/// Whether the text is one letter and a number, as rooms and postcodes are too.
pub fn is_square(text: &str) -> bool {
    let text = text.trim_end_matches('.');
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.len() > 1
        && text[1..].bytes().all(|b| b.is_ascii_digit())
}
