//! `themes.toml`: the look and tune of everything that a level leaves unsaid.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::source;
use super::values::{Colour, Name, fraction, light_strength};

/// The most pieces of one kind of scatter in a cell.
const MAX_DENSITY: f32 = 4.0;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ThemeFile {
    #[serde(rename = "theme")]
    pub themes: Vec<Theme>,
    #[serde(default, rename = "material")]
    pub materials: BTreeMap<Name, Material>,
    #[serde(default)]
    pub scatter: BTreeMap<Name, Scatter>,
}

impl ThemeFile {
    pub fn parse(written: &str, added: &str) -> Result<Self> {
        let file: Self = source::deserialize(written, added)?;
        ensure!(!file.themes.is_empty(), "there must be at least one theme");
        let of_materials = file.materials.values().flat_map(|row| row.scatter.iter().flatten());
        for name in file.themes.iter().flat_map(|theme| &theme.scatter).chain(of_materials) {
            ensure!(file.scatter.contains_key(name), "there is no [scatter.{name}]");
        }
        for (name, row) in &file.scatter {
            let has_one_picture = row.sprite.is_some() != row.decal.is_some();
            ensure!(has_one_picture, "[scatter.{name}] needs either a sprite or a decal");
            let is_in_range = (0.0..=MAX_DENSITY).contains(&row.density);
            ensure!(
                is_in_range,
                "the density of [scatter.{name}] is not between 0 and {MAX_DENSITY}"
            );
        }
        Ok(file)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub name: Name,
    #[serde(default)]
    pub(super) looks_like: Vec<Name>,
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
    /// The decals along the foot of a wall, along its top, and along the lip of a step.
    pub skirting: Option<Name>,
    pub cornice: Option<Name>,
    pub edge: Option<Name>,
    /// How strongly broad stains show, and their colour.
    #[serde(default, deserialize_with = "fraction")]
    pub stains: f32,
    pub stain_colour: Option<Colour>,
    /// What lies about on a floor whose material says nothing of that.
    #[serde(default)]
    pub scatter: Vec<Name>,
}

/// How a texture behaves, wherever it is used.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Material {
    /// It takes none of the theme's trims.
    pub bare: bool,
    /// It is a liquid, whose splashes and reflections have this colour.
    pub liquid: Option<Colour>,
    /// How much a floor of it reflects at a grazing angle.
    #[serde(deserialize_with = "fraction")]
    pub reflect: f32,
    /// The texture that runs down a step into another liquid.
    pub fall: Option<Name>,
    pub scatter: Option<Vec<Name>>,
}

/// A kind of small thing that is strewn over floors.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scatter {
    /// One of the two: a sprite whose frames are alternatives, or a decal.
    pub sprite: Option<Name>,
    pub decal: Option<Name>,
    /// Pieces in a cell, on average.
    pub density: f32,
    /// It lies only at the foot of walls and steps.
    #[serde(default)]
    pub by_walls: bool,
    /// As a material's, for a decal.
    #[serde(default, deserialize_with = "fraction")]
    pub reflect: f32,
}
