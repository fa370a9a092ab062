//! Why a written move is refused.

use crate::{Numbering, Role};

/// Why a written move is refused. Squares and moves are named in the reader's numbering.
///
/// `Display` gives an English sentence. For other wording, use [`code`](Self::code), [`facts`](Self::facts) and
/// [`choices`](Self::choices).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum MoveError {
    /// `unreadable`
    #[error("that is not a move: write it like e4, Nf3, O-O or e2-e4")]
    Unreadable,
    /// `off-board`: `square` is as it was written, and may be only a file or a rank.
    #[error("{square} is not on this board")]
    OffBoard { square: String },
    /// `rank-ten`
    #[error("there is no rank 10 in the alternate numbering, which counts 0 to 9")]
    RankTen,
    /// `move-number`: `written` ends in dots where White has used Black's form.
    #[error("the move is numbered {written}, but the current move is {current}")]
    MoveNumber { written: String, current: u32 },
    /// `last-move`: the first move of a pair is not the last one played. Before any, the fact `last` is `none`.
    #[error("{written} was not the last move: {}", .last.as_ref().map_or("none has been played".into(), |last| format!("that was {last}")))]
    LastMove { written: String, last: Option<String> },
    /// `no-such-piece`: `from` is a square, `the b-file` or `rank 3`. With no role named, the fact `piece` is `piece`.
    #[error("you have no {}{}", any_piece(*.piece), .from.as_ref().map_or(String::new(), |from| format!(" on {from}")))]
    NoSuchPiece { piece: Option<Role>, from: Option<String> },
    /// `unreachable`
    #[error("no such {} can reach {to}", .piece.name())]
    Unreachable { piece: Role, to: String },
    /// `own-piece`: `piece` is the man that stands on `to`.
    #[error("your own {} stands on {to}", .piece.name())]
    OwnPiece { piece: Role, to: String },
    /// `blocked`
    #[error("the {} is blocked by the {} on {at}", .piece.name(), .blocker.name())]
    Blocked { piece: Role, blocker: Role, at: String },
    /// `pinned`
    #[error("the {} on {from} is pinned to your King by the {} on {at}", .piece.name(), .by.name())]
    Pinned { piece: Role, from: String, by: Role, at: String },
    /// `in-check`
    #[error("your King is in check from the {} on {at}, and this move does not answer it", .by.name())]
    InCheck { by: Role, at: String },
    /// `into-check`
    #[error("your King would be in check from the {} on {at}", .by.name())]
    IntoCheck { by: Role, at: String },
    /// `castling-right`
    #[error("the right to castle on that side is lost: the King or that Rook has moved, or the Rook was taken")]
    CastlingRight,
    /// `castling-attacked`
    #[error("castling would take the King over or onto {square}, where it would be in check")]
    CastlingAttacked { square: String },
    /// `no-castling`
    #[error("a side without a King cannot castle")]
    NoCastling,
    /// `nothing-to-capture`
    #[error("there is nothing to capture on {to}")]
    NothingToCapture { to: String },
    /// `promotion-missing`
    #[error("the promotion needs its piece: write one of {}", .choices.join(", "))]
    PromotionMissing { choices: Vec<String> },
    /// `promotion-piece`
    #[error("a {} is not a promotion piece in this game: write one of {}", .piece.name(), .choices.join(", "))]
    PromotionPiece { piece: Role, choices: Vec<String> },
    /// `not-promotion`
    #[error("that move is no promotion: only a pawn that reaches the last rank promotes")]
    NotPromotion,
    /// `ambiguous`
    #[error("that could be several moves: write one of {}", .choices.join(", "))]
    Ambiguous { choices: Vec<String> },
    /// `capital`: the first letter may have been capitalised by a phone.
    #[error("with a small first letter that is another move: write one of {}", .choices.join(", "))]
    Capital { choices: Vec<String> },
    /// `other-numbering`: the text is legal only in `numbering`. `san` is that move as the reader would write it, and
    /// `cause` is what is wrong with the text in the reader's own numbering.
    #[error("{cause}; the move is legal only in the {numbering} numbering, and in yours it is written {san}")]
    OtherNumbering { numbering: Numbering, san: String, cause: Box<MoveError> },
}

fn any_piece(role: Option<Role>) -> &'static str {
    role.map_or("piece", Role::name)
}

impl MoveError {
    /// A stable name for the kind of refusal, as given with each variant.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::OffBoard { .. } => "off-board",
            Self::RankTen => "rank-ten",
            Self::MoveNumber { .. } => "move-number",
            Self::LastMove { .. } => "last-move",
            Self::NoSuchPiece { .. } => "no-such-piece",
            Self::Unreachable { .. } => "unreachable",
            Self::OwnPiece { .. } => "own-piece",
            Self::Blocked { .. } => "blocked",
            Self::Pinned { .. } => "pinned",
            Self::InCheck { .. } => "in-check",
            Self::IntoCheck { .. } => "into-check",
            Self::CastlingRight => "castling-right",
            Self::CastlingAttacked { .. } => "castling-attacked",
            Self::NoCastling => "no-castling",
            Self::NothingToCapture { .. } => "nothing-to-capture",
            Self::PromotionMissing { .. } => "promotion-missing",
            Self::PromotionPiece { .. } => "promotion-piece",
            Self::NotPromotion => "not-promotion",
            Self::Ambiguous { .. } => "ambiguous",
            Self::Capital { .. } => "capital",
            Self::OtherNumbering { .. } => "other-numbering",
        }
    }

    /// The variant's fields by name, apart from `choices` and `cause`. Roles are given by [`Role::name`].
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let man = |name, role: &Role| (name, role.name().to_owned());
        let text = |name, text: &str| (name, text.to_owned());
        match self {
            Self::OffBoard { square } | Self::CastlingAttacked { square } => vec![text("square", square)],
            Self::MoveNumber { written, current } => vec![text("written", written), ("current", current.to_string())],
            Self::LastMove { written, last } => {
                vec![text("written", written), text("last", last.as_deref().unwrap_or("none"))]
            }
            Self::NoSuchPiece { piece, from } => [text("piece", any_piece(*piece))]
                .into_iter()
                .chain(from.iter().map(|from| text("from", from)))
                .collect(),
            Self::Unreachable { piece, to } | Self::OwnPiece { piece, to } => vec![man("piece", piece), text("to", to)],
            Self::Blocked { piece, blocker, at } => vec![man("piece", piece), man("blocker", blocker), text("at", at)],
            Self::Pinned { piece, from, by, at } => {
                vec![man("piece", piece), text("from", from), man("by", by), text("at", at)]
            }
            Self::InCheck { by, at } | Self::IntoCheck { by, at } => vec![man("by", by), text("at", at)],
            Self::NothingToCapture { to } => vec![text("to", to)],
            Self::PromotionPiece { piece, .. } => vec![man("piece", piece)],
            Self::OtherNumbering { numbering, san, .. } => vec![text("numbering", numbering.name()), text("san", san)],
            Self::Unreadable
            | Self::RankTen
            | Self::CastlingRight
            | Self::NoCastling
            | Self::PromotionMissing { .. }
            | Self::NotPromotion
            | Self::Ambiguous { .. }
            | Self::Capital { .. } => Vec::new(),
        }
    }

    /// The legal moves, in SAN, that the writer may have meant.
    pub fn choices(&self) -> &[String] {
        match self {
            Self::PromotionMissing { choices }
            | Self::PromotionPiece { choices, .. }
            | Self::Ambiguous { choices }
            | Self::Capital { choices } => choices,
            _ => &[],
        }
    }
}
