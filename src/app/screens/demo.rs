//! What the title screen shows when it is left alone: the bot, playing a level of the campaign.

use std::sync::Arc;
use std::time::Duration;

use super::Transition;
use crate::app::clock::TickClock;
use crate::app::launch::Launch;
use crate::app::seat::{LocalPlayers, WorldView};
use crate::bot::Bot;
use crate::math::{TICKS_PER_SECOND, Ticks};
use crate::session::{Episode, Session, Snapshot, Stage};
use crate::sim::Start;
use crate::ui::{Canvas, overlay};

const MAX_TICKS: Ticks = 60 * TICKS_PER_SECOND;
/// Only so many levels are shown, to leave the rest a surprise.
const LEVELS_SHOWN: u64 = 4;

pub struct DemoScreen {
    present: Snapshot,
    bot: Bot,
    clock: TickClock,
}

impl DemoScreen {
    /// `None` where the campaign has no level to show.
    pub fn new(launch: &Launch) -> Option<DemoScreen> {
        let seed = launch.next_seed();
        let level = |index| Stage::nth(Episode::Campaign, index, &launch.content).ok().flatten();
        let stage = level((seed % LEVELS_SHOWN) as usize).or_else(|| level(0))?;
        let (rules, start) = (Arc::clone(&launch.rules), Start { seed, ..Start::default() });
        let session = Session::begin(stage, &launch.content, rules, start).ok()?;
        let present = session.present().clone();
        Some(DemoScreen {
            bot: Bot::new(&present.world, seed),
            clock: TickClock::default(),
            present,
        })
    }

    pub fn advance(&mut self, elapsed: Duration, locals: &mut LocalPlayers) -> Option<Transition> {
        for _ in 0..self.clock.advance(elapsed, 100) {
            let Ok(command) = self.bot.command(&self.present.world) else {
                return Some(Transition::Title);
            };
            self.present.step(&[command]);
            locals.observe(&self.present);
        }
        let state = self.present.world.state();
        (state.finished || state.tick > MAX_TICKS).then_some(Transition::Title)
    }

    pub fn world_view(&self) -> WorldView<'_> {
        WorldView {
            present: &self.present,
            between_ticks: self.clock.fraction(),
            is_steered: false,
            ghost: None,
            names: &[],
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let texts = canvas.texts();
        overlay::banner(canvas, texts.get("prompt.demo"), texts.get("prompt.any_key"));
    }
}
