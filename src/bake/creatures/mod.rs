//! The monsters. To add one, write a file that implements [`Creature`] and list it in [`jobs`].

mod brute;
mod death;
mod imp;
mod pose;
mod proportions;
mod skeleton;
mod tyrant;
mod warden;
mod wisp;
mod zombie;

use super::model::{Camera, Material, Model, material, vec3};
use super::{Job, Picture};
use pose::Pose;
use proportions::Proportions;
use skeleton::Skeleton;

const ANGLES: usize = 8;
const WALK_FRAMES: usize = 6;
/// Degrees from which a standing creature is seen from above.
const ELEVATION: f32 = 6.0;

/// A model on a skeleton. Walking, flinching and dying come for free.
trait Creature: 'static {
    const NAME: &str;
    const PROPORTIONS: Proportions;
    const BLOOD: Material = material::BLOOD;

    /// Puts flesh on the bones.
    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose);

    /// Standing still; the other poses start from this.
    fn stance() -> Pose;

    /// The frames that announce an attack.
    fn windup() -> Vec<Pose>;

    fn attack() -> Vec<Pose>;

    /// Two steps, as `phase` runs from 0 to 1.
    fn walk(phase: f32) -> Pose {
        Self::stance().walking(&Self::PROPORTIONS, phase)
    }

    fn pain() -> Pose {
        Self::stance().flinching(&Self::PROPORTIONS)
    }

    /// From the fatal hit at `time` 0 to the corpse at 1.
    fn death(time: f32) -> Model {
        death::fall_backwards::<Self>(time)
    }

    fn camera(turn: f32, elevation: f32) -> Camera {
        portrait(turn, elevation)
    }

    fn posed(pose: &Pose) -> Model {
        let mut model = Model::default();
        Self::sculpt(&mut model, &Skeleton::new(&Self::PROPORTIONS, pose), pose);
        model
    }
}

/// Bright, frontal light and a firm outline keep a creature from sinking into a busy wall,
/// whichever way it faces.
fn portrait(turn: f32, elevation: f32) -> Camera {
    let mut camera = Camera::orthographic(turn, elevation);
    (camera.key, camera.fill, camera.outline) = (vec3(-0.42, 0.56, 0.71), 0.36, 0.15);
    camera
}

pub fn jobs() -> Vec<Job> {
    let creatures = [
        jobs_for::<tyrant::Tyrant>("creatures/tyrant.rs"),
        jobs_for::<brute::Brute>("creatures/brute.rs"),
        jobs_for::<warden::Warden>("creatures/warden.rs"),
        jobs_for::<wisp::Wisp>("creatures/wisp.rs"),
        jobs_for::<imp::Imp>("creatures/imp.rs"),
        jobs_for::<zombie::Zombie>("creatures/zombie.rs"),
    ];
    creatures.into_iter().flatten().collect()
}

fn jobs_for<C: Creature>(sources: &'static str) -> [Job; 5] {
    let walk = || (0..WALK_FRAMES).map(|frame| C::walk(frame as f32 / WALK_FRAMES as f32));
    [
        Job::new(sources, move || all_round::<C>("walk", walk().collect())),
        Job::new(sources, || all_round::<C>("windup", C::windup())),
        Job::new(sources, || all_round::<C>("attack", C::attack())),
        Job::new(sources, || all_round::<C>("pain", vec![C::pain()])),
        Job::new(sources, death::pictures::<C>),
    ]
}

/// Every frame of an action from every angle.
fn all_round<C: Creature>(action: &str, poses: Vec<Pose>) -> Vec<Picture> {
    let mut pictures = Vec::new();
    for (frame, pose) in poses.iter().enumerate() {
        let model = C::posed(pose);
        for angle in 0..ANGLES {
            let camera = C::camera((angle * 360 / ANGLES) as f32, ELEVATION);
            let name = format!("sprites/{}_{action}_{frame}_a{angle}", C::NAME);
            pictures.push(camera.standing(&model).into_picture(name));
        }
    }
    pictures
}
