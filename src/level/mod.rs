//! The level as a value, its text form, its checker and the generator.

mod check;
mod finish;
mod generate;
mod hints;
mod look;
mod model;
mod parse;
mod problem;
mod property;
pub mod shape;
mod spots;
mod wiring;

pub use check::{Move, Navigator, Progress, Reach, Report, bull_of, check, resource_name};
pub use finish::{Finish, Trim};
pub use generate::{GeneratorOptions, Size, find_theme, generate};
pub use look::{LightChange, Look};
pub use model::*;
pub use parse::{
    BUILT_IN_THINGS, Rejection, Role, name_in, parse, parse_or_sketch, roles, sides, split_lines,
};
pub use problem::{Code, Place, Problem, Severity};
#[cfg(test)]
pub use property::PROPERTIES;
pub use property::{Owner, Property, Values};
pub use spots::{MAX_SPAWNS, Spot, deathmatch_spawns};
pub use wiring::{Condition, Cue, CueKind, Lifetime, Relay, Signal, Wiring};
