//! A backup and the mailbox bring all games back, and what they cannot is made known.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use jiff::SignedDuration;

use crate::support::{Club, Daemon, Draft, Mail, eventually};

const JOURNAL: &str = "in/.pawnpost-journal";

fn back_up(club: &Club) {
    club.cli(&["backup", "backup.db"]).ok();
}

fn restore_by_hand(folder: &std::path::Path) {
    for suffix in ["", "-wal", "-shm"] {
        let _ = fs::remove_file(folder.join(format!("pawnpost.db{suffix}")));
    }
    fs::copy(folder.join("backup.db"), folder.join("pawnpost.db")).unwrap();
}

fn lose_journal(club: &Club) {
    fs::remove_dir_all(club.path(JOURNAL)).unwrap();
}

/// Deletes the handled mail that has this text.
fn lose_mail(club: &Club, text: &str) {
    let files = fs::read_dir(club.path("in/cur")).unwrap().map(|entry| entry.unwrap().path());
    let found: Vec<PathBuf> = files.filter(|path| fs::read_to_string(path).unwrap().contains(text)).collect();
    assert_eq!(found.len(), 1);
    fs::remove_file(&found[0]).unwrap();
}

fn rows(database: &rusqlite::Connection, sql: &str) -> Vec<String> {
    database.prepare(sql).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

/// All that a restore has to bring back, clocks and keys included.
fn everything(database: &rusqlite::Connection) -> Vec<String> {
    let tables = [
        "SELECT concat_ws(' ', id, challenger, invited, record) FROM games ORDER BY id",
        "SELECT concat_ws(' ', id, address, profile) FROM players ORDER BY id",
        "SELECT concat_ws(' ', key, player, game, state, offer, ask, spent) FROM keys ORDER BY key",
        "SELECT concat_ws(' ', player, variant, rating, games) FROM ratings ORDER BY player, variant",
        "SELECT concat_ws(' ', id, player, terms) FROM seeks ORDER BY id",
        "SELECT pattern FROM blocks ORDER BY pattern",
        "SELECT concat(value) FROM notes WHERE name = 'paused-at'",
    ];
    tables.into_iter().flat_map(|sql| rows(database, sql)).collect()
}

#[track_caller]
fn assert_same(before: &[String], after: &[String], what: &str) {
    let (before, after): (BTreeSet<_>, BTreeSet<_>) = (before.iter().collect(), after.iter().collect());
    let (lost, new): (Vec<_>, Vec<_>) = (before.difference(&after).collect(), after.difference(&before).collect());
    assert!(lost.is_empty() && new.is_empty(), "{what}\nlost: {lost:#?}\nnew: {new:#?}");
}

/// Each game's moves and result.
fn courses(club: &Club) -> Vec<String> {
    let sql =
        "SELECT concat_ws(' ', id, challenger, invited, record ->> 'moves', ended_at IS NULL) FROM games ORDER BY id";
    rows(&club.database(), sql)
}

fn not_rebuilt(club: &Club) -> Vec<u64> {
    let status: serde_json::Value = serde_json::from_str(&club.cli(&["status", "--json"]).out).unwrap();
    status["not_rebuilt"].as_array().unwrap().iter().map(|game| game.as_u64().unwrap()).collect()
}

/// A random history. Each turn is a few mails or an action of the operator's, then some time, then one run.
struct History {
    club: Club,
    random: fastrand::Rng,
}

impl History {
    const NAMES: [&str; 5] = ["a", "b", "c", "d", "e"];

    fn new(seed: u64) -> Self {
        let mut club = Club::today("");
        club.run();
        // Colours and the computer's moves come from the secret, so a seed has to fix that too.
        club.database().execute("UPDATE notes SET value = ? WHERE name = 'secret'", [[seed as u8; 32]]).unwrap();
        club.begin("a", "b", "unirexal match 20 days 1");
        Self { club, random: fastrand::Rng::with_seed(seed) }
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())].clone()
    }

    fn challenge(&mut self) -> Draft {
        let (from, to) = (self.pick(&Self::NAMES), self.pick(&Self::NAMES));
        let text = self.pick(&[
            format!("challenge {to}@example.test chess days 1"),
            format!("challenge {to}@example.test unirexal match 20 days 1"),
            format!("challenge {to}@example.test unirexal match 20 days 1"),
            "challenge computer chess level 1 days 1".to_owned(),
            "seek chess days 1".to_owned(),
        ]);
        Draft::trusted(from, &text)
    }

    fn legal_move(&mut self, mail: &Mail) -> String {
        // Reminders that fall due together show no single position, and the game is then left to its clock.
        if mail.tag("FEN").is_empty() {
            return "boards".to_owned();
        }
        let variant = if mail.tag("Limit").is_empty() { "chess" } else { "unirexal" };
        let moves = self.club.cli(&["moves", "--variant", variant, "--fen", mail.tag("FEN")]).ok();
        self.pick(&moves.lines().collect::<Vec<_>>()).to_owned()
    }

    /// Answers to most of the mails that are their reader's latest about a game.
    fn answers(&mut self) -> Vec<Draft> {
        let mut seen = BTreeSet::new();
        let mut latest: Vec<_> = self.club.mails.iter().rev().cloned().collect();
        latest.retain(|mail| seen.insert((mail.to.clone(), mail.tag("Game").to_owned())));
        let mut answers = Vec::new();
        for mail in latest {
            let text = match (mail.tag("Event"), self.random.u8(..10)) {
                ("invitation", ..9) => "accept".to_owned(),
                ("confirm", ..9) => "confirm".to_owned(),
                ("your-move" | "reminder", ..5) => self.legal_move(&mail),
                ("game-over", ..2) => "rematch".to_owned(),
                ("reminder" | "game-over", 9) => {
                    answers.push(Draft::reply(&mail, "I am away").with("Auto-Submitted", "auto-replied"));
                    continue;
                }
                _ => continue,
            };
            answers.push(Draft::reply(&mail, &text));
        }
        answers
    }

    /// Some of these are refused, as they would be for an operator who mistypes.
    fn step_in(&mut self) {
        let (game, name) = (self.random.u8(1..6), self.pick(&Self::NAMES));
        let line = self.pick(&[
            format!("end {game} 1-0"),
            format!("end {game} 0-1"),
            format!("reopen {game}"),
            format!("block {name}@example.test"),
            format!("unblock {name}@example.test"),
            format!("move {name}@example.test {name}2@example.test"),
            format!("erase {name}@example.test"),
            "pause".to_owned(),
            "resume".to_owned(),
            "resume".to_owned(),
        ]);
        self.club.cli(&format!("admin {line}").split(' ').collect::<Vec<_>>());
    }

    fn turn(&mut self) {
        let mut drafts = self.answers();
        if self.random.bool() {
            drafts.push(self.challenge());
        }
        drafts.iter().for_each(|draft| self.club.deliver(&draft.raw()));
        if self.random.u8(..3) == 0 {
            self.step_in();
        }
        let hours = self.pick(&[0, 1, 9, 17, 17]);
        self.club.wait_hours(hours);
    }
}

#[test]
fn any_history_comes_back_from_any_backup() {
    let seeds = std::env::var("PAWNPOST_HISTORIES").map_or(3, |count| count.parse().unwrap());
    let mut endings = BTreeSet::new();
    for seed in 0..seeds {
        let mut history = History::new(seed);
        let backup_turn = history.random.usize(..12);
        for turn in 0..20 {
            if turn == backup_turn {
                back_up(&history.club);
            }
            history.turn();
        }
        let club = &mut history.club;
        endings.extend(club.mails.iter().filter_map(|mail| Some(mail.tag("Result").split_once(' ')?.1.to_owned())));
        let before = everything(&club.database());
        club.cli(&["restore", "backup.db"]).ok();
        club.run();
        assert_same(&before, &everything(&club.database()), &format!("seed {seed}"));
        club.cli(&["status"]).ok();
    }
    assert!(endings.contains("time") && endings.contains("adjudication"), "the histories are too tame: {endings:?}");
}

/// `a` loses game 1 on time, after the backup.
fn after_a_loss_on_time(terms: &str) -> Club {
    let mut club = Club::today("");
    club.begin("a", "b", terms);
    club.play("e4 e5");
    back_up(&club);
    club.wait_days(2).is("a:reminder");
    club.wait_days(1).to("b").says("time");
    club
}

fn others_play(club: &mut Club) {
    club.now += SignedDuration::from_hours(1);
    club.begin("c", "d", "chess");
    club.reply("c", "d4");
    club.reply("d", "d5");
}

#[test]
fn games_keep_their_numbers_and_keys_with_or_without_the_journal() {
    for (terms, has_journal) in [true, false].into_iter().flat_map(|has| [("unirexal match 20", has), ("chess", has)]) {
        let mut club = after_a_loss_on_time(&format!("{terms} days 3"));
        if terms == "chess" {
            club.reply("a", "rematch");
        }
        others_play(&mut club);
        let (before, to_c) = (courses(&club), club.latest("c"));
        let to_b = club.mails.iter().rfind(|mail| mail.to == "b" && mail.tag("Game") == "2").unwrap().clone();
        if !has_journal {
            lose_journal(&club);
        }
        for _ in 0..2 {
            restore_by_hand(club.folder());
            assert!(club.run().mails.iter().all(|mail| !["refused", "confirm"].contains(&mail.tag("Event"))));
            assert_eq!(courses(&club), before, "{terms}, {has_journal}");
        }
        club.cli(&["status"]).ok();
        assert_eq!(club.answer(&to_c, "c4").is("c:waiting d:your-move").to("d").tag("Game"), "3");
        club.answer(&to_b, if terms == "chess" { "accept" } else { "e4" }).to("a");
    }
}

#[test]
fn without_the_journal_a_reminders_key_shows_the_computers_move() {
    let mut club = Club::today("");
    club.trusted("a", "challenge computer chess white level 1 days 3");
    back_up(&club);
    club.reply("a", "Nf3");
    club.wait_days(2).is("a:reminder");
    club.reply("a", "Ng1").is("a:your-move");
    let before = courses(&club);
    lose_journal(&club);
    restore_by_hand(club.folder());
    club.run();
    assert_eq!(courses(&club), before);
}

#[test]
fn the_computers_move_does_not_end_a_doubt() {
    let mut club = Club::today("");
    club.trusted("a", "challenge computer chess white level 1");
    back_up(&club);
    club.reply("a", "Nf3");
    let first_pages: Vec<_> = fs::read_dir(club.path(JOURNAL).join("cur")).unwrap().flatten().collect();
    club.reply("a", "Ng1");
    // Only the last page is left, so the computer is to move in a game that has not come back.
    first_pages.iter().for_each(|page| fs::remove_file(page.path()).unwrap());
    lose_mail(&club, "\nNg1");
    restore_by_hand(club.folder());
    club.run();
    assert_eq!(club.latest("a").tag("Event"), "your-move");
    assert_eq!(not_rebuilt(&club), [1]);
}

#[test]
fn without_the_journal_a_late_move_that_was_played_stays_played() {
    let mut club = Club::today("");
    club.begin("a", "b", "chess days 3");
    club.play("e4 e5");
    club.begin("c", "d", "chess days 30");
    back_up(&club);
    club.cli(&["admin", "pause"]).ok();
    for text in ["games", "help"] {
        club.now += SignedDuration::from_hours(24 * 4);
        club.trusted("c", text);
    }
    club.now += SignedDuration::from_hours(1);
    club.reply("a", "Nf3").is("a:waiting b:your-move");
    let before = courses(&club);
    lose_journal(&club);
    restore_by_hand(club.folder());
    club.run();
    assert_eq!(courses(&club), before);
}

#[test]
fn a_game_that_cannot_be_rebuilt_is_listed_and_its_clock_stands() {
    let mut club = Club::today("");
    club.begin("a", "b", "chess days 3");
    club.begin("c", "d", "chess days 30");
    club.play("e4 e5");
    back_up(&club);
    club.play("Nf3");
    club.reply("c", "d4");
    club.wait_days(2).is("b:reminder");
    club.wait_days(1).ends("1-0 time");
    lose_mail(&club, "\nNf3");
    restore_by_hand(club.folder());

    let round = club.run().is("a:info b:info c:waiting d:your-move");
    round.to("b").says("game 1 could not be rebuilt");
    assert!(club.cli(&["status"]).fails(&[]).out.contains("could not rebuild game 1"));
    club.wait_days(5).is("");
    // A second restore finds the same, and the first one's mails can still be answered.
    restore_by_hand(club.folder());
    club.wait_days(5);
    assert_eq!(not_rebuilt(&club), [1]);
    club.answer(&round.to("a"), "Nf3").is("a:waiting b:your-move");
    club.cli(&["status"]).ok();
    club.wait_days(2).is("b:reminder");
}

#[test]
fn a_lost_game_keeps_its_number_and_the_operator_can_settle_it() {
    let mut club = Club::today("");
    club.begin("a", "b", "chess days 3");
    back_up(&club);
    club.play("e4");
    club.trusted("c", "challenge d@example.test chess");
    lose_mail(&club, "\ne4");
    lose_mail(&club, "challenge d@");
    restore_by_hand(club.folder());
    club.run().is("a:info b:info c:info d:info").to("d").says("game 2 could not be rebuilt").says("is lost");
    assert_eq!(club.trusted("e", "challenge f@example.test chess").to("f").tag("Game"), "3");
    assert_eq!(not_rebuilt(&club), [1, 2]);

    club.cli(&["admin", "settle", "3"]).fails(&["not in doubt"]);
    for game in ["1", "2"] {
        club.cli(&["admin", "settle", game]).ok();
    }
    club.cli(&["status"]).ok();
    club.wait_hours(49).is("a:reminder");
}

#[test]
fn without_the_journal_an_answer_to_a_lost_mail_puts_its_game_in_doubt() {
    let mut club = Club::today("");
    club.begin("a", "b", "chess");
    club.play("e4 e5");
    back_up(&club);
    club.cli(&["admin", "end", "1"]).ok();
    club.cli(&["admin", "reopen", "1"]).ok();
    club.run();
    club.play("Nf3");
    lose_journal(&club);
    restore_by_hand(club.folder());
    let asked = club.run().is("a:confirm a:info b:info").to("a");
    assert_eq!(not_rebuilt(&club), [1]);
    club.answer(&asked, "confirm").is("a:waiting b:your-move");
    club.cli(&["status"]).ok();
}

#[test]
fn a_made_up_key_or_page_changes_nothing() {
    let mut club = Club::today("");
    club.begin("a", "b", "chess");
    back_up(&club);
    let forged = Draft::fresh("a", "e4").with("Subject", "Re: pawnpost game 1");
    club.send(forged.with("In-Reply-To", "<ppk00000000000000000000@example.test>"));
    let before = everything(&club.database());

    let mut other = Club::today("");
    other.begin("a", "b", "chess");
    other.cli(&["admin", "end", "1"]).ok();
    other.run();
    for page in fs::read_dir(other.path(JOURNAL).join("cur")).unwrap().flatten() {
        fs::copy(page.path(), club.path(JOURNAL).join("cur").join(page.file_name())).unwrap();
    }
    restore_by_hand(club.folder());
    club.run();
    assert_same(&before, &everything(&club.database()), "");
    club.cli(&["status"]).ok();
}

#[test]
fn the_journal_holds_no_key_and_no_bid() {
    let mut club = Club::today("");
    club.trusted("a", "challenge b@example.test unirexal\nbid 37\nsay Good luck");
    let page = |file: fs::DirEntry| Mail::parse(&fs::read(file.path()).unwrap()).text;
    let pages: String = fs::read_dir(club.path(JOURNAL).join("cur")).unwrap().flatten().map(page).collect();
    assert!(pages.contains("Mail") && !pages.contains("ppk") && !pages.contains("luck") && !pages.contains("bid"));
}

#[test]
fn a_journal_that_cannot_be_written_stops_no_game() {
    let mut club = Club::today("");
    fs::write(club.path(JOURNAL), "").unwrap();
    club.begin("a", "b", "chess");
    assert!(club.cli(&["status"]).fails(&[]).out.contains("journal cannot be written"));
    // The backup holds steps that reach the journal only after it, and they must not be taken twice.
    club.cli(&["admin", "end", "1"]).ok();
    club.cli(&["admin", "reopen", "1"]).ok();
    back_up(&club);
    fs::remove_file(club.path(JOURNAL)).unwrap();
    club.run();
    club.play("e4");
    club.cli(&["status"]).ok();
    let before = everything(&club.database());
    restore_by_hand(club.folder());
    club.run();
    assert_same(&before, &everything(&club.database()), "");
}

#[test]
fn the_daemon_replays_a_pause_and_the_computers_moves() {
    let mut club = Club::today("");
    club.trusted("a", "challenge computer chess white level 2");
    back_up(&club);
    let daemon = Daemon::start(club.folder());
    club.deliver(&Draft::reply(&club.latest("a"), "e4").raw());
    eventually("the computer's move", || club.collect().pop());
    club.cli(&["admin", "pause"]).ok();
    club.cli(&["restore", "backup.db"]).fails(&["already running"]);
    daemon.stop();
    let before = everything(&club.database());

    restore_by_hand(club.folder());
    let daemon = Daemon::start(club.folder());
    eventually("the same move again", || club.collect().pop());
    assert!(daemon.log().matches("the computer has answered").count() == 1);
    daemon.stop();
    assert_same(&before, &everything(&club.database()), "");
}

#[test]
fn restore_checks_the_backup_and_keeps_the_old_database() {
    let mut club = Club::today("");
    club.begin("a", "b", "chess");
    back_up(&club);
    club.play("e4");
    let (before, backup) = (club.state(), fs::read(club.path("backup.db")).unwrap());
    for (name, content) in [("empty", &b""[..]), ("text", &[b'x'; 5000]), ("half", &backup[..backup.len() / 2])] {
        fs::write(club.path(name), content).unwrap();
        club.cli(&["restore", name]).fails(&[name, "not a sound backup"]);
    }
    club.cli(&["restore", "missing.db"]).fails(&["no file missing.db"]);
    club.cli(&["restore", "pawnpost.db"]).fails(&["database itself"]);
    assert_eq!(club.state(), before);

    assert!(club.cli(&["restore", "backup.db", "--config", "pawnpost.toml"]).ok().contains("pawnpost.db.old-1"));
    assert_ne!(club.state(), before);
    assert_eq!(fs::read(club.path("backup.db")).unwrap(), backup);
    assert!(club.cli(&["restore", "pawnpost.db.old-1"]).ok().contains("pawnpost.db.old-2"));
    assert_eq!(club.state(), before);
}

#[test]
fn an_emptied_or_missing_database_is_refused() {
    let advice = ["pawnpost restore", "--afresh"];
    let mut club = Club::today("");
    club.begin("a", "b", "chess");
    back_up(&club);
    club.cli(&["run", "--once", "--afresh"]).fails(&["in use"]);
    club.deliver(&Draft::reply(&club.latest("a"), "e4").raw());

    fs::write(club.path("pawnpost.db"), "").unwrap();
    for line in [&["run", "--once"][..], &["run"], &["status"], &["backup", "other.db"]] {
        club.cli(line).fails(&["emptied"]).fails(&advice);
    }
    fs::remove_file(club.path("pawnpost.db")).unwrap();
    for line in [&["run", "--once"][..], &["run"]] {
        club.cli(line).fails(&["missing"]).fails(&advice);
        assert!(!club.path("pawnpost.db").exists());
    }
    club.cli(&["restore", "backup.db"]).ok();
    club.run().is("a:waiting b:your-move");

    fs::write(club.path("pawnpost.db"), "").unwrap();
    club.cli(&["run", "--once", "--afresh"]).ok();
    club.trusted("a", "games").to("a").says("no unfinished");
}

#[test]
fn status_fails_while_the_database_is_locked_or_the_disk_is_full() {
    let mut club = Club::today("");
    club.begin("a", "b", "chess");
    let holder = club.database();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(club.cli(&["status"]).fails(&[]).out.contains("locked"));
    drop(holder);

    // No file can grow past 40 KB, which is less than a move writes.
    let cramped = |club: &Club, arguments: &str| {
        let line = format!("trap '' XFSZ; ulimit -f 40; exec {} {arguments}", env!("CARGO_BIN_EXE_pawnpost"));
        let output = std::process::Command::new("bash").args(["-c", &line]).current_dir(club.folder()).output();
        crate::support::Outcome::from(output.unwrap()).fails(&[])
    };
    assert!(cramped(&club, "status").out.contains("the disk is full"));
    club.cli(&["status"]).ok();
    club.deliver(&Draft::reply(&club.latest("a"), "e4").raw());
    cramped(&club, "run --once");
    assert!(club.cli(&["status"]).fails(&[]).out.contains("cannot be written"));
    club.run().is("a:waiting b:your-move");
    club.cli(&["status"]).ok();
}
