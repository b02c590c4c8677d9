//! The raycaster proper: one ray over the map for each column, front to back.
//!
//! A column starts wholly open. Each sector that its ray crosses takes rows from the bottom for
//! its floor and from the top for its ceiling, and each change of height takes more, until a wall
//! takes what is left. So no pixel of the level is drawn twice.
//!
//! Neighbouring rays mostly cross the same lines, so they travel together as a beam, one in each
//! lane of a vector. Only its outer rays walk the grid; where they part, the beam splits.

use fearless_simd::{f32x16, i32x16, prelude::*};

use super::camera::{Camera, MAX_DEPTH};
use super::exit::{Exit, ExitFinder, Line};
use super::geometry::{Geometry, Sector, SectorKind};
use super::grid_walk::GridWalk;
use super::lanes::{Lanes, kernel};
use super::patch::{ClipWindow, Columns, RayFog, RayPacket, RowRanges, Spans};
use super::surface::{Face, Part, Surface};
use crate::level::DoorShape;

/// Keeps a surface that touches the eye from being infinitely large.
pub const MIN_DEPTH: f32 = 1.0 / 256.0;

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
            f32x16::load_array(lanes, packet.rays_x).abs().max(GridWalk::MIN_SPEED).recip(),
            f32x16::load_array(lanes, packet.rays_y).abs().max(GridWalk::MIN_SPEED).recip(),
        ];
        let beam = Beam {
            columns: Columns { first: 0, end: count },
            cell: geometry.cell_at(camera.eye.x as i32, camera.eye.y as i32),
            top: i32x16::splat(lanes, 0),
            bottom: i32x16::splat(lanes, camera.height as i32),
            entry: f32x16::splat(lanes, MIN_DEPTH),
            depth: f32x16::splat(lanes, MIN_DEPTH),
            scale: f32x16::splat(lanes, camera.focal / MIN_DEPTH),
            fog: f32x16::splat(lanes, 0.0),
            ray_fog: RayFog::default(),
        };
        let mut tracer = Tracer { lanes, packet, camera, geometry, per_cell, beam };
        tracer.add_window();
        let exit = tracer.split_off();
        tracer.follow(exit);
    });
}

/// Neighbouring rays that have come the same way. Lanes outside its columns mean nothing.
#[derive(Clone, Copy)]
struct Beam<L: Lanes> {
    columns: Columns,
    /// Where they entered the sector that they are in.
    cell: usize,
    /// The rows that nothing has taken yet.
    top: i32x16<L>,
    bottom: i32x16<L>,
    /// The depth at which each ray entered the sector that it last crossed.
    entry: f32x16<L>,
    /// How far each ray has come, the pixels that one cell covers there, and its optical depth.
    depth: f32x16<L>,
    scale: f32x16<L>,
    fog: f32x16<L>,
    /// Along its first ray.
    ray_fog: RayFog,
}

struct Tracer<'a, L: Lanes> {
    lanes: L,
    packet: &'a mut RayPacket,
    camera: &'a Camera,
    geometry: &'a Geometry,
    /// The depth that each ray gains with one cell east or west, and north or south.
    per_cell: [f32x16<L>; 2],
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
                    let Beam { columns, depth, .. } = self.beam;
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
        let Beam { columns, cell, top, bottom, depth, ray_fog, .. } = self.beam;
        self.packet.windows.push(ClipWindow {
            columns,
            rows: RowRanges { tops: top.into(), bottoms: bottom.into() },
            depths: columns
                .mask(self.lanes)
                .select(depth, f32x16::splat(self.lanes, f32::INFINITY))
                .into(),
            ray_fog,
            sector: self.geometry.sector_index(cell),
        });
        top.simd_lt(bottom).to_bitmask() & columns.bits() == 0
    }

    /// Where the first ray leaves its sector, and the end of the columns whose rays do the same.
    #[inline(always)]
    fn find_exit(&self) -> (Exit, usize) {
        let (Columns { first, end }, depths) = (self.beam.columns, self.beam.depth.to_array());
        let finder = ExitFinder::new(self.geometry, self.camera.eye, self.beam.cell);
        let (exit, depth) = finder.follow(self.packet.ray(first), depths[first]);
        let (mut agreeing, mut differing, mut tried) = (first, end, end - 1);
        while tried != agreeing {
            let (other, other_depth) = finder.follow(self.packet.ray(tried), depths[tried]);
            // While two rays are less than a cell apart, nothing can stand between them unseen.
            let apart = (tried - first) as i32 as f32 * depth.max(other_depth);
            if other == exit && apart < self.camera.focal {
                agreeing = tried;
            } else {
                differing = tried;
            }
            tried = (agreeing + differing) / 2;
        }
        (exit, differing)
    }

    #[inline(always)]
    fn leave_by(&mut self, exit: Exit) {
        let geometry = self.geometry;
        let index = geometry.sector_index(self.beam.cell);
        let sector = &geometry.sectors[index as usize];
        let depth = match exit {
            Exit::Edge { cell, side, .. } => {
                self.depth_at(Line::of_edge(geometry, self.camera.eye, cell, side))
            }
            Exit::Leaf { line, .. } => self.depth_at(line),
            Exit::Sight => f32x16::splat(self.lanes, MAX_DEPTH),
        };
        self.cross(index, sector, depth);
        match exit {
            Exit::Edge { cell, side, next } => {
                self.beam.cell = next as usize;
                // In maker's mode the eye can be inside a wall.
                if !sector.is_solid() {
                    let face = |part| Surface::Wall(Face { cell, side, part });
                    self.enter(sector, geometry.sector(next as usize), face);
                }
            }
            Exit::Leaf { face, .. } => {
                self.close_sky(sector, sector.shape.ceiling);
                self.fill(Surface::Wall(face));
            }
            Exit::Sight => self.fill(if sector.open_to_sky { Surface::Sky } else { Surface::Fog }),
        }
    }

    #[inline(always)]
    fn depth_at(&self, line: Line) -> f32x16<L> {
        self.per_cell[usize::from(line.runs_east)] * line.ahead
    }

    /// Moves on to `depth`, drawing the floor and the ceiling on the way.
    #[inline(always)]
    fn cross(&mut self, index: u32, sector: &Sector, depth: f32x16<L>) {
        let (beam, style) = (&mut self.beam, self.geometry.style(sector));
        (beam.entry, beam.depth) = (beam.depth, depth.max(beam.depth));
        beam.scale = f32x16::splat(self.lanes, self.camera.focal) / beam.depth;
        if sector.is_solid() {
            return;
        }
        let gained = beam.depth - beam.entry;
        beam.fog += gained * style.fog_density;
        beam.ray_fog = beam.ray_fog.after(style, gained[beam.columns.first]);
        if sector.shape.floor < self.camera.eye.z {
            self.draw_from(Surface::Floor { sector: index }, sector.shape.floor);
        }
        if sector.shape.ceiling > self.camera.eye.z && !sector.open_to_sky {
            self.draw_down_to(Surface::Ceiling { sector: index }, sector.shape.ceiling);
        }
    }

    /// Draws what stands on the line between two sectors.
    #[inline(always)]
    fn enter(&mut self, from: &Sector, to: &Sector, face: impl Fn(Part) -> Surface) {
        if to.is_solid() {
            self.close_sky(from, from.shape.ceiling);
            if to.form != SectorKind::Wall {
                self.draw_from(face(Part::Switch), from.shape.floor + 1.0);
            }
            return self.fill(face(Part::Wall));
        }
        if to.shape.floor > from.shape.floor {
            self.draw_from(face(Part::Riser), to.shape.floor);
        }
        if to.open_to_sky {
            return;
        }
        self.close_sky(from, from.shape.ceiling.max(to.shape.ceiling));
        if to.form == SectorKind::Door(DoorShape::Block) {
            self.draw_down_to(face(Part::Lintel), self.geometry.style(to).heights.1);
            self.draw_down_to(face(Part::Block), to.shape.ceiling);
        } else if to.shape.ceiling < from.shape.ceiling {
            self.draw_down_to(face(Part::Lintel), to.shape.ceiling);
        }
    }

    /// Under the sky nothing is drawn overhead until something rises to the height `z`.
    #[inline(always)]
    fn close_sky(&mut self, sector: &Sector, z: f32) {
        if sector.open_to_sky {
            self.draw_down_to(Surface::Sky, z);
        }
    }

    #[inline(never)]
    fn draw_down_to(&mut self, surface: Surface, z: f32) {
        kernel!(self.lanes, {
            let bottom = self.row(z);
            let top = std::mem::replace(&mut self.beam.top, bottom);
            self.draw(surface, [top, bottom]);
        });
    }

    #[inline(never)]
    fn draw_from(&mut self, surface: Surface, z: f32) {
        kernel!(self.lanes, {
            let top = self.row(z);
            let bottom = std::mem::replace(&mut self.beam.bottom, top);
            self.draw(surface, [top, bottom]);
        });
    }

    fn fill(&mut self, surface: Surface) {
        self.draw_down_to(surface, f32::NEG_INFINITY);
    }

    /// In each column, the first row whose centre is below height `z`, kept to what is open.
    #[inline(always)]
    fn row(&self, z: f32) -> i32x16<L> {
        let (camera, beam) = (self.camera, &self.beam);
        let row = beam.scale * (camera.eye.z - z) + (camera.horizon + 0.5);
        row.clamp(0.0, camera.height).to_int::<i32x16<L>>().max(beam.top).min(beam.bottom)
    }

    #[inline(always)]
    fn draw(&mut self, surface: Surface, [top, bottom]: [i32x16<L>; 2]) {
        let Beam { columns, entry, depth, fog, ray_fog, .. } = self.beam;
        if let Some(columns) = Columns::around(top.simd_lt(bottom).to_bitmask() & columns.bits()) {
            let spans = Spans {
                rows: RowRanges { tops: top.into(), bottoms: bottom.into() },
                nears: entry.into(),
                fars: depth.into(),
                fogs: fog.into(),
            };
            self.packet.add(self.lanes, surface, columns, &spans, ray_fog);
        }
    }
}
