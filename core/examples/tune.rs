//! Tunes the evaluation by self-play.
//!
//! `tune play VARIANT SEED GAMES NODES` prints the quiet positions of that many games, each with the search's score and
//! the game's result. `tune fit VARIANT` reads such lines, and prints the weights file that predicts them best.

use std::io::{self, Write};

use anyhow::{Context, Result, bail};
use pawnpost_core::search::tuning::{self, Features, TERMS};
use pawnpost_core::search::{Bounds, Engine};
use pawnpost_core::{Color, Game, Rules};

/// The lead in centipawns that multiplies the odds of winning by e.
const SPREAD: f32 = 220.0;
/// The share of the game's result in what is to be predicted. The rest is the search's score, which is less noisy.
const RESULT_SHARE: f32 = 0.25;
/// The pull toward the present weights, which keeps rare terms sane.
const INERTIA: f32 = 1e-3;
const EPOCHS: i32 = 400;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", variant, seed, games, nodes] => play(&variant.parse()?, seed.parse()?, games.parse()?, nodes.parse()?),
        ["fit", variant] => fit(&variant.parse()?),
        _ => bail!("usage: tune play VARIANT SEED GAMES NODES, or tune fit VARIANT"),
    }
}

fn play(variant: &Rules, seed: u64, games: u32, nodes: u64) -> Result<()> {
    let (mut random, mut engine) = (fastrand::Rng::with_seed(seed), Engine::new());
    let bounds = Bounds::new(None, Some(nodes));
    for _ in 0..games {
        let mut game = Game::from_position(variant.start(), None);
        for _ in 0..random.u8(4..10) {
            if let Some(mv) = random.choice(game.position().legal_moves()) {
                game.play(mv)?;
            }
        }
        let (mut samples, mut last_score) = (Vec::new(), 0);
        while let Some(thought) = engine.search(&game, bounds, &mut || false) {
            let position = game.position();
            last_score = if position.turn() == Color::White { thought.score } else { -thought.score };
            if last_score.abs() > 1200 || game.claim().is_some() || game.moves().len() > 400 {
                break;
            }
            if !position.is_check()
                && position.describe(thought.best).captured.is_none()
                && thought.best.promotion().is_none()
            {
                samples.push((position.fen(), last_score));
            }
            game.play(thought.best)?;
        }
        let result = if last_score.abs() > 1200 { f32::from(last_score > 0) } else { 0.5 };
        let lines: String = samples.iter().map(|(fen, score)| format!("{fen};{score};{result}\n")).collect();
        io::stdout().write_all(lines.as_bytes())?;
    }
    Ok(())
}

fn expectation(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SPREAD).exp())
}

fn read_samples(variant: &Rules) -> Result<Vec<(Features, f32)>> {
    let sample = |line: io::Result<String>| {
        let line = line?;
        let [fen, score, result] = line.split(';').collect::<Vec<_>>()[..] else { bail!("not a sample: {line}") };
        let (score, result): (f32, f32) = (score.parse()?, result.parse()?);
        let position = variant.position(fen).with_context(|| line.clone())?;
        let features = tuning::features(&position, if score > 0.0 { Color::White } else { Color::Black });
        let features = features.context("only a game that is near to chess has tuned weights")?;
        Ok((features, RESULT_SHARE * result + (1.0 - RESULT_SHARE) * expectation(score)))
    };
    io::stdin().lines().map(sample).collect()
}

/// The mean squared error, and the gradient of the summed one.
fn measure(samples: &[(Features, f32)], weights: &[[f32; 2]]) -> (f64, Vec<[f32; 2]>) {
    let (mut loss, mut gradient) = (0.0, vec![[0.0; 2]; weights.len()]);
    for (Features { counts, worth, excess }, target) in samples {
        let blend = |term: u16| weights[usize::from(term)][0] * worth[0] + weights[usize::from(term)][1] * worth[1];
        let predicted =
            expectation(counts.iter().map(|&(term, count)| blend(term) * f32::from(count)).sum::<f32>() + excess);
        let slope = 2.0 * (predicted - target) * predicted * (1.0 - predicted) / SPREAD;
        loss += f64::from(predicted - target).powi(2);
        for &(term, count) in counts {
            for (sum, worth) in gradient[usize::from(term)].iter_mut().zip(worth) {
                *sum += slope * worth * f32::from(count);
            }
        }
    }
    (loss / samples.len() as f64, gradient)
}

/// Gradient descent by Adam's rule. The last tenth of the samples is held out, to show overfitting.
fn fit(variant: &Rules) -> Result<()> {
    let samples = read_samples(variant)?;
    let (training, held_out) = samples.split_at(samples.len() * 9 / 10);
    let present: Vec<[f32; 2]> =
        tuning::weights(variant).iter().map(|&(middle, end)| [middle.into(), end.into()]).collect();
    let mut weights = present.clone();
    let mut moments = vec![(0.0, 0.0); 2 * weights.len()];
    for epoch in 0..=EPOCHS {
        let (loss, gradient) = measure(training, &weights);
        if epoch % 100 == 0 {
            eprintln!("epoch {epoch}: error {loss:.6}, held out {:.6}", measure(held_out, &weights).0);
        }
        let rate = 3.0 * (1.0 - epoch as f32 / EPOCHS as f32);
        for (index, (weight, (mean, square))) in weights.as_flattened_mut().iter_mut().zip(&mut moments).enumerate() {
            let slope = gradient.as_flattened()[index] + INERTIA * (*weight - present.as_flattened()[index]);
            *mean = 0.9 * *mean + 0.1 * slope;
            *square = 0.99 * *square + 0.01 * slope * slope;
            *weight -= rate * *mean / (f32::sqrt(*square) + 1e-9);
        }
    }
    print_weights(&weights);
    Ok(())
}

fn print_weights(mut weights: &[[f32; 2]]) {
    println!("//! Middlegame and endgame weights in quarters of a centipawn, as printed by the `tune` example.\n");
    println!("#[rustfmt::skip]\npub(super) static WEIGHTS: super::terms::Weights = [");
    for &(name, length) in TERMS {
        println!("    // {name}");
        let per_line = if name == "FILE" {
            5
        } else if length == 14 {
            7
        } else {
            10
        };
        for line in weights[..length].chunks(per_line) {
            let pairs: Vec<_> =
                line.iter().map(|pair| pair.map(|w| w.round() as i16)).map(|[m, e]| format!("({m}, {e}),")).collect();
            println!("    {}", pairs.join(" "));
        }
        weights = &weights[length..];
    }
    println!("];");
}
