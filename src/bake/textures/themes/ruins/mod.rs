//! The pictures of the drowned city.

use super::super::Recipe;

pub const TEXTURES: &[(&str, Recipe)] = &[];

pub const DECALS: &[(&str, Recipe)] = &[];
