//! Sets of squares: a `u64` for 8x8 and a `u128` for 10x10. Bit `rank * SIZE + file` stands for a square.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, IndexMut, Not, Shl, Shr};

use super::geometry::{self, Reach};
use crate::{Color, Role};

pub(crate) trait Bits:
    'static
    + Copy
    + Eq
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + BitXorAssign
    + Shl<u8, Output = Self>
    + Shr<u8, Output = Self>
{
    const SIZE: u8;
    const NONE: Self;
    const ALL: Self;
    const FIRST_FILE: Self;
    const FIRST_RANK: Self;

    /// The role on each square.
    type Cells: Copy + Eq + IndexMut<usize, Output = Option<Role>>;
    const NO_CELLS: Self::Cells;

    fn narrow(wide: u128) -> Self;
    fn widen(self) -> u128;
    fn reach(square: u8) -> &'static Reach<Self>;
    fn bit(square: u8) -> Self;
    fn count(self) -> u32;
    /// The lowest square of a set that is not empty.
    fn lowest(self) -> u8;
    /// The highest square of a set that is not empty.
    fn highest(self) -> u8;
    fn minus(self, other: Self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline(always)]
    fn has(self, square: u8) -> bool {
        (self & Self::bit(square)).any()
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & self.minus(Self::narrow(1))
    }

    #[inline(always)]
    fn squares(self) -> Squares<Self> {
        Squares(self)
    }

    #[inline(always)]
    fn file(file: u8) -> Self {
        Self::FIRST_FILE << file
    }

    #[inline(always)]
    fn dark_squares() -> Self {
        Self::narrow(
            const {
                let (mut dark, mut square) = (0, 0);
                while square < Self::SIZE * Self::SIZE {
                    dark |= ((square / Self::SIZE + square % Self::SIZE).is_multiple_of(2) as u128) << square;
                    square += 1;
                }
                dark
            },
        )
    }

    /// The rank that is `steps` ahead of a side's first.
    #[inline(always)]
    fn rank(color: Color, steps: u8) -> Self {
        Self::FIRST_RANK << (Self::SIZE * color.pick(steps, Self::SIZE - 1 - steps))
    }

    /// Every square moved one rank the way that this side's pawns go.
    #[inline(always)]
    fn forward(self, color: Color) -> Self {
        match color {
            Color::White => (self << Self::SIZE) & Self::ALL,
            Color::Black => self >> Self::SIZE,
        }
    }

    #[inline(always)]
    fn west(self) -> Self {
        (self & !Self::FIRST_FILE) >> 1
    }

    #[inline(always)]
    fn east(self) -> Self {
        (self & !Self::file(Self::SIZE - 1)) << 1
    }

    /// These squares and all that lie ahead of them, for this side's pawns.
    #[inline(always)]
    fn fill(mut self, color: Color) -> Self {
        for ranks in [1, 2, 4, 8] {
            if ranks < Self::SIZE {
                self |= color.pick(self << (ranks * Self::SIZE), self >> (ranks * Self::SIZE));
            }
        }
        self & Self::ALL
    }

    /// The squares that pawns on these squares attack.
    #[inline(always)]
    fn pawn_attacks(self, color: Color) -> Self {
        (self.west() | self.east()).forward(color)
    }
}

/// The squares of a set, from the lowest.
pub(crate) struct Squares<B>(B);

impl<B: Bits> Iterator for Squares<B> {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        if self.0.is_empty() {
            return None;
        }
        let square = self.0.lowest();
        self.0 = self.0.without_lowest();
        Some(square)
    }
}

macro_rules! bits {
    ($word:ty, $size:literal) => {
        impl Bits for $word {
            const SIZE: u8 = $size;
            const NONE: Self = 0;
            const ALL: Self = Self::MAX >> (Self::BITS - $size * $size);
            const FIRST_RANK: Self = (1 << $size) - 1;
            const FIRST_FILE: Self = Self::ALL / Self::FIRST_RANK;

            type Cells = [Option<Role>; $size * $size];
            const NO_CELLS: Self::Cells = [None; $size * $size];

            #[inline(always)]
            fn narrow(wide: u128) -> Self {
                wide as Self
            }

            #[inline(always)]
            fn widen(self) -> u128 {
                self.into()
            }

            #[inline(always)]
            fn reach(square: u8) -> &'static Reach<Self> {
                // A row for every bit of the word, so that a masked index needs no bounds check.
                static TABLE: [Reach<$word>; <$word>::BITS as usize] = geometry::table!($word, $size);
                &TABLE[usize::from(square) % TABLE.len()]
            }

            #[inline(always)]
            fn bit(square: u8) -> Self {
                Self::wrapping_shl(1, square.into())
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> u8 {
                self.trailing_zeros() as u8
            }

            #[inline(always)]
            fn highest(self) -> u8 {
                (self | 1).ilog2() as u8
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }
    };
}

bits!(u64, 8);
bits!(u128, 10);
