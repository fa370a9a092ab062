//! The rectangles that a picture is laid from. Each is painted and compressed once, when first needed.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use anyhow::Result;
use pawnpost_core::{Color, Piece};
use tiny_skia::Pixmap;

use super::art;
use super::mosaic::Patch;
use super::palette::Ground;

/// What a tile shows besides a piece. Each mark has a shape of its own, so none rests on colour alone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    From,
    To,
    Check,
    Slide,
    Leap,
    Label(char),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile {
    pub width: u32,
    pub height: u32,
    pub ground: Ground,
    pub mark: Option<Mark>,
    pub piece: Option<Piece>,
}

impl Tile {
    /// There are only a few hundred different tiles, of a few kilobytes each, so none is ever dropped.
    pub fn patch(self) -> Arc<Patch> {
        static CACHE: LazyLock<Mutex<HashMap<Tile, Arc<Patch>>>> = LazyLock::new(Mutex::default);
        let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(cache.entry(self).or_insert_with(|| Arc::new(Patch::new(self.width, &self.pixels()))))
    }

    /// Palette numbers, row by row.
    pub fn pixels(self) -> Vec<u8> {
        self.paint().expect("the drawings are part of the program, and its tests read them all")
    }

    fn paint(self) -> Result<Vec<u8>> {
        let mut canvas = Pixmap::new(self.width, self.height).expect("the sizes of tiles are constants above zero");
        let [red, green, blue] = self.ground.rgb();
        canvas.fill(tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX));
        if let Some(mark) = self.mark {
            art::draw(&mut canvas, mark.drawing()?, Color::White)?;
        }
        if let Some(piece) = self.piece {
            art::draw(&mut canvas, art::piece(piece.role), piece.color)?;
        }
        Ok(self.ground.quantise(canvas.data()))
    }
}

impl Mark {
    fn drawing(self) -> Result<&'static str> {
        Ok(match self {
            Self::From => art::FROM,
            Self::To => art::TO,
            Self::Check => art::CHECK,
            Self::Slide => art::SLIDE,
            Self::Leap => art::LEAP,
            Self::Label(character) => art::glyph(character)?,
        })
    }
}
