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
