//! A page of the journal as a message, since a mailbox stores nothing else.

use anyhow::Result;
use jiff::Timestamp;
use lettre::Message;
use lettre::message::header::{ContentTransferEncoding, ContentType, HeaderName, HeaderValue};
use lettre::message::{Mailbox, SinglePart};
use mail_parser::MessageParser;

use crate::address::Address;

const EVENT: (&str, &str) = ("X-Pawnpost-Event", "journal");

/// `id` must differ for each text, since providers drop a message whose Message-ID they have seen.
pub fn wrap(us: &Address, date: Timestamp, id: &str, text: &str) -> Result<Vec<u8>> {
    let us_named = Mailbox::new(Some("pawnpost".to_owned()), us.as_str().parse()?);
    let header = |(name, value): (_, &str)| HeaderValue::new(HeaderName::new_from_ascii_str(name), value.to_owned());
    let body = SinglePart::builder().header(ContentType::TEXT_PLAIN).header(ContentTransferEncoding::Base64);
    let message = Message::builder()
        .from(us_named.clone())
        .to(us_named)
        .date(date.try_into()?)
        .subject("pawnpost needs this to restore a backup")
        .message_id(Some(format!("<journal.{id}@{}>", us.domain())))
        .raw_header(header(("Auto-Submitted", "auto-generated")))
        .raw_header(header(EVENT));
    Ok(message.singlepart(body.body(text.to_owned()))?.formatted())
}

/// The text of a page, whichever database wrote it. None for any other message.
pub fn unwrap(raw: &[u8]) -> Option<String> {
    let message = MessageParser::default().parse(raw)?;
    let is_page = message.header_raw(EVENT.0)?.trim() == EVENT.1;
    message.body_text(0).filter(|_| is_page).map(String::from)
}
