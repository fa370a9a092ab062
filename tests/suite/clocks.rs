//! Deadlines, reminders and leave, under a controlled clock.

use std::fs;

use jiff::{SignedDuration, Timestamp};

use crate::support::{Club, Draft, Mail};

fn deadline(mail: &Mail) -> Timestamp {
    mail.tag("Deadline").parse().unwrap()
}

fn days(count: i64) -> SignedDuration {
    SignedDuration::from_hours(24 * count)
}

/// Three days a move, with `a` to move after both have moved.
fn under_way() -> Club {
    let mut club = Club::playing("chess days 3");
    club.play("e4 e5");
    club
}

#[test]
fn one_reminder_comes_and_then_time_is_called() {
    let mut club = under_way();
    let due = club.now + days(3);
    club.reply("a", "timezone asia/tokyo").to("a").says("Thursday 2031-03-06 21:00 JST (3 days a move)");
    club.wait_hours(47).is("");
    assert_eq!(deadline(club.wait_hours(1).is("a:reminder").to("a").says("lose on time").says("|*R*|")), due);
    club.wait_hours(23).is("");
    club.wait_hours(1).ends("0-1 time");
}

#[test]
fn a_reminder_can_be_answered_with_a_move() {
    let mut club = under_way();
    club.wait_days(2).is("a:reminder");
    assert_eq!(deadline(&club.reply("a", "Nf3").to("b")), club.now + days(3));
}

#[test]
fn a_months_outage_costs_no_game() {
    let mut club = under_way();
    let reminder = club.wait_days(30).is("a:reminder").to("a");
    assert_eq!(deadline(&reminder), club.now + days(1));
    club.wait_hours(23).is("");
    club.wait_hours(1).ends("0-1 time");
}

#[test]
fn a_move_that_is_read_late_is_played() {
    let mut club = under_way();
    club.wait_days(2).is("a:reminder");
    club.deliver(&Draft::reply(&club.latest("a"), "Nf3").raw());
    club.wait_days(5).is("a:waiting b:your-move");
}

#[test]
fn a_reminder_counts_from_when_it_is_sent() {
    let mut club = under_way();
    club.configure("[limits]\nmails_out_per_day = 1");
    club.now += days(1) + SignedDuration::from_hours(12);
    club.fresh("c", "help").is("c:info");
    club.wait_hours(12).is("");
    club.configure("");
    let reminder = club.wait_days(10).is("a:reminder").to("a");
    assert_eq!(deadline(&reminder), club.now + days(1));
    club.wait_hours(23).is("");
    club.wait_hours(1).ends("0-1 time");
}

#[test]
fn stop_holds_the_reminder_back_and_the_clock_runs_on() {
    let mut club = under_way();
    club.reply("a", "stop").is("a:confirm").to("a").says("clocks will run on");
    club.reply("a", "confirm").is("a:info");
    club.wait_days(2).is("");
    assert_eq!(club.wait_days(1).is("b:game-over").to("b").tag("Result"), "0-1 time");
}

#[test]
fn leave_stops_the_clocks_across_a_deadline() {
    let mut club = under_way();
    let due = club.now + days(3);
    let in_first_game = club.latest("a");
    club.begin("c", "a", "chess days 3");
    club.wait_days(1);
    let mail = club.answer(&in_first_game, "leave 10").is("a:info b:info c:info").to("b");
    assert_eq!(deadline(mail.says("on leave until")), due + days(10));
    assert_eq!(deadline(&club.reply("c", "e4").to("a")), club.now + days(13));
    club.wait_days(10).is("");
    club.wait_days(1).is("a:reminder");
}

#[test]
fn leave_outlasts_a_move_and_ends_on_request() {
    let mut club = under_way();
    club.refuses("a", "leave end", "not on leave");
    club.reply("a", "leave 20");
    assert_eq!(deadline(&club.play("Nf3 Nc6").to("a")), club.now + days(23));
    club.wait_days(5);
    assert_eq!(deadline(&club.reply("a", "leave end").is("a:info b:info").to("a")), club.now + days(3));
    club.refuses("a", "leave 26", "25 days of leave left");
}

#[test]
fn leave_counts_in_the_year_in_which_it_starts() {
    let mut club = Club::new();
    club.now = "2031-12-20T12:00:00Z".parse().unwrap();
    club.begin("a", "b", "chess");
    club.refuses("a", "leave 400", "from 1 to 30");
    club.reply("a", "leave 30");
    club.refuses("a", "leave 1", "0 days of leave left");
    club.wait_days(31).is("");
    club.reply("a", "leave 30").is("a:info b:info");
}

#[test]
fn days_can_be_given_now_or_for_the_next_move() {
    let mut club = under_way();
    assert_eq!(deadline(club.reply("b", "give 2").to("a").says("given you 2 days")), club.now + days(5));
    club.reply("a", "give 4");
    assert_eq!(deadline(&club.play("Nf3").to("b")), club.now + days(7));
    club.refuses("a", "give 0", "from 1 to 30");
    club.refuses("a", "challenge b@example.test chess days 0", "from 1 to 30");
    club.refuses("a", "timezone Mars/Olympus", "time zone");
}

#[test]
fn what_is_not_answered_expires_after_fourteen_days() {
    let mut club = Club::new();
    club.trusted("a", "challenge b@example.test unirexal auction 9");
    club.wait_days(13).is("");
    club.reply("b", "bid 8");
    club.wait_days(13).is("");
    club.wait_days(1).ends("* abandoned");
    club.trusted("a", "challenge b@example.test unirexal sealed");
    club.wait_days(14).is("a:game-over");
}

#[test]
fn never_moving_calls_the_game_off_unless_the_limit_was_bid_for() {
    let mut club = Club::playing("unirexal match 9 days 3");
    club.play("e4");
    club.wait_days(2).is("b:reminder").to("b").says("called off");
    club.wait_days(1).ends("* abandoned");
    club.reply("a", "ratings").to("a").says("No rated game");

    club.trusted("a", "challenge b@example.test unirexal auction 9 days 3");
    club.reply("b", "accept");
    club.wait_days(2);
    club.wait_days(1).ends("0-1 time");

    club.begin("a", "b", "unirexal match 1 days 3");
    club.play("e4 e5");
    club.wait_days(2).is("b:reminder");
    club.wait_days(1).ends("0-1 time").to("a").says("won the match 2-0");
}

#[test]
fn a_pause_gives_its_time_back() {
    let mut club = Club::today("");
    club.now -= days(10);
    club.begin("a", "b", "chess days 3");
    let due = club.now + days(3);
    club.cli(&["admin", "pause"]).ok();
    club.database().execute("UPDATE notes SET value = ? WHERE name = 'paused-at'", [club.now.as_second()]).unwrap();
    club.wait_days(10).is("");
    club.cli(&["admin", "resume"]).ok();
    let moved = deadline(&club.reply("a", "board").is("a:info").to("a")).duration_since(due);
    assert_eq!(moved.as_hours(), 240);
}

#[test]
fn time_is_not_called_while_the_mailbox_cannot_be_read_to_its_end() {
    let mut club = under_way();
    club.wait_days(2).is("a:reminder");
    // Reading this file fails even for root.
    std::os::unix::fs::symlink("/proc/self/mem", club.path("in/new/unreadable")).unwrap();
    club.now += days(2);
    club.attempt().fails(&["unreadable"]);
    assert!(club.collect().is_empty());
    fs::remove_file(club.path("in/new/unreadable")).unwrap();
    club.run().ends("0-1 time");
}

#[test]
fn a_gift_after_the_reminder_brings_one_for_the_new_deadline() {
    let mut club = under_way();
    club.wait_days(2).is("a:reminder");
    club.reply("b", "give 20");
    assert_eq!(deadline(&club.wait_days(20).is("a:reminder").to("a")), club.now + days(1));
}

#[test]
fn accepting_again_does_not_put_a_sealed_bid_off() {
    let mut club = Club::new();
    club.trusted("a", "challenge b@example.test unirexal\nbid 9");
    for _ in 0..2 {
        club.wait_days(13).is("");
        club.reply("b", "accept").is("b:your-bid");
    }
    club.wait_days(1).ends("* abandoned");
}

#[test]
fn a_move_that_is_read_late_and_asked_about_can_still_be_confirmed() {
    let mut club = under_way();
    club.wait_days(2).is("a:reminder");
    club.now += days(30);
    let asked = club.reply("a", "I think Nf3").is("a:confirm").to("a");
    assert_eq!(deadline(&asked), club.now + days(1));
    club.now += days(1);
    club.reply("a", "Nf6").is("a:game-over a:refused b:game-over");
}

#[test]
fn an_invitation_that_goes_out_late_gets_its_full_time() {
    let mut club = Club::with("[limits]\nmails_out_per_day = 1");
    club.trusted("a", "challenge b@example.test chess").is("a:waiting");
    club.wait_days(20).is("b:invitation");
    club.configure("");
    club.wait_days(13).is("");
    club.wait_days(1).ends("* abandoned");
}
