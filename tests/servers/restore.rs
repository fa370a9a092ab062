//! A restore from a backup and a mailbox on Dovecot.

use std::fs;

use jiff::{SignedDuration, Timestamp};

use crate::support::rig::Rig;
use crate::support::{Draft, Mail, Outcome, eventually};

#[test]
fn a_backup_and_dovecot_bring_back_the_games_that_followed_a_loss_on_time() {
    for has_journal in [true, false] {
        let rig = Rig::start();
        let home = rig.home("tls", "[trust]\nauthserv_id = 'mx.example.test'");
        let cli = |line: &str| Outcome::of(home.path(), &line.split(' ').collect::<Vec<_>>());
        let run = |days: i64| Outcome::once(home.path(), Timestamp::now() + SignedDuration::from_hours(24 * days));
        let send = |draft: Draft, days, reader: &str, event: &str| {
            rig.post(&draft);
            run(days).ok();
            eventually(event, || rig.take(reader).into_iter().find(|mail| mail.tag("Event") == event))
        };
        let answer = |mail: &Mail, text, days, reader, event| send(Draft::reply(mail, text), days, reader, event);

        let challenge = Draft::trusted("a", "challenge b@example.test unirexal match 20 white days 3");
        let mail = answer(&send(challenge, 0, "b", "invitation"), "accept", 0, "a", "your-move");
        answer(&answer(&mail, "e4", 0, "b", "your-move"), "e5", 0, "a", "your-move");
        cli("backup backup.db").ok();
        run(3).ok();
        run(5).ok();
        let second = eventually("game 2", || rig.take("b").into_iter().find(|mail| mail.tag("Game") == "2"));
        let mail = send(Draft::trusted("c", "challenge d@example.test chess white"), 5, "d", "invitation");
        let third = answer(&answer(&mail, "accept", 5, "c", "your-move"), "d4", 5, "d", "your-move");
        let games = || cli("admin games").ok().lines().map(|line| line.split(" by ").take(1).collect()).collect();
        let before: Vec<String> = games();

        if !has_journal {
            rig.imap().delete("pawnpost-journal").unwrap();
        }
        fs::remove_file(home.path().join("pawnpost.db")).unwrap();
        run(5).fails(&["missing", "pawnpost restore"]);
        cli("restore backup.db").ok();
        run(5).ok();
        assert_eq!(games(), before);
        cli("status").ok();
        for (mail, text, opponent) in [(second, "e4", "a"), (third, "d5", "c")] {
            rig.post(&Draft::reply(&mail, text));
            run(5).ok();
            let is_news = |news: &Mail| news.tag("Game") == mail.tag("Game") && news.has(&format!("played {text}"));
            eventually("the move", || rig.take(opponent).into_iter().find(is_news));
        }
    }
}
