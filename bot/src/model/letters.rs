//! The letters by which each language names the pieces.

use pawnpost_core::Role;

/// The order of the letters in each row below.
const ROLES: [Role; 8] =
    [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn, Role::Chancellor, Role::Unicorn];

/// Each language's names, and its letters. Where its Knight or Bishop has the Chancellor's C, the Chancellor takes the M
/// of its other name, Marshal.
const LANGUAGES: [(&str, &str); 11] = [
    ("english en", "K Q R B N P C U"),
    ("german de deutsch", "K D T L S B C U"),
    ("french fr français francais", "R D T F C P M U"),
    ("spanish es español espanol", "R D T A C P M U"),
    ("italian it italiano", "R D T A C P M U"),
    ("portuguese pt português portugues", "R D T B C P M U"),
    ("dutch nl nederlands", "K D T L P O C U"),
    ("swedish sv svenska", "K D T L S B C U"),
    ("polish pl polski", "K H W G S P C U"),
    ("czech cs čeština cestina", "K D V S J P C U"),
    ("russian ru русский", "Кр Ф Л С К П M U"),
];

/// One language's piece letters. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters(usize);

impl Letters {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..LANGUAGES.len()).map(Self)
    }

    /// Takes the language's name in English or in itself, or its two-letter code, in lower case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|letters| LANGUAGES[letters.0].0.split(' ').any(|known| known == name))
    }

    pub fn name(self) -> &'static str {
        LANGUAGES[self.0].0.split(' ').next().unwrap_or_default()
    }

    /// Each piece with its letter. The King comes first, so that Russian's `Кр` is found before its `К`.
    pub fn pieces(self) -> impl Iterator<Item = (Role, &'static str)> {
        ROLES.into_iter().zip(LANGUAGES[self.0].1.split(' '))
    }

    /// This language's letter in the place of an English one.
    pub fn translate(self, english: char) -> Option<&'static str> {
        self.pieces().find(|(role, _)| role.letter() == english).map(|(_, letter)| letter)
    }

    /// Rewrites moves in SAN with English letters.
    pub fn show(self, san: &str) -> String {
        san.chars().map(|c| self.translate(c).map_or_else(|| c.to_string(), str::to_owned)).collect()
    }

    /// The piece whose letter, in either case, starts the text, and the rest of the text. A Latin letter also stands for
    /// the Cyrillic one that looks the same.
    pub fn strip_piece(self, text: &str) -> Option<(Role, &str)> {
        self.pieces().find_map(|(role, letter)| {
            let mut rest = text.chars();
            let is_same =
                |wanted: char| rest.next().is_some_and(|c| latin(c).to_lowercase().eq(latin(wanted).to_lowercase()));
            letter.chars().all(is_same).then_some((role, rest.as_str()))
        })
    }
}

/// The Latin letter or the ASCII digit that a character of another script looks like or stands for.
pub fn latin(c: char) -> char {
    const LOOK_ALIKES: [(&str, &str); 2] =
        [("аАвВсСеЕһНіІјЈкКмМоОрРтТхХԁ", "aAbBcCeEhHiIjJkKmMoOpPtTxXd"), ("αΑΒΕΗΙΚΜΝοΟΡΤχΧ", "aABEHIKMNoOPTxX")];
    // The zeros of the Arabic, Persian, Devanagari, Bengali and Thai digits.
    const ZEROS: [u32; 5] = [0x660, 0x6F0, 0x966, 0x9E6, 0xE50];
    if c.is_ascii() {
        return c;
    }
    let letter =
        LOOK_ALIKES.iter().find_map(|(others, latin)| others.chars().zip(latin.chars()).find(|pair| pair.0 == c));
    let digit = || ZEROS.iter().find_map(|zero| char::from_digit(u32::from(c).checked_sub(*zero)?, 10));
    letter.map(|pair| pair.1).or_else(digit).unwrap_or(c)
}
