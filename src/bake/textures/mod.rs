//! Every wall, floor and ceiling: a function for each, and the list of their names.

mod base_floors;
mod base_walls;
mod doors;
mod ground;
mod hell;
mod liquids;
mod machinery;
mod palette;
mod parts;
mod ruins;

use super::Job;
use super::picture::Picture;
use super::relief::{Paint, Relief};

/// Pixels along each side of a texture, and of a cell.
const SIZE: usize = 128;

#[derive(Clone, Copy)]
enum Recipe {
    Still(fn() -> Relief),
    /// So many frames; the function is told how far round the loop to paint, from 0 to 1.
    Looping(usize, fn(f32) -> Relief),
}
use Recipe::{Looping, Still};

const TEXTURES: &[(&str, Recipe)] = &[
    ("tech_panel", Still(base_walls::panel)),
    ("tech_console", Looping(8, base_walls::console)),
    ("tech_pipes", Still(base_walls::pipes)),
    ("tech_vent", Looping(4, base_walls::vent)),
    ("tech_lights", Still(base_walls::lights)),
    ("concrete", Still(base_walls::concrete)),
    ("hazard_wall", Still(base_walls::hazard)),
    ("metal_floor", Still(base_floors::tread_plate)),
    ("grate_floor", Still(base_floors::grate)),
    ("tile_floor", Still(base_floors::tiles)),
    ("ceiling_panel", Still(base_floors::ceiling_panel)),
    ("ceiling_light", Still(base_floors::ceiling_light)),
    ("brick", Still(ruins::brick)),
    ("stone", Still(ruins::ashlar)),
    ("mossy_stone", Still(ruins::mossy_stone)),
    ("carved_stone", Still(ruins::carved_stone)),
    ("marble", Still(ruins::marble)),
    ("wood", Still(ruins::wood)),
    ("ruin_ceiling", Still(ruins::ceiling)),
    ("flagstone", Still(ground::flagstone)),
    ("cobble", Still(ground::cobble)),
    ("grass", Still(ground::grass)),
    ("dirt", Still(ground::dirt)),
    ("hell_floor", Still(ground::basalt)),
    ("ash", Still(ground::ash)),
    ("hell_rock", Still(hell::rock)),
    ("hell_brick", Still(hell::brick)),
    ("flesh", Still(hell::flesh)),
    ("bone_wall", Still(hell::bones)),
    ("lava_rock", Still(hell::lava_rock)),
    ("rune_wall", Still(hell::runes)),
    ("iron_wall", Still(hell::iron)),
    ("slime", Looping(8, liquids::slime)),
    ("lava", Looping(8, liquids::lava)),
    ("water", Looping(8, liquids::water)),
    ("blood_pool", Looping(8, liquids::blood)),
    ("exit_pad", Looping(8, machinery::exit_pad)),
    ("teleport_pad", Looping(8, machinery::teleport_pad)),
    ("switch_off", Still(|| machinery::switch(false))),
    ("switch_on", Still(|| machinery::switch(true))),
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
];

pub fn jobs() -> Vec<Job> {
    let job = |&(name, recipe): &(&'static str, Recipe)| {
        Job::new("textures", move || paint(name, recipe))
    };
    TEXTURES.iter().map(job).collect()
}

fn paint(name: &str, recipe: Recipe) -> Vec<Picture> {
    match recipe {
        Still(surface) => vec![surface().picture(format!("textures/{name}"))],
        Looping(frames, surface) => (0..frames)
            .map(|frame| {
                surface(frame as f32 / frames as f32).picture(format!("textures/{name}_{frame}"))
            })
            .collect(),
    }
}

fn blank(paint: Paint) -> Relief {
    Relief::new(SIZE, SIZE, paint)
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
        for surface in [hell::rock(), ground::ash(), ground::dirt(), liquids::lava(0.3)] {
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
