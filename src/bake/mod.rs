//! Paints every texture and sprite from code. The build script runs the jobs and embeds the result.

mod creatures;
mod effects;
mod interface;
mod items;
mod model;
mod picture;
mod props;
mod ramp;
mod relief;
mod skies;
mod skull;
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
    jobs.extend(items::jobs());
    jobs.extend(props::jobs());
    jobs
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    /// With a misspelt source, editing the real file would repaint everything.
    #[test]
    fn every_job_names_a_source_that_exists() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bake");
        for job in jobs() {
            assert!(folder.join(job.sources).exists(), "{}", job.sources);
        }
    }

    #[test]
    fn items_are_whole_sprites_with_hard_alpha() {
        for picture in items::jobs().iter().flat_map(|job| (job.paint)()) {
            let (name, area) = (&picture.name, picture.width * picture.height);
            assert_eq!(picture.pixels.len(), area, "{name}");
            assert!([0, area].contains(&picture.glow.len()), "{name}");
            assert!(picture.pixels.iter().all(|pixel| matches!(pixel[3], 0 | 255)), "{name}");
            assert!(picture.pixels.iter().any(|pixel| pixel[3] == 255), "{name}");
        }
    }
}
