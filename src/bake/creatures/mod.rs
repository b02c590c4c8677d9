//! The monsters. To add one, write a file that implements [`Creature`] and list it in [`jobs`].

mod boss_death;
mod brute;
mod bulwark;
mod colossus;
mod crawler;
mod death;
mod drake;
mod gib;
mod hexer;
mod imp;
mod insect;
mod marine;
mod matriarch;
mod pose;
mod proportions;
mod raider;
mod shaman;
mod skeleton;
mod skirt;
mod trails;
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

/// An attack besides a creature's usual one, with pictures such as `imp_claw_windup_0_a3`.
struct ExtraAttack {
    name: &'static str,
    windup: Vec<Pose>,
    attack: Vec<Pose>,
}

/// Which views of a creature's right side are flipped copies of its left. That saves three eighths
/// of the baking, but moves whatever it holds to the other hand.
enum Mirroring {
    Never,
    ExtraAttacks,
    Always,
}

/// A model on a skeleton. Walking, flinching and dying come for free.
trait Creature: 'static {
    const NAME: &str;
    const PROPORTIONS: Proportions;
    const BLOOD: Material = material::BLOOD;
    const MIRRORING: Mirroring = Mirroring::Never;
    /// A boss dies slowly, and is never torn apart.
    const IS_BOSS: bool = false;

    /// Puts flesh on the bones, the trunk first. Each `within` is one piece of a torn body.
    fn sculpt(model: &mut Model, skeleton: &Skeleton, pose: &Pose);

    /// Standing still; the other poses start from this.
    fn stance() -> Pose;

    /// The frames that announce an attack.
    fn windup() -> Vec<Pose>;

    fn attack() -> Vec<Pose>;

    fn extra_attacks() -> Vec<ExtraAttack> {
        Vec::new()
    }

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

/// A boss is so large that one ray for each pixel catches every claw.
fn boss_portrait(turn: f32, elevation: f32) -> Camera {
    let mut camera = portrait(turn, elevation).zoomed(1.9);
    (camera.samples, camera.sharpen) = (1, 0.3);
    camera
}

pub fn jobs() -> Vec<Job> {
    let creatures = [
        jobs_for::<colossus::Colossus>("creatures/colossus.rs"),
        jobs_for::<matriarch::Matriarch>("creatures/matriarch.rs"),
        jobs_for::<tyrant::Tyrant>("creatures/tyrant"),
        jobs_for::<drake::Drake>("creatures/drake.rs"),
        jobs_for::<bulwark::Bulwark>("creatures/bulwark.rs"),
        jobs_for::<brute::Brute>("creatures/brute.rs"),
        jobs_for::<warden::Warden>("creatures/warden.rs"),
        jobs_for::<wisp::Wisp>("creatures/wisp.rs"),
        jobs_for::<imp::Imp>("creatures/imp.rs"),
        jobs_for::<zombie::Zombie>("creatures/zombie.rs"),
        jobs_for::<raider::Raider>("creatures/raider.rs"),
        jobs_for::<hexer::Hexer>("creatures/hexer.rs"),
        jobs_for::<shaman::Shaman>("creatures/shaman.rs"),
        jobs_for::<crawler::Crawler>("creatures/crawler.rs"),
        marine::jobs(),
    ];
    creatures.into_iter().flatten().collect()
}

fn jobs_for<C: Creature>(sources: &'static str) -> Vec<Job> {
    let job = |action: String, poses: Vec<Pose>| {
        Job::new(sources, move || all_round::<C>(&action, &poses))
    };
    let walk = (0..WALK_FRAMES).map(|frame| C::walk(frame as f32 / WALK_FRAMES as f32));
    let mut jobs = vec![
        job("walk".into(), walk.collect()),
        job("windup".into(), C::windup()),
        job("attack".into(), C::attack()),
        job("pain".into(), vec![C::pain()]),
    ];
    for ExtraAttack { name, windup, attack } in C::extra_attacks() {
        for (action, poses) in [("windup", windup), ("attack", attack)] {
            let poses = poses.into_iter().map(|pose| Pose { extra_attack: name, ..pose });
            jobs.push(job(format!("{name}_{action}"), poses.collect()));
        }
    }
    jobs.push(Job::new(sources, death::pictures::<C>));
    if !C::IS_BOSS {
        jobs.push(Job::new(sources, gib::pictures::<C>));
    }
    jobs
}

/// Every frame of an action from every angle.
fn all_round<C: Creature>(action: &str, poses: &[Pose]) -> Vec<Picture> {
    const BACK: usize = ANGLES / 2;
    let mut pictures = Vec::new();
    for (frame, pose) in poses.iter().enumerate() {
        let (model, is_extra) = (C::posed(pose), !pose.extra_attack.is_empty());
        let mirrors = match C::MIRRORING {
            Mirroring::Never => false,
            Mirroring::ExtraAttacks => is_extra,
            Mirroring::Always => true,
        };
        let name = |angle: usize| format!("sprites/{}_{action}_{frame}_a{angle}", C::NAME);
        let view = |angle: usize| {
            let camera = C::camera((angle * 360 / ANGLES) as f32, ELEVATION);
            camera.standing(&model).into_picture(name(angle))
        };
        let back = view(BACK);
        for angle in 0..ANGLES {
            // An attacker faces its target, so one view from behind is enough for an extra attack.
            pictures.push(if angle.abs_diff(BACK) <= usize::from(is_extra) {
                Picture { name: name(angle), ..back.clone() }
            } else if mirrors && angle > BACK {
                flipped(&pictures[frame * ANGLES + ANGLES - angle], name(angle))
            } else {
                view(angle)
            });
        }
    }
    pictures
}

fn flipped(original: &Picture, name: String) -> Picture {
    let mut picture = Picture { name, ..original.clone() };
    picture.pixels.chunks_mut(picture.width).for_each(<[_]>::reverse);
    picture.glow.chunks_mut(picture.width).for_each(<[_]>::reverse);
    picture
}
