//! The screen's shape, rectangles on it, and each player's part of it.

use glam::{vec2, Affine2, Vec2};

/// Logical pixels. The short and long sides of the phone that pages are designed for.
const PHONE_SHORT_SIDE: f32 = 390.0;
const PHONE_LONG_SIDE: f32 = 700.0;
/// How much of a bigger screen's extra size goes into bigger buttons and text.
const GROWTH: f32 = 0.6;
/// Layout units kept free inside the safe area.
const MARGIN: f32 = 10.0;

/// A rectangle whose y grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub corner: Vec2,
    pub size: Vec2,
}

impl Rect {
    /// The rectangle with this left, top, width and height.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { corner: vec2(x, y), size: vec2(width, height) }
    }

    /// The rectangle of this size round `centre`.
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { corner: centre - size / 2.0, size }
    }

    /// The point at these shares of the width and height.
    pub fn point(&self, x: f32, y: f32) -> Vec2 {
        self.corner + self.size * vec2(x, y)
    }

    pub fn centre(&self) -> Vec2 {
        self.point(0.5, 0.5)
    }

    /// The bottom right corner.
    pub fn end(&self) -> Vec2 {
        self.corner + self.size
    }

    /// A rectangle of `size` inside this one, pushed these shares of the way right and down.
    pub fn place(&self, size: Vec2, x: f32, y: f32) -> Self {
        Self { corner: self.corner + (self.size - size) * vec2(x, y), size }
    }

    /// Smaller by `by` on every side.
    pub fn shrunk(&self, by: f32) -> Self {
        Self { corner: self.corner + by, size: self.size - 2.0 * by }
    }

    pub fn moved(&self, by: Vec2) -> Self {
        Self { corner: self.corner + by, ..*self }
    }

    /// Cuts a strip off the top, and returns it.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { size: vec2(self.size.x, height), ..*self };
        self.corner.y += height;
        self.size.y -= height;
        strip
    }

    /// Cuts a strip off the left, and returns it.
    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { size: vec2(width, self.size.y), ..*self };
        self.corner.x += width;
        self.size.x -= width;
        strip
    }

    /// Cuts a strip off the bottom, and returns it.
    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.size.y -= height;
        Self::new(self.corner.x, self.end().y, self.size.x, height)
    }

    /// Cuts a strip off the right, and returns it.
    pub fn cut_right(&mut self, width: f32) -> Self {
        self.size.x -= width;
        Self::new(self.end().x, self.corner.y, width, self.size.y)
    }

    /// The cell of that index when it is divided into a grid, in reading order.
    pub fn cell(&self, index: usize, columns: usize, rows: usize, gap: f32) -> Self {
        let pitch = (self.size + gap) / vec2(columns as f32, rows as f32);
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Self { corner: self.corner + pitch * place, size: pitch - gap }
    }

    /// Whether `point` is in it or on its edge.
    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(self.corner).all() && point.cmple(self.end()).all()
    }
}

/// Logical pixels along each edge that a notch or a system bar may cover.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    /// At the left and the top.
    pub near: Vec2,
    /// At the right and the bottom.
    pub far: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    /// In logical pixels.
    pub size: Vec2,
    /// Where not to put anything that matters.
    pub insets: Insets,
}

impl Screen {
    /// A screen with no notches.
    pub fn new(width: f32, height: f32) -> Self {
        Self { size: vec2(width, height), insets: Insets::default() }
    }

    /// Logical pixels to a layout unit: 1 on a phone, and more on anything bigger.
    pub fn zoom(&self) -> f32 {
        let times_larger = (self.size.min_element() / PHONE_SHORT_SIDE).min(self.size.max_element() / PHONE_LONG_SIDE);
        1.0 + (times_larger - 1.0).max(0.0) * GROWTH
    }

    /// All of it, in layout units.
    pub fn whole(&self) -> Rect {
        Rect { corner: Vec2::ZERO, size: self.size / self.zoom() }
    }

    /// The part that is clear of edges and notches, in layout units.
    pub fn safe(&self) -> Rect {
        let Insets { near, far } = self.insets;
        Rect { corner: near / self.zoom(), size: (self.size - near - far) / self.zoom() }.shrunk(MARGIN)
    }

    /// Whether it is held sideways.
    pub fn is_wide(&self) -> bool {
        self.size.x > self.size.y
    }
}

/// One player's part of the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pane {
    /// In shares of the screen's width and height.
    pub shares: Rect,
    /// The way across the screen that is to the right for its player, who may sit at any side of it.
    pub right: Vec2,
}

impl Pane {
    pub const WHOLE: Self = Self { shares: Rect::new(0.0, 0.0, 1.0, 1.0), right: Vec2::X };

    /// That of the player of this `index` among `count`. Two who are facing sit at the screen's short ends.
    pub fn of(index: usize, count: usize, is_facing: bool, is_wide: bool) -> Self {
        let cell = |index, columns, rows| Self::WHOLE.shares.cell(index, columns, rows, 0.0);
        let (shares, right) = match (count, is_facing, is_wide) {
            (1, ..) => return Self::WHOLE,
            (2, false, true) => (cell(index, 2, 1), Vec2::X),
            (2, false, false) => (cell(index, 1, 2), Vec2::X),
            (2, true, true) => (cell(index, 2, 1), [Vec2::Y, Vec2::NEG_Y][index]),
            (2, true, false) => (cell(1 - index, 1, 2), [Vec2::X, Vec2::NEG_X][index]),
            (3, ..) if index == 2 => (cell(1, 1, 2), Vec2::X),
            _ => (cell(index, 2, 2), Vec2::X),
        };
        Self { shares, right }
    }

    /// That of the title's race (0) or its raid (1).
    pub fn on_title(index: usize, screen: &Screen) -> Self {
        Self::of(index, 2, false, screen.is_wide())
    }

    /// Where it is, in logical pixels.
    pub fn rect(&self, screen: &Screen) -> Rect {
        Rect { corner: self.shares.corner * screen.size, size: self.shares.size * screen.size }
    }

    /// Whether a finger that lands `at` is its player's. Each place on `screen` or off it is in just one pane.
    pub fn takes(&self, at: Vec2, screen: &Screen) -> bool {
        let share = (at / screen.size).clamp(Vec2::ZERO, Vec2::splat(0.999));
        share.cmpge(self.shares.corner).all() && share.cmplt(self.shares.end()).all()
    }

    /// From its own logical pixels to those of `screen`.
    pub fn placement(&self, screen: &Screen) -> Affine2 {
        Affine2::from_cols(self.right, self.right.perp(), self.rect(screen).centre())
            * Affine2::from_translation(-self.size(screen) / 2.0)
    }

    /// Itself as a screen, as its player sees it.
    pub fn within(&self, screen: &Screen) -> Screen {
        let (size, to_own) = (self.size(screen), self.placement(screen).inverse());
        let [one, other] = [screen.insets.near, screen.size - screen.insets.far].map(|at| to_own.transform_point2(at));
        Screen {
            size,
            insets: Insets { near: one.min(other).max(Vec2::ZERO), far: (size - one.max(other)).max(Vec2::ZERO) },
        }
    }

    fn size(&self, screen: &Screen) -> Vec2 {
        self.right.rotate(self.rect(screen).size).abs()
    }
}
