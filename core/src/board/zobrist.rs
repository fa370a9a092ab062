//! The random numbers whose XOR identifies a position.

use crate::{Color, Role};

/// SplitMix64's output function, which spreads a counter over all 64 bits.
pub(crate) const fn scramble(counter: u64) -> u64 {
    let mut z = counter.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

const MEN: usize = 2 * 8 * 128;

static KEYS: [u64; MEN + 256] = {
    let mut keys = [0; MEN + 256];
    let mut i = 0;
    while i < keys.len() {
        keys[i] = scramble(i as u64);
        i += 1;
    }
    keys
};

#[inline(always)]
pub(super) fn man(color: Color, role: Role, square: u8) -> u64 {
    KEYS[(color as usize * 8 + role.index()) * 128 + usize::from(square % 128)]
}

/// The key of everything but the men.
#[inline(always)]
pub(super) fn state(turn: Color, castling: u8, en_passant: Option<u8>) -> u64 {
    let rights = KEYS[MEN + usize::from(castling % 16) * 2 + turn as usize];
    rights ^ en_passant.map_or(0, |square| KEYS[MEN + 128 + usize::from(square % 128)])
}
