//! Holds a record's moves to the rules of its variant, and spells them as PGN prescribes.

use anyhow::{Context, Result, anyhow, bail, ensure};
use pawnpost_core::{Color, Game, Move, MoveError, Numbering, Position, Rules};

use super::{Entry, Record, Sequence};

/// A longer game would take hours to analyse, and is more likely a file of another kind.
const MOST_PLIES: usize = 3000;

fn read(position: &Position, text: &str) -> Result<Move, MoveError> {
    position.read_move(text, Numbering::Standard)
}

impl Record {
    /// The game from the `FEN` and `MoveLimit` tags on. Only a fault in the game's own moves is an error.
    pub fn replay(&mut self, rules: &Rules) -> Result<Game> {
        if let Some(fault) = &self.fault {
            bail!("{fault}");
        }
        ensure!(self.main.entries.len() <= MOST_PLIES, "it has more than {} moves", MOST_PLIES / 2);
        let start =
            self.tag("FEN").map_or_else(|| Ok(rules.start()), |fen| rules.position(fen)).context("its FEN tag")?;
        let limit = self.tag("MoveLimit").map(|limit| limit.trim().parse::<u16>()).transpose();
        let mut game = Game::from_position(start, limit.context("its MoveLimit tag is no number of moves")?);
        // Other referees let some games go on that we would end.
        let mut unending = game.clone().without_automatic_draws();
        for entry in &mut self.main.entries {
            let position = unending.position().clone();
            let name = || {
                let dots = if position.turn() == Color::White { "." } else { "..." };
                format!("move {}{dots} {}", position.fullmove(), entry.text.chars().take(20).collect::<String>())
            };
            let found =
                read(&position, &entry.text).map_err(|error| anyhow!("{}: {}", name(), error.sentence(rules)))?;
            unending.play(found).map_err(|_| anyhow!("{}: the game is already over", name()))?;
            if game.play(found).is_err() {
                game = unending.clone();
            }
            entry.respell(&position, found);
        }
        if let Some(outcome) = game.outcome().filter(|_| self.result() == "*") {
            self.result = Some(match outcome.winner {
                Some(Color::White) => "1-0",
                Some(Color::Black) => "0-1",
                None => "1/2-1/2",
            });
        }
        Ok(game)
    }
}

impl Entry {
    fn respell(&mut self, position: &Position, found: Move) {
        self.text = position.pgn_san(found);
        self.variations.iter_mut().for_each(|variation| variation.respell(position.clone()));
        for mut empty in self.variations.extract_if(.., |variation| variation.entries.is_empty()) {
            self.comments.append(&mut empty.comments);
        }
    }
}

impl Sequence {
    /// The moves from `start` on, as a variation.
    pub fn of(start: &Position, moves: &[Move]) -> Self {
        let mut position = start.clone();
        let entry = |each: &Move| {
            let text = position.pgn_san(*each);
            position = position.play(*each).ok()?;
            Some(Entry { text, ..Entry::default() })
        };
        Self { comments: Vec::new(), entries: moves.iter().map_while(entry).collect() }
    }

    /// From its first move that cannot be played, a variation is kept as a comment, which every program can read.
    fn respell(&mut self, mut position: Position) {
        for at in 0..self.entries.len() {
            let found = read(&position, &self.entries[at].text).ok();
            let Some((found, next)) = found.and_then(|found| Some((found, position.play(found).ok()?))) else {
                let rest = Self { comments: Vec::new(), entries: self.entries.split_off(at) };
                return self
                    .entries
                    .last_mut()
                    .map_or(&mut self.comments, |last| &mut last.comments)
                    .push(rest.words());
            };
            self.entries[at].respell(&position, found);
            position = next;
        }
    }

    fn words(&self) -> String {
        let of_entry = |entry: &Entry| {
            let variations = entry.variations.iter().map(|variation| format!("({})", variation.words()));
            [entry.text.clone()].into_iter().chain(entry.comments.clone()).chain(variations).collect::<Vec<_>>()
        };
        self.comments.iter().cloned().chain(self.entries.iter().flat_map(of_entry)).collect::<Vec<_>>().join(" ")
    }
}
