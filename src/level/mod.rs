//! The level as a value, its text form, its checker and the generator.

mod check;
mod finish;
mod generate;
mod hints;
mod look;
mod model;
mod parse;
mod problem;
pub mod shape;
mod spots;
mod wiring;

pub use check::{Move, Navigator, Progress, Reach, Report, bull_of, check};
pub use finish::{Finish, Trim};
pub use generate::{GeneratorOptions, Size, find_theme, generate};
pub use look::{LightChange, Look};
pub use model::*;
pub use parse::{Rejection, name_in, parse, parse_or_sketch, split_lines};
pub use problem::{Code, Place, Problem, Severity};
pub use spots::{MAX_SPAWNS, Spot, deathmatch_spawns};
pub use wiring::{Condition, Cue, CueKind, Lifetime, Relay, Signal, Wiring};
