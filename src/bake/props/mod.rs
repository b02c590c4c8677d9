//! Scenery that stands on the floor or hangs from the ceiling.

mod base;
mod cavern;
mod fires;
mod foundry;
mod gore;
mod hell;
mod machinery;
mod nature;
mod pillars;
mod pod;
mod ruins;
mod scatter;

use super::Job;

pub fn jobs() -> Vec<Job> {
    vec![
        Job::new("props/base.rs", base::pictures),
        Job::new("props/ruins.rs", ruins::pictures),
        Job::new("props/hell.rs", hell::pictures),
        Job::new("props/foundry.rs", foundry::pictures),
        Job::new("props/cavern.rs", cavern::pictures),
        Job::new("props/fires.rs", fires::pictures),
        Job::new("props/gore.rs", gore::pictures),
        Job::new("props/machinery.rs", machinery::pictures),
        Job::new("props/nature.rs", nature::pictures),
        Job::new("props/pillars.rs", pillars::pictures),
        Job::new("props/pod.rs", pod::pictures),
        Job::new("props/scatter.rs", scatter::pictures),
    ]
}
