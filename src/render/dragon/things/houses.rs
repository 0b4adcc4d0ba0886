//! Houses, chapels, mills and tents. Each is built of the pieces that it comes apart in.

use super::{CLOTH, TIMBER};
use crate::math::Rng;
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{INK, WHITE};
use crate::rules::dragon::Thing;
use crate::screen::Rect;
use crate::track::country::{Biome, EntityKind};
use glam::{vec2, Vec2};
use std::f32::consts::FRAC_PI_2;

const SHADE: Colour = hex(0x8060ac);
const LAMP: Colour = hex(0xffc93c);
/// Metres: a storey's height, about, and the width of the dark line round each piece.
const STOREY: f32 = 3.4;
const SEAM: f32 = 0.14;
/// Metres that a wall goes down into the ground, so that no slope leaves a gap under it.
const FOOTING: f32 = 3.0;

/// How a region builds.
struct Style {
    walls: [u32; 3],
    roofs: [u32; 3],
    /// A roof's height, as a share of the house's width, and the share of that width that its ridge has.
    pitch: f32,
    ridge: f32,
    has_beams: bool,
}

/// In the order of [`Biome::ALL`].
#[rustfmt::skip]
const STYLES: [Style; 6] = [
    Style { walls: [0xfbe9cc, 0xf6d9b8, 0xefe2dc], roofs: [0xc8553d, 0xd9a04a, 0x4f86a8], pitch: 0.5, ridge: 0.0, has_beams: true },
    Style { walls: [0xfff0d4, 0xf8d8a8, 0xf0c8b0], roofs: [0x2ca098, 0x7c4048, 0x3c78b8], pitch: 0.2, ridge: 0.75, has_beams: false },
    Style { walls: [0xd8a878, 0xc89468, 0xe0bc90], roofs: [0x8890b0, 0x58a898, 0xa86858], pitch: 0.34, ridge: 0.3, has_beams: true },
    Style { walls: [0xffffff, 0xffe0d0, 0xfff4b8], roofs: [0x2c68c8, 0xe06848, 0x2ca098], pitch: 0.3, ridge: 0.45, has_beams: false },
    Style { walls: [0xc8784c, 0xd8484c, 0xe0a860], roofs: [0xf4f8ff, 0xe0ecff, 0xf4f8ff], pitch: 0.6, ridge: 0.0, has_beams: true },
    Style { walls: [0xc8b0b8, 0xb898a8, 0xd8c0a8], roofs: [0x40b0a8, 0xd87038, 0x8c88b8], pitch: 0.28, ridge: 0.55, has_beams: false },
];

#[derive(Clone, Copy)]
pub enum Piece {
    Wall {
        rect: Rect,
        colour: Colour,
        opening: Opening,
        has_beam: bool,
    },
    /// Half of a roof or of a tent, a chimney, or a mill's sail.
    Slab {
        corners: [Vec2; 4],
        colour: Colour,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Opening {
    Window,
    Door,
    None,
}

impl Piece {
    pub fn middle(&self) -> Vec2 {
        match self {
            Self::Wall { rect, .. } => rect.centre(),
            Self::Slab { corners, .. } => corners.iter().sum::<Vec2>() / 4.0,
        }
    }

    pub fn is_wall(&self) -> bool {
        matches!(self, Self::Wall { .. })
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match *self {
            Self::Slab { corners, colour } => canvas.outlined(&corners, colour, 1.5 * SEAM, TIMBER.mix(INK, 0.5)),
            Self::Wall { rect, colour, opening, has_beam } => {
                canvas.rect(rect.shrunk(-SEAM), TIMBER);
                canvas.rect(rect.shrunk(if has_beam { SEAM } else { 0.0 }), colour);
                let window = Rect::around(rect.centre(), vec2(1.2, 1.4));
                match opening {
                    Opening::Door => canvas.rect(rect.place(vec2(1.7, 0.8 * rect.size.y), 0.5, 0.0), TIMBER),
                    Opening::Window => {
                        canvas.rect(window.shrunk(-0.2), TIMBER);
                        canvas.rect(window, LAMP);
                    }
                    Opening::None if has_beam => canvas.path(&[rect.corner, rect.end()], 2.0 * SEAM, TIMBER),
                    Opening::None => {}
                }
            }
        }
    }
}

/// Whether `kind` is drawn here.
pub fn is_house(kind: EntityKind) -> bool {
    matches!(kind, EntityKind::House | EntityKind::Hall | EntityKind::Chapel | EntityKind::Mill | EntityKind::Tent)
}

/// From back to front.
pub fn pieces(thing: &Thing, biome: Biome, clock: f32) -> Vec<Piece> {
    let (style, mut rng, size) = (&STYLES[biome as usize], Rng::new(thing.seed), thing.size);
    let (wall, roof) = (hex(style.walls[rng.below(3)]), hex(style.roofs[rng.below(3)]));
    if thing.kind == EntityKind::Tent {
        return roof_halves(Rect::new(-size.x / 2.0, -1.0, size.x, size.y + 1.0), 0.1, CLOTH.mix(roof, 0.5)).to_vec();
    }
    let (pitch, ridge) = if thing.kind == EntityKind::Chapel { (1.2, 0.0) } else { (style.pitch, style.ridge) };
    let (eaves, door_side) = (size.y - pitch * size.x, rng.below(2));
    let storeys = (eaves / STOREY).round().max(1.0) as usize;
    let walls = Rect::new(-size.x / 2.0, 0.0, size.x, eaves);

    let mut pieces = Vec::with_capacity(2 * storeys + 7);
    if matches!(thing.kind, EntityKind::House | EntityKind::Hall) {
        let chimney = Rect::new((door_side as f32 - 0.5) * 0.55 * size.x - 0.55, eaves, 1.1, size.y - eaves + 0.4);
        pieces.push(Piece::Slab { corners: corners_of(chimney), colour: hex(0xa07c88) });
    }
    for cell in 0..2 * storeys {
        let colour = if cell % 2 == 0 { wall.mix(SHADE, 0.2) } else { wall };
        let opening = match cell {
            _ if cell == door_side => Opening::Door,
            _ if rng.chance(0.6) => Opening::Window,
            _ => Opening::None,
        };
        pieces.push(Piece::Wall {
            rect: walls.cell(cell, 2, storeys, 0.0),
            colour,
            opening,
            has_beam: style.has_beams,
        });
    }
    pieces.extend(roof_halves(Rect::new(-size.x / 2.0 - 0.7, eaves, size.x + 1.4, size.y - eaves), ridge, roof));
    if thing.kind == EntityKind::Mill {
        pieces.extend((0..4).map(|sail| {
            let arm = Vec2::from_angle(sail as f32 * FRAC_PI_2 - 1.3 * clock);
            let cloth = [arm * 0.4, arm * 8.5, arm * 8.5 + arm.perp() * 2.2, arm * 2.0 + arm.perp() * 1.4];
            Piece::Slab { corners: cloth.map(|corner| Vec2::Y * eaves + corner), colour: CLOTH }
        }));
    }
    pieces
}

/// What stays when it is gone.
pub fn draw_footing(canvas: &mut Canvas, size: Vec2) {
    canvas.rect(Rect::new(-size.x / 2.0 - SEAM, -FOOTING, size.x + 2.0 * SEAM, FOOTING + 0.1), hex(0x7c6480));
}

/// The shaded half and the sunlit one.
fn roof_halves(bounds: Rect, ridge: f32, colour: Colour) -> [Piece; 2] {
    [(0.0, colour.mix(INK, 0.22)), (1.0, colour.mix(WHITE, 0.06))].map(|(side, colour)| {
        let ridge_end = 0.5 + (side - 0.5) * ridge.max(0.04);
        let corners = [(0.5, 0.0), (side, 0.0), (ridge_end, 1.0), (0.5, 1.0)].map(|(x, y)| bounds.point(x, y));
        Piece::Slab { corners, colour }
    })
}

fn corners_of(rect: Rect) -> [Vec2; 4] {
    [rect.corner, rect.point(1.0, 0.0), rect.end(), rect.point(0.0, 1.0)]
}
