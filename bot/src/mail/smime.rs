//! Takes the text out of an opaque S/MIME signature (RFC 5652). The signature itself is not checked: keys say who
//! speaks.
//!
//! Clients write BER with open lengths, which the DER crates refuse.

const SIGNED_DATA: &[u8] = b"\x06\x09\x2A\x86\x48\x86\xF7\x0D\x01\x07\x02";
const DATA: &[u8] = b"\x06\x09\x2A\x86\x48\x86\xF7\x0D\x01\x07\x01";
const OCTETS: u8 = 0x04;
const CHUNKED_OCTETS: u8 = 0x24;
const EXPLICIT: u8 = 0xA0;

/// The MIME entity that was signed. None for encrypted mail.
pub(super) fn signed_content(ber: &[u8]) -> Option<Vec<u8>> {
    let (_, _, info) = element(ber)?;
    let signed = info.strip_prefix(SIGNED_DATA)?;
    let behind = memchr::memmem::find(signed, DATA)? + DATA.len();
    let (EXPLICIT, _, wrapped) = element(&signed[behind..])? else { return None };
    let (tag, length, mut rest) = element(wrapped)?;
    if let Some(length) = length {
        rest = rest.get(..length)?;
    }
    if tag != CHUNKED_OCTETS {
        return (tag == OCTETS).then(|| rest.to_vec());
    }
    let mut content = Vec::new();
    while let Some((OCTETS, Some(length), chunk)) = element(rest) {
        let (chunk, behind) = chunk.split_at_checked(length)?;
        content.extend_from_slice(chunk);
        rest = behind;
    }
    Some(content)
}

/// An element's tag, its length unless that is open, and all that follows its head.
fn element(bytes: &[u8]) -> Option<(u8, Option<usize>, &[u8])> {
    let (&[tag, first], rest) = bytes.split_first_chunk()?;
    match first {
        0..=0x7F => Some((tag, Some(first.into()), rest)),
        0x80 => Some((tag, None, rest)),
        0x81..=0x84 => {
            let (digits, rest) = rest.split_at_checked(usize::from(first & 7))?;
            Some((tag, Some(digits.iter().fold(0, |length, digit| length << 8 | usize::from(*digit))), rest))
        }
        _ => None,
    }
}
