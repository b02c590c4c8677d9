//! One frame from start to finish, and what is kept from one to the next.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::camera::MAX_DEPTH;
use super::chunks::Bounds;
use super::colour::Rgb;
use super::detail::Details;
use super::eye::{Eye, View};
use super::framebuffer::Framebuffer;
use super::geometry::Geometry;
use super::lanes::Instructions;
use super::light::{Lightmap, Upkeep};
use super::noise::noise;
use super::paint::{LightCircles, Painter, Scene, light_in_air, paint_frame};
use super::props::Props;
use super::things::{Actors, Corrections, Effects, RenderQueue, SpriteBank};
use super::vector::Vec3;
use crate::art::Art;
use crate::level::Level;
use crate::math::TICKS_PER_SECOND;
use crate::rules::{Light, Rules};
use crate::sim::{Actor, Event, World};

/// Cells this near are baked before the first frame.
const BAKED_AT_START: f32 = 24.0;
/// A frame may spend a microsecond on baking for so many of its pixels, and at least so many microseconds.
const PIXELS_PER_BAKING: usize = 1000;
const MIN_BAKING: u32 = 1500;
/// After more ticks without a frame, the next is no step in a film, and must be right at once.
const MAX_UNDRAWN_TICKS: u32 = 8;
/// The share of its light that a flame can lose, and how often it changes each second.
const FLICKER: (f32, f32) = (0.5, 9.0);
/// A flying eye may go this many cells before the level is laid out round it again.
const FLYING_RANGE: f32 = 24.0;
/// Animation clocks start again after an hour, before floats lose their precision.
const CLOCK_TICKS: u32 = 3600 * TICKS_PER_SECOND;

/// Draws on the threads of the current `rayon` pool.
pub struct Renderer {
    art: Art,
    pub instructions: Instructions,
    /// Blood, and bodies that are torn apart.
    pub shows_gore: bool,
    cache: Option<LevelCache>,
    eyes: Vec<Eye>,
    effects: Effects,
    pub corrections: Corrections,
    queue: RenderQueue,
    painters: Vec<Painter>,
    light_at_player: Rgb,
    /// Those that have been observed since the last frame.
    undrawn_ticks: u32,
    /// Working memory for relighting.
    moved: Vec<u32>,
}

/// What is made once for a level.
struct LevelCache {
    level: Arc<Level>,
    rules: Arc<Rules>,
    geometry: Geometry,
    props: Arc<Props>,
    lightmap: Lightmap,
    upkeep: Upkeep,
    bank: SpriteBank,
    details: Details,
}

impl LevelCache {
    fn new(world: &World, art: &Art, area: Bounds) -> Self {
        let (level, rules) = (Arc::clone(world.level()), Arc::clone(world.rules()));
        let art = &art.in_themes(&level.themes);
        let (mut geometry, props) = rayon::join(
            || Geometry::new(&level, art, area),
            || Arc::new(Props::new(&level, &rules, art)),
        );
        while geometry.follow_lights(&level, world.state()).is_some() {}
        let (lightmap, upkeep) =
            (Lightmap::new(&geometry, Arc::clone(&props)), Upkeep::new(&geometry));
        let (bank, details) = rayon::join(
            || SpriteBank::new(art, world, &props),
            || Details::new(world, &geometry, art),
        );
        Self { level, rules, geometry, props, lightmap, upkeep, bank, details }
    }

    fn shows(&self, world: &World) -> bool {
        Arc::ptr_eq(&self.level, world.level()) && Arc::ptr_eq(&self.rules, world.rules())
    }
}

impl Renderer {
    pub fn new(art: Art) -> Self {
        Self {
            art,
            instructions: Instructions::fastest(),
            shows_gore: true,
            cache: None,
            eyes: Vec::new(),
            effects: Effects::default(),
            corrections: Corrections::default(),
            queue: RenderQueue::default(),
            painters: Vec::new(),
            light_at_player: Rgb::WHITE,
            undrawn_ticks: 0,
            moved: Vec::with_capacity(256),
        }
    }

    /// Turns to a world that does not follow from the last one. For a new level it loads the
    /// pictures and bakes the nearest light.
    pub fn start(&mut self, world: &World) {
        let is_new = !self.cache.as_ref().is_some_and(|cache| cache.shows(world));
        self.start_unlit(world);
        if is_new {
            self.bake_around(world, |_, eye| Bounds::around(eye, BAKED_AT_START), &false.into());
        }
    }

    /// Bakes light beyond what a start needs, until that is called off.
    pub fn bake_at_leisure(&self, world: &World, is_called_off: &AtomicBool) {
        self.bake_around(world, Lightmap::kept, is_called_off);
    }

    fn bake_around(
        &self,
        world: &World,
        area: fn(&Geometry, Vec3) -> Bounds,
        is_called_off: &AtomicBool,
    ) {
        if let Some(LevelCache { lightmap, geometry, .. }) = &self.cache {
            let eye = world.state().players[0].body.position.into();
            lightmap.bake_around(geometry, eye, area(geometry, eye), is_called_off);
        }
    }

    /// As [`Self::start`], but a frame will have to bake all the light that it shows.
    pub fn start_unlit(&mut self, world: &World) {
        self.cache.take_if(|cache| !cache.shows(world));
        self.cache.get_or_insert_with(|| LevelCache::new(world, &self.art, Bounds::ALL));
        self.eyes = world.state().players.iter().map(Eye::new).collect();
        (self.effects, self.corrections) = Default::default();
        self.undrawn_ticks = u32::MAX;
    }

    /// Takes note of one tick.
    pub fn observe(&mut self, world: &World, events: &[Event]) {
        self.keep_up_with(world);
        let Some(cache) = &mut self.cache else { return };
        self.corrections.tick();
        self.undrawn_ticks = self.undrawn_ticks.saturating_add(1);
        cache.details.observe(world, events, &cache.geometry);
        self.effects.tick(
            world,
            events,
            &cache.bank,
            &cache.geometry,
            &|sector| cache.details.materials.liquid(sector),
            self.shows_gore,
        );
        self.eyes.iter_mut().enumerate().for_each(|(index, eye)| eye.tick(index, world, events));
    }

    fn keep_up_with(&mut self, world: &World) {
        let is_known = self.cache.as_ref().is_some_and(|cache| cache.shows(world));
        if !is_known {
            self.start(world);
        }
        let players = &world.state().players;
        self.eyes.truncate(players.len());
        self.eyes.extend(players[self.eyes.len()..].iter().map(Eye::new));
    }

    /// A flying eye sees a level that is soon replaced by its next edition. So only what it can see is
    /// laid out, and light is baked only as it comes into sight.
    fn lay_out_round(&mut self, world: &World, eye: Vec3) {
        let is_near = |cache: &LevelCache| {
            Bounds::around(cache.geometry.area.middle(), FLYING_RANGE).distance_squared(eye) == 0.0
        };
        self.cache.take_if(|cache| !cache.shows(world) || !is_near(cache));
        let area = Bounds::around(eye, FLYING_RANGE + MAX_DEPTH + Light::MAX_RADIUS);
        self.cache.get_or_insert_with(|| LevelCache::new(world, &self.art, area));
    }

    pub fn draw(&mut self, world: &World, view: &View, frame: &mut Framebuffer) {
        view.flying.inspect(|&([x, y, z], _)| self.lay_out_round(world, Vec3::new(x, y, z)));
        self.keep_up_with(world);
        let Some(LevelCache { geometry, props, lightmap, upkeep, bank, details, .. }) =
            &mut self.cache
        else {
            return;
        };
        let between_ticks = view.between_ticks;
        let seconds =
            ((world.state().tick % CLOCK_TICKS) as f32 + between_ticks) / TICKS_PER_SECOND as f32;

        let feet = world.state().players[view.player].body.position.into();
        let place = view.flying.map_or(feet, |([x, y, z], _)| Vec3::new(x, y, z));
        geometry.follow(world.state(), place, between_ticks, &mut self.moved);
        while let Some(signal) = geometry.follow_lights(world.level(), world.state()) {
            upkeep.light_switched(lightmap, (geometry, world.level()), signal);
        }
        self.moved.drain(..).for_each(|sector| upkeep.sector_moved(sector));
        let is_in_film = std::mem::take(&mut self.undrawn_ticks) <= MAX_UNDRAWN_TICKS;
        let budget = ((frame.width() * frame.height() / PIXELS_PER_BAKING) as u32).max(MIN_BAKING);
        upkeep.plan(lightmap, geometry, place, is_in_film.then_some(budget));
        let (size, correction) =
            ([frame.width(), frame.height()], self.corrections.of(Actor::Player(view.player)));
        let of_player = || self.eyes[view.player].camera(world, geometry, view, correction, size);
        let camera = view.flying_camera(geometry, size).unwrap_or_else(of_player);

        let queue = &mut self.queue;
        queue.begin(camera);
        let mut actors = Actors {
            world,
            geometry,
            bank,
            queue,
            between_ticks,
            seconds,
            shows_gore: self.shows_gore,
            viewer: if view.flying.is_some() { world.state().players.len() } else { view.player },
            corrections: &self.corrections,
        };
        actors.add_all(props);
        view.ghost.inspect(|ghost| actors.add_ghost(ghost));
        self.effects.add_all(queue, bank, view);
        details.gather(world.state().tick, self.shows_gore, geometry, queue);
        details.drift(self.instructions, world.state().tick, &camera);
        queue.finish(geometry);

        let flicker =
            [1, 2, 3].map(|seed| view.flashes * FLICKER.0 * noise(seconds * FLICKER.1, seed));
        let scene = Scene {
            camera: &camera,
            geometry,
            details,
            lightmap,
            light_circles: LightCircles::new(&camera, &queue.lights),
            queue,
            seconds,
            flicker,
        };
        let paint = || paint_frame(&mut self.painters, self.instructions, &scene, frame);
        upkeep.bake_while(lightmap, geometry, paint);
        self.light_at_player = light_in_air(&scene, camera.eye);
    }

    /// The light on the weapon in hand in the latest frame; 1 shows it as painted.
    pub fn light_at_player(&self) -> [f32; 3] {
        self.light_at_player.channels()
    }

    /// Where a place is in the latest frame, in shares of its width and height. What is behind the eye
    /// is far off to that side.
    pub fn project(&self, [x, y, z]: [f32; 3]) -> [f32; 2] {
        let camera = &self.queue.camera;
        let (depth, offset) = camera.depth_and_offset(Vec3::new(x, y, z));
        let per_cell = camera.focal / depth.max(0.01);
        let row = if depth > 0.0 {
            camera.horizon - (z - camera.eye.z) * per_cell
        } else {
            camera.height / 2.0
        };
        [0.5 + offset * per_cell / camera.width.max(1.0), row / camera.height.max(1.0)]
    }

    /// How many lights moved in or near the latest frame.
    pub fn moving_lights(&self) -> usize {
        self.queue.lights.len()
    }
}
