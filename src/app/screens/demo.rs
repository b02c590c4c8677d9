//! What the title screen shows when it is left alone: the bot, playing a level of the campaign.

use std::time::Duration;

use super::spectator::Spectator;
use super::{Press, Screen};
use crate::app::Change;
use crate::app::menus::Page;
use crate::app::services::Services;
use crate::app::viewport::Shot;
use crate::bot::Bot;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::rules::Skill;
use crate::session::Episode;
use crate::sim::World;
use crate::ui::{Canvas, overlay};

const LONGEST: Ticks = 60 * TICKS_PER_SECOND;
/// Only so many levels are shown, to leave the rest a surprise.
const LEVELS_SHOWN: u64 = 4;

pub struct Demo {
    world: World,
    bot: Bot,
    spectator: Spectator,
}

impl Demo {
    /// `None` where the campaign has no level to show.
    pub fn new(services: &mut Services) -> Option<Demo> {
        let seed = services.launch.next_seed();
        let level = |index| services.launch.new_game(Episode::Campaign, index, Skill::Normal);
        let session = level((seed % LEVELS_SHOWN) as usize).or_else(|_| level(0)).ok()?;
        let world = session.world().clone();
        services.enter(&world);
        Some(Demo { bot: Bot::new(&world, seed), spectator: Spectator::new(&world), world })
    }
}

impl Screen for Demo {
    fn press(&mut self, _: Press, _: &mut Services) -> Option<Change> {
        Some(Change::Title)
    }

    fn advance(
        &mut self,
        elapsed: Duration,
        _: Option<&Page>,
        services: &mut Services,
    ) -> Option<Change> {
        for _ in 0..self.spectator.clock.advance(elapsed, 100) {
            self.spectator.remember(&self.world);
            let Ok(command) = self.bot.command(&self.world) else { return Some(Change::Title) };
            self.world.step(&[command]);
            services.present_tick(&self.world);
        }
        let state = self.world.state();
        (state.finished || state.tick > LONGEST).then_some(Change::Title)
    }

    fn shot(&self) -> Option<Shot<'_>> {
        Some(self.spectator.shot(&self.world, true))
    }

    fn draw(&self, canvas: &mut Canvas, _: Option<&Page>, _: &Services) {
        let texts = canvas.texts();
        overlay::banner(canvas, texts.get("prompt.demo"), texts.get("prompt.any_key"));
    }

    fn has_pause_menu(&self) -> bool {
        false
    }
}
