//! Walks a MIME tree to the text that a reader would see. Attachments and attached messages stay unopened.

use std::borrow::Cow;

use mail_parser::decoders::base64::base64_decode;
use mail_parser::decoders::charsets::map::charset_decoder;

use super::headers::Headers;
use super::text::Text;
use super::{html, smime};

/// How deep parts may be nested in parts.
const MAX_DEPTH: usize = 16;

/// The mail is nested more deeply than any client does it.
#[derive(Debug, Clone, Copy)]
pub struct TooDeep {
    pub most: usize,
}

/// The mail's text: one rendition, or two where it offers alternatives (the plain one first).
pub(super) fn renditions(headers: &Headers<'_>, content: &[u8]) -> Result<Vec<Text>, TooDeep> {
    walk(headers, content, 0)
}

fn walk(headers: &Headers<'_>, content: &[u8], depth: usize) -> Result<Vec<Text>, TooDeep> {
    if depth > MAX_DEPTH {
        return Err(TooDeep { most: MAX_DEPTH });
    }
    let descend = |part: &[u8]| {
        let (headers, content) = Headers::split(part);
        walk(&headers, content, depth + 1)
    };
    let mut children = parts(content, headers.parameter("boundary").unwrap_or_default());
    match headers.media_type().as_str() {
        "multipart/digest" | "multipart/encrypted" => Ok(Vec::new()),
        "multipart/alternative" => {
            let mut found = Vec::new();
            for child in children {
                for text in descend(child)? {
                    found.truncate(1);
                    found.push(text);
                }
            }
            Ok(found)
        }
        "multipart/signed" => children.next().map_or(Ok(Vec::new()), descend),
        kind if kind.starts_with("multipart/") => {
            children.try_fold(Vec::new(), |all, child| Ok(join(all, descend(child)?)))
        }
        "application/pkcs7-mime" | "application/x-pkcs7-mime" if depth == 0 || !headers.is_file() => {
            smime::signed_content(&transfer_decoded(headers, content)).map_or(Ok(Vec::new()), |inner| descend(&inner))
        }
        _ if headers.is_file() => Ok(Vec::new()),
        "text/plain" => {
            let is = |name, value: &str| headers.parameter(name).is_some_and(|found| found.eq_ignore_ascii_case(value));
            let flowed = is("format", "flowed").then(|| is("delsp", "yes"));
            Ok(vec![Text::from_plain(&decoded(headers, content), flowed)])
        }
        "text/html" => Ok(vec![html::to_text(&decoded(headers, content))?]),
        _ => Ok(Vec::new()),
    }
}

/// Continues each rendition with the next part's. Apple Mail cuts a text in two around a picture.
fn join(mut all: Vec<Text>, next: Vec<Text>) -> Vec<Text> {
    if all.is_empty() {
        return next;
    }
    if all.len() < next.len() {
        all.push(all[0].clone());
    }
    for (index, text) in all.iter_mut().enumerate() {
        if let Some(more) = next.get(index).or(next.first()) {
            text.append(more);
        }
    }
    all
}

/// The parts between the boundary lines. A missing last boundary is forgiven.
fn parts<'a>(content: &'a [u8], boundary: &'a str) -> impl Iterator<Item = &'a [u8]> {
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

fn transfer_decoded<'a>(headers: &Headers<'_>, content: &'a [u8]) -> Cow<'a, [u8]> {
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

fn decoded(headers: &Headers<'_>, content: &[u8]) -> String {
    let bytes = transfer_decoded(headers, content);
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
    charset_decoder(charset.as_bytes())
        .map_or_else(|| String::from_utf8_lossy(&bytes).into_owned(), |decode| decode(&bytes))
}
