//! Values by name, each made once. Threads make different ones at the same time.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

pub struct Cache<T: ?Sized>(Mutex<HashMap<String, Entry<T>>>);

struct Entry<T: ?Sized> {
    value: Arc<OnceLock<Arc<T>>>,
    was_asked_for: bool,
}

impl<T: ?Sized> Default for Cache<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: ?Sized> Cache<T> {
    pub fn get(&self, name: &str, make: impl FnOnce() -> Arc<T>) -> Arc<T> {
        let mut entries = self.entries();
        let entry = match entries.get_mut(name) {
            Some(entry) => entry,
            None => entries
                .entry(name.to_owned())
                .or_insert(Entry { value: Arc::default(), was_asked_for: true }),
        };
        entry.was_asked_for = true;
        let value = Arc::clone(&entry.value);
        drop(entries);
        Arc::clone(value.get_or_init(make))
    }

    pub fn forget(&self, name: &str) {
        self.entries().remove(name);
    }

    /// Drops those that nobody holds, or has asked for since the last call, unless they `stay`.
    pub fn forget_unused(&self, stay: impl Fn(&str) -> bool) {
        self.entries().retain(|name, entry| {
            let is_held = entry.value.get().is_none_or(|value| Arc::strong_count(value) > 1);
            std::mem::take(&mut entry.was_asked_for) || is_held || stay(name)
        });
    }

    fn entries(&self) -> MutexGuard<'_, HashMap<String, Entry<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_neither_held_nor_asked_for_is_made_again() {
        let cache = Cache::<u8>::default();
        let [held, ..] = ["held", "shared", "old"].map(|name| cache.get(name, || 1.into()));
        cache.forget_unused(|_| false);
        cache.get("shared", || 2.into());
        cache.forget_unused(|_| false);
        assert_eq!(
            ["held", "shared", "old"].map(|name| *cache.get(name, || 2.into())),
            [*held, 1, 2]
        );
    }
}
