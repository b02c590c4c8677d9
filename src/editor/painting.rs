//! Changing a surface that has been picked: its texture, or its height.

use super::document::Document;
use super::history::Edit;
use super::picking::{Face, Pick};
use super::subject::Subject;
use super::words::Properties;
use crate::level::shape::{Half, Part};
use crate::level::{CellKind, Level};

/// Cells. A look passes through a fence, so it is painted at its foot.
const FENCE_FOOT: f32 = 0.25;

/// The property of the zone that a face shows; `None` where its cell has a texture of its own.
fn property_of(document: &Document, pick: &Pick) -> Option<&'static str> {
    let (cell, zone) = (document.cell(pick.part.cell), document.zone_of(pick.part));
    let is_corner = pick.part.half == Half::Corner && !cell.properties.has("zone");
    let under_ceiling = zone.ceiling() + zone.number("ceiling-rise").unwrap_or(0.0).min(0.0);
    let (side, gap) = pick.nearest_side();
    let is_fence = gap < FENCE_FOOT && cell.has_fence(side);
    Some(match pick.face {
        Face::Floor if cell.is_open() && !is_fence => "floor-texture",
        Face::Ceiling => "ceiling-texture",
        Face::Deck => "deck-texture",
        Face::Floor | Face::Solid => return None,
        Face::Upright(_) if pick.at[2] > under_ceiling && !cell.is_solid() && !is_corner => "upper",
        Face::Upright(_) if !cell.is_open() || cell.kind == "column" || is_corner => return None,
        Face::Upright(_) => "side",
    })
}

/// `fills` takes the whole room: all its floor, or all its walls.
pub fn paint(document: &mut Document, pick: &Pick, texture: &str, fills: bool) -> Edit {
    let cell = pick.part.cell;
    let Some(property) = property_of(document, pick) else {
        let before = [pick.front()].into_iter().chain(cell.neighbours());
        let room = before.into_iter().find(|&it| document.cell(it).is_open());
        match room.filter(|_| fills && document.cell(cell).is_solid()) {
            Some(room) => document
                .change_zones(&document.patch(Part::main(room)), |it| it.set("wall", texture)),
            None if document.is_on_the_map(cell) => {
                document.change_cells(&[cell], |it| it.set("texture", texture))
            }
            None => {}
        }
        return Ok(Subject::Level);
    };
    let parts = if fills { document.patch(pick.part) } else { vec![pick.part] };
    document.change_zones(&parts, |zone| {
        zone.set(property, texture);
        if property == "ceiling-texture" {
            zone.remove(&["sky"]);
        }
    });
    Ok(Subject::Level)
}

/// What the face shows now.
pub fn texture_at(document: &Document, level: &Level, pick: &Pick) -> Option<String> {
    let (shapes, cell) = (level.shapes(), pick.part.cell);
    let zone = shapes.storeys(pick.part).next().map(|space| &level.zones[space.zone as usize]);
    let Some((property, zone)) = property_of(document, pick).zip(zone) else {
        let own = match level.cell(cell).kind {
            CellKind::Door(door) => &level.doors[door as usize].texture,
            CellKind::Column(column) => &level.columns[column as usize].texture,
            CellKind::Fence(fence) => {
                return Some(level.fences[fence as usize].texture.to_string());
            }
            _ => &level.walls.get(shapes.wall(pick.part)? as usize)?.texture,
        };
        return Some(own.as_ref().unwrap_or(&level.zone(pick.front()).look.wall).to_string());
    };
    let (look, deck) = (&zone.look, zone.deck.as_ref().and_then(|deck| deck.texture.as_ref()));
    let name = match property {
        "ceiling-texture" => look.ceiling.as_ref()?,
        "deck-texture" => deck.unwrap_or(&look.floor),
        "upper" => look.upper.as_ref().unwrap_or(&look.wall),
        "side" => &look.side,
        _ => &look.floor,
    };
    Some(name.to_string())
}

/// A floor or a deck that meets the ceiling pushes that up.
pub fn raise(document: &mut Document, subject: &Subject, face: Face, by: f32) -> Edit {
    let top = |zone: &Properties| zone.floor() + zone.number("rise").unwrap_or(0.0).max(0.0);
    document.change_zones(&subject.parts(document), |zone| {
        match (face, zone.number("deck")) {
            (Face::Ceiling, _) => zone.set_number("ceiling", zone.ceiling() + by),
            (Face::Deck, Some(deck)) => zone.set_number("deck", deck + by),
            (Face::Deck, None) => {}
            _ => zone.set_number("floor", zone.floor() + by),
        }
        zone.lift_ceiling_to(zone.number("deck").unwrap_or(top(zone)));
    });
    Ok(subject.clone())
}

impl Document {
    pub(super) fn is_on_the_map(&self, cell: crate::math::CellPosition) -> bool {
        let [width, height] = self.size();
        (0..width).contains(&cell.x) && (0..height).contains(&cell.y)
    }
}
