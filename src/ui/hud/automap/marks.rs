//! What stands on the automap: doors, switches, pads, things to pick up.

use super::MapView;
use crate::level::{CellKind, DoorShape, Motion};
use crate::math::{self, CellPosition};
use crate::rules::Key;
use crate::sim::Actor;
use crate::ui::canvas::Canvas;
use crate::ui::colour::{ASH, BONE, Colour, SLATE, SOOT, VENOM};
use crate::ui::hud::keys;
use crate::ui::rect::{Point, Rect};
use crate::ui::scores::shade_of;
use crate::ui::text::Style;

const TELEPORTER: Colour = Colour::hex(0xc890ff);
const HAZARD: Colour = Colour::hex(0xe0c060);
const LABEL: Style = Style::FLOATING.centred();

impl MapView<'_> {
    pub(super) fn draw_marks(&self, canvas: &mut Canvas) {
        let (level, state) = (self.world.level(), self.world.state());
        let mut exits = Vec::new();
        for cell in self.shown_cells() {
            self.draw_structures(canvas, cell);
            self.draw_cell(canvas, cell);
            if level.cell(cell).kind == CellKind::Exit {
                exits.push(cell);
            }
        }
        for pickup in state
            .pickups
            .iter()
            .filter(|it| it.is_there_for(self.player) && self.shows(it.position.cell()))
        {
            let centre = self.point(pickup.position.to_floats());
            match self.world.rules()[pickup.kind].key {
                Some(key) => draw_key(canvas, key, centre),
                None => canvas.fill(Rect::around(centre, 2.0, 2.0), BONE[1]),
            }
        }
        // After all the cells, since a symbol is larger than a small cell.
        for door in level.doors.iter().filter(|door| self.shows(door.position)) {
            if let Some(key) = door.key.filter(|_| !self.looks_solid(door.position)) {
                let badge = Rect::around(self.place(door.position).centre(), 14.0, 14.0);
                canvas.fill(badge, SOOT);
                canvas.border(badge, keys::shade(key));
                label(canvas, keys::symbol(key), badge.centre(), LABEL.shaded(keys::shade(key)));
            }
        }
        // An exit of several cells gets one label.
        let is_first = |cell: &&CellPosition| {
            [cell.offset(-1, 0), cell.offset(0, -1)]
                .iter()
                .all(|&at| level.cell(at).kind != CellKind::Exit)
        };
        for &exit in exits.iter().filter(is_first) {
            let place = self.place(exit);
            let above = [place.centre()[0], place.y - 8.0];
            label(canvas, canvas.texts().get("automap.exit"), above, LABEL.shaded(VENOM));
        }
    }

    /// Friends and their pings. One who is off the map is at its edge.
    pub(super) fn draw_company(
        &self,
        canvas: &mut Canvas,
        view: Rect,
        pings: &[(usize, math::Point, f32)],
    ) {
        let (state, frame) = (self.world.state(), view.inset(10.0, 28.0));
        let within = |at: math::Point| {
            let [x, y] = self.point(at.ground.to_floats());
            [x.max(frame.x).min(frame.x + frame.width), y.max(frame.y).min(frame.bottom())]
        };
        let is_friend =
            |&it: &usize| state.are_friends(Actor::Player(it), Actor::Player(self.player));
        for index in state.present_players().filter(is_friend) {
            let body = state.players[index].body;
            canvas.arrow(
                within(body.position),
                body.facing.radians() as f32,
                13.0,
                shade_of(state, index)[1],
            );
        }
        for &(player, at, age) in pings {
            let [inner, outer] = [4.0, 8.0].map(|size| size + 14.0 * age.fract());
            let [inner, outer] = [inner, outer].map(|size| Rect::around(within(at), size, size));
            canvas.ring(inner, outer, |_| shade_of(state, player));
        }
    }

    fn draw_cell(&self, canvas: &mut Canvas, cell: CellPosition) {
        let (level, state, place) = (self.world.level(), self.world.state(), self.place(cell));
        let part = |across: f32, down: f32| {
            Rect::around(place.centre(), place.width * across, place.height * down)
        };
        let zone = level.zone(cell);
        match level.cell(cell).kind {
            CellKind::Door(index) if !self.looks_solid(cell) => {
                let door = &level.doors[index as usize];
                let shut = 1.0 - state.doors[index as usize].openness.to_num::<f32>() * 0.75;
                let leaf = match door.shape {
                    DoorShape::AlongX => Rect { x: place.x, ..part(shut, 0.35) },
                    DoorShape::AlongY => Rect { y: place.y, ..part(0.35, shut) },
                    DoorShape::Block => part(shut, shut),
                };
                canvas.shade(leaf, door.key.map_or(BONE, keys::shade));
            }
            CellKind::Wall(wall) => {
                if let Some(signal) = level.walls[wall as usize].sends {
                    canvas.border(part(0.8, 0.8), BONE);
                    canvas.shade(
                        part(0.25, 0.5),
                        if state.has_fired(signal) { SLATE } else { VENOM },
                    );
                }
            }
            CellKind::Exit => canvas.shade(part(0.8, 0.8), VENOM),
            CellKind::Teleporter(_) => {
                canvas.ring(part(0.5, 0.5), part(0.85, 0.85), |_| [TELEPORTER; 2])
            }
            _ if self.world.level().cell(cell).blocked[0] => canvas.shade(part(0.45, 0.45), SLATE),
            CellKind::Floor if zone.damage_per_second > 0 => {
                let [top_left, _, bottom_left, bottom_right] = part(0.3, 0.26).corners();
                let apex = [place.centre()[0], top_left[1]];
                canvas.triangle([apex, bottom_left, bottom_right], HAZARD);
            }
            CellKind::Floor if matches!(zone.motion, Motion::Lift { .. }) => {
                canvas.border(part(0.6, 0.6), ASH)
            }
            CellKind::Floor
            | CellKind::Diagonal(_)
            | CellKind::Column(_)
            | CellKind::Fence(_)
            | CellKind::Door(_) => {}
        }
    }
}

/// A key's symbol as its bow, with a shank and two teeth.
fn draw_key(canvas: &mut Canvas, key: Key, [x, y]: Point) {
    let shade = keys::shade(key);
    let blade = [(-1.0, 0.0, 10.0, 2.0), (4.0, 2.0, 2.0, 2.0), (7.0, 2.0, 2.0, 3.0)]
        .map(|(right, down, width, height)| Rect::new(x + right, y + down, width, height));
    blade.iter().for_each(|part| canvas.fill(part.inset(-1.0, -1.0), SOOT));
    label(canvas, keys::symbol(key), [x - 4.0, y], LABEL.shaded(shade));
    blade.iter().for_each(|&part| canvas.shade(part, shade));
}

fn label(canvas: &mut Canvas, text: &str, [x, y]: Point, style: Style) {
    // Every letter has its gap on the right, which would push a lone symbol off centre.
    canvas.text(text, Rect::around([x + 0.5, y - 0.5], canvas.text_width(text, style), 0.0), style);
}
