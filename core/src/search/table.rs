//! The transposition table.

use crate::Move;

const USUAL_MEBIBYTES: u16 = 12;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    /// Only the evaluation is known.
    #[default]
    None,
    Lower,
    Upper,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub best: Option<Move>,
    pub score: i16,
    pub eval: i16,
    pub depth: u8,
    pub bound: Bound,
}

impl Entry {
    /// Whether the true score is known to be on the same side of `threshold` as `score` is.
    pub fn settles(&self, score: i32, threshold: i32) -> bool {
        self.bound == Bound::Exact || self.bound == if score >= threshold { Bound::Lower } else { Bound::Upper }
    }
}

/// The low bits of the key, which the bucket's index does not use, and the search that wrote the entry.
#[derive(Clone, Copy, Default)]
struct Tag(u32);

impl Tag {
    fn new(key: u64, age: u8) -> Tag {
        Tag((key as u32) << 4 | u32::from(age % 16))
    }

    fn is_for(self, key: u64) -> bool {
        self.0 >> 4 == Tag::new(key, 0).0 >> 4
    }

    fn searches_ago(self, age: u8) -> i32 {
        (age.wrapping_sub(self.0 as u8) % 16).into()
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([(Tag, Entry); 2]);

const _: () = assert!(size_of::<Bucket>() == 32);

pub(super) struct Table {
    buckets: Vec<Bucket>,
    most_buckets: u64,
    age: u8,
}

impl Default for Table {
    fn default() -> Table {
        Table::of_size(USUAL_MEBIBYTES)
    }
}

impl Table {
    /// It takes no memory before the first search.
    pub fn of_size(mebibytes: u16) -> Table {
        Table {
            buckets: Vec::new(),
            most_buckets: (u64::from(mebibytes.max(1)) << 20) / size_of::<Bucket>() as u64,
            age: 0,
        }
    }

    /// Starts a search. One with a node bound gets an empty table, and no larger a one than it can fill.
    pub fn prepare(&mut self, nodes: Option<u64>) {
        let size = nodes.map_or(self.most_buckets, |nodes| nodes.clamp(256, self.most_buckets)) as usize;
        if nodes.is_some() || size != self.buckets.len() {
            self.buckets.clear();
            self.buckets.reserve_exact(size);
            self.buckets.resize(size, Bucket::default());
            self.age = 0;
        }
        self.age = self.age.wrapping_add(1);
    }

    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    pub fn probe(&self, key: u64) -> Option<Entry> {
        self.buckets[self.index(key)].0.iter().find(|(tag, _)| tag.is_for(key)).map(|&(_, entry)| entry)
    }

    pub fn store(&mut self, key: u64, mut entry: Entry) {
        let (index, age) = (self.index(key), self.age);
        let slots = &mut self.buckets[index].0;
        let worth = |(tag, old): &(Tag, Entry)| {
            if tag.is_for(key) { i32::MIN } else { i32::from(old.depth) - 4 * tag.searches_ago(age) }
        };
        let (tag, old) = &mut slots[usize::from(worth(&slots[1]) < worth(&slots[0]))];
        if tag.is_for(key) {
            if entry.bound != Bound::Exact && tag.searches_ago(age) == 0 && old.depth > entry.depth.saturating_add(3) {
                return;
            }
            entry.best = entry.best.or(old.best);
        }
        (*tag, *old) = (Tag::new(key, age), entry);
    }
}
