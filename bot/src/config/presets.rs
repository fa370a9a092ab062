//! A first config for an address, with the hosts of the big providers.

use crate::address::Address;

const EXAMPLE: &str = include_str!("../../../config/pawnpost.toml");

const APP_PASSWORD: &str = "Your provider wants an app password here, not the one for its website.";
const SWITCH_ON: &str = "Switch IMAP on in your provider's settings first.";
const OAUTH2: &str =
    "Microsoft takes OAuth2 only: set both `oauth2_command` lines to a command that prints a fresh token.";
const BRIDGE: &str =
    "Proton works through its Bridge: use the Bridge's password, and export its certificate to ca.pem.";
const GUESSED: &str = "The two hosts are guesses: look them up in your provider's help.";

/// The domains, the IMAP host, the SMTP host, whether SMTP takes STARTTLS only, and advice.
const PROVIDERS: [(&str, &str, &str, bool, &str); 13] = [
    ("gmail.com googlemail.com", "imap.gmail.com", "smtp.gmail.com", false, APP_PASSWORD),
    (
        "outlook.com hotmail.com live.com msn.com hotmail.co.uk",
        "outlook.office365.com",
        "smtp-mail.outlook.com",
        true,
        OAUTH2,
    ),
    ("yahoo.com yahoo.co.uk ymail.com", "imap.mail.yahoo.com", "smtp.mail.yahoo.com", false, APP_PASSWORD),
    ("aol.com", "imap.aol.com", "smtp.aol.com", false, APP_PASSWORD),
    ("icloud.com me.com mac.com", "imap.mail.me.com", "smtp.mail.me.com", true, APP_PASSWORD),
    ("fastmail.com fastmail.fm", "imap.fastmail.com", "smtp.fastmail.com", false, APP_PASSWORD),
    ("gmx.net gmx.de gmx.at gmx.ch", "imap.gmx.net", "mail.gmx.net", false, SWITCH_ON),
    ("gmx.com", "imap.gmx.com", "mail.gmx.com", true, SWITCH_ON),
    ("web.de", "imap.web.de", "smtp.web.de", true, SWITCH_ON),
    ("zoho.com zohomail.com", "imap.zoho.com", "smtp.zoho.com", false, SWITCH_ON),
    ("posteo.de posteo.net", "posteo.de", "posteo.de", false, ""),
    ("mailbox.org", "imap.mailbox.org", "smtp.mailbox.org", false, ""),
    ("proton.me protonmail.com pm.me", "127.0.0.1", "127.0.0.1", true, BRIDGE),
];

/// The commented example, filled in, and what its reader should know about their provider.
pub fn first_config(address: &Address) -> (String, &'static str) {
    let guesses = ["imap", "smtp"].map(|service| format!("{service}.{}", address.domain()));
    let known = PROVIDERS.into_iter().find(|(domains, ..)| domains.split(' ').any(|domain| domain == address.domain()));
    let (_, imap, smtp, smtp_starttls, _) = known.unwrap_or(("", &guesses[0], &guesses[1], false, GUESSED));
    let advice = known.map_or(GUESSED, |(.., advice)| advice);

    let mut edits =
        vec![("imap.example.test", imap), ("smtp.example.test", smtp), ("referee@example.test", address.as_str())];
    if smtp_starttls {
        edits.push(("port = 465\nsecurity = \"tls\"", "port = 587\nsecurity = \"starttls\""));
    }
    match advice {
        OAUTH2 => {
            edits.extend([("\npassword_file =", "\n# password_file ="), ("# oauth2_command =", "oauth2_command =")])
        }
        BRIDGE => edits.extend([
            ("port = 993\nsecurity = \"tls\"", "port = 1143\nsecurity = \"starttls\""),
            ("port = 587", "port = 1025"),
            ("# ca_file =", "ca_file ="),
        ]),
        _ => {}
    }
    if imap == "imap.gmail.com" {
        // Gmail stops at about 500.
        edits.push(("# mails_out_per_day = 0", "mails_out_per_day = 450"));
    }
    (edits.into_iter().fold(EXAMPLE.to_owned(), |text, (old, new)| text.replace(old, new)), advice)
}
