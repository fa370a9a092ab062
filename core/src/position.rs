//! A validated position, on whichever board its variant needs.

use std::fmt;

use crate::board::{Bits, Board};
use crate::{Color, IllegalMove, Move, MoveFacts, Piece, Role, Square, Variant};

/// A position that obeys its variant's rules. It knows no history: limits and draws belong to [`Game`](crate::Game).
///
/// ```
/// use pawnpost_core::{Numbering, Variant};
///
/// let start = Variant::UNICORN.start();
/// let leap = start.read_move("Ua5", Numbering::Standard)?;
/// assert_eq!(leap.to_string(), "c1a5");
/// assert_eq!(start.play(leap)?.fullmove(), 1);
/// assert_eq!(start.perft(2), 1674);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: AnyBoard,
    pub(crate) fullmove: u32,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum AnyBoard {
    Small(Board<u64>),
    Large(Board<u128>),
}

/// Evaluates an expression with a position's board, whichever its size.
macro_rules! with_board {
    ($position:expr, $board:ident => $body:expr) => {
        match &$position.board {
            $crate::position::AnyBoard::Small($board) => $body,
            $crate::position::AnyBoard::Large($board) => $body,
        }
    };
}
pub(crate) use with_board;

impl Position {
    /// The rules that the position is played by.
    pub fn variant(&self) -> Variant {
        with_board!(self, board => board.variant)
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        with_board!(self, board => board.turn)
    }

    /// The number of the move now due. It rises after each of Black's.
    pub fn fullmove(&self) -> u32 {
        self.fullmove
    }

    /// The man on a square. `None` also off the board.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let index = square.index(self.variant().size())?;
        with_board!(self, board => board.piece_at(index))
    }

    /// Where a side's King stands, if it has one.
    pub fn king(&self, color: Color) -> Option<Square> {
        with_board!(self, board => board.king(color)).map(|index| self.square(index))
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        with_board!(self, board => board.is_check())
    }

    /// Every legal move, in no particular order.
    pub fn legal_moves(&self) -> Vec<Move> {
        with_board!(self, board => board.moves(Bits::ALL, Bits::ALL))
    }

    /// The position after a move.
    pub fn play(&self, mv: Move) -> Result<Position, IllegalMove> {
        if self.is_legal(mv) { Ok(self.after(mv)) } else { Err(IllegalMove(mv)) }
    }

    /// The number of ways to play `depth` plies from here, whatever the limits and draws.
    pub fn perft(&self, depth: u32) -> u64 {
        with_board!(self, board => board.perft(depth))
    }

    /// The legal move that [`Move`]'s `Display` writes in exactly this way.
    pub fn coordinates(&self, text: &str) -> Option<Move> {
        let size = self.variant().size();
        let (from, rest) = Square::split_from(text)?;
        let (to, rest) = Square::split_from(rest)?;
        let promotion = match *rest.as_bytes() {
            [] => None,
            [letter @ b'a'..=b'z'] => Some(Role::from_letter(letter.into())?),
            _ => return None,
        };
        Some(Move { from: from.index(size)?, to: to.index(size)?, promotion, size }).filter(|&mv| self.is_legal(mv))
    }

    /// What a legal move does. The answer for any other move means nothing.
    pub fn describe(&self, mv: Move) -> MoveFacts {
        let role = self.piece_at(mv.from()).map_or(Role::Pawn, |piece| piece.role);
        if mv.size != self.variant().size() {
            return MoveFacts { role, captured: None, castling: None, en_passant: false };
        }
        with_board!(self, board => MoveFacts {
            role,
            captured: board.captured(mv),
            castling: board.castling_side(mv),
            en_passant: board.is_en_passant(mv),
        })
    }

    pub(crate) fn square(&self, index: u8) -> Square {
        Square::from_index(index, self.variant().size())
    }

    pub(crate) fn is_legal(&self, mv: Move) -> bool {
        with_board!(self, board => board.is_legal(mv))
    }

    pub(crate) fn can_move(&self) -> bool {
        with_board!(self, board => board.can_move())
    }

    pub(crate) fn count_men(&self, color: Color) -> u32 {
        with_board!(self, board => board.side(color).count())
    }

    pub(crate) fn quiet_plies(&self) -> u32 {
        with_board!(self, board => board.quiet_plies)
    }

    pub(crate) fn repeats(&self, other: &Position) -> bool {
        match (&self.board, &other.board) {
            (AnyBoard::Small(one), AnyBoard::Small(other)) => one.repeats(other),
            (AnyBoard::Large(one), AnyBoard::Large(other)) => one.repeats(other),
            _ => false,
        }
    }

    /// The position after a move that is known to be legal.
    fn after(&self, mv: Move) -> Position {
        fn next<B: Bits>(board: &Board<B>, mv: Move) -> Board<B> {
            let mut next = board.after(mv);
            next.drop_idle_en_passant();
            next
        }
        let board = match &self.board {
            AnyBoard::Small(board) => AnyBoard::Small(next(board, mv)),
            AnyBoard::Large(board) => AnyBoard::Large(next(board, mv)),
        };
        Position { board, fullmove: self.fullmove.saturating_add(self.turn().pick(0, 1)) }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({} {})", self.variant(), self.fen())
    }
}
