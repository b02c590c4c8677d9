//! A gamepad stick's dead zone and response curve.

use super::Direction;

/// Few sticks reach the rim in every direction, so this much counts as all the way.
const FULL_TILT: f32 = 0.95;

/// Where a stick stands: -1 to 1 to the right, and -1 to 1 downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tilt {
    pub x: f32,
    pub y: f32,
}

/// How tilt becomes strength.
#[derive(Clone, Copy, Debug)]
pub struct Response {
    /// The tilt, from 0 to 1, below which a stick is taken to be at rest.
    pub dead_zone: f32,
    /// 1 is a straight line; more gives finer control near the centre.
    pub exponent: f32,
}

impl Tilt {
    /// The part of the tilt that goes that way, from 0 to 1.
    pub fn towards(self, direction: Direction) -> f32 {
        let part = match direction {
            Direction::Up => -self.y,
            Direction::Down => self.y,
            Direction::Left => -self.x,
            Direction::Right => self.x,
        };
        part.max(0.0)
    }

    /// Changes the length alone: shaping each axis by itself would pull diagonals to the axes.
    pub fn shaped(self, response: Response) -> Tilt {
        let length = self.x.hypot(self.y);
        if length <= response.dead_zone {
            return Tilt::default();
        }
        let live = (length - response.dead_zone) / (FULL_TILT - response.dead_zone);
        let scale = live.min(1.0).powf(response.exponent) / length;
        Tilt { x: self.x * scale, y: self.y * scale }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RESPONSE: Response = Response { dead_zone: 0.2, exponent: 2.0 };

    #[test]
    fn strength_rises_from_nothing_at_the_dead_zone_to_full_without_a_jump() {
        let strength =
            |percent: u8| Tilt { x: f32::from(percent) / 100.0, y: 0.0 }.shaped(RESPONSE).x;
        assert_eq!(strength(20), 0.0);
        assert!(strength(50) < 0.25);
        assert_eq!(strength(100), 1.0);
        for percent in 0..100 {
            assert!((-1e-6..0.03).contains(&(strength(percent + 1) - strength(percent))));
        }
    }

    #[test]
    fn shaping_keeps_the_direction() {
        let shaped = Tilt { x: 0.1, y: -0.6 }.shaped(RESPONSE);
        assert!((shaped.y / shaped.x + 6.0).abs() < 1e-4);
    }
}
