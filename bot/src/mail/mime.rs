//! Walks a MIME tree to the text that a reader would see. Attachments and attached messages stay unopened.

use super::headers::Headers;
use super::text::Text;
use super::{decode, html, smime};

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
    let mut children = decode::parts(headers, content);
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
            smime::signed_content(&decode::bytes(headers, content)).map_or(Ok(Vec::new()), |inner| descend(&inner))
        }
        _ if headers.is_file() => Ok(Vec::new()),
        "text/plain" => Ok(vec![Text::from_plain(&decode::text(headers, content), headers.flowed())]),
        "text/html" => Ok(vec![html::to_text(&decode::text(headers, content))?]),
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
