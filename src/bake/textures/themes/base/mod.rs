//! The pictures that only the base has.

mod floors;
mod plant;
mod walls;

use super::super::Recipe::{self, Large, Looping, Still, Varied};
use super::super::variants;

pub const TEXTURES: &[(&str, Recipe)] = &[
    ("tech_dark", Varied(walls::dark_panel, walls::DARK_PANEL_MARKS)),
    ("painted_concrete", Varied(walls::painted_concrete, variants::CONCRETE)),
    ("wall_tiles", Varied(walls::tiles, walls::TILE_MARKS)),
    ("shutters", Still(walls::shutters)),
    ("drill_rock", Large(walls::drill_rock)),
    ("tech_servers", Looping(4, plant::servers)),
    ("tech_tank", Looping(8, plant::tank)),
    ("cargo", Varied(plant::cargo, plant::CARGO_MARKS)),
    ("column_drill", Still(plant::drill)),
    ("asphalt", Large(floors::asphalt)),
    ("rubber_floor", Large(floors::rubber)),
];

pub const DECALS: &[(&str, Recipe)] = &[];
