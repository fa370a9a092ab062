//! One value for each player of a game.

use std::ops::{Index, IndexMut};

use pawnpost_core::bidding::Seat;

pub const SEATS: [Seat; 2] = [Seat::Challenger, Seat::Invited];

/// The challenger's value, then the invited player's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pair<T>(pub [T; 2]);

impl<T> Index<Seat> for Pair<T> {
    type Output = T;
    fn index(&self, seat: Seat) -> &T {
        &self.0[usize::from(seat == Seat::Invited)]
    }
}

impl<T> IndexMut<Seat> for Pair<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[usize::from(seat == Seat::Invited)]
    }
}
