//! A surface that runs through several cells or sectors is one patch, and looks as its pieces would.

use fearless_simd::Fallback;
use image::RgbImage;

use super::camera::Camera;
use super::chunks::Bounds;
use super::geometry::Geometry;
use super::patch::{PACKET, RayPacket};
use super::surface::{Part, Surface};
use super::tests::renderer;
use super::trace::trace;
use super::vector::Vec3;
use super::{Framebuffer, View};
use crate::art::Art;
use crate::content::Content;
use crate::sim::tests::scene;

/// A hall with lamps of two colours, in which the player faces a long wall. `second` is every second
/// cell of that wall, and the zone `b` has a bridge and cut corners.
fn hall(second: char, zone_b: &str) -> String {
    let wall: String = ['1', second].repeat(6).into_iter().chain(['1']).collect();
    format!(
        "facing 260
        zone . light=0.25 ceiling=2.5 wall=brick scatter=none fog-density=0
        zone b like=. deck=1.75 {zone_b}
        cell W wall
        cell α diagonal corner=nw zone=b
        cell β diagonal corner=se zone=b
        cell = fence side=north texture=grate
        thing 3.5,1.7 light radius=5 strength=2 colour=ff8040
        thing 8.5,4.5 light radius=5 strength=2 colour=4080ff
        {wall}
        1...........1
        1...........1
        1...........1
        1....α.β....1
        1...........1
        1.....P....X1
        1111111111111
        zones
        .............
        .............
        .............
        .bbbbbbbbbbb.
        .............
        .............
        .............
        ............."
    )
}

/// What the middle strip of a narrow frame shows, from the player's place towards the north.
fn strip_of(level: &str) -> RayPacket {
    let geometry = Geometry::new(scene(level).level(), &Art::new(Content::built_in()), Bounds::ALL);
    let camera = Camera::new(Vec3::new(6.1, 6.5, 0.6), 270_f32.to_radians(), 0.0, 30.0, [160, 400]);
    let mut packet = RayPacket::new();
    trace(Fallback::new(), &mut packet, &camera, &geometry, 2 * PACKET, PACKET);
    packet
}

fn picture_of(level: &str) -> RgbImage {
    let mut frame = Framebuffer::new(640, 400);
    renderer().draw(&scene(level), &View::default(), &mut frame);
    frame.to_image()
}

/// The share of the channels in which two pictures plainly differ.
fn unlike(first: &str, second: &str) -> f32 {
    let [first, second] = [first, second].map(picture_of);
    let count = first.iter().zip(second.iter()).filter(|(a, b)| a.abs_diff(**b) > 8).count();
    count as f32 / first.len() as f32
}

#[test]
fn a_straight_wall_is_one_patch_and_looks_as_its_cells_do_one_by_one() {
    let [whole, parted] = ['1', 'W'].map(|second| hall(second, ""));
    let lengths = |level| -> Vec<u8> {
        let of_wall = |surface| match surface {
            Surface::Wall(face) if face.part == Part::Wall => Some(face.length),
            _ => None,
        };
        strip_of(level).patches.iter().filter_map(|patch| of_wall(patch.surface)).collect()
    };
    assert_eq!((lengths(&whole), lengths(&parted)), (vec![2], vec![1, 1]));
    let share = unlike(&whole, &parted);
    assert!(share < 0.001, "{share}");
}

#[test]
fn a_floor_is_one_patch_under_a_bridge_and_looks_as_its_sectors_do_one_by_one() {
    let [whole, parted] = ["", "fog-density=0.001"].map(|zone_b| hall('1', zone_b));
    let floors = |level| {
        let packet = strip_of(level);
        packet.patches.iter().filter(|patch| matches!(patch.surface, Surface::Floor { .. })).count()
    };
    assert!(floors(&whole) < floors(&parted), "{} and {}", floors(&whole), floors(&parted));
    let share = unlike(&whole, &parted);
    assert!(share < 0.001, "{share}");
}
