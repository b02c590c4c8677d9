//! A bit set.

use serde::{Deserialize, Serialize};

/// A set of indices below a fixed bound.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BitSet(Vec<u64>);

impl BitSet {
    pub fn new(bound: usize) -> Self {
        Self(vec![0; bound.div_ceil(64)])
    }

    pub fn has_bound(&self, bound: usize) -> bool {
        self.0.len() == bound.div_ceil(64)
    }

    pub fn get(&self, index: usize) -> bool {
        self.0[index / 64] & (1 << (index % 64)) != 0
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    /// Tells whether the index is new.
    pub fn insert(&mut self, index: usize) -> bool {
        let new = !self.get(index);
        self.0[index / 64] |= 1 << (index % 64);
        new
    }
}
