//! Takes a beam from sector to sector, and hands out its rows to the surfaces on the way.

use super::beam::{Beam, Drawn, MIN_DEPTH};
use super::entrance::Entrance;
use super::exit::{Exit, ExitFinder, ExitKind, Line};
use crate::level::DoorShape;
use crate::math::Side;
use crate::render::camera::{Camera, MAX_DEPTH};
use crate::render::geometry::Geometry;
use crate::render::grid_walk::GridWalk;
use crate::render::lanes::{Floats, Integers, Lanes, kernel};
use crate::render::patch::{Columns, RayFog, RayPacket, Rows};
use crate::render::sector::{Cut, HeightPlane, Sector, SectorKind, Storey};
use crate::render::surface::{Face, Part, Profile, Surface};
use crate::render::vector::{Vec3, turned};

/// Fills `packet` with what `count` columns see, from `first_column` on.
pub fn trace<L: Lanes>(
    lanes: L,
    packet: &mut RayPacket,
    camera: &Camera,
    geometry: &Geometry,
    first_column: usize,
    count: usize,
) {
    kernel!(lanes, {
        packet.begin(camera, first_column, count);
        let per_cell = [
            Floats::load(lanes, &packet.rays_x).abs().max(GridWalk::MIN_SPEED).recip(),
            Floats::load(lanes, &packet.rays_y).abs().max(GridWalk::MIN_SPEED).recip(),
        ];
        let beam = Beam {
            columns: Columns { first: 0, end: count },
            entrance: Entrance::at_eye(geometry, camera.eye),
            sector: geometry.index_at(camera.eye),
            layer: 0,
            above: None,
            below: None,
            top: Integers::splat(lanes, 0),
            bottom: Integers::splat(lanes, camera.height as i32),
            entry: Floats::splat(lanes, MIN_DEPTH),
            depth: Floats::splat(lanes, MIN_DEPTH),
            scale: Floats::splat(lanes, camera.focal / MIN_DEPTH),
            fog: Floats::splat(lanes, 0.0),
            ray_fog: RayFog::default(),
        };
        let mut tracer = Tracer { lanes, packet, camera, geometry, per_cell, beam };
        tracer.add_window();
        let exit = tracer.split_off();
        tracer.follow(exit);
    });
}

struct Tracer<'a, L: Lanes> {
    lanes: L,
    packet: &'a mut RayPacket,
    camera: &'a Camera,
    geometry: &'a Geometry,
    /// The depth that each ray gains with one cell east or west, and north or south.
    per_cell: [Floats<L>; 2],
    beam: Beam<L>,
}

impl<L: Lanes> Tracer<'_, L> {
    /// Takes the beam through `exit` and on, until nothing is left open.
    #[inline(never)]
    fn follow(&mut self, mut exit: Exit) {
        kernel!(self.lanes, {
            loop {
                self.leave_by(exit);
                if self.add_window() {
                    let Beam { columns, ref depth, .. } = self.beam;
                    let deepest = depth[columns.first].max(depth[columns.end - 1]);
                    self.packet.max_depth = self.packet.max_depth.max(deepest);
                    return;
                }
                exit = self.split_off();
            }
        });
    }

    /// Follows to their ends the rays that leave the sector otherwise than the last one does, and
    /// tells how the rest leave it. The left ones go first, so that patches grow to the right.
    #[inline(never)]
    fn split_off(&mut self) -> Exit {
        kernel!(self.lanes, {
            loop {
                let (exit, end) = self.find_exit();
                if end == self.beam.columns.end {
                    return exit;
                }
                let rest =
                    Beam { columns: Columns { first: end, ..self.beam.columns }, ..self.beam };
                self.beam.columns.end = end;
                self.follow(exit);
                self.beam = rest;
            }
        })
    }

    /// Notes what is left open, and tells whether that is nothing.
    #[inline(always)]
    fn add_window(&mut self) -> bool {
        let storey = self.geometry[self.beam.sector].storey;
        self.beam.write_window(self.lanes, storey, self.packet.windows.add());
        !self.beam.is_open()
    }

    /// Where the first ray leaves its sector, and the end of the columns whose rays do the same.
    #[inline(always)]
    fn find_exit(&self) -> (Exit, usize) {
        let Beam { columns: Columns { first, end }, depth: ref depths, .. } = self.beam;
        let finder =
            ExitFinder::new(self.geometry, self.camera.eye, &self.beam.entrance, self.beam.sector);
        let (exit, depth) = finder.follow(self.packet.ray(first), depths[first]);
        let (mut shared, mut agreeing, mut differing, mut tried) = (exit, first, end, end - 1);
        while tried != agreeing {
            let (other, other_depth) = finder.follow(self.packet.ray(tried), depths[tried]);
            // While two rays are less than a cell apart, nothing can stand between them unseen.
            let apart = (tried - first) as i32 as f32 * depth.max(other_depth);
            match finder.joined(exit, other).filter(|_| apart < self.camera.focal) {
                Some(joined) => (shared, agreeing) = (joined, tried),
                None => differing = tried,
            }
            tried = (agreeing + differing) / 2;
        }
        (shared, differing)
    }

    #[inline(always)]
    fn leave_by(&mut self, exit: Exit) {
        let (geometry, index) = (self.geometry, self.beam.sector);
        let sector = &geometry[index];
        let Exit { cell, side, length, .. } = exit;
        match exit.kind {
            ExitKind::Edge => {
                self.cross(self.depth_at(Line::of_edge(geometry, self.camera.eye, cell, side)));
                let next = geometry.neighbour(cell as usize, side);
                let face = Face::new(cell, side, [index, geometry.entered(next, side)]);
                let face = Face { length, ..face };
                self.beam.entrance = Entrance::beyond(geometry, self.camera.eye, face);
                if sector.has_fences {
                    self.note_fence(Face { part: Part::OwnFence, ..face });
                }
                self.pass(face);
            }
            ExitKind::Diagonal | ExitKind::Column => self.meet_cut(),
            ExitKind::Leaf | ExitKind::LeafEdge => {
                let part = if exit.kind == ExitKind::Leaf { Part::Leaf } else { Part::LeafEdge };
                let face = Face { part, ..Face::new(cell, side, [index; 2]) };
                self.cross(self.depth_at(Line::of_leaf(geometry, self.camera.eye, face)));
                self.close_sky(sector, sector.ceiling());
                self.fill(Surface::Wall(face));
            }
            ExitKind::Sight => {
                self.cross(Floats::splat(self.lanes, MAX_DEPTH));
                self.fill(if sector.open_to_sky { Surface::Sky } else { Surface::Fog });
            }
        }
    }

    #[inline(always)]
    fn depth_at(&self, line: Line) -> Floats<L> {
        self.per_cell[usize::from(line.runs_east)] * line.ahead
    }

    /// Takes the beam to the diagonal or the column in its cell.
    #[inline(never)]
    fn meet_cut(&mut self) {
        kernel!(self.lanes, {
            let (cell, index) = (self.beam.entrance.first_cell(), self.beam.sector);
            let sector = &self.geometry[index];
            let middle = self.beam.entrance.first_middle();
            match sector.cut {
                Cut::Whole => {}
                Cut::Half { side, other } => {
                    let (side, inwards) = (turned(side, 2), Vec3::towards_corner(side) * -1.0);
                    let speed = self.along_rays(inwards).max(GridWalk::MIN_SPEED);
                    // A ray along the diagonal must not run out of the cell.
                    self.cross((speed.recip() * middle.dot(inwards)).min(self.beam.depth + 1.5));
                    let face = Face::new(cell as u32, side, [index, other]);
                    self.pass(Face { profile: Profile::Diagonal, ..face });
                }
                Cut::Column { radius } => {
                    let slants = Floats::load(self.lanes, &self.packet.slants);
                    let (squared, aside) = (slants * slants + 1.0, self.along_rays(middle.right()));
                    let half_chord = (squared * (radius * radius) - aside * aside).max(0.0).sqrt();
                    self.cross((self.along_rays(middle) - half_chord) / squared);
                    let face = Face::new(cell as u32, Side::East, [index; 2]);
                    let column = Surface::Wall(Face { profile: Profile::Round, ..face });
                    // Under the sky, what is taller shows above it.
                    if sector.open_to_sky {
                        self.draw_from(column, sector.ceiling());
                        self.beam.entrance.is_past_column = true;
                    } else {
                        self.fill(column);
                    }
                }
            }
        });
    }

    /// The dot product of each ray with a level vector.
    #[inline(always)]
    fn along_rays(&self, vector: Vec3) -> Floats<L> {
        Floats::load(self.lanes, &self.packet.rays_x) * vector.x
            + Floats::load(self.lanes, &self.packet.rays_y) * vector.y
    }

    /// Moves on to `depth`, drawing the floor and the ceiling on the way.
    #[inline(always)]
    fn cross(&mut self, depth: Floats<L>) {
        let (index, eye) = (self.beam.sector, self.camera.eye);
        let sector = &self.geometry[index];
        let (beam, style) = (&mut self.beam, self.geometry.style(sector));
        (beam.entry, beam.depth) = (beam.depth, depth.max(beam.depth));
        beam.scale = Floats::splat(self.lanes, self.camera.focal) / beam.depth;
        if sector.is_solid() {
            return;
        }
        let gained = beam.depth - beam.entry;
        beam.fog = beam.fog + gained * style.fog_density;
        beam.ray_fog = beam.ray_fog.after(style, gained[beam.columns.first]);
        if sector.floor().at(eye) < eye.z {
            self.draw_from(Surface::Floor { sector: sector.shared_floor }, sector.floor());
        }
        if sector.ceiling().at(eye) > eye.z && !sector.open_to_sky {
            self.draw_down_to(Surface::Ceiling { sector: sector.shared_ceiling }, sector.ceiling());
        }
    }

    /// Takes the beam through a face into what lies behind, of which the face names the lowest.
    #[inline(always)]
    fn pass(&mut self, face: Face) {
        if self.geometry[face.front].is_solid() {
            // The editor's eye can be inside a wall.
            self.beam.sector = self.geometry.storey_at(face.back, self.camera.eye.z);
        } else if self.geometry[face.back].storey == Storey::UnderDeck {
            self.fork(face);
        } else {
            self.enter(face);
        }
    }

    /// Parts the beam at the underside of a deck. If both parts are open, the upper one is followed
    /// to its end here.
    #[inline(never)]
    fn fork(&mut self, face: Face) {
        kernel!(self.lanes, {
            let seam = self.row(self.geometry[face.back].ceiling());
            let lower = Beam { top: seam, above: None, ..self.beam };
            (self.beam.bottom, self.beam.below) = (seam, None);
            self.enter(Face { back: face.back + 1, ..face });
            if !lower.is_open() {
                return;
            }
            if self.beam.is_open() {
                self.beam.layer = self.packet.add_layer(self.beam.columns);
                self.add_window();
                let exit = self.split_off();
                self.follow(exit);
            }
            self.beam = lower;
            self.enter(face);
        });
    }

    /// Draws what stands on the line between two sectors.
    #[inline(always)]
    fn enter(&mut self, face: Face) {
        let (geometry, part) = (self.geometry, |part| Surface::Wall(Face { part, ..face }));
        let (from, to) = (&geometry[face.front], &geometry[face.back]);
        self.beam.sector = face.back;
        if to.is_solid() {
            self.close_sky(from, from.ceiling());
            if to.form != SectorKind::Wall {
                self.draw_from(part(Part::Switch), (face.foot(geometry) + 1.0).into());
            }
            return self.fill(part(Part::Wall));
        }
        if to.has_fences && face.profile == Profile::Straight {
            self.note_fence(Face { part: Part::Fence, ..face });
        }
        if face.rises(geometry, from.floor(), to.floor()) {
            self.draw_from(part(Part::Riser), to.floor());
        }
        if to.open_to_sky {
            return;
        }
        let has_lintel = face.rises(geometry, to.ceiling(), from.ceiling());
        self.close_sky(from, if has_lintel { from.ceiling() } else { to.ceiling() });
        if to.form == SectorKind::Door(DoorShape::Block) {
            self.draw_down_to(part(Part::Lintel), geometry.style(to).heights.1.into());
            self.draw_down_to(part(Part::Block), to.ceiling());
        } else if has_lintel {
            self.draw_down_to(part(Part::Lintel), to.ceiling());
        }
    }

    #[inline(never)]
    fn note_fence(&mut self, face: Face) {
        let Some((sector, fence)) = face.fence(self.geometry) else { return };
        kernel!(self.lanes, {
            let mut top = self.row(sector.ceiling());
            if let Some(height) = fence.height {
                top = top.max(self.row(sector.floor().raised(height)));
            }
            let bottom = self.row(sector.floor()).max(top);
            if let Some(columns) = self.beam.columns_between([top, bottom]) {
                let fence = (Surface::Wall(face), columns);
                let patch = self.packet.fence_for(self.geometry, fence, self.beam.ray_fog);
                self.beam.write_spans(self.lanes, [top, bottom], columns.first, patch);
            }
        });
    }

    /// Under the sky nothing is drawn overhead until something rises to `plane`.
    #[inline(always)]
    fn close_sky(&mut self, sector: &Sector, plane: HeightPlane) {
        if sector.open_to_sky {
            self.draw_down_to(Surface::Sky, plane);
        }
    }

    #[inline(never)]
    fn draw_down_to(&mut self, surface: Surface, plane: HeightPlane) {
        kernel!(self.lanes, {
            let bottom = self.row(plane);
            let top = std::mem::replace(&mut self.beam.top, bottom);
            self.beam.above = self.draw(surface, [top, bottom], self.beam.above);
        });
    }

    #[inline(never)]
    fn draw_from(&mut self, surface: Surface, plane: HeightPlane) {
        kernel!(self.lanes, {
            let top = self.row(plane);
            let bottom = std::mem::replace(&mut self.beam.bottom, top);
            self.beam.below = self.draw(surface, [top, bottom], self.beam.below);
        });
    }

    fn fill(&mut self, surface: Surface) {
        self.draw_down_to(surface, f32::NEG_INFINITY.into());
    }

    /// In each column, the first row whose centre is below `plane`, kept to what is open.
    #[inline(always)]
    fn row(&self, plane: HeightPlane) -> Integers<L> {
        let (camera, beam) = (self.camera, &self.beam);
        let mut row = beam.scale * (camera.eye.z - plane.at(camera.eye)) + (camera.horizon + 0.5);
        if !plane.is_level() {
            // A slope has a horizon of its own, which is tilted.
            row = row - self.along_rays(plane.slope * camera.focal);
        }
        row.clamp(0.0, camera.height).to_int().max(beam.top).min(beam.bottom)
    }

    /// Hands some rows to a surface. `last` took those just before them.
    #[inline(always)]
    fn draw(
        &mut self,
        surface: Surface,
        rows: [Integers<L>; 2],
        last: Option<Drawn>,
    ) -> Option<Drawn> {
        let patches = &mut self.packet.patches;
        let last = last.filter(|last| patches[last.patch as usize].surface == surface);
        let Some(columns @ Columns { first, .. }) = self.beam.columns_between(rows) else {
            return last;
        };
        if let Some(Drawn { patch, .. }) = last.filter(|last| last.holds(columns)) {
            self.beam.lengthen_spans(self.lanes, rows, columns, &mut patches[patch as usize].spans);
            return last;
        }
        let beginning = Rows { top: rows[0][first], bottom: rows[1][first] };
        let index =
            self.packet.patch_for(self.geometry, surface, columns, beginning, self.beam.ray_fog);
        self.beam.write_spans(self.lanes, rows, first, &mut self.packet.patches[index]);
        Some(Drawn::new(index, columns))
    }
}
