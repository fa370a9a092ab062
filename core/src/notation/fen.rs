//! FEN, with ranks 1 to 10, and the checks that make a layout a position.

use crate::board::{Bits, Board, Castling};
use crate::position::AnyBoard;
use crate::{CastlingSide, Color, Piece, Position, Role, Square, Variant};

/// Why a FEN is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// Too few or too many fields.
    #[error("a FEN has six fields: men, side to move, castling, en passant and, optionally, the two counters")]
    Fields,
    /// The ranks do not make a board of the variant's size, which is given.
    #[error("the board must have {0} ranks of {0} squares")]
    Shape(u8),
    /// A letter that is no man of the variant.
    #[error("{0:?} is no man of this variant")]
    Letter(char),
    /// The second field.
    #[error("the side to move must be w or b")]
    Turn,
    /// The third field is malformed, or claims a right whose King or Rook has moved.
    #[error("castling rights must be - or letters from KQkq, each with its King and Rook on their first squares")]
    Castling,
    /// The fourth field.
    #[error("the en passant square must be - or the square that a pawn has just crossed with a double step")]
    EnPassant,
    /// The last two fields.
    #[error("the move counters must be whole numbers")]
    Counters,
    /// A side has the wrong number of Kings.
    #[error("{} must have {}", .color.name(), if *.needs_one { "exactly one King" } else { "no King in this variant" })]
    Kings {
        /// The side.
        color: Color,
        /// Whether it should have one, or none.
        needs_one: bool,
    },
    /// A side has more men than it starts with, or more pawns than there are files.
    #[error("{} has more men or pawns than a game starts with", .0.name())]
    TooManyMen(Color),
    /// A pawn stands where none can.
    #[error("a pawn cannot stand on the first or last rank")]
    PawnRank,
    /// The side to move could take the King.
    #[error("the side that is not to move is in check")]
    OpponentInCheck,
    /// The ranks do not make the board of a defined game.
    #[error("the board must have {ranks} ranks of {files} squares")]
    Size {
        /// The squares in a rank.
        files: u8,
        /// The ranks.
        ranks: u8,
    },
}

const RIGHTS: [(char, Color, CastlingSide); 4] = [
    ('K', Color::White, CastlingSide::King),
    ('Q', Color::White, CastlingSide::Queen),
    ('k', Color::Black, CastlingSide::King),
    ('q', Color::Black, CastlingSide::Queen),
];

impl Position {
    /// Reads and validates a FEN. An en passant square is read whether or not the capture is legal.
    ///
    /// ```
    /// use pawnpost_core::{FenError, Position, Variant};
    ///
    /// let fen = "8/8/8/8/8/2Q5/p5p1/4K2R b K - 0 1";
    /// assert_eq!(Position::from_fen(Variant::UNIREXAL, fen)?.fen(), fen);
    /// assert!(matches!(Position::from_fen(Variant::CHESS, fen), Err(FenError::Kings { .. })));
    /// # Ok::<(), FenError>(())
    /// ```
    pub fn from_fen(variant: Variant, fen: &str) -> Result<Position, FenError> {
        let fields: Vec<&str> = fen.split_whitespace().take(7).collect();
        let (fields, quiet_plies, fullmove) = match fields[..] {
            [men, turn, castling, crossed] => ([men, turn, castling, crossed], 0, 1),
            [men, turn, castling, crossed, quiet, fullmove] => {
                ([men, turn, castling, crossed], counter(quiet)?, counter(fullmove)?.max(1))
            }
            _ => return Err(FenError::Fields),
        };
        let board = if variant.size() == u64::SIZE {
            AnyBoard::Small(read_board(variant, fields, quiet_plies)?)
        } else {
            AnyBoard::Large(read_board(variant, fields, quiet_plies)?)
        };
        Ok(Position { board, fullmove })
    }

    /// The FEN. A [`Variant`]'s has an en passant square only where the capture is legal, and any other game's is as
    /// Fairy-Stockfish writes it.
    pub fn fen(&self) -> String {
        let (variant, rights, crossed) = match &self.board {
            AnyBoard::Small(board) => (board.variant, board.castling, board.en_passant),
            AnyBoard::Large(board) => (board.variant, board.castling, board.en_passant),
            AnyBoard::Defined(..) => return self.general().map(|board| board.fen(self.fullmove)).unwrap_or_default(),
        };
        let castling: String = RIGHTS
            .into_iter()
            .filter(|&(_, color, side)| rights & Castling::new(variant, color, side).right != 0)
            .map(|(letter, ..)| letter)
            .collect();
        format!(
            "{} {} {} {} {} {}",
            write_rows(variant.size(), variant.size(), |file, rank| self.piece_at(Square::new(file, rank)?)),
            self.turn().pick('w', 'b'),
            if castling.is_empty() { "-" } else { &castling },
            crossed.map_or("-".to_owned(), |index| self.square(index).to_string()),
            self.quiet_plies(),
            self.fullmove,
        )
    }
}

/// The first field.
pub(crate) fn write_rows(files: u8, ranks: u8, piece_at: impl Fn(u8, u8) -> Option<Piece>) -> String {
    let mut text = String::with_capacity(128);
    for rank in (0..ranks).rev() {
        let mut gap = 0;
        for file in 0..files {
            let piece = piece_at(file, rank);
            gap += u8::from(piece.is_none());
            if gap > 0 && (piece.is_some() || file == files - 1) {
                text += &std::mem::take(&mut gap).to_string();
            }
            text.extend(
                piece.map(|Piece { color, role }| color.pick(role.letter(), role.letter().to_ascii_lowercase())),
            );
        }
        text.extend((rank > 0).then_some('/'));
    }
    text
}

pub(crate) fn counter(field: &str) -> Result<u32, FenError> {
    field.parse().ok().filter(|_| !field.starts_with('+')).ok_or(FenError::Counters)
}

fn read_board<B: Bits>(variant: Variant, fields: [&str; 4], quiet_plies: u32) -> Result<Board<B>, FenError> {
    let [men, turn, castling, crossed] = fields;
    let mut board = read_men(variant, men)?;
    board.quiet_plies = quiet_plies;
    board.turn = match turn {
        "w" => Color::White,
        "b" => Color::Black,
        _ => return Err(FenError::Turn),
    };
    check_men(&board)?;
    if castling != "-" {
        board.castling = read_castling(&board, castling).ok_or(FenError::Castling)?;
    }
    if crossed != "-" {
        board.en_passant = Some(read_en_passant(&board, crossed).ok_or(FenError::EnPassant)?);
        board.drop_idle_en_passant();
    }
    Ok(board)
}

fn read_men<B: Bits>(variant: Variant, field: &str) -> Result<Board<B>, FenError> {
    let mut board = Board::empty(variant);
    read_rows(field, B::SIZE, B::SIZE, FenError::Shape(B::SIZE), |color, letter, file, rank| {
        let role = Role::from_letter(letter).filter(|role| variant.0.roles.contains(role))?;
        board.put(color, role, rank * B::SIZE + file);
        Some(())
    })?;
    Ok(board)
}

/// Reads the first field. `put` is given each man's colour, letter, file and rank, and refuses a letter with `None`.
pub(crate) fn read_rows(
    field: &str,
    files: u8,
    ranks: u8,
    shape: FenError,
    mut put: impl FnMut(Color, char, u8, u8) -> Option<()>,
) -> Result<(), FenError> {
    if field.split('/').count() != ranks.into() {
        return Err(shape);
    }
    for (rank, mut row) in (0..).zip(field.rsplit('/')) {
        let mut file = 0;
        while let Some(letter) = row.chars().next() {
            if file >= files {
                return Err(shape);
            }
            let digits = row.bytes().take_while(u8::is_ascii_digit).count();
            if digits > 0 {
                let gap = row[..digits].parse().ok().filter(|&gap: &u8| gap <= files && letter != '0');
                file += gap.ok_or(shape.clone())?;
            } else {
                let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
                put(color, letter, file, rank).ok_or(FenError::Letter(letter))?;
                file += 1;
            }
            row = &row[digits.max(1)..];
        }
        if file != files {
            return Err(shape);
        }
    }
    Ok(())
}

fn check_men<B: Bits>(board: &Board<B>) -> Result<(), FenError> {
    let start = board.variant.0.start.bytes().take_while(|&byte| byte != b' ');
    for color in Color::ALL {
        let needs_one = board.variant.has_king(color);
        if board.men(color, Role::King).count() != u32::from(needs_one) {
            return Err(FenError::Kings { color, needs_one });
        }
        let army =
            start.clone().filter(|byte| color.pick(byte.is_ascii_uppercase(), byte.is_ascii_lowercase())).count();
        if board.side(color).count() as usize > army || board.men(color, Role::Pawn).count() > B::SIZE.into() {
            return Err(FenError::TooManyMen(color));
        }
        if (board.all(Role::Pawn) & B::rank(color, 0)).any() {
            return Err(FenError::PawnRank);
        }
    }
    if board.checkers(!board.turn).any() { Err(FenError::OpponentInCheck) } else { Ok(()) }
}

fn read_castling<B: Bits>(board: &Board<B>, field: &str) -> Option<u8> {
    field.chars().try_fold(0, |rights, letter| {
        let (_, color, side) = RIGHTS.into_iter().find(|right| right.0 == letter)?;
        let castling = Castling::new(board.variant, color, side);
        let at_home =
            board.king(color) == Some(castling.king_from) && board.men(color, Role::Rook).has(castling.rook_from);
        (at_home && rights & castling.right == 0).then_some(rights | castling.right)
    })
}

fn read_en_passant<B: Bits>(board: &Board<B>, field: &str) -> Option<u8> {
    let (square, "") = Square::split_from(field)? else { return None };
    let index = square.index(B::SIZE)?;
    let (crossed, mover) = (B::bit(index), !board.turn);
    let origin = crossed.forward(!mover) & board.double_steps(mover);
    let pawn = crossed.forward(mover) & board.men(mover, Role::Pawn);
    (origin.any() && pawn.any() && ((origin | crossed) & board.occupied()).is_empty()).then_some(index)
}
