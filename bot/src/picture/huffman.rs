//! The one Huffman code of all pictures, in the terms of RFC 1951.

use std::sync::LazyLock;

/// 256 bytes, the end of the block, and 29 ranges of match lengths.
const SYMBOLS: usize = 286;
const END_OF_BLOCK: usize = 256;
const SHORTEST_MATCH: usize = 3;
const LONGEST_MATCH: usize = 258;

/// Up to 32 bits; the lowest is sent first.
#[derive(Clone, Copy, Default)]
pub struct Code {
    pub bits: u32,
    pub len: u32,
}

impl Code {
    pub fn then(self, next: Self) -> Self {
        Self { bits: self.bits | next.bits << self.len, len: self.len + next.len }
    }

    /// Huffman codes, unlike other numbers in the format, are sent highest bit first.
    fn reversed(value: u32, len: u32) -> Self {
        Self { bits: value.reverse_bits() >> (u32::BITS - len), len }
    }
}

/// How many bits a symbol takes, fitted to how often it occurs in boards. Other artwork would only compress less
/// well. The code must stay complete: the sum of 2^-length over all symbols is 1.
fn length(symbol: usize) -> u32 {
    match symbol {
        // The difference of a pixel from the one above, modulo 256.
        0 => 2,
        1 => 3,
        2 | 254 | 255 => 4,
        3..=5 => 5,
        251..=253 => 6,
        6 | 250 => 7,
        7 | 249 => 9,
        // The plain light and dark squares, in the top row of a tile.
        15 | 30 => 11,
        // Matches: short, about as long as a tile is wide, long, and the longest.
        257..=272 => 7,
        273..=277 => 6,
        278..=284 => 8,
        285 => 5,
        _ => 14,
    }
}

struct Table {
    symbols: [Code; SYMBOLS],
    /// By length, the whole of a match at distance 1.
    matches: [Code; LONGEST_MATCH + 1],
}

static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut symbols = [Code::default(); SYMBOLS];
    let mut next = 0;
    for len in 1..=15 {
        for symbol in (0..SYMBOLS).filter(|&symbol| length(symbol) == len) {
            symbols[symbol] = Code::reversed(next, len);
            next += 1;
        }
        next *= 2;
    }

    let distance_one = Code { bits: 0, len: 1 };
    let mut matches = [Code::default(); LONGEST_MATCH + 1];
    let mut count = SHORTEST_MATCH;
    for (range, symbol) in (0u32..).zip(&symbols[END_OF_BLOCK + 1..SYMBOLS - 1]) {
        let extra_bits = (range / 4).saturating_sub(1);
        for extra in 0..1 << extra_bits {
            matches[count] = symbol.then(Code { bits: extra, len: extra_bits }).then(distance_one);
            count += 1;
        }
    }
    matches[LONGEST_MATCH] = symbols[SYMBOLS - 1].then(distance_one);
    Table { symbols, matches }
});

/// Opens the last block of a stream, and declares the code.
pub fn block_header(mut write: impl FnMut(Code)) {
    let mut number = |bits, len| write(Code { bits, len });
    number(1, 1); // the last block
    number(2, 2); // with a code of its own
    number(SYMBOLS as u32 - 257, 5);
    number(1, 5); // two distances, since some decoders refuse a code of one
    number(15, 4); // all 19 symbols of the code in which lengths are given
    // Its three symbols for repeats come first and are left out, so each length is simply four bits.
    for symbol in 0..19 {
        number(if symbol < 3 { 0 } else { 4 }, 3);
    }
    for len in TABLE.symbols.iter().map(|code| code.len).chain([1, 1]) {
        write(Code::reversed(len, 4));
    }
}

/// Codes `count` bytes of one value.
pub fn run(byte: u8, count: usize, mut write: impl FnMut(Code)) {
    let table = &*TABLE;
    let mut left = count;
    while left > 0 {
        if left == count || left < SHORTEST_MATCH {
            write(table.symbols[usize::from(byte)]);
            left -= 1;
        } else {
            let matched = left.min(LONGEST_MATCH);
            write(table.matches[matched]);
            left -= matched;
        }
    }
}

pub fn end_of_block() -> Code {
    TABLE.symbols[END_OF_BLOCK]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_code_is_complete() {
        assert_eq!((0..SYMBOLS).map(|symbol| 1 << (15 - length(symbol))).sum::<u32>(), 1 << 15);
    }
}
