//! The `zone` lines.

use std::collections::BTreeMap;

use super::lines::Piece;
use super::properties::Properties;
use super::reader::Reader;
use super::values;
use crate::level::problem::Code;
use crate::level::{Look, Motion, Resource, Span, Zone};
use crate::math::Fixed;
use crate::rules::{Light, Theme};

const DEFAULT_NAME: char = '.';
const DEFAULT_SPAN: Span = Span { floor: Fixed::ZERO, ceiling: Fixed::ONE };
const MAX_DAMAGE_PER_SECOND: i32 = 1000;

pub struct Zones {
    /// The first is the default zone.
    pub list: Vec<Zone>,
    pub by_name: BTreeMap<char, u32>,
    default_is_defined: bool,
}

impl Zones {
    pub fn new(theme: &Theme) -> Self {
        let look = Look {
            floor: theme.floor.clone(),
            ceiling: Some(theme.ceiling.clone()),
            wall: theme.walls[0].clone(),
            side: theme.side.clone(),
            upper: None,
            light: theme.light,
            colour: theme.colour,
            fog: theme.fog,
            fog_density: theme.fog_density,
            glow: None,
        };
        Self {
            list: vec![plain_zone(look)],
            by_name: BTreeMap::from([(DEFAULT_NAME, 0)]),
            default_is_defined: false,
        }
    }

    /// Reads what follows the word `zone`.
    pub fn define(&mut self, line: Piece, reader: &mut Reader) {
        let (name_piece, rest) = line.first_word();
        let name = reader.value("zone", name_piece, values::character);
        let mut properties = Properties::new(rest, reader);
        let model = properties.value("like", |text| {
            let index = self.by_name.get(&values::character(text)?);
            index
                .map(|&index| self.list[index as usize].clone())
                .ok_or("name a zone from an earlier line".into())
        });
        let mut zone = model.unwrap_or_else(|| plain_zone(self.list[0].look.clone()));
        read_behaviour(&mut zone, name_piece, &mut properties);
        read_look(&mut zone.look, &mut properties);
        properties.finish("zone");
        match name {
            Some(DEFAULT_NAME) if !self.default_is_defined => {
                if self.list.len() > 1 && zone.look != self.list[0].look {
                    let message = "the zones above this line do not get the look of zone `.`";
                    let hint = "move this line above the other `zone` lines";
                    reader.problems.add(Code::Ignored, name_piece.place(), message, hint);
                }
                (self.list[0], self.default_is_defined) = (zone, true);
            }
            Some(name) if self.by_name.contains_key(&name) => {
                reader.mistake(
                    name_piece,
                    format!("zone `{name}` is defined twice"),
                    "choose another letter",
                );
            }
            Some(name) => {
                self.by_name.insert(name, self.list.len() as u32);
                self.list.push(zone);
            }
            None => {}
        }
    }

    /// The zones, with no floor above its ceiling now or later.
    pub fn into_list(mut self) -> Vec<Zone> {
        for Zone { span, motion, .. } in &mut self.list {
            span.floor = span.floor.min(span.ceiling);
            if let Motion::Lift { to } | Motion::Once { to, .. } = motion {
                *to = span.ceiling.min(*to);
            }
        }
        self.list
    }
}

fn plain_zone(look: Look) -> Zone {
    Zone {
        span: DEFAULT_SPAN,
        motion: Motion::Still,
        sends: None,
        damage_per_second: 0,
        secret: false,
        loop_sound: None,
        look,
    }
}

fn read_behaviour(zone: &mut Zone, name: Piece, properties: &mut Properties) {
    properties.set(&mut zone.span.floor, "floor", values::height);
    properties.set(&mut zone.span.ceiling, "ceiling", values::height);
    if zone.span.floor > zone.span.ceiling {
        let message =
            format!("the floor ({}) is above the ceiling ({})", zone.span.floor, zone.span.ceiling);
        let hint =
            "the zone is solid as it is; to stand in it, set `ceiling` at least 0.75 above `floor`";
        properties.reader.problems.add(Code::LowCeiling, name.place(), message, hint);
    }
    read_motion(&mut zone.motion, name, properties);
    zone.sends = properties.sends().or(zone.sends);
    properties.set(&mut zone.damage_per_second, "damage", |text| {
        values::whole(text, 0..=MAX_DAMAGE_PER_SECOND)
    });
    zone.secret |= properties.flag("secret");
    zone.loop_sound = properties.resource("sound", Resource::Sound).or(zone.loop_sound.take());
}

fn read_motion(motion: &mut Motion, name: Piece, properties: &mut Properties) {
    let (inherited_on, inherited_to) = match *motion {
        Motion::Once { on, to } => (Some(on), Some(to)),
        _ => (None, None),
    };
    let [has_lift, has_on, has_to] = ["lift", "on", "to"].map(|name| properties.has(name));
    if has_lift && (has_on || has_to) {
        let hint = "a lift runs by itself: keep either `lift`, or `on` and `to`";
        properties.reader.mistake(name, "this zone moves in two ways", hint);
    } else if has_on != has_to && inherited_on.is_none() {
        let hint = "write `on=SIGNAL to=HEIGHT`";
        properties.reader.mistake(name, "a floor that moves once needs both `on` and `to`", hint);
    }
    let on = properties.on().or(inherited_on);
    let to = properties.value("to", values::height).or(inherited_to);
    if let Some((on, to)) = on.zip(to) {
        *motion = Motion::Once { on, to };
    }
    properties.set(motion, "lift", |text| values::height(text).map(|to| Motion::Lift { to }));
}

fn read_look(look: &mut Look, properties: &mut Properties) {
    for (slot, name) in
        [(&mut look.floor, "floor-texture"), (&mut look.wall, "wall"), (&mut look.side, "side")]
    {
        if let Some(texture) = properties.texture(name) {
            *slot = texture;
        }
    }
    for (slot, name) in [(&mut look.ceiling, "ceiling-texture"), (&mut look.upper, "upper")] {
        *slot = properties.texture(name).or(slot.take());
    }
    if properties.flag("sky") {
        look.ceiling = None;
    }
    properties
        .set(&mut look.light, "light", |text| values::number(text, 0.0..=Light::MAX_STRENGTH));
    properties.set(&mut look.colour, "colour", values::colour);
    properties.set(&mut look.fog, "fog", values::colour);
    properties.set(&mut look.fog_density, "fog-density", |text| values::number(text, 0.0..=1.0));
    properties.set(&mut look.glow, "glow", |text| values::colour(text).map(Some));
}
