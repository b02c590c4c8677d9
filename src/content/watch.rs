//! Notices that a mod's files have been saved.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::{Content, folder};

const MIN_INTERVAL: Duration = Duration::from_millis(120);
/// It rests at least this many times as long as one look takes, so a large mod costs little.
const REST: u32 = 8;

/// The time and the length of each file, by its mod and its name there. A zip has the empty name.
type Stamps = BTreeMap<(usize, String), Option<(SystemTime, u64)>>;

/// It looks on a thread of its own, which ends when this is dropped.
pub struct ModWatch(Arc<Mutex<BTreeSet<String>>>);

impl ModWatch {
    pub fn new(content: &Content) -> Self {
        let (changed, paths) = (Arc::new(Mutex::new(BTreeSet::new())), content.mod_paths());
        let (shared, mut reported) = (Arc::downgrade(&changed), stamps(&paths));
        let has_mods = !paths.is_empty();
        let watch = move || {
            let (mut last_seen, mut interval) = (reported.clone(), MIN_INTERVAL);
            loop {
                thread::sleep(interval);
                let (Some(changed), began) = (shared.upgrade(), Instant::now()) else { return };
                let now = stamps(&paths);
                interval = MIN_INTERVAL.max(began.elapsed() * REST);
                // An editor may empty a file or take it away before writing it, so it must keep still.
                if now == last_seen && now != reported {
                    let differing = now
                        .keys()
                        .chain(reported.keys())
                        .filter(|key| now.get(key) != reported.get(key));
                    changed
                        .lock()
                        .unwrap_or_else(PoisonError::into_inner)
                        .extend(differing.map(|(_, name)| name.clone()));
                    reported = now.clone();
                }
                last_seen = now;
            }
        };
        if has_mods {
            thread::spawn(watch);
        }
        Self(changed)
    }

    /// The names of the files that have changed since the last call. The empty name is all of them.
    pub fn take_changes(&self) -> BTreeSet<String> {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

fn stamps(paths: &[PathBuf]) -> Stamps {
    let mut stamps = Stamps::new();
    for (index, path) in paths.iter().enumerate() {
        let files = folder::index(path, &mut |_, _| {})
            .unwrap_or_else(|_| vec![(String::new(), path.clone())]);
        for (name, path) in files {
            let stamp =
                path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len())));
            stamps.insert((index, name), stamp);
        }
    }
    stamps
}
