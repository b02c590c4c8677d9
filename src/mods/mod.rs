//! A mod as a whole: what it needs and lacks, what it holds in vain, and one to start from.

mod audit;
mod names;
mod needs;
mod starter;
mod strays;
#[cfg(test)]
mod tests;

pub use audit::{audit, note_clashes};
pub use starter::starter_files;
pub use strays::strays;
