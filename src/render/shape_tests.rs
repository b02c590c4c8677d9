//! How diagonals, columns, fences and decks hide sprites and shade light.

use image::RgbImage;

use super::tests::{brightness, differences, first_picture, picture, play, renderer};
use crate::sim::Command;
use crate::sim::tests::scene;

/// A dark corridor in which the player faces east, with `way` two cells ahead. Zone `d` lies under
/// the two cells beyond that.
fn corridor(header: &str, way: char) -> String {
    format!(
        "facing 0
        zone . light=0.2 ceiling=2 wall=concrete
        zone d like=. deck=1 reflect=0 scatter=none
        cell - light strength=0
        {header}
        11111111
        1P.{way}..-1
        111111X1
        11111111
        zones
        ........
        ....dd..
        ........
        ........"
    )
}

fn without_and_with(line: &str, header: &str, way: char) -> [RgbImage; 2] {
    ["", line].map(|line| first_picture(&corridor(&format!("{header}\n{line}"), way)))
}

/// The pixels that a line of the header changes.
fn changed_by(line: &str, header: &str, way: char) -> Vec<(u32, u32)> {
    let [without, with] = without_and_with(line, header, way);
    differences(&without, &with)
}

/// The sum of all differences.
fn distance(first: &RgbImage, second: &RgbImage) -> u32 {
    first.iter().zip(second.iter()).map(|(a, b)| u32::from(a.abs_diff(*b))).sum()
}

#[test]
fn a_fence_hides_part_of_a_sprite_behind_it_and_none_of_one_in_front() {
    // The share of the imp's pixels that the fence changes.
    let hidden = |imp| {
        let [[empty, open], [_, fenced]] = ['.', '=']
            .map(|way| without_and_with(imp, "cell = fence side=east texture=grate", way));
        let pixels = differences(&empty, &open);
        let is_changed = |&&(x, y): &&(u32, u32)| open.get_pixel(x, y) != fenced.get_pixel(x, y);
        pixels.iter().filter(is_changed).count() as f32 / pixels.len() as f32
    };
    let [behind, in_front] = ["thing 4.5,1.5 imp", "thing 3.5,1.5 imp"].map(hidden);
    assert!(behind > 0.7 && in_front < 0.5, "{behind} and {in_front}");
}

#[test]
fn a_signal_takes_a_fence_away() {
    let header = "cell = fence side=west on=go\nthing 1.5,1.5 key_red sends=go";
    let [fenced, open] = ['=', '.'].map(|way| {
        let (mut world, mut renderer) = (scene(&corridor(header, way)), renderer());
        let before = picture(&mut renderer, &world);
        play(&mut renderer, &mut world, Command::default(), 60);
        [before, picture(&mut renderer, &world)]
    });
    let [before, after] = [0, 1].map(|at| distance(&fenced[at], &open[at]));
    assert!(before > 5000 && after < before / 10, "{before}, then {after}");
}

#[test]
fn a_deck_hides_the_feet_of_a_sprite_on_it() {
    // The slab's near edge is 2.5 cells away and half a cell above the eye: at row 34.
    let pixels = changed_by("thing 5.2,1.5 imp deck", "", '.');
    assert_eq!(pixels.iter().map(|&(_, y)| y).max(), Some(33));
}

#[test]
fn light_passes_a_fence_and_a_column_but_no_diagonal_wall() {
    // A lamp is baked, and a key's light is dynamic.
    for light in ["thing 4.3,1.5 light radius=6 strength=4", "thing 4.3,1.5 key_red"] {
        let changed = |cell: &str| changed_by(light, &format!("cell W {cell}"), 'W').len();
        assert!(changed("fence side=east") > 1000, "{light}");
        assert!(changed("column radius=0.2") > 1000, "{light}");
        for corner in ["ne", "se", "nw", "sw"] {
            assert_eq!(changed(&format!("diagonal corner={corner}")), 0, "{light}, {corner}");
        }
    }
}

#[test]
fn a_light_on_a_deck_does_not_reach_under_it() {
    for light in ["light radius=6 strength=4", "key_red"] {
        let [dark, above, below] = ["", " deck", " "].map(|storey| {
            let thing = if storey.is_empty() {
                String::new()
            } else {
                format!("thing 5,1.5 {light}{storey}")
            };
            let mut picture = first_picture(&corridor(&thing, '.'));
            // The floor under the deck.
            brightness(&image::imageops::crop(&mut picture, 73, 61, 14, 4).to_image())
        });
        assert!(above < 1.05 * dark && below > 1.5 * dark, "{light}: {dark}, {above}, {below}");
    }
}

#[test]
fn a_column_casts_a_shadow() {
    let floor_ahead = |way| {
        let header = "cell W column radius=0.4\nthing 4.9,1.5 light radius=8 strength=4";
        let mut picture = first_picture(&corridor(header, way));
        brightness(&image::imageops::crop(&mut picture, 76, 80, 8, 6).to_image())
    };
    assert!(floor_ahead('W') < 0.6 * floor_ahead('.'));
}

#[test]
fn a_lamp_lights_a_tower_above_the_shadow_of_a_lower_block() {
    let tower = |strength: u32| {
        let mut picture = first_picture(&format!(
            "facing 0
            zone . light=0.1 ceiling=1 sky
            zone b like=. floor=1.5 ceiling=1.5
            zone t like=. floor=5 ceiling=5
            thing 3.5,1.5 light radius=10 strength={strength}
            1111111111
            1P.......1
            1X11111111
            1111111111
            zones
            ..........
            ......bbt.
            ..........
            .........."
        ));
        brightness(&image::imageops::crop(&mut picture, 77, 8, 6, 8).to_image())
    };
    assert!(tower(4) > 3.0 * tower(0), "{} against {}", tower(4), tower(0));
}
