//! PNG pictures of a board, and of how a piece moves.
//!
//! This file lays a picture out as tiles. `tile` paints each from the drawings in `art/` and keeps it compressed, and
//! `mosaic` joins them. So only the first pictures of a process cost any drawing.

mod art;
mod deflate;
mod huffman;
mod mosaic;
mod palette;
mod svg;
#[cfg(test)]
mod tests;
mod tile;

use pawnpost_core::{Color, Move, Numbering, Piece, Position, Role, Square, Variant};

pub use art::{for_browser, piece as drawing};
use palette::Ground;
use tile::{Mark, Tile};

/// The width and height of [`board`]'s picture in pixels, whatever the variant.
pub const BOARD_PIXELS: u32 = LABELS + BOARD_SQUARES + RIM;
/// The width and height of [`reach`]'s picture in pixels.
pub const REACH_PIXELS: u32 = RIM + 10 * REACH_SQUARE + RIM;

/// Divides into eight and into ten, and gives a phone two pixels for each CSS pixel.
const BOARD_SQUARES: u32 = 680;
const REACH_SQUARE: u32 = 56;
/// The thickness of the frame where it bears labels, and elsewhere.
const LABELS: u32 = 34;
const RIM: u32 = 6;

/// The position as a PNG, seen from `bottom`'s side, with the move that led to it and a check marked.
pub fn board(position: &Position, last: Option<Move>, numbering: Numbering, bottom: Color) -> Vec<u8> {
    encode(&board_tiles(position, last, numbering, bottom))
}

/// The position as a PNG, with the man on `home` picked out and a mark on each square that it can move to.
pub fn moves(position: &Position, home: Square, targets: &[Square], numbering: Numbering, bottom: Color) -> Vec<u8> {
    encode(&marked_tiles(position, numbering, bottom, |square, dark| {
        let mark = if position.piece_at(square).is_some() { Mark::To } else { Mark::Slide };
        let is_target = targets.contains(&square);
        (ground(dark, square == home || is_target && mark == Mark::To), is_target.then_some(mark))
    }))
}

/// A PNG of where a piece can go on the 10x10 board: a dot where it slides, a diamond where it leaps.
pub fn reach(role: Role) -> Vec<u8> {
    let (home, targets) = pawnpost_core::reach(role);
    let variant = Variant::UNICORN;
    let square = |square| Tile {
        width: REACH_SQUARE,
        height: REACH_SQUARE,
        ground: ground(variant.is_dark(square, Numbering::Standard), square == home),
        mark: targets.contains(&square).then(|| if in_line(home, square) { Mark::Slide } else { Mark::Leap }),
        piece: (square == home).then_some(Piece { color: Color::White, role }),
    };
    encode(&framed(&view(variant.size(), Color::White), square, RIM, |_| None, |_| None))
}

fn board_tiles(position: &Position, last: Option<Move>, numbering: Numbering, bottom: Color) -> Vec<Vec<Tile>> {
    let checked = position.king(position.turn()).filter(|_| position.is_check());
    marked_tiles(position, numbering, bottom, |square, dark| match last {
        _ if checked == Some(square) => (Ground::Checked, Some(Mark::Check)),
        Some(last) if last.to() == square => (ground(dark, true), Some(Mark::To)),
        Some(last) if last.from() == square => (ground(dark, true), Some(Mark::From)),
        _ => (ground(dark, false), None),
    })
}

/// `look` gives the ground and the mark of a square, and is told whether that is a dark one.
fn marked_tiles(
    position: &Position,
    numbering: Numbering,
    bottom: Color,
    look: impl Fn(Square, bool) -> (Ground, Option<Mark>),
) -> Vec<Vec<Tile>> {
    let variant = position.variant();
    let side = BOARD_SQUARES / u32::from(variant.size());
    let square = |square| {
        let (ground, mark) = look(square, variant.is_dark(square, numbering));
        Tile { width: side, height: side, ground, mark, piece: position.piece_at(square) }
    };
    let file_label = |square: Square| Some(char::from(b'a' + square.file()));
    let rank_label = |square: Square| Some(variant.rank_label(square.rank(), numbering));
    framed(&view(variant.size(), bottom), square, LABELS, file_label, rank_label)
}

fn ground(dark: bool, moved: bool) -> Ground {
    match (dark, moved) {
        (false, false) => Ground::Light,
        (true, false) => Ground::Dark,
        (false, true) => Ground::LightMoved,
        (true, true) => Ground::DarkMoved,
    }
}

/// Whether two squares share a file, a rank or a diagonal.
fn in_line(a: Square, b: Square) -> bool {
    let (files, ranks) = (a.file().abs_diff(b.file()), a.rank().abs_diff(b.rank()));
    files == 0 || ranks == 0 || files == ranks
}

/// The squares as `bottom` sees them, row by row from the top left.
fn view(size: u8, bottom: Color) -> Vec<Vec<Square>> {
    let square = |column, row| match bottom {
        Color::White => Square::new(column, size - 1 - row),
        Color::Black => Square::new(size - 1 - column, row),
    };
    (0..size).map(|row| (0..size).filter_map(|column| square(column, row)).collect()).collect()
}

/// The tiles of the squares, inside a frame whose left and bottom sides are `thickness` thick and bear the labels.
fn framed(
    rows: &[Vec<Square>],
    tile: impl Fn(Square) -> Tile,
    thickness: u32,
    file_label: impl Fn(Square) -> Option<char>,
    rank_label: impl Fn(Square) -> Option<char>,
) -> Vec<Vec<Tile>> {
    let side = tile(rows[0][0]).width;
    let frame = |width, height, label: Option<char>| Tile {
        width,
        height,
        ground: Ground::Frame,
        mark: label.map(Mark::Label),
        piece: None,
    };
    let mut bands = Vec::new();
    let mut band = |height, label, middle: Vec<Tile>| {
        bands.push([&[frame(thickness, height, label)][..], &middle, &[frame(RIM, height, None)]].concat());
    };
    band(RIM, None, vec![frame(side, RIM, None); rows.len()]);
    for row in rows {
        band(side, rank_label(row[0]), row.iter().map(|&square| tile(square)).collect());
    }
    band(thickness, None, rows[0].iter().map(|&square| frame(side, thickness, file_label(square))).collect());
    bands
}

fn encode(tiles: &[Vec<Tile>]) -> Vec<u8> {
    let bands: Vec<_> = tiles.iter().map(|band| band.iter().map(|tile| tile.patch()).collect()).collect();
    mosaic::png(&bands)
}
