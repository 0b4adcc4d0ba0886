//! What lies under a finger.

use super::{Editor, Item};
use crate::track::way::locate;
use glam::{Vec2, Vec3};

/// Layout units from a thing, and from the line, within which a finger is on it.
const GRIP: f32 = 24.0;
const LINE_GRIP: f32 = 20.0;

impl Editor {
    /// Where the anchor of `item` is on the screen.
    pub fn on_screen(&self, item: Item) -> Option<Vec2> {
        self.camera().project(item.anchor(self.file(), self.track()?))
    }

    /// The thing that `at` is most nearly in the middle of. Gates come before what they stand among.
    pub(super) fn item_at(&self, at: Vec2) -> Option<Item> {
        let (camera, track) = (self.camera(), self.track()?);
        let miss = |item: Item| {
            let (anchor, (half_width, half_height)) = (item.anchor(self.file(), track), item.reach(self.file(), track));
            let [foot, top] = [-half_height, half_height].map(|up| camera.project(anchor + Vec3::Y * up));
            let away = locate(at.extend(0.0), foot?.extend(0.0), [top?.extend(0.0)]).astray;
            let grip = GRIP.max(half_width * self.orbit.now.scale_at(anchor, &self.screen));
            let is_favoured = self.selected == Some(item) || matches!(item, Item::Gate(_));
            (away < grip).then_some((item, away / grip + if is_favoured { 0.0 } else { 0.3 }))
        };
        Item::all(self.file()).filter_map(miss).min_by(|one, other| one.1.total_cmp(&other.1)).map(|(item, _)| item)
    }

    /// The point of the line that is under `at`, with the index of the waypoint before it.
    pub(super) fn line_at(&self, at: Vec2) -> Option<(usize, Vec3)> {
        let (camera, track) = (self.camera(), self.track()?);
        let links = track.link_curves(400.0).enumerate();
        let points = links.flat_map(|(index, curve)| curve.skip(1).map(move |point| (index, point)));
        let misses = points.filter_map(|(index, point)| Some((index, point, camera.project(point)?.distance(at))));
        let (index, point, miss) = misses.min_by(|one, other| one.2.total_cmp(&other.2))?;
        (miss < LINE_GRIP).then_some((index, point))
    }

    /// The x and z of the land under `at`.
    pub(super) fn land_at(&self, at: Vec2) -> Vec2 {
        let mut ground = self.orbit.now.ground_at(at, 0.0, &self.screen);
        // Each guess at the height of a hill gives a better one at the place.
        for _ in 0..4 {
            let height = self.track().map_or(0.0, |track| track.land.height(ground));
            ground = ground.lerp(self.orbit.now.ground_at(at, height, &self.screen), 0.7);
        }
        ground
    }
}
