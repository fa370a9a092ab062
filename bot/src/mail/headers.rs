//! The header block of a message or of one of its parts.

use mail_parser::parsers::MessageStream;
use mail_parser::{ContentType, Header, HeaderValue, MessageParser};

/// No real header block comes near this, and the parser's cost stays bounded.
const MAX_BYTES: usize = 1 << 19;

pub struct Headers<'a> {
    raw: &'a [u8],
    fields: Vec<Header<'a>>,
}

impl<'a> Headers<'a> {
    /// Returns the headers and the bytes behind them, which the parser never sees: it would descend into attached
    /// messages until the stack overflows.
    pub fn split(raw: &'a [u8]) -> (Self, &'a [u8]) {
        let raw = raw.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(raw);
        let mut stream = MessageStream::new(&raw[..raw.len().min(MAX_BYTES)]);
        let mut fields = Vec::new();
        let ended = stream.parse_headers(&MessageParser::default(), &mut fields);
        let content = if ended { raw.get(stream.offset()..).unwrap_or_default() } else { &[] };
        (Self { raw, fields }, content)
    }

    fn named(&self, name: &'static str) -> impl Iterator<Item = &Header<'a>> {
        self.fields.iter().filter(move |field| field.name().eq_ignore_ascii_case(name))
    }

    /// The parsed value of each header of that name, from the top.
    pub fn values(&self, name: &'static str) -> impl Iterator<Item = &HeaderValue<'a>> {
        self.named(name).map(Header::value)
    }

    /// Each header of that name from the top, unfolded but not decoded.
    pub fn all(&self, name: &'static str) -> impl Iterator<Item = String> {
        self.named(name).map(|field| self.unfolded(field))
    }

    /// The same for headers of several names, each with its name.
    pub fn in_order(&self, names: &[&'static str]) -> impl Iterator<Item = (&'static str, String)> {
        self.fields.iter().filter_map(|field| {
            Some((*names.iter().find(|name| field.name().eq_ignore_ascii_case(name))?, self.unfolded(field)))
        })
    }

    fn unfolded(&self, field: &Header<'_>) -> String {
        let bytes = self.raw.get(field.offset_start() as usize..field.offset_end() as usize).unwrap_or_default();
        String::from_utf8_lossy(bytes).replace(['\r', '\n'], "").trim().to_owned()
    }

    pub fn first(&self, name: &'static str) -> Option<String> {
        self.all(name).next()
    }

    /// The first header's value in lower case, without parameters or a comment.
    pub fn token(&self, name: &'static str) -> Option<String> {
        self.first(name).map(|value| value.split([';', '(']).next().unwrap_or_default().trim().to_ascii_lowercase())
    }

    pub fn has(&self, name: &'static str) -> bool {
        self.named(name).next().is_some()
    }

    fn structured(&self, name: &'static str) -> Option<&ContentType<'a>> {
        self.values(name).next().and_then(HeaderValue::as_content_type)
    }

    /// Such as `text/plain`, which is also the default.
    pub fn media_type(&self) -> String {
        self.structured("Content-Type")
            .and_then(|kind| Some(format!("{}/{}", kind.ctype(), kind.subtype()?).to_ascii_lowercase()))
            .unwrap_or_else(|| "text/plain".to_owned())
    }

    /// A parameter of the Content-Type.
    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.structured("Content-Type")?.attribute(name)
    }

    /// For text in `format=flowed`, whether its soft breaks have a space that is to be deleted.
    pub fn flowed(&self) -> Option<bool> {
        let is = |name, value: &str| self.parameter(name).is_some_and(|found| found.eq_ignore_ascii_case(value));
        is("format", "flowed").then(|| is("delsp", "yes"))
    }

    /// Whether the part is a file. Clients mark attached text files `inline` too, so a file name is enough.
    pub fn is_file(&self) -> bool {
        self.parameter("name").is_some()
            || self.structured("Content-Disposition").is_some_and(|d| d.is_attachment() || d.has_attribute("filename"))
    }

    pub fn file_name(&self) -> Option<String> {
        let disposition = self.structured("Content-Disposition");
        let named = disposition.and_then(|disposition| disposition.attribute("filename").map(str::to_owned));
        named.or_else(|| self.parameter("name").map(|name| name.to_string()))
    }
}
