//! Recognises the lines with which clients introduce another mail: attributions, header blocks and separators.

use super::text::{Line, Mark};
use crate::address::Address;

const FROM_LABELS: &str = "from|von|de|da|van|från|fra|od|от|від|lähettäjä|kimden|feladó|saatja|από|מאת|من|\
    发件人|寄件者|差出人|보낸 사람";
const OTHER_LABELS: &str = "sent|date|to|cc|subject|gesendet|datum|an|betreff|envoyé|à|objet|enviado|enviado el|\
    fecha|para|asunto|assunto|inviato|data|a|oggetto|verzonden|aan|onderwerp|skickat|sendt|till|til|ämne|emne|\
    wysłano|do|temat|отправлено|дата|кому|тема|发送时间|收件人|主题|送信日時|宛先|件名";
/// Verbs that end an attribution, and verbs that stand inside one.
const WROTE_LAST: &str =
    "wrote|writes|écrit|escribió|escreveu|scritto|yazdı|написал|написал(а)|写道|寫道|書きました|작성";
const WROTE_INSIDE: &str = "schrieb|schreef|skrev|kirjoitti|napisał|napsal|írta|писал|пишет|έγραψε";
const FORWARDED: &str = "forwarded|weitergeleitet|transféré|réexpédié|reenviado|encaminhad|inoltrato|doorgestuurd|\
    vidarebefordrat|videresendt|przekazan|пересылаемое|пересланное|转发|転送";
const MESSAGE: &str = "message|nachricht|mensaje|mensagem|messaggio|bericht|meddelande|melding|wiadomość|сообщение|\
    邮件|メッセージ";
const ORIGINAL: &str = "original|ursprünglich|origine|oorspronkelijk|ursprungligt|oprindelig|opprinnelig|oryginaln|\
    исходное|原始|元の";

/// No line of an introduction is longer.
const LONGEST: usize = 300;

/// The start of another mail inside this one.
pub(super) struct Boundary {
    /// How many lines the introduction takes.
    pub len: usize,
    /// The lower-case line that says who wrote the other mail.
    pub author: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Attribution,
    Headers,
    Forward,
}

fn mentions(list: &str, lower: &str) -> bool {
    list.split('|').any(|word| lower.contains(word))
}

/// Whether a lower-case line names the referee.
pub(super) fn names_us(lower: &str, us: &Address) -> bool {
    lower.contains("pawnpost") || lower.contains(us.as_str())
}

/// Whether there is a year, a time or a date in figures.
pub(super) fn has_date(text: &str) -> bool {
    let is_year = |digits: &str| digits.len() == 4 && digits.starts_with("20");
    let is_figure = |w: &[u8]| w[0].is_ascii_digit() && b":./".contains(&w[1]) && w[2..].iter().all(u8::is_ascii_digit);
    text.split(|c: char| !c.is_ascii_digit()).any(is_year) || text.as_bytes().windows(4).any(is_figure)
}

/// The lower-case label of a line such as `From: x` or `*De :* x`.
fn label(line: &Line<'_>) -> Option<String> {
    let start = &line.text[..line.text.floor_char_boundary(48)];
    let label = start[..start.find([':', '：'])?].trim_matches(|c: char| c.is_whitespace() || c == '*');
    let fits = (1..=3).contains(&label.split_whitespace().count()) && !label.contains(|c: char| c.is_ascii_digit());
    (fits && line.mark != Mark::Quote && line.text.len() < LONGEST).then(|| label.to_lowercase())
}

/// The boundary that `lines` start with, if any.
pub(super) fn at(lines: &[Line<'_>], us: &Address) -> Option<Boundary> {
    let first = lines.first().filter(|line| (4..LONGEST).contains(&line.text.len()))?;
    header_block(lines, us).or_else(|| separator(first.text, &lines[1..], us)).or_else(|| attribution(first.text))
}

fn header_block(lines: &[Line<'_>], us: &Address) -> Option<Boundary> {
    let is_listed = |list: &str, label: &str| list.split('|').any(|known| known == label);
    let is_from = is_listed(FROM_LABELS, &label(lines.first()?)?);
    let block = &lines[..lines.iter().take(8).map_while(label).count()];
    let in_known_language = || lines.iter().skip(1).take(5).filter_map(label).any(|l| is_listed(OTHER_LABELS, &l));
    // In any other language, by its shape. A sender's own `Label: value` lines hold no date and do not name us.
    let by_shape = || {
        block.len() >= 3
            && block.iter().any(|line| has_date(line.text))
            && (is_from || block.iter().any(|line| names_us(&line.text.to_lowercase(), us)))
    };
    // A command such as `Bid: 30` may stand straight above the real block.
    let starts_lower = || block[1..].iter().filter_map(label).any(|label| is_listed(FROM_LABELS, &label));
    (is_from && in_known_language() || by_shape() && (is_from || !starts_lower())).then(|| Boundary {
        len: block.len(),
        author: block[0].text.to_lowercase(),
        kind: Kind::Headers,
    })
}

/// Such as `-----Original Message-----`. Gateways frame their banners in the same way, so dashes are not enough.
fn separator(line: &str, rest: &[Line<'_>], us: &Address) -> Option<Boundary> {
    let is_framed = line.starts_with("--") && line.ends_with("--") && line.contains(char::is_alphabetic);
    if !is_framed && !line.ends_with(':') {
        return None;
    }
    let author = line.to_lowercase();
    if mentions(FORWARDED, &author) && (is_framed || mentions(MESSAGE, &author) && author.split(' ').count() <= 5) {
        return Some(Boundary { len: 1, author, kind: Kind::Forward });
    }
    let blank = rest.iter().take_while(|line| line.text.is_empty()).count();
    match header_block(&rest[blank..], us) {
        _ if !is_framed => None,
        Some(block) => Some(Boundary { len: 1 + blank + block.len, ..block }),
        None if mentions(ORIGINAL, &author) => Some(Boundary { len: 1, author, kind: Kind::Headers }),
        None => attribution(&format!("{}:", line.trim_matches(['-', ' ']))),
    }
}

/// Such as `On Monday, X wrote:`. Of one that is wrapped, this is the last line; those above it are harmless prose.
fn attribution(line: &str) -> Option<Boundary> {
    let author = line.strip_suffix([':', '：'])?.trim_end().to_lowercase();
    let is_attribution = WROTE_LAST.split('|').any(|verb| author.ends_with(verb))
        || has_date(&author)
            && (mentions(WROTE_INSIDE, &author) || author.contains('@') || author.ends_with("pawnpost"));
    is_attribution.then_some(Boundary { len: 1, author, kind: Kind::Attribution })
}
