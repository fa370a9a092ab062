//! The evaluation in floating point, with its gradient. It follows `search/eval/duel.rs` and `net.rs`.

use std::array::from_fn;

use pawnpost_core::search::tuning::{FULL, Features, INPUTS, ROWS, UNITS};

/// The lead in centipawns that multiplies the odds of winning by e.
const SPREAD: f32 = 220.0;
/// A weight of the net's outputs is kept in this unit, which makes it about as large as the net's other numbers.
const OUTPUT_UNIT: f32 = 1000.0;
/// How strongly the net's numbers are drawn toward zero. With less, it learns the games by heart.
const PULL: f32 = 0.7;
const BIASES: usize = INPUTS;
const OUTPUTS: usize = INPUTS + 1;

type Row = [f32; 2 * UNITS];

pub struct Sample {
    pub features: Features,
    /// The chances of the side to move.
    pub target: f32,
}

pub fn expectation(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SPREAD).exp())
}

/// Numbers that are fitted by Adam's rule, and are drawn toward zero so that rare ones stay sane.
struct Fitted<const N: usize> {
    rows: Vec<[f32; N]>,
    slopes: Vec<[f32; N]>,
    /// The running means of each slope and of its square.
    moments: Vec<(f32, f32)>,
}

impl<const N: usize> Fitted<N> {
    fn new(rows: Vec<[f32; N]>) -> Self {
        Self { slopes: vec![[0.0; N]; rows.len()], moments: vec![(0.0, 0.0); N * rows.len()], rows }
    }

    fn step(&mut self, rate: f32, pull: impl Fn(usize) -> f32) {
        let numbers = self.rows.as_flattened_mut().iter_mut().zip(self.slopes.as_flattened_mut());
        for (index, ((number, slope), (mean, square))) in numbers.zip(&mut self.moments).enumerate() {
            // The tiny addends keep the means clear of subnormal numbers, which are very slow.
            *mean = 0.9 * *mean + 0.1 * *slope + 1e-20;
            *square = 0.999 * *square + 0.001 * *slope * *slope + 1e-20;
            *number -= rate * (*mean / (square.sqrt() + 1e-6) + pull(index / N) * *number);
            *slope = 0.0;
        }
    }
}

pub struct Model {
    present: &'static [(i16, i16)],
    /// What is added to the present weights.
    changes: Fitted<2>,
    /// It is always fitted from nothing.
    net: Fitted<{ 2 * UNITS }>,
    /// For each input, the factor that makes its usual size 1. It is 0 for one that never comes.
    scales: Vec<f32>,
}

impl Model {
    pub fn new(present: &'static [(i16, i16)], samples: &[Sample], random: &mut fastrand::Rng) -> Model {
        let mut sums = vec![(0.0, 1.0); INPUTS];
        for &(input, times) in samples.iter().flat_map(|sample| sample.features.inputs.iter().flatten()) {
            let (count, squares) = &mut sums[usize::from(input)];
            (*count, *squares) = (*count + 1.0, *squares + f64::from(times).powi(2));
        }
        let row = |row| from_fn(|_| if row == BIASES { 0.3 } else { 0.1 * (random.f32() - 0.5) });
        Model {
            present,
            changes: Fitted::new(vec![[0.0; 2]; present.len()]),
            net: Fitted::new((0..ROWS).map(row).collect()),
            scales: sums.into_iter().map(|(count, squares)| f64::sqrt(count / squares) as f32).collect(),
        }
    }

    fn weight(&self, term: usize) -> [f32; 2] {
        let ((middle, end), change) = (self.present[term], self.changes.rows[term]);
        [f32::from(middle) + change[0], f32::from(end) + change[1]]
    }

    /// The chances of the side to move, each unit's input, and what the square of that is worth in centipawns.
    fn predict(&self, Features { counts, inputs, worth, excess }: &Features) -> (f32, Row, Row) {
        let blend = |[middle, end]: [f32; 2]| middle * worth[0] + end * worth[1];
        let terms: f32 = counts.iter().map(|&(term, times)| blend(self.weight(term.into())) * f32::from(times)).sum();
        let (rows, mut fed) = (&self.net.rows, [[0.0; 2 * UNITS]; 2]);
        for (fed, inputs) in fed.iter_mut().zip(inputs) {
            for &(input, times) in inputs {
                add(fed, &rows[usize::from(input)], f32::from(times) * self.scales[usize::from(input)]);
            }
        }
        let units: Row = from_fn(|at| {
            let (side, unit) = (at / UNITS, at % UNITS);
            let input = fed[side][unit] + fed[1 - side][UNITS + unit] + rows[BIASES][unit];
            if inputs[0].is_empty() { 0.0 } else { input.clamp(0.0, 1.0) }
        });
        let values: Row = from_fn(|at| OUTPUT_UNIT * blend([rows[OUTPUTS][at], rows[OUTPUTS + 1][at]]));
        let net: f32 = units.iter().zip(&values).map(|(unit, value)| unit * unit * value).sum();
        (expectation(terms + net + excess), units, values)
    }

    /// The mean squared error.
    pub fn error(&self, samples: &[Sample]) -> f64 {
        let errors = samples.iter().map(|sample| f64::from(self.predict(&sample.features).0 - sample.target).powi(2));
        errors.sum::<f64>() / samples.len() as f64
    }

    /// One step of gradient descent, with a `pace` of at most 1. Adam's rule needs each slope only up to a factor.
    pub fn learn(&mut self, batch: &[&Sample], pace: f32) {
        for Sample { features, target } in batch {
            let (predicted, units, values) = self.predict(features);
            let slope = (predicted - target) * predicted * (1.0 - predicted);
            for &(term, times) in &features.counts {
                add(&mut self.changes.slopes[usize::from(term)], &features.worth, slope * f32::from(times));
            }
            let slopes = &mut self.net.slopes;
            for phase in 0..2 {
                add(&mut slopes[OUTPUTS + phase], &units.map(|unit| unit * unit), slope * features.worth[phase]);
            }
            let mut by_unit: Row = from_fn(|at| if units[at] < 1.0 { units[at] * values[at] / 100.0 } else { 0.0 });
            for inputs in &features.inputs {
                add(&mut slopes[BIASES], &by_unit, slope);
                for &(input, times) in inputs {
                    let size = f32::from(times) * self.scales[usize::from(input)];
                    add(&mut slopes[usize::from(input)], &by_unit, slope * size);
                }
                // The other side's terms feed the two sides' units the other way round.
                by_unit.rotate_left(UNITS);
            }
        }
        self.changes.step(2.0 * pace, |_| 0.0005);
        self.net.step(0.003 * pace, |row| if row < OUTPUTS { PULL } else { 0.1 * PULL });
    }

    pub fn weights(&self) -> Vec<[f32; 2]> {
        (0..self.present.len()).map(|term| self.weight(term)).collect()
    }

    /// The net's file.
    pub fn net(&self) -> Vec<u8> {
        let factors = self.scales.iter().chain(&[1.0]).map(|scale| scale * f32::from(FULL)).chain([OUTPUT_UNIT; 2]);
        let numbers = self.net.rows.iter().zip(factors).flat_map(|(row, factor)| row.map(|number| number * factor));
        numbers.flat_map(|number| (number.round() as i16).to_le_bytes()).collect()
    }
}

fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], times: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, number)| *sum += number * times);
}
