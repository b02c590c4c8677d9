//! The pictures of the living cavern.

use super::super::Recipe;

pub const TEXTURES: &[(&str, Recipe)] = &[];

pub const DECALS: &[(&str, Recipe)] = &[];
