//! Noticing enemies, a little late, and choosing the one to shoot.

use super::outlook::Outlook;
use super::{Prowess, Style, body, place, player};
use crate::math::{Angle, Fixed, Random, TICKS_PER_SECOND, Ticks, Vector, ratio};
use crate::rules::Strike;
use crate::sim::{Activity, Actor, Monster, State};

/// To a missile or a wind-up.
pub const REACTION: Ticks = Prowess::Veteran.reaction();
const GLANCE_INTERVAL: Ticks = 6;
/// Half its field of view, in the units of `Angle`: 55 degrees.
const HALF_VIEW: u16 = 10_000;
/// It hears a monster that is awake and this near, whichever way it faces.
const HEARING: Fixed = ratio(5, 1);
/// Further monsters are left alone, unless their attacks reach further.
const ENGAGEMENT: Fixed = ratio(10, 1);
/// A target that has taken no harm for this long is ignored for as long again.
const PATIENCE: Ticks = 6 * TICKS_PER_SECOND;
/// A guard is as urgent as a frail monster this far off, and what it guards seems this much further.
const GUARD_URGENCY: Fixed = ratio(2, 1);
const GUARDED: i32 = 20;

#[derive(Clone, Copy)]
pub struct Target {
    pub actor: Actor,
    /// Where the bot believes that it is.
    pub aim: Vector,
    /// How long the bot has had it in its sights without harming it.
    pub waited: Ticks,
}

#[derive(Default)]
pub struct Targeting {
    focus: Option<Focus>,
    /// Targets that it cannot hit, and the tick until which they are ignored.
    ignored: Vec<(Actor, Ticks)>,
    tremor: i16,
}

#[derive(Clone, Copy)]
struct Focus {
    actor: Actor,
    noticed: Ticks,
    health: i32,
    last_harmed: Ticks,
}

impl Targeting {
    pub fn forget_what_is_gone(&mut self, state: &State) {
        self.focus.take_if(|focus| {
            focus.last_harmed > state.tick
                || match focus.actor {
                    Actor::Monster(index) => index >= state.monsters.len(),
                    Actor::Player(index) => index >= state.players.len(),
                    Actor::Barrel(_) => false,
                }
        });
    }

    pub fn target(
        &mut self,
        world: Outlook,
        obstacle: Option<Actor>,
        (style, prowess): (Style, Prowess),
        random: &mut Random,
    ) -> Option<Target> {
        let (state, tick) = (world.state(), world.state().tick);
        if tick.is_multiple_of(GLANCE_INTERVAL) {
            self.tremor = random.between(-prowess.tremor(), prowess.tremor()) as i16;
            self.ignored.retain(|&(_, until)| tick < until);
            let actor = self.most_pressing(world, obstacle, style);
            if actor != self.focus.map(|focus| focus.actor) {
                self.focus = actor.map(|actor| Focus {
                    actor,
                    noticed: tick,
                    health: health(world, actor),
                    last_harmed: tick,
                });
            }
        }
        let focus = self.focus.as_mut().filter(|focus| state.is_solid(focus.actor))?;
        if std::mem::replace(&mut focus.health, health(world, focus.actor)) != focus.health {
            focus.last_harmed = tick;
        }
        let waited = tick - focus.last_harmed;
        if waited > PATIENCE {
            self.ignored.push((focus.actor, tick + PATIENCE));
        }
        let bearing = Angle::of(lead(world, focus.actor) - place(world));
        let aim = place(world) + bearing.turned(self.tremor).direction();
        (tick >= focus.noticed + prowess.reaction()).then_some(Target {
            actor: focus.actor,
            aim,
            waited,
        })
    }

    fn most_pressing(
        &self,
        world: Outlook,
        obstacle: Option<Actor>,
        style: Style,
    ) -> Option<Actor> {
        let in_sight = |&actor: &Actor| {
            self.ignored.iter().all(|&(ignored, _)| ignored != actor)
                && world
                    .terrain()
                    .exposed_part(body(world).eye(), world.state().body(actor))
                    .is_some()
        };
        let monsters =
            world.state().monsters.iter().enumerate().filter(|(_, monster)| monster.is_alive());
        let mut noticed: Vec<_> = monsters
            .filter_map(|(index, monster)| {
                let actor = Actor::Monster(index);
                let is_focus = self.focus.is_some_and(|focus| focus.actor == actor);
                let is_guarded = style == Style::Whole
                    && world.state().guards_of(index, world.rules()).next().is_some();
                Some((
                    urgency(world, monster, is_focus)?
                        + Fixed::from_num(if is_guarded { GUARDED } else { 0 }),
                    actor,
                ))
            })
            .collect();
        for rival in world.rivals() {
            let is_focus = self.focus.is_some_and(|focus| focus.actor == rival);
            noticed.extend(rivalry(world, rival, is_focus).map(|urgency| (urgency, rival)));
        }
        let is_near = |&actor: &Actor| {
            place(world).is_within(ENGAGEMENT, world.state().body(actor).position.ground)
        };
        let is_guard = |&actor: &Actor| super::hunting::guard(world) == Some(actor);
        let obstacle = obstacle.filter(is_near);
        noticed.extend(
            obstacle
                .map(|actor| (if is_guard(&actor) { GUARD_URGENCY } else { Fixed::MAX }, actor)),
        );
        noticed.sort_by_key(|&(urgency, _)| urgency);
        noticed.into_iter().map(|(_, actor)| actor).find(in_sight)
    }
}

/// Where `actor` will be when what is in the bot's hand gets there.
pub fn lead(world: Outlook, actor: Actor) -> Vector {
    let (rules, target) = (world.rules(), world.state().body(actor));
    let Strike::Missiles { missile, .. } = &rules[player(world).inventory.weapon].strike else {
        return target.position.ground;
    };
    let speed = rules.find_missile(missile).map_or(Fixed::ZERO, |kind| rules[kind].speed);
    let flight =
        place(world).distance(target.position.ground).checked_div(speed).unwrap_or_default();
    let step = target.position.ground - target.previous.ground;
    target.position.ground + step * flight.min(Fixed::from_num(TICKS_PER_SECOND))
}

/// Lower is more urgent; `None` if the monster goes unnoticed or is too far to matter.
fn urgency(world: Outlook, monster: &Monster, is_focus: bool) -> Option<Fixed> {
    let attacks = &world.rules()[monster.kind].attacks;
    let offset = monster.body.position.ground - place(world);
    let distance = offset.length();
    let is_loud = matches!(monster.activity, Activity::WindUp(_) | Activity::Attack(_));
    // One that shoots from beyond its range shows that it can.
    let reach = attacks.iter().map(|attack| attack.range).max().filter(|_| monster.is_awake());
    let reach =
        reach.map(|reach| if is_loud || is_focus { reach.max(2 * ENGAGEMENT) } else { reach });
    if distance > ENGAGEMENT.max(reach.unwrap_or_default()) {
        return None;
    }
    let in_view = body(world).facing.turn_to(Angle::of(offset)).unsigned_abs() < HALF_VIEW;
    let shoots_bullets =
        attacks.iter().any(|attack| matches!(attack.strike, Strike::Bullets { .. }));
    let raises = attacks.iter().any(|attack| matches!(attack.strike, Strike::Raise { .. }));
    // The frail die quickly, bullets cannot be dodged, the raised come again, and changing targets
    // costs a reaction.
    let toughness = Fixed::from_num(monster.health.min(400)) / 100;
    let bonus = Fixed::from_num(
        2 * u8::from(shoots_bullets) + 6 * u8::from(raises) + 3 * u8::from(is_focus),
    );
    (is_focus || in_view || is_loud || (monster.is_awake() && distance < HEARING))
        .then_some(distance + toughness - bonus)
}

/// As [`urgency`], for a player. One who fires is heard from anywhere.
fn rivalry(world: Outlook, rival: Actor, is_focus: bool) -> Option<Fixed> {
    let offset = world.state().body(rival).position.ground - place(world);
    let in_view = body(world).facing.turn_to(Angle::of(offset)).unsigned_abs() < HALF_VIEW;
    let is_loud =
        matches!(rival, Actor::Player(it) if world.state().players[it].pose().firing.is_some());
    let distance = offset.length();
    (distance < 2 * ENGAGEMENT && (is_focus || in_view || is_loud || distance < HEARING / 2))
        .then_some(distance - Fixed::from_num(3 * u8::from(is_focus)))
}

pub fn health(world: Outlook, actor: Actor) -> i32 {
    match actor {
        Actor::Player(index) => world.state().players[index].inventory.health,
        Actor::Monster(index) => world.state().monsters[index].health,
        Actor::Barrel(index) => world.state().barrels[index].health,
    }
}
