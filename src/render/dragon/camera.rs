//! The side view. It fits the raid's sight into the part of the screen that no instrument covers.

use crate::rules::dragon::{Sight, SEEN_AHEAD, SEEN_BEHIND};
use crate::screen::{Rect, Screen};
use glam::{dvec2, vec2, Affine2, DVec2, Vec2};
use std::ops::RangeInclusive;

/// Layout units that the instruments take at the top of the safe area, captions at its foot, and the fire button at its
/// side. An upright screen has two rows of instruments, and its button below the action.
const WIDE_MARGINS: Margins = Margins { top: 44.0, bottom: 32.0, side: 102.0 };
const UPRIGHT_MARGINS: Margins = Margins { top: 112.0, bottom: 140.0, side: -8.0 };
/// Metres across a screen that is held sideways, at the least.
const LEAST_WIDTH: f32 = 150.0;
/// Logical pixels to a metre at the least, at which the dragon is 50 long.
const LEAST_SCALE: f32 = 3.25;
/// The share of a wide screen behind the dragon: in play, and where it must show beside the title's cards.
const BEHIND: f32 = 0.2;
const BEHIND_ON_TITLE: f32 = 0.085;
/// The share of any height to spare that goes below the sight.
const SPARE_BELOW: f32 = 0.4;
/// The share of the screen's height above the horizon.
pub const HORIZON: f32 = 0.68;
/// Screen heights from the eye to the screen: less makes the layers slide over each other more.
const FOCAL_LENGTH: f32 = 1.6;

struct Margins {
    top: f32,
    bottom: f32,
    side: f32,
}

/// A view of one upright plane of the world.
#[derive(Clone, Copy)]
pub struct Camera {
    /// The point straight ahead of the eye.
    focus: DVec2,
    /// Where that is in the viewport.
    vanishing_point: Vec2,
    /// Logical pixels to a metre.
    pub scale: f32,
    pub viewport: Vec2,
}

impl Camera {
    pub fn showing(sight: Sight, screen: &Screen, shake: Vec2, is_backdrop: bool) -> Self {
        let (viewport, free) = (screen.size, free_area(screen));
        let height = sight.top - sight.bottom;
        let fitting = (free.size / vec2(SEEN_BEHIND + SEEN_AHEAD, height)).min_element();
        let closest = if screen.is_wide() { viewport.x / LEAST_WIDTH } else { f32::MAX };
        let scale = fitting.min(closest).max(LEAST_SCALE);

        let tight = free.corner.x + SEEN_BEHIND * scale;
        let dragon = match (is_backdrop, screen.is_wide()) {
            (true, true) => BEHIND_ON_TITLE * viewport.x,
            (false, true) => (BEHIND * viewport.x).min(free.end().x - SEEN_AHEAD * scale).max(tight),
            (_, false) => tight,
        };
        // If it cannot all be shown, the top is, as the dragon is there.
        let top = free.corner.y + (1.0 - SPARE_BELOW) * (free.size.y - height * scale).max(0.0);
        let vanishing_point = viewport * vec2(0.5, HORIZON);
        let offset = vec2(vanishing_point.x - dragon, top - vanishing_point.y) / scale;
        let focus = dvec2(sight.x, sight.top.into()) + offset.as_dvec2();
        Self { focus, vanishing_point: vanishing_point + shake, scale, viewport }
    }

    /// The view of a plane `depth` metres behind this one, in which heights count from `base`.
    pub fn behind(&self, depth: f32, base: f32) -> Self {
        let focal_length = FOCAL_LENGTH * self.viewport.y.min(self.viewport.x * 0.8);
        let focus = self.focus - DVec2::Y * f64::from(base);
        Self { scale: focal_length / (focal_length / self.scale + depth), focus, ..*self }
    }

    /// A point in the world, in the coordinates that [`Camera::transform`] takes. These stay small however far it is.
    pub fn local(&self, point: DVec2) -> Vec2 {
        vec2((point.x - self.focus.x) as f32, point.y as f32)
    }

    /// A distance and a height in the country, in the camera's own coordinates.
    pub fn at(&self, x: f64, y: f32) -> Vec2 {
        vec2((x - self.focus.x) as f32, y)
    }

    pub fn world(&self, local: Vec2) -> DVec2 {
        local.as_dvec2() + DVec2::X * self.focus.x
    }

    pub fn on_screen(&self, point: DVec2) -> Vec2 {
        self.transform().transform_point2(self.local(point))
    }

    pub fn transform(&self) -> Affine2 {
        let origin = self.vanishing_point + Vec2::Y * self.focus.y as f32 * self.scale;
        Affine2::from_cols(Vec2::X * self.scale, Vec2::NEG_Y * self.scale, origin)
    }

    /// The heights of the bottom and the top of the viewport, and a little more for shaking.
    pub fn bottom(&self) -> f32 {
        self.focus.y as f32 - (self.viewport.y * (1.0 - HORIZON) + 12.0) / self.scale
    }

    pub fn top(&self) -> f32 {
        self.focus.y as f32 + (self.viewport.y * HORIZON + 12.0) / self.scale
    }

    /// How far down the viewport a height is, and the height that is so far down.
    pub fn row_of(&self, height: f32) -> f32 {
        self.vanishing_point.y + (self.focus.y as f32 - height) * self.scale
    }

    pub fn height_at(&self, row: f32) -> f32 {
        self.focus.y as f32 - (row - self.vanishing_point.y) / self.scale
    }

    /// Metres from the middle of the viewport to either side.
    pub fn reach(&self) -> f32 {
        (self.viewport.x / 2.0 + 12.0) / self.scale
    }

    /// Whether `x` is in view, or within `margin` metres of it.
    pub fn sees(&self, x: f64, margin: f32) -> bool {
        ((x - self.focus.x) as f32).abs() < self.reach() + margin
    }

    /// The multiples of `spacing` that are in view, or within `margin` metres of it.
    pub fn posts(&self, spacing: f64, margin: f64) -> RangeInclusive<i64> {
        let reach = f64::from(self.reach()) + margin;
        ((self.focus.x - reach) / spacing).floor() as i64..=((self.focus.x + reach) / spacing).ceil() as i64
    }

    /// What to enlarge things by that must keep their size on the screen when the view pulls back.
    pub fn enlargement(&self) -> f32 {
        (5.0 / self.scale).max(1.0)
    }
}

/// The part of the screen that no instrument covers, in logical pixels.
fn free_area(screen: &Screen) -> Rect {
    let Margins { top, bottom, side } = if screen.is_wide() { WIDE_MARGINS } else { UPRIGHT_MARGINS };
    let (safe, left) = (screen.safe(), side.min(0.0));
    let (corner, size) = (safe.corner + vec2(left, top), safe.size - vec2(side + left, top + bottom));
    Rect { corner: corner * screen.zoom(), size: size * screen.zoom() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::dragon::{Autopilot, Strategy};
    use crate::input::zones::fire_zone;
    use crate::rules::dragon::{Raid, RaidCourse, RaidSetup, HEARTS, SEEN_SIDEWAYS};
    use crate::track::Terrain;

    /// Metres from the drawn dragon's nose to the tip of its tail.
    const LENGTH: f32 = 15.6;

    #[test]
    fn the_dragon_is_large_and_all_that_aims_is_in_the_clear() {
        let screens = [(568.0, 320.0), (844.0, 390.0), (320.0, 568.0), (390.0, 844.0), (1024.0, 768.0)];
        let mut aims = 0;
        for terrain in [Terrain::new(2).first(), Terrain::new(2)] {
            let (mut raid, mut pilot) =
                (Raid::new(RaidSetup::new(RaidCourse::Endless(terrain))), Autopilot::new(Strategy::Swoop));
            while raid.distance < 6_000.0 {
                assert!(raid.is_alive() && raid.time() < 900.0);
                raid.body.hearts = HEARTS;
                raid.tick(pilot.control(&raid));
                for screen in screens.map(|(width, height)| Screen::new(width, height)) {
                    let camera = Camera::showing(raid.sight, &screen, Vec2::ZERO, false);
                    assert!(camera.scale * LENGTH >= 50.0);
                    assert!(
                        !screen.is_wide() || camera.sees(raid.sight.x + f64::from(SEEN_SIDEWAYS), -12.0 / camera.scale)
                    );
                    let takes_aim = |thing: &crate::rules::dragon::Thing| {
                        thing.gunner.aim.is_some_and(|(_, wait)| wait == crate::rules::dragon::WIND_UP)
                    };
                    for (shot, _) in raid.country.things().filter(takes_aim).filter_map(|thing| thing.gunner.aim) {
                        let at = camera.on_screen(shot.position) / screen.zoom();
                        let is_clear = screen.whole().contains(at) && at.y > 52.0;
                        let is_under_thumb = [false, true].iter().any(|&left| fire_zone(&screen, left).contains(at));
                        assert!(
                            is_clear && !is_under_thumb,
                            "{at} on {screen:?} at {} m of {terrain:?}",
                            raid.distance
                        );
                        aims += 1;
                    }
                }
            }
        }
        assert!(aims > 200, "{aims}");
    }
}
