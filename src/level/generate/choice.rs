//! Random choices among things.

use crate::math::Random;

pub trait RandomChoice {
    /// One of `options`, of which there must be some.
    fn pick<T: Copy>(&mut self, options: &[T]) -> T;

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T>;
}

impl RandomChoice for Random {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize]
    }

    fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
        items
    }
}
