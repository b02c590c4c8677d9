//! Lines of sight and of fire: which body they hit, and who can see whom.

use super::{Actor, Body, State, Terrain};
use crate::level::shape::Probe;
use crate::math::{Fixed, Line, Point, ratio};

impl State {
    /// The nearest of `actors` on `line`, each taken as `margin` larger all round, and its distance.
    pub(super) fn first_hit(
        &self,
        line: Line,
        actors: impl Iterator<Item = Actor>,
        margin: Fixed,
        range: Fixed,
    ) -> Option<(Actor, Fixed)> {
        let hits =
            actors.filter_map(|actor| Some((actor, entry(line, self.body(actor), margin, range)?)));
        hits.min_by_key(|&(_, distance)| distance)
    }
}

fn entry(line: Line, body: &Body, margin: Fixed, range: Fixed) -> Option<Fixed> {
    let (along, aside) = line.locate(body.position.ground);
    let radius = body.radius + margin;
    if along < 0 || along > range + radius || aside >= radius {
        return None;
    }
    let half_chord = (radius * radius - aside * aside).sqrt();
    let (near, far) = ((along - half_chord).max(Fixed::ZERO), along + half_chord);
    let (first, last) = (line.height_at(near), line.height_at(far));
    let feet = body.position.height;
    let level_with_it =
        first.max(last) >= feet - margin && first.min(last) <= feet + body.height + margin;
    (near <= range && level_with_it).then_some(near)
}

impl Terrain<'_> {
    /// Where `body` looks from: under the ceiling, even if it is too tall for its room.
    pub(super) fn eye(self, body: &Body) -> Point {
        let eye = body.eye();
        let ceiling = self.space_around(body).span_at(eye.ground).ceiling;
        eye.ground.at_height(eye.height.min(ceiling - ratio(1, 8)))
    }

    pub fn is_clear(self, from: Point, to: Point, probe: Probe) -> bool {
        let (line, distance) = Line::between(from, to);
        distance <= Line::MAX_LENGTH && self.cast(line, distance, probe).is_none()
    }

    /// The part of `body` that can be hit from `eye`: its middle, or else its head.
    pub fn exposed_part(self, eye: Point, body: &Body) -> Option<Point> {
        aiming_points(body).into_iter().find(|&part| self.is_clear(eye, part, Probe::Shot))
    }

    /// Through glass too.
    pub fn can_see(self, eye: Point, body: &Body) -> bool {
        aiming_points(body).into_iter().any(|part| self.is_clear(eye, part, Probe::Sight))
    }
}

fn aiming_points(body: &Body) -> [Point; 2] {
    [body.middle(), body.position.raised(body.height * ratio(7, 8))]
}
