//! How monsters die.

use super::{Activity, Event, Pickup, Source, Step};
use crate::math::{Angle, Fixed, Ticks, ratio};

pub const DYING: Ticks = 40;
/// Of the bursts of a long death.
const BURST_INTERVAL: Ticks = 16;
/// The last blast comes after this many percent of it, while the body still stands.
const CLIMAX: Ticks = 70;

impl Step<'_> {
    pub(super) fn kill(&mut self, index: usize, tears: bool) {
        let row = &self.rules[self.state.monsters[index].kind];
        self.begin(index, Activity::Dying, row.death.as_ref().map_or(DYING, |death| death.lasts));
        let monster = &mut self.state.monsters[index];
        monster.is_torn = tears && !row.is_boss();
        let (thing, body, drops) = (monster.thing, monster.body, !monster.was_raised);
        if monster.is_torn {
            self.events.push(Event::TornApart { at: body.middle() });
            self.sound("gib", Source::Monster(index));
        } else {
            self.cry(index, "death");
        }
        self.state.kills.count += u32::from(thing.is_some());
        let drop = row.drops.as_ref().filter(|_| drops).and_then(|name| self.rules.find_item(name));
        // The checker does not know of dropped keys, so there are none.
        if let Some(kind) = drop.filter(|&kind| self.rules[kind].key.is_none()) {
            self.state.pickups.push(Pickup::new(kind, None, body.spot(), true));
        }
        self.send(self.sent_by(thing));
    }

    /// A tick of dying.
    pub(super) fn die(&mut self, index: usize) {
        let monster = &self.state.monsters[index];
        let Some(death) = &self.rules[monster.kind].death else { return };
        let (body, elapsed) = (monster.body, monster.timer.elapsed);
        let climax = death.lasts * CLIMAX / 100;
        if elapsed == climax {
            self.show_blast(&death.blast, body.middle());
        } else if elapsed < climax && elapsed.is_multiple_of(BURST_INTERVAL) {
            let random = &mut self.state.random;
            let side = Angle(random.below(1 << 16) as u16).direction() * body.radius;
            let height: Fixed = body.height * ratio(random.between(25, 90), 100);
            self.show_blast(
                &death.burst,
                (body.position.ground + side).at_height(body.position.height + height),
            );
        }
    }
}
