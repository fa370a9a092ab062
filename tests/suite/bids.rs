//! The ways to settle Unirexal's limit.

use regex_lite::Regex;
use sha2::{Digest, Sha256};

use crate::support::{Club, Draft, Mail};

const MATE_IN_TWO: &str = "f3 e5 g4 Qh4";

fn find<'a>(pattern: &str, mail: &'a Mail) -> &'a str {
    Regex::new(pattern).unwrap().find(&mail.text).unwrap_or_else(|| panic!("{}", mail.text)).as_str()
}

#[test]
fn a_match_is_two_games_with_colours_changed() {
    for (second_game, result, score) in
        [(MATE_IN_TWO, "0-1 checkmate", "level, 1-1"), ("e4 e5 d4 d5", "1-0 limit", "won the match 2-0")]
    {
        let mut club = Club::playing("unirexal match 2");
        club.play(MATE_IN_TWO).is("a:game-over a:waiting b:game-over b:your-move");
        let mail = club.latest("b");
        assert_eq!([mail.tag("Game"), mail.tag("Colour"), mail.tag("Limit")], ["2", "white", "2"]);
        club.play(second_game).ends(result).to("b").says(score);
    }
}

#[test]
fn open_bets_go_down_until_one_is_accepted() {
    let mut club = Club::new();
    let invitation =
        club.trusted("a", "challenge b@example.test unirexal auction 30").is("a:waiting b:invitation").to("b");
    invitation.says("lower number plays Black");
    club.refuses("a", "accept", "your own");
    club.refuses("a", "bid 20", "not your turn");
    club.refuses("b", "bid 30", "smaller");
    club.reply("b", "Bid: 20").is("a:your-bid b:waiting");
    club.reply("a", "bid 10 moves").is("a:waiting b:your-bid");
    club.refuses_mail(Draft::reply(&invitation, "accept"), "no offer that is still open");
    club.refuses_mail(Draft::reply(&invitation, "bid 5"), "earlier mail");
    club.reply("b", "bet 5");
    club.reply("a", "2\nThanks");
    let mail = club.reply("b", "accept\nf3").is("a:your-move b:waiting").to("a");
    assert_eq!([mail.tag("Colour"), mail.tag("Limit")], ["black", "2"]);
    club.play("e5 g4 Qh4").ends("0-1 checkmate");
}

#[test]
fn sealed_bids_can_be_checked() {
    let mut club = Club::new();
    club.trusted("a", "challenge b@example.test unirexal").is("a:your-bid");
    club.fresh("b", "games").to("b").says("no unfinished games");
    let round = club.reply("a", "30\nsay Good luck").is("a:waiting b:invitation");
    let (receipt, invitation) = (round.to("a"), round.to("b"));
    let seal = find("[0-9a-f]{64}", invitation.says("lower number plays Black").says("Good luck"));
    receipt.says(seal);
    club.refuses("a", "bid 20", "final");
    for text in ["bid 25\ne4", "bid 35\ne4", "bid 25\nresign", "bid 25\nbid 35", "bid 25\npreview e4"] {
        club.refuses("b", text, "not been compared");
    }
    club.reply("b", "accept").is("b:your-bid");
    let start = club.reply("b", "bid 2").is("a:your-move b:waiting").to("b");
    assert_eq!([start.tag("Colour"), start.tag("Limit")], ["black", "2"]);
    let line = find("1:30:[0-9a-f]{32}", start.says("You bid 2, and a@example.test bid 30"));
    assert_eq!(hex::encode(Sha256::digest(line)), seal);
    club.play(MATE_IN_TWO).ends("0-1 checkmate");
}

#[test]
fn the_coin_follows_from_the_line_and_lands_both_ways() {
    let (mut club, mut seen) = (Club::with("[limits]\ninvitations_per_sender_per_day = 99"), [false; 2]);
    for _ in 0..60 {
        club.trusted("a", "challenge b@example.test knights sealed\nbid 40");
        let start = club.reply("b", "bid 40").to("a");
        let digit = find(":40:[0-9a-f]{32}", start.says("coin")).chars().last().unwrap();
        let is_even = digit.to_digit(16).unwrap().is_multiple_of(2);
        assert_eq!(start.tag("Colour"), if is_even { "black" } else { "white" });
        seen[usize::from(is_even)] = true;
        if seen == [true; 2] {
            return;
        }
    }
    panic!("the coin always lands the same way");
}

#[test]
fn nothing_depends_on_the_first_bid_until_both_are_in() {
    let story = |bid: &str| {
        let mut club = Club::new();
        let mut seen = club.trusted("a", "challenge b@example.test unirexal sealed").log;
        seen += &club.reply("a", bid).log;
        for text in ["board", "games", "bid 50\ne4", "bid 0", "accept", "moves", "pgn", "hello"] {
            seen += &club.reply("b", text).log;
        }
        seen += &club.fresh("b", "bid 50").is("b:confirm").log;
        seen += &(club.cli(&["status", "--json"]).ok() + &club.cli(&["admin", "games"]).ok());
        for mail in club.mails.iter().filter(|mail| mail.to == "b") {
            let headers: Vec<_> =
                mail.raw.lines().filter(|line| line.starts_with("X-") || line.starts_with("Subject")).collect();
            seen += &format!("{headers:?}{}{}", mail.text, mail.html.as_ref().unwrap());
        }
        Regex::new(r"[0-9a-f]{64}|ppk\w{20}|\d{4}-\d\d-\d\dT[\d:.]+Z").unwrap().replace_all(&seen, "_").into_owned()
    };
    assert_eq!(story("bid 7"), story("bid 888"));
}

#[test]
fn bad_terms_and_bids_are_refused_with_the_reason() {
    let mut club = Club::new();
    club.trusted("a", "challenge b@example.test unirexal");
    for text in ["bid 0", "bid 1000", "bid 2.5", "bid -3", "bid 99999999999999999999", "bid", "2.5"] {
        club.refuses("a", text, "whole number from 1 to 999");
    }
    for (terms, phrase) in [
        ("unirexal white", "bids decide the colours"),
        ("knights black auction 20", "bids decide the colours"),
        ("unicorn limit 30", "no move limit"),
        ("unirexal limit 30 sealed", "twice"),
        ("unirexal match 0", "whole number"),
    ] {
        club.refuses("a", &format!("challenge b@example.test {terms}"), phrase);
    }
    let chat = "say I have thought about this for a long time, and I wish you the best of luck";
    club.refuses("a", &format!("{chat}\nbid 30"), "wrapped end");
    club.refuses("a", &format!("{chat}\n30"), "wrapped end");
    club.refuses_mail(
        Draft::reply(&club.latest("a"), "").body("text/plain; format=flowed", "say Good luck \nbid 30\n"),
        "wrapped end",
    );
}
