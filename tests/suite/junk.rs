//! One sender cannot stop the club, spend what others need, or use it against anyone.

use crate::support::{Club, Draft};

fn flood(club: &mut Club, count: usize, draft: impl Fn(usize) -> Draft) -> Vec<crate::support::Mail> {
    (0..count).for_each(|n| club.deliver(&draft(n).raw()));
    club.run().mails
}

#[test]
fn junk_leaves_newcomers_their_answers() {
    let mut club = Club::with("[limits]\nunproven_replies_per_day = 4");
    assert_eq!(flood(&mut club, 10, |n| Draft::fresh(&format!("junk{n}"), "Cheap watches")).len(), 2);
    club.fresh("a", "help").is("a:info");
    assert_eq!(flood(&mut club, 10, |n| Draft::fresh(&format!("junk{n}"), "help")).len(), 1);
    club.fresh("b", "challenge computer chess").is("b:confirm");
}

#[test]
fn a_request_beyond_the_days_limit_waits_and_holds_up_nothing() {
    let mut club = Club::playing("chess");
    club.configure("[limits]\nunproven_replies_per_day = 2");
    let board = club.latest("a");
    assert_eq!(flood(&mut club, 2, |n| Draft::fresh(&format!("junk{n}"), "seek chess")).len(), 2);
    club.fresh("a", "challenge computer chess white").is("");
    club.answer(&board, "e4").is("a:waiting b:your-move");
    club.wait_days(1).is("a:confirm");
    club.reply("a", "confirm").is("a:your-move");
}

#[test]
fn forged_mail_does_not_silence_a_players_own() {
    let mut club = Club::playing("chess");
    club.configure("[limits]\nmails_per_sender_per_hour = 6");
    let board = club.latest("a");
    flood(&mut club, 8, |n| Draft::fresh("a", &format!("Junk {n}")));
    club.answer(&board, "What now?").is("a:refused");
    club.trusted("a", "games").is("a:info");
}

#[test]
fn limits_and_stop_go_by_mailbox() {
    let mut club = Club::with("[limits]\ninvitations_per_sender_per_day = 5");
    let invitations =
        |mails: Vec<crate::support::Mail>| mails.iter().filter(|m| m.tag("Event") == "invitation").count();
    let to_one = |n| Draft::trusted(&format!("s{n}"), &format!("challenge v+{n}@example.test chess"));
    assert_eq!(invitations(flood(&mut club, 8, to_one)), 3);
    let from_one = |n| Draft::trusted(&format!("t+{n}"), &format!("challenge w{n}@example.test chess"));
    assert_eq!(invitations(flood(&mut club, 8, from_one)), 5);
    club.reply("w0", "stop");
    club.trusted("u", "challenge w0+again@example.test chess").is("u:refused");
}

#[test]
fn no_message_follows_a_decline() {
    let mut club = Club::new();
    club.trusted("a", "challenge b@example.test chess");
    club.reply("b", "decline\nsay Not now").to("a").says("Not now");
    club.refuses("a", "say Cheap watches", "called off");
}

#[test]
fn one_players_chat_leaves_the_daily_cap_to_games() {
    let mut club = Club::playing("chess");
    club.wait_days(1);
    club.configure("[limits]\nmails_out_per_day = 20");
    let (board, other) = (club.latest("a"), club.latest("b"));
    assert_eq!(flood(&mut club, 60, |n| Draft::reply(&other, &format!("say Hello {n}"))).len(), 6);
    club.answer(&board, "e4").is("a:waiting b:your-move");
    club.fresh("c", "help").is("c:info");
}

#[test]
fn guessing_a_seek_partners_address_shows_nothing() {
    let mut club = Club::new();
    club.trusted("a", "seek chess white");
    club.trusted("b", "join 1");
    let board = club.latest("a");
    let answers = |club: &mut Club, name: &str| {
        let asked = club.answer(&board, &format!("address {name}@example.test")).to("a");
        let moving = club.answer(&asked, "confirm").to("a");
        let alias = club.send(Draft::reply(&board, "board").from(name)).to("a");
        let linked = club.answer(&alias, "confirm").to("a");
        [asked, moving, alias, linked].map(|mail| mail.text.replace(mail.key(), "").replace(&format!("{name}@"), ""))
    };
    assert_eq!(answers(&mut club, "b"), answers(&mut club, "c"));
    club.send(Draft::reply(&board, "e4").from("b")).is("a:confirm");
}

#[test]
fn a_key_is_no_name() {
    let mut club = Club::playing("chess");
    let mail = club.latest("a");
    club.refuses("a", &format!("name {}", mail.key()), "key");
}

#[test]
fn a_huge_request_gets_a_small_answer() {
    let mut club = Club::playing("chess");
    assert!(club.reply("a", &"start\n".repeat(100)).to("a").text.len() < 4000);
    let seek = format!("seek chess\n{}", "white\n".repeat(700)).repeat(600);
    assert!(club.fresh("c", &seek).to("c").text.len() < 4000);
}

#[test]
fn a_command_in_the_subject_counts_beside_references_that_are_not_ours() {
    let mut club = Club::new();
    club.send(Draft::fresh("a", "").with("Subject", "help").with("References", "<1@example.test>")).is("a:info");
}
