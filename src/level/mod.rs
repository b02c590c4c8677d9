//! The level as a value, its text form, its checker and the generator.

mod model;

pub use model::*;
