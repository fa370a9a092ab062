//! Colours and men.

use std::ops::Not;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// Moves first.
    White,
    /// Has no king in Unirexal Chess.
    Black,
}

impl Color {
    pub(crate) const ALL: [Color; 2] = [Color::White, Color::Black];

    /// `white` or `black`.
    pub fn name(self) -> &'static str {
        self.pick("white", "black")
    }

    #[inline]
    pub(crate) fn pick<T>(self, white: T, black: T) -> T {
        match self {
            Color::White => white,
            Color::Black => black,
        }
    }
}

impl Not for Color {
    type Output = Color;

    #[inline]
    fn not(self) -> Color {
        self.pick(Color::Black, Color::White)
    }
}

/// A kind of man.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
    /// Rook and Knight in one.
    Chancellor,
    /// Bishop and Nightrider in one. A Nightrider repeats a Knight's leap in a straight line.
    Unicorn,
}

impl Role {
    pub(crate) const ALL: [Role; 8] =
        [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King, Role::Chancellor, Role::Unicorn];

    /// The English name with a capital, such as `Knight`.
    pub fn name(self) -> &'static str {
        ["Pawn", "Knight", "Bishop", "Rook", "Queen", "King", "Chancellor", "Unicorn"][self as usize]
    }

    /// The capital letter of SAN and FEN, such as `N`.
    pub fn letter(self) -> char {
        char::from(b"PNBRQKCU"[self as usize])
    }

    /// The role of a letter in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.letter().eq_ignore_ascii_case(&letter))
    }
}

/// A man of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}
