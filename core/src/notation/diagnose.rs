//! Finding out why a written move is not legal.

use super::read::Pattern;
use crate::board::{Bits, Board, Castling, Playable};
use crate::square::file_letter;
use crate::{CastlingSide, Move, MoveError, Numbering, Position, Role, Rules, Square};

/// How near to legal a refused move came. Of several men that could be meant, the nearest gives the best reason.
pub(super) fn progress(error: &MoveError) -> u8 {
    match error {
        MoveError::NoSuchPiece { .. } => 0,
        MoveError::Unreachable { .. } => 1,
        MoveError::Blocked { .. } | MoveError::NoScreen { .. } | MoveError::OutOfRange { .. } => 2,
        MoveError::NoDoubleStep { .. } => 2,
        MoveError::OwnPiece { .. } | MoveError::NothingToCapture { .. } | MoveError::CannotCapture { .. } => 3,
        MoveError::Pinned { .. } | MoveError::InCheck { .. } | MoveError::IntoCheck { .. } => 4,
        MoveError::Exposed { .. } | MoveError::GivesCheck => 4,
        _ => 5,
    }
}

pub(super) fn pattern<B: Bits>(
    position: &Position,
    board: &Board<B>,
    pattern: &Pattern,
    numbering: Numbering,
) -> MoveError {
    let doctor = Doctor { board, numbering };
    let named = board.side(board.turn).squares().filter_map(|from| {
        board.role_at(from).filter(|&role| pattern.names(role, position.square(from))).map(|role| (role, from))
    });
    named
        .map(|(role, from)| doctor.examine(position, pattern, role, from))
        .max_by_key(progress)
        .unwrap_or_else(|| absent(pattern, position.rules(), numbering))
}

pub(super) fn castling<B: Bits>(board: &Board<B>, side: CastlingSide, numbering: Numbering) -> MoveError {
    Doctor { board, numbering }.castling(side)
}

/// The refusal where the mover has no such man as the text names.
pub(super) fn absent(pattern: &Pattern, rules: &Rules, numbering: Numbering) -> MoveError {
    let rank = pattern.from_rank.map(|rank| rules.rank_label(rank, numbering));
    let from = match (pattern.from_file.map(file_letter), rank) {
        (Some(file), Some(rank)) => Some(format!("{file}{rank}")),
        (Some(file), None) => Some(format!("the {file}-file")),
        (None, Some(rank)) => Some(format!("rank {rank}")),
        (None, None) => None,
    };
    MoveError::NoSuchPiece { piece: pattern.role, from }
}

/// The first of the men that stand on a path from a square.
pub(super) fn nearest<B: Bits>(from: u8, blockers: B) -> u8 {
    if blockers.lowest() > from { blockers.lowest() } else { blockers.highest() }
}

struct Doctor<'a, B: Bits> {
    board: &'a Board<B>,
    numbering: Numbering,
}

impl<B: Bits> Doctor<'_, B> {
    fn name(&self, square: u8) -> String {
        self.board.variant.square_name(Square::from_index(square, B::SIZE), self.numbering)
    }

    /// The man on an occupied square, and the square's name.
    fn man(&self, square: u8) -> (Role, String) {
        (self.board.role_at(square).unwrap_or(Role::Pawn), self.name(square))
    }

    fn blocked(&self, piece: Role, from: u8, blockers: B) -> MoveError {
        let (blocker, at) = self.man(nearest(from, blockers));
        MoveError::Blocked { piece, blocker, at }
    }

    /// Why this man cannot make the move.
    fn examine(&self, position: &Position, pattern: &Pattern, piece: Role, from: u8) -> MoveError {
        let board = self.board;
        let to = pattern.to.rank() * B::SIZE + pattern.to.file();
        let mv = Move { from, to, promotion: None, size: B::SIZE };
        let is_advance = piece == Role::Pawn && mv.from().file() == mv.to().file();

        if let Some(side) = board.castling_side(mv).filter(|_| !pattern.captures && pattern.promotion.is_none())
            && from == Castling::new(board.variant, board.turn, side).king_from
        {
            return self.castling(side);
        }
        if !self.range(piece, from).has(to)
            || !pattern.allows(position, piece, mv.from(), !is_advance)
            || (is_advance && pattern.captures)
        {
            return MoveError::Unreachable { piece, to: self.name(to) };
        }
        let path = B::reach(from).between(to) | if is_advance { B::bit(to) } else { B::NONE };
        if (path & board.occupied()).any() {
            return self.blocked(piece, from, path & board.occupied());
        }
        if board.side(board.turn).has(to) {
            return MoveError::OwnPiece { piece: self.man(to).0, to: self.name(to) };
        }
        if (pattern.captures || (piece == Role::Pawn && !is_advance)) && board.captured(mv).is_none() {
            return MoveError::NothingToCapture { to: self.name(to) };
        }
        if let Some(error) = self.exposure(piece, mv) {
            return error;
        }
        let promotions = board.moves(B::bit(from), B::bit(to)).into_iter().filter(|mv| mv.promotion.is_some());
        let choices: Vec<String> = promotions.map(|mv| position.san(mv, self.numbering)).collect();
        match pattern.promotion {
            Some(piece) if !choices.is_empty() => MoveError::PromotionPiece { piece, choices },
            _ => MoveError::NotPromotion,
        }
    }

    /// Where a man could go if nothing were in its way and there were always something to take.
    fn range(&self, role: Role, from: u8) -> B {
        let (us, pawn) = (self.board.turn, B::bit(from));
        match role {
            Role::Pawn => {
                pawn.forward(us) | pawn.pawn_attacks(us) | (pawn & self.board.double_steps(us)).forward(us).forward(us)
            }
            _ => B::reach(from).attacks(role, B::NONE),
        }
    }

    /// How a move would leave its own King attacked.
    fn exposure(&self, piece: Role, mv: Move) -> Option<MoveError> {
        let attackers = self.board.after(mv).checkers(self.board.turn);
        let unanswered = attackers & self.board.checkers(self.board.turn);
        let (by, at) = self.man(unanswered.squares().chain(attackers.squares()).next()?);
        Some(match piece {
            Role::King => MoveError::IntoCheck { by, at },
            _ if unanswered.any() => MoveError::InCheck { by, at },
            _ => MoveError::Pinned { piece, from: self.name(mv.from), by, at },
        })
    }

    fn castling(&self, side: CastlingSide) -> MoveError {
        let board = self.board;
        let castling = Castling::new(board.variant, board.turn, side);
        if !board.variant.has_king(board.turn) {
            MoveError::NoCastling
        } else if board.castling & castling.right == 0 {
            MoveError::CastlingRight
        } else if board.castling_blockers(&castling).any() {
            self.blocked(Role::King, castling.king_from, board.castling_blockers(&castling))
        } else if let Some(checker) = board.checkers(board.turn).squares().next() {
            let (by, at) = self.man(checker);
            MoveError::InCheck { by, at }
        } else {
            let square = board.castling_danger(&castling).unwrap_or(castling.king_to);
            MoveError::CastlingAttacked { square: self.name(square) }
        }
    }
}
