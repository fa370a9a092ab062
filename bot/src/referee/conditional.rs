//! Conditional moves: `if Nf6 then e5`.

use anyhow::{Context, Result};
use pawnpost_core::{Game, Move, Numbering};

use super::play::make_move;
use super::refusal::require;
use super::request::Step;
use super::{Halt, News, Record, Refusal, World};

const MOST_LINES: usize = 50;

/// Reads and plays `written` in `game`, and returns the moves in coordinates.
pub(super) fn play_through(game: &mut Game, written: &[String], numbering: Numbering) -> Result<Vec<String>, Halt> {
    let play = |text: &String| {
        require(game.outcome().is_none(), Refusal::PastTheEnd { written: text.clone() })?;
        let found = game.read_move(text, numbering, false).map_err(|error| Refusal::bad_move(text, &error))?;
        game.play(found).map_err(anyhow::Error::from)?;
        Ok(found.to_string())
    };
    written.iter().map(play).collect()
}

/// Whether two lines give different answers to the same moves.
fn conflict(a: &[String], b: &[String]) -> bool {
    a.iter().zip(b).position(|(a, b)| a != b).is_some_and(|at| at % 2 == 1)
}

/// Plays the answers that the players' lines hold to the last move, until one has none.
pub(super) fn fire(world: &mut World<'_>, record: &mut Record, game: &mut Game) -> Result<()> {
    while let Some((seat, last)) = record.turn().zip(game.moves().last().map(Move::to_string)) {
        let lines = &mut record.lines[seat];
        lines.retain(|line| line.first() == Some(&last));
        let Some(answer) = lines.first().and_then(|line| line.get(1)) else { break };
        let answer = game.position().coordinates(answer).context("a conditional line holds an impossible move")?;
        *lines =
            lines.iter().filter_map(|line| line.get(2..)).filter(|rest| !rest.is_empty()).map(<[_]>::to_vec).collect();
        make_move(world, record, game, answer, true)?;
    }
    Ok(())
}

impl Step<'_, '_> {
    pub fn add_line(&mut self, written: &[String]) -> Result<(), Halt> {
        let (mut record, seat) = self.in_play()?;
        if written.is_empty() {
            record.lines[seat].clear();
            self.lines.clear();
        } else {
            let numbering = self.numbering(&record)?;
            require(record.turn() != Some(seat), Refusal::IfBeforeMove)?;
            let line = play_through(&mut record.replay()?, written, numbering)?;
            require(!self.lines.iter().any(|other| conflict(other, &line)), Refusal::IfConflict)?;
            // A later mail is a change of mind.
            let lines = &mut record.lines[seat];
            lines.retain(|old| !conflict(old, &line) && !line.starts_with(old));
            if !lines.iter().any(|old| old.starts_with(&line)) {
                lines.push(line.clone());
            }
            require(lines.len() <= MOST_LINES, Refusal::TooManyLines { most: MOST_LINES })?;
            self.lines.push(line);
        }
        if !self.news.iter().any(|news| matches!(news, News::LinesSet)) {
            self.news.push(News::LinesSet);
        }
        self.world.save(record);
        Ok(())
    }

    /// Comes after all of the mail's commands, so that no refusal can give the opponent's lines away.
    pub fn fire_lines_after_move(&mut self) -> Result<(), Halt> {
        let Some(moved) = &self.moved else { return Ok(()) };
        let (mut record, seat) = self.seated()?;
        let still_stands = record.moves.ends_with(&moved.played.to_string()) && record.turn() == Some(!seat);
        if still_stands && !record.lines[!seat].is_empty() {
            let mut game = record.replay()?;
            fire(self.world, &mut record, &mut game)?;
            self.world.save(record);
        }
        Ok(())
    }
}
