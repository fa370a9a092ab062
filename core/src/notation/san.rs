//! Writing moves in standard algebraic notation.

use crate::board::{Bits, Playable};
use crate::position::with_board;
use crate::square::file_letter;
use crate::{CastlingSide, Game, Move, MoveFacts, Numbering, Position, Role};

impl Position {
    /// A legal move in SAN, with `+` or `#`. Any other move comes back in coordinates.
    pub fn san(&self, mv: Move, numbering: Numbering) -> String {
        self.play(mv).map_or_else(|_| mv.to_string(), |next| write(self, mv, &next, Some(numbering)))
    }

    /// As [`san`](Self::san), with ranks 1 to 10 as PGN has them.
    pub fn pgn_san(&self, mv: Move) -> String {
        self.play(mv).map_or_else(|_| mv.to_string(), |next| write(self, mv, &next, None))
    }
}

impl Game {
    /// Every move in SAN. With no numbering, ranks count 1 to 10 as in PGN.
    pub(crate) fn write_sans(&self, numbering: Option<Numbering>) -> Vec<String> {
        self.positions
            .windows(2)
            .zip(self.moves())
            .map(|(pair, &mv)| write(&pair[0], mv, &pair[1], numbering))
            .collect()
    }
}

fn write(before: &Position, mv: Move, after: &Position, numbering: Option<Numbering>) -> String {
    let facts = before.describe(mv);
    let mut text = String::with_capacity(8);
    let push_rank = |text: &mut String, rank: u8| {
        text.extend((numbering.is_none() && rank == 9).then_some('1'));
        text.push(before.rules().rank_label(rank, numbering.unwrap_or_default()));
    };
    match facts.castling {
        Some(CastlingSide::King) => text += "O-O",
        Some(CastlingSide::Queen) => text += "O-O-O",
        None => {
            let (mut with_file, with_rank) = with_board!(before, board => disambiguation(before, board, mv, facts));
            if facts.role == Role::Pawn {
                with_file |= with_rank || facts.captured.is_some();
            } else {
                text.push(facts.role.letter());
            }
            text.extend(with_file.then_some(file_letter(mv.from().file())));
            if with_rank {
                push_rank(&mut text, mv.from().rank());
            }
            text.extend(facts.captured.map(|_| 'x'));
            text.push(file_letter(mv.to().file()));
            push_rank(&mut text, mv.to().rank());
            if let Some(role) = mv.promotion {
                text.extend(['=', role.letter()]);
            }
        }
    }
    if after.is_check() {
        text.push(if after.can_move() { '+' } else { '#' });
    }
    text
}

/// Whether the file and the rank of departure are needed to tell a piece from its like.
fn disambiguation<P: Playable>(position: &Position, board: &P, mv: Move, facts: MoveFacts) -> (bool, bool) {
    let (mut any, mut same_file, mut same_rank) = (false, false, false);
    for rival in board.moves(!P::Squares::bit(mv.from), Bits::bit(mv.to)) {
        let other = position.describe(rival);
        // A pawn's capture and another's advance to the same square are written differently anyway.
        let is_alike = facts.role != Role::Pawn || other.en_passant == facts.en_passant;
        if other.role == facts.role && other.castling.is_none() && is_alike {
            any = true;
            same_file |= rival.from().file() == mv.from().file();
            same_rank |= rival.from().rank() == mv.from().rank();
        }
    }
    (any && (!same_file || same_rank), same_file)
}
