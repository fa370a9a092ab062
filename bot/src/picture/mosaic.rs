//! Joins compressed patches into a PNG, without going over their pixels again.
//!
//! The `png` crate takes a millisecond or more over the half a million pixels of a board, with which the backlog
//! benchmark misses its target (see `docs/performance.md`). Here each row of a patch is filtered, coded and summed
//! beforehand, and needs nothing from the patches around it.

use std::sync::Arc;

use super::deflate::{Span, Stream};
use super::palette::PALETTE;

const FILTER_NONE: u8 = 0;
const FILTER_UP: u8 = 2;

/// A rectangle of palette numbers, ready to go anywhere in a picture.
pub struct Patch {
    width: u32,
    rows: Vec<Span>,
}

impl Patch {
    /// The top row is kept as it is, since what lies above it is not known. The others are PNG's `Up` differences.
    pub fn new(width: u32, pixels: &[u8]) -> Self {
        let stride = width as usize;
        let mut filtered = pixels.to_vec();
        for (pixel, above) in filtered[stride..].iter_mut().zip(pixels) {
            *pixel = pixel.wrapping_sub(*above);
        }
        Self { width, rows: filtered.chunks(stride).map(Span::new).collect() }
    }
}

/// The PNG of these bands, from the top down. A band's patches are equally high, and all bands equally wide.
pub fn png(bands: &[Vec<Arc<Patch>>]) -> Vec<u8> {
    let (top, lower) = (Span::new(&[FILTER_NONE]), Span::new(&[FILTER_UP]));
    let mut stream = Stream::new();
    for band in bands {
        for y in 0..band[0].rows.len() {
            stream.append(if y == 0 { &top } else { &lower });
            for patch in band {
                stream.append(&patch.rows[y]);
            }
        }
    }
    let data = stream.finish();

    let width: u32 = bands[0].iter().map(|patch| patch.width).sum();
    let height: u32 = bands.iter().map(|band| band[0].rows.len() as u32).sum();
    // Eight bits a pixel, from a palette, not interlaced.
    let header = [&width.to_be_bytes()[..], &height.to_be_bytes(), &[8, 3, 0, 0, 0]].concat();

    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    chunk(&mut file, b"IHDR", &header);
    chunk(&mut file, b"PLTE", &PALETTE);
    chunk(&mut file, b"IDAT", &data);
    chunk(&mut file, b"IEND", &[]);
    file
}

fn chunk(file: &mut Vec<u8>, name: &[u8; 4], data: &[u8]) {
    file.extend((data.len() as u32).to_be_bytes());
    let start = file.len();
    file.extend(name);
    file.extend(data);
    file.extend(crc32fast::hash(&file[start..]).to_be_bytes());
}
