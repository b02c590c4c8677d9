//! Cracks a finished model, or takes it to pieces.

use super::material::{Finish, Material};
use super::part::{Operation, Part};
use super::sculpt::Model;
use super::space::Vec3;

impl Model {
    /// Runs veins of `material` through the parts near `centre`. They are `width` units wide
    /// there, and thin out to nothing at `reach`.
    pub fn crack(&mut self, centre: Vec3, reach: f32, width: f32, material: &'static Material) {
        /// Veins per unit.
        const FREQUENCY: f32 = 0.15;
        for part in self.parts.iter_mut().filter(|part| part.material.finish != Finish::Glowing) {
            let nearness = 1.0 - (part.transform.origin - centre).length() / reach;
            if nearness > 0.0 {
                part.material = part.material.cracked(material, width * nearness, FREQUENCY);
            }
        }
    }

    /// One model for each outermost [`Model::within`], in order, with all lights put out.
    pub fn pieces(&self) -> Vec<Model> {
        let ends = self.groups.iter().copied().skip(1).chain([self.parts.len()]);
        let groups = self.groups.iter().zip(ends).map(|(&start, end)| &self.parts[start..end]);
        groups.filter_map(|parts| Model::unlit(parts.iter())).collect()
    }

    /// The parts in each quarter round `centre`, as seen from the front.
    pub fn quarters(&self, centre: Vec3) -> Vec<Model> {
        let quarter = |wanted: (bool, bool)| {
            Model::unlit(self.parts.iter().filter(|part| {
                (part.transform.origin.x > centre.x, part.transform.origin.y > centre.y) == wanted
            }))
        };
        [(false, false), (true, false), (false, true), (true, true)]
            .into_iter()
            .filter_map(quarter)
            .collect()
    }

    /// Adds a copy of the solids of `other`.
    pub fn include(&mut self, other: &Model) {
        for mut part in other.parts.iter().cloned() {
            part.transform = self.transform.nest(part.transform);
            part.blend *= self.transform.scale;
            self.parts.push(part);
        }
    }

    /// The lowest and highest corners of a box round the solids.
    pub fn bounds(&self) -> [Vec3; 2] {
        let reach = |axis: Vec3| {
            let solids = self.parts.iter().filter(|part| part.operation == Operation::Add);
            let reaches = solids.map(|part| {
                // As if every part were an ellipsoid; the corners of its box are mostly empty.
                let own = part.transform.measure(axis).stretched(part.extent()).length();
                part.transform.origin.dot(axis) + own
            });
            reaches.fold(f32::MIN, f32::max)
        };
        [-1.0, 1.0].map(|sign| {
            Vec3::new(reach(Vec3::X * sign), reach(Vec3::Y * sign), reach(Vec3::Z * sign)) * sign
        })
    }

    /// `None` if there is nothing solid among `parts`.
    fn unlit<'a>(parts: impl Iterator<Item = &'a Part>) -> Option<Model> {
        let mut model = Model::default();
        model.parts.extend(parts.cloned());
        for part in model.parts.iter_mut().filter(|part| part.material.finish == Finish::Glowing) {
            part.material.finish = Finish::Plain;
        }
        model.parts.iter().any(|part| part.operation == Operation::Add).then_some(model)
    }
}

#[cfg(test)]
mod tests {
    use super::super::material::BONE;
    use super::super::space::Transform;
    use super::*;

    #[test]
    fn only_outermost_groups_with_solids_become_pieces() {
        let mut model = Model::default();
        model.within(Transform::default(), |model| {
            model.mirrored(|model| _ = model.ball((5, 0, 0), 1, BONE));
        });
        model.within(Transform::default(), |model| _ = model.ball(Vec3::ZERO, 9, BONE).stain());
        model.within(Transform::at((0, 20, 0)), |model| _ = model.ball(Vec3::ZERO, 2, BONE));
        let bounds: Vec<_> = model.pieces().iter().map(Model::bounds).collect();
        let pair = [Vec3::new(-6.0, -1.0, -1.0), Vec3::new(6.0, 1.0, 1.0)];
        assert_eq!(bounds, [pair, [Vec3::new(-2.0, 18.0, -2.0), Vec3::new(2.0, 22.0, 2.0)]]);
    }
}
