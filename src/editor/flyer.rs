//! The editor's camera, which flies through walls but stays between floor and ceiling.

use crate::level::{EYE_HEIGHT, Level, Storey};
use crate::math::{Angle, Fixed, Line, Vector};
use crate::sim::{Body, Start};

/// From floors and ceilings, in cells.
const CLEARANCE: f32 = 0.06;
/// As a slope. The raycaster only moves its horizon, which looks stretched beyond this.
const MAX_PITCH: f32 = 0.75;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Flyer {
    pub position: [f32; 3],
    /// In radians from east.
    pub angle: f32,
    pub pitch: f32,
}

impl Flyer {
    pub fn at_the_start(level: &Level) -> Self {
        let mut flyer = Self { angle: level.facing.radians() as f32, ..Self::default() };
        flyer.stand_at(level, level.start.centre().to_floats());
        flyer
    }

    pub fn in_place_of(body: &Body) -> Self {
        let [x, y] = body.position.ground.to_floats();
        Self {
            position: [x, y, body.eye().height.to_num()],
            angle: body.facing.radians() as f32,
            pitch: 0.0,
        }
    }

    fn ground(&self) -> Vector {
        Vector::new(
            Fixed::saturating_from_num(self.position[0]),
            Fixed::saturating_from_num(self.position[1]),
        )
    }

    pub fn stand_at(&mut self, level: &Level, [x, y]: [f32; 2]) {
        self.position = [x, y, 0.0];
        self.position[2] =
            (level.shapes().floor_at(self.ground(), Storey::Floor) + EYE_HEIGHT).to_num();
        self.fly(level, [0.0; 3]);
    }

    pub fn look(&mut self, right: f32, up: f32) {
        self.angle = (self.angle + right).rem_euclid(std::f32::consts::TAU);
        self.pitch = (self.pitch + up).clamp(-MAX_PITCH, MAX_PITCH);
    }

    /// In cells.
    pub fn fly(&mut self, level: &Level, [forward, right, up]: [f32; 3]) {
        let ((sin, cos), [x, y, z]) = (self.angle.sin_cos(), self.position);
        let within = |it: f32, side: usize| it.min(side as f32 - 0.01).max(0.0);
        self.position = [
            within(x + forward * cos - right * sin, level.width),
            within(y + forward * sin + right * cos, level.height),
            z + up,
        ];
        let (shapes, ground) = (level.shapes(), self.ground());
        let spans =
            Vec::from_iter(shapes.storeys(shapes.part_at(ground)).map(|it| it.span_at(ground)));
        if let Some((lowest, highest)) = spans.first().zip(spans.last()) {
            let [floor, ceiling] = [lowest.floor, highest.ceiling].map(Fixed::to_num::<f32>);
            self.position[2] = (z + up).min(ceiling - CLEARANCE).max(floor + CLEARANCE);
        }
        self.position[2] = self.position[2].clamp(-16.0, 16.0);
    }

    /// How far a place is to the right, above and in front.
    pub fn sees(&self, place: [f32; 3]) -> [f32; 3] {
        let ([x, y, z], (sin, cos)) =
            (std::array::from_fn(|it| place[it] - self.position[it]), self.angle.sin_cos());
        let depth = x * cos + y * sin;
        [y * cos - x * sin, z - self.pitch * depth, depth]
    }

    /// Through the point that is so far to the right of the view's middle and above it, at a depth of 1.
    pub fn line_through(&self, [right, up]: [f32; 2]) -> Line {
        Line {
            origin: self.ground().at_height(Fixed::saturating_from_num(self.position[2])),
            direction: Angle::from_radians((self.angle + right.atan()).into()).direction(),
            slope: Fixed::saturating_from_num((up + self.pitch) / right.hypot(1.0))
                .clamp(-Line::MAX_SLOPE, Line::MAX_SLOPE),
        }
    }

    /// A game that begins under it; or at the level's start, if it is in a wall.
    pub fn start(&self, level: &Level) -> Start {
        let (shapes, ground) = (level.shapes(), self.ground());
        let storey = shapes.storey_at(ground, Fixed::saturating_from_num(self.position[2]));
        let has_room = shapes.standing_room(ground, storey) >= crate::level::PLAYER_HEIGHT;
        let place = has_room.then(|| (ground, Angle::from_radians(self.angle.into())));
        Start { place, storey: if has_room { storey } else { Storey::Floor }, ..Start::default() }
    }
}
