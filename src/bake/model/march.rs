//! Ray marching through signed distance fields. Each part can say how far a point is from its
//! surface, so a ray may safely step that far, again and again, until it touches something.
//!
//! Asking every part at every step would be slow. A bundle of neighbouring rays therefore keeps
//! only the parts whose boxes it crosses: a tile of the picture narrows the model to a few parts,
//! and each pixel narrows those again.

use super::part::{Operation, Part};
use super::space::Vec3;

#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub origin: Vec3,
    /// Has length one.
    pub direction: Vec3,
}

impl Ray {
    pub fn at(&self, depth: f32) -> Vec3 {
        self.origin + self.direction * depth
    }
}

/// A part with the box outside which it cannot change the surface.
pub struct BoundedPart<'a> {
    pub part: &'a Part,
    /// Its place in the model, which seeds its noise.
    pub index: usize,
    pub extent: Vec3,
    radius: f32,
    /// How far from its own surface it still bends its neighbours'.
    fillet: f32,
}

impl BoundedPart<'_> {
    pub fn all(parts: &[Part]) -> Vec<BoundedPart<'_>> {
        /// Beyond this share of a blend's width the fillet is too thin to see.
        const FILLET_REACH: f32 = 0.8;
        let bound = |(index, part): (usize, _)| {
            let own = Part::extent(part);
            let touches = |later: &&Part| {
                let gap = part.distance(later.transform.origin) - later.extent().length();
                gap < later.blend
            };
            let blends = parts[index..].iter().filter(|later| later.blend > 0.0).filter(touches);
            let blend = blends.map(|later| later.blend).fold(part.blend, f32::max);
            let fillet = blend * FILLET_REACH;
            let extent = own + Vec3::splat(fillet);
            BoundedPart { part, index, extent, radius: extent.length(), fillet }
        };
        parts.iter().enumerate().map(bound).collect()
    }

    /// The depths between which `ray` is inside the box, once that has grown by `margin`.
    fn span(&self, ray: &Ray, margin: impl Fn(f32) -> f32) -> Option<(f32, f32)> {
        let offset = self.part.transform.origin - ray.origin;
        let depth = offset.dot(ray.direction);
        let margin = margin(depth + self.radius);
        if offset.dot(offset) - depth * depth > (self.radius + margin).powi(2) {
            return None;
        }
        let per_unit = self.part.transform.measure(ray.direction).map(|step| (step + 1e-9).recip());
        let middle = self.part.transform.measure(offset).stretched(per_unit);
        let half = (self.extent + Vec3::splat(margin)).stretched(per_unit.map(f32::abs));
        let (enter, leave) = (middle - half, middle + half);
        let near = enter.x.max(enter.y).max(enter.z).max(0.0);
        let far = leave.x.min(leave.y).min(leave.z);
        (near < far).then_some((near, far))
    }
}

struct Crossing<'a> {
    solid: &'a BoundedPart<'a>,
    near: f32,
    far: f32,
}

/// Where a ray met the model.
#[derive(Clone, Copy)]
pub struct Hit<'a> {
    pub depth: f32,
    pub solid: &'a BoundedPart<'a>,
}

#[derive(Default)]
pub struct RayBundle<'a> {
    crossings: Vec<Crossing<'a>>,
}

impl<'a> RayBundle<'a> {
    /// Keeps those of `solids` that pass within `margin(depth)` of `ray`.
    pub fn gather(
        &mut self,
        solids: impl Iterator<Item = &'a BoundedPart<'a>>,
        ray: &Ray,
        margin: impl Fn(f32) -> f32,
    ) {
        self.crossings.clear();
        for solid in solids {
            if let Some((near, far)) = solid.span(ray, &margin) {
                self.crossings.push(Crossing { solid, near, far });
            }
        }
    }

    pub fn solids(&self) -> impl Iterator<Item = &'a BoundedPart<'a>> {
        self.crossings.iter().map(|crossing| crossing.solid)
    }

    /// The distance to the surface from a `point` that lies `depth` along the bundle, and the
    /// solid whose material shows there.
    pub fn probe(&self, point: Vec3, depth: f32) -> (f32, Option<&'a BoundedPart<'a>>) {
        let (mut distance, mut closest, mut shown) = (f32::INFINITY, f32::INFINITY, None);
        for &Crossing { solid, near, far } in &self.crossings {
            if depth < near || depth > far {
                continue;
            }
            let part = solid.part;
            let own = part.distance(point);
            let shows = match part.operation {
                Operation::Add => {
                    distance = smooth_minimum(distance, own, part.blend);
                    let shows = own < closest;
                    closest = closest.min(own);
                    shows
                }
                Operation::Carve => {
                    let shows = -own > distance;
                    distance = -smooth_minimum(-distance, own, part.blend);
                    closest = closest.max(-own);
                    shows
                }
                Operation::Stain => own < 0.0,
            };
            if shows {
                shown = Some(solid);
            }
        }
        (distance, shown)
    }

    /// The next depth beyond `depth` at which another part comes into reach.
    pub fn next_entry(&self, depth: f32) -> f32 {
        let entries = self.crossings.iter().map(|crossing| crossing.near);
        entries.filter(|&near| near > depth).fold(f32::INFINITY, f32::min)
    }

    /// Follows a ray inside the bundle, from `depth` until it is within `tolerance` of the surface.
    pub fn march(&self, ray: &Ray, mut depth: f32, tolerance: f32) -> Option<Hit<'a>> {
        const MAX_STEPS: usize = 64;
        for _ in 0..MAX_STEPS {
            if depth.is_infinite() {
                break;
            }
            let (distance, shown) = self.probe(ray.at(depth), depth);
            if distance < tolerance {
                return shown.map(|solid| Hit { depth, solid });
            }
            depth = (depth + distance).min(self.next_entry(depth));
        }
        None
    }

    /// Does the work that all rays within `radius` of `ray` share: finds the depth up to which
    /// none can hit anything, and sets aside the parts that are still far from there.
    pub fn approach(&mut self, ray: &Ray, radius: f32) -> Option<f32> {
        let depth = self.march(ray, self.next_entry(-1.0), radius)?.depth - radius;
        let point = ray.at(depth);
        self.crossings.retain_mut(|Crossing { solid, near, far }| {
            if *near < depth + 3.0 * radius {
                *near = near.max(depth + solid.part.distance(point) - solid.fillet - 1.2 * radius);
            }
            *far > near.max(depth)
        });
        Some(depth)
    }

    /// The direction in which the surface faces at `point`, measured over `step`.
    pub fn normal(&self, point: Vec3, depth: f32, step: f32) -> Vec3 {
        let here = self.probe(point, depth).0;
        let slope = |axis: Vec3| self.probe(point + axis * step, depth).0 - here;
        Vec3::new(slope(Vec3::X), slope(Vec3::Y), slope(Vec3::Z)).normalized()
    }
}

/// The smaller of two distances, with the crease between them filled over `width`.
fn smooth_minimum(a: f32, b: f32, width: f32) -> f32 {
    let overlap = width - (a - b).abs();
    if overlap > 0.0 { a.min(b) - overlap * overlap / (4.0 * width) } else { a.min(b) }
}
