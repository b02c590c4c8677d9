//! The pictures of hell.

mod doors;
mod machines;
mod signs;
mod stone;
mod walls;

use crate::bake::textures::Recipe::{self, Large, Looping, Still, Varied};
use crate::bake::textures::palette::GORE;

pub const TEXTURES: &[(&str, Recipe)] = &[
    ("obsidian", Large(stone::obsidian)),
    ("basalt_columns", Large(stone::basalt_columns)),
    ("horn", Large(stone::horn)),
    ("column_horn", Still(stone::horn_column)),
    ("black_marble", Large(stone::black_marble)),
    ("ember_floor", Large(stone::ember_floor)),
    ("skull_wall", Varied(walls::skulls, &[|wall| wall.crack(0.6, 1)])),
    ("brass_wall", Varied(walls::brass, &[|wall| wall.tarnish(GORE, 0.22, 1)])),
    ("sun_wall", Still(walls::sun)),
    ("hell/door_red", Still(doors::red)),
    ("hell/door_blue", Still(doors::blue)),
    ("hell/door_yellow", Still(doors::yellow)),
    ("hell/door_gate", Still(doors::gate)),
    ("hell/door_jamb", Still(doors::jamb)),
    ("hell/bars", Still(doors::bars)),
    ("hell/railing", Still(doors::railing)),
    ("hell/switch_off", Still(|| machines::switch(false))),
    ("hell/switch_on", Still(|| machines::switch(true))),
    ("hell/target", Still(|| machines::target(false))),
    ("hell/target_on", Still(|| machines::target(true))),
    ("hell/cracked", Still(machines::cracked)),
    ("hell/crumbling", Still(machines::crumbling)),
    ("hell/crusher", Still(machines::crusher)),
    ("hell/lift_floor", Still(machines::lift_floor)),
    ("hell/lift_side", Still(machines::lift_side)),
    ("hell/exit_pad", Looping(4, machines::exit_pad)),
    ("hell/teleport_pad", Looping(8, machines::teleport_pad)),
];

pub const DECALS: &[(&str, Recipe)] = &[
    ("hell/sign_exit", Still(signs::exit)),
    ("hell/sign_left", Still(|| signs::arrow(-1.0))),
    ("hell/sign_right", Still(|| signs::arrow(1.0))),
    ("hell/sign_one", Still(|| signs::numeral(1))),
    ("hell/sign_two", Still(|| signs::numeral(2))),
    ("hell/sign_three", Still(|| signs::numeral(3))),
    ("hell/wall_lamp", Still(signs::wall_lamp)),
];
