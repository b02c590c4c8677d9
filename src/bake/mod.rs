//! Every picture of the game as code. `build.rs` runs the jobs and embeds the results.

mod picture;

pub use picture::Picture;

pub struct Job {
    pub sources: &'static str,
    pub paint: Box<dyn Fn() -> Vec<Picture> + Send + Sync>,
}

pub fn jobs() -> Vec<Job> {
    Vec::new()
}
