//! The properties of a `zone` line that say how it looks.

use super::properties::Properties;
use super::values;
use crate::level::Look;
use crate::rules::{Light, Theme};

pub fn of_theme(theme: &Theme) -> Look {
    Look {
        floor: theme.floor.clone(),
        ceiling: Some(theme.ceiling.clone()),
        wall: theme.walls[0].clone(),
        side: theme.side.clone(),
        upper: None,
        light: theme.light,
        colour: theme.colour,
        fog: theme.fog,
        fog_density: theme.fog_density,
        glow: None,
    }
}

pub fn read(look: &mut Look, properties: &mut Properties) {
    for (slot, name) in
        [(&mut look.floor, "floor-texture"), (&mut look.wall, "wall"), (&mut look.side, "side")]
    {
        if let Some(texture) = properties.texture(name) {
            *slot = texture;
        }
    }
    for (slot, name) in [(&mut look.ceiling, "ceiling-texture"), (&mut look.upper, "upper")] {
        *slot = properties.texture(name).or(slot.take());
    }
    if properties.flag("sky") {
        look.ceiling = None;
    }
    properties
        .set(&mut look.light, "light", |text| values::number(text, 0.0..=Light::MAX_STRENGTH));
    properties.set(&mut look.colour, "colour", values::colour);
    properties.set(&mut look.fog, "fog", values::colour);
    properties.set(&mut look.fog_density, "fog-density", |text| values::number(text, 0.0..=1.0));
    properties.set(&mut look.glow, "glow", |text| values::colour(text).map(Some));
}
