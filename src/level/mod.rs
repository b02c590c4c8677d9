//! The level as a value, its text form, its checker and the generator.

mod check;
mod hints;
mod model;
mod parse;
mod problem;

pub use check::{Move, Navigator, Progress, Reach, Report, check};
pub use model::*;
pub use parse::{oversized_file, parse};
pub use problem::{Code, Problem, Severity};
