//! All that is shown over the 3D view during play. It reads the world and never changes it.

mod automap;
mod gauges;
mod keys;
mod mugshot;
mod party;
mod sights;
mod status_bar;
#[cfg(test)]
mod tests;
mod tints;
mod weapon;
mod wheel;

pub use automap::Automap;
use mugshot::Mugshot;
use party::Party;
use tints::Tints;
use weapon::Sway;
pub use weapon::weapon_pictures;
pub use wheel::weapon_towards;

use super::canvas::Canvas;
use super::colour::{BONE, SOOT};
use super::messages::Messages;
use super::rect::{Point, Rect};
use super::text::Style;
use crate::level::CueKind;
use crate::perception::Perception;
use crate::rules::WeaponId;
use crate::sim::{Event, World};

/// The level's name is shown for this long as it starts.
const NAME_SECONDS: f32 = 3.0;

/// Who is looking, and from where, as the 3D view shows it between two ticks.
pub struct Viewer<'a> {
    pub player: usize,
    pub position: Point,
    /// In radians.
    pub angle: f32,
    /// How far this frame is into the next tick, from 0 to 1.
    pub between: f32,
    /// The light that falls on the weapon; 1 shows it as painted.
    pub light: [f32; 3],
    /// The names of the keys that use and regroup. There are none while a menu has the keys.
    pub keys: Option<[&'a str; 2]>,
    /// Of the players.
    pub names: &'a [String],
    /// From a place in the world to shares of the view's width and height.
    pub project: &'a dyn Fn([f32; 3]) -> Point,
    /// While the weapon wheel is open, the weapon chosen on it.
    pub wheel: Option<WeaponId>,
    /// It covers the whole view, which then need not be drawn.
    pub automap: Option<(&'a Automap, &'a Perception)>,
}

#[derive(Default)]
pub struct Hud {
    seconds: f32,
    mugshot: Mugshot,
    tints: Tints,
    sway: Sway,
    party: Party,
    /// These hold the keys of texts, so they follow a change of language.
    news: Messages,
    /// What the level itself has to say.
    messages: Messages,
    /// Once a door has moved, the player needs no telling how to open one.
    knows_doors: bool,
}

impl Hud {
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in a tick that has just run.
    pub fn observe(&mut self, world: &World, viewer: usize, events: &[Event]) {
        self.sway.follow(&world.state().players[viewer]);
        self.knows_doors |= !world.state().busy_doors.is_empty();
        for event in events {
            self.party.observe(world, viewer, event);
            match *event {
                Event::Hurt { player, amount, from } if player == viewer => {
                    self.mugshot.hurt(amount);
                    self.tints.hurt(amount, from.map(|from| from.to_floats()));
                }
                Event::PickedUp { player, item } if player == viewer => {
                    let item = &world.rules()[item];
                    if item.weapon.is_some() || item.power.is_some() {
                        self.mugshot.grin();
                    }
                    self.tints.flash(tints::PICKUP);
                    self.news.post(format!("pickup.{}", item.name));
                }
                Event::Locked { player, key } if player == viewer => {
                    self.news.post(format!("locked.{}", key.map_or("remote", |key| key.name())));
                }
                Event::FoundSecret { player } if player == viewer => {
                    self.mugshot.grin();
                    self.news.post("hud.secret");
                }
                Event::Cue(cue) => {
                    if let CueKind::Message(text) = &world.level().wiring.cues[cue].kind {
                        self.messages.post(text);
                    }
                }
                Event::Teleported { player } if player == viewer => {
                    self.tints.flash(tints::TELEPORT)
                }
                _ => {}
            }
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.mugshot.advance(seconds);
        self.tints.advance(seconds);
        self.party.advance(seconds);
        self.news.advance(seconds);
        self.messages.advance(seconds);
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, viewer: &Viewer) {
        let player = &world.state().players[viewer.player];
        let hud_size = canvas.options().hud_size;
        if let Some((automap, perception)) = viewer.automap {
            automap.draw(canvas, world, perception, viewer, &self.party.pings);
        }
        canvas.zoomed(hud_size, |canvas| status_bar::draw(canvas, world, player, &self.mugshot));
        if viewer.automap.is_none() {
            weapon::draw(canvas, world, viewer, &self.sway);
            self.tints.draw(canvas, player, viewer);
            canvas.zoomed(hud_size, |canvas| {
                gauges::draw_powers(canvas, world, player);
                gauges::draw_boss(canvas, world);
                gauges::draw_countdown(canvas, world);
                if let Some(chosen) = viewer.wheel.filter(|_| player.is_alive()) {
                    wheel::draw(canvas, world, player, chosen);
                } else if player.is_alive() {
                    sights::draw_crosshair(canvas, player);
                    sights::draw_use_prompt(canvas, world, viewer, self.knows_doors);
                }
            });
            if player.is_alive() {
                self.draw_level_name(canvas, world);
            }
        }
        self.party.draw(canvas, world, viewer);
        self.news.draw_as_news(canvas);
        self.messages.draw_as_banner(canvas);
    }

    fn draw_level_name(&self, canvas: &mut Canvas, world: &World) {
        // The world's clock keeps the name from showing again on loading a game.
        let played = world.state().tick as f32 / crate::math::TICKS_PER_SECOND as f32;
        let opacity = ((NAME_SECONDS - self.seconds.max(played)) * 2.0).min(1.0);
        let name = canvas.texts().level_name(&world.level().name);
        if opacity > 0.0 && !name.is_empty() {
            let view = canvas.view();
            let place =
                Rect::around([view.centre()[0], view.height * 0.35], view.width - 24.0, 36.0);
            canvas.band(place.inset(view.width / 10.0, 0.0), SOOT.faded(0.55 * opacity));
            canvas.text(name, place, Style::HEADING.shaded(BONE).faded(opacity));
        }
    }
}
