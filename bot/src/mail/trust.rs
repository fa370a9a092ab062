//! Reads Authentication-Results (RFC 8601), and tells the receiving server's own from any that the sender wrote.
//!
//! Servers add their headers at the top, so the topmost one is ours, provided that our server adds one to all mail.
//! Some servers write several. Those further down are ours for sure only if they stand above the Received line with
//! which our server took the mail in, since all that the sender wrote is below that line.

use std::net::IpAddr;

use super::headers::Headers;

const RESULTS: &str = "Authentication-Results";
/// Fastmail and Yahoo sign with the name of whichever of their hosts took the mail.
const DOMAINS_OF_MANY_HOSTS: [&str; 2] = ["messagingengine.com", "yahoo.com"];

/// What the receiving server has found out about a mail's sender.
#[derive(Default)]
pub struct Results {
    /// The headers that are the server's own, from the top.
    own: Vec<String>,
    /// Whether the only verdict on DMARC stands where the sender could have written it.
    pub has_doubtful_verdict: bool,
}

impl Results {
    pub(super) fn read(headers: &Headers<'_>) -> Self {
        let lines: Vec<_> = headers.in_order(&[RESULTS, "Received"]).collect();
        let is_result = |(name, _): &&(&str, String)| *name == RESULTS;
        let (above, rest) = lines.split_at(lines.iter().take_while(|line| !is_result(line)).count());
        let (run, below) = rest.split_at(rest.iter().take_while(is_result).count());
        let Some((_, topmost)) = run.first() else { return Self::default() };

        let is_closed_by_the_server = (below.first().zip(authserv_id(topmost)))
            .is_some_and(|((_, received), id)| receiver(received).is_some_and(|host| site(&host) == site(&id)));
        let is_all_ours = is_closed_by_the_server && above.iter().all(|(_, received)| is_inner_hop(received));
        let (own, doubtful) = run.split_at(if is_all_ours { run.len() } else { 1 });
        let has_verdict = |lines: &[(&str, String)]| lines.iter().any(|(_, line)| !dmarc_verdicts(line).is_empty());
        Self {
            has_doubtful_verdict: has_verdict(doubtful) && !has_verdict(own),
            own: own.iter().map(|(_, header)| header.clone()).collect(),
        }
    }

    /// The name that the server gives itself, in its verdict on DMARC or else in its topmost header.
    pub fn authserv_id(&self) -> Option<String> {
        authserv_id(self.own.iter().find(|header| !dmarc_verdicts(header).is_empty()).or(self.own.first())?)
    }

    /// The value for `trust.authserv_id` that fits this server, whichever of its hosts takes a mail.
    pub fn fitting_setting(&self) -> Option<String> {
        let id = self.authserv_id()?;
        Some(if DOMAINS_OF_MANY_HOSTS.contains(&site(&id)) { format!("*.{}", site(&id)) } else { id })
    }

    /// Whether `trust.authserv_id` names this server.
    pub fn are_from(&self, setting: &str) -> bool {
        self.authserv_id().is_some_and(|id| is_named_by(&id, setting))
    }

    pub(super) fn pass_dmarc(&self, setting: &str, domain: &str) -> bool {
        let from = format!("header.from={domain}");
        let is_pass = |verdict: &String| {
            let mut words = verdict.split_whitespace();
            words.next() == Some("dmarc=pass") && words.any(|word| word == from)
        };
        let verdicts: Vec<_> = self.own.iter().flat_map(|header| dmarc_verdicts(header)).collect();
        self.are_from(setting) && !verdicts.is_empty() && verdicts.iter().all(is_pass)
    }
}

/// The setting is a name, or `*.domain` for all hosts of a domain.
fn is_named_by(id: &str, setting: &str) -> bool {
    let setting = setting.to_ascii_lowercase();
    let is_of_many = DOMAINS_OF_MANY_HOSTS.contains(&site(id)) && site(id) == site(&setting);
    id == setting || is_of_many || setting.starts_with("*.") && id.ends_with(&setting[1..])
}

/// The last two labels of a host's name.
fn site(host: &str) -> &str {
    host.rmatch_indices('.').nth(1).map_or(host, |(dot, _)| &host[dot + 1..])
}

/// The host that wrote a Received line.
fn receiver(received: &str) -> Option<String> {
    bare(received)
        .split([' ', '\t', ';'])
        .filter(|word| !word.is_empty())
        .skip_while(|word| *word != "by")
        .nth(1)
        .map(str::to_owned)
}

/// Whether a Received line shows a step inside the provider, as opposed to the mail's arrival from outside.
fn is_inner_hop(received: &str) -> bool {
    let received = received.to_ascii_lowercase().replace("ipv6:", "");
    let words = || received.split(|c: char| c.is_whitespace() || "[]()=;".contains(c));
    let addresses: Vec<IpAddr> = words().filter_map(|word| word.parse().ok()).collect();
    let is_private = |address: &IpAddr| match address.to_canonical() {
        IpAddr::V4(address) => address.is_loopback() || address.is_private(),
        IpAddr::V6(address) => address.is_loopback() || address.is_unique_local(),
    };
    if addresses.is_empty() {
        // LMTP is the last step, from a provider's mail server into its mailboxes.
        words().any(|word| word.starts_with("lmtp")) || !received.starts_with("from")
    } else {
        addresses.iter().all(is_private)
    }
}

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

fn authserv_id(header: &str) -> Option<String> {
    let bare = bare(header);
    let id = bare.split(';').next()?.split_whitespace().next()?;
    (!id.contains('=')).then(|| id.to_owned())
}

/// Each begins with `dmarc=`.
fn dmarc_verdicts(header: &str) -> Vec<String> {
    let bare = bare(header).split('=').map(str::trim).collect::<Vec<_>>().join("=");
    bare.split(';').skip(1).map(str::trim).filter(|result| result.starts_with("dmarc=")).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::Results;

    fn passes_dmarc(header: &str, setting: &str, domain: &str) -> bool {
        Results { own: vec![header.to_owned()], ..Results::default() }.pass_dmarc(setting, domain)
    }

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
