//! Rectangles, and the ways in which layouts cut them up.

/// `[x, y]`, with y growing downwards.
pub type Point = [f32; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn around([x, y]: Point, width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    /// Top left, top right, bottom left, bottom right.
    pub fn corners(self) -> [Point; 4] {
        let (right, bottom) = (self.right(), self.bottom());
        [[self.x, self.y], [right, self.y], [self.x, bottom], [right, bottom]]
    }

    pub fn contains(self, [x, y]: Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// Smaller by a margin on each side; a negative margin grows it.
    pub fn inset(self, across: f32, down: f32) -> Self {
        Self::around(self.centre(), self.width - 2.0 * across, self.height - 2.0 * down)
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down, self.width, self.height)
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor, self.width * factor, self.height * factor)
    }

    /// The largest rectangle of that shape that fits in the middle of this one.
    pub fn fit(self, [width, height]: [f32; 2]) -> Self {
        let scale = (self.width / width).min(self.height / height);
        Self::around(self.centre(), width * scale, height * scale)
    }

    /// Takes a strip off the top and returns it. The other cuts do likewise.
    pub fn cut_top(&mut self, height: f32) -> Self {
        self.y += height;
        self.height -= height;
        Self::new(self.x, self.y - height, self.width, height)
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.height -= height;
        Self::new(self.x, self.bottom(), self.width, height)
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        self.x += width;
        self.width -= width;
        Self::new(self.x - width, self.y, width, self.height)
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        self.width -= width;
        Self::new(self.right(), self.y, width, self.height)
    }
}

/// The point at a distance and an angle (radians clockwise from the right) from another.
pub fn towards([x, y]: Point, angle: f32, distance: f32) -> Point {
    [x + angle.cos() * distance, y + angle.sin() * distance]
}
