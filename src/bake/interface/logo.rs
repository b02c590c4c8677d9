//! The title: bevelled steel letters, red-hot at the foot, whose two Os glare over a row of fangs.

use super::super::picture::Picture;
use super::super::ramp::{BONE, FIRE, RUST, Ramp, STEEL};
use super::super::relief::math::{gaussian, length, saturate, smoothstep};
use super::super::relief::{Paint, Point2, Relief, Texel};
use super::letters::{self, Letter};

const WIDTH: usize = 480;
const HEIGHT: usize = 216;
const MIDDLE: f32 = 231.0;
/// The top edges of the two words.
const SMALL_TOP: f32 = 8.0;
const LARGE_TOP: f32 = 58.0;
const FANGS_TOP: f32 = 170.0;
/// How far the plate shows round the letters, and how thick they look from below.
const BORDER: f32 = 5.5;
const THICKNESS: usize = 6;

const CHROME: Ramp = Ramp([0x06070e, 0x28303e, 0x606c7c, 0xb0bcc4, 0xffffff]);
const HOT_IRON: Ramp = Ramp([0x100204, 0x54100c, 0xb03410, 0xf89030, 0xfff4c0]);

pub fn picture() -> Picture {
    let depths: Vec<f32> = (0..WIDTH * HEIGHT)
        .map(|index| lettering(Point2::of_pixel(index, WIDTH, HEIGHT)))
        .collect();
    let depth_at = |at: Point2, above: usize| {
        depths[(at.y as usize).saturating_sub(above) * WIDTH + at.x as usize]
    };
    let silhouette =
        |at: Point2| (0..=THICKNESS).map(|above| depth_at(at, above)).fold(f32::MIN, f32::max);

    let mut logo = Relief::new(WIDTH, HEIGHT, Paint(STEEL, 0.1));
    logo.each(|at, texel| {
        if depth_at(at, 0) > 0.0 && at.y > FANGS_TOP {
            texel.coat(Paint(BONE, 0.62 + (at.y - FANGS_TOP) / 110.0));
            texel.height = 2.0 + 0.7 * depth_at(at, 0);
        } else if depth_at(at, 0) > 0.0 {
            face(at, depth_at(at, 0), texel);
        } else if let Some(brightness) = eye(at) {
            texel.light(FIRE, brightness);
        } else if silhouette(at) > 0.0 {
            texel.coat(Paint(
                HOT_IRON,
                0.2 + 0.2 * at.y / HEIGHT as f32 + 0.03 * at.streaks(2.0, 30.0, 1),
            ));
        }
    });

    logo.mottle(0.6);
    logo.scratch(160);
    logo.rivets(&[47, 352, 433], &[78, 100, 124, 146]);
    logo.rivets(&[162, 182, 202, 260, 280, 300], &[72]);
    logo.drip(RUST, 12.0);

    let mut picture = logo.picture("sprites/logo".into());
    for (index, pixel) in picture.pixels.iter_mut().enumerate() {
        let at = Point2::of_pixel(index, WIDTH, HEIGHT);
        let between_stems = (40.0..430.0).contains(&at.x) && (80.0..144.0).contains(&at.y);
        if silhouette(at) < -BORDER && !between_stems {
            *pixel = [0; 4];
        }
    }
    picture.glow.clear();
    picture
}

/// The same place in the left half, for the parts that are symmetric about `axis`.
fn folded(at: Point2, axis: f32) -> Point2 {
    Point2 { x: axis - (at.x - axis).abs(), ..at }
}

fn lettering(at: Point2) -> f32 {
    let small = |letter: Letter, left: f32, at: Point2| letter.depth(at.shifted(-left, -SMALL_TOP));
    let large = |letter: Letter, left: f32, at: Point2| letter.depth(at.shifted(-left, -LARGE_TOP));
    let depths = [
        small(letters::BLADE, 30.0, folded(at, 240.0)),
        small(letters::SMALL_M, 154.0, at),
        small(letters::SMALL_I, 216.0, at),
        small(letters::SMALL_N, 248.0, at),
        small(letters::SMALL_I, 302.0, at),
        large(letters::D, 30.0, at),
        large(letters::O, MIDDLE - 98.0, folded(at, MIDDLE)),
        large(letters::M, 337.0, at),
        letters::FANGS.depth(folded(at, MIDDLE).shifted(76.0 - MIDDLE, -FANGS_TOP)),
    ];
    depths.into_iter().fold(f32::MIN, f32::max)
}

/// The front of a letter: a wide bevel, a groove, and a brushed face.
fn face(at: Point2, depth: f32, texel: &mut Texel) {
    let large = at.y > LARGE_TOP - 2.0;
    let (top, height, bevel) = if large { (LARGE_TOP, 108.0, 6.0) } else { (SMALL_TOP, 42.0, 3.5) };
    let down = (at.y - top) / height;
    let dents = 0.16 * at.fractal(14.0, 4) - 1.5 * saturate(at.fractal(12.0, 5) - 0.62);
    texel.height = 2.0 + 0.9 * depth.min(bevel) + dents
        - if large { gaussian(depth - bevel - 1.5, 0.9) } else { 0.0 };
    texel.gloss = 0.6;
    let sheen =
        0.14 * gaussian((at.x + at.y * 0.7) % 130.0 - 60.0, 14.0) + 0.03 * at.streaks(40.0, 1.5, 6);
    let polish = 0.84 - 0.5 * down + sheen;
    texel.coat(Paint(CHROME, if depth < bevel { 0.5 * polish + 0.33 } else { polish }));
    if large {
        // Heat creeps up from the foot, and furthest along the thin edges.
        let flames = 0.12 * at.warped(3.0, 12.0, 8).streaks(9.0, 50.0, 9);
        let heat = saturate((down + flames + 0.14 * gaussian(depth, bevel) - 0.62) * 2.2);
        texel.tone += 0.42 * heat * heat;
        texel.stain(HOT_IRON, 2.5 * heat);
    } else {
        texel.stain(HOT_IRON, if (at.x - 240.0).abs() < 96.0 { 1.0 } else { 0.0 });
        texel.tone += 0.08;
    }
}

/// The brightness of the fire in the holes of the two Os, which have slit pupils.
fn eye(at: Point2) -> Option<f32> {
    let at = folded(at, MIDDLE).shifted(98.0 - MIDDLE, -LARGE_TOP);
    let depth = letters::EYE_SHAPE.depth(at);
    let (across, down) = (at.x - 49.0, at.y - 60.0);
    let pupil = smoothstep((length(across / 3.6, down / 16.0) - 0.85) * 4.0);
    let iris = 0.5 + 0.52 * gaussian(length(across, down), 15.0) + 0.06 * at.noise(4.0, 7);
    (depth > 0.0).then_some(iris * pupil * smoothstep(0.2 + depth / 5.0))
}
