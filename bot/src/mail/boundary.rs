//! Recognises the lines with which clients introduce another mail: attributions, header blocks and separators.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::text::{Line, Mark, pattern};
use crate::address::Address;

const FROM_LABELS: &str =
    "from|von|de|da|van|från|fra|od|от|від|lähettäjä|kimden|feladó|από|מאת|من|发件人|寄件者|差出人|보낸 사람";
const OTHER_LABELS: &str = "sent|date|to|cc|subject|gesendet|datum|an|betreff|envoyé|à|objet|enviado|enviado el|fecha|para|asunto|\
    assunto|inviato|data|a|oggetto|verzonden|aan|onderwerp|skickat|sendt|till|til|ämne|emne|wysłano|do|temat|отправлено|дата|\
    кому|тема|发送时间|收件人|主题|送信日時|宛先|件名";
const WROTE: &str = "wrote|writes|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev|kirjoitti|napisał|napsal|írta|yazdı|\
    писал|пишет|έγραψε|写道|寫道|書きました|작성";
const FORWARDED: &str = "forwarded|weitergeleitet|transféré|réexpédié|reenviado|encaminhad|inoltrato|doorgestuurd|\
    vidarebefordrat|videresendt|przekazan|пересылаемое|пересланное|转发|転送";
const ORIGINAL: &str =
    "original|ursprünglich|origine|oorspronkelijk|ursprungligt|oprindelig|opprinnelig|oryginaln|исходное|原始|元の";

/// No line of an introduction is longer.
const LONGEST: usize = 300;

/// The start of another mail inside this one.
pub(super) struct Boundary {
    /// How many lines the introduction takes.
    pub len: usize,
    /// The lower-case line that says who wrote the other mail.
    pub author: String,
    pub is_forward: bool,
}

fn mentions(list: &str, lower: &str) -> bool {
    list.split('|').any(|word| lower.contains(word))
}

fn has_date(text: &str) -> bool {
    static DATE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(^|\D)(19|20)\d\d(\D|$)|\d:\d\d|\d[./]\d\d?[./]\d\d"));
    DATE.is_match(text)
}

/// The lower-case label of a line such as `From: x` or `*De :* x`.
fn label(line: &Line<'_>) -> Option<String> {
    let start = &line.text[..line.text.floor_char_boundary(48)];
    let label = start[..start.find([':', '：'])?].trim_matches(|c: char| c.is_whitespace() || c == '*');
    let fits =
        !label.is_empty() && label.split_whitespace().count() <= 3 && !label.contains(|c: char| c.is_ascii_digit());
    (fits && line.mark != Mark::Quote).then(|| label.to_lowercase())
}

/// The boundary that `lines` start with, if any.
pub(super) fn at(lines: &[Line<'_>], us: &Address) -> Option<Boundary> {
    let first = lines.first().filter(|line| line.mark != Mark::Quote && (4..LONGEST).contains(&line.text.len()))?;
    header_block(lines, us).or_else(|| separator(first.text, &lines[1..], us)).or_else(|| attribution(lines, us))
}

fn header_block(lines: &[Line<'_>], us: &Address) -> Option<Boundary> {
    let is_listed = |list: &str, line| label(line).is_some_and(|label| list.split('|').any(|known| known == label));
    let first = lines.first().filter(|line| label(line).is_some())?;
    let block: Vec<_> =
        lines.iter().take(8).take_while(|line| label(line).is_some() && line.text.len() < LONGEST).collect();
    let author = first.text.to_lowercase();
    let in_known_language =
        is_listed(FROM_LABELS, first) && lines.iter().skip(1).take(5).any(|l| is_listed(OTHER_LABELS, l));
    // In any other language, by its shape. A sender's own `Label: value` commands hold no date and not our address.
    let names_us = |line: &&Line<'_>| line.text.to_lowercase().contains(us.as_str());
    let by_shape = block.len() >= 3 && block.iter().any(|line| has_date(line.text)) && block.iter().any(names_us);
    (in_known_language || by_shape && author.contains(['@', '<'])).then_some(Boundary {
        len: block.len().max(1),
        author,
        is_forward: false,
    })
}

/// Such as `-----Original Message-----`. Gateways frame their banners in the same way, so dashes are not enough.
fn separator(line: &str, rest: &[Line<'_>], us: &Address) -> Option<Boundary> {
    let is_framed = line.starts_with("--") && line.ends_with("--") && line.contains(char::is_alphabetic);
    if !is_framed && !line.ends_with(':') {
        return None;
    }
    let lower = line.to_lowercase();
    let is_forward = mentions(FORWARDED, &lower) && (is_framed || lower.split_whitespace().count() <= 5);
    let blank = rest.iter().take_while(|line| line.text.is_empty()).count();
    match header_block(&rest[blank..], us) {
        Some(block) if is_framed || is_forward => Some(Boundary { len: 1 + blank + block.len, is_forward, ..block }),
        _ if is_forward || is_framed && (mentions(ORIGINAL, &lower) || mentions(WROTE, &lower)) => {
            Some(Boundary { len: 1, author: lower, is_forward })
        }
        _ => None,
    }
}

/// Such as `On Monday, X wrote:`, on up to three lines.
fn attribution(lines: &[Line<'_>], us: &Address) -> Option<Boundary> {
    let is_part = |line: &&Line<'_>| line.mark != Mark::Quote && (1..LONGEST).contains(&line.text.len());
    let len = 1 + lines.iter().take(3).take_while(is_part).position(|line| line.text.ends_with([':', '：']))?;
    // Lines above a whole attribution are the sender's.
    if len > 1
        && (!has_date(lines[0].text) || lines[1..len].iter().any(|line| has_date(line.text) && line.text.len() > 40))
    {
        return None;
    }
    let author = lines[..len].iter().map(|line| line.text).collect::<Vec<_>>().join(" ").to_lowercase();
    let names_someone = author.contains('@') || author.contains("pawnpost");
    let signs = [has_date(&author), names_someone, mentions(WROTE, &author), author.contains(us.as_str())];
    (signs.into_iter().filter(|sign| *sign).count() >= 2).then_some(Boundary { len, author, is_forward: false })
}
