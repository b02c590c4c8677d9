//! What frames show, in scenes sketched as level text.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use image::RgbImage;

use super::camera::Camera;
use super::random_scene::random_scene;
use super::vector::Vec3;
use super::*;
use crate::art::{Art, Sky};
use crate::content::Content;
use crate::math::{Angle, CellPosition, Random};
use crate::sim::tests::{PLAYGROUND, random_commands, scene, scene_with};
use crate::sim::{Command, Start, World};

pub(super) fn renderer() -> Renderer {
    static ART: LazyLock<Art> = LazyLock::new(|| Art::new(Content::built_in()));
    Renderer::new(ART.clone())
}

pub(super) fn pool(threads: usize) -> rayon::ThreadPool {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap()
}

pub(super) fn picture(renderer: &mut Renderer, world: &World) -> RgbImage {
    let mut frame = Framebuffer::new(160, 100);
    renderer.draw(world, &View::default(), &mut frame);
    frame.to_image()
}

pub(super) fn first_picture(level: &str) -> RgbImage {
    picture(&mut renderer(), &scene(level))
}

pub(super) fn play(renderer: &mut Renderer, world: &mut World, command: Command, ticks: usize) {
    for _ in 0..ticks {
        world.step(&[command]);
        renderer.observe(world, world.events());
    }
}

pub(super) fn brightness(picture: &RgbImage) -> f32 {
    picture.iter().map(|&channel| f32::from(channel)).sum::<f32>() / picture.len() as f32
}

/// The pixels in which two pictures differ, as (x, y).
pub(super) fn differences(first: &RgbImage, second: &RgbImage) -> Vec<(u32, u32)> {
    let differing =
        first.enumerate_pixels().filter(|&(x, y, pixel)| pixel != second.get_pixel(x, y));
    differing.map(|(x, y, _)| (x, y)).collect()
}

/// Two dark rooms. The player faces `way`, which leads to the room with `thing` in it.
pub(super) fn two_rooms(way: char, thing: char) -> String {
    format!(
        "facing 0
        zone . light=0.1 wall=concrete
        cell S door secret
        cell L light radius=8 strength=4
        cell - light strength=0
        cell k key_red
        1111111
        1..1..1
        1.P{way}{thing}-1
        1..1.X1
        1111111"
    )
}

/// Without the padding between columns.
fn visible(frame: &Framebuffer) -> impl Iterator<Item = &u32> {
    frame.pixels().chunks(frame.stride()).flat_map(|column| &column[..frame.height()])
}

#[test]
fn every_instruction_set_and_thread_count_paints_every_pixel_alike() {
    for (seed, level) in (0..).zip([
        PLAYGROUND,
        include_str!("../../assets/bench-shapes.lvl"),
        &random_scene(1),
        &random_scene(2),
    ]) {
        let mut world = scene(level);
        let mut painters: Vec<_> = (Instructions::available().zip([1, 2, 3]))
            .chain([(Instructions::fastest(), 5)])
            .map(|(instructions, threads)| (instructions, pool(threads), renderer()))
            .collect();
        let (mut commands, mut random) = (random_commands(seed), Random::new(seed));
        for round in 0..40 {
            for command in commands.by_ref().take(25) {
                // The later rounds pass through walls.
                world.step(&[Command { maker: round >= 25, ..command }]);
                painters
                    .iter_mut()
                    .for_each(|(.., renderer)| renderer.observe(&world, world.events()));
            }
            let mut between = |low, high| random.between(low, high);
            let longest = if round % 8 == 0 { 900 } else { 200 };
            let (width, height) = (between(1, longest) as usize, between(1, longest) as usize);
            let view = View {
                between_ticks: between(0, 100) as f32 / 100.0,
                turn: between(-314, 314) as f32 / 100.0,
                pitch: between(-80, 80) as f32 / 100.0,
                field_of_view: between(50, 130) as f32,
                ..View::default()
            };
            let mut frames = painters.iter_mut().map(|(instructions, pool, renderer)| {
                let mut frame = Framebuffer::new(width, height);
                renderer.instructions = *instructions;
                pool.install(|| renderer.draw(&world, &view, &mut frame));
                (instructions.name(), frame)
            });
            let (_, first) = frames.next().unwrap();
            assert!(visible(&first).all(|pixel| pixel >> 24 == 255), "a hole in round {round}");
            for (name, frame) in frames {
                assert!(visible(&frame).eq(visible(&first)), "{name} differs in round {round}");
            }
        }
    }
}

#[test]
fn a_frame_does_not_depend_on_those_before_it() {
    let lawn = format!("1{}1\n", ".".repeat(29)).repeat(14);
    let (edge, side) = ("1".repeat(31), ".".repeat(14));
    let lawn = format!(
        "zone . sky scatter=grass,weeds,rubble,bones,pebbles,puddles,shards,sprouts\n\
        {edge}\n{lawn}1{side}P{}X1\n{lawn}{edge}",
        &side[1..]
    );
    for level in [include_str!("../../assets/bench-shapes.lvl"), &lawn] {
        let (world, mut used) = (scene(level), renderer());
        // Looking up shows clouds that no earlier frame has needed.
        for (turn, pitch) in [(0.0, 0.0), (1.5, -0.2), (3.0, 0.0), (4.5, 0.1), (0.7, 0.4)] {
            let [before, fresh] = [&mut used, &mut renderer()].map(|renderer| {
                let mut frame = Framebuffer::new(480, 270);
                renderer.start_unlit(&world);
                renderer.draw(&world, &View { turn, pitch, ..View::default() }, &mut frame);
                frame.to_image()
            });
            assert_eq!(differences(&before, &fresh), [], "turned by {turn}");
        }
    }
}

#[test]
fn a_steady_frame_does_not_allocate() {
    let (mut world, mut renderer, mut frame) =
        (scene(PLAYGROUND), renderer(), Framebuffer::new(320, 200));
    pool(1).install(|| {
        renderer.draw(&world, &View::default(), &mut frame);
        for command in random_commands(3).take(600) {
            world.step(&[command]);
            let counted = allocation_counter::measure(|| {
                renderer.observe(&world, world.events());
                renderer.draw(&world, &View::default(), &mut frame);
            });
            assert_eq!(counted.count_total, 0, "at tick {}", world.state().tick);
        }
    });
}

/// The pixels that an imp takes up behind a cell of the given kind and zone.
fn imp_behind(cell: char, zone: &str) -> Vec<(u32, u32)> {
    let [empty, with_imp] = ['.', 'i'].map(|thing| {
        first_picture(&format!(
            "facing 0
            zone a {zone}
            cell - light
            1111111
            1P.{cell}{thing}-1
            11111X1
            1111111
            zones
            .......
            ...a...
            .......
            ......."
        ))
    });
    differences(&empty, &with_imp)
}

#[test]
fn walls_doors_steps_and_lintels_hide_a_sprite() {
    let rows = |pixels: Vec<(u32, u32)>| {
        let rows = pixels.iter().map(|&(_, y)| y);
        (rows.clone().min().unwrap(), rows.max().unwrap())
    };
    let (head, feet) = rows(imp_behind('.', "light=1"));
    assert!(head < 46 && feet > 60);
    // The eye is at 0.5, and the horizon above row 50.
    assert_eq!(rows(imp_behind('.', "floor=0.5")), (head, 49));
    assert_eq!(rows(imp_behind('.', "ceiling=0.5")), (50, feet));
    assert_eq!(imp_behind('1', "light=1"), []);
    assert_eq!(imp_behind('D', "light=1"), []);
}

#[test]
fn a_square_stays_square_in_any_shape_of_frame() {
    let level = |texture| {
        format!(
            "facing 0\nzone . skirting=none cornice=none\ncell - light\ncell W wall texture={texture}\n111111\n1....1\n1P..-W\n1...X1\n111111"
        )
    };
    for (width, height) in [(320, 200), (640, 180), (200, 420)] {
        let [first, second] = ["brick", "wood"].map(|texture| {
            let mut frame = Framebuffer::new(width, height);
            renderer().draw(&scene(&level(texture)), &View::default(), &mut frame);
            frame.to_image()
        });
        let square = differences(&first, &second);
        let (corner, opposite) = (square[0], square[square.len() - 1]);
        assert!((opposite.0 - corner.0).abs_diff(opposite.1 - corner.1) <= 1, "{width}x{height}");
    }
}

#[test]
fn an_eye_that_flies_to_a_players_place_sees_what_the_player_does() {
    let at =
        |x| Start { place: Some((CellPosition::new(x, 2).centre(), Angle(0))), ..Start::default() };
    let picture = |start: Start, flying| {
        let (world, mut frame) =
            (scene_with(&two_rooms('1', '.'), &start), Framebuffer::new(160, 100));
        renderer().draw(&world, &View { flying, ..View::default() }, &mut frame);
        frame.pixels().to_vec()
    };
    assert!(picture(at(1), Some(([2.5, 2.5, 0.5], 0.0))) == picture(at(2), None));
    assert!(picture(at(1), None) != picture(at(2), None));
}

#[test]
fn the_sky_is_a_filtered_cylinder_in_a_frame_of_any_size() {
    let wave = |texels: f32| 128.0 + 100.0 * (texels / 48.0 * TAU).sin();
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("textures")).unwrap();
    let panorama = RgbImage::from_fn(Sky::WIDTH as u32, Sky::HEIGHT as u32, |u, v| {
        image::Rgb([wave(u as f32).round() as u8, wave(v as f32).round() as u8, 77])
    });
    panorama.save(folder.path().join("textures/waves.png")).unwrap();
    let mut renderer = Renderer::new(Art::new(Content::with_mods(&[folder.path()]).unwrap()));
    let world =
        scene("facing 0\nsky waves\nzone . sky fog-density=0\n11111\n1...1\n1.P.1\n1..X1\n11111");

    let (mut random, per_radian) = (Random::new(5), Sky::WIDTH as f32 / TAU);
    for size in [[160, 100], [250, 150], [333, 211], [900, 600]].repeat(3) {
        let (turn, pitch) = (
            random.between(-314, 314) as f32 / 100.0,
            random.between(40, 100) as f32 / 100.0 * View::MAX_PITCH,
        );
        let (view, mut frame) = (
            View { turn, pitch, field_of_view: random.between(80, 120) as f32, ..View::default() },
            Framebuffer::new(size[0], size[1]),
        );
        renderer.draw(&world, &view, &mut frame);
        let camera = Camera::new(Vec3::default(), turn, pitch, view.field_of_view, size);
        for (x, y, pixel) in frame.to_image().enumerate_pixels() {
            let (bearing, slope) =
                (camera.slant(x as usize).atan(), camera.rise(y as i32) / camera.focal);
            let v = Sky::HORIZON as f32 - slope * bearing.cos() * per_radian;
            let expected = [wave((turn + bearing) * per_radian), wave(v.max(0.0)), 77.0];
            // The walls reach a slope of a third.
            let is_right = (0..3).all(|at| (f32::from(pixel[at]) - expected[at]).abs() < 4.0);
            assert!(
                slope * bearing.cos() < 0.4 || is_right,
                "{size:?} at {x}, {y}: {pixel:?}, not {expected:?}"
            );
        }
    }
}

#[test]
fn an_open_level_ends_in_its_fog() {
    let row = |inner: &str| format!("1{inner}{}1\n", ".".repeat(100));
    let wall = "1".repeat(104);
    let level = format!(
        "facing 0\nzone . ceiling=4 fog=3060c0 fog-density=0\n{wall}\n{}{wall}",
        row("..") + &row("PX") + &row("..")
    );
    let [red, green, blue] = first_picture(&level).get_pixel(80, 48).0;
    assert!(red.abs_diff(0x30) < 2 && green.abs_diff(0x60) < 2 && blue.abs_diff(0xc0) < 2);
}

#[test]
fn without_gore_a_torn_body_leaves_nothing_red() {
    let reds = [true, false].map(|shows_gore| {
        let mut world = scene("facing 0\nkit double_shotgun shells=2\nzone . wall=concrete\n111111\n1P.w.1\n1X1111\n111111");
        let mut renderer = renderer();
        renderer.shows_gore = shows_gore;
        renderer.start(&world);
        play(&mut renderer, &mut world, Command { fire: true, auto_aim: true, ..Command::default() }, 25);
        let is_red = |pixel: &&image::Rgb<u8>| pixel[0] > 50 && pixel[0] / 3 > pixel[1].max(pixel[2]);
        assert!(world.state().monsters[0].is_torn);
        picture(&mut renderer, &world).pixels().filter(is_red).count()
    });
    assert!(matches!(reds, [(50..), 0]), "{reds:?}");
}
