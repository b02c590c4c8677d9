//! A list of large items that are written where they are kept. `Vec::push` would first make each on
//! the stack.

use std::ops::{Deref, DerefMut};

pub struct Slots<T> {
    items: Vec<T>,
    count: usize,
}

impl<T: Default> Slots<T> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { items: Vec::with_capacity(capacity), count: 0 }
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// Adds an item, which still holds what was last written there.
    #[inline(always)]
    pub fn add(&mut self) -> &mut T {
        if self.count == self.items.len() {
            self.grow();
        }
        self.count += 1;
        &mut self.items[self.count - 1]
    }

    #[cold]
    fn grow(&mut self) {
        self.items.push(T::default());
    }
}

impl<T> Deref for Slots<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[..self.count]
    }
}

impl<T> DerefMut for Slots<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.count]
    }
}
