//! What is under the pointer, in the plan or along a line of sight.

use super::area::cell_of;
use super::document::Document;
use super::history::Editor;
use super::palette::Icon;
use super::subject::Subject;
use super::words::word;
use crate::level::shape::{Facing, Half, Part, Probe};
use crate::level::{Level, Storey, ThingKind};
use crate::math::{CellPosition, Fixed, Line, Side, Vector, ratio};

/// In cells.
const MARKER_RADIUS: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Face {
    Floor,
    Ceiling,
    /// Its top or its underside.
    Deck,
    /// Seen when looking that way.
    Upright(Side),
    /// A wall from above.
    Solid,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pick {
    pub face: Face,
    /// That which has the face.
    pub part: Part,
    /// In the open before it.
    pub at: [f32; 3],
    pub storey: Storey,
    /// The thing or decal there, if there is one.
    pub marked: Option<Subject>,
}

/// A thing or a decal, as the editor shows it.
pub struct Marker {
    pub subject: Subject,
    pub icon: Icon,
    /// Of its foot.
    pub at: [f32; 3],
    pub height: f32,
    /// It is absent until a signal.
    pub waits: bool,
}

fn on_map([x, y]: [f32; 2]) -> Vector {
    Vector::new(Fixed::saturating_from_num(x), Fixed::saturating_from_num(y))
}

impl Editor {
    pub fn markers(&self) -> Vec<Marker> {
        let (Some(level), document, rules) = (self.sketch(), self.document(), self.rules()) else {
            return Vec::new();
        };
        let space =
            |point, storey| level.shapes().space_at(on_map(point), storey).span_at(on_map(point));
        let things = level.things.iter().filter_map(|thing| {
            let [x, y] = thing.position.to_floats();
            let span = space([x, y], thing.storey);
            let (foot, height) = match thing.kind {
                ThingKind::Monster(kind) => (span.floor, rules[kind].height.to_num()),
                ThingKind::Prop(kind) if rules[kind].hangs => (span.ceiling - ratio(1, 2), 0.5),
                ThingKind::Prop(_) => (span.floor, 0.8),
                ThingKind::Item(_) => (span.floor, 0.4),
            };
            let line = document.lines.get(thing.place.line - 1)?;
            let subject = line
                .point()
                .map_or(Subject::Cell(thing.position.cell()), |_| Subject::Object(line.id));
            let (icon, waits) = (Icon::of(thing.kind, rules), thing.appears_on.is_some());
            Some(Marker { subject, icon, at: [x, y, foot.to_num()], height, waits })
        });
        let decals = document.header("decal").filter_map(|line| {
            let (mut point, properties) = (line.point()?, line.properties());
            let span =
                space(point, if properties.has("deck") { Storey::Deck } else { Storey::Floor });
            let side =
                Side::ALL.into_iter().find(|side| properties.get("side") == Some(side.name()));
            let middle = match side {
                Some(side) => {
                    let axis = usize::from(matches!(side, Side::North | Side::South));
                    point[axis] =
                        point[axis].floor() + 0.5 + 0.45 * side.normal().to_floats()[axis];
                    span.floor.to_num::<f32>() + properties.number("height").unwrap_or(0.5)
                }
                None if properties.has("ceiling") || properties.get("side") == Some("ceiling") => {
                    span.ceiling.to_num()
                }
                None => span.floor.to_num(),
            };
            let (icon, at) = (
                Icon::Decal(word(&line.text, 2).to_lowercase()),
                [point[0], point[1], middle - 0.2],
            );
            Some(Marker { subject: Subject::Object(line.id), icon, at, height: 0.4, waits: false })
        });
        decals.chain(things).collect()
    }
}

impl Pick {
    /// A deck hides the floor under it, unless `looks_under` it.
    pub fn from_above(
        level: &Level,
        markers: &[Marker],
        point: [f32; 2],
        looks_under: bool,
    ) -> Self {
        let (shapes, ground) = (level.shapes(), on_map(point));
        let part = shapes.part_at(ground);
        let space = shapes.storeys(part).take(if looks_under { 1 } else { 2 }).last();
        let storey = space.map_or(Storey::Floor, |space| space.id.storey);
        let face = match (space, storey) {
            (None, _) => Face::Solid,
            (_, Storey::Floor) => Face::Floor,
            (_, Storey::Deck) => Face::Deck,
        };
        let distance = |marker: &&Marker| (marker.at[0] - point[0]).hypot(marker.at[1] - point[1]);
        let near = markers.iter().rev().filter(|marker| distance(marker) < MARKER_RADIUS + 0.1);
        let marked = near.min_by(|one, other| distance(one).total_cmp(&distance(other)));
        let height = space.map_or(0.0, |space| space.span_at(ground).floor.to_num());
        Self {
            face,
            part,
            at: [point[0], point[1], height],
            storey,
            marked: marked.map(|it| it.subject.clone()),
        }
    }

    pub fn along(level: &Level, markers: &[Marker], line: Line) -> Option<Self> {
        const SKIN: Fixed = ratio(1, 50);
        let shapes = level.shapes();
        let hit = shapes.cast(line, Line::MAX_LENGTH, Probe::Sight)?;
        let front = line.at((hit.distance - SKIN).max(Fixed::ZERO));
        let (own, storey) =
            (shapes.part_at(front.ground), shapes.storey_at(front.ground, front.height));
        let has_deck = shapes.storeys(own).count() > 1;
        let (face, part) = match (hit.facing, storey) {
            (Facing::Sideways(normal), _) => {
                let side = Side::ALL.into_iter().min_by_key(|side| side.normal().dot(normal))?;
                (Face::Upright(side), shapes.part_at(line.at(hit.distance).ground - normal * SKIN))
            }
            (Facing::Up, Storey::Floor) => (Face::Floor, own),
            (Facing::Up, Storey::Deck) => (Face::Deck, own),
            (Facing::Down, Storey::Floor) if has_deck => (Face::Deck, own),
            (Facing::Down | Facing::Sky, _) => (Face::Ceiling, own),
        };
        let met = markers.iter().filter_map(|marker| {
            let (along, aside) = line.locate(on_map([marker.at[0], marker.at[1]]));
            let is_near = aside < MARKER_RADIUS && along > 0 && along < hit.distance + ratio(1, 5);
            let above_foot =
                is_near.then(|| line.height_at(along).to_num::<f32>() - marker.at[2])?;
            (0.0..=marker.height).contains(&above_foot).then_some((along, &marker.subject))
        });
        let marked = met.min_by_key(|(along, _)| *along).map(|(_, subject)| subject.clone());
        let [x, y] = front.ground.to_floats();
        Some(Self { face, part, at: [x, y, front.height.to_num()], storey, marked })
    }

    /// The cell of the open place.
    pub fn front(&self) -> CellPosition {
        cell_of([self.at[0], self.at[1]])
    }

    /// The side of its cell that the point is nearest to, and how near.
    pub fn nearest_side(&self) -> (Side, f32) {
        let [x, y] = [self.at[0], self.at[1]].map(|it| it.rem_euclid(1.0));
        let gaps = Side::ALL.into_iter().zip([1.0 - x, 1.0 - y, x, y]);
        gaps.min_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or((Side::East, 0.0))
    }

    /// What a click there selects.
    pub fn subject(&self, document: &Document) -> Subject {
        let cell = document.cell(self.part.cell);
        let is_own = match &*cell.kind {
            "door" | "wall" | "switch" | "column" | "start" | "exit" | "teleporter" => true,
            "diagonal" => self.part.half == Half::Corner && !cell.properties.has("zone"),
            "fence" => self.face != Face::Ceiling,
            _ => {
                document.is_arrival(document.character(super::document::Grid::Map, self.part.cell))
            }
        };
        self.marked.clone().unwrap_or_else(|| match is_own {
            true => Subject::Cell(self.part.cell),
            false => Subject::Parts(document.patch(self.part).into()),
        })
    }
}
