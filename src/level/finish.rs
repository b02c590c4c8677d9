//! The details on a zone's surfaces. None of them has any effect on play.

use crate::rules::{Colour, Name, Theme};

#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub skirting: Trim,
    pub cornice: Trim,
    pub edge: Trim,
    /// From 0 to 1.
    pub stains: f32,
    pub stain_colour: Colour,
    /// Whether textures change from cell to cell.
    pub variants: bool,
    /// Whether fights leave marks.
    pub marks: bool,
    /// What is strewn over the floor if neither the zone nor the floor's material says.
    pub theme_scatter: Vec<Name>,
    /// These four overrule the floor's material.
    pub scatter: Option<Vec<Name>>,
    pub reflect: Option<f32>,
    pub liquid: Option<Option<Colour>>,
    pub fall: Option<Option<Name>>,
}

/// A decal that runs along a wall.
#[derive(Clone, Debug, PartialEq)]
pub struct Trim {
    pub decal: Option<Name>,
    /// The zone has asked for it, so it shows even on a bare material.
    pub is_chosen: bool,
}

impl Finish {
    pub fn of(theme: &Theme) -> Self {
        const SOOT: Colour = Colour([96; 3]);
        let trim = |decal: &Option<Name>| Trim { decal: decal.clone(), is_chosen: false };
        Self {
            skirting: trim(&theme.skirting),
            cornice: trim(&theme.cornice),
            edge: trim(&theme.edge),
            stains: theme.stains,
            stain_colour: theme.stain_colour.unwrap_or(SOOT),
            variants: true,
            marks: true,
            theme_scatter: theme.scatter.clone(),
            scatter: None,
            reflect: None,
            liquid: None,
            fall: None,
        }
    }
}
