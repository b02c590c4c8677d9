//! The player's view of a world: the raycaster's picture, the HUD over it, and the automap.

use std::time::Duration;

use super::view_angles::ViewAngles;
use crate::app::input::Action;
use crate::app::settings::{Settings, factor};
use crate::art::Art;
use crate::math::Point;
use crate::render::{self, Renderer, View};
use crate::rules::WeaponId;
use crate::session::{Snapshot, Thumbnail};
use crate::sim::{Actor, Event, Pose, World};
use crate::ui::{Automap, Canvas, Hud, Rect, SceneImage, Viewer};

const THUMBNAIL_SIZE: [usize; 2] = [160, 90];
const ZOOM_STEP: f32 = 1.25;

/// Whose eyes a game is seen through, and when.
pub struct Viewpoint<'a> {
    pub present: &'a Snapshot,
    pub player: usize,
    /// From 0, the tick before, to 1, the newest.
    pub between_ticks: f32,
    pub view_angles: ViewAngles,
    /// While the weapon wheel is open, the weapon chosen on it.
    pub wheel: Option<WeaponId>,
    pub ghost: Option<Pose>,
    pub names: &'a [String],
}

pub struct Viewport {
    renderer: Renderer,
    picture: render::Framebuffer,
    /// Counts the pictures made.
    revision: u64,
    /// What the picture shows, until the world changes.
    pictured: Option<(View, [usize; 2])>,
    hud: Hud,
    pub automap: Automap,
    shows_map: bool,
}

impl Viewport {
    pub fn new(art: Art) -> Viewport {
        Viewport {
            renderer: Renderer::new(art),
            picture: render::Framebuffer::new(1, 1),
            revision: 0,
            pictured: None,
            hud: Hud::new(),
            automap: Automap::new(),
            shows_map: false,
        }
    }

    /// `world` is the one that is shown, if any.
    pub fn replace_renderer(&mut self, renderer: Renderer, world: Option<&World>) {
        self.renderer = renderer;
        world.into_iter().for_each(|world| self.jump(world));
    }

    pub fn start_afresh(&mut self) {
        self.hud = Hud::new();
        self.shows_map = false;
    }

    /// The world has been replaced by another state of the same game.
    pub fn jump(&mut self, world: &World) {
        self.renderer.start(world);
        self.pictured = None;
    }

    /// Call it after every tick.
    pub fn observe(&mut self, world: &World, player: usize, events: &[Event]) {
        self.renderer.observe(world, events);
        self.hud.observe(world, player, events);
        self.pictured = None;
    }

    pub fn smooth(&mut self, corrections: &[(Actor, [Point; 2])]) {
        corrections
            .iter()
            .for_each(|&(actor, places)| self.renderer.corrections.add(actor, places));
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.hud.advance(elapsed.as_secs_f32());
    }

    /// Answers the map's actions, and ignores the others.
    pub fn work_map(&mut self, action: Action) {
        match action {
            Action::Map => self.shows_map ^= true,
            Action::ZoomIn if self.shows_map => self.automap.zoom(ZOOM_STEP),
            Action::ZoomOut if self.shows_map => self.automap.zoom(1.0 / ZOOM_STEP),
            _ => {}
        }
    }

    /// Makes the picture, unless the last one still holds or the map hides it. Tells whether it did.
    pub fn raycast(
        &mut self,
        viewpoint: &Viewpoint,
        size: [usize; 2],
        window_shape: f32,
        settings: &Settings,
    ) -> bool {
        let view = View {
            player: viewpoint.player,
            between_ticks: viewpoint.between_ticks,
            turn: viewpoint.view_angles.turn,
            pitch: viewpoint.view_angles.pitch,
            field_of_view: settings.video.field_of_view as f32,
            bob: factor(settings.access.bob),
            flashes: factor(settings.access.flashes),
            shake: factor(settings.access.shake),
            ghost: viewpoint.ghost,
            flying: None,
        }
        .cut_to(size, window_shape);
        if std::mem::replace(&mut self.renderer.shows_gore, settings.access.gore)
            != settings.access.gore
        {
            self.pictured = None;
        }
        let is_due = !self.shows_map && self.pictured != Some((view, size));
        if is_due {
            self.picture.resize(size[0], size[1]);
            self.renderer.draw(&viewpoint.present.world, &view, &mut self.picture);
            self.pictured = Some((view, size));
            self.revision += 1;
        }
        is_due
    }

    pub fn scene(&self, pane: usize, area: Rect, greyness: f32) -> Option<SceneImage<'_>> {
        (!self.shows_map).then(|| SceneImage {
            pixels: self.picture.pixels(),
            width: self.picture.width(),
            height: self.picture.height(),
            stride: self.picture.stride(),
            revision: (pane, self.revision),
            greyness,
            area,
        })
    }

    pub fn draw_hud(
        &self,
        canvas: &mut Canvas,
        viewpoint: &Viewpoint,
        keys: Option<[&str; 2]>,
        brightness: f32,
    ) {
        let body = &viewpoint.present.world.state().players[viewpoint.player].body;
        let (before, now) = (body.previous.ground.to_floats(), body.position.ground.to_floats());
        let viewer = Viewer {
            player: viewpoint.player,
            position: [0, 1]
                .map(|axis| before[axis] + (now[axis] - before[axis]) * viewpoint.between_ticks),
            angle: body.facing.radians() as f32 + viewpoint.view_angles.turn,
            between: viewpoint.between_ticks,
            keys,
            names: viewpoint.names,
            project: &|place| self.renderer.project(place),
            wheel: viewpoint.wheel,
            // The painter brightens only the view, so the weapon gets the same curve here.
            light: self.renderer.light_at_player().map(|light| light.powf(brightness.recip())),
            automap: self
                .shows_map
                .then_some((&self.automap, &viewpoint.present.perceptions[viewpoint.player])),
        };
        self.hud.draw(canvas, &viewpoint.present.world, &viewer);
    }

    /// A small picture of the world that the viewport follows.
    pub fn thumbnail(&mut self, world: &World, player: usize) -> Thumbnail {
        thumbnail(&mut self.renderer, world, player)
    }
}

/// `renderer` must be following `world`.
pub fn thumbnail(renderer: &mut Renderer, world: &World, player: usize) -> Thumbnail {
    let [width, height] = THUMBNAIL_SIZE;
    let mut picture = render::Framebuffer::new(width, height);
    renderer.draw(world, &View { player, ..View::default() }, &mut picture);
    let pixels = image::DynamicImage::from(picture.to_image()).into_rgba8().into_raw();
    Thumbnail { width, height, pixels }
}
