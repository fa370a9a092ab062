//! What a definition allows, but its inventor is unlikely to mean.

use super::{Definition, Verdict, men};
use crate::Color;
use crate::general::Board;

impl Definition {
    /// An English sentence for each, without its full stop.
    pub fn oddities(&self) -> Vec<String> {
        let (laws, tables) = (&self.laws, self.tables());
        let Ok((start, _)) = Board::from_fen(tables, &laws.start) else { return Vec::new() };
        let mut found = Vec::new();
        for (index, kind) in self.kinds.iter().enumerate().filter(|(_, kind)| men::usual_moves(kind.slot).is_none()) {
            if start.all(index) == 0 && !laws.promotions.iter().any(|men| kind.is_in(*men)) {
                found.push(format!("The {} never gets onto the board: put it into `startFen`", kind.name));
            }
        }
        let has_goal_squares = laws.goal.squares.iter().any(|region| region.0 & tables.squares != 0);
        if !has_goal_squares && !laws.goal.men.iter().all(|men| men.is_all()) {
            found.push("There is a `flagPiece`, but no `flagRegion` on the board for it to reach".to_owned());
        }
        let has_royals = Color::ALL.into_iter().any(|color| start.king(color).is_some()) || laws.extinction.is_royal;
        let ends_in_wins = has_royals && laws.checkmate != Verdict::Draw
            || [laws.stalemate, laws.repetition].iter().any(|verdict| *verdict != Verdict::Draw);
        if !ends_in_wins && !tables.has_goals {
            found.push("No rule lets a side win: add a `king`, a `flagRegion` or an `extinctionValue`".to_owned());
        }
        found
    }
}
