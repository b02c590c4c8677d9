//! Where a player looks from: eased over steps, bobbing with the stride, shaken by blows.

use std::f32::consts::TAU;

use super::camera::Camera;
use super::geometry::Geometry;
use super::noise::noise;
use super::sector::Shape;
use super::vector::{Vec3, mix};
use crate::level::{EYE_HEIGHT, STEP_HEIGHT};
use crate::math::{Point, TICKS_PER_SECOND, ratio};
use crate::sim::{Body, Event, Player, Pose, World};

/// The share of the way to its place that the eye moves each tick.
const EASING: f32 = 0.2;
/// The feet rise by more than this in one tick only on a step; a lift is slower.
const MIN_STEP: f32 = 0.05;
/// The rise and fall of the eye at a run, in cells.
const BOB: f32 = 0.022;
/// The eye of a dead player lies this far below that of a living one.
const DEATH_DROP: f32 = 0.36;
/// The slope by which the hardest shock turns the view, and what is left of a shock after a tick.
const SHAKE: (f32, f32) = (0.03, 0.9);
/// As a share of the hardest shock.
const QUAKE: f32 = 0.7;
/// The eye stays this far from the floor and the ceiling.
const HEADROOM: f32 = 0.06;

/// What the viewer adds to the state of the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub player: usize,
    /// How far the picture is from the tick before to the latest one, from 0 to 1.
    pub between_ticks: f32,
    /// Radians to the right of the player's latest facing, so that the mouse shows at once.
    pub turn: f32,
    /// The slope of the view's middle; up is positive.
    pub pitch: f32,
    /// Degrees across a 16:10 view. A wider view shows more.
    pub field_of_view: f32,
    /// Strengths from 0 to 1.
    pub bob: f32,
    pub shake: f32,
    /// Of gunfire, blasts and the flicker of flames.
    pub flashes: f32,
    /// A runner who is not in the world.
    pub ghost: Option<Pose>,
    /// The place and angle of an eye that is no player's.
    pub flying: Option<([f32; 3], f32)>,
}

impl View {
    /// Beyond this slope, a view that only moves its horizon looks stretched.
    pub const MAX_PITCH: f32 = 0.75;

    /// The pixels that one cell covers at a depth of one cell.
    pub fn focal_length(&self, size: [usize; 2]) -> f32 {
        Camera::new(Vec3::default(), 0.0, 0.0, self.field_of_view, size).focal
    }

    /// For a pane of a split screen, which is cut out of a view of the window's shape. A frame's cost goes
    /// by how much of the world it shows, far more than by its pixels.
    pub fn cut_to(self, pane: [usize; 2], window_shape: f32) -> Self {
        let whole = [(pane[1] as f32 * window_shape).round() as usize, pane[1]];
        let zoom = (self.focal_length(whole) / self.focal_length(pane)).max(1.0);
        let tangent = (self.field_of_view / 2.0).to_radians().tan() / zoom;
        Self {
            field_of_view: if zoom > 1.01 {
                2.0 * tangent.atan().to_degrees()
            } else {
                self.field_of_view
            },
            ..self
        }
    }

    pub(super) fn flying_camera(&self, geometry: &Geometry, size: [usize; 2]) -> Option<Camera> {
        let ([x, y, z], angle) = self.flying?;
        let eye = kept_inside(geometry, Vec3::new(x, y, z), z);
        Some(Camera::new(eye, angle, self.pitch, self.field_of_view, size))
    }
}

impl Default for View {
    fn default() -> Self {
        Self {
            player: 0,
            between_ticks: 1.0,
            turn: 0.0,
            pitch: 0.0,
            field_of_view: 90.0,
            bob: 1.0,
            shake: 1.0,
            flashes: 1.0,
            ghost: None,
            flying: None,
        }
    }
}

/// The eye's motion at one tick.
#[derive(Clone, Copy, Default)]
struct Sway {
    /// Above its usual height.
    lift: f32,
    bob: f32,
    /// Of a weapon's kick, as a slope.
    recoil: f32,
    /// From 0 to 1.
    shock: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Eye {
    before: Sway,
    now: Sway,
    /// In the tick before, in cells.
    fallen: f32,
}

impl Eye {
    pub fn new(player: &Player) -> Self {
        let sway = Sway { lift: resting_lift(player), ..Sway::default() };
        Self { before: sway, now: sway, fallen: 0.0 }
    }

    pub fn tick(&mut self, index: usize, world: &World, events: &[Event]) {
        let player = &world.state().players[index];
        self.before = self.now;
        let sway = &mut self.now;
        let rise = step_or_fall(world, &player.body);
        if rise > MIN_STEP {
            sway.lift -= rise;
        }
        // The knees give when a fall ends.
        if self.fallen > MIN_STEP && -rise < self.fallen {
            sway.lift -= self.fallen.min(0.15);
        }
        self.fallen = -rise;
        sway.lift = mix(
            sway.lift,
            resting_lift(player),
            if player.is_alive() { EASING } else { EASING / 3.0 },
        );

        let pace = player.velocity.length()
            / world.rules().player.run_speed.max(crate::math::Fixed::DELTA * 64);
        let footfall = -(2.0 * player.stride.radians() as f32).cos();
        sway.bob = mix(sway.bob, BOB * pace.to_num::<f32>().min(1.0) * footfall, 0.5);
        sway.recoil *= 1.0 - EASING;
        sway.shock *= SHAKE.1;
        for event in events {
            match *event {
                Event::Fired { player, weapon } if player == index => {
                    sway.recoil += world.rules()[weapon].kick.min(100) as f32 * 0.0003;
                }
                Event::Hurt { player, amount, .. } if player == index => {
                    sway.shock += 0.25 + amount as f32 / 40.0
                }
                Event::Blast { at, radius, .. } => {
                    let distance = (Vec3::from(at) - player.body.eye().into()).length();
                    sway.shock += radius / (1.0 + distance * distance / 6.0) * 0.6;
                }
                Event::Shockwave { at, radius } => {
                    let distance = (Vec3::from(at) - player.body.position.into()).length();
                    sway.shock += (1.5 - distance / (2.0 * radius + 1.0)).clamp(0.0, 1.0);
                }
                _ => {}
            }
        }
        if world.is_quaking() {
            sway.shock = sway.shock.max(QUAKE);
        }
        sway.shock = sway.shock.min(1.0);
    }

    pub fn camera(
        &self,
        world: &World,
        geometry: &Geometry,
        view: &View,
        correction: Vec3,
        size: [usize; 2],
    ) -> Camera {
        let body = &world.state().players[view.player].body;
        let eased =
            |part: fn(&Sway) -> f32| mix(part(&self.before), part(&self.now), view.between_ticks);
        let height = EYE_HEIGHT.to_num::<f32>()
            + eased(|sway| sway.lift)
            + eased(|sway| sway.bob) * view.bob;
        let eye = Vec3::between(body.previous, body.position, view.between_ticks).raised(height)
            + correction;
        // The feet tell which side of a deck it is on, since a step may still be lifting the eye.
        let feet = Vec3::between(body.previous, body.position, view.between_ticks).z;
        let eye = kept_inside(geometry, eye, feet + STEP_HEIGHT.to_num::<f32>());

        let time = (world.state().tick % (60 * TICKS_PER_SECOND)) as f32 + view.between_ticks;
        let shock = eased(|sway| sway.shock) * SHAKE.0 * view.shake;
        let tremor = |seed| shock * (2.0 * noise(time * 0.45, seed) - 1.0);
        let angle = (body.facing.radians() as f32 + view.turn + tremor(1)).rem_euclid(TAU);
        let pitch = view.pitch.clamp(-View::MAX_PITCH, View::MAX_PITCH)
            + tremor(2)
            + eased(|sway| sway.recoil) * view.shake;
        Camera::new(eye, angle, pitch, view.field_of_view, size)
    }
}

/// On the map, and in the room that is at `height`.
fn kept_inside(geometry: &Geometry, mut eye: Vec3, height: f32) -> Vec3 {
    eye.x = eye.x.clamp(0.0, geometry.width as f32 - 0.01);
    eye.y = eye.y.clamp(0.0, geometry.height as f32 - 0.01);
    let room = geometry.sector_under(Vec3 { z: height, ..eye });
    if !room.is_filled() {
        let Shape { floor, ceiling, .. } = room.shape_at(eye);
        eye.z = eye.z.min(ceiling - HEADROOM).max(floor + HEADROOM);
    }
    eye
}

/// How far the feet have risen in the last tick, unless they only followed a ramp.
fn step_or_fall(world: &World, body: &Body) -> f32 {
    let (shapes, [from, to]) = (world.level().shapes(), [body.previous, body.position]);
    let is_on_ramp = |feet: Point| {
        let storey = shapes.storey_at(feet.ground, feet.height);
        !shapes.space_at(feet.ground, storey).floor.is_flat()
    };
    let rise = to.height - from.height;
    let is_gentle = rise.abs() <= (to.ground - from.ground).length() + ratio(1, 100);
    if is_gentle && (is_on_ramp(from) || is_on_ramp(to)) { 0.0 } else { rise.to_num() }
}

fn resting_lift(player: &Player) -> f32 {
    if player.is_alive() { 0.0 } else { -DEATH_DROP }
}
