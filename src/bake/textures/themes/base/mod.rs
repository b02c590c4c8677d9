//! The pictures of the pumping station.

use super::super::Recipe;

pub const TEXTURES: &[(&str, Recipe)] = &[];

pub const DECALS: &[(&str, Recipe)] = &[];
