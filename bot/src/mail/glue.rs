//! Parts what a client has glued to the sender's line: the attribution of the quote, or a phone's footer.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::text::{Line, Mark, pattern};

/// The start of an attribution or a footer. Roundcube and neomutt leave the caret straight before the first.
static GLUED: LazyLock<Regex> = LazyLock::new(|| {
    let day = r"(?:\p{L}{2,10}\.?,? ){0,2}".replace(r"\p{L}", "[^0-9 ,.]");
    let attribution =
        format!(r"(?:On|Am|Le|El|Il giorno|Il|Op|Em|Den|Dne|W dniu) {day}\d.*(?:pawnpost|@|wrote|schrieb|écrit)");
    pattern(&format!(
        r"{attribution}|Sent (?:from|with|via) (?:my|Yahoo|Outlook|Mail|Proton|Gmail|the)\b|Get Outlook for|Von meinem .* gesendet|Envoyé de mon"
    ))
});

/// Only a line's start is searched, which is where a short answer ends.
const LONGEST: usize = 300;

/// The line, or its two parts.
pub(super) fn unglued(line: Line<'_>) -> impl Iterator<Item = Line<'_>> {
    let is_worth_a_look = line.mark != Mark::Quote && (12..LONGEST).contains(&line.text.len());
    let found = is_worth_a_look.then(|| GLUED.find(line.text)).flatten().map(|found| found.start());
    // Or the caret was at the end of the attribution.
    let behind = || {
        line.text.find("pawnpost wrote:").map(|at| at + "pawnpost wrote:".len()).filter(|at| line.text.len() - at < 30)
    };
    let at = found.filter(|at| *at > 0).or_else(|| is_worth_a_look.then(behind).flatten());
    let parts = at.map_or([line.text, ""], |at| [line.text[..at].trim_end(), line.text[at..].trim_start()]);
    let tail = line.tail.filter(|_| at.is_none());
    parts.into_iter().enumerate().filter(|(index, text)| *index == 0 || !text.is_empty()).map(move |(_, text)| Line {
        text,
        tail,
        ..line
    })
}
