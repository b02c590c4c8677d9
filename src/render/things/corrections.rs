//! Hides the jump of a body that a rollback has moved: it is drawn where it was, and glides over.

use crate::math::Point;
use crate::render::vector::Vec3;
use crate::sim::Actor;

/// What is left of an error after a tick.
const FADING: f32 = 0.82;
/// In cells. A greater jump is a teleport, and a smaller error is not seen.
const ERRORS: std::ops::Range<f32> = 0.002..1.5;

#[derive(Default)]
pub struct Corrections(Vec<(Actor, Vec3)>);

impl Corrections {
    pub fn add(&mut self, actor: Actor, [from, to]: [Point; 2]) {
        let error = self.of(actor) + Vec3::from(from) - to.into();
        self.0.retain(|(other, _)| *other != actor);
        self.0.extend(ERRORS.contains(&error.length()).then_some((actor, error)));
    }

    pub fn tick(&mut self) {
        self.0.iter_mut().for_each(|(_, error)| *error = *error * FADING);
        self.0.retain(|(_, error)| ERRORS.contains(&error.length()));
    }

    /// To add to its place.
    pub fn of(&self, actor: Actor) -> Vec3 {
        self.0.iter().find(|(other, _)| *other == actor).map_or(Vec3::default(), |(_, it)| *it)
    }
}
