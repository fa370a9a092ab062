//! Finding opponents, ratings, names and addresses.

use crate::support::{Club, Draft};

#[test]
fn a_seek_is_listed_and_taken_without_addresses() {
    let mut club = Club::new();
    club.trusted("a", "name Board 1\nseek chess black days 2").is("a:waiting");
    club.refuses("a", "join 1", "your own");
    club.fresh("b", "seeks").to("b").says("Seek 1, by Board 1: chess, as Black, 2 days a move");
    club.reply("b", "join 1").is("a:waiting b:your-move");
    club.refuses_mail(Draft::trusted("c", "join 1"), "no open seek");
    club.reply("b", "e4\nsay hello");
    club.resign("a");
    club.reply("b", "ratings\ngames\npgn");
    club.reply("b", "rematch");
    for mail in &club.mails {
        let other = if mail.to == "a" { "b@example.test" } else { "a@example.test" };
        let files: String = mail.files.iter().map(|(_, file)| String::from_utf8_lossy(file)).collect();
        assert!(!mail.text.contains(other) && !files.contains(other), "{}", mail.text);
    }
}

#[test]
fn matching_seeks_pair_at_once() {
    let mut club = Club::new();
    club.trusted("a", "seek unicorn white");
    club.trusted("c", "seek unicorn white").is("c:waiting");
    club.trusted("d", "seek unicorn days 1").is("d:waiting");
    club.trusted("b", "seek unicorn").is("a:your-move b:waiting");
    club.reply("c", "seek none");
    club.trusted("e", "seek unirexal");
    club.trusted("f", "seek unirexal").is("e:your-bid f:waiting");
    club.reply("e", "20").is("e:waiting f:your-bid");
    club.reply("f", "10").is("e:your-move f:waiting");
    let list = club.reply("c", "seeks").to("c");
    assert_eq!(list.says("Seek 3").text.matches("- Seek").count(), 1);
}

#[test]
fn each_variant_has_its_ratings() {
    let mut club = Club::playing("chess");
    club.reply("b", "name Board 2");
    club.play("f3 e5 g4 Qh4").to("b").says("now 1662 (+162)");
    let table = club.fresh("c", "ratings").to("c");
    table.says("1. Board 2: 1662").says("2. Player 1: 1338");
    assert!(!table.text.contains('@'));
    club.fresh("c", "ratings unicorn").to("c").says("No rated game");
    club.refuses("b", "name a@example.test", "cannot be an address");
}

#[test]
fn games_move_after_both_addresses_confirm() {
    let mut club = Club::playing("chess");
    club.refuses("a", "address b@example.test", "an opponent's");
    club.reply("a", "address c@example.test").is("a:confirm");
    club.reply("a", "confirm").is("a:info c:confirm");
    club.play("e4 e5").is("a:your-move b:waiting");
    let old = club.latest("a");
    club.reply("c", "confirm").to("c").says("moved to c@example.test");
    club.answer(&old, "Nf3").is("c:confirm");
    club.send(Draft::reply(&old, "Nc3").from("c"))
        .is("b:your-move c:waiting")
        .to("b")
        .says("c@example.test played Nc3");
}

#[test]
fn my_turn_comes_first_and_then_the_deadline() {
    let mut club = Club::new();
    club.begin("b", "a", "chess days 1");
    club.begin("a", "c", "chess days 9");
    club.begin("a", "d", "chess days 2");
    let list = club.fresh("a", "games").to("a").text;
    let numbers: Vec<_> = list.lines().filter_map(|line| line.strip_prefix("- Game ")?.get(..1)).collect();
    assert_eq!(numbers, ["3", "2", "1"]);
}
