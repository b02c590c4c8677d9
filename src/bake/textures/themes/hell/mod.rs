//! The pictures of hell.

use super::super::Recipe;

pub const TEXTURES: &[(&str, Recipe)] = &[];

pub const DECALS: &[(&str, Recipe)] = &[];
