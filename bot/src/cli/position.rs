//! `board` and `moves`, and the arguments that name a position.

use std::path::Path;

use anyhow::{Context, Result};
use clap::Args;
use pawnpost_core::{Color, Move, Numbering, Position, Variant};

use super::out;
use crate::picture;
use crate::reader::is_move_number;

#[derive(Args)]
pub struct Start {
    /// unicorn, unirexal, unirexal-knights (or knights), chess
    #[arg(long)]
    variant: Variant,
    /// The position, with ranks 1 to 10 [default: the start]
    #[arg(long)]
    fen: Option<String>,
}

#[derive(Args)]
pub struct Line {
    #[command(flatten)]
    start: Start,
    /// How ranks are counted on the 10x10 board: standard (1 to 9, then 0) or alternate (0 to 9)
    #[arg(long, default_value = "standard")]
    numbering: Numbering,
    /// Moves to play first
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl Start {
    pub fn position(&self) -> Result<Position> {
        let read = |fen: &String| {
            Position::from_fen(self.variant, fen)
                .with_context(|| format!("correct --fen, which is no position of {}", self.variant.title()))
        };
        self.fen.as_ref().map_or_else(|| Ok(self.variant.start()), read)
    }
}

impl Line {
    /// The position after the moves, and the last of them.
    fn play(&self) -> Result<(Position, Option<Move>)> {
        let (mut position, mut last) = (self.start.position()?, None);
        for text in self.moves.iter().filter(|text| !is_move_number(text)) {
            let found = position.read_move(text, self.numbering);
            let found = found.with_context(|| {
                format!("cannot play {:.40} (`pawnpost moves` lists the legal moves)", text.escape_debug().to_string())
            })?;
            (position, last) = (position.play(found)?, Some(found));
        }
        Ok((position, last))
    }

    pub fn board(&self, png: Option<&Path>) -> Result<()> {
        let (position, last) = self.play()?;
        if let Some(path) = png {
            let picture = picture::board(&position, last, self.numbering, Color::White);
            std::fs::write(path, picture).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(out!("{}", position.diagram(self.numbering, Color::White).trim_end_matches('\n'))?)
    }

    pub fn moves(&self) -> Result<()> {
        let (position, _) = self.play()?;
        Ok(position.legal_moves().into_iter().try_for_each(|legal| out!("{}", position.san(legal, self.numbering)))?)
    }
}
