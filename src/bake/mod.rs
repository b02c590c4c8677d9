//! Paints every texture and sprite from code. The build script runs the jobs and embeds the result.

mod creatures;
mod effects;
mod interface;
mod model;
mod picture;
mod ramp;
mod relief;
mod skies;
mod textures;
mod weapons;

pub use picture::Picture;

/// A batch of pictures that can be painted on any thread.
pub struct Job {
    /// The file or folder under `src/bake` that only this job and its siblings use.
    /// While it and the shared files are unchanged, the job need not run again.
    pub sources: &'static str,
    pub paint: Box<dyn Fn() -> Vec<Picture> + Send + Sync>,
}

impl Job {
    fn new(sources: &'static str, paint: impl Fn() -> Vec<Picture> + Send + Sync + 'static) -> Job {
        Job { sources, paint: Box::new(paint) }
    }
}

/// All the work of a full bake.
pub fn jobs() -> Vec<Job> {
    let mut jobs = Vec::new();
    jobs.extend(skies::jobs());
    jobs.extend(weapons::jobs());
    jobs.extend(textures::jobs());
    jobs.extend(effects::jobs());
    jobs.extend(interface::jobs());
    jobs.extend(creatures::jobs());
    jobs
}
