//! Matching a written move with the legal ones.

use super::diagnose;
use super::syntax::{Label, Line, Meaning, Number, Reading, Written};
use crate::position::with_board;
use crate::square::file_letter;
use crate::{Color, Game, Move, MoveError, Numbering, Position, Role, Square, Variant};

impl Position {
    /// Reads a move as people write it: SAN, long algebraic or coordinates, in any case, with marks and figurines.
    /// A leading move number is ignored.
    ///
    /// ```
    /// use pawnpost_core::{Numbering, Variant};
    ///
    /// let start = Variant::CHESS.start();
    /// assert_eq!(start.read_move("1. NF3!", Numbering::Standard)?.to_string(), "g1f3");
    /// assert_eq!(start.read_move("Bc4", Numbering::Standard).unwrap_err().code(), "blocked");
    /// # Ok::<(), pawnpost_core::MoveError>(())
    /// ```
    pub fn read_move(&self, text: &str, numbering: Numbering) -> Result<Move, MoveError> {
        let line = Line::parse(text).filter(|line| line.previous.is_none()).ok_or(MoveError::Unreadable)?;
        Reader { position: self, numbering }.read(&line.own.meaning, false)
    }
}

impl Game {
    /// Reads a move as [`Position::read_move`] does, and also holds a move number to the current one. In
    /// `12. Nf3 Nc6`, the first move must be the last one played.
    ///
    /// `line_start` says that the text began a line of a mail, where a phone may have added the capital of `Bxc3`.
    /// Such a move is refused if `bxc3` is legal too.
    pub fn read_move(&self, text: &str, numbering: Numbering, line_start: bool) -> Result<Move, MoveError> {
        let line = Line::parse(text).ok_or(MoveError::Unreadable)?;
        if let Some(previous) = &line.previous {
            self.check_last_move(previous, numbering)?;
        }
        check_number(line.own.number, self.position())?;
        let doubt_capital = line_start && line.own.number.is_none() && line.own.text.starts_with(['B', 'C']);
        Reader { position: self.position(), numbering }.read(&line.own.meaning, doubt_capital)
    }

    fn check_last_move(&self, written: &Written, numbering: Numbering) -> Result<(), MoveError> {
        let wrong = |last| MoveError::LastMove { written: written.text.clone(), last };
        let Some(&last) = self.moves().last() else { return Err(wrong(None)) };
        let before = &self.positions[self.moves().len() - 1];
        let matches = Reader { position: before, numbering }.matches(&written.meaning);
        if !matches.iter().any(|found| found.mv == last) {
            return Err(wrong(Some(before.san(last, numbering))));
        }
        check_number(written.number, before)
    }
}

/// `12.` serves both sides, but `12...` is Black's alone.
fn check_number(number: Option<Number>, position: &Position) -> Result<(), MoveError> {
    let current = position.fullmove();
    match number {
        Some(Number { value, .. }) if value != current => {
            Err(MoveError::MoveNumber { written: value.to_string(), current })
        }
        Some(Number { value, dots: true }) if position.turn() == Color::White => {
            Err(MoveError::MoveNumber { written: format!("{value}..."), current })
        }
        _ => Ok(()),
    }
}

/// A [`Reading`] whose squares are on the board.
#[derive(Clone, Copy)]
pub(super) struct Pattern {
    pub role: Option<Role>,
    pub from_file: Option<u8>,
    pub from_rank: Option<u8>,
    pub captures: bool,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Pattern {
    fn new(reading: &Reading, variant: Variant, numbering: Numbering) -> Result<Pattern, MoveError> {
        let size = variant.size();
        let rank = |label: Label| match label {
            10 if variant.counts_from_zero(numbering) => Err(MoveError::RankTen),
            _ if variant.counts_from_zero(numbering) => Ok(label),
            _ => Ok((label + 9) % 10),
        };
        let on_board = |file: Option<u8>, label: Option<Label>| {
            let rank = label.map(rank).transpose()?;
            if file.max(rank).is_some_and(|index| index >= size) {
                let square = file.map(file_letter).into_iter().collect::<String>();
                return Err(MoveError::OffBoard { square: square + &label.map_or(String::new(), |l| l.to_string()) });
            }
            Ok(rank)
        };
        let from_rank = on_board(reading.from_file, reading.from_rank)?;
        let to_rank = on_board(Some(reading.to_file), Some(reading.to_rank))?;
        let to = to_rank.and_then(|rank| Square::new(reading.to_file, rank)).ok_or(MoveError::Unreadable)?;
        let Reading { role, from_file, captures, promotion, .. } = *reading;
        Ok(Pattern { role, from_file, from_rank, captures, to, promotion })
    }

    /// Whether the man on a square is one that the writer may have meant.
    pub fn names(&self, role: Role, from: Square) -> bool {
        self.role.is_none_or(|named| named == role)
            && self.from_file.is_none_or(|file| file == from.file())
            && self.from_rank.is_none_or(|rank| rank == from.rank())
    }

    /// A bare `d5` is an advance, and never a capture from a neighbouring file.
    pub fn allows_path(&self, role: Role, from: Square) -> bool {
        role != Role::Pawn || self.captures || self.from_file.is_some() || from.file() == self.to.file()
    }
}

struct Match {
    mv: Move,
    /// Written as SAN or long algebraic would have it, which outranks every lenient reading.
    exact: bool,
    /// The move promotes, and the text does not say to what.
    unfinished: bool,
}

struct Reader<'a> {
    position: &'a Position,
    numbering: Numbering,
}

impl Reader<'_> {
    fn read(&self, meaning: &Meaning, doubt_capital: bool) -> Result<Move, MoveError> {
        let matches = self.matches(meaning);
        if matches.is_empty() {
            return Err(self.refusal(meaning));
        }
        let any_exact = matches.iter().any(|found| found.exact);
        let best: Vec<&Match> = matches.iter().filter(|found| found.exact == any_exact).collect();
        let choices = |matches: &mut dyn Iterator<Item = &Match>| {
            matches.map(|found| self.position.san(found.mv, self.numbering)).collect()
        };
        match best[..] {
            [only] if !only.unfinished => {
                // Any other match reads the first letter as a file.
                if doubt_capital && matches.len() > 1 {
                    return Err(MoveError::Capital { choices: choices(&mut matches.iter()) });
                }
                Ok(only.mv)
            }
            _ if best.iter().all(|found| found.unfinished) => {
                Err(MoveError::PromotionMissing { choices: choices(&mut best.into_iter()) })
            }
            _ => Err(MoveError::Ambiguous { choices: choices(&mut matches.iter()) }),
        }
    }

    /// Every legal move that the text could mean, once each.
    fn matches(&self, meaning: &Meaning) -> Vec<Match> {
        let legal = self.position.legal_moves().into_iter();
        match meaning {
            Meaning::Castle(side) => legal
                .filter(|&mv| self.position.describe(mv).castling == Some(*side))
                .map(|mv| Match { mv, exact: true, unfinished: false })
                .collect(),
            Meaning::Readings(readings) => legal
                .filter_map(|mv| readings.iter().filter_map(|r| self.fit(r, mv)).max_by_key(|found| found.exact))
                .collect(),
        }
    }

    fn fit(&self, reading: &Reading, mv: Move) -> Option<Match> {
        let pattern = Pattern::new(reading, self.position.variant(), self.numbering).ok()?;
        let facts = self.position.describe(mv);
        let fits = pattern.to == mv.to()
            && pattern.names(facts.role, mv.from())
            && pattern.allows_path(facts.role, mv.from())
            && (!pattern.captures || facts.captured.is_some())
            && (pattern.promotion.is_none() || pattern.promotion == mv.promotion);
        let is_long = pattern.from_file.is_some() && pattern.from_rank.is_some();
        fits.then_some(Match {
            mv,
            exact: reading.exact_case && (is_long || pattern.captures == facts.captured.is_some()),
            unfinished: pattern.promotion != mv.promotion,
        })
    }

    /// Why nothing matches.
    fn refusal(&self, meaning: &Meaning) -> MoveError {
        let (position, numbering) = (self.position, self.numbering);
        let readings = match meaning {
            Meaning::Castle(side) => return with_board!(position, board => diagnose::castling(board, *side, numbering)),
            Meaning::Readings(readings) => readings,
        };
        let causes = readings.iter().rev().map(|reading| match Pattern::new(reading, position.variant(), numbering) {
            Ok(pattern) => with_board!(position, board => diagnose::pattern(position, board, &pattern, numbering)),
            Err(error) => error,
        });
        let cause = causes.max_by_key(diagnose::progress).unwrap_or(MoveError::Unreadable);
        if cause == MoveError::RankTen || !position.variant().has_numberings() {
            return cause;
        }
        let elsewhere = Reader { position, numbering: numbering.other() }.matches(meaning);
        match elsewhere.iter().rev().max_by_key(|found| found.exact) {
            Some(found) => MoveError::OtherNumbering {
                numbering: numbering.other(),
                san: position.san(found.mv, numbering),
                cause: Box::new(cause),
            },
            None => cause,
        }
    }
}
