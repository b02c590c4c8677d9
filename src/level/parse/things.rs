//! Monsters, items, props and decals: their properties, and the lines that put them at a point.

use super::lines::Token;
use super::properties::Properties;
use super::reader::Reader;
use super::values;
use crate::level::problem::{Code, Place, Problems};
use crate::level::{
    CellKind, Decal, EYE_HEIGHT, Level, MAX_THINGS, Owner, Resource, Storey, Surface, Thing,
    ThingKind, hints,
};
use crate::math::{Fixed, Side, Vector};
use crate::rules::{Colour, Light, Rules, Skill};

/// For a prop that has no light of its own and is given one.
const PLAIN_LIGHT: Light =
    Light { colour: Colour::WHITE, radius: 4.0, strength: 1.0, flicker: false };
const MAX_DECALS: usize = 4096;

pub fn thing_names(rules: &Rules) -> Vec<&str> {
    let monsters = rules.monsters.iter().map(|monster| &*monster.name);
    let items = rules.items.iter().map(|item| &*item.name);
    monsters.chain(items).chain(rules.props.iter().map(|prop| &*prop.name)).collect()
}

/// The pattern of the row that `word` names.
pub fn thing(word: &str, rules: &Rules) -> Option<Thing> {
    let names = thing_names(rules);
    let name = names[values::find_word(word, &names)?];
    let prop = rules.find_prop(name);
    let kind = rules.find_monster(name).map(ThingKind::Monster);
    let kind = kind.or(rules.find_item(name).map(ThingKind::Item)).or(prop.map(ThingKind::Prop))?;
    Some(Thing {
        kind,
        position: Vector::ZERO,
        storey: Storey::Floor,
        place: Place::TOP,
        facing: None,
        skills: [true; Skill::ALL.len()],
        ambush: false,
        appears_on: None,
        lit_on: None,
        lit_until: None,
        sends: None,
        light: prop.and_then(|prop| rules[prop].light),
    })
}

pub fn read_thing(mut thing: Thing, properties: &mut Properties) -> Thing {
    thing.storey = properties.storey();
    thing.facing = properties.value("facing", values::angle);
    if let ThingKind::Prop(_) = thing.kind {
        let is_lit = thing.light.is_some()
            || ["colour", "radius", "strength", "flicker"].iter().any(|name| properties.has(name));
        let mut light = thing.light.unwrap_or(PLAIN_LIGHT);
        properties.set(&mut light.colour, "colour", values::colour);
        properties
            .set(&mut light.radius, "radius", |text| values::listed(text, Owner::Prop, "radius"));
        properties.set(&mut light.strength, "strength", |text| {
            values::listed(text, Owner::Prop, "strength")
        });
        light.flicker |= properties.flag("flicker");
        thing.light = is_lit.then_some(light);
        if is_lit {
            (thing.lit_on, thing.lit_until) = (properties.on(), properties.signal("until"));
        }
    } else {
        properties.set(&mut thing.skills, "skills", values::skills);
        thing.ambush = matches!(thing.kind, ThingKind::Monster(_)) && properties.flag("ambush");
        (thing.appears_on, thing.sends) = (properties.on(), properties.sends());
    }
    thing
}

pub fn is_solid(thing: &Thing, rules: &Rules) -> bool {
    matches!(thing.kind, ThingKind::Prop(prop) if rules[prop].solid)
}

/// Reads what follows the word `thing`.
pub fn read_thing_line(line: Token, rules: &Rules, reader: &mut Reader) -> Option<Thing> {
    let (point, rest) = line.first_word();
    let (name, rest) = rest.first_word();
    let position = reader.value("thing", point, values::point)?;
    let find = |word: &str| {
        thing(word, rules).ok_or_else(|| hints::for_word(word, "things", &thing_names(rules)))
    };
    let pattern = reader.value("thing", name, find)?;
    let mut properties = Properties::new(rest, reader);
    let thing = read_thing(pattern, &mut properties);
    properties.finish(&name.text.to_lowercase());
    Some(Thing { position, place: point.place(), ..thing })
}

/// Reads what follows the word `decal`.
pub fn read_decal_line(line: Token, reader: &mut Reader) -> Option<(Decal, Place)> {
    let (point, rest) = line.first_word();
    let (name, rest) = rest.first_word();
    let position = reader.value("decal", point, values::point)?;
    let picture = reader.resource("decal", name, Resource::Decal)?;
    let mut properties = Properties::new(rest, reader);
    let has_side = properties.has("side");
    let side = properties.value("side", |text| match &*text.to_lowercase() {
        "floor" => Ok(Surface::Floor),
        "ceiling" => Ok(Surface::Ceiling),
        _ => values::side(text).map(Surface::Wall),
    });
    let flats = [("floor", Surface::Floor), ("ceiling", Surface::Ceiling)];
    let flats =
        flats.into_iter().filter(|(name, _)| properties.flag(name)).map(|(_, surface)| surface);
    let surfaces: Vec<Surface> = flats.chain(side).collect();
    if surfaces.len() != 1 && (side.is_some() || !has_side) {
        let hint = "write one of `side=north` (or another side), `floor` and `ceiling`";
        properties.reader.mistake(name, "a decal lies on one surface", hint);
    }
    let storey = properties.storey();
    let height = properties.value("height", values::height).unwrap_or(EYE_HEIGHT);
    let scale = properties
        .value("scale", |text| values::listed(text, Owner::Decal, "scale"))
        .unwrap_or(1.0);
    let facing = properties.value("facing", values::angle).unwrap_or(Side::North.angle());
    properties.finish("decal");
    Some((
        Decal { picture, position, storey, surface: *surfaces.first()?, height, scale, facing },
        point.place(),
    ))
}

pub fn add_thing(level: &mut Level, thing: Thing, problems: &mut Problems) {
    if level.things.len() == MAX_THINGS {
        let message = format!("the level has more than {MAX_THINGS} things");
        problems.add(
            Code::TooLarge,
            thing.place,
            message,
            "take out some monsters, items or props",
        );
    }
    if level.things.len() <= MAX_THINGS {
        level.things.push(thing);
    }
}

/// Lets the solid things block their cells, and makes sure that every thing has a place to be.
pub fn settle_things(level: &mut Level, rules: &Rules, problems: &mut Problems) {
    for thing in level.things.iter().filter(|thing| is_solid(thing, rules)) {
        if let Some(index) = level.index(thing.position.cell()) {
            level.cells[index].blocked[thing.storey as usize] = true;
        }
    }
    let mut arrivals: Vec<_> =
        level.teleporters.iter().map(|pad| pad.destination).chain([level.start]).collect();
    arrivals.sort();
    for thing in &level.things {
        let (name, cell) = (thing.kind.name(rules), thing.position.cell());
        let is_in_the_way = thing.storey == Storey::Floor
            && (arrivals.binary_search(&cell).is_ok()
                || matches!(
                    level.cell(cell).kind,
                    CellKind::Door(_) | CellKind::Exit | CellKind::Teleporter(_)
                ));
        let has_body = matches!(thing.kind, ThingKind::Monster(_))
            || matches!(thing.kind, ThingKind::Prop(prop) if rules[prop].blast.is_some() && !rules[prop].solid);
        let column = level.shapes().column(cell);
        let fault = if let Some(fault) = fault_of_point(level, thing.position, thing.storey) {
            fault
        } else if column
            .is_some_and(|column| cell.centre().is_within(column.radius, thing.position))
        {
            ("is inside a column".into(), "move it beside the column".into())
        } else if is_solid(thing, rules) && is_in_the_way {
            (
                "is solid, and would fill a start, exit, door or teleporter".into(),
                "move it to another cell".into(),
            )
        } else if has_body && level.shapes().space_of(thing).is_blocked {
            (
                "is in the cell of a column or a solid prop".into(),
                "nobody enters such a cell: move it to another".into(),
            )
        } else {
            continue;
        };
        problems.add(Code::Syntax, thing.place, format!("the `{name}` {}", fault.0), fault.1);
    }
}

pub fn add_decals(level: &mut Level, decals: Vec<(Decal, Place)>, problems: &mut Problems) {
    if let Some((_, place)) = decals.get(MAX_DECALS) {
        return problems.add(
            Code::TooLarge,
            *place,
            format!("the level has more than {MAX_DECALS} decals"),
            "take some out",
        );
    }
    for (mut decal, place) in decals {
        let shapes = level.shapes();
        // A point in a wall names that wall's own face.
        if let Surface::Wall(side) = decal.surface
            && matches!(level.cell(decal.position.cell()).kind, CellKind::Wall(_))
            && shapes.wall(shapes.part_at(decal.position + side.normal())).is_none()
        {
            (decal.position, decal.surface) =
                (decal.position + side.normal(), Surface::Wall(side.opposite()));
        }
        if let Some((fault, hint)) = fault_of_point(level, decal.position, decal.storey) {
            problems.add(Code::Syntax, place, format!("the decal {fault}"), hint);
            continue;
        }
        if !has_a_surface(level, &decal) {
            let hint =
                "name a side that has a wall or a step at this `height`, or a floor or a ceiling";
            problems.add(
                Code::Ignored,
                place,
                "there is nothing here for the decal to lie on",
                hint,
            );
        }
        level.decals.push(decal);
    }
}

fn has_a_surface(level: &Level, decal: &Decal) -> bool {
    let shapes = level.shapes();
    let space = shapes.space_at(decal.position, decal.storey);
    let Surface::Wall(side) = decal.surface else {
        return decal.surface == Surface::Floor || !shapes.is_under_sky(&space);
    };
    let (own, cell) = (shapes.part_on_side(space.id.cell(), side), space.id.cell());
    let beyond = if own == space.id.part {
        shapes.part_on_side(cell.beside(side), side.opposite())
    } else {
        own
    };
    let middle: Fixed = space.span_at(decal.position).floor + decal.height;
    let mut spans = shapes.storeys(beyond).map(|other| other.span_at(decal.position));
    shapes.wall_ahead(decal.position.at_height(middle), side.normal(), Decal::REACH).is_some()
        || shapes.door(beyond.cell).is_some()
        || !spans.any(|span| span.floor < middle && middle < span.ceiling)
}

/// Why nothing can be there, and what to do about it.
fn fault_of_point(level: &Level, point: Vector, storey: Storey) -> Option<(String, String)> {
    let (shapes, Level { width, height, .. }) = (level.shapes(), level);
    let part = shapes.part_at(point);
    Some(if level.index(part.cell).is_none() {
        (
            "is off the map".into(),
            format!("the map is {width} by {height} cells, and X comes first"),
        )
    } else if shapes.wall(part).is_some() {
        ("is inside a wall".into(), "count from 0 at the map's top left corner: the middle of the first open cell is 1.5,1.5".into())
    } else if shapes.space(part.on(storey)).is_none() {
        (
            "is on a deck, but its zone has none".into(),
            "give the zone `deck=HEIGHT`, or leave `deck` out here".into(),
        )
    } else {
        return None;
    })
}
