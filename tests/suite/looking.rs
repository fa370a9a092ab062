//! Ways to look at a game: in words, man by man, and after its end. And help.

use crate::support::Club;

#[test]
fn format_list_gives_the_position_in_words_as_the_picture_does() {
    const WHITE: &str = "White: King f1, Queen e1,";
    let mut club = Club::playing("unicorn");
    club.reply("b", "format list");
    let round = club.reply("a", "e4");
    let mail = round.to("b");
    mail.says(WHITE).says("Black: King f0,").says("White 1: Pawn e3 to e4.");
    assert!(mail.html.is_none() && !mail.has("+---") && !mail.has("diagram"));
    assert!(round.to("a").html.unwrap().contains(WHITE));
    let rules = club.reply("b", "rules").to("b");
    assert!(!rules.has("+---") && rules.has("The squares that a Unicorn reaches"));
    assert!(club.reply("b", "format text").to("b").has("+---"));
}

#[test]
fn moves_are_grouped_by_man_and_one_mans_are_marked() {
    let mut club = Club::playing("chess");
    club.play("e4 d5");
    club.reply("a", "moves").to("a").says("- Knight on g1: Ne2, Nf3, Nh3.");
    let plain = club.latest("a").files;
    for view in ["white", "black"] {
        let mail = club.reply("a", &format!("view {view}\nmoves e4")).to("a");
        mail.says("The Pawn on e4 has 2 moves: e5, exd5.");
        let row = mail.text.lines().find(|line| line.contains("(P)")).unwrap();
        assert!(row.trim_start().starts_with('5') && row.contains(if view == "white" { "(P)|( )" } else { "( )|(P)" }));
        assert!(mail.files.len() == 1 && mail.files[0].1 != plain[0].1);
    }
}

#[test]
fn finished_games_are_listed_and_can_be_looked_at() {
    let mut club = Club::playing("chess");
    club.play("e4 e5");
    club.resign("a");
    club.begin("a", "c", "chess");
    club.reply("a", "games finished").to("a").says("Game 1, Chess against b@example.test: lost 0-1");
    club.reply("a", "game 1 board").to("a").says("1. e4 e5");
    assert!(club.reply("a", "pgn").to("a").pgn().contains("0-1"));
    club.reply("a", "preview Nf3").to("a").says("after Nf3");
}

#[test]
fn help_is_one_screen_for_this_moment_and_its_topics_hold_the_rest() {
    let mut club = Club::playing("chess");
    let newcomer = club.fresh("c", "help").to("c");
    assert!(newcomer.says("challenge computer unicorn").text.lines().count() <= 24 && !newcomer.has("resign"));
    club.reply("a", "help").to("a").says("resign").says("help time");
    for (topic, command) in
        [("start", "seek"), ("play", "undo"), ("games", "digest"), ("time", "reopen"), ("format", "format list")]
    {
        club.reply("a", &format!("help {topic}")).is("a:info").to("a").says(command);
    }
    club.refuses("a", "help xyzzy", "one of these topics");
}
