//! Ray marching through signed distance fields. Each part can say how far a point is from its
//! surface, so a ray may safely step that far, again and again, until it touches something.
//!
//! Asking every part at every step would be slow. A bundle of neighbouring rays therefore keeps
//! only the parts whose boxes it crosses: a tile of the picture narrows the model to a few parts,
//! and each pixel narrows those again.

use super::field::DistanceField;
use super::part::{Operation, Part};
use super::space::{Vec3, greater, lesser};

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
    field: DistanceField,
    radius: f32,
    /// How far from its own surface it still bends its neighbours'.
    fillet: f32,
}

impl BoundedPart<'_> {
    pub fn all(parts: &[Part]) -> Vec<BoundedPart<'_>> {
        /// Beyond this share of a blend's width the fillet is too thin to see.
        const FILLET_REACH: f32 = 0.8;
        let bound = |(index, part): (usize, _)| {
            let (own, field) = (Part::extent(part), DistanceField::of(part));
            let touches = |later: &&Part| {
                let gap = field.distance(later.transform.origin) - later.extent().length();
                gap < later.blend
            };
            let blends = parts[index..].iter().filter(|later| later.blend > 0.0).filter(touches);
            let blend = blends.map(|later| later.blend).fold(part.blend, f32::max);
            let fillet = blend * FILLET_REACH;
            let extent = own + Vec3::splat(fillet);
            BoundedPart { part, index, extent, field, radius: extent.length(), fillet }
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
        let near = greater(greater(enter.x, enter.y), greater(enter.z, 0.0));
        let far = lesser(lesser(leave.x, leave.y), leave.z);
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
            let own = solid.field.distance(point);
            let shows = match part.operation {
                Operation::Add => {
                    distance = smooth_minimum(distance, own, part.blend);
                    let shows = own < closest;
                    closest = lesser(closest, own);
                    shows
                }
                Operation::Carve => {
                    let shows = -own > distance;
                    distance = -smooth_minimum(-distance, own, part.blend);
                    closest = greater(closest, -own);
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
        entries
            .map(|near| if near > depth { near } else { f32::INFINITY })
            .fold(f32::INFINITY, lesser)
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
            depth = lesser(depth + distance, self.next_entry(depth));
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
                *near = near.max(depth + solid.field.distance(point) - solid.fillet - 1.2 * radius);
            }
            *far > near.max(depth)
        });
        Some(depth)
    }

    /// The direction in which the surface faces at `point`, measured over `step`.
    pub fn normal(&self, point: Vec3, depth: f32, step: f32) -> Vec3 {
        let points =
            [point + Vec3::X * step, point + Vec3::Y * step, point + Vec3::Z * step, point];
        let mut distances = [f32::INFINITY; 4];
        for &Crossing { solid, near, far } in &self.crossings {
            let sign = match solid.part.operation {
                _ if depth < near || depth > far => continue,
                Operation::Stain => continue,
                Operation::Add => 1.0,
                Operation::Carve => -1.0,
            };
            for (distance, own) in distances.iter_mut().zip(solid.field.distances(points)) {
                *distance = sign * smooth_minimum(sign * *distance, own, solid.part.blend);
            }
        }
        let [x, y, z, here] = distances;
        (Vec3::new(x, y, z) - Vec3::splat(here)).normalized()
    }
}

/// The smaller of two distances, with the crease between them filled over `width`.
fn smooth_minimum(a: f32, b: f32, width: f32) -> f32 {
    let overlap = greater(width - (a - b).abs(), 0.0);
    lesser(a, b) - overlap * overlap * (0.25 / greater(width, f32::MIN_POSITIVE))
}
