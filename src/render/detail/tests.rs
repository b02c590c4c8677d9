//! What details show, in scenes sketched as level text.

use image::RgbImage;

use super::marks::MAX_SHOWN;
use super::*;
use crate::content::Content;
use crate::math::{Fixed, Vector};
use crate::render::camera::Camera;
use crate::render::tests::{differences, first_picture, picture, play, renderer};
use crate::render::vector::Vec3;
use crate::rules::{Rules, ThemeFile};
use crate::sim::Command;
use crate::sim::tests::scene;

/// The pictures are 160 by 100.
const HORIZON: u32 = 50;

/// The player looks east down a room whose last two columns of cells are zone `b`. `far` is the
/// wall at its end, and `thing` stands before that.
fn room(header: &str, far: char, thing: char) -> String {
    format!(
        "facing 0
        {header}
        cell - light strength=0
        cell G wall texture=hazard_wall
        1111111
        1-....{far}
        1P...{thing}{far}
        1X....{far}
        1111111
        zones
        .......
        ....bb.
        ....bb.
        ....bb.
        ......."
    )
}

fn with_zone(properties: &str) -> RgbImage {
    first_picture(&room(&format!("zone . {properties}\nzone b"), '1', '.'))
}

/// The first and the last row in which two pictures differ.
fn changed_rows(first: &RgbImage, second: &RgbImage) -> Option<(u32, u32)> {
    let rows = || differences(first, second).into_iter().map(|(_, y)| y);
    rows().min().zip(rows().max())
}

#[test]
fn a_zone_can_refuse_each_detail_that_its_theme_gives() {
    let usual = with_zone("");
    let changed = |refusal| changed_rows(&usual, &with_zone(refusal)).expect(refusal);
    assert!(changed("skirting=none").0 > HORIZON);
    assert!(changed("cornice=none").1 < HORIZON);
    for refusal in ["stains=none", "variants=none"] {
        let (top, bottom) = changed(refusal);
        assert!(top < HORIZON && HORIZON < bottom, "{refusal}");
    }
}

#[test]
fn a_bare_texture_takes_only_the_trims_that_a_zone_asks_for() {
    let rock = |trim: &str| with_zone(&format!("wall=hell_rock {trim}"));
    assert!(rock("") == rock("skirting=none cornice=none"));
    assert!(rock("") != rock("skirting=skirting_base"));
}

#[test]
fn a_step_has_an_edge() {
    let step = |trim: &str| first_picture(&room(&format!("zone b floor=0.25 {trim}"), '1', '.'));
    let (top, bottom) = changed_rows(&step(""), &step("edge=none")).unwrap();
    assert!(top > HORIZON && bottom - top < 5);
}

#[test]
fn grass_grows_on_grass() {
    let lawn = |scatter: &str| with_zone(&format!("floor-texture=grass {scatter}"));
    assert!(lawn("") == lawn("scatter=grass"));
    assert!(changed_rows(&lawn(""), &lawn("scatter=none")).unwrap().0 > HORIZON);
}

#[test]
fn water_and_polish_reflect_walls_and_monsters_and_plain_floors_do_not() {
    // The far wall's foot is at row 59, and a shadow ends just below that.
    for (floor, reflects) in
        [("water", true), ("marble", true), ("water reflect=none", false), ("concrete", false)]
    {
        let view = |far, thing| {
            first_picture(&room(&format!("zone . floor-texture={floor}\nzone b"), far, thing))
        };
        for other in [view('G', '.'), view('1', 'i')] {
            let (_, bottom) = changed_rows(&view('1', '.'), &other).unwrap();
            assert_eq!(bottom > 66, reflects, "{floor} changes down to row {bottom}");
        }
    }
}

#[test]
fn a_liquid_falls_into_another_and_onto_dry_floor_only_if_asked() {
    let view = |lower: &str, fall: &str| {
        let zones =
            format!("zone . floor-texture={lower}\nzone b floor=0.5 floor-texture=water {fall}");
        first_picture(&room(&zones, '1', '.'))
    };
    assert!(view("water", "") != view("water", "fall=none"));
    assert!(view("concrete", "") == view("concrete", "fall=none"));
    assert!(view("concrete", "") != view("concrete", "fall=water_fall"));
}

#[test]
fn a_decal_shows_on_the_surface_that_its_line_names() {
    let view = |line: &str| first_picture(&room(&format!("zone b\n{line}"), '1', '.'));
    let changed = |line| differences(&view(""), &view(line));
    for (line, columns, rows) in [
        ("decal 5.5,2.5 sign_exit side=east", 70..90, 40..60),
        ("decal 4.5,1.5 sign_exit side=north", 25..50, 30..70),
        ("decal 3.5,2.5 mosaic floor", 50..110, 62..80),
        ("decal 3.5,2.5 mosaic ceiling", 50..110, 20..38),
    ] {
        let changed = changed(line);
        assert!(changed.len() > 30, "{line}");
        assert!(changed.iter().all(|(x, y)| columns.contains(x) && rows.contains(y)), "{line}");
    }
}

#[test]
fn decals_and_skirting_follow_a_ramp() {
    let view = |more: &str| {
        first_picture(&room(&format!("zone b ceiling=2 rise=0.5 towards=east {more}"), '1', '.'))
    };
    // The ramp's top meets the far wall at eye level.
    let (top, bottom) = changed_rows(&view(""), &view("\ndecal 5,2.5 mosaic floor")).unwrap();
    assert!(HORIZON < top && bottom < 62, "{top} to {bottom}");
    assert!(changed_rows(&view(""), &view("skirting=none")).unwrap().0 < HORIZON);
}

/// The world a while after the player has shot at the far wall, or has not, and its renderer.
fn after_shooting(zone: &str, fire: bool) -> (World, crate::render::Renderer) {
    let (mut world, mut renderer) =
        (scene(&room(&format!("zone . {zone}\nzone b"), '1', '.')), renderer());
    let forward = Command::FULL;
    play(&mut renderer, &mut world, Command { forward, ..Command::default() }, 40);
    play(&mut renderer, &mut world, Command { fire, ..Command::default() }, 120);
    play(&mut renderer, &mut world, Command::default(), 400);
    (world, renderer)
}

#[test]
fn shots_leave_holes_unless_the_zone_refuses_them() {
    for (zone, has_holes) in [("", true), ("marks=none", false)] {
        let [quiet, shot] = [false, true].map(|fire| {
            let (world, mut renderer) = after_shooting(zone, fire);
            picture(&mut renderer, &world)
        });
        assert_eq!(quiet != shot, has_holes);
    }
}

#[test]
fn rewinding_takes_marks_back_and_playing_on_forgets_them() {
    let (start, mut renderer) = after_shooting("", false);
    let (mut shot, mut quiet) = (start.clone(), start.clone());
    let before = picture(&mut renderer, &start);
    play(&mut renderer, &mut shot, Command { fire: true, ..Command::default() }, 120);
    renderer.start(&shot);
    let marked = picture(&mut renderer, &shot);
    assert!(marked != picture(&mut crate::render::tests::renderer(), &shot));

    renderer.start(&start);
    assert!(picture(&mut renderer, &start) == before);
    renderer.start(&shot);
    assert!(picture(&mut renderer, &shot) == marked, "winding forward again brings them back");

    renderer.start(&start);
    play(&mut renderer, &mut quiet, Command::default(), 120);
    assert!(
        picture(&mut renderer, &quiet) == picture(&mut crate::render::tests::renderer(), &quiet)
    );
}

#[test]
fn only_the_newest_marks_show() {
    let (mut world, art) =
        (scene(&room("zone . scatter=none\nzone b", '1', '.')), Art::new(Content::built_in()));
    let geometry = Geometry::new(world.level(), &art, crate::render::chunks::Bounds::ALL);
    let mut details = Details::new(&world, &geometry, &art);
    let across = |shot: usize| 1.1 + 0.1 * (shot / 9) as f32;
    for shot in 0..MAX_SHOWN + 45 {
        let ground = Vector::new(Fixed::from_num(5.9), Fixed::from_num(across(shot)));
        let at = ground.at_height(Fixed::from_num(0.1 + 0.1 * (shot % 9) as f32));
        world.step(&[]);
        details.observe(
            &world,
            &[Event::Impact { at, from: Vector::new(-Fixed::ONE, Fixed::ZERO) }],
            &geometry,
        );
    }
    let mut queue = RenderQueue::default();
    queue.begin(Camera::new(Vec3::new(1.5, 2.5, 0.5), 0.0, 0.0, 90.0, [1600, 1000]));
    details.gather(world.state().tick, true, &geometry, &mut queue);
    let oldest = details.decals.list[0].decal.centre;
    assert_eq!(details.decals.list.len(), MAX_SHOWN);
    assert!((oldest - Vec3::new(6.0, across(45), 0.1)).length() < 0.01, "{oldest:?}");
}

#[test]
fn wading_splashes_and_walking_does_not() {
    for (floor, splashes) in [("water", true), ("concrete", false)] {
        let mut world = scene(&room(&format!("zone . floor-texture={floor}\nzone b"), '1', '.'));
        let mut renderer = renderer();
        play(
            &mut renderer,
            &mut world,
            Command { forward: Command::FULL, ..Command::default() },
            18,
        );
        let mut frames = [false, true]
            .map(|is_fresh| {
                if is_fresh {
                    renderer.start(&world);
                }
                let view = crate::render::View { pitch: -0.7, bob: 0.0, ..Default::default() };
                let mut frame = crate::render::Framebuffer::new(160, 100);
                renderer.draw(&world, &view, &mut frame);
                frame.to_image()
            })
            .into_iter();
        assert_eq!(frames.next() != frames.next(), splashes, "{floor}");
    }
}

#[test]
fn clouds_drift_and_fog_veils_only_the_foot_of_the_sky() {
    let open = |fog: &str| {
        scene(&room(&format!("zone . sky ceiling=0.5 floor=-0.25 {fog}\nzone b like=."), '1', '.'))
    };
    let (mut world, mut renderer) = (open(""), renderer());
    let early = picture(&mut renderer, &world);
    let foggy = picture(&mut renderer, &open("fog=ffffff"));
    let gain = |y| {
        (0..160).map(|x| i32::from(foggy[(x, y)][0]) - i32::from(early[(x, y)][0])).sum::<i32>()
            / 160
    };
    assert!(gain(44) > 60 && gain(2) < gain(44) / 3, "{} and {}", gain(44), gain(2));
    play(&mut renderer, &mut world, Command::default(), 600);
    assert!(changed_rows(&early, &picture(&mut renderer, &world)).unwrap().0 < 20);
}

#[test]
fn themes_need_no_details_and_wrong_ones_are_named() {
    let themes = &Rules::built_in().source.themes;
    let plain = &themes[..themes.find("skirting =").unwrap()];
    let file = ThemeFile::parse(plain, "").unwrap();
    assert!(file.materials.is_empty() && file.themes[0].skirting.is_none());
    for (more, cause) in [
        ("scatter = ['moss']", "there is no [scatter.moss]"),
        ("[scatter.moss]\ndensity = 1", "needs either a sprite or a decal"),
        ("[scatter.moss]\ndecal = 'moss'\ndensity = nan", "is not between 0 and 4"),
        ("[material.ice]\nreflect = 2", "2 is not between 0 and 1"),
    ] {
        let error = ThemeFile::parse(&format!("{plain}{more}"), "").unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
