//! Photographs simple models and checks what comes out.

use super::super::picture::Picture;
use super::super::ramp;
use super::material::{BLACK, BONE, FIRE};
use super::*;

fn sprite(turn: f32, sculpt: impl FnOnce(&mut Model)) -> Picture {
    let mut model = Model::default();
    sculpt(&mut model);
    Camera::orthographic(turn, 0.0).standing(&model).into_picture("test")
}

fn opaque(picture: &Picture, x: usize, y: usize) -> bool {
    picture.pixels[y * picture.width + x][3] == 255
}

fn area(picture: &Picture) -> f32 {
    picture.pixels.iter().filter(|pixel| pixel[3] == 255).count() as f32
}

#[test]
fn a_ball_makes_a_disc_that_is_lit_from_the_upper_left() {
    let ball = sprite(0.0, |model| _ = model.ball((0, 12, 0), 12, BONE));
    assert_eq!((ball.width, ball.height), (24, 24));
    assert!((area(&ball) / (std::f32::consts::PI * 144.0) - 1.0).abs() < 0.06);
    assert!(ball.pixels[7 * 24 + 7][0] > ball.pixels[18 * 24 + 15][0]);
    assert!(ball.glow.is_empty());
}

#[test]
fn a_hovering_model_keeps_the_gap_down_to_the_floor() {
    let ball = sprite(0.0, |model| _ = model.ball((0, 30, 0), 5, BONE));
    assert_eq!(ball.height, 35);
    assert!(!opaque(&ball, 5, 34));
}

#[test]
fn a_quarter_turn_points_the_front_at_the_left_of_the_screen() {
    let nose = sprite(90.0, |model| _ = model.block((0, 2, 10), (2, 2, 2), BONE));
    assert!(opaque(&nose, 1, 2) && !opaque(&nose, nose.width - 2, 2));
}

#[test]
fn carving_cuts_a_hole_through_earlier_parts() {
    let plate = sprite(0.0, |model| {
        model.block((0, 10, 0), (10, 10, 1), BONE);
        model.ball((0, 10, 0), 4, BLACK).carve();
    });
    assert!(opaque(&plate, 2, 10) && !opaque(&plate, 10, 10));
}

#[test]
fn glowing_things_show_in_the_glow_map_unless_hidden() {
    let lantern = |model: &mut Model| {
        model.block((0, 10, 0), (10, 10, 1), BONE);
        model.ball((-5, 10, 4), 2, FIRE);
        model.glint((5, 10, 4), ramp::FIRE);
    };
    assert!(sprite(0.0, lantern).glow.contains(&255));
    assert!(sprite(180.0, lantern).glow.is_empty());
}

#[test]
fn perspective_quarters_the_area_at_twice_the_distance() {
    let area_at = |distance: f32| {
        let mut model = Model::default();
        model.ball((0, 0, -distance), 4, BONE);
        area(&Camera::perspective(200.0).shoot(&model, 48, 48, (24.0, 24.0)).into_picture("test"))
    };
    assert!((area_at(40.0) / area_at(80.0) - 4.0).abs() < 0.3);
}

#[test]
fn culling_never_clips_a_part_however_it_is_turned() {
    for seed in 0..20 {
        let tip = random(seed).normalized() * 15.0;
        let centre = vec3(0, 20, 0);
        let stick = sprite(0.0, |model| _ = model.limb(centre - tip, centre + tip, 4, 4, BONE));
        let expected = 16.0 * tip.x.hypot(tip.y) + std::f32::consts::PI * 16.0;
        assert!((area(&stick) / expected - 1.0).abs() < 0.2, "seed {seed}");
    }
}
