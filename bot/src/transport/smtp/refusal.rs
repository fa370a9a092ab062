//! What an SMTP server means when it turns something down.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::transport::SendError;

/// The status codes for a cap on the sender: Gmail's, then those of Exchange for a user and for a whole organisation.
const CAP_CODES: [&str; 4] = ["5.4.5", "5.1.90", "5.7.232", "5.7.233"];
/// The status codes for an address that is unknown, malformed or disabled (RFC 3463 and 7505).
const NO_SUCH_ADDRESS: [&str; 6] = ["5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1"];

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// Words that can only be about how much we have sent.
static OUR_CAP: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(send|sender|sending|submission|relay|outbound|outgoing) ?(mail |message )?(limit|quota|rate)|",
        r"limit for sending|submission\.exception:\w*(quota|outboundspam)|unusual sending activity|too many login",
    ))
});
/// Words about a cap that do not say whose it is.
static SOME_CAP: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"rate.?limit|throttl|(daily|hourly|monthly) (\w+ ){0,2}(limit|quota)|",
        r"(message|mail|recipient)s? (limit|quota)|",
        r"too (many|much) (e-?)?(mail|message|recipient)|(mails|messages|recipients|rcpts) (per|an|a|in) ",
    ))
});
static ANY_LIMIT: LazyLock<Regex> = LazyLock::new(|| pattern(r"quota|limit (\w+ ){0,2}(exceeded|reached)"));
/// Words that show a limit to be one recipient's or one mail's, which holds up no other mail.
static THEIR_LIMIT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"receiv|over.?quota|mailbox (is )?(full|quota)|storage|\bsize|(to|for) (this|that|the) (recipient|user)")
});
/// Words that show a limit to be one connection's, which a new connection gets round.
static CONNECTION_LIMIT: LazyLock<Regex> = LazyLock::new(|| pattern(r"connection|session"));

/// A step of the dialogue that has failed.
pub(super) struct Failure {
    /// The server's reply code. None if the connection has failed.
    pub code: Option<u16>,
    pub words: String,
}

/// How far the dialogue had come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    /// The greeting, the login or MAIL FROM, so no recipient has been named yet.
    Sender,
    Recipient,
    Content,
}

impl Failure {
    /// In lower case, and without the addresses that the server repeats, since anyone can choose what those spell.
    fn plain_words(&self) -> String {
        self.words.split_whitespace().filter(|word| !word.contains('@')).collect::<Vec<_>>().join(" ").to_lowercase()
    }

    /// The status code within the words, such as `5.1.1`.
    fn status(&self) -> Option<&str> {
        let is_status = |word: &&str| word.starts_with(['4', '5']) && word.split('.').count() == 3;
        self.words.split([' ', '#', '(', ')']).find(is_status).filter(|status| *status != "5.0.0")
    }

    /// Whether we have sent as much as the provider allows for now. That holds up all mail, so a limit that is one
    /// recipient's must not pass for it.
    pub fn is_cap(&self, stage: Stage) -> bool {
        let words = self.plain_words();
        let is_ours = match stage {
            Stage::Sender => SOME_CAP.is_match(&words) || ANY_LIMIT.is_match(&words),
            Stage::Recipient | Stage::Content => SOME_CAP.is_match(&words) && !THEIR_LIMIT.is_match(&words),
        };
        self.status().is_some_and(|status| CAP_CODES.contains(&status))
            || OUR_CAP.is_match(&words)
            || is_ours && !CONNECTION_LIMIT.is_match(&words)
    }

    fn names_unknown_address(&self, stage: Stage) -> bool {
        let words = self.plain_words();
        let mentions = |phrases: &[&str]| phrases.iter().any(|phrase| words.contains(phrase));
        match self.status() {
            // Gmail gives the code for a disabled mailbox also to one that is getting too much mail.
            Some(status) => NO_SUCH_ADDRESS.contains(&status) && !words.contains("receiving mail"),
            None => {
                stage == Stage::Recipient
                    && mentions(&["no such", "unknown", "not exist", "not found", "invalid recipient"])
                    && !mentions(&["sender", "relay", "host"])
            }
        }
    }

    /// For a failure after MAIL FROM. Only an address that is said not to exist is given up at once, since a block on
    /// us can be lifted.
    pub fn into_error(self, stage: Stage) -> SendError {
        match self.code {
            Some(_) if self.is_cap(stage) => SendError::Capped(self.words),
            None | Some(421) => SendError::Broken(self.words),
            Some(500..) if self.names_unknown_address(stage) => SendError::NoSuchAddress(self.words),
            Some(_) => SendError::Refused(self.words),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_cap(words: &str, stage: Stage) -> bool {
        Failure { code: words[..3].parse().ok(), words: words.to_owned() }.is_cap(stage)
    }

    #[test]
    fn a_cap_on_us_is_known_at_every_stage() {
        for words in [
            "550 5.4.5 Daily user sending limit exceeded.",
            "554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException; Failed to process message",
            "554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException; WASCL UserAction verdict is not None",
            "550 5.1.90 Your message can't be sent because you've reached your daily limit for message recipients",
            "454 Throttling failure: Daily message quota exceeded.",
            "454 4.7.0 Too many login attempts, please try again later.",
            "450 Requested mail action not taken: mailbox unavailable Mail send limit exceeded.",
            "550 5.4.6 Unusual sending activity detected. Please try after sometime.",
            "554 5.7.1 <DATA>: Data command rejected: limit of 400 rcpts per 24 hours reached",
            "450 4.7.1 <a@example.test>: Recipient address rejected: Rate limit reached",
            "450 4.7.1 Error: too much mail from 192.0.2.1",
            "421 4.7.0 Too many messages, slow down",
        ] {
            assert!([Stage::Sender, Stage::Recipient, Stage::Content].iter().all(|at| is_cap(words, *at)), "{words}");
        }
        assert!(is_cap("550 5.7.1 Quota exceeded", Stage::Sender));
    }

    #[test]
    fn a_limit_on_one_recipient_mail_or_connection_is_no_cap() {
        for words in [
            "552 5.2.2 Quota exceeded (mailbox for user is full)",
            "450 4.2.1 The user you are trying to contact is receiving mail too quickly, and is rate limited",
            "452 4.2.1 Too many messages for this recipient",
            "552 5.3.4 Message size exceeds fixed message limit",
            "550 5.7.1 <sendlimit@example.test>: Recipient address rejected",
            "451 4.4.5 Server is busy",
        ] {
            assert!(!is_cap(words, Stage::Recipient) && !is_cap(words, Stage::Content), "{words}");
        }
        for words in ["421 too many connections", "421 too many messages in this session", "535 5.7.8 wrong"] {
            assert!(!is_cap(words, Stage::Sender), "{words}");
        }
    }
}
