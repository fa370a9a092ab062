//! The rules of any game: one of the catalogue's, or one that a text defines.

use std::sync::Arc;
use std::{fmt, hash, str::FromStr};

use crate::definition::{Definition, Fault, catalogue};
use crate::square::{self, file_letter};
use crate::{Color, FenError, Numbering, Position, Role, Square, Variant};

/// A game's rules. It does for every game what [`Variant`] does for four, and a clone shares its memory.
///
/// ```
/// use pawnpost_core::{Numbering, Rules};
///
/// let rules: Rules = "unicorn-great".parse()?;
/// let leap = rules.start().read_move("Lf5", Numbering::Standard)?;
/// assert_eq!(rules.role_name(rules.start().describe(leap).role), "Lion");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Rules {
    definition: Arc<Definition>,
    /// The same game on the faster board, where it has one.
    variant: Option<Variant>,
}

impl Rules {
    pub(crate) fn new(definition: Definition, variant: Option<Variant>) -> Rules {
        Rules { definition: Arc::new(definition), variant }
    }

    /// The games that come with the crate, starting with those of [`Variant::all`].
    pub fn catalogue() -> &'static [Rules] {
        catalogue::games()
    }

    /// A text that holds the whole definition, with all that it inherits. It outlasts any change to its parents.
    pub fn source(&self) -> &str {
        &self.definition.source
    }

    /// The rules that gave this [`source`](Self::source).
    pub fn from_source(source: &str) -> Result<Rules, Fault> {
        match Rules::catalogue().iter().find(|rules| rules.source() == source) {
            Some(rules) => Ok(rules.clone()),
            None => Ok(Rules::new(Definition::from_source(source)?, None)),
        }
    }

    #[doc(hidden)]
    pub fn definition(&self) -> &Definition {
        &self.definition
    }

    /// The same game as a [`Variant`], if it is one of those four.
    pub fn variant(&self) -> Option<Variant> {
        self.variant
    }

    /// The name used in commands, in lower case.
    pub fn name(&self) -> &str {
        &self.definition.name
    }

    /// The name used in prose. Like the author and the description, it is whatever the definition's writer typed.
    pub fn title(&self) -> &str {
        self.definition.title()
    }

    /// Who invented the game, if that is known.
    pub fn author(&self) -> Option<&str> {
        self.definition.author()
    }

    /// A sentence or two about the game.
    pub fn about(&self) -> Option<&str> {
        self.definition.about()
    }

    /// The number of files, from 1 to 10.
    pub fn files(&self) -> u8 {
        self.definition.laws.files
    }

    /// The number of ranks, from 1 to 10.
    pub fn ranks(&self) -> u8 {
        self.definition.laws.ranks
    }

    /// All squares of the board, file by file.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let ranks = self.ranks();
        (0..self.files()).flat_map(move |file| (0..ranks).filter_map(move |rank| Square::new(file, rank)))
    }

    /// Whether Black must win within a number of moves. Such games have no draws.
    pub fn has_limit(&self) -> bool {
        self.definition.laws.limit.is_some()
    }

    /// The limit that the inventor prescribes, if any.
    pub fn default_limit(&self) -> Option<u16> {
        self.definition.laws.limit.flatten()
    }

    /// Whether a [`Numbering`] makes any difference, which it does on ten ranks.
    pub fn has_numberings(&self) -> bool {
        self.ranks() == 10
    }

    /// The kinds of man.
    pub fn roles(&self) -> impl Iterator<Item = Role> {
        self.definition.kinds.iter().map(|kind| kind.role)
    }

    /// What a man is called in this game, with a capital.
    pub fn role_name(&self, role: Role) -> &str {
        self.definition.kinds.iter().find(|kind| kind.role == role).map_or(role.name(), |kind| &kind.name)
    }

    /// What the computer takes a man to be worth, in centipawns, going by how it moves. A King is worth nothing.
    pub fn worth(&self, role: Role) -> i32 {
        let tables = self.definition.tables();
        tables.kind_of(role).map_or(0, |kind| tables.worth().values[kind])
    }

    /// The man of this game that has a letter, in either case.
    pub fn role_of(&self, letter: char) -> Option<Role> {
        self.roles().find(|role| role.letter().eq_ignore_ascii_case(&letter))
    }

    /// The first position. Where each game draws its own, this is the usual one.
    pub fn start(&self) -> Position {
        self.position(&self.definition.laws.start).expect("a definition's start is checked when it is read")
    }

    /// The side that moves first.
    pub fn first_to_move(&self) -> Color {
        if self.definition.laws.start.split(' ').nth(1) == Some("b") { Color::Black } else { Color::White }
    }

    /// The first position of one game of Chess960, by its usual number from 0 to 959, or any number modulo 960. `None`
    /// where every game has the same start.
    pub fn drawn_start(&self, number: u64) -> Option<Position> {
        let laws = &self.definition.laws;
        let (_, state) = laws.start.split_once(' ').filter(|_| laws.is_shuffled())?;
        // The Rooks' files in the usual start say nothing about where they stand now.
        let state = state.replace(['H', 'A'], "KQ").replace(['h', 'a'], "kq");
        // An inventor's own men may stand in check in some arrays.
        (number % 960..).take(960).find_map(|number| {
            let rank = first_rank(number as usize % 960);
            let fen = format!("{rank}/pppppppp/8/8/8/8/PPPPPPPP/{} {state}", rank.to_ascii_uppercase());
            self.position(&fen).ok().filter(Position::can_move)
        })
    }

    /// Reads and validates a FEN.
    pub fn position(&self, fen: &str) -> Result<Position, FenError> {
        self.variant.map_or_else(|| Position::defined(self, fen), |variant| Position::from_fen(variant, fen))
    }

    /// A square as a player with this numbering writes it.
    pub fn square_name(&self, square: Square, numbering: Numbering) -> String {
        String::from_iter([file_letter(square.file()), self.rank_label(square.rank(), numbering)])
    }

    /// The digit for a rank, which is counted from 0 at White's side.
    pub fn rank_label(&self, rank: u8, numbering: Numbering) -> char {
        square::rank_label(rank, self.counts_from_zero(numbering))
    }

    /// Whether a diagram in this numbering draws the square dark.
    pub fn is_dark(&self, square: Square, numbering: Numbering) -> bool {
        (square.file() + square.rank()).is_multiple_of(2) != self.counts_from_zero(numbering)
    }

    pub(crate) fn counts_from_zero(&self, numbering: Numbering) -> bool {
        self.has_numberings() && numbering == Numbering::Alternate
    }
}

/// Black's first rank in Scharnagl's numbering, in which 518 is the ordinary one.
fn first_rank(number: usize) -> String {
    const KNIGHTS: [[usize; 2]; 10] = [[0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]];
    let mut men = vec!['r', 'k', 'r'];
    KNIGHTS[number / 96].into_iter().for_each(|place| men.insert(place, 'n'));
    men.insert(number / 16 % 6, 'q');
    let mut bishops = [2 * (number % 4) + 1, 2 * (number / 4 % 4)];
    bishops.sort_unstable();
    bishops.into_iter().for_each(|file| men.insert(file, 'b'));
    String::from_iter(men)
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Rules {
        variant.rules().clone()
    }
}

/// Two versions of a game under one name are not equal.
impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        Arc::ptr_eq(&self.definition, &other.definition) || self.source() == other.source()
    }
}

impl Eq for Rules {}

impl hash::Hash for Rules {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names no game of the catalogue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no variant {0:?}: choose one of {names}", names = names())]
pub struct UnknownRules(String);

fn names() -> String {
    Rules::catalogue().iter().map(Rules::name).collect::<Vec<_>>().join(", ")
}

/// Finds a game of the catalogue, in any case.
impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(word: &str) -> Result<Rules, UnknownRules> {
        let named = Rules::catalogue().iter().find(|rules| rules.name().eq_ignore_ascii_case(word)).cloned();
        named.or_else(|| word.parse::<Variant>().ok().map(Rules::from)).ok_or_else(|| UnknownRules(word.to_owned()))
    }
}
