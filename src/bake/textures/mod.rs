//! Every wall, floor, ceiling and decal: a function for each, and the list of their names.

mod base_floors;
mod base_walls;
mod columns;
mod doors;
mod fences;
mod ground;
mod hazards;
mod hell;
mod liquids;
mod machinery;
mod marks;
mod ornaments;
mod palette;
mod parts;
mod ruins;
mod signs;
mod stains;
mod themes;
mod trims;
mod variants;

use super::Job;
use super::picture::Picture;
use super::ramp::FIRE;
use super::relief::{Paint, Relief};
use palette::*;

/// Pixels along each side of a texture, and of a cell.
const SIZE: usize = 128;

/// Which of a texture's pictures to paint.
#[derive(Clone, Copy)]
struct Tile {
    /// Along each side.
    cells: i32,
    variant: u32,
}

impl Tile {
    const PLAIN: Tile = Tile { cells: 1, variant: 0 };

    fn size(self) -> usize {
        SIZE * self.cells as usize
    }

    fn filled(self, paint: Paint) -> Relief {
        Relief::new(self.size(), self.size(), paint).variant(self.variant)
    }
}

#[derive(Clone, Copy)]
enum Recipe {
    Still(fn() -> Relief),
    /// So many frames; the function is told how far round the loop to paint, from 0 to 1.
    Looping(usize, fn(f32) -> Relief),
    /// With variants that join it, `NAME_v1` and so on.
    Varied(fn(Tile) -> Relief, &'static [variants::Mark]),
    /// Also as `NAME_2x2`, which covers four cells.
    Large(fn(Tile) -> Relief),
    /// So many pictures that need not join, named as variants are.
    Alternatives(u32, fn(u32) -> Relief),
}
use Recipe::{Alternatives, Large, Looping, Still, Varied};

const TEXTURES: &[(&str, Recipe)] = &[
    ("tech_panel", Varied(base_walls::panel, variants::TECH_PANEL)),
    ("tech_console", Looping(8, base_walls::console)),
    ("tech_pipes", Still(base_walls::pipes)),
    ("tech_vent", Looping(4, base_walls::vent)),
    ("tech_lights", Still(base_walls::lights)),
    ("concrete", Varied(base_walls::concrete, variants::CONCRETE)),
    ("hazard_wall", Still(base_walls::hazard)),
    ("metal_floor", Varied(base_floors::tread_plate, variants::TREAD_PLATE)),
    ("grate_floor", Still(base_floors::grate)),
    ("tile_floor", Varied(base_floors::tiles, variants::TILES)),
    ("ceiling_panel", Varied(base_floors::ceiling_panel, variants::CEILING_PANEL)),
    ("ceiling_light", Still(base_floors::ceiling_light)),
    ("brick", Varied(ruins::brick, variants::BRICK)),
    ("stone", Varied(ruins::ashlar, variants::STONE)),
    ("mossy_stone", Varied(ruins::mossy_stone, variants::RUBBLE)),
    ("carved_stone", Still(ruins::carved_stone)),
    ("marble", Varied(ruins::marble, variants::MARBLE)),
    ("wood", Still(ruins::wood)),
    ("ruin_ceiling", Still(ruins::ceiling)),
    ("flagstone", Varied(ground::flagstone, variants::FLAGSTONE)),
    ("cobble", Large(ground::cobble)),
    ("grass", Large(ground::grass)),
    ("dirt", Large(ground::dirt)),
    ("hell_floor", Large(ground::basalt)),
    ("ash", Large(ground::ash)),
    ("hell_rock", Large(hell::rock)),
    ("hell_brick", Varied(hell::brick, variants::HELL_BRICK)),
    ("flesh", Large(hell::flesh)),
    ("bone_wall", Still(hell::bones)),
    ("lava_rock", Large(hell::lava_rock)),
    ("rune_wall", Still(hell::runes)),
    ("iron_wall", Varied(hell::iron, variants::IRON)),
    ("slime", Looping(8, liquids::slime)),
    ("lava", Looping(8, liquids::lava)),
    ("water", Looping(8, liquids::water)),
    ("blood_pool", Looping(8, liquids::blood)),
    ("water_fall", Still(|| liquids::fall(Paint(POND, 0.5), 0.42, false))),
    ("slime_fall", Still(|| liquids::fall(Paint(OOZE, 0.4), 0.3, true))),
    ("lava_fall", Still(|| liquids::fall(Paint(FIRE, 0.38), 0.4, true))),
    ("blood_fall", Still(|| liquids::fall(Paint(GORE, 0.4), 0.25, false))),
    ("exit_pad", Looping(8, machinery::exit_pad)),
    ("teleport_pad", Looping(8, machinery::teleport_pad)),
    ("switch_off", Still(|| machinery::switch(false))),
    ("switch_on", Still(|| machinery::switch(true))),
    ("target", Still(|| machinery::target(false))),
    ("target_on", Still(|| machinery::target(true))),
    ("cracked", Still(hazards::cracked)),
    ("crumbling", Still(hazards::crumbling)),
    ("crusher", Still(hazards::crusher)),
    ("lift_floor", Still(machinery::lift_floor)),
    ("lift_side", Still(machinery::lift_side)),
    ("step_metal", Still(machinery::step)),
    ("door_base", Still(doors::base)),
    ("door_ruins", Still(doors::ruins)),
    ("door_hell", Still(doors::hell)),
    ("door_red", Still(doors::red)),
    ("door_blue", Still(doors::blue)),
    ("door_yellow", Still(doors::yellow)),
    ("door_gate", Still(doors::gate)),
    ("door_jamb", Still(doors::jamb)),
    ("bars", Still(fences::bars)),
    ("grate", Still(fences::grate)),
    ("glass", Still(fences::glass)),
    ("vines", Still(fences::vines)),
    ("bone_bars", Still(fences::bone_bars)),
    ("railing", Still(fences::railing)),
    ("balustrade", Still(fences::balustrade)),
    ("spikes", Still(fences::spikes)),
    ("column_base", Still(columns::base)),
    ("column_ruins", Still(columns::ruins)),
    ("column_hell", Still(columns::hell)),
];

const DECALS: &[(&str, Recipe)] = &[
    ("sign_exit", Still(signs::exit)),
    ("sign_left", Still(|| signs::arrow(-1.0))),
    ("sign_right", Still(|| signs::arrow(1.0))),
    ("sign_radiation", Still(signs::radiation)),
    ("sign_voltage", Still(signs::voltage)),
    ("sign_one", Still(|| signs::numeral(1))),
    ("sign_two", Still(|| signs::numeral(2))),
    ("sign_three", Still(|| signs::numeral(3))),
    ("wall_lamp", Still(signs::wall_lamp)),
    ("vent", Still(signs::vent)),
    ("fuse_box", Still(signs::fuse_box)),
    ("grate", Still(signs::floor_grate)),
    ("drain", Still(signs::drain)),
    ("banner", Still(|| ornaments::sun_banner(GORE))),
    ("banner_blue", Still(|| ornaments::sun_banner(POND))),
    ("banner_hell", Still(ornaments::horned_banner)),
    (
        "window",
        Still(|| ornaments::window(Paint(SANDSTONE, 0.6), [DAYLIGHT, SCREEN], YELLOW_LIGHT)),
    ),
    ("window_hell", Still(|| ornaments::window(Paint(BASALT, 0.5), [RED_LIGHT, FIRE], FIRE))),
    ("niche", Still(ornaments::niche)),
    ("tablet", Still(ornaments::tablet)),
    ("mosaic", Still(ornaments::mosaic)),
    ("sigil", Still(ornaments::sigil)),
    ("chains", Still(ornaments::chains)),
    ("crack", Still(stains::crack)),
    ("crack_burning", Still(stains::burning_crack)),
    ("stain", Still(|| stains::leak(Paint(GRIME, 0.16)))),
    ("stain_rust", Still(|| stains::leak(Paint(CORROSION, 0.36)))),
    ("stain_blood", Still(|| stains::leak(Paint(GORE, 0.36)))),
    ("moss", Still(stains::moss)),
    ("ivy", Still(stains::ivy)),
    ("claw_marks", Still(stains::claw_marks)),
    ("skirting_base", Still(trims::skirting_base)),
    ("skirting_ruins", Still(trims::skirting_ruins)),
    ("skirting_hell", Still(trims::skirting_hell)),
    ("cornice_base", Still(trims::cornice_base)),
    ("cornice_ruins", Still(trims::cornice_ruins)),
    ("cornice_hell", Still(trims::cornice_hell)),
    ("edge_base", Still(trims::edge_base)),
    ("edge_ruins", Still(|| trims::edge_stone(Paint(SANDSTONE, 0.66)))),
    ("edge_hell", Still(|| trims::edge_stone(Paint(BASALT, 0.52)))),
    ("foam", Still(trims::foam)),
    ("bullet_hole", Alternatives(4, marks::bullet_hole)),
    ("scorch", Alternatives(2, marks::scorch)),
    ("blood_splat", Alternatives(4, |variant| marks::splat(64, 0.3, Paint(GORE, 0.4), variant))),
    ("spill_blood", Still(|| marks::splat(SIZE, 0.52, Paint(GORE, 0.4), 7))),
    ("puddle", Alternatives(3, |variant| marks::pool(112, Paint(ALLOY, 0.03), 0.55, variant))),
    ("oil_stain", Alternatives(2, |variant| marks::pool(80, Paint(GRIME, 0.05), 0.7, 5 + variant))),
    ("pebbles", Alternatives(2, marks::pebbles)),
];

pub fn jobs() -> Vec<Job> {
    jobs_of(TEXTURES, DECALS).into_iter().chain(themes::jobs()).collect()
}

fn jobs_of(textures: &[(&'static str, Recipe)], decals: &[(&'static str, Recipe)]) -> Vec<Job> {
    let mut jobs = Vec::new();
    for (folder, recipes) in [("textures", textures), ("decals", decals)] {
        for &(name, recipe) in recipes {
            jobs.push(Job::new("textures", move || paint(&format!("{folder}/{name}"), recipe)));
        }
    }
    jobs
}

fn paint(path: &str, recipe: Recipe) -> Vec<Picture> {
    match recipe {
        Still(relief) => vec![relief().picture(path.to_owned())],
        Looping(frames, relief) => (0..frames)
            .map(|frame| relief(frame as f32 / frames as f32).picture(format!("{path}_{frame}")))
            .collect(),
        Varied(relief, marks) => variants::pictures(path, relief, marks),
        Large(relief) => vec![
            relief(Tile::PLAIN).picture(path.to_owned()),
            relief(Tile { cells: 2, variant: 0 }).picture(format!("{path}_2x2")),
        ],
        Alternatives(count, relief) => {
            let name =
                |variant| if variant == 0 { path.into() } else { format!("{path}_v{variant}") };
            (0..count).map(|variant| relief(variant).picture(name(variant))).collect()
        }
    }
}

fn transparent(paint: Paint) -> Relief {
    Relief::transparent(SIZE, SIZE, paint)
}

fn blank(paint: Paint) -> Relief {
    Tile::PLAIN.filled(paint)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How much two lines of pixels differ, given the first pixel of each and the step along them.
    fn difference(picture: &Picture, starts: [usize; 2], step: usize) -> u32 {
        let green = |start: usize, along: usize| picture.pixels[start + along * step][1];
        (0..SIZE).map(|at| u32::from(green(starts[0], at).abs_diff(green(starts[1], at)))).sum()
    }

    #[test]
    fn natural_surfaces_show_no_seam() {
        let ground = [hell::rock, ground::ash, ground::dirt].map(|relief| relief(Tile::PLAIN));
        for surface in ground.into_iter().chain([liquids::lava(0.3)]) {
            let picture = surface.picture(String::new());
            for (apart, along) in [(1, SIZE), (SIZE, 1)] {
                let after = |line: usize| {
                    difference(&picture, [line * apart, (line + 1) % SIZE * apart], along)
                };
                let harshest = (0..SIZE - 1).map(after).max().unwrap();
                assert!(after(SIZE - 1) <= harshest, "{} against {harshest}", after(SIZE - 1));
            }
        }
    }

    #[test]
    fn each_locked_door_glows_in_the_colour_of_its_key() {
        let glow_colour = |door: Relief| {
            let picture = door.picture(String::new());
            let glowing =
                picture.pixels.iter().zip(&picture.glow).filter(|(_, glow)| **glow == 255);
            glowing
                .fold([0_u32; 3], |sum, (pixel, _)| [0, 1, 2].map(|c| sum[c] + u32::from(pixel[c])))
        };
        let [red, green, blue] = glow_colour(doors::red());
        assert!(red > 2 * green && red > 2 * blue);
        let [red, green, blue] = glow_colour(doors::blue());
        assert!(blue > 2 * red && blue > green);
        let [red, green, blue] = glow_colour(doors::yellow());
        assert!(red > 2 * blue && green > 2 * blue);
    }
}
