//! The tracer against slower and plainer ways to the same picture.

use std::mem::discriminant;

use fearless_simd::Fallback;

use super::trace;
use crate::art::Art;
use crate::content::Content;
use crate::level::Level;
use crate::level::shape::{Facing, Probe};
use crate::math::{Fixed, Line, Random, Side, Vector};
use crate::render::camera::Camera;
use crate::render::geometry::Geometry;
use crate::render::patch::{PACKET, Patch, RayPacket, Rows};
use crate::render::random_scene::{SIDE, random_scene};
use crate::render::sector::HeightPlane;
use crate::render::surface::Surface;
use crate::render::vector::Vec3;
use crate::sim::Command;
use crate::sim::tests::{PLAYGROUND, random_commands, scene};

/// Each surface that a column of a packet shows, with its rows.
fn spans_of(packet: &RayPacket, column: usize) -> Vec<(Surface, Rows)> {
    let patches = packet.patches.iter().filter(|patch| patch.columns.each().contains(&column));
    let spans = patches.map(|patch| (patch.surface, patch.spans.rows.rows(column)));
    let mut spans: Vec<_> = spans.filter(|(_, rows)| rows.top < rows.bottom).collect();
    spans.sort_by_key(|(_, rows)| rows.top);
    spans.dedup_by(|(lower, lower_rows), (upper, upper_rows)| {
        let goes_on = lower == upper && lower_rows.top == upper_rows.bottom;
        upper_rows.bottom = if goes_on { lower_rows.bottom } else { upper_rows.bottom };
        goes_on
    });
    spans
}

/// Whether a surface is `piece`, or a long face that holds it.
fn holds(surface: Surface, piece: Surface, geometry: &Geometry) -> bool {
    match surface {
        Surface::Wall(face) => face.pieces(geometry).any(|face| Surface::Wall(face) == piece),
        _ => surface == piece,
    }
}

#[test]
fn a_beam_sees_what_its_rays_see_one_by_one() {
    let art = Art::new(Content::built_in());
    for (seed, level) in (0..).zip([
        PLAYGROUND,
        include_str!("../../../assets/bench-shapes.lvl"),
        &random_scene(2),
        &random_scene(3),
    ]) {
        let (mut world, mut random) = (scene(level), Random::new(seed));
        let mut geometry = Geometry::new(world.level(), &art, crate::render::chunks::Bounds::ALL);
        let (mut beam, mut ray) = (RayPacket::new(), RayPacket::new());
        for (tick, command) in random_commands(seed).take(1500).enumerate() {
            world.step(&[Command { maker: tick >= 1000, ..command }]);
            let feet = Vec3::from(world.state().players[0].body.position);
            geometry.follow(world.state(), feet, 1.0, &mut Vec::new());
            // In a narrow frame the rays of a packet lie far apart.
            let (angle, width) = (random.between(0, 628), random.between(20, 900) as usize);
            let eye = feet + Vec3::new(1e-3, 2e-3, 0.6);
            let mut camera = Camera::new(eye, angle as f32 / 100.0, 0.0, 90.0, [width, 400]);
            if tick % 5 == 0 {
                // The last ray runs exactly along an axis.
                camera.forward = Vec3::towards(Side::ALL[tick / 5 % 4]);
                camera.width = (2 * PACKET - 1) as f32;
            }
            trace(Fallback::new(), &mut beam, &camera, &geometry, 0, PACKET);
            for column in 0..PACKET {
                trace(Fallback::new(), &mut ray, &camera, &geometry, column, 1);
                let (mut of_beam, of_ray) = (spans_of(&beam, column), spans_of(&ray, 0));
                for ((surface, _), &(piece, _)) in of_beam.iter_mut().zip(&of_ray) {
                    *surface = if holds(*surface, piece, &geometry) { piece } else { *surface };
                }
                assert_eq!(of_beam, of_ray, "at tick {tick}");
            }
        }
    }
}

/// What a pixel shows, and how deep that is.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Seen {
    Sky,
    Floor(f32),
    Ceiling(f32),
    Face(f32),
}

impl Seen {
    /// Whether it is of the kind of some of `others`, and within their depths.
    fn is_among(self, others: &[Self]) -> bool {
        let depth = |seen: Self| match seen {
            Self::Sky => 0.0,
            Self::Floor(depth) | Self::Ceiling(depth) | Self::Face(depth) => depth,
        };
        others.iter().any(|other| discriminant(other) == discriminant(&self))
            && others.iter().any(|&other| depth(other) < depth(self) + 0.01)
            && others.iter().any(|&other| depth(other) > depth(self) - 0.01)
    }
}

/// One ray for one point of the screen, cast in fixed point by the level's own shapes. It shares no
/// code with the tracer.
fn cast(level: &Level, camera: &Camera, [x, y]: [f32; 2], probe: Probe) -> Seen {
    let ray = camera.forward + camera.forward.right() * ((x - camera.width / 2.0) / camera.focal);
    let fixed = |vector: Vec3| Vector::new(Fixed::from_num(vector.x), Fixed::from_num(vector.y));
    let line = Line {
        origin: fixed(camera.eye).at_height(Fixed::from_num(camera.eye.z)),
        direction: fixed(ray * ray.length().recip()),
        slope: Fixed::from_num((camera.horizon - y) / camera.focal / ray.length()),
    };
    let hit = level.shapes().cast(line, Line::MAX_LENGTH, probe).expect("the level is closed");
    let depth = hit.distance.to_num::<f32>() / ray.length();
    match hit.facing {
        Facing::Sky => Seen::Sky,
        Facing::Up => Seen::Floor(depth),
        Facing::Down => Seen::Ceiling(depth),
        Facing::Sideways(_) => Seen::Face(depth),
    }
}

fn covers(patch: &Patch, column: usize, row: i32) -> bool {
    let Rows { top, bottom } = patch.spans.rows.rows(column);
    patch.columns.each().contains(&column) && (top..bottom).contains(&row)
}

/// What the tracer says that a pixel shows: behind all fences, and with them.
fn traced(
    packet: &RayPacket,
    camera: &Camera,
    geometry: &Geometry,
    column: usize,
    row: i32,
) -> [Seen; 2] {
    let patches: Vec<_> =
        packet.patches.iter().filter(|patch| covers(patch, column, row)).collect();
    assert_eq!(patches.len(), 1, "each pixel is painted once");
    let depth = |plane: HeightPlane| {
        let closing = camera.rise(row) / camera.focal - packet.ray(column).dot(plane.slope);
        (plane.at(camera.eye) - camera.eye.z) / closing
    };
    let solid = match patches[0].surface {
        Surface::Sky | Surface::Fog => Seen::Sky,
        Surface::Floor { sector } => Seen::Floor(depth(geometry[sector].floor())),
        Surface::Ceiling { sector } => Seen::Ceiling(depth(geometry[sector].ceiling())),
        Surface::Wall(_) => Seen::Face(patches[0].spans.fars[column]),
    };
    let fence = packet.fences.iter().find(|fence| covers(fence, column, row));
    [solid, fence.map_or(solid, |fence| Seen::Face(fence.spans.fars[column]))]
}

/// A point in the open, clear of floor, ceiling and columns.
fn random_eye(level: &Level, random: &mut Random) -> Vec3 {
    loop {
        let mut between = |low, high: i32| Fixed::from_bits(random.between(low << 16, high << 16));
        let (place, z) =
            (Vector::new(between(1, SIDE as i32 - 1), between(1, SIDE as i32 - 1)), between(0, 3));
        let shapes = level.shapes();
        let is_open = shapes.storeys(shapes.part_at(place)).any(|space| {
            let (span, margin) = (space.span_at(place), Fixed::from_num(0.1));
            !space.is_blocked && (span.floor + margin..span.ceiling - margin).contains(&z)
        });
        if is_open {
            return place.at_height(z).into();
        }
    }
}

#[test]
fn every_pixel_shows_what_a_plain_ray_tracer_finds() {
    const SIZE: [usize; 2] = [2 * PACKET, 40];
    /// Where an edge passes this near to a pixel's centre, either side of it is right.
    const AROUND: [[f32; 2]; 5] = [[0.0, 0.0], [-0.1, -0.1], [0.1, -0.1], [-0.1, 0.1], [0.1, 0.1]];
    let (art, mut packet) = (Art::new(Content::built_in()), RayPacket::new());
    for seed in 0..24 {
        let (world, mut random) = (scene(&random_scene(seed)), Random::new(seed));
        let (level, geometry) =
            (world.level(), Geometry::new(world.level(), &art, crate::render::chunks::Bounds::ALL));
        for view in 0..6 {
            let (angle, pitch) =
                (random.between(0, 628) as f32 / 100.0, random.between(-40, 40) as f32 / 100.0);
            let camera = Camera::new(random_eye(level, &mut random), angle, pitch, 70.0, SIZE);
            for (x, row) in (0..SIZE[0]).flat_map(|x| (0..SIZE[1] as i32).map(move |row| (x, row)))
            {
                if x % PACKET == 0 && row == 0 {
                    trace(Fallback::new(), &mut packet, &camera, &geometry, x, PACKET);
                }
                let seen = traced(&packet, &camera, &geometry, x % PACKET, row);
                for (seen, probe) in seen.into_iter().zip([Probe::Sight, Probe::Shot]) {
                    let cast = |[right, down]: [f32; 2]| {
                        cast(
                            level,
                            &camera,
                            [x as f32 + 0.5 + right, row as f32 + 0.5 + down],
                            probe,
                        )
                    };
                    assert!(
                        seen.is_among(&[cast(AROUND[0])]) || seen.is_among(&AROUND.map(cast)),
                        "scene {seed}, view {view}, {camera:?}, at {x}, {row}: {seen:?}, not {:?}",
                        AROUND.map(cast),
                    );
                }
            }
        }
    }
}
