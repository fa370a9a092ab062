//! Where men reach. The tables are built by the compiler, and take about 100 KB for both boards.
//!
//! Rooks, Bishops and Nightriders all ride along lines on which the bit index only grows, so one method serves them
//! all: find the nearest man on either side of the rider, and subtract the two bits.

use super::Bits;
use crate::Role;

/// One step (files, ranks) of each line toward its higher squares: the Rook's, the Bishop's, the Nightrider's.
const STEPS: [(i8, i8); 8] = [(1, 0), (0, 1), (1, 1), (-1, 1), (2, 1), (-2, 1), (1, 2), (-1, 2)];
const RAYS: usize = 2 * STEPS.len();

/// What can be reached from one square of an empty board.
#[derive(Clone, Copy)]
pub(crate) struct Reach<B> {
    /// For each line, its higher and then its lower squares.
    pub(super) rays: [B; RAYS],
    pub king: B,
    pub knight: B,
    pub rook: B,
    pub bishop: B,
    pub nightrider: B,
    /// The ray on which each other square lies, if it lies on one.
    pub(super) ray_to: [u8; 128],
    pub(super) steps_to: [u8; 128],
}

impl<B: Copy> Reach<B> {
    pub(super) const fn blank(none: B) -> Self {
        let (king, knight, rook, bishop, nightrider) = (none, none, none, none, none);
        Reach { rays: [none; RAYS], king, knight, rook, bishop, nightrider, ray_to: [0; 128], steps_to: [0; 128] }
    }
}

impl Reach<u128> {
    pub(super) const fn from_square(size: i8, square: i8) -> Reach<u128> {
        let mut reach = Reach::blank(0);
        let mut ray = 0;
        while ray < RAYS {
            let sign = if ray % 2 == 0 { 1 } else { -1 };
            let (across, up) = (STEPS[ray / 2].0 * sign, STEPS[ray / 2].1 * sign);
            let (mut file, mut rank) = (square % size + across, square / size + up);
            while 0 <= file && file < size && 0 <= rank && rank < size {
                let target = rank * size + file;
                match (reach.rays[ray], ray) {
                    (0, 0..8) => reach.king |= 1 << target,
                    (0, _) => reach.knight |= 1 << target,
                    _ => {}
                }
                reach.rays[ray] |= 1 << target;
                reach.ray_to[target as usize] = ray as u8;
                (file, rank) = (file + across, rank + up);
            }
            match ray {
                0..4 => reach.rook |= reach.rays[ray],
                4..8 => reach.bishop |= reach.rays[ray],
                _ => reach.nightrider |= reach.rays[ray],
            }
            ray += 1;
        }
        let mut other = 0;
        while other < size * size {
            let (files, ranks) = ((square % size).abs_diff(other % size), (square / size).abs_diff(other / size));
            reach.steps_to[other as usize] = if files > ranks { files } else { ranks };
            other += 1;
        }
        reach
    }
}

/// The table of one board. A macro, because a `const fn` cannot narrow to a generic word.
macro_rules! table {
    ($word:ty, $size:literal) => {{
        let mut table = [Reach::blank(0); <$word>::BITS as usize];
        let mut square = 0;
        while square < $size * $size {
            let wide = Reach::from_square($size, square as i8);
            let reach = &mut table[square];
            let mut ray = 0;
            while ray < wide.rays.len() {
                reach.rays[ray] = wide.rays[ray] as $word;
                ray += 1;
            }
            reach.king = wide.king as $word;
            reach.knight = wide.knight as $word;
            reach.rook = wide.rook as $word;
            reach.bishop = wide.bishop as $word;
            reach.nightrider = wide.nightrider as $word;
            reach.ray_to = wide.ray_to;
            reach.steps_to = wide.steps_to;
            square += 1;
        }
        table
    }};
}
pub(super) use table;

impl<B: Bits> Reach<B> {
    /// Both ways along a line, up to and including the first man.
    #[inline(always)]
    fn ride(&self, line: usize, occupied: B) -> B {
        let (higher, lower) = (self.rays[2 * line], self.rays[2 * line + 1]);
        let above = higher & occupied;
        let nearest_below = B::bit((lower & occupied).highest());
        (higher | lower) & (above ^ above.minus(nearest_below))
    }

    #[inline(always)]
    pub fn as_rook(&self, occupied: B) -> B {
        self.ride(0, occupied) | self.ride(1, occupied)
    }

    #[inline(always)]
    pub fn as_bishop(&self, occupied: B) -> B {
        self.ride(2, occupied) | self.ride(3, occupied)
    }

    #[inline(always)]
    pub fn as_nightrider(&self, occupied: B) -> B {
        self.ride(4, occupied) | self.ride(5, occupied) | self.ride(6, occupied) | self.ride(7, occupied)
    }

    /// What a man attacks from here. Nothing for a pawn, whose attacks depend on its colour.
    #[inline(always)]
    pub fn attacks(&self, role: Role, occupied: B) -> B {
        match role {
            Role::Knight => self.knight,
            Role::Bishop => self.as_bishop(occupied),
            Role::Rook => self.as_rook(occupied),
            Role::Queen => self.as_rook(occupied) | self.as_bishop(occupied),
            Role::King => self.king,
            Role::Chancellor => self.as_rook(occupied) | self.knight,
            Role::Unicorn => self.as_bishop(occupied) | self.as_nightrider(occupied),
            _ => B::NONE,
        }
    }

    #[inline(always)]
    fn ray_index(&self, toward: u8) -> usize {
        usize::from(self.ray_to[usize::from(toward) % self.ray_to.len()]) % RAYS
    }

    /// The King's moves from here to a square.
    #[inline(always)]
    pub fn distance(&self, square: u8) -> i32 {
        self.steps_to[usize::from(square) % self.steps_to.len()].into()
    }

    /// The whole ray from here through a square that lies on one.
    #[inline(always)]
    pub fn ray_through(&self, square: u8) -> B {
        self.rays[self.ray_index(square)]
    }

    /// Where a rider touches down between here and a square that lies on one of the rays.
    #[inline(always)]
    pub fn between(&self, square: u8) -> B {
        let ray = self.ray_index(square);
        self.rays[ray] & B::reach(square).rays[ray ^ 1]
    }
}
