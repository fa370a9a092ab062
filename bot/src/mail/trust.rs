//! Reads Authentication-Results (RFC 8601).

/// The header without its comments, and with only harmless characters left of its quoted strings.
/// Servers copy the sender's own words into both, so `dmarc=pass` in there must count for nothing.
pub(super) fn bare(header: &str) -> String {
    let (mut out, mut comments, mut quoted) = (String::new(), 0_usize, false);
    let mut chars = header.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' if quoted || comments > 0 => drop(chars.next()),
            '"' if comments == 0 => quoted = !quoted,
            _ if quoted => out.push(if c.is_ascii_alphanumeric() || ".-".contains(c) { c } else { '_' }),
            '(' => comments += 1,
            ')' if comments > 0 => {
                comments -= 1;
                out.push(' ');
            }
            _ if comments > 0 => {}
            _ => out.push(c),
        }
    }
    out.to_ascii_lowercase()
}

pub(super) fn authserv_id(header: &str) -> Option<String> {
    let bare = bare(header);
    let id = bare.split(';').next()?.split_whitespace().next()?;
    (!id.contains('=')).then(|| id.to_owned())
}

pub(super) fn passes_dmarc(header: &str, expected_id: &str, domain: &str) -> bool {
    let bare = bare(header).split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let from = format!("header.from={domain}");
    let mut verdicts = bare.split(';').skip(1).map(str::trim).filter(|result| result.starts_with("dmarc=")).peekable();
    authserv_id(header).is_some_and(|id| id.eq_ignore_ascii_case(expected_id))
        && verdicts.peek().is_some()
        && verdicts.all(|result| {
            let mut words = result.split_whitespace();
            words.next() == Some("dmarc=pass") && words.any(|word| word == from)
        })
}

#[cfg(test)]
mod tests {
    use super::passes_dmarc;

    #[test]
    fn only_our_servers_own_verdict_counts() {
        let passes = |header| passes_dmarc(header, "mx.example.test", "example.test");
        assert!(passes("MX.example.test 1; spf=pass; dmarc = pass (p=NONE; x) header.from=\"Example.Test\""));
        for header in [
            "other.example.test; dmarc=pass header.from=example.test",
            "mx.example.test.example; dmarc=pass header.from=example.test",
            "mx.example.test; dmarc=pass header.from=example.test.example",
            "mx.example.test; dmarc=pass",
            "mx.example.test; dmarc=passing header.from=example.test",
            "mx.example.test; spf=pass (; dmarc=pass header.from=example.test )",
            "mx.example.test; spf=pass smtp.mailfrom=\"; dmarc=pass header.from=example.test \"@other.test",
            "mx.example.test; dmarc=pass header.from=example.test; dmarc=fail header.from=example.test",
            "dmarc=pass header.from=example.test",
        ] {
            assert!(!passes(header), "{header}");
        }
    }
}
