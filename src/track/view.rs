//! Where a track is seen from on its card, so that its landmark shows.

use super::{ShippedTracks, Track, TrackId};
use crate::format::text_file::parse;
use crate::math::{direction_or, flat};
use glam::Vec3;
use serde::Deserialize;
use std::rc::Rc;
use std::sync::LazyLock;

/// The points of the course that a vantage is found among.
const POINTS: f32 = 200.0;
/// The steepest slope, up or down, along which a view looks.
const STEEPEST: f32 = 0.7;

#[derive(Clone, Debug, PartialEq)]
pub struct TrackView {
    pub track: Rc<Track>,
    vantage: Vantage,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Vantage {
    /// The share of a lap at which the eye is, and the one that it looks toward.
    from: f32,
    toward: f32,
    /// Metres by which the eye then moves back and up.
    back: f32,
    up: f32,
}

impl Default for Vantage {
    /// Behind the first gate and above it.
    fn default() -> Self {
        Self { from: 0.0, toward: 0.06, back: 16.0, up: 6.0 }
    }
}

#[derive(Deserialize)]
struct Vantages {
    tracks: Vec<(String, Vantage)>,
    cups: Vec<(String, Vantage)>,
}

static VANTAGES: LazyLock<Vantages> =
    LazyLock::new(|| parse(include_bytes!("../../assets/vantages.ron")).expect("the tests lay out every card"));

impl TrackView {
    pub fn of(track: &Rc<Track>) -> Self {
        let name = TrackId::of(track).map(TrackId::name);
        let chosen = VANTAGES.tracks.iter().find(|(each, _)| Some(each.as_str()) == name);
        Self { track: Rc::clone(track), vantage: chosen.map_or_else(Vantage::default, |&(_, vantage)| vantage) }
    }

    pub fn of_cup(number: usize, shipped: &ShippedTracks) -> Self {
        let (name, vantage) = &VANTAGES.cups[number];
        let id = TrackId::named(name).expect("the tests lay out every card");
        Self { track: Rc::clone(shipped.get(id)), vantage: *vantage }
    }

    /// Where the eye is, and the unit vector along which it looks.
    pub fn eye_and_forward(&self) -> (Vec3, Vec3) {
        let (Vantage { from, toward, back, up }, curve) = (self.vantage, self.track.curve(POINTS));
        let [start, target] = [from, toward].map(|share| curve[(share * curve.len() as f32) as usize % curve.len()]);
        let level = direction_or(flat(target - start), Vec3::X);
        let eye = start - level * back + Vec3::Y * up;
        let eye = eye.with_y(eye.y.max(self.track.ground_under(eye) + 2.0));
        let slope = (target.y - eye.y) / flat(target - eye).length().max(1.0);
        (eye, (direction_or(flat(target - eye), level) + Vec3::Y * slope.clamp(-STEEPEST, STEEPEST)).normalize())
    }
}
