//! The shapes that give every screen the same look: bevels, plates, wells and glows.

use std::f32::consts::TAU;

use super::canvas::Canvas;
use super::colour::{BLACK, Colour, Gradient, SOOT, WHITE};
use super::frame::Fill;
use super::picture::Picture;
use super::rect::{Point, Rect, towards};

const ROUND_SEGMENTS: usize = 32;
const PLATE: Gradient = [Colour::hex(0x4c4848), Colour::hex(0x2c282a)];
const WELL: Gradient = [Colour::hex(0x0c090b), Colour::hex(0x1c1618)];
/// Light falls from the top left.
const RAISED: Gradient = [WHITE.faded(0.28), BLACK.faded(0.6)];
const SUNKEN: Gradient = [BLACK.faded(0.7), WHITE.faded(0.22)];

impl Canvas<'_> {
    /// A hairline inside the place: one colour at the top and left, the other opposite.
    pub(super) fn border(&mut self, mut place: Rect, [top_left, bottom_right]: Gradient) {
        let line = self.hairline();
        self.fill(place.cut_top(line), top_left);
        self.fill(place.cut_bottom(line), bottom_right);
        self.fill(place.cut_left(line), top_left);
        self.fill(place.cut_right(line), bottom_right);
    }

    pub(super) fn raise(&mut self, place: Rect) {
        self.border(place, RAISED);
    }

    /// A slab of metal that stands out from the screen.
    pub(super) fn plate(&mut self, place: Rect) {
        let line = self.hairline();
        self.fill(place.moved(4.0, 5.0), BLACK.faded(0.45));
        self.fill(place.inset(-line, -line), SOOT);
        self.shade(place, PLATE);
        let metal = self.sprite("bar");
        self.tile(&metal, place, WHITE.faded(0.4));
        self.raise(place);
    }

    /// A dark hollow in a plate, for things to be read in.
    pub(super) fn well(&mut self, place: Rect) {
        let line = self.hairline();
        self.shade(place, WELL);
        self.border(place.inset(-line, -line), SUNKEN);
    }

    pub(super) fn rivet(&mut self, centre: Point) {
        let head = Rect::around(centre, 3.0, 3.0);
        self.fill(head.moved(1.0, 1.0), BLACK.faded(0.6));
        self.shade(head, [Colour::hex(0xc8c0b4), Colour::hex(0x58524e)]);
    }

    /// Repeats a picture at one pixel to a unit.
    pub(super) fn tile(&mut self, picture: &Picture, mut place: Rect, tint: Colour) {
        let [width, height] = picture.size();
        while place.height > 0.0 {
            let mut row = place.cut_top(height.min(place.height));
            while row.width > 0.0 {
                let tile = row.cut_left(width.min(row.width));
                let part = Rect { x: 0.0, y: 0.0, ..tile };
                self.rectangle(tile, [tint; 4], Fill::Picture(picture.clone(), part));
            }
        }
    }

    /// A strip of colour that fades out at both ends.
    pub(super) fn band(&mut self, mut place: Rect, colour: Colour) {
        let end = place.width / 3.0;
        self.shade_across(place.cut_left(end), [colour.faded(0.0), colour]);
        self.shade_across(place.cut_right(end), [colour, colour.faded(0.0)]);
        self.fill(place, colour);
    }

    /// A groove filled from the left to a share of its length.
    pub(super) fn gauge(&mut self, place: Rect, share: f32, shade: Gradient) {
        self.fill(place, SOOT);
        self.border(place.inset(-self.hairline(), -self.hairline()), SUNKEN);
        self.shade(Rect { width: place.width * share.clamp(0.0, 1.0), ..place }, shade);
    }

    pub(super) fn triangle(&mut self, [first, second, third]: [Point; 3], colour: Colour) {
        self.quad([first, second, third, third], [colour; 4]);
    }

    /// `across` is where the stroke begins and ends, to the right of the way from `from` to `to`.
    pub(super) fn line(&mut self, [from, to]: [Point; 2], across: [f32; 2], colour: Colour) {
        let right = (to[1] - from[1]).atan2(to[0] - from[0]) + TAU / 4.0;
        let [[a, b], [c, d]] =
            across.map(|offset| [from, to].map(|end| towards(end, right, offset)));
        self.quad([a, b, c, d], [colour; 4]);
    }

    /// An outlined arrowhead. The angle is in radians, clockwise from pointing right.
    pub(super) fn arrow(&mut self, centre: Point, angle: f32, length: f32, colour: Colour) {
        const BARB_ANGLE: f32 = 2.45;
        let outline = SOOT.faded(f32::from(colour.0[3]) / 255.0);
        for (radius, notch, colour) in
            [(length / 2.0 + 2.0, 1.2, outline), (length / 2.0, 0.0, colour)]
        {
            let [tip, left, right] =
                [0.0, -BARB_ANGLE, BARB_ANGLE].map(|turn| towards(centre, angle + turn, radius));
            let notch = towards(centre, angle, -length / 5.0 - notch);
            self.quad([left, tip, notch, right], [colour; 4]);
        }
    }

    /// The space between two ellipses about one centre. `colours` gives the inner and the outer
    /// colour at each angle.
    pub(super) fn ring(&mut self, inner: Rect, outer: Rect, colours: impl Fn(f32) -> Gradient) {
        let on = |ellipse: Rect, angle: f32| {
            let [x, y] = ellipse.centre();
            [x + angle.cos() * ellipse.width / 2.0, y + angle.sin() * ellipse.height / 2.0]
        };
        for segment in 0..ROUND_SEGMENTS {
            let [from, to] = [segment, (segment + 1) % ROUND_SEGMENTS]
                .map(|step| step as f32 * TAU / ROUND_SEGMENTS as f32);
            let ([inner_from, outer_from], [inner_to, outer_to]) = (colours(from), colours(to));
            self.quad(
                [on(inner, from), on(inner, to), on(outer, from), on(outer, to)],
                [inner_from, inner_to, outer_from, outer_to],
            );
        }
    }

    /// An ellipse, shaded from its centre to its edge.
    pub(super) fn disc(&mut self, place: Rect, shade: Gradient) {
        self.ring(Rect::around(place.centre(), 0.0, 0.0), place, |_| shade);
    }

    /// Colour that creeps in from the edges of a place, as strongly at each angle as `colour` says.
    pub(super) fn vignette(&mut self, place: Rect, colour: impl Fn(f32) -> Colour) {
        const CLEAR_SHARE: f32 = 0.55;
        let [x, y] = place.centre();
        let spoke = |step: usize| {
            let angle = (step % ROUND_SEGMENTS) as f32 * TAU / ROUND_SEGMENTS as f32;
            let (down, right) = angle.sin_cos();
            let at = |share: f32| {
                [x + right * share * place.width / 2.0, y + down * share * place.height / 2.0]
            };
            (at(CLEAR_SHARE), at(right.abs().max(down.abs()).recip()), colour(angle))
        };
        for step in 0..ROUND_SEGMENTS {
            let ((inner, outer, colour), (next_inner, next_outer, next)) =
                (spoke(step), spoke(step + 1));
            self.quad(
                [inner, next_inner, outer, next_outer],
                [colour.faded(0.0), next.faded(0.0), colour, next],
            );
        }
    }
}
