//! The properties of a `zone` line that say how it looks.

use super::properties::Properties;
use super::values;
use crate::level::problem::{Code, quoted};
use crate::level::{Finish, Look, Owner, Resource, Trim, hints};
use crate::rules::{Name, Theme};

pub fn of_theme(theme: &Theme) -> Look {
    Look {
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
        finish: Finish::of(theme),
        change: None,
    }
}

/// `kinds` are the names that `scatter` can list.
pub fn read(look: &mut Look, kinds: &[Name], properties: &mut Properties) {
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
    properties.set(&mut look.light, "light", |text| values::listed(text, Owner::Zone, "light"));
    properties.set(&mut look.colour, "colour", values::colour);
    properties.set(&mut look.fog, "fog", values::colour);
    properties.set(&mut look.fog_density, "fog-density", |text| {
        values::listed(text, Owner::Zone, "fog-density")
    });
    properties.set(&mut look.glow, "glow", |text| values::colour(text).map(Some));
    read_finish(&mut look.finish, kinds, properties);
}

fn read_finish(finish: &mut Finish, kinds: &[Name], properties: &mut Properties) {
    let Finish { skirting, cornice, edge, .. } = finish;
    for (slot, name) in [(skirting, "skirting"), (cornice, "cornice"), (edge, "edge")] {
        if let Some(decal) = picture_or_none(name, Resource::Decal, properties) {
            *slot = Trim { decal, is_chosen: true };
        }
    }
    finish.fall = picture_or_none("fall", Resource::Texture, properties).or(finish.fall.take());
    let share = |text: &str, name| {
        if is_none(text) { Ok(0.0) } else { values::listed(text, Owner::Zone, name) }
    };
    properties.set(&mut finish.stains, "stains", |text| share(text, "stains"));
    properties.set(&mut finish.stain_colour, "stain-colour", values::colour);
    properties.set(&mut finish.reflect, "reflect", |text| share(text, "reflect").map(Some));
    properties.set(&mut finish.liquid, "liquid", |text| {
        Ok(Some(if is_none(text) { None } else { Some(values::colour(text)?) }))
    });
    for (slot, name) in [(&mut finish.variants, "variants"), (&mut finish.marks, "marks")] {
        properties
            .set(slot, name, |text| Ok(values::choice(text, "choices", &["none", "all"])? == 1));
    }
    finish.scatter = scatter(kinds, properties).or(finish.scatter.take());
}

fn is_none(text: &str) -> bool {
    text.eq_ignore_ascii_case("none")
}

/// The inner `None` is the word `none`.
fn picture_or_none(
    name: &'static str,
    resource: Resource,
    properties: &mut Properties,
) -> Option<Option<Name>> {
    let token = properties.token(name)?;
    if is_none(token.text) {
        return Some(None);
    }
    properties.reader.resource(name, token, resource).map(Some)
}

/// An unknown kind is only a warning, like an unknown picture: a mod's themes may lack it.
fn scatter(kinds: &[Name], properties: &mut Properties) -> Option<Vec<Name>> {
    let token = properties.token("scatter")?;
    let names: Vec<Name> = properties.reader.value("scatter", token, |text| {
        text.split(',').filter(|name| !is_none(name)).map(values::name).collect()
    })?;
    if let Some(unknown) = names.iter().find(|name| !kinds.contains(name)) {
        let known: Vec<&str> = kinds.iter().map(|kind| &**kind).collect();
        let message = format!("there is no scatter called {}", quoted(unknown));
        let hint = hints::for_word(unknown, "kinds of scatter", &known);
        properties.reader.problems.add(Code::UnknownName, token.place(), message, hint);
    }
    Some(names)
}
