//! The level as a value, its text form, its checker and the generator.

mod hints;
mod model;
mod parse;
mod problem;

pub use model::*;
pub use parse::{oversized_file, parse};
pub use problem::{Code, Problem, Severity};
