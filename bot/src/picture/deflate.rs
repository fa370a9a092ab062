//! A zlib stream (RFC 1950 and 1951) put together from spans that were compressed beforehand.
//!
//! Spans can follow each other in any order because the Huffman code never changes, and because the only match ever
//! used is "the last byte again".

use super::huffman::{self, Code};

const ADLER_MODULUS: u64 = 65_521;

/// Up to a few hundred bytes in coded form. The zeros at both ends stay uncoded, to merge with their neighbours'.
pub struct Span {
    zeros_before: u32,
    codes: Box<[Code]>,
    zeros_after: u32,
    len: u32,
    /// What these bytes add to the two halves of an Adler-32 checksum that starts at zero.
    sum: u32,
    sum_of_sums: u32,
}

impl Span {
    pub fn new(bytes: &[u8]) -> Self {
        let start = bytes.iter().position(|&byte| byte != 0).unwrap_or(bytes.len());
        let end = bytes.iter().rposition(|&byte| byte != 0).map_or(start, |last| last + 1);

        let mut codes: Vec<Code> = Vec::new();
        for run in bytes[start..end].chunk_by(|left, right| left == right) {
            // Fewer, longer codes are quicker to append.
            huffman::run(run[0], run.len(), |code| match codes.last_mut() {
                Some(last) if last.len + code.len <= u32::BITS => *last = last.then(code),
                _ => codes.push(code),
            });
        }

        let (mut sum, mut sum_of_sums) = (0, 0);
        for &byte in &bytes[start..] {
            sum += u32::from(byte);
            sum_of_sums += sum;
        }
        Self {
            zeros_before: start as u32,
            codes: codes.into(),
            zeros_after: (bytes.len() - end) as u32,
            len: bytes.len() as u32,
            sum,
            sum_of_sums,
        }
    }
}

/// A stream of one block, being written.
pub struct Stream {
    bytes: Vec<u8>,
    /// Up to 31 bits that are not yet in `bytes`.
    bits: u64,
    bit_count: u32,
    /// Zeros that are not yet coded.
    zeros: u32,
    /// The halves of Adler-32. Sixty-four bits hold those of any picture, so they are reduced only at the end.
    sum: u64,
    sum_of_sums: u64,
}

impl Stream {
    pub fn new() -> Self {
        let zlib_header = vec![0x78, 0x01];
        let mut stream = Self { bytes: zlib_header, bits: 0, bit_count: 0, zeros: 0, sum: 1, sum_of_sums: 0 };
        huffman::block_header(|code| stream.write(code));
        stream
    }

    pub fn append(&mut self, span: &Span) {
        self.sum_of_sums += self.sum * u64::from(span.len) + u64::from(span.sum_of_sums);
        self.sum += u64::from(span.sum);
        self.zeros += span.zeros_before;
        if !span.codes.is_empty() {
            self.write_zeros();
            for &code in &span.codes {
                self.write(code);
            }
            self.zeros = span.zeros_after;
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.write_zeros();
        self.write(huffman::end_of_block());
        self.bytes.extend(&self.bits.to_le_bytes()[..self.bit_count.div_ceil(8) as usize]);
        for half in [self.sum_of_sums, self.sum] {
            self.bytes.extend(((half % ADLER_MODULUS) as u16).to_be_bytes());
        }
        self.bytes
    }

    fn write_zeros(&mut self) {
        huffman::run(0, std::mem::take(&mut self.zeros) as usize, |code| self.write(code));
    }

    fn write(&mut self, code: Code) {
        self.bits |= u64::from(code.bits) << self.bit_count;
        self.bit_count += code.len;
        if self.bit_count >= u32::BITS {
            self.bytes.extend_from_slice(&(self.bits as u32).to_le_bytes());
            self.bits >>= u32::BITS;
            self.bit_count -= u32::BITS;
        }
    }
}
