//! The graph of the winning chances, as a picture, in characters and in numbers.

use minijinja::{Value, context};
use pawnpost_core::Color;

use crate::analysis::Judgement;
use crate::picture::{self, Picture};

const COLUMNS: usize = 60;
const ROWS: usize = 10;

pub struct Chances {
    /// White's, in percent, for each position.
    pub percent: Vec<f64>,
    /// The positions after the moves that mattered most.
    pub turning_points: Vec<usize>,
    /// At most eight round move numbers, each with the position after White's move.
    pub numbers: Vec<(usize, u32)>,
}

impl Chances {
    pub fn of(judgement: &Judgement<'_>) -> Self {
        let moves = judgement.plies().len().div_ceil(2) as u32;
        let step = [1, 2, 5, 10, 20, 50, 100].into_iter().find(|step| moves <= 8 * step).unwrap_or(500);
        let number = |ply| Some((ply + 1, judgement.history.position_at(ply)?.fullmove()));
        let of_white = judgement.plies().filter(|ply| judgement.mover(*ply) == Color::White);
        Self {
            percent: judgement.chances(),
            turning_points: judgement.turning_points().into_iter().map(|ply| ply + 1).collect(),
            numbers: of_white.filter_map(number).filter(|(_, number)| number % step == 0).collect(),
        }
    }

    pub(super) fn picture(&self) -> Picture {
        picture::graph(&self.percent, &self.turning_points, &self.numbers)
    }

    /// Columns rise from the line of even chances where White leads, and hang from it where Black does.
    pub(super) fn diagram(&self) -> String {
        let count = self.percent.len();
        let column_of = |ply: usize| (2 * ply + 1) * COLUMNS / (2 * count);
        let height = |column: usize| {
            // In a long game a column stands for several positions, and a turning point must not get lost among them.
            let turning = self.turning_points.iter().copied().find(|ply| column_of(*ply) == column);
            (self.percent[turning.unwrap_or(column * count / COLUMNS)] * ROWS as f64 / 100.0).round() as usize
        };
        let row = |level: usize| {
            let cell = |column| match (height(column).min(ROWS / 2)..=height(column).max(ROWS / 2)).contains(&level) {
                _ if level == ROWS / 2 => '-',
                true => '#',
                false => ' ',
            };
            let label = if level.is_multiple_of(ROWS / 2) { format!("{}%", level * 100 / ROWS) } else { String::new() };
            format!("{label:>5} |{}|", (0..COLUMNS).map(cell).collect::<String>())
        };
        let axis = |labels: Vec<(usize, String)>| {
            labels.into_iter().fold(String::new(), |line, (ply, label)| {
                let gap = (7 + column_of(ply)).saturating_sub(line.len());
                format!("{line}{:gap$}{label}", "")
            })
        };
        let marks = axis(self.turning_points.iter().map(|ply| (*ply, "^".to_owned())).collect());
        let numbers = axis(self.numbers.iter().map(|(ply, number)| (*ply, number.to_string())).collect());
        let lines = (0..=ROWS).rev().map(row).chain([marks, numbers]).filter(|line| !line.is_empty());
        lines.collect::<Vec<_>>().join("\n")
    }

    /// The variables of `alt-chances.txt`.
    pub(super) fn variables(&self) -> Value {
        let at = |ply: usize| self.percent[ply].round() as u8;
        let readings: Vec<_> =
            self.numbers.iter().map(|&(ply, number)| context! { number, percent => at(ply) }).collect();
        context! { readings, last => at(self.percent.len() - 1) }
    }
}
