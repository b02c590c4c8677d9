//! A theme: the look and tune of everything that a level leaves unsaid.

use serde::Deserialize;

use super::values::{Colour, Name, fraction, light_strength};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub name: Name,
    /// The textures of the map characters `1` to `9`.
    pub walls: [Name; 9],
    pub floor: Name,
    pub ceiling: Name,
    /// The risers of steps.
    pub side: Name,
    pub door: Name,
    pub sky: Name,
    pub music: Name,
    /// The strength and colour of the ambient light.
    #[serde(deserialize_with = "light_strength")]
    pub light: f32,
    pub colour: Colour,
    pub fog: Colour,
    #[serde(deserialize_with = "fraction")]
    pub fog_density: f32,
}
