//! What a release has computed and written must stay as it is: digests, keys, the database and the templates' variables.
//!
//! The first release made the files in `tests/released/1`, and they never change. It started from `before.db`, read the
//! mails in `mailbox`, sent those whose headers are in `sent.txt`, and left `after.db`, with a game in each phase.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Club, Mail, with_every_kind_of_mail_under};

fn released(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/1").join(name)
}

fn sent() -> Vec<Mail> {
    let heads = fs::read_to_string(released("sent.txt")).unwrap();
    heads.split("\n\n").map(|head| Mail::parse(format!("{head}\n\n.").as_bytes())).collect()
}

fn deliver_mailbox(club: &mut Club) {
    let mut paths: Vec<_> = fs::read_dir(released("mailbox")).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.iter().for_each(|path| club.deliver(&fs::read(path).unwrap()));
}

#[test]
fn every_sample_has_the_digest_that_the_release_gave_it() {
    let listing = fs::read_to_string(released("digests.txt")).unwrap();
    let mut expected = Vec::new();
    let mut club = Club::new();
    for (digest, name) in listing.lines().map(|line| line.split_once(' ').unwrap()) {
        club.deliver(&fs::read(released("../../mails").join(name)).unwrap());
        expected.push(digest);
    }
    club.run();
    let sql = "SELECT group_concat(lower(hex(digest)), ' ') FROM (SELECT digest FROM handled ORDER BY digest)";
    let found: String = club.database().query_row(sql, [], |row| row.get(0)).unwrap();
    expected.sort_unstable();
    expected.dedup();
    assert!(expected.len() > 40);
    assert_eq!(found, expected.join(" "));
}

#[test]
fn the_releases_mailbox_gives_the_releases_keys() {
    let mut club = Club::new();
    fs::copy(released("before.db"), club.path("pawnpost.db")).unwrap();
    deliver_mailbox(&mut club);
    let mails = club.run().mails;
    for mail in sent() {
        let again = mails.iter().find(|again| again.key() == mail.key());
        let again = again.unwrap_or_else(|| panic!("no key is the same as in\n{}", mail.raw));
        for name in ["To", "References", "X-Pawnpost-Event"] {
            assert_eq!(again.header(name), mail.header(name));
        }
    }
}

#[test]
fn mail_that_the_release_handled_is_known_and_every_phase_goes_on() {
    let mut club = Club::new();
    fs::copy(released("after.db"), club.path("pawnpost.db")).unwrap();
    club.mails = sent();
    deliver_mailbox(&mut club);
    let held = club.run().is("solo:your-move").to("solo");
    held.says("You played Ng8").says("You have 1 unfinished game").says("The computer played");
    assert_eq!(held.header("In-Reply-To"), "<29@example.test>");

    club.reply("a", "Ub2").ends("1-0 checkmate");
    club.reply("unbid", "bid 20").is("unaware:invitation unbid:waiting").to("unaware").says("Hello");
    club.reply("invited", "accept").is("invited:your-move inviting:waiting");
    club.reply("betting", "bid 15").is("betting:waiting undercutting:your-bid");
    assert_eq!(club.reply("second", "bid 40").to("sealed").tag("Limit"), "30");
    club.reply("high", "board").to("high").says("Black has used 0 of 30");
    assert_eq!(club.reply("offered", "accept").to("offering").tag("Result"), "1/2-1/2 agreement");
    club.resign("winner").to("winner").says("level, 1-1");
    assert!(!club.reply("joining", "board").to("joining").has("seeking@"));
    club.reply("spurned", "rematch").is("declining:invitation spurned:waiting");
    club.trusted("untold", "game 11\nboard").to("untold").says("not playing in a game 11");
    club.reply("newcomer", "confirm");
    assert_eq!(club.latest("newcomer").tag("Event"), "your-move");
}

/// An operator who copied the release's templates has them all in place of ours, and an unknown variable is an error.
#[test]
fn the_releases_templates_still_find_their_variables() {
    let club = with_every_kind_of_mail_under(&format!("templates = {:?}", released("templates")));
    club.cli(&["check"]).ok();
    club.latest("e").says("This is your one reminder");
}
