//! The hero's face: which of its pictures shows.

const GLANCES: [&str; 4] = ["ahead", "left", "ahead", "right"];
const GLANCE_SECONDS: f32 = 1.5;
/// A hit of this much damage makes it gape.
const HARD_HIT: i32 = 15;
const GAPE_SECONDS: f32 = 0.8;
const GRIN_SECONDS: f32 = 1.6;

#[derive(Default)]
pub struct Mugshot {
    seconds: f32,
    /// An expression, and the time at which it ends.
    passing: Option<(&'static str, f32)>,
}

impl Mugshot {
    pub fn hurt(&mut self, amount: i32) {
        if amount >= HARD_HIT {
            self.passing = Some(("gape", self.seconds + GAPE_SECONDS));
        }
    }

    pub fn grin(&mut self) {
        self.passing = Some(("grin", self.seconds + GRIN_SECONDS));
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.passing.take_if(|(_, end)| *end <= self.seconds);
    }

    pub fn picture(&self, health: i32) -> String {
        let state = match health {
            67.. => "well",
            34.. => "hurt",
            1.. => "battered",
            _ => return "face_dead".to_owned(),
        };
        let glance = GLANCES[(self.seconds / GLANCE_SECONDS) as usize % GLANCES.len()];
        format!("face_{state}_{}", self.passing.map_or(glance, |(expression, _)| expression))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_shows_the_health() {
        let pictures = [67, 66, 34, 33, 0].map(|health| Mugshot::default().picture(health));
        let expected = ["well_ahead", "hurt_ahead", "hurt_ahead", "battered_ahead", "dead"];
        assert_eq!(pictures, expected.map(|name| format!("face_{name}")));
    }

    #[test]
    fn it_glances_about_and_gapes_only_at_a_hard_hit() {
        let mut mugshot = Mugshot::default();
        mugshot.advance(1.6);
        mugshot.hurt(HARD_HIT - 1);
        assert_eq!(mugshot.picture(100), "face_well_left");
        mugshot.hurt(HARD_HIT);
        assert_eq!(mugshot.picture(100), "face_well_gape");
        mugshot.advance(3.0);
        assert_eq!(mugshot.picture(100), "face_well_right");
    }
}
