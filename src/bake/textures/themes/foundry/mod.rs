//! The pictures of the frozen foundry.

use super::super::Recipe;

pub const TEXTURES: &[(&str, Recipe)] = &[];

pub const DECALS: &[(&str, Recipe)] = &[];
