//! The computer as an opponent by mail.

use regex_lite::Regex;
use sha2::{Digest, Sha256};

use crate::support::{Club, Daemon, Draft, eventually};

#[test]
fn each_move_is_answered_by_one_mail() {
    let mut club = Club::new();
    club.trusted("a", "challenge computer chess black level 3").is("a:your-move").to("a").says("The computer played");
    let draft = Draft::reply(&club.latest("a"), "e6");
    let mail = club.send(draft.clone()).is("a:your-move").to("a");
    mail.says("You played e6").says("The computer played");
    assert!(
        mail.tag("FEN").ends_with(" 2") && String::from_utf8(draft.raw()).unwrap().contains(mail.header("In-Reply-To"))
    );
    assert!(club.reply("a", "undo").is("a:your-move").to("a").tag("FEN").ends_with(" 1"));
    club.reply("a", "draw").is("a:your-move").to("a").says("declined the draw");
    club.resign("a").is("a:game-over");
    club.reply("a", "ratings").to("a").says("No rated game");
}

#[test]
fn it_seals_its_bid_first() {
    let mut club = Club::new();
    let call = club.trusted("a", "challenge computer unirexal level 1").is("a:your-bid").to("a");
    let start = club.reply("a", "999").is("a:your-move").to("a");
    let line = Regex::new(r"1:(\d+):[0-9a-f]{32}").unwrap().captures(&start.text).unwrap();
    call.says(&hex::encode(Sha256::digest(&line[0])));
    assert_eq!([start.tag("Colour"), start.tag("Limit")], ["white", &line[1]]);
}

#[test]
fn it_undercuts_a_high_bet_and_accepts_a_low_one() {
    let mut club = Club::new();
    club.trusted("a", "challenge computer knights auction 999 level 1").is("a:your-bid");
    assert_eq!(club.reply("a", "bid 1").is("a:your-move").to("a").tag("Colour"), "black");
    assert_eq!(club.reply("a", "Nb4").is("a:game-over").to("a").tag("Result"), "1-0 limit");
}

#[test]
fn games_against_it_are_capped() {
    let mut club = Club::with("[limits]\ncomputer_games_per_player = 1");
    club.trusted("a", "challenge computer chess white");
    club.refuses("a", "challenge computer chess", "up to 1 game");
    club.refuses("a", "challenge computer chess level 6", "from 1 to 5");
}

#[test]
fn others_do_not_wait_for_it_and_a_kill_in_mid_thought_loses_no_move() {
    let mut club = Club::today("");
    club.deliver(&Draft::trusted("a", "challenge computer unicorn black level 5").raw());
    club.deliver(&Draft::fresh("b", "help").raw());
    let daemon = Daemon::start(club.folder());
    let first = eventually("the answer to b", || club.collect().into_iter().next());
    drop(daemon);
    assert_eq!(first.to, "b");
    club.run();
    assert_eq!(club.mails.iter().filter(|mail| mail.tag("Event") == "your-move").count(), 1);
}

#[test]
fn undo_and_questions_can_come_with_a_move() {
    let mut club = Club::new();
    let start = club.trusted("a", "challenge computer chess white level 1").to("a");
    assert_eq!(club.reply("a", "Nf3\nundo").is("a:your-move").to("a").tag("FEN"), start.tag("FEN"));
    club.reply("a", "e4\nmoves\npreview a5").to("a").says("Ke2").says("after a5 (Pawn a7 to a5)");
    club.reply("a", "undo\nd4").is("a:your-move").to("a").says("Moves so far: 1. d4");
}
