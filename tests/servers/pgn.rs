//! Our PGN, in another program.

use std::process::Command;

use crate::support::Club;

#[test]
fn pgn_extract_reads_a_game_of_chess() {
    let mut club = Club::playing("chess");
    club.reply("a", "name \"] [Result \"0-1\\");
    std::fs::write(club.path("game.pgn"), club.play("e4 f6 d4 g5 Qh5").ends("1-0 checkmate").to("b").pgn()).unwrap();
    let output = Command::new("sh")
        .args(["-c", "PATH=$PATH:/usr/games pgn-extract -s game.pgn"])
        .current_dir(club.folder())
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert!(String::from_utf8_lossy(&output.stdout).contains("3. Qh5# 1-0"));
}

#[test]
fn pgn_extract_reads_an_annotated_game_and_a_terminal_shows_the_progress() {
    let club = Club::new();
    std::fs::write(club.path("in.pgn"), "1.e4 {a ) b} f6 (1...e5 2.Ke3) 2.d4 g5? 3.Qh5 1-0").unwrap();
    let analyse = format!("{} analyse in.pgn --movetime 20 >out.pgn", env!("CARGO_BIN_EXE_pawnpost"));
    let shell = format!("script -qec '{analyse}' /dev/null && PATH=$PATH:/usr/games pgn-extract -s out.pgn");
    let output = Command::new("sh").args(["-c", &shell]).current_dir(club.folder()).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let printed = String::from_utf8_lossy(&output.stdout).replace('\n', " ");
    assert!(printed.contains("game 1 of 1 [###") && printed.contains("g5 $4") && printed.contains("Qh5#"), "{printed}");
}
