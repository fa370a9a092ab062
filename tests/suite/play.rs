//! Conditional moves, undo, and the other comforts of a long game.

use crate::support::{Club, Draft};

#[test]
fn both_players_lines_meet_and_each_gets_one_mail() {
    let mut club = Club::playing("chess");
    club.reply("b", "if e4 then Nf6 if e5 then Nd5\nif d4 then d5").is("b:waiting");
    assert!(!club.reply("a", "board").to("a").has("Nf6"));
    let round = club.reply("a", "if Nf6 then e5 if Nd5 then c4\ne4").is("a:waiting b:your-move");
    for mail in &round.mails {
        mail.says("Knight f6 to d5").says("1. e4 Nf6 2. e5 Nd5 3. c4");
        assert!(!mail.has("secret line"));
    }
}

#[test]
fn lines_are_dropped_when_the_game_leaves_them() {
    let mut club = Club::playing("chess");
    club.reply("b", "if e4 then e5");
    club.play("Nf3 Nf6 e4").is("a:waiting b:your-move");
    club.reply("b", "Nc6\nif d4 then d5");
    club.reply("b", "if d4 then e6").to("b").says("if d4 then e6");
    club.reply("b", "if none").is("b:waiting");
    club.play("d4").is("a:waiting b:your-move");
}

#[test]
fn no_refusal_gives_a_line_away() {
    let mut club = Club::playing("chess");
    club.refuses("a", "if e5 then Nf3", "together with your move");
    club.refuses("b", "if e4 then e4", "could not play");
    club.refuses("b", "if e4 then", "if MOVE then MOVE");
    club.refuses("b", "if e4 then e5\nif e4 then c5", "different answers");
    club.reply("b", "if e4 then c5");
    assert!(!club.refuses("a", "e4\nif e5 then Ke3", "could not play").has("c5"));
    assert!(!club.fresh("a", "e4").is("a:confirm").to("a").has("c5"));
}

#[test]
fn a_conditional_move_leaves_a_draw_offer_open() {
    let mut club = Club::playing("chess");
    club.reply("b", "if e4 then e5");
    club.reply("a", "e4\ndraw").is("a:your-move b:offer");
    club.reply("b", "accept").ends("1/2-1/2 agreement");
}

#[test]
fn undo_takes_back_a_move_and_its_answer() {
    let mut club = Club::playing("unirexal limit 9 days 3");
    let start = club.latest("a");
    club.refuses("a", "undo", "no move");
    club.play("e4");
    club.reply("b", "e5\nif d4 then d5");
    club.wait_days(1);
    club.reply("a", "undo").is("a:your-move b:offer");
    let mail = club.reply("b", "accept").is("a:your-move b:waiting").to("a");
    assert_eq!(mail.says("Black has used 0 of 9").tag("FEN"), start.tag("FEN"));
    assert_eq!(mail.tag("Deadline"), "2031-03-07T12:00:00Z");
    club.refuses_mail(Draft::reply(&start, "e4"), "earlier mail");
    club.play("d4").is("a:waiting b:your-move");

    let request = club.reply("a", "undo").is("a:waiting b:your-move").to("b");
    club.play("d5");
    club.refuses_mail(Draft::reply(&request, "accept"), "no offer");
}

#[test]
fn accept_answers_the_offer_that_its_mail_named() {
    let mut club = Club::playing("chess");
    let draw = club.reply("a", "e4\ndraw").to("b");
    club.reply("a", "undo");
    club.reply("b", "decline").to("a").says("declined the undo");
    club.answer(&draw, "accept").ends("1/2-1/2 agreement");
}

#[test]
fn a_preview_plays_nothing() {
    let mut club = Club::playing("chess");
    let (before, fen) = (club.state(), club.latest("a").tag("FEN").to_owned());
    let mail = club.reply("a", "preview 1. e4 e5 2. Qh5").is("a:info").to("a");
    assert_eq!((mail.says("| Q | 5").tag("FEN"), club.state()), (&*fen, before));
    club.refuses("a", "preview e4 e4", "could not play");
    club.reply("a", "d4").is("a:waiting b:your-move");
}

#[test]
fn careful_reads_moves_back_and_receipts_can_be_off() {
    let mut club = Club::playing("chess");
    club.reply("a", "careful on").is("a:info");
    club.reply("b", "receipts off").is("b:info");
    club.reply("a", "e4").is("a:confirm");
    club.reply("a", "confirm").is("a:waiting b:your-move");
    club.reply("b", "e5").is("a:your-move");
    club.reply("a", "careful off\nNf3");
    club.reply("b", "Nc6\ndraw").is("a:your-move b:waiting");
}

#[test]
fn a_rematch_changes_colours() {
    let mut club = Club::playing("unirexal limit 5 days 2");
    club.refuses("a", "rematch", "not ended");
    club.resign("a").ends("0-1 resignation");
    club.reply("a", "rematch").is("a:waiting b:invitation");
    let mail = club.reply("b", "accept").is("a:waiting b:your-move").to("b");
    assert_eq!([mail.says("2 days a move").tag("Game"), mail.tag("Limit")], ["2", "5"]);
}

#[test]
fn the_record_of_a_variant_has_its_tags() {
    let mut club = Club::playing("unirexal limit 9");
    club.play("e4");
    let pgn = club.reply("a", "pgn").is("a:info").to("a").pgn();
    for part in ["[Variant \"", "[FEN \"rnbqqbnr/", "\"9\"]", "[White \"a@example.test\"]", "1. e4 *"] {
        assert!(pgn.contains(part), "{pgn}");
    }
}

#[test]
fn the_picture_is_the_one_that_board_writes_and_can_be_turned_off() {
    let mut club = Club::playing("unicorn");
    let mail = club.play("b3").to("b");
    club.cli(&["board", "--variant", "unicorn", "--png", "board.png", "b3"]).ok();
    assert!(mail.files[0].1 == std::fs::read(club.path("board.png")).unwrap());
    assert!(club.reply("b", "view black").to("b").files[0].1 != mail.files[0].1);
    let plain = club.reply("b", "format text").is("b:info").to("b");
    assert!(plain.html.is_none() && plain.files.is_empty() && plain.header("MIME-Version") == "1.0");
    assert!(club.reply("b", "format html").to("b").html.is_some());
}
