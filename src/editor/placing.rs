//! Putting a piece of the palette where the maker has clicked or dragged.

use super::area::Area;
use super::building::{HEADROOM, carve};
use super::document::{Document, Grid, Meaning};
use super::header::look_of;
use super::history::{Edit, Refusal};
use super::palette::Piece;
use super::picking::{Face, Pick};
use super::subject::Subject;
use super::words::{Properties, spelt};
use crate::level::Storey;
use crate::math::{CellPosition, Corner, Side};

const DOOR_HEIGHT: f32 = 1.0;
/// In the plan, a decal this near to a wall goes on it. In cells.
const WALL_REACH: f32 = 0.3;

/// `end` is the cell where the button was let go.
pub fn place(document: &mut Document, piece: &Piece, pick: &Pick, end: CellPosition) -> Edit {
    let deck = if pick.storey == Storey::Deck { " deck" } else { "" };
    match piece {
        Piece::Cell(words) => place_cell(document, Meaning::of(words), pick, end),
        Piece::Zone(words) => {
            let area = Area::between(document.make_room([pick.part.cell, end])?);
            place_zone(document, &Properties::of(words, 0), area)
        }
        Piece::Thing(name) => {
            let at = snapped([pick.at[0], pick.at[1]]);
            Ok(Subject::Object(document.add_object("thing", at, &format!("{name}{deck}"))))
        }
        Piece::Decal(name) => {
            let (mut at, (near, gap)) = (snapped([pick.at[0], pick.at[1]]), pick.nearest_side());
            let is_by_wall = gap < WALL_REACH && document.cell(pick.front().beside(near)).is_wall();
            let surface = match pick.face {
                Face::Upright(side) => {
                    let zone = document.zone(pick.front());
                    let floor =
                        zone.number("deck").filter(|_| !deck.is_empty()).unwrap_or(zone.floor());
                    let axis = usize::from(matches!(side, Side::North | Side::South));
                    at[axis] = at[axis].floor() + 0.5;
                    format!(
                        "{} height={}",
                        side.name(),
                        spelt(((pick.at[2] - floor) * 8.0).round() / 8.0)
                    )
                }
                Face::Ceiling => "ceiling".into(),
                _ if is_by_wall => near.name().into(),
                _ => "floor".into(),
            };
            Ok(Subject::Object(document.add_object(
                "decal",
                at,
                &format!("{name} side={surface}{deck}"),
            )))
        }
        Piece::Texture(_) | Piece::Prefab(_) => Ok(Subject::Level),
    }
}

/// To a quarter of a cell, and never onto its edge.
pub fn snapped(point: [f32; 2]) -> [f32; 2] {
    point.map(|it| it.floor() + ((it.rem_euclid(1.0) * 4.0).round() / 4.0).clamp(0.25, 0.75))
}

fn place_cell(
    document: &mut Document,
    mut meaning: Meaning,
    pick: &Pick,
    end: CellPosition,
) -> Edit {
    let is_upright = matches!(pick.face, Face::Upright(_));
    let stands_before =
        !["door", "switch", "floor"].contains(&&*meaning.kind) && !meaning.properties.has("health");
    let first = if stands_before { pick.front() } else { pick.part.cell };
    let ends = [first, if is_upright && end == pick.part.cell { first } else { end }];
    let fits = meaning.is_solid() && ends.iter().all(|&cell| document.is_on_the_map(cell));
    let [first, last] = if fits { ends } else { document.make_room(ends)? };
    let mut cells = Vec::from_iter(Area::between([first, last]).cells());
    match &*meaning.kind {
        "wall" if meaning.is_solid() => return Ok(wall_up(document, &cells)),
        "switch" => {
            meaning.properties.set("sends", document.new_signal("switch"));
            wall_up(document, &[first]);
            document.set_cells([first], &meaning);
            return Ok(Subject::Cell(first));
        }
        "start" => {
            let old = document
                .cells_with(Grid::Map, |it| it != '1')
                .find(|&it| document.cell(it).kind == "start");
            document.set_cells(old, &Meaning::of("floor"));
            cells = vec![first];
        }
        "teleporter" if first == last => return Err(Refusal::Because("refusal.drag_teleporter")),
        "teleporter" => {
            meaning.properties.set("to", mark_arrival(document, last));
            cells = vec![first];
        }
        "fence" => {
            let side =
                if let Face::Upright(side) = pick.face { side } else { pick.nearest_side().0 };
            let sides = Side::ALL
                .into_iter()
                .filter(|&it| it == side || document.cell(first).has_fence(it));
            meaning.properties.set("side", Vec::from_iter(sides.map(Side::name)).join(","));
            if pick.storey == Storey::Deck {
                meaning.properties.set("deck", "");
            }
        }
        "diagonal" => {
            cut_corner(document, first, pick, &mut meaning.properties);
            cells = vec![first];
        }
        _ => {}
    }
    carve(document, &cells, if meaning.is_open() { HEADROOM } else { DOOR_HEIGHT });
    if !meaning.is_open() {
        // A door has no slope and no deck, and is as high as its picture.
        let mut zone = look_of(document.zone(first));
        zone.set_number("floor", document.zone(first).floor());
        zone.set_number("ceiling", zone.floor() + DOOR_HEIGHT);
        zone.remove(&["sky"]);
        document.set_zones(cells.iter().copied(), &zone);
    }
    document.set_cells(cells, &meaning);
    Ok(Subject::Cell(first))
}

pub fn wall_up(document: &mut Document, cells: &[CellPosition]) -> Subject {
    let sorted = std::collections::BTreeSet::from_iter(cells);
    document.remove_objects(|cell| sorted.contains(&cell));
    document.set_cells(cells.iter().copied(), &Meaning::of("wall"));
    cells.iter().for_each(|&cell| document.put(Grid::Zones, cell, Grid::Zones.blank()));
    Subject::Level
}

/// Gives the cell a character of its own, for a teleporter to lead to.
pub fn mark_arrival(document: &mut Document, cell: CellPosition) -> char {
    if !document.is_arrival(document.character(Grid::Map, cell)) {
        carve(document, &[cell], HEADROOM);
        let character = document.define_cell(&document.cell_spelt_out(cell));
        document.set_character(cell, character);
    }
    document.character(Grid::Map, cell)
}

/// The corner under the pointer. Between two cells of another zone it becomes part of that.
fn cut_corner(document: &Document, cell: CellPosition, pick: &Pick, diagonal: &mut Properties) {
    let corner = match [pick.at[0], pick.at[1]].map(|it| it.rem_euclid(1.0) < 0.5) {
        [true, true] => Corner::NorthWest,
        [false, true] => Corner::NorthEast,
        [true, false] => Corner::SouthWest,
        [false, false] => Corner::SouthEast,
    };
    diagonal.set("corner", corner.name());
    let beside = corner.sides().map(|side| cell.beside(side));
    let [own, one, other] =
        [cell, beside[0], beside[1]].map(|it| document.character(Grid::Zones, it));
    if one == other && one != own && beside.iter().all(|&it| document.cell(it).is_open()) {
        diagonal.set("zone", one);
    }
}

/// Of the floors and decks round these cells, the height that differs most from `own`.
pub fn other_height(document: &Document, cells: &[CellPosition], own: f32) -> Option<f32> {
    let beside =
        cells.iter().flat_map(|cell| Side::ALL.map(|side| (cell.beside(side), side.opposite())));
    let open = beside.filter(|(cell, _)| !document.cell(*cell).is_solid());
    let heights = open.map(|(cell, side)| document.zone(cell).height_towards(side));
    heights
        .filter(|height| *height != own)
        .max_by(|a, b| (a - own).abs().total_cmp(&(b - own).abs()))
}

fn place_zone(document: &mut Document, given: &Properties, area: Area) -> Edit {
    let cells = Vec::from_iter(area.cells());
    if cells.iter().all(|&cell| document.cell(cell).is_solid()) {
        carve(document, &cells, HEADROOM);
    }
    let floor = Subject::Area(area).properties(document).floor();
    let other = other_height(document, &cells, floor).unwrap_or(floor + 1.0);
    document.change_zones(&document.parts_in(area), |zone| {
        zone.0.extend(given.0.clone());
        if given.has("lift") {
            zone.set_number("lift", other);
            zone.lift_ceiling_to(other + HEADROOM);
        } else if given.has("collapse") {
            zone.set_number("collapse", zone.floor() - 1.0);
        }
    });
    Ok(Subject::Area(area))
}
