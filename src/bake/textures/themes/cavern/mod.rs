//! The pictures of the living cavern.

mod barriers;
mod decals;
mod doors;
mod flesh;
mod growth;
mod liquids;
mod organs;
mod palette;
mod plants;
mod rock;
mod trims;

use crate::bake::relief::Paint;
use crate::bake::textures::Recipe::{self, Alternatives, Large, Looping, Still};
use crate::bake::textures::liquids::fall;
use palette::{BILE, FOXFIRE};

pub const TEXTURES: &[(&str, Recipe)] = &[
    ("cave_rock", Large(rock::crags)),
    ("cave_strata", Large(rock::strata)),
    ("flowstone", Large(rock::flowstone)),
    ("crystal_wall", Large(rock::crystals)),
    ("fossil_wall", Large(rock::fossils)),
    ("pit_props", Still(rock::pit_props)),
    ("cave_floor", Large(rock::floor)),
    ("gravel", Large(rock::gravel)),
    ("crystal_floor", Large(rock::agate)),
    ("cave_ceiling", Large(rock::ceiling)),
    ("glowworms", Large(rock::glowworms)),
    ("fungus_wall", Large(plants::fungus)),
    ("root_wall", Large(plants::roots)),
    ("glow_moss", Large(plants::glow_moss)),
    ("moss_floor", Large(plants::moss_floor)),
    ("mycelium", Large(plants::mycelium)),
    ("gills", Still(plants::gills)),
    ("mushroom_cap", Large(plants::cap)),
    ("membrane", Large(flesh::membrane)),
    ("hive_wall", Large(flesh::hive)),
    ("rib_wall", Large(flesh::ribs)),
    ("tissue", Large(flesh::tissue)),
    ("glow_water", Looping(8, liquids::glow_water)),
    ("acid", Looping(8, liquids::acid)),
    ("glow_fall", Still(|| fall(Paint(FOXFIRE, 0.42), 0.42, true))),
    ("acid_fall", Still(|| fall(Paint(BILE, 0.48), 0.34, true))),
    ("column_cavern", Still(barriers::dripstone_column)),
    ("column_stalk", Still(plants::stalk)),
    ("column_crystal", Still(barriers::crystal_column)),
    ("roots", Still(barriers::roots)),
    ("webs", Still(barriers::webs)),
    ("teeth", Still(barriers::teeth)),
    ("door_cavern", Still(doors::plain)),
    ("cavern/door_red", Still(doors::red)),
    ("cavern/door_blue", Still(doors::blue)),
    ("cavern/door_yellow", Still(doors::yellow)),
    ("cavern/door_gate", Still(doors::gate)),
    ("cavern/door_jamb", Still(doors::jamb)),
    ("cavern/bars", Still(barriers::bars)),
    ("cavern/railing", Still(barriers::railing)),
    ("cavern/switch_off", Still(|| organs::switch(false))),
    ("cavern/switch_on", Still(|| organs::switch(true))),
    ("cavern/target", Still(|| organs::target(false))),
    ("cavern/target_on", Still(|| organs::target(true))),
    ("cavern/cracked", Still(organs::cracked)),
    ("cavern/crumbling", Still(organs::crumbling)),
    ("cavern/crusher", Still(organs::crusher)),
    ("cavern/lift_floor", Still(organs::lift_floor)),
    ("cavern/lift_side", Still(organs::lift_side)),
    ("cavern/exit_pad", Looping(4, organs::exit_pad)),
    ("cavern/teleport_pad", Looping(8, organs::teleport_pad)),
];

pub const DECALS: &[(&str, Recipe)] = &[
    ("skirting_cavern", Still(trims::skirting)),
    ("cornice_cavern", Still(trims::cornice)),
    ("edge_cavern", Still(trims::edge)),
    ("lichen", Alternatives(3, decals::lichen)),
    ("shelf_fungus", Still(decals::shelf_fungus)),
    ("hanging_roots", Still(decals::hanging_roots)),
    ("veins", Still(decals::veins)),
    ("cave_painting", Still(decals::painting)),
    ("crystal_cluster", Still(decals::crystal_cluster)),
    ("eye", Still(decals::eye)),
    ("cavern/sign_exit", Still(decals::exit)),
    ("cavern/sign_left", Still(|| decals::arrow(-1.0))),
    ("cavern/sign_right", Still(|| decals::arrow(1.0))),
    ("cavern/sign_one", Still(|| decals::numeral(1))),
    ("cavern/sign_two", Still(|| decals::numeral(2))),
    ("cavern/sign_three", Still(|| decals::numeral(3))),
    ("cavern/wall_lamp", Still(decals::wall_lamp)),
];
