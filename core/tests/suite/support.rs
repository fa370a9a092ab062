//! Positions from drawings, and games from move lists.

use pawnpost_core::{Game, Numbering::Standard, Position, Variant};

/// A position from rows of letters and dots, Black's side first, and the rest of a FEN such as `w KQ -`.
pub fn drawn(variant: Variant, rows: &str, state: &str) -> Position {
    let mut men = rows.trim().lines().map(|row| row.replace(' ', "")).collect::<Vec<_>>().join("/");
    for gap in (1..=10).rev() {
        men = men.replace(&".".repeat(gap), &gap.to_string());
    }
    fen(variant, &format!("{men} {state}"))
}

pub fn fen(variant: Variant, fen: &str) -> Position {
    Position::from_fen(variant, fen).unwrap_or_else(|error| panic!("{fen}: {error}"))
}

/// The game after more moves, written with spaces between them.
pub fn after(mut game: Game, moves: &str) -> Game {
    for text in moves.split_whitespace() {
        let mv = game.read_move(text, Standard, false).unwrap_or_else(|error| panic!("{text}: {error}"));
        game.play(mv).unwrap();
    }
    game
}

pub fn played(variant: Variant, moves: &str) -> Game {
    after(Game::new(variant, None), moves)
}

/// The legal moves whose SAN starts with `prefix`, sorted, with spaces between them.
pub fn sans(position: &Position, prefix: &str) -> String {
    let mut sans: Vec<String> = position.legal_moves().into_iter().map(|mv| position.san(mv, Standard)).collect();
    sans.retain(|san| san.starts_with(prefix));
    sans.sort();
    sans.join(" ")
}

/// The rows of a data file, split at ` | `.
pub fn rows(text: &str) -> Vec<Vec<&str>> {
    let rows: Vec<_> =
        text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(" | ").collect()).collect();
    assert!(!rows.is_empty());
    rows
}
