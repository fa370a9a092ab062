//! What a player is to be told. The words are in the templates, which see these types by their serialised names.

use jiff::Timestamp;
use pawnpost_core::{Move, Numbering, Position};
use serde::{Deserialize, Serialize};

use super::{Ask, GameId, OfferKind, PlayerId, Refusal, Who};
use crate::address::Address;
use crate::command::{Doubt, Terms};

/// One mail to one person.
#[derive(Clone, Debug, Default)]
pub struct Notice {
    pub to: PlayerId,
    pub game: Option<GameId>,
    pub tone: Tone,
    pub news: Vec<News>,
    pub refusal: Option<Refusal>,
    pub confirmation: Option<Confirmation>,
    /// Whether the reader's own mail caused it. Such mail goes out even after `stop`.
    pub is_answer: bool,
    /// The Message-ID of that mail.
    pub answers: Option<String>,
    /// Whether nothing shows that the reader really wrote that mail.
    pub is_unproven: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    /// Only a question, a setting, leave or chat.
    #[default]
    Info,
    /// The game has gone on.
    Play,
    Reminder,
}

#[derive(Clone, Debug, Serialize)]
pub struct Confirmation {
    #[serde(skip)]
    pub ask: Ask,
    pub lines: Vec<String>,
    /// The move among them.
    pub spelled: Option<Spelled>,
    pub reason: Reason,
}

/// Why `confirm` is asked for.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Reason {
    Fresh,
    Resign,
    Address,
    OtherGame,
    Stop,
    Careful,
    Alias {
        address: Address,
        links: bool,
    },
    Adopt {
        old: Address,
    },
    #[serde(untagged)]
    Doubt(Doubt),
}

/// A move in full, so that a slip or another numbering shows at once.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Spelled {
    pub number: u32,
    pub colour: String,
    pub san: String,
    pub piece: String,
    pub from: String,
    pub to: String,
    pub captured: Option<String>,
    pub promotion: Option<String>,
    pub castling: bool,
    pub en_passant: bool,
}

impl Spelled {
    pub fn new(before: &Position, played: Move, numbering: Numbering) -> Self {
        let facts = before.describe(played);
        Self {
            number: before.fullmove(),
            colour: before.turn().name().to_owned(),
            san: before.san(played, numbering),
            piece: facts.role.name().to_owned(),
            from: before.variant().square_name(played.from(), numbering),
            to: before.variant().square_name(played.to(), numbering),
            captured: facts.captured.map(|role| role.name().to_owned()),
            promotion: played.promotion().map(|role| role.name().to_owned()),
            castling: facts.castling.is_some(),
            en_passant: facts.en_passant,
        }
    }
}

/// One thing that happened. `mine` is true for the one who did it. A game's record can hold these, as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum News {
    Challenged,
    Invited,
    Joined {
        mine: bool,
    },
    Bet {
        mine: bool,
        bet: u16,
    },
    Sealed {
        mine: bool,
        seal: String,
    },
    BidDue,
    Begun,
    /// The move after `ply` others.
    Played {
        ply: usize,
        conditional: bool,
    },
    Offered {
        mine: bool,
        offer: OfferKind,
    },
    Declined {
        mine: bool,
        offer: OfferKind,
    },
    Undone {
        plies: usize,
    },
    Gave {
        mine: bool,
        days: u16,
    },
    LinesSet,
    Said {
        text: String,
        other_numbering: Option<String>,
    },
    SaidByMe,
    Ended,
    CalledOff {
        mine: bool,
        withdrawn: bool,
    },
    Rated {
        rating: i32,
        change: i32,
    },
    MatchGoesOn {
        game: GameId,
    },
    MatchOver {
        won: u8,
        lost: u8,
    },
    Reminder,
    Leave {
        mine: bool,
        until: Timestamp,
        left: Option<u16>,
    },
    LeaveEnded {
        mine: bool,
    },
    Bounced,
    Reopened {
        took_back: bool,
    },
    Setting {
        line: String,
    },
    Stopped,
    Started,
    Linked {
        address: Address,
    },
    Unlinked,
    Moving {
        address: Address,
    },
    Moved {
        address: Address,
    },
    Cancelled,
    SeekPosted {
        seek: u32,
        terms: Terms,
    },
    SeeksWithdrawn,
    Board,
    Moves,
    Pgn,
    /// Moves in coordinates, from the position after `ply` others.
    Preview {
        ply: usize,
        moves: Vec<String>,
    },
    Games {
        games: Vec<GameRow>,
    },
    Help,
    Rules {
        variant: Option<String>,
    },
    Seeks {
        seeks: Vec<SeekRow>,
    },
    Ratings {
        tables: Vec<RatingTable>,
    },
    Ignored {
        lines: Vec<String>,
        after_end: bool,
    },
    LastAnswer,
    Alert {
        problems: Vec<String>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameRow {
    pub number: GameId,
    pub title: String,
    pub opponent: Who,
    pub has_begun: bool,
    pub my_turn: bool,
    pub deadline: Option<Timestamp>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SeekRow {
    pub number: u32,
    pub player: Who,
    pub mine: bool,
    pub terms: Terms,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RatingTable {
    pub title: String,
    pub rows: Vec<RatingRow>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RatingRow {
    /// None for the reader's own row below the table.
    pub place: Option<usize>,
    pub player: Who,
    pub mine: bool,
    pub rating: i32,
    pub deviation: i32,
    pub games: u32,
}
