//! Brings what earlier releases stored to today's formats. No other code asks how old a file is.
//!
//! ```text
//! save, replay   format 1 --from_format_1--> format 2     the tree of CBOR values is reshaped
//! their rules    + the values that they were played with
//! a mod's rules  + those values, + the built-in rows that the file lacks
//! ```
//!
//! A new format adds one function to [`STEPS`]. A new key of the rules adds its old value to
//! `rules::FORMER_VALUES`.

mod format_1;
mod rules;

use anyhow::{Context, Result};
use ciborium::Value;

use crate::content::Content;
pub use rules::{carried_rules, mod_tables, mod_themes};

/// Each takes a save's or a replay's contents to the next format; the first starts from format 1.
const STEPS: [fn(&mut Value, &Content) -> Option<()>; 1] = [format_1::to_format_2];

/// Today's format of saves and replays.
pub const FORMAT: u32 = STEPS.len() as u32 + 1;

/// `content` is where a campaign's levels are looked up.
pub fn upgrade(contents: &mut Value, format: u32, content: &Content) -> Result<()> {
    let mut steps = STEPS.iter().skip(format as usize - 1);
    steps.try_for_each(|step| step(contents, content)).context("a part of them is missing")
}
