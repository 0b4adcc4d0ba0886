//! Fits a raid's sight to a screen: how large the world is drawn, and where the dragon is.

use crate::math::lerp;
use crate::rules::dragon::Sight;
use crate::screen::{Rect, Screen};
use glam::{vec2, Vec2};

/// Metres from the nose of a dragon that has not grown to the tip of its tail.
pub const DRAGON_LENGTH: f32 = 16.4;
/// Logical pixels under which the dragon is drawn larger than life, as a share of the screen's short side.
const LEAST_DRAGON: f32 = 0.215;
/// Layout units that instruments and captions take at the top and at the foot of the safe area.
const WIDE_MARGINS: Margins = Margins { top: 30.0, bottom: 16.0 };
const UPRIGHT_MARGINS: Margins = Margins { top: 96.0, bottom: 150.0 };
/// The share of any width to spare that goes behind the dragon, and of any height to spare that goes below the sight.
const SPARE_BEHIND: f32 = 0.3;
const SPARE_BELOW: f32 = 0.3;
/// With reduced motion, it comes only this share of the way in from a screen that is so many metres across.
const CALM_RUSH: f32 = 0.3;
const CALM_WIDTH: f32 = 145.0;

struct Margins {
    top: f32,
    bottom: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Framing {
    pub sight: Sight,
    /// Logical pixels to a metre.
    pub scale: f32,
    /// Where on the screen the top of the sight is, straight above the dragon.
    pub anchor: Vec2,
    /// How many times its first size the dragon is drawn: by its growth, or more if it would be too small to see.
    pub dragon_size: f32,
}

impl Framing {
    pub fn new(sight: Sight, growth: f32, screen: &Screen, is_calm: bool) -> Self {
        let free = free_area(screen);
        let ahead = if screen.is_wide() { sight.sideways } else { sight.ahead };
        let extent = vec2(sight.behind + ahead, sight.top - sight.bottom);
        let mut scale = (free.size / extent).min_element();
        if is_calm {
            scale = scale.min(lerp(screen.size.x / CALM_WIDTH, scale, if screen.is_wide() { CALM_RUSH } else { 1.0 }));
        }
        let spare = free.size - extent * scale;
        let anchor = free.corner + vec2(sight.behind * scale, 0.0) + spare * vec2(SPARE_BEHIND, 1.0 - SPARE_BELOW);
        let least_size = LEAST_DRAGON * screen.size.min_element() / (DRAGON_LENGTH * scale);
        Self { sight, scale, anchor, dragon_size: growth.max(least_size) }
    }

    /// Logical pixels from the dragon's nose to its tail.
    pub fn dragon_length(&self) -> f32 {
        DRAGON_LENGTH * self.dragon_size * self.scale
    }
}

/// The part of the screen that no instrument covers, in logical pixels.
fn free_area(screen: &Screen) -> Rect {
    let Margins { top, bottom } = if screen.is_wide() { WIDE_MARGINS } else { UPRIGHT_MARGINS };
    let safe = screen.safe();
    let (corner, height) = (vec2(0.0, safe.corner.y + top), safe.size.y - top - bottom);
    Rect { corner: corner * screen.zoom(), size: vec2(screen.size.x, height * screen.zoom()) }
}
