//! Undoes MIME's encodings: boundaries, base64, quoted-printable and charsets. The digest depends on what these return.

use std::borrow::Cow;

use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::charsets::map::charset_decoder;

use super::headers::Headers;

/// The parts between the boundary lines. A missing last boundary is forgiven.
pub(super) fn parts<'a>(headers: &'a Headers<'_>, content: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
    let boundary = headers.parameter("boundary").unwrap_or_default();
    let mut lines = memchr::memchr_iter(b'\n', content).map(|at| at + 1).chain([content.len()]);
    let (mut line_start, mut part_start, mut closed) = (0, None, boundary.is_empty());
    std::iter::from_fn(move || {
        while !closed {
            let Some(line_end) = lines.next() else {
                closed = true;
                return part_start.map(|start| &content[start..]);
            };
            let start = std::mem::replace(&mut line_start, line_end);
            let rest =
                content[start..line_end].strip_prefix(b"--").and_then(|line| line.strip_prefix(boundary.as_bytes()));
            if let Some(rest @ (b"" | b"--")) = rest.map(<[u8]>::trim_ascii_end) {
                closed = !rest.is_empty();
                if let Some(part) = part_start.replace(line_end) {
                    let part = &content[part..start];
                    return Some(part.strip_suffix(b"\r\n").or(part.strip_suffix(b"\n")).unwrap_or(part));
                }
            }
        }
        None
    })
}

pub(super) fn bytes<'a>(headers: &Headers<'_>, content: &'a [u8]) -> Cow<'a, [u8]> {
    match headers.token("Content-Transfer-Encoding").as_deref() {
        Some("base64") => {
            let is_digit = |b: &u8| b.is_ascii_alphanumeric() || b"+/=".contains(b);
            let mut digits: Vec<u8> = content.iter().copied().filter(is_digit).collect();
            digits.resize(digits.len().next_multiple_of(4), b'=');
            Cow::Owned(base64_decode(&digits).unwrap_or_default())
        }
        Some("quoted-printable") => Cow::Owned(unquote(content)),
        _ => Cow::Borrowed(content),
    }
}

/// Decodes quoted-printable, and keeps what breaks its rules. The decoders at hand give up on a stray `=`, or drop
/// raw bytes and the trailing spaces on which `format=flowed` depends.
fn unquote(content: &[u8]) -> Vec<u8> {
    let mut out = Vec::with_capacity(content.len());
    let mut rest = content;
    while let Some(at) = memchr::memchr(b'=', rest) {
        out.extend_from_slice(&rest[..at]);
        rest = &rest[at + 1..];
        let padding = rest.iter().take_while(|b| b" \t\r".contains(b)).count();
        let mut byte = [0];
        if rest.get(padding).is_none_or(|b| *b == b'\n') {
            rest = rest.get(padding + 1..).unwrap_or_default();
        } else if rest.get(..2).is_some_and(|digits| hex::decode_to_slice(digits, &mut byte).is_ok()) {
            out.push(byte[0]);
            rest = &rest[2..];
        } else {
            out.push(b'=');
        }
    }
    out.extend_from_slice(rest);
    out
}

pub(super) fn text(headers: &Headers<'_>, content: &[u8]) -> String {
    let bytes = bytes(headers, content);
    let declared = headers.parameter("charset").unwrap_or_default().trim().to_ascii_lowercase();
    let is_utf8 = str::from_utf8(&bytes).is_ok();
    let charset = match (&bytes[..], declared.as_str()) {
        ([0xEF, 0xBB, 0xBF, ..], _) => "utf-8",
        ([0xFF, 0xFE, ..], _) => "utf-16le",
        ([0xFE, 0xFF, ..], _) => "utf-16be",
        (bytes, "utf-16") => {
            let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|b| **b == 0).count();
            if zeros(1) > zeros(0) { "utf-16le" } else { "utf-16be" }
        }
        // Browsers and mail clients write the Windows superset under these names.
        (_, "" | "us-ascii" | "ascii") if is_utf8 => "utf-8",
        (_, "" | "us-ascii" | "ascii" | "iso-8859-1" | "latin1") => "windows-1252",
        (_, declared) => declared,
    };
    let mut text = charset_decoder(charset.as_bytes())
        .map_or_else(|| String::from_utf8_lossy(&bytes).into_owned(), |decode| decode(&bytes));
    text.truncate(length_worth_reading(&text));
    text
}

/// A text is cut where it has more tags or words than any letter, so that junk of the largest size is still dealt with in
/// a second. Bytes are no measure, since a real mail's HTML can hold whole photographs. Digests depend on these numbers.
fn length_worth_reading(text: &str) -> usize {
    const MOST_TAGS_AND_ENTITIES: usize = 100_000;
    const MOST_WORDS: usize = 500_000;
    let of_markup = memchr::memchr2_iter(b'<', b'&', text.as_bytes()).nth(MOST_TAGS_AND_ENTITIES);
    let of_words = memchr::memchr2_iter(b' ', b'\n', text.as_bytes()).nth(MOST_WORDS);
    of_markup.into_iter().chain(of_words).min().unwrap_or(text.len())
}
