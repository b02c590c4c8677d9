//! The pictures of the frozen foundry.

mod doors;
mod fences;
mod floors;
mod frost;
mod hazards;
mod ice;
mod iron_walls;
mod ironwork;
mod machines;
mod marks;
mod masonry;
mod palette;
mod signs;
mod trims;

use super::super::Recipe::{self, Alternatives, Large, Looping, Still, Varied};
use super::super::{Tile, liquids};
use crate::bake::ramp::FIRE;
use crate::bake::relief::Paint;

pub const TEXTURES: &[(&str, Recipe)] = &[
    ("foundry_brick", Varied(masonry::brick, masonry::BRICK_MARKS)),
    ("soot_brick", Large(masonry::soot_brick)),
    ("frost_concrete", Large(masonry::concrete)),
    ("furnace_wall", Looping(4, masonry::furnace)),
    ("frost_window", Still(masonry::window)),
    ("rivet_plate", Varied(iron_walls::rivet_plate, iron_walls::PLATE_MARKS)),
    ("frozen_pipes", Still(iron_walls::frozen_pipes)),
    ("corrugated", Varied(iron_walls::corrugated, iron_walls::SHEET_MARKS)),
    ("girder_wall", Still(iron_walls::girder_wall)),
    ("gauge_wall", Still(iron_walls::gauge_wall)),
    ("wagon_side", Still(iron_walls::wagon_side)),
    ("boiler", Still(iron_walls::boiler)),
    ("step_foundry", Still(iron_walls::step)),
    ("column_foundry", Still(iron_walls::column)),
    ("ice_wall", Large(ice::wall)),
    ("ice_fall", Large(ice::fall)),
    ("column_ice", Still(|| ice::fall(Tile::PLAIN))),
    ("snow_rock", Large(ice::snow_rock)),
    ("snow", Large(ice::snow)),
    ("ice_floor", Large(ice::floor)),
    ("icicle_ceiling", Large(ice::ceiling)),
    ("foundry_floor", Varied(floors::plates, floors::PLATE_MARKS)),
    ("frost_grate", Still(floors::grate)),
    ("slag", Large(floors::slag)),
    ("rails", Still(floors::rails)),
    ("rails_across", Still(floors::rails_across)),
    ("conveyor", Still(floors::conveyor)),
    ("foundry_ceiling", Large(floors::ceiling)),
    ("molten", Looping(8, floors::molten)),
    ("cold_water", Looping(8, floors::cold_water)),
    ("molten_fall", Still(|| liquids::fall(Paint(FIRE, 0.52), 0.45, true))),
    ("chain_link", Still(fences::chain_link)),
    ("icicles", Still(fences::icicles)),
    ("truss", Still(fences::truss)),
    ("door_foundry", Still(doors::plain)),
    ("foundry/door_red", Still(doors::red)),
    ("foundry/door_blue", Still(doors::blue)),
    ("foundry/door_yellow", Still(doors::yellow)),
    ("foundry/door_gate", Still(doors::gate)),
    ("foundry/door_jamb", Still(doors::jamb)),
    ("foundry/bars", Still(fences::bars)),
    ("foundry/railing", Still(fences::railing)),
    ("foundry/switch_off", Still(|| machines::switch(false))),
    ("foundry/switch_on", Still(|| machines::switch(true))),
    ("foundry/target", Still(|| machines::target(false))),
    ("foundry/target_on", Still(|| machines::target(true))),
    ("foundry/lift_floor", Still(machines::lift_floor)),
    ("foundry/lift_side", Still(machines::lift_side)),
    ("foundry/exit_pad", Looping(8, machines::exit_pad)),
    ("foundry/teleport_pad", Looping(8, machines::teleport_pad)),
    ("foundry/cracked", Still(hazards::cracked)),
    ("foundry/crumbling", Still(hazards::crumbling)),
    ("foundry/crusher", Still(hazards::crusher)),
];

pub const DECALS: &[(&str, Recipe)] = &[
    ("skirting_foundry", Still(trims::skirting)),
    ("cornice_foundry", Still(trims::cornice)),
    ("edge_foundry", Still(trims::edge)),
    ("snow_drift", Alternatives(3, marks::snow_drift)),
    ("frost", Still(marks::frost)),
    ("icicle_row", Still(marks::icicle_row)),
    ("gauge", Still(marks::gauge)),
    ("gear", Still(marks::gear)),
    ("soot", Still(marks::soot)),
    ("sign_hot", Still(signs::hot)),
    ("sign_crush", Still(signs::crush)),
    ("foundry/sign_exit", Still(signs::exit)),
    ("foundry/sign_left", Still(|| signs::arrow(-1.0))),
    ("foundry/sign_right", Still(|| signs::arrow(1.0))),
    ("foundry/sign_one", Still(|| signs::numeral(1))),
    ("foundry/sign_two", Still(|| signs::numeral(2))),
    ("foundry/sign_three", Still(|| signs::numeral(3))),
    ("foundry/wall_lamp", Still(signs::wall_lamp)),
];
