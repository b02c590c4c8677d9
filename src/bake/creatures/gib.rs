//! The violent death: the creature's own model bursts, and its pieces fly and land in a heap.

use super::super::Picture;
use super::super::model::{Material, Model, Transform, Vec3, material, random, vec3};
use super::{Creature, death};

const FRAMES: usize = 6;
/// Each quarter of the trunk shrinks to this share, or the chunks would add up to several bodies.
const TRUNK_SCALE: f32 = 0.6;
const LIMB_SCALE: f32 = 0.85;
/// Bursts and pools are drawn for a body of this height in units, and grow with larger ones.
const HUMAN_HEIGHT: f32 = 95.0;

struct Chunk {
    /// Centred on its origin.
    model: Model,
    /// Where its centre was in the living body.
    start: Vec3,
    scale: f32,
}

pub fn pictures<C: Creature>() -> Vec<Picture> {
    let body = C::posed(&C::pain());
    let pieces = body.pieces();
    let (trunk, limbs) = pieces.split_first().expect("a creature has a trunk");
    let heart = centre(trunk);
    let quarters = trunk.quarters(heart);
    let scaled = quarters.iter().map(|quarter| (quarter, TRUNK_SCALE));
    let scaled = scaled.chain(limbs.iter().map(|limb| (limb, LIMB_SCALE)));
    let chunks: Vec<_> =
        scaled.map(|(piece, scale)| Chunk::torn(piece, scale, heart, C::BLOOD)).collect();
    let size = body.bounds()[1].y / HUMAN_HEIGHT;

    let picture = |frame: usize| {
        let time = (frame as f32 + 0.4) / (FRAMES as f32 + 0.4);
        let mut model = Model::default();
        for (seed, chunk) in (0..).zip(&chunks) {
            chunk.fly(&mut model, seed, heart, size, time);
        }
        model.within(Transform::default().scaled(size), |model| {
            gore(model, heart / size, time, C::BLOOD);
        });
        death::photograph::<C>(&model, 0.0, (1.2 * time).min(1.0)).into_picture(match frame {
            FRAMES => format!("sprites/{}_gib_corpse", C::NAME),
            _ => format!("sprites/{}_gib_{frame}", C::NAME),
        })
    };
    (0..=FRAMES).map(picture).collect()
}

fn centre(model: &Model) -> Vec3 {
    let [low, high] = model.bounds();
    low.lerp(high, 0.5)
}

impl Chunk {
    /// The piece, raw on the side that was towards `heart`.
    fn torn(piece: &Model, scale: f32, heart: Vec3, blood: Material) -> Chunk {
        let [low, high] = piece.bounds();
        let (start, half_size) = (centre(piece), (high - low) / 2.0);
        let mut model = Model::default();
        model.within(Transform::at(-start), |model| model.include(piece));
        let wound = (heart - start).normalized().stretched(half_size) * 0.75;
        let radius = (0.42 * half_size.length()).min(12.0);
        model.ball(wound, radius, blood).stain();
        if scale < LIMB_SCALE {
            model.ball(wound + Vec3::Z * half_size.z * 0.7, radius, blood).carve();
        }
        Chunk { model, start, scale }
    }

    /// Adds it as it is at `time`, from 0 at the burst to 1 when all lies still.
    fn fly(&self, model: &mut Model, seed: i32, heart: Vec3, size: f32, time: f32) {
        let (chance, spin) = (random(seed + 7), random(seed + 70));
        let flight = (time / (0.72 + 0.14 * chance.y)).min(1.0);
        let outwards = self.start - heart;
        // It ends on its back, or tall pieces would stand on end.
        let tumbled = |flight: f32| {
            let roll = (110.0 + 70.0 * spin.z) * -outwards.x.signum();
            let scale = 1.0 + (self.scale - 1.0) * (3.0 * flight).min(1.0);
            let turned = Transform::default().turned(-72.0 * flight, 0, roll * flight);
            turned.scaled(scale)
        };
        let mut landed = Model::default();
        landed.within(tumbled(1.0), |landed| landed.include(&self.model));
        let [low, high] = landed.bounds();
        // Large pieces sink a little into the heap.
        let height = -low.y - 0.2 * (high.y - low.y);
        let rest = vec3(0.55 * outwards.x + 30.0 * size * chance.x, height, 24.0 * size * chance.z);
        let arc = 4.0 * flight * (1.0 - flight);
        let thrown = vec3(0.7 * outwards.x + 9.0 * chance.x, 0.3 * outwards.y, 0)
            + Vec3::Y * (size * (13.0 + 11.0 * spin.y));
        let mut origin = self.start.lerp(rest, flight.powf(0.7));
        origin.y = self.start.y + (rest.y - self.start.y) * flight * flight;
        let place = Transform { origin: origin + thrown * arc, ..tumbled(flight) };
        model.within(place, |model| model.include(&self.model));
    }
}

/// The burst at `heart`, the scraps of meat and bone that it throws, and the pool.
fn gore(model: &mut Model, heart: Vec3, time: f32, blood: Material) {
    const SPLASHES: i32 = 26;
    const SCRAPS: i32 = 18;
    let fresh = blood.toned(1.4 * blood.tone);
    if time < 0.45 {
        for splash in 0..SPLASHES {
            let chance = random(splash);
            let along = random(splash + 200).normalized() * (0.8 + 0.45 * chance.x);
            let head = heart + along * (16.0 + 110.0 * time);
            let radius = (4.2 + 1.6 * chance.y) * (1.0 - 1.7 * time);
            model.limb(head - along * (16.0 - 26.0 * time), head, 0.3 * radius, radius, fresh);
        }
    }
    for scrap in 0..SCRAPS {
        let (chance, shape) = (random(scrap + 300), random(scrap + 400));
        let flight = (time / (0.75 + 0.15 * shape.y)).min(1.0);
        let mut place = vec3(44.0 * chance.x, 0, 30.0 * chance.z) * flight.sqrt();
        let arc = 4.0 * flight * (1.0 - flight) * (24.0 + 24.0 * chance.y);
        place.y = heart.y * (1.0 - flight * flight) + arc + 2.0;
        model.within(Transform::at(place).turned(0, 180.0 * shape.x, 180.0 * flight), |model| {
            if scrap % 4 == 0 {
                model.curve((-5, 0, 0), (0, -5, 2), (5, -1, 0), 1.2, 0.6, material::BONE);
            } else {
                model.egg(Vec3::ZERO, (3.6 + shape.z, 2.2, 2.8), fresh);
                model.ball(shape * 3.0, 2, blood).blend(1);
            }
        });
    }
    death::spray(model, heart, 0.9 * time, blood);
    model.within(Transform::at((8, 0, 4)).turned(0, 80, 0).scaled(1.2), |model| {
        death::pool(model, 1.6 * time - 0.6, blood);
    });
}
