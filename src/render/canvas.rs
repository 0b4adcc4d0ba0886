//! Flat drawing: shapes and text under a transform, in the order given.

use super::colour::Colour;
use super::font::Font;
use super::gpu::{Edge, Fill, Shader, SpriteVertex, Sprites};
use super::inset::{Inset, Subject};
use super::palette::{GHOST, INK};
use crate::math::{lerp, ramp};
use crate::screen::Rect;
use glam::{vec2, Affine2, Vec2, Vec3};

/// The distance field's value on a glyph's outline, and on the dark border round it.
const GLYPH_EDGE: f32 = 0.5;
const GLYPH_BORDER_EDGE: f32 = 0.2;

/// Physical pixels over which a smooth edge fades.
const SMOOTHING: f32 = 1.4;
/// The radius of the disc that a polygon's wedges are cut from, as a multiple of that. It packs into a byte exactly.
const WEDGE_DISC: f32 = 127.5;
/// Keeps a sharp corner from growing into a spike.
const BLUNTEST_MITRE: f32 = 0.2;

/// Physical pixels. A ring with a hole of this radius is worth the triangles that leave the hole out.
const LEAST_HOLE: f32 = 24.0;

/// The opacity of what has given way, and the logical pixels either side of touching over which it does.
const GIVEN_WAY: f32 = 0.22;
const GIVING_WAY: f32 = 10.0;

/// How to set a line of text.
#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub colour: Colour,
    /// The share of the line that lies left of its anchor.
    pub align: f32,
    /// Whether it has a dark border, to be read against anything.
    pub bordered: bool,
}

impl Type {
    /// Centred, with no border.
    pub const fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, align: 0.5, bordered: false }
    }

    pub const fn aligned(self, align: f32) -> Self {
        Self { align, ..self }
    }

    pub const fn bordered(self) -> Self {
        Self { bordered: true, ..self }
    }
}

/// Where and how strongly things are being drawn.
#[derive(Clone, Copy)]
struct Pen {
    to_screen: Affine2,
    /// The size of a physical pixel, in the units being drawn in.
    pixel: f32,
    opacity: f32,
    /// From true colours (0) to a ghost's (1).
    pallor: f32,
    /// What colours are multiplied by.
    tint: Vec3,
}

pub struct Canvas {
    sprites: Sprites<Vec2>,
    insets: Vec<Inset>,
    font: Font,
    pen: Pen,
    /// What must stay in sight, as centres and radii in logical pixels.
    clearings: Vec<(Vec2, f32)>,
}

impl Canvas {
    pub fn new(font: Font) -> Self {
        Self {
            sprites: Sprites::default(),
            insets: Vec::new(),
            font,
            clearings: Vec::new(),
            pen: Pen { to_screen: Affine2::IDENTITY, pixel: 1.0, opacity: 1.0, pallor: 0.0, tint: Vec3::ONE },
        }
    }

    /// Starts an empty picture, in logical pixels.
    pub fn begin(&mut self, pixel_ratio: f32) {
        self.sprites.clear();
        self.insets.clear();
        self.clearings.clear();
        self.pen.pixel = 1.0 / pixel_ratio;
    }

    pub fn sprites(&self) -> &Sprites<Vec2> {
        &self.sprites
    }

    pub fn insets(&self) -> &[Inset] {
        &self.insets
    }

    /// Shows `subject` in `rect`, over what has been drawn so far and under what follows.
    pub fn inset(&mut self, rect: Rect, subject: Subject) {
        let to_screen = self.pen.to_screen * Affine2::from_translation(rect.centre());
        let (opacity, order) = (self.pen.opacity, self.sprites.len());
        self.insets.push(Inset { subject, to_screen, size: rect.size, opacity, order });
    }

    /// Runs `draw` in the coordinates that `transform` maps to the present ones.
    pub fn within(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        let pixel = self.pen.pixel / transform.matrix2.x_axis.length();
        self.with_pen(Pen { to_screen: self.pen.to_screen * transform, pixel, ..self.pen }, draw);
    }

    /// Runs `draw` with its origin at `origin`, and `scale` times as large.
    pub fn at(&mut self, origin: Vec2, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.within(Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, origin), draw);
    }

    /// Runs `draw` at a share of the present opacity.
    pub fn faded(&mut self, share: f32, draw: impl FnOnce(&mut Self)) {
        if share > 0.0 {
            self.with_pen(Pen { opacity: self.pen.opacity * share.min(1.0), ..self.pen }, draw);
        }
    }

    /// Runs `draw`, all of whose shapes are opaque and have hard edges. Large ones fill in half the time that way.
    pub fn opaque(&mut self, draw: impl FnOnce(&mut Self)) {
        if self.pen.opacity == 1.0 {
            self.sprites.use_shader(Shader::Opaque);
        }
        draw(self);
        self.sprites.use_shader(Shader::Shapes);
    }

    /// Marks something that the player must see, such as a gate or a threat.
    pub fn keep_clear(&mut self, centre: Vec2, radius: f32) {
        let to_screen = self.pen.to_screen;
        self.clearings.push((to_screen.transform_point2(centre), radius * to_screen.matrix2.x_axis.length()));
    }

    /// Runs `draw`, which keeps within `rect`. It fades as anything that is kept clear comes under it.
    pub fn giving_way(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let [one, other] = [rect.corner, rect.end()].map(|corner| self.pen.to_screen.transform_point2(corner));
        let gap =
            |&(centre, radius): &(Vec2, f32)| centre.distance(centre.clamp(one.min(other), one.max(other))) - radius;
        let nearest = self.clearings.iter().map(gap).fold(f32::MAX, f32::min);
        self.faded(lerp(GIVEN_WAY, 1.0, ramp(nearest, -GIVING_WAY, GIVING_WAY)), draw);
    }

    /// Runs `draw` in light of this colour.
    pub fn tinted(&mut self, light: Colour, draw: impl FnOnce(&mut Self)) {
        self.with_pen(Pen { tint: self.pen.tint * light.rgb, ..self.pen }, draw);
    }

    /// Runs `draw` pale and see-through.
    pub fn ghostly(&mut self, draw: impl FnOnce(&mut Self)) {
        self.with_pen(Pen { opacity: self.pen.opacity * 0.4, pallor: 0.8, ..self.pen }, draw);
    }

    /// A polygon, all of which can be seen from its first corner. Its edges are smooth if they can all be seen from its middle.
    pub fn polygon(&mut self, corners: &[Vec2], colour: Colour) {
        self.grown_polygon(corners, 0.0, colour);
    }

    /// A polygon with a border of this width outside it.
    pub fn outlined(&mut self, corners: &[Vec2], colour: Colour, width: f32, border: Colour) {
        self.grown_polygon(corners, width, border);
        self.polygon(corners, colour);
    }

    /// A polygon with a colour at each corner, and hard edges.
    pub fn shaded(&mut self, corners: impl IntoIterator<Item = (Vec2, Colour)>) {
        let pen = self.pen;
        self.sprites.fan(corners.into_iter().map(|(at, colour)| pen.vertex(at, Vec2::ZERO, colour, Edge::SOLID)));
    }

    /// A band through pairs of points, one on each of its sides. Its edges are hard, so that bands can be laid side by side.
    pub fn band(&mut self, rungs: impl IntoIterator<Item = [(Vec2, Colour); 2]>) {
        let pen = self.pen;
        let corners = rungs.into_iter().flatten();
        self.sprites.grid(2, corners.map(|(at, colour)| pen.vertex(at, Vec2::ZERO, colour, Edge::SOLID)));
    }

    /// A band with smooth edges.
    pub fn ribbon(&mut self, rungs: impl IntoIterator<Item = [(Vec2, Colour); 2]>) {
        let (pen, fade) = (self.pen, SMOOTHING * self.pen.pixel);
        let corners = rungs.into_iter().flat_map(|[(one, one_colour), (other, other_colour)]| {
            let (way, width) = ((other - one).normalize_or_zero(), one.distance(other));
            let (out, edge) = (way * fade / 2.0, Edge::disc(2.0 * fade / (width + fade)));
            [pen.vertex(one - out, Vec2::NEG_Y, one_colour, edge), pen.vertex(other + out, Vec2::Y, other_colour, edge)]
        });
        self.sprites.grid(2, corners);
    }

    pub fn rect(&mut self, rect: Rect, colour: Colour) {
        let corners = [rect.corner, rect.point(1.0, 0.0), rect.end(), rect.point(0.0, 1.0)];
        let is_upright = self.pen.to_screen.matrix2.x_axis.y == 0.0;
        if is_upright {
            self.hard_polygon(&corners, colour);
        } else {
            self.polygon(&corners, colour);
        }
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        self.round(centre, Vec2::splat(radius), colour, Edge::disc(self.pen.pixel / radius));
    }

    pub fn ellipse(&mut self, centre: Vec2, radii: Vec2, colour: Colour) {
        self.round(centre, radii, colour, Edge::disc(self.pen.pixel / radii.min_element()));
    }

    pub fn ring(&mut self, centre: Vec2, radii: Vec2, width: f32, colour: Colour) {
        let softness = self.pen.pixel / radii.min_element();
        let (pen, edge) = (self.pen, Edge::ring(1.0 - width / radii.max_element() - softness, softness));
        if radii.min_element() - width < LEAST_HOLE * pen.pixel {
            return self.round(centre, radii, colour, edge);
        }
        let fill = pen.fill(colour, edge);
        self.sprites.grid(2, edge.hoop().map(|uv| pen.place(fill, centre + uv * radii, uv)));
    }

    /// A spot that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        let (pen, fill) = (&self.pen, self.pen.fill(colour, Edge::GLOW));
        if colour.alpha > 0.0 {
            self.sprites.fan(Sprites::GLOW_OUTLINE.map(|uv| pen.place(fill, centre + uv * radius, uv)));
        }
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, colour: Colour) {
        let (pen, (radius, fill)) = (self.pen, self.pen.nib(width, colour));
        let along = (to - from).try_normalize().unwrap_or(Vec2::X) * radius;
        let corners = [(from, -1.0), (from, 0.0), (to, 0.0), (to, 1.0)].into_iter().flat_map(|(end, out)| {
            [-1.0, 1.0].map(|side| {
                let at = end + along * out + along.perp() * side;
                pen.place(fill, at, vec2(out, side))
            })
        });
        self.sprites.grid(2, corners);
    }

    pub fn path(&mut self, points: &[Vec2], width: f32, colour: Colour) {
        let nib = self.pen.nib(width, colour);
        self.trace(points, &|_| nib);
    }

    /// A path with the width and colour that `style` gives for each point's index.
    pub fn varied_path(&mut self, points: &[Vec2], style: impl Fn(usize) -> (f32, Colour)) {
        let pen = self.pen;
        self.trace(points, &|index| {
            let (width, colour) = style(index);
            pen.nib(width, colour)
        });
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, colour: Colour) {
        self.rounded_gradient(rect, radius, colour, colour);
    }

    pub fn rounded_gradient(&mut self, rect: Rect, radius: f32, top: Colour, bottom: Colour) {
        let radius = radius.min(rect.size.min_element() / 2.0);
        self.nine_patch(rect, radius, (top, bottom), Edge::disc(self.pen.pixel / radius));
    }

    /// The border of a rectangle with round corners.
    pub fn frame(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        let softness = self.pen.pixel / radius;
        self.nine_patch(rect, radius, (colour, colour), Edge::ring(1.0 - width / radius - softness, softness));
    }

    pub fn measure(&self, text: &str, size: f32) -> f32 {
        crate::text::width(text, size)
    }

    /// A line of text, whose capitals are centred on the height of `anchor`.
    pub fn text(&mut self, text: &str, anchor: Vec2, style: Type) {
        let start = anchor + vec2(-style.align * self.measure(text, style.size), Font::CAP_HEIGHT / 2.0 * style.size);
        if style.bordered {
            let drop = vec2(0.0, 0.03 * style.size);
            self.glyphs(
                text,
                start + drop,
                style.size,
                INK.faded(style.colour.alpha * self.pen.opacity),
                GLYPH_BORDER_EDGE,
            );
        }
        self.glyphs(text, start, style.size, style.colour, GLYPH_EDGE);
    }

    /// A line of text in a box, made smaller if it must be.
    pub fn text_in(&mut self, text: &str, rect: Rect, style: Type) {
        let size = style.size.min(rect.size.x / self.measure(text, 1.0));
        self.text(text, rect.point(style.align, 0.5), Type { size, ..style });
    }

    fn hard_polygon(&mut self, corners: &[Vec2], colour: Colour) {
        let (pen, fill) = (&self.pen, self.pen.fill(colour, Edge::SOLID));
        self.sprites.fan(corners.iter().map(|&corner| pen.place(fill, corner, Vec2::ZERO)));
    }

    /// A polygon whose sides are moved out by `growth`. It is cut into wedges from its middle, and each is drawn as a strip
    /// from the rim of a large disc, so that the shader fades its outer side.
    fn grown_polygon(&mut self, corners: &[Vec2], growth: f32, colour: Colour) {
        let middle = corners.iter().sum::<Vec2>() / corners.len() as f32;
        let side = |index: usize| (corners[index % corners.len()], corners[(index + 1) % corners.len()]);
        let turn = |index: usize| (side(index).0 - middle).perp_dot(side(index).1 - middle);
        let winding = turn(0).signum();
        if (0..corners.len()).any(|index| turn(index) * winding < 0.0) {
            return self.hard_polygon(corners, colour);
        }
        let (pen, fade) = (self.pen, SMOOTHING * self.pen.pixel);
        let (fill, growth) = (pen.fill(colour, Edge::disc(1.0 / WEDGE_DISC)), growth + fade / 2.0);
        let outward = |index: usize| (side(index).0 - side(index).1).perp().normalize_or_zero() * winding;
        let mut before = outward(corners.len() - 1);
        self.sprites.wedges(corners.iter().enumerate().map(|(index, &corner)| {
            let after = outward(index);
            let mitre = (before + after) / (1.0 + before.dot(after)).max(BLUNTEST_MITRE);
            before = after;
            let depth = ((corner - middle).dot(after) + growth) / (fade * WEDGE_DISC);
            [
                pen.place(fill, middle, Vec2::X * (1.0 - depth).max(0.0)),
                pen.place(fill, corner + mitre * growth, Vec2::X),
            ]
        }));
    }

    fn trace(&mut self, points: &[Vec2], nib_at: &dyn Fn(usize) -> (f32, Fill)) {
        let pen = self.pen;
        let rungs = points.iter().enumerate().flat_map(|(index, &at)| {
            let (radius, fill) = nib_at(index);
            let along = points[(index + 1).min(points.len() - 1)] - points[index.saturating_sub(1)];
            let across = along.normalize_or_zero().perp() * radius;
            [pen.place(fill, at - across, Vec2::NEG_Y), pen.place(fill, at + across, Vec2::Y)]
        });
        self.sprites.grid(2, rungs);
    }

    fn glyphs(&mut self, text: &str, mut start: Vec2, size: f32, colour: Colour, level: f32) {
        let (pen, edge) = (self.pen, Edge::glyph(level, Font::FIELD_PER_EM * self.pen.pixel / size));
        let fill = pen.fill(colour, edge);
        self.sprites.use_shader(Shader::Lettering);
        for (glyph, advance) in text.chars().map(|character| self.font.glyph(character)) {
            let corner = |(x, y)| pen.place(fill, start + glyph.bounds.point(x, y) * size, glyph.source.point(x, y));
            self.sprites.quad([(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(corner));
            start.x += advance * size;
        }
    }

    fn round(&mut self, centre: Vec2, radii: Vec2, colour: Colour, edge: Edge) {
        let (pen, fill) = (&self.pen, self.pen.fill(colour, edge));
        if colour.alpha > 0.0 {
            self.sprites.quad(Sprites::SQUARE.map(|uv| pen.place(fill, centre + uv * radii, uv)));
        }
    }

    /// A disc's quarters, pulled apart into the corners of `rect`.
    fn nine_patch(&mut self, rect: Rect, radius: f32, (top, bottom): (Colour, Colour), edge: Edge) {
        const CUTS: [(f32, f32); 4] = [(0.0, -1.0), (0.0, 0.0), (1.0, 0.0), (1.0, 1.0)];
        let (pen, core) = (self.pen, rect.shrunk(radius));
        let corners = CUTS.into_iter().flat_map(|(y, v)| {
            CUTS.map(|(x, u)| {
                let at = core.point(x, y) + vec2(u, v) * radius;
                pen.vertex(at, vec2(u, v), top.mix(bottom, (at.y - rect.corner.y) / rect.size.y), edge)
            })
        });
        self.sprites.grid(4, corners);
    }

    fn with_pen(&mut self, pen: Pen, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.pen, pen);
        draw(self);
        self.pen = outer;
    }
}

impl Pen {
    /// The radius and the fill of a line of this width.
    fn nib(&self, width: f32, colour: Colour) -> (f32, Fill) {
        let radius = (width + self.pixel) / 2.0;
        (radius, self.fill(colour, Edge::disc(self.pixel / radius)))
    }

    fn fill(&self, colour: Colour, edge: Edge) -> Fill {
        let rgb = (colour.rgb * self.tint).lerp(GHOST.rgb, self.pallor);
        edge.filled(Colour { rgb, ..colour }.faded(self.opacity))
    }

    fn place(&self, fill: Fill, at: Vec2, uv: Vec2) -> SpriteVertex<Vec2> {
        fill.vertex(self.to_screen.transform_point2(at), uv)
    }

    fn vertex(&self, at: Vec2, uv: Vec2, colour: Colour, edge: Edge) -> SpriteVertex<Vec2> {
        self.place(self.fill(colour, edge), at, uv)
    }
}
