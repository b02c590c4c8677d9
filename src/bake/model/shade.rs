//! Lights the points that a pixel's rays hit, and merges them into one fragment.

use super::camera::Camera;
use super::gbuffer::Fragment;
use super::march::{BoundedPart, Hit, Ray, RayBundle};
use super::material::{Finish, Material, Pattern};
use super::noise::{noise, noise_and_slope};
use super::sculpt::Model;
use super::shadow_grid::ShadowGrid;
use super::space::Vec3;

/// How far, in pixels, nearby parts darken a crease.
pub const OCCLUSION_REACH: f32 = 3.2;
const AMBIENT: f32 = 0.09;
const KEY_STRENGTH: f32 = 0.68;
/// A light from behind on the right, which lifts the shaded side off dark walls.
const RIM: Vec3 = Vec3::new(0.85, 0.3, -0.45);
const RIM_STRENGTH: f32 = 0.44;
/// The share of a pixel that must be covered for it to be opaque.
const MIN_COVER: f32 = 0.42;

/// What one ray found.
struct Sample<'a> {
    point: Vec3,
    normal: Vec3,
    to_eye: Vec3,
    depth: f32,
    solid: &'a BoundedPart<'a>,
    material: &'a Material,
    /// Glowing cracks are hottest along their middle.
    heat: f32,
}

pub struct Shader<'a> {
    camera: &'a Camera,
    model: &'a Model,
    casters: ShadowGrid<'a>,
    key: Vec3,
    rim: Vec3,
    samples: Vec<Sample<'a>>,
    scratch: RayBundle<'a>,
}

impl<'a> Shader<'a> {
    pub fn new(camera: &'a Camera, model: &'a Model, solids: &'a [BoundedPart<'a>]) -> Shader<'a> {
        let [key, rim] =
            [camera.key, RIM].map(|light| camera.transform.direction(light.normalized()));
        Shader {
            camera,
            model,
            casters: ShadowGrid::new(solids, key),
            key,
            rim,
            samples: Vec::new(),
            scratch: RayBundle::default(),
        }
    }

    /// Notes one hit of the current pixel.
    pub fn sample(&mut self, bundle: &RayBundle<'a>, ray: &Ray, Hit { depth, solid }: Hit<'a>) {
        let point = ray.at(depth);
        let normal = bundle.normal(point, depth, 0.1 * self.camera.pixel_size(depth));
        let (material, heat) = material_at(solid, point);
        self.samples.push(Sample {
            point,
            normal,
            to_eye: -ray.direction,
            depth,
            solid,
            material,
            heat,
        });
    }

    /// Ends the current pixel. It takes the ramp of most of its samples and averages only those,
    /// so colours never smear; glowing samples count triple, so small eyes survive.
    pub fn resolve(&mut self, tile: &RayBundle<'a>) -> Option<Fragment> {
        let mut samples = std::mem::take(&mut self.samples);
        let cover = samples.len() as f32 / self.camera.samples.pow(2) as f32;
        let kind =
            |sample: &Sample| (sample.material.ramp, sample.material.finish == Finish::Glowing);
        let votes = |wanted: &(_, bool)| {
            let count = samples.iter().filter(|sample| kind(sample) == *wanted).count();
            if wanted.1 { 3 * count } else { count }
        };
        let winner = samples.iter().map(kind).max_by_key(votes);
        samples.retain(|sample| Some(kind(sample)) == winner);
        let fragment = (cover > MIN_COVER).then(|| self.fragment(&samples, tile));
        samples.clear();
        self.samples = samples;
        fragment
    }

    fn fragment(&mut self, samples: &[Sample], tile: &RayBundle<'a>) -> Fragment {
        // Shadows are soft, so one sample can stand for the whole pixel.
        let chosen = &samples[samples.len() / 2];
        let glows = chosen.material.finish == Finish::Glowing;
        let (open, sunlit) =
            if glows { (1.0, 1.0) } else { (self.openness(chosen, tile), self.sunlight(chosen)) };
        let total: f32 = samples.iter().map(|sample| self.brightness(sample, open, sunlit)).sum();
        let mut fragment = Fragment::new(chosen.material.ramp, total / samples.len() as f32);
        fragment.depth = chosen.depth;
        fragment.glows = glows;
        for lamp in self.model.lamps.iter().filter(|_| !glows) {
            let offset = lamp.position - chosen.point;
            let falloff = 1.0 + offset.dot(offset) / lamp.reach.powi(2);
            let light = lamp.strength * facing(chosen.normal, offset.normalized()) / falloff;
            let [red, green, blue] = lamp.ramp.smooth(0.6);
            fragment.brightness += 0.4 * light * chosen.material.tone;
            fragment.tint = fragment.tint + Vec3::new(red, green, blue) * (0.45 * light);
        }
        fragment
    }

    /// From 0 deep in a crease to 1 in the open.
    fn openness(&mut self, sample: &Sample, tile: &RayBundle<'a>) -> f32 {
        let pixel = self.camera.pixel_size(sample.depth);
        let ray = Ray { origin: sample.point, direction: sample.normal };
        self.scratch.gather(tile.solids(), &ray, |_| 0.5 * OCCLUSION_REACH * pixel);
        let clear = |share: f32| {
            let height = share * OCCLUSION_REACH * pixel;
            (self.scratch.probe(ray.at(height), height).0 / height).clamp(0.0, 1.0)
        };
        ((clear(0.22) + clear(0.5) + clear(1.0)) / 3.0).powf(1.6)
    }

    /// From 0 in the key light's shadow to 1 outside it.
    fn sunlight(&mut self, sample: &Sample) -> f32 {
        /// Higher gives shadows a crisper edge.
        const HARDNESS: f32 = 5.0;
        /// In pixels.
        const MAX_SHADOW_LENGTH: f32 = 36.0;
        if sample.normal.dot(self.key) < -0.2 {
            return 0.0;
        }
        let pixel = self.camera.pixel_size(sample.depth);
        let ray = Ray { origin: sample.point + sample.normal * (0.4 * pixel), direction: self.key };
        let casters = self.casters.near(ray.origin, pixel);
        self.scratch.gather(casters.iter().copied(), &ray, |_| pixel);
        let (mut light, mut depth) = (1.0f32, 0.7 * pixel);
        while light > 0.0 && depth < MAX_SHADOW_LENGTH * pixel {
            let distance = self.scratch.probe(ray.at(depth), depth).0;
            light = light.min(HARDNESS * distance / depth);
            depth = (depth + distance).min(self.scratch.next_entry(depth)).max(depth + pixel);
        }
        light.max(0.0)
    }

    fn brightness(&self, sample: &Sample, open: f32, sunlit: f32) -> f32 {
        let material = sample.material;
        let (mottle, normal) = roughen(sample);
        let tone = material.tone * (1.0 + mottle);
        let frontal = facing(normal, sample.to_eye);
        if material.finish == Finish::Glowing {
            return tone * sample.heat * (0.6 + 0.45 * frontal * frontal);
        }
        let fill = (AMBIENT + self.camera.fill * frontal * frontal.sqrt()) * open;
        let key =
            KEY_STRENGTH * facing(normal, self.key) * (0.2 + 0.8 * sunlit) * (0.4 + 0.6 * open);
        let highlight =
            facing(normal, (self.key + sample.to_eye).normalized()).powi(material.polish);
        let rim = facing(normal, self.rim);
        let mut shine = highlight * sunlit;
        if material.finish == Finish::Metal {
            let mirrored = self.camera.transform.measure(normal * (2.0 * frontal) - sample.to_eye);
            let streak =
                |middle: f32| (1.0 - ((mirrored.x - middle) / 0.2).powi(2)).max(0.0).powi(2);
            let sky = (mirrored.y * 2.0 + 1.0).clamp(0.0, 1.0);
            shine += open * (0.5 * sky * streak(-0.3) + 0.18 * streak(0.5));
        }
        tone * (fill + key) + material.shine * shine + RIM_STRENGTH * rim * rim.sqrt() * open
    }
}

fn facing(normal: Vec3, light: Vec3) -> f32 {
    normal.dot(light).max(0.0)
}

/// Noise is looked up in the part's own space, so marks stay put while it moves.
fn noise_space(solid: &BoundedPart, point: Vec3) -> Vec3 {
    solid.part.local(point) + Vec3::splat(3.7 * (solid.index % 64) as f32)
}

/// The material that shows at `point`, and how hot it is there.
fn material_at<'a>(solid: &BoundedPart<'a>, point: Vec3) -> (&'a Material, f32) {
    let base = &solid.part.material;
    let Some(coat) = base.coat else { return (base, 1.0) };
    let place = noise_space(solid, point) * coat.frequency;
    let (value, slope) = noise_and_slope(place);
    let ragged = value + 0.22 * noise(place * 3.1);
    match coat.pattern {
        Pattern::Patches { cover } if ragged > 0.75 - 1.5 * cover => (coat.material, 1.0),
        Pattern::Patches { .. } => (base, 1.0),
        Pattern::Cracks { width } => {
            // Cracks follow the lines where the noise is zero.
            let off_middle = ragged.abs() / (0.5 * width * coat.frequency * slope.length());
            if off_middle < 1.0 { (coat.material, 1.45 - off_middle) } else { (base, 1.0) }
        }
    }
}

/// The change in tone at a sample, and its normal after denting.
fn roughen(sample: &Sample) -> (f32, Vec3) {
    let Material { roughness, grain, .. } = *sample.material;
    if roughness == 0.0 {
        return (0.0, sample.normal);
    }
    let place = noise_space(sample.solid, sample.point).stretched(grain);
    let (coarse, slope) = noise_and_slope(place);
    let dent = sample.solid.part.transform.direction(slope) * (0.32 * roughness);
    (roughness * (0.65 * coarse + 0.45 * noise(place * 2.3)), (sample.normal + dent).normalized())
}
