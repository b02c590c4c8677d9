//! The `zone` lines.

use std::collections::BTreeMap;

use super::lines::Token;
use super::motion::{self, Collapse};
use super::properties::Properties;
use super::reader::Reader;
use super::{look, values};
use crate::level::problem::Code;
use crate::level::{CeilingMotion, Deck, Look, Motion, Owner, Relay, Resource, Slope, Span, Zone};
use crate::math::{Fixed, ratio};
use crate::rules::{Name, Rules, Theme};

const DEFAULT_NAME: char = '.';
const DEFAULT_SPAN: Span = Span { floor: Fixed::ZERO, ceiling: Fixed::ONE };
const DECK_THICKNESS: Fixed = ratio(1, 8);

pub struct Zones {
    /// The first is the default zone.
    pub list: Vec<Zone>,
    pub by_name: BTreeMap<char, u32>,
    default_is_defined: bool,
    /// By the zone's name. Each gets its own signals once no zone can inherit them.
    collapses: BTreeMap<char, Collapse>,
    scatter_kinds: Vec<Name>,
}

impl Zones {
    pub fn new(theme: &Theme, rules: &Rules) -> Self {
        Self {
            list: vec![plain_zone(look::of_theme(theme))],
            by_name: BTreeMap::from([(DEFAULT_NAME, 0)]),
            default_is_defined: false,
            collapses: BTreeMap::new(),
            scatter_kinds: rules.scatter.keys().cloned().collect(),
        }
    }

    /// Reads what follows the word `zone`.
    pub fn define(&mut self, line: Token, reader: &mut Reader) {
        let (name_token, rest) = line.first_word();
        let name = reader.value("zone", name_token, values::character);
        let mut properties = Properties::new(rest, reader);
        let model = properties.value("like", |text| {
            let name = values::character(text)?;
            let index = self.by_name.get(&name).ok_or("name a zone from an earlier line")?;
            Ok((self.list[*index as usize].clone(), self.collapses.get(&name).copied()))
        });
        let plain = || (plain_zone(Look { change: None, ..self.list[0].look.clone() }), None);
        let (mut zone, mut collapse) = model.unwrap_or_else(plain);
        read_heights(&mut zone, name_token, &mut properties);
        if properties.has("collapse") {
            zone.look.floor = "crumbling".into();
        }
        if properties.has("crusher") {
            (zone.look.ceiling, zone.look.upper) = (Some("crusher".into()), Some("crusher".into()));
        }
        look::read(&mut zone.look, &self.scatter_kinds, &mut properties);
        motion::read(&mut zone, &mut collapse, name_token, &mut properties);
        read_behaviour(&mut zone, name_token, &mut properties);
        check_motion_fits(&zone, collapse.is_some(), name_token, properties.reader);
        self.collapses.extend(name.zip(collapse));
        properties.finish("zone");
        match name {
            Some(DEFAULT_NAME) if !self.default_is_defined => {
                if self.list.len() > 1 && zone.look != self.list[0].look {
                    let message = "the zones above this line do not get the look of zone `.`";
                    let hint = "move this line above the other `zone` lines";
                    reader.problems.add(Code::Ignored, name_token.place(), message, hint);
                }
                (self.list[0], self.default_is_defined) = (zone, true);
            }
            Some(name) if self.by_name.contains_key(&name) => {
                reader.mistake(
                    name_token,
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
    pub fn into_list(mut self, relays: &mut Vec<Relay>, reader: &mut Reader) -> Vec<Zone> {
        for (name, collapse) in self.collapses {
            collapse.build(name, &mut self.list[self.by_name[&name] as usize], relays, reader);
        }
        for Zone { span, motion, ceiling_motion, .. } in &mut self.list {
            span.floor = span.floor.min(span.ceiling);
            let mut end = *span;
            if let CeilingMotion::Once { to, .. } = ceiling_motion {
                end.ceiling = *to;
            }
            if let Motion::Lift { to } | Motion::Once { to, .. } = motion {
                *to = end.ceiling.min(*to);
                end.floor = *to;
            }
            if let CeilingMotion::Once { to, .. } = ceiling_motion {
                *to = end.floor.max(*to);
            }
        }
        self.list
    }
}

fn plain_zone(look: Look) -> Zone {
    Zone {
        span: DEFAULT_SPAN,
        slope: None,
        deck: None,
        motion: Motion::Still,
        ceiling_motion: CeilingMotion::Still,
        speed: None,
        collapses: false,
        sends: None,
        damage_per_second: 0,
        secret: false,
        loop_sound: None,
        look,
    }
}

fn read_heights(zone: &mut Zone, name: Token, properties: &mut Properties) {
    properties.set(&mut zone.span.floor, "floor", values::height);
    properties.set(&mut zone.span.ceiling, "ceiling", values::height);
    if zone.span.floor > zone.span.ceiling {
        let message =
            format!("the floor ({}) is above the ceiling ({})", zone.span.floor, zone.span.ceiling);
        let hint =
            "the zone is solid as it is; to stand in it, set `ceiling` at least 0.75 above `floor`";
        properties.reader.problems.add(Code::LowCeiling, name.place(), message, hint);
    }
}

fn read_behaviour(zone: &mut Zone, name: Token, properties: &mut Properties) {
    read_slope(zone, name, properties);
    read_deck(zone, name, properties);
    zone.sends = properties.sends().or(zone.sends);
    properties.set(&mut zone.damage_per_second, "damage", |text| {
        values::listed_whole(text, Owner::Zone, "damage")
    });
    zone.secret |= properties.flag("secret");
    zone.loop_sound = properties.resource("sound", Resource::Sound).or(zone.loop_sound.take());
}

fn check_motion_fits(zone: &Zone, collapses: bool, name: Token, reader: &mut Reader) {
    let is_plain = zone.slope.is_none() && zone.deck.is_none() && zone.look.ceiling.is_some();
    if zone.ceiling_motion != CeilingMotion::Still && !is_plain {
        let hint = "only a level ceiling with no deck under it moves, and never the sky";
        reader.mistake(name, "this ceiling cannot move", hint);
    } else if collapses && zone.slope.is_some_and(|slope| slope.floor_rise != 0) {
        reader.mistake(name, "a ramp cannot move", "keep either `rise` or `collapse`");
    }
}

fn read_slope(zone: &mut Zone, name: Token, properties: &mut Properties) {
    let is_aimed = properties.has("towards");
    let rises = ["rise", "ceiling-rise"].map(|name| properties.value(name, values::height));
    let Some(towards) =
        properties.value("towards", values::side).or(zone.slope.map(|slope| slope.towards))
    else {
        if !is_aimed && rises != [None; 2] {
            properties.reader.mistake(
                name,
                "this slope has no direction",
                "add `towards=east`, or another side",
            );
        }
        return;
    };
    let [floor_rise, ceiling_rise] = [
        rises[0].or(zone.slope.map(|slope| slope.floor_rise)).unwrap_or_default(),
        rises[1].or(zone.slope.map(|slope| slope.ceiling_rise)).unwrap_or_default(),
    ];
    if rises == [None; 2] && zone.slope.is_none() {
        properties.reader.mistake(
            name,
            "`towards` has nothing to turn",
            "add `rise=HEIGHT` or `ceiling-rise=HEIGHT`",
        );
    }
    zone.slope = (floor_rise != 0 || ceiling_rise != 0).then_some(Slope {
        towards,
        floor_rise,
        ceiling_rise,
    });
    if floor_rise != 0 && zone.motion != Motion::Still {
        properties.reader.mistake(
            name,
            "a ramp cannot move",
            "keep either `rise`, or `lift` or `on`",
        );
    }
    let (floor, ceiling) = (zone.span.floor + floor_rise, zone.span.ceiling + ceiling_rise);
    let moves_through = zone.motion != Motion::Still && highest_floor(zone) > ceiling;
    if zone.slope.is_some()
        && (floor > ceiling || zone.span.floor > zone.span.ceiling || moves_through)
    {
        let message =
            format!("the floor goes through the ceiling: they end at {floor} and {ceiling}");
        properties.reader.mistake(
            name,
            message,
            "raise `ceiling`, or let it follow with `ceiling-rise`",
        );
    }
}

/// Wherever it slopes or moves to.
fn highest_floor(zone: &Zone) -> Fixed {
    let start =
        zone.span.floor + zone.slope.map_or(Fixed::ZERO, |slope| slope.floor_rise.max(Fixed::ZERO));
    match zone.motion {
        Motion::Still => start,
        Motion::Lift { to } | Motion::Once { to, .. } => start.max(to),
    }
}

fn read_deck(zone: &mut Zone, name: Token, properties: &mut Properties) {
    let written = properties.token("deck");
    let top = written.and_then(|token| properties.reader.value("deck", token, values::height));
    let thickness = properties.value("deck-thickness", values::length);
    let texture = properties.texture("deck-texture");
    let inherited = zone.deck.take();
    let Some(top) = top.or(inherited.as_ref().map(|deck| deck.top)) else {
        if written.is_none() && (thickness.is_some() || texture.is_some()) {
            properties.reader.mistake(name, "this zone has no deck", "add `deck=HEIGHT`");
        }
        return;
    };
    let thickness = thickness.or(inherited.as_ref().map(|deck| deck.top - deck.underside));
    let underside = top - thickness.unwrap_or(DECK_THICKNESS);
    let ceiling = zone.span.ceiling
        + zone.slope.map_or(Fixed::ZERO, |slope| slope.ceiling_rise.min(Fixed::ZERO));
    let floor = highest_floor(zone);
    if underside < floor || top > ceiling {
        let message =
            format!("the deck ({underside} to {top}) is outside its room ({floor} to {ceiling})");
        let hint =
            "a deck's height counts from 0, as `floor` does: put it between `floor` and `ceiling`";
        properties.reader.mistake(written.unwrap_or(name), message, hint);
    }
    zone.deck =
        Some(Deck { top, underside, texture: texture.or(inherited.and_then(|deck| deck.texture)) });
}
