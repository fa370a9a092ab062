//! From the engine's assessments to winning chances, marks and accuracy.

use std::ops::Range;

use pawnpost_core::{Color, Move};

use crate::model::{Assessment, History, Report};

/// The lead of a side whose win is forced.
pub(super) const CERTAIN: i32 = 10_000;
/// The lead that multiplies the odds of winning by e. It is the figure that Lichess has found in its players' games, so
/// our percentages mean what players are used to.
const SPREAD: f64 = 271.6;
/// The loss in points of winning chance that divides a move's accuracy by e.
const ACCURACY_SPREAD: f64 = 22.0;
/// A move that loses less did not matter, even in a game without mistakes.
const SLIGHT_LOSS: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// In points of winning chance.
    fn least_loss(self) -> f64 {
        [8.0, 15.0, 25.0][self as usize]
    }

    pub fn sign(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }

    /// Its number in PGN.
    pub fn nag(self) -> u8 {
        [6, 2, 4][self as usize]
    }
}

pub(super) fn lead_for_odds(logarithm: f64) -> i32 {
    (logarithm * SPREAD) as i32
}

/// A game with its report. A ply names the move after that many others, and the position before it.
#[derive(Clone, Copy)]
pub struct Judgement<'a> {
    pub history: &'a History,
    report: &'a Report,
}

impl<'a> Judgement<'a> {
    pub fn new(history: &'a History, report: &'a Report) -> Self {
        Self { history, report }
    }

    pub fn plies(&self) -> Range<usize> {
        0..self.history.moves().len().min(self.report.0.len().saturating_sub(1))
    }

    pub fn assessment(&self, ply: usize) -> &'a Assessment {
        &self.report.0[ply]
    }

    pub fn mover(&self, ply: usize) -> Color {
        self.history.position_at(ply).map_or(Color::White, |position| position.turn())
    }

    /// In percent. A draw counts as half a win.
    pub fn chance(&self, ply: usize, side: Color) -> f64 {
        let white = 100.0 / (1.0 + (-f64::from(self.assessment(ply).lead) / SPREAD).exp());
        if side == Color::White { white } else { 100.0 - white }
    }

    /// White's chances in each position.
    pub fn chances(&self) -> Vec<f64> {
        (0..=self.plies().end).map(|ply| self.chance(ply, Color::White)).collect()
    }

    /// The best play from this position.
    pub fn line(&self, ply: usize) -> Vec<Move> {
        let Some(mut position) = self.history.position_at(ply).cloned() else { return Vec::new() };
        let play = |text| {
            let found = position.coordinates(text)?;
            position = position.play(found).ok()?;
            Some(found)
        };
        self.assessment(ply).line.split(' ').map_while(play).collect()
    }

    /// Where the engine would have played the same move, a change in its assessment is its own error and not the player's.
    pub(super) fn has_better(&self, ply: usize) -> bool {
        let best = self.assessment(ply).line.split(' ').next().unwrap_or_default();
        !best.is_empty() && best != self.history.moves()[ply].to_string()
    }

    /// The moves in which this side can force a win from this position.
    pub(super) fn win_in(&self, ply: usize, side: Color) -> Option<u32> {
        self.assessment(ply).win_in.filter(|_| self.chance(ply, side) > 50.0)
    }

    /// The points of winning chance that a move has cost.
    pub fn loss(&self, ply: usize) -> f64 {
        let mover = self.mover(ply);
        if self.has_better(ply) { (self.chance(ply, mover) - self.chance(ply + 1, mover)).max(0.0) } else { 0.0 }
    }

    /// The length of the forced win that a move has let go.
    pub(super) fn missed_win(&self, ply: usize) -> Option<u32> {
        let mover = self.mover(ply);
        self.win_in(ply, mover).filter(|_| self.has_better(ply) && self.win_in(ply + 1, mover).is_none())
    }

    /// The length of the forced loss after a move, where the better one would have held out for longer.
    pub(super) fn allowed_win(&self, ply: usize) -> Option<u32> {
        let other = !self.mover(ply);
        let is_sooner = |moves: &u32| self.win_in(ply, other).is_none_or(|longest| longest > *moves);
        self.win_in(ply + 1, other).filter(|moves| self.has_better(ply) && is_sooner(moves))
    }

    /// Letting a short forced win go is a fault even where the game stays won.
    pub fn mark(&self, ply: usize) -> Option<Mark> {
        let by_loss = Mark::ALL.into_iter().rfind(|mark| self.loss(ply) >= mark.least_loss());
        by_loss.or(self.missed_win(ply).filter(|moves| *moves <= 3).map(|_| Mark::Inaccuracy))
    }

    /// In percent, or None for a side that has not moved. It lies halfway between the usual mean of the moves' accuracies
    /// and the harmonic one, in which a single blunder does not drown among many easy moves.
    pub fn accuracy(&self, side: Color) -> Option<u8> {
        let of_move = |ply| (100.0 * (-self.loss(ply) / ACCURACY_SPREAD).exp()).max(10.0);
        let moves: Vec<f64> = self.plies().filter(|ply| self.mover(*ply) == side).map(of_move).collect();
        let count = moves.len() as f64;
        let usual = moves.iter().sum::<f64>() / count;
        let harmonic = count / moves.iter().map(|each| each.recip()).sum::<f64>();
        (!moves.is_empty()).then(|| usual.midpoint(harmonic).round() as u8)
    }

    /// The three moves that mattered most, in the order of the game.
    pub fn turning_points(&self) -> Vec<usize> {
        let weight = |ply: usize| self.loss(ply).max(self.mark(ply).map_or(0.0, Mark::least_loss));
        let mut plies: Vec<_> = self.plies().filter(|ply| weight(*ply) >= SLIGHT_LOSS).collect();
        plies.sort_by(|a, b| weight(*b).total_cmp(&weight(*a)));
        plies.truncate(3);
        plies.sort_unstable();
        plies
    }

    /// In a game with a limit: the moves with which Black missed a mate in time, or White did not put one off.
    pub fn mating_points(&self) -> Vec<usize> {
        let matters = |ply: &usize| match self.mover(*ply) {
            Color::Black => self.missed_win(*ply).is_some(),
            Color::White => self.allowed_win(*ply).is_some(),
        };
        self.plies().filter(|_| self.history.limit().is_some()).filter(matters).collect()
    }
}
