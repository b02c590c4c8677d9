//! The pictures that only the ruins have.

mod doors;
mod ground;
mod hazards;
mod mechanisms;
mod signs;
mod stonework;
mod temple;

use super::super::Recipe::{self, Large, Looping, Still, Varied};

pub const TEXTURES: &[(&str, Recipe)] = &[
    ("sandstone", Large(temple::sandstone)),
    ("temple_dark", Varied(temple::dark_stone, temple::DARK_STONE_MARKS)),
    ("fresco", Large(temple::fresco)),
    ("frieze", Still(temple::frieze)),
    ("eye_wall", Still(temple::eye_wall)),
    ("cliff", Large(ground::cliff)),
    ("hedge", Large(ground::hedge)),
    ("sand", Large(ground::sand)),
    ("roof_tiles", Large(ground::roof_tiles)),
    ("mosaic_floor", Large(ground::mosaic)),
    ("ruins/door_red", Still(doors::red)),
    ("ruins/door_blue", Still(doors::blue)),
    ("ruins/door_yellow", Still(doors::yellow)),
    ("ruins/door_gate", Still(doors::gate)),
    ("ruins/door_jamb", Still(doors::jamb)),
    ("ruins/bars", Still(doors::bars)),
    ("ruins/railing", Still(doors::railing)),
    ("ruins/switch_off", Still(|| mechanisms::switch(false))),
    ("ruins/switch_on", Still(|| mechanisms::switch(true))),
    ("ruins/target", Still(|| mechanisms::target(false))),
    ("ruins/target_on", Still(|| mechanisms::target(true))),
    ("ruins/lift_floor", Still(mechanisms::lift_floor)),
    ("ruins/lift_side", Still(mechanisms::lift_side)),
    ("ruins/exit_pad", Looping(8, mechanisms::exit_pad)),
    ("ruins/teleport_pad", Looping(8, mechanisms::teleport_pad)),
    ("ruins/cracked", Still(hazards::cracked)),
    ("ruins/crumbling", Still(hazards::crumbling)),
    ("ruins/crusher", Still(hazards::crusher)),
];

pub const DECALS: &[(&str, Recipe)] = &[
    ("ruins/sign_exit", Still(signs::exit)),
    ("ruins/sign_left", Still(|| signs::arrow(-1.0))),
    ("ruins/sign_right", Still(|| signs::arrow(1.0))),
    ("ruins/sign_one", Still(|| signs::numeral(1))),
    ("ruins/sign_two", Still(|| signs::numeral(2))),
    ("ruins/sign_three", Still(|| signs::numeral(3))),
    ("ruins/wall_lamp", Still(signs::sconce)),
];
