//! Clocks with a bank, leave by dates, and games that go on after a loss on time. The stories start on 3 March 2031.

use crate::support::{Club, Mail};

fn deadline(mail: &Mail) -> &str {
    &mail.tag("Deadline")[5..16]
}

#[test]
fn a_bank_runs_down_gains_with_each_move_and_ends_the_game() {
    let mut club = Club::playing("chess bank 6+1");
    club.wait_days(3).is("");
    club.reply("a", "e4").to("a").says("Your bank holds 4 days, and your opponent's 6 days");
    assert_eq!(deadline(&club.reply("b", "e5").to("a")), "03-10T12:00");
    club.wait_hours(63).is("");
    club.wait_hours(1).is("a:reminder");
    club.wait_hours(31).is("");
    club.wait_hours(1).ends("0-1 time");
}

#[test]
fn a_large_bank_warns_three_days_ahead_and_gains_nothing_from_leave_or_a_late_warning() {
    let mut club = Club::playing("chess bank 30+2");
    club.wait_days(26).is("");
    club.wait_days(3).is("a:reminder");
    club.reply("a", "leave 5\ne4").to("a").says("Your bank holds 3 days,");
}

#[test]
fn bad_values_are_refused_with_the_reason() {
    let mut club = Club::playing("chess");
    for (text, reason) in [
        ("challenge c@example.test chess bank 0+2", "1 to 365"),
        ("challenge c@example.test chess bank 30", "bank 30+2"),
        ("seek chess days 3 bank 30 + 2", "either a bank"),
        ("digest 24", "0 to 23"),
        ("leave 3 from 31 April", "no such day"),
        ("leave 3 from 2030-01-10", "in the past"),
        ("leave until 3 June", "days of leave left"),
        ("leave 3 from 10/4", "\"leave 3 from 10 April\" or \"leave 3 from 4 October\""),
        ("moves e4", "no man on e4"),
        ("moves e7", "not to move"),
        ("reopen", "Only the winner"),
    ] {
        club.refuses("a", text, reason);
    }
}

#[test]
fn an_unrated_game_changes_no_rating() {
    let mut club = Club::playing("chess unrated");
    club.play("e4 e5");
    assert!(!club.resign("a").to("b").has("rating"));
    club.reply("a", "ratings").to("a").says("No rated game");
}

#[test]
fn booked_leave_stops_the_clocks_on_its_days_in_my_time_zone() {
    let mut club = Club::playing("chess");
    club.play("e4 e5");
    let round = club.reply("a", "timezone Asia/Tokyo\nholiday 14 from 6 March").is("a:info b:info");
    assert_eq!(deadline(round.to("a").says("Thursday 6 March 2031").says("Wednesday 19 March 2031")), "03-24T12:00");
    round.to("b").says("will be on leave from Wednesday 2031-03-05 15:00");
    club.wait_days(18).is("");
    club.wait_hours(16).is("a:reminder");
    club.wait_hours(56).ends("0-1 time");
}

#[test]
fn a_later_move_allows_for_the_booking_and_leave_end_cancels_it() {
    let mut club = Club::playing("chess");
    assert_eq!(deadline(&club.reply("a", "leave from 15 March until March 20th").to("a")), "03-10T12:00");
    club.reply("a", "e4");
    club.wait_days(6);
    assert_eq!(deadline(&club.reply("b", "e5").to("a")), "03-22T12:00");
    club.refuses("a", "leave 7", "already have leave");
    assert_eq!(deadline(club.reply("a", "leave end").to("a").says("cancelled")), "03-16T12:00");
    club.reply("a", "leave 30").to("a").says("0 days of leave left");
}

#[test]
fn leave_until_a_day_includes_it_and_can_end_early() {
    let mut club = Club::playing("chess");
    assert_eq!(deadline(club.reply("a", "leave until 2031-03-09").to("a").says("Sunday 9 March")), "03-17T00:00");
    club.wait_days(2);
    assert_eq!(deadline(&club.reply("a", "leave end").to("a")), "03-12T12:00");
}

#[test]
fn booking_and_cancelling_cannot_stall_a_game() {
    let mut club = Club::playing("chess");
    club.play("e4 e5");
    club.wait_hours(112).is("a:reminder");
    club.reply("a", "leave 5 from 9 March");
    club.reply("a", "leave end");
    club.wait_hours(56).ends("0-1 time");
}

#[test]
fn the_winner_on_time_can_reopen_for_fourteen_days() {
    let mut club = Club::playing("chess days 3");
    club.play("e4 e5");
    for (wait, is_in_time) in [(14, true), (15, false)] {
        club.wait_days(2);
        club.wait_days(1).ends("0-1 time").to("b").says("reopen");
        club.refuses("a", "reopen", "Only the winner");
        club.wait_days(wait);
        if is_in_time {
            club.reply("b", "reopen").is("a:your-move b:waiting");
            club.reply("b", "ratings").to("b").says("No rated game");
        } else {
            club.refuses("b", "reopen", "within 14 days");
        }
    }
}
