//! The four games that have a board and an evaluation of their own. The catalogue defines each of them too, and a test
//! holds the two to the same moves.

use std::{fmt, hash, str::FromStr};

use crate::square::{self, file_letter};
use crate::{Color, Numbering, Position, Role, Rules, Square};

macro_rules! variants {
    ($($(#[$doc:meta])* $constant:ident = $module:ident,)*) => {
        $(mod $module;)*

        impl Variant {
            $($(#[$doc])* pub const $constant: Variant = Variant(&$module::RULES);)*

            /// The four variants. [`Rules::catalogue`] has all games.
            pub fn all() -> &'static [Variant] {
                &[$(Variant::$constant),*]
            }
        }
    };
}

variants! {
    /// David Paulowich's Unicorn Chess, on 10x10.
    UNICORN = unicorn,
    /// V. R. Parton's Unirexal Chess: Black has a second Queen in place of the King.
    UNIREXAL = unirexal,
    /// Parton's second Unirexal game: Black has twenty Knights.
    UNIREXAL_KNIGHTS = unirexal_knights,
    /// Ordinary chess.
    CHESS = chess,
}

/// Everything that differs between variants.
pub(crate) struct Tuned {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    /// The value of PGN's `Variant` tag, which ordinary chess goes without.
    pub pgn_name: Option<&'static str>,
    /// 8 or 10.
    pub size: u8,
    /// The first position as FEN. No position may hold more men than it does.
    pub start: &'static str,
    pub roles: &'static [Role],
    /// The most useful first.
    pub promotions: &'static [Role],
    /// The squares from which a pawn may step twice, by colour.
    pub double_steps: [u128; 2],
    /// The King castles two files toward a Rook, which lands on the square that the King crossed.
    pub king_file: u8,
    /// In the order of `CastlingSide`.
    pub rook_files: [u8; 2],
    pub goal: Goal,
}

/// What the players play for.
#[derive(Clone, Copy)]
pub(crate) enum Goal {
    /// Both have a King, and the usual draws apply.
    Mate,
    /// Black has no King and must mate within a limit. Whatever else ends the game, White wins.
    Hunt {
        default_limit: Option<u16>,
        /// The limit within which the computer mates itself in half of its games.
        fair_limit: u16,
    },
}

/// Each side's second rank, and the given files of its third.
const fn double_steps(size: u8, third_rank_files: &[u8]) -> [u128; 2] {
    let rank = (1 << size) - 1;
    let mut squares = [rank << size, rank << (size * (size - 2))];
    let mut i = 0;
    while i < third_rank_files.len() {
        squares[0] |= 1 << (size * 2 + third_rank_files[i]);
        squares[1] |= 1 << (size * (size - 3) + third_rank_files[i]);
        i += 1;
    }
    squares
}

/// A game's rules.
///
/// ```
/// use pawnpost_core::Variant;
///
/// let variant: Variant = "Knights".parse()?;
/// assert_eq!((variant.name(), variant.default_limit()), ("unirexal-knights", Some(50)));
/// # Ok::<(), pawnpost_core::UnknownVariant>(())
/// ```
#[derive(Clone, Copy)]
pub struct Variant(pub(crate) &'static Tuned);

impl Variant {
    /// What [`Position::variant`] gives for a game that is none of the four.
    pub(crate) const STAND_IN: Variant = Variant(&Tuned { name: "defined", title: "A defined game", ..chess::RULES });

    pub(crate) fn rules(self) -> &'static Rules {
        let index = Variant::all().iter().position(|variant| variant.0.start == self.0.start);
        &Rules::catalogue()[index.unwrap_or_default()]
    }

    /// The name used in commands, such as `unicorn`.
    pub fn name(self) -> &'static str {
        self.0.name
    }

    /// The name used in prose, such as `Unicorn Chess`.
    pub fn title(self) -> &'static str {
        self.0.title
    }

    /// The number of files, and of ranks.
    pub fn size(self) -> u8 {
        self.0.size
    }

    /// Whether Black must mate within a number of moves. Such games have no draws.
    pub fn has_limit(self) -> bool {
        matches!(self.0.goal, Goal::Hunt { .. })
    }

    /// The limit that the inventor prescribes, if any.
    pub fn default_limit(self) -> Option<u16> {
        match self.0.goal {
            Goal::Hunt { default_limit, .. } => default_limit,
            Goal::Mate => None,
        }
    }

    /// Whether a [`Numbering`] makes any difference.
    pub fn has_numberings(self) -> bool {
        self.size() == 10
    }

    /// The first position.
    pub fn start(self) -> Position {
        Position::from_fen(self, self.0.start).expect("a variant's own start position is valid")
    }

    /// A square as a player with this numbering writes it.
    pub fn square_name(self, square: Square, numbering: Numbering) -> String {
        String::from_iter([file_letter(square.file()), self.rank_label(square.rank(), numbering)])
    }

    /// The digit for a rank, which is counted from 0 at White's side.
    pub fn rank_label(self, rank: u8, numbering: Numbering) -> char {
        square::rank_label(rank, self.counts_from_zero(numbering))
    }

    /// Whether a diagram in this numbering draws the square dark.
    pub fn is_dark(self, square: Square, numbering: Numbering) -> bool {
        (square.file() + square.rank()).is_multiple_of(2) != self.counts_from_zero(numbering)
    }

    pub(crate) fn counts_from_zero(self, numbering: Numbering) -> bool {
        self.has_numberings() && numbering == Numbering::Alternate
    }

    pub(crate) fn has_king(self, color: Color) -> bool {
        color == Color::White || !self.has_limit()
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Variant {}

impl hash::Hash for Variant {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names no [`Variant`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no variant {0:?}: choose one of {names}", names = names())]
pub struct UnknownVariant(String);

fn names() -> String {
    Variant::all().iter().map(|variant| variant.name()).collect::<Vec<_>>().join(", ")
}

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(word: &str) -> Result<Variant, UnknownVariant> {
        let is_word = |name: &&str| name.eq_ignore_ascii_case(word);
        Variant::all()
            .iter()
            .copied()
            .find(|variant| is_word(&variant.name()) || variant.0.aliases.iter().any(is_word))
            .ok_or_else(|| UnknownVariant(word.to_owned()))
    }
}
