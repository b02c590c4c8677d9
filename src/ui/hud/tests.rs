//! What the HUD shows of a small world.

use super::*;
use crate::sim::Command;
use crate::sim::tests::scene;
use crate::ui::frame::Draw;
use crate::ui::tests::{english, viewer};

const CORRIDOR: &str = "
    1111111111
    1P.r.R..X1
    1111111111";

/// Returns what was perceived on the way.
fn walk(hud: &mut Hud, world: &mut World, ticks: usize) -> Perception {
    let mut perception = Perception::new(world.level());
    for _ in 0..ticks {
        world.step(&[Command {
            forward: Command::FULL,
            operate: world.usable(0).is_some(),
            ..Command::default()
        }]);
        hud.observe(world, 0, world.events());
        perception.observe(world, 0);
    }
    perception
}

fn words(hud: &Hud, world: &World, automap: Option<(&Automap, &Perception)>) -> Vec<String> {
    let (ui, art) = english();
    let mut canvas = ui.canvas(&art, [640, 400]);
    hud.draw(&mut canvas, world, &Viewer { automap, ..viewer(world) });
    canvas.written.into_iter().map(|(text, _)| text).collect()
}

fn has(words: &[String], wanted: &str) -> bool {
    words.iter().any(|word| word == wanted)
}

#[test]
fn a_key_is_announced_and_then_shown_by_its_shape() {
    let (mut hud, mut world) = (Hud::new(), scene(CORRIDOR));
    assert!(!has(&words(&hud, &world, None), "▲"));
    walk(&mut hud, &mut world, 65);
    let shown = words(&hud, &world, None);
    assert!(
        ["Red key ▲", "▲", "100", "SHOTGUN", "0:01"].iter().all(|text| has(&shown, text)),
        "{shown:?}"
    );
    hud.advance(10.0);
    assert!(!has(&words(&hud, &world, None), "Red key ▲"));
}

#[test]
fn a_door_asks_to_be_opened_only_while_there_is_a_key_for_that() {
    let ((ui, art), world) = (english(), scene("facing 0\n111111\n1PD.X1\n111111"));
    for keys in [Some(["Space", "G"]), None] {
        let mut canvas = ui.canvas(&art, [640, 400]);
        Hud::new().draw(&mut canvas, &world, &Viewer { keys, ..viewer(&world) });
        assert_eq!(canvas.written.iter().any(|(text, _)| text.contains("Open")), keys.is_some());
    }
}

#[test]
fn the_automap_shows_only_what_has_been_seen() {
    let (mut hud, mut world, automap) = (Hud::new(), scene(CORRIDOR), Automap::new());
    let early = walk(&mut hud, &mut world, 10);
    let before_the_door = words(&hud, &world, Some((&automap, &early)));
    assert!(has(&before_the_door, "▲") && !has(&before_the_door, "EXIT"));
    let late = walk(&mut hud, &mut world, 120);
    assert!(has(&words(&hud, &world, Some((&Automap::new(), &late))), "EXIT"));
}

#[test]
fn each_shape_looks_different_on_the_automap() {
    let ((ui, art), automap) = (english(), Automap::new());
    let shapes = [
        ("floor", ""),
        ("diagonal corner=ne", ""),
        ("diagonal corner=sw", ""),
        ("column", ""),
        ("fence side=east", ""),
        ("fence side=east glass", ""),
        ("floor", "rise=0.25 towards=east"),
        ("floor", "rise=0.25 towards=west"),
        ("floor", "deck=1"),
    ];
    let pictures = shapes.map(|(cell, zone)| {
        let world = scene(&format!(
            "cell q {cell}\nzone a ceiling=2 {zone}\n11111\n1PX.1\n1.q.1\n1...1\n11111\n\
             zones\n.....\n.....\n..a..\n.....\n....."
        ));
        let mut canvas = ui.canvas(&art, [640, 400]);
        automap.draw(&mut canvas, &world, &Perception::of_all(world.level()), &viewer(&world), &[]);
        let list = canvas.finish();
        let quads = list.opaque.iter().chain(&list.blended).filter_map(|draw| match draw {
            Draw::Quad { corners, colours, .. } => Some((*corners, colours.map(|it| it.0))),
            Draw::Glyph { .. } => None,
        });
        quads.collect::<Vec<_>>()
    });
    for (index, picture) in pictures.iter().enumerate() {
        assert!(!pictures[..index].contains(picture), "{:?}", shapes[index]);
    }
}

#[test]
fn a_hit_is_marked_on_its_side_even_with_flashes_off() {
    let ((mut ui, art), world) = (english(), scene(CORRIDOR));
    ui.options.flashes = 0.0;
    // The player faces east, so south is to the right.
    for (south, is_on_the_right) in [(3.0, true), (-3.0, false)] {
        let (mut tints, viewer) = (Tints::default(), viewer(&world));
        tints.hurt(10, Some([viewer.position[0], viewer.position[1] + south]));
        let mut canvas = ui.canvas(&art, [640, 400]);
        tints.draw(&mut canvas, &world.state().players[0], &viewer);
        let drawn = canvas.finish().blended;
        let is_on_its_side = |draw: &Draw| {
            matches!(draw, Draw::Quad { corners, .. }
                if corners.iter().all(|&[x, _]| (x > 320.0) == is_on_the_right))
        };
        assert!(!drawn.is_empty() && drawn.iter().all(is_on_its_side));
    }
}

#[test]
fn the_weapon_never_covers_the_status_bar() {
    let ((ui, art), mut hud, mut world) = (english(), Hud::new(), scene(CORRIDOR));
    for size in [[640, 400], [3440, 1440], [600, 1000]].into_iter().cycle().take(30) {
        walk(&mut hud, &mut world, 2);
        let mut canvas = ui.canvas(&art, size);
        weapon::draw(&mut canvas, &world, &viewer(&world), &hud.sway);
        let Draw::Quad { corners, .. } = canvas.finish().blended[0] else { panic!("no weapon") };
        assert_eq!(corners[3][1], ui.view_area(size).bottom());
    }
}
