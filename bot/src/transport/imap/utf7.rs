//! IMAP's own spelling of folder names outside ASCII (RFC 3501, section 5.1.3).
//!
//! The crate `utf7-imap` does this too, but panics on a name that breaks the rules.

use base64::Engine;
use base64::alphabet::IMAP_MUTF7;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

const BASE64: GeneralPurpose = GeneralPurpose::new(&IMAP_MUTF7, NO_PAD);

/// The name as a person reads it. One that is not in this spelling is returned as it is.
pub(super) fn decode(name: &str) -> String {
    try_decode(name).unwrap_or_else(|| name.to_owned())
}

fn try_decode(name: &str) -> Option<String> {
    let mut pieces = name.split('&');
    let mut text = pieces.next()?.to_owned();
    for piece in pieces {
        let (encoded, plain) = piece.split_once('-')?;
        let bytes = BASE64.decode(encoded).ok()?;
        let (pairs, []) = bytes.as_chunks() else { return None };
        let units: Vec<_> = pairs.iter().copied().map(u16::from_be_bytes).collect();
        text += &if encoded.is_empty() { "&".to_owned() } else { String::from_utf16(&units).ok()? };
        text += plain;
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn names_are_decoded_and_broken_ones_kept() {
        assert_eq!(decode("~a/mail/&U,BTFw-/&ZeVnLIqe-"), "~a/mail/台北/日本語");
        assert_eq!(decode("Entw&APw-rfe &- Z&APw-ge"), "Entwürfe & Züge");
        for broken in ["R&D", "&AA-", "&2AA-", "&!-", "Züge"] {
            assert_eq!(decode(broken), broken);
        }
    }
}
