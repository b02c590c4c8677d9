//! The properties of a `zone` line that move its floor or ceiling, or change its light.

use super::lines::Token;
use super::properties::Properties;
use super::reader::Reader;
use super::values;
use crate::level::{
    CeilingMotion, Condition, Crusher, LightChange, Motion, Owner, Relay, Signal, Zone,
};
use crate::math::{Fixed, TICKS_PER_SECOND, Ticks, ratio};

/// From the first step on a floor until it falls: time to run over three cells.
const COLLAPSE_DELAY: Ticks = TICKS_PER_SECOND * 7 / 10;
/// In cells a tick.
const COLLAPSE_SPEED: Fixed = ratio(1, 8);
/// What a zone's `on` can set off.
const EFFECTS: [&str; 5] = ["to", "ceiling-to", "light-to", "colour-to", "crusher"];

/// A floor that falls to a height, some time after it is trodden on.
#[derive(Clone, Copy)]
pub struct Collapse {
    to: Fixed,
    delay: Ticks,
}

/// `zone` has its heights and its look, and what it inherits. So has `collapse`.
pub fn read(
    zone: &mut Zone,
    collapse: &mut Option<Collapse>,
    name: Token,
    properties: &mut Properties,
) {
    let has_effect = EFFECTS.iter().any(|effect| properties.has(effect));
    let needs_signal = EFFECTS[..4].iter().any(|effect| properties.has(effect));
    let [has_lift, has_on, has_to] = ["lift", "on", "to"].map(|name| properties.has(name));
    let inherited_on = signal_of(zone);
    if has_lift && has_to {
        let hint = "a lift runs by itself: keep either `lift`, or `on` and `to`";
        properties.reader.mistake(name, "this zone moves in two ways", hint);
    } else if inherited_on.is_none() && if has_on { !has_effect } else { needs_signal } {
        let hint = "write `on=SIGNAL` with `to=HEIGHT`, `ceiling-to`, `light-to`, `colour-to` or `crusher`";
        properties.reader.mistake(
            name,
            "a zone that changes needs both `on` and what it changes to",
            hint,
        );
    }
    let on = properties.on().or(inherited_on);
    let delay = properties.value("delay", values::seconds);
    read_floor(&mut zone.motion, on, properties);
    read_ceiling(&mut zone.ceiling_motion, (on, delay), properties);
    read_light(zone, on, properties);
    properties.set(&mut zone.speed, "speed", |text| values::speed(text).map(Some));
    if let Some(to) = properties.value("collapse", values::height).or(collapse.map(|it| it.to)) {
        let delay = delay.or(collapse.map(|it| it.delay)).unwrap_or(COLLAPSE_DELAY);
        *collapse = Some(Collapse { to, delay });
    }

    let floor_moves = zone.motion != Motion::Still;
    let ceiling_moves = zone.ceiling_motion != CeilingMotion::Still;
    let runs_by_itself = zone.is_crusher() || matches!(zone.motion, Motion::Lift { .. });
    if (floor_moves && ceiling_moves && runs_by_itself)
        || (collapse.is_some() && (floor_moves || ceiling_moves))
    {
        let hint = "a lift, a crusher and a floor that collapses have no other motion";
        properties.reader.mistake(name, "this zone moves in two ways", hint);
    } else if collapse.is_some_and(|it| it.to >= zone.span.floor) {
        let hint = "`collapse` is the height that it falls to: put it below `floor`";
        properties.reader.mistake(name, "this floor would collapse upwards", hint);
    } else if delay.is_some() && collapse.is_none() && !zone.is_crusher() {
        let hint = "it goes with `crusher` or `collapse`; a signal is delayed by `signal NAME after=SECONDS on=A`";
        properties.reader.mistake(name, "this zone has nothing to delay", hint);
    }
}

fn signal_of(zone: &Zone) -> Option<Signal> {
    let of_crusher = match zone.ceiling_motion {
        CeilingMotion::Crusher(crusher) => crusher.on,
        _ => None,
    };
    zone.moved_by().or(of_crusher).or(zone.look.change.map(|change| change.on))
}

fn read_floor(motion: &mut Motion, on: Option<Signal>, properties: &mut Properties) {
    let inherited = if let Motion::Once { to, .. } = *motion { Some(to) } else { None };
    if let Some((on, to)) = on.zip(properties.value("to", values::height).or(inherited)) {
        *motion = Motion::Once { on, to };
    }
    properties.set(motion, "lift", |text| values::height(text).map(|to| Motion::Lift { to }));
}

fn read_ceiling(
    motion: &mut CeilingMotion,
    (on, delay): (Option<Signal>, Option<Ticks>),
    properties: &mut Properties,
) {
    let (inherited_to, inherited_crusher) = match *motion {
        CeilingMotion::Still => (None, None),
        CeilingMotion::Once { to, .. } => (Some(to), None),
        CeilingMotion::Crusher(crusher) => (None, Some(crusher)),
    };
    let (is_crusher, has_to) = (properties.flag("crusher"), properties.has("ceiling-to"));
    if is_crusher || (inherited_crusher.is_some() && !has_to) {
        let model = inherited_crusher.unwrap_or(Crusher { on, until: None, delay: 0 });
        let until = properties.signal("until").or(model.until);
        *motion =
            CeilingMotion::Crusher(Crusher { on, until, delay: delay.unwrap_or(model.delay) });
    } else if let Some((on, to)) =
        on.zip(properties.value("ceiling-to", values::height).or(inherited_to))
    {
        *motion = CeilingMotion::Once { on, to };
    }
}

fn read_light(zone: &mut Zone, on: Option<Signal>, properties: &mut Properties) {
    let look = &mut zone.look;
    let light = properties.value("light-to", |text| values::listed(text, Owner::Zone, "light-to"));
    let colour = properties.value("colour-to", values::colour);
    if let Some(on) = on.filter(|_| light.is_some() || colour.is_some() || look.change.is_some()) {
        let model =
            look.change.unwrap_or(LightChange { on, light: look.light, colour: look.colour });
        let (light, colour) = (light.unwrap_or(model.light), colour.unwrap_or(model.colour));
        look.change = Some(LightChange { on, light, colour });
    }
}

impl Collapse {
    /// Makes it of plain parts: the zone sends a signal, and a later one drops its floor.
    pub fn build(self, name: char, zone: &mut Zone, relays: &mut Vec<Relay>, reader: &mut Reader) {
        let [trodden, fallen] = ["trodden on", "collapses"]
            .map(|what| reader.inner_signal(format!("zone {name} {what}")));
        relays.push(Relay { sends: fallen, when: Condition::After(trodden, self.delay) });
        let own = zone.sends.replace(trodden);
        relays.extend(own.map(|sends| Relay { sends, when: Condition::All(vec![trodden]) }));
        (zone.motion, zone.collapses) = (Motion::Once { on: fallen, to: self.to }, true);
        zone.speed.get_or_insert(COLLAPSE_SPEED);
    }
}
