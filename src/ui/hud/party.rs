//! What shows when several play: name tags, pings, who has killed whom, and how to come back.

use std::collections::VecDeque;

use super::Viewer;
use crate::math::{Fixed, Point, TICKS_PER_SECOND};
use crate::rules::WeaponId;
use crate::sim::{Actor, Event, Mode, World};
use crate::ui::canvas::Canvas;
use crate::ui::colour::{ASH, BLOOD, BONE, SOOT, VENOM};
use crate::ui::rect::Rect;
use crate::ui::scores::{Scores, name_of, shade_of};
use crate::ui::text::Style;

const PING_SECONDS: f32 = 6.0;
const FEED_SECONDS: f32 = 5.0;
const FEED_LINES: usize = 5;
/// A rival's name shows only this near, in cells, and in plain sight.
const RIVAL_TAG_RANGE: i32 = 12;
/// With every friend further off than this many cells, the way to regroup is told.
const FAR: i32 = 18;

#[derive(Default)]
pub struct Party {
    /// Each with its age in seconds.
    pub pings: Vec<(usize, Point, f32)>,
    feed: VecDeque<(Death, f32)>,
}

struct Death {
    victim: usize,
    killer: Option<Actor>,
    weapon: Option<WeaponId>,
}

impl Party {
    pub fn observe(&mut self, world: &World, viewer: usize, event: &Event) {
        let is_for_us = |player| {
            player == viewer
                || world.state().are_friends(Actor::Player(player), Actor::Player(viewer))
        };
        match *event {
            Event::Pinged { player, at } if is_for_us(player) => {
                self.pings.retain(|ping| ping.0 != player);
                self.pings.push((player, at, 0.0));
            }
            Event::Died { player, killer, weapon } if world.state().mode != Mode::Solo => {
                self.feed.push_back((Death { victim: player, killer, weapon }, 0.0));
                self.feed.drain(..self.feed.len().saturating_sub(FEED_LINES));
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.pings.iter_mut().for_each(|ping| ping.2 += seconds);
        self.feed.iter_mut().for_each(|line| line.1 += seconds);
        self.pings.retain(|ping| ping.2 < PING_SECONDS);
        self.feed.retain(|line| line.1 < FEED_SECONDS);
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World, viewer: &Viewer) {
        let (state, view) = (world.state(), canvas.view());
        if state.mode == Mode::Solo {
            return;
        }
        let is_fallen = !state.players[viewer.player].is_alive();
        if viewer.automap.is_none() {
            draw_tags(canvas, world, viewer);
            self.draw_pings(canvas, world, viewer);
        }
        self.draw_feed(canvas, world, viewer);
        let scores = Scores { world, names: viewer.names, own: &[viewer.player] };
        if viewer.automap.is_some() {
            canvas.zoomed(0.75, |canvas| scores.draw(canvas, [175.0, 8.0]));
        } else if is_fallen && !state.mode.is_coop() {
            scores.draw(canvas, [view.centre()[0], 0.18 * view.height]);
        }
        draw_advice(canvas, world, viewer);
    }

    fn draw_pings(&self, canvas: &mut Canvas, world: &World, viewer: &Viewer) {
        for &(player, at, age) in &self.pings {
            let (centre, shade) =
                (on_screen(canvas, viewer, at).0, shade_of(world.state(), player));
            let fading = ((PING_SECONDS - age) * 2.0).min(1.0);
            let circle = |size: f32| Rect::around(centre, size, size);
            let wave = age.fract();
            let ripple = shade[0].faded((1.0 - wave) * fading);
            canvas.ring(circle(10.0 + 26.0 * wave), circle(14.0 + 26.0 * wave), |_| [ripple; 2]);
            canvas.disc(circle(12.0), [SOOT.faded(fading); 2]);
            canvas.disc(circle(9.0), shade.map(|colour| colour.faded(fading)));
        }
    }

    fn draw_feed(&self, canvas: &mut Canvas, world: &World, viewer: &Viewer) {
        let (state, texts) = (world.state(), canvas.texts());
        let player = |index| (name_of(viewer.names, index, texts), shade_of(state, index));
        let mut column = canvas.view().inset(8.0, 6.0);
        for &(Death { victim, killer, weapon }, age) in &self.feed {
            let cause = match killer {
                Some(Actor::Player(killer)) if killer != victim => Some(player(killer)),
                Some(Actor::Monster(index)) => state.monsters.get(index).map(|monster| {
                    (texts.named(&format!("monster.{}", world.rules()[monster.kind].name)), BLOOD)
                }),
                _ => None,
            };
            let weapon =
                weapon.map(|it| texts.named(&format!("weapon.{}", world.rules()[it].name)));
            let arrow = (weapon.map_or("→".to_owned(), |name| format!("[{name}]")), ASH);
            let words = match cause {
                Some(cause) => vec![cause, arrow, player(victim)],
                None => vec![player(victim), (texts.get("party.fell").to_owned(), ASH)],
            };
            let mut line = column.cut_top(15.0);
            for (word, shade) in words.iter().rev() {
                let style = Style::FLOATING.shaded(*shade).faded((FEED_SECONDS - age).min(1.0));
                canvas.text(
                    word,
                    line.cut_right(canvas.text_width(word, style) + 5.0),
                    style.right(),
                );
            }
        }
    }
}

/// Kept within the view. Also tells whether it had to be moved for that.
fn on_screen(canvas: &Canvas, viewer: &Viewer, at: Point) -> ([f32; 2], bool) {
    let (view, [x, y]) = (canvas.view(), at.ground.to_floats());
    let [across, down] = (viewer.project)([x, y, at.height.to_num()]);
    let inside = [across.clamp(0.04, 0.96), down.clamp(0.06, 0.9)];
    ([inside[0] * view.width, inside[1] * view.height], inside[0] != across)
}

fn draw_tags(canvas: &mut Canvas, world: &World, viewer: &Viewer) {
    let (state, own) = (world.state(), &world.state().players[viewer.player].body);
    for index in state.present_players().filter(|&index| index != viewer.player) {
        let player = &state.players[index];
        let is_friend = state.are_friends(Actor::Player(index), Actor::Player(viewer.player));
        let distance = own.position.ground.distance(player.body.position.ground);
        let is_seen = world.terrain().can_see(own.eye(), &player.body);
        let height =
            if player.is_alive() { player.body.height * 9 / 8 } else { player.body.height / 2 };
        let (centre, is_aside) = on_screen(canvas, viewer, player.body.position.raised(height));
        let needs_help = state.mode.is_coop() && !player.is_alive();
        let is_shown = match is_friend {
            true => needs_help || (!is_aside && distance > Fixed::ONE),
            false => {
                is_seen
                    && !is_aside
                    && player.is_alive()
                    && distance < RIVAL_TAG_RANGE
                    && player.power_left(crate::rules::Power::Shroud) == 0
            }
        };
        if !is_shown {
            continue;
        }
        let name = name_of(viewer.names, index, canvas.texts());
        let name = if needs_help { format!("+ {name}") } else { name };
        let style = Style::FLOATING.centred().shaded(shade_of(state, index));
        let tag = Rect::around(centre, 120.0, 14.0).moved(0.0, -8.0);
        canvas.text(&name, tag, style.faded(if is_seen || needs_help { 1.0 } else { 0.55 }));
        if is_friend && (is_seen || needs_help) {
            let (share, shade) = match needs_help {
                true => {
                    (player.helped_for as f32 / world.rules().party.helping_up.max(1) as f32, BONE)
                }
                false => (
                    player.inventory.health as f32 / world.rules().player.most_health.max(1) as f32,
                    VENOM,
                ),
            };
            canvas.gauge(Rect::around(centre, 26.0, 2.0), share, shade);
        }
    }
}

/// To one who has fallen, or is far from the others.
fn draw_advice(canvas: &mut Canvas, world: &World, viewer: &Viewer) {
    let (state, texts) = (world.state(), canvas.texts());
    let (player, Some([use_key, regroup_key])) = (&state.players[viewer.player], viewer.keys)
    else {
        return;
    };
    let friends = state.players.iter().enumerate();
    let friends = friends.filter(|(index, other)| *index != viewer.player && other.is_alive());
    let gap =
        friends.map(|(_, it)| it.body.position.ground.distance(player.body.position.ground)).min();
    let wait = player
        .died
        .map(|it| (it + state.mode.wait_of_the_fallen(world.rules())).saturating_sub(state.tick));
    let advice = match wait {
        Some(_) if player.helped_for > 0 => texts.get("party.helped").to_owned(),
        Some(0) => texts.format("party.come_back", &[("key", &use_key)]),
        Some(_) if state.mode.is_coop() => texts
            .format("party.wait", &[("seconds", &wait.unwrap_or(0).div_ceil(TICKS_PER_SECOND))]),
        None if state.mode.is_coop() && gap.is_some_and(|gap| gap > FAR) => {
            texts.format("party.regroup", &[("key", &regroup_key)])
        }
        _ => return,
    };
    let view = canvas.view();
    let place = Rect::around([view.centre()[0], 0.8 * view.height], view.width.min(520.0), 20.0);
    canvas.band(place, SOOT.faded(if wait.is_some() { 0.7 } else { 0.35 }));
    canvas.text(&advice, place, Style::FLOATING.centred());
}
