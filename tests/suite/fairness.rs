//! Nobody loses on time through a question, leave, a bounce or a wrong clock, and nobody can stall with one.

use jiff::SignedDuration;

use crate::citizen::bounce;
use crate::support::{Club, Draft};

/// Three days for each move, both have moved, and `a` has just been reminded.
fn reminded() -> Club {
    let mut club = Club::playing("chess days 3");
    club.play("e4 e5");
    club.wait_days(2).is("a:reminder");
    club
}

#[test]
fn the_first_refusal_of_a_move_restarts_the_warning_time_and_no_other_mail_does() {
    let mut club = reminded();
    club.wait_hours(20);
    club.reply("a", "board").is("a:info");
    club.reply("a", "Ke3").is("a:refused");
    club.wait_hours(23).is("");
    club.reply("a", "Ke4").is("a:refused");
    club.wait_hours(1).ends("0-1 time");
}

#[test]
fn a_question_that_cannot_leave_gives_its_time_from_when_it_does() {
    let mut club = reminded();
    club.configure("[limits]\nmails_out_per_day = 1");
    club.reply("a", "I think Nf3").is("");
    club.configure("");
    club.wait_days(2).is("a:confirm");
    club.wait_hours(23).is("");
    club.wait_hours(1).ends("0-1 time");
}

#[test]
fn a_new_reminder_follows_leave_but_not_leave_that_costs_nothing() {
    let mut club = reminded();
    club.reply("a", "leave 5");
    club.wait_days(5).is("a:reminder");
    club.reply("a", "leave 5\nleave end");
    club.wait_hours(23).is("");
    club.wait_hours(1).ends("0-1 time");
}

#[test]
fn a_reminder_that_bounces_is_sent_again_for_fourteen_days_at_most() {
    let mut club = reminded();
    let (deadline, mut reminders) = (club.now + SignedDuration::from_hours(24), 1);
    club.configure("operator = \"op@example.test\"");
    let mut round = club.send(bounce(&club.latest("a"), "failed", "5.7.1"));
    round.to("op").says("The reminder in game 1 has bounced");
    while round.mails.iter().all(|mail| mail.tag("Event") != "game-over") && reminders < 100 {
        round = club.wait_hours(24);
        if let Some(reminder) = round.mails.iter().find(|mail| mail.tag("Event") == "reminder") {
            reminders += 1;
            club.send(bounce(reminder, "failed", "5.7.1").with("Message-ID", &format!("<{reminders}@example.test>")));
        }
    }
    assert!(reminders > 10, "{reminders}");
    assert!((13..=15).contains(&(club.now.duration_since(deadline).as_hours() / 24)), "{}", club.now);
}

#[test]
fn a_providers_notice_of_its_limit_counts_as_a_bounce_and_that_of_another_mail_does_not() {
    let mut club = reminded();
    let notice = |mail| Draft::reply(&mail, "You have reached a limit for sending mail.").from("mailer-daemon");
    club.send(notice(club.latest("a"))).is("");
    club.wait_days(1).is("a:reminder");
    let board = club.reply("a", "board").to("a");
    club.send(notice(board)).is("");
    club.wait_days(1).ends("0-1 time");
}

#[test]
fn a_clock_that_is_a_year_ahead_for_one_run_does_no_harm() {
    let mut club = reminded();
    club.begin("c", "d", "chess days 3");
    club.begin("e", "f", "chess days 3");
    let true_time = club.now;
    club.configure("[limits]\nmails_out_per_day = 40");
    club.now += SignedDuration::from_hours(24 * 365);
    club.reply("e", "e4").is("c:reminder e:waiting f:your-move");

    club.configure("[limits]\nmails_out_per_day = 3");
    club.now = true_time;
    club.run().is("");
    club.wait_hours(25).ends("0-1 time");
    club.configure("");
    club.wait_days(1).is("c:reminder f:reminder");
    club.wait_days(1).is("c:game-over d:game-over e:game-over f:game-over");
}
