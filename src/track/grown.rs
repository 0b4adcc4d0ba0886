//! Grows a day's track from a seed: a shape, a landscape, and something to do on most of its legs.
//!
//! Links name a day's track by its date, so this must not change. A new generator goes beside it.

use super::fault::Fault;
use super::sketch::Sketch;
use super::{GateKind, Theme, TimeOfDay, Track};
use crate::math::{cos, flat, lerp, right_of, sin, Rng};
use glam::{vec2, vec3, Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::TAU;

const GATE_RADIUS: f32 = 4.6;
/// Metres from one gate to the next, about.
const SPACING: f32 = 60.0;
/// Metres that the straight way between two gates keeps above the ground, and the most that it drops in one leg.
const CLEARANCE: f32 = 6.0;
const MOST_DROP: f32 = 11.0;
/// Metres that an updraft lifts the course, and its m/s.
const LIFT: f32 = 21.0;
const UPDRAFT: f32 = 12.0;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Sprint,
    /// A loop with so many lobes.
    Lobes(f32),
    Eight,
}

/// What there is on the way to a gate.
#[derive(Clone, Copy, PartialEq)]
enum Feature {
    Nothing,
    Updraft,
    Tailwind,
    Crosswind,
    Load,
    Window,
    Slalom,
}

pub fn grow(name: &str, theme: Theme, rng: &mut Rng) -> Result<Track, Fault> {
    let layout = [Layout::Sprint, Layout::Lobes(2.0), Layout::Eight, Layout::Lobes(3.0)][rng.below(4)];
    let plan = layout.plan(rng);
    let mut sketch = Sketch::default();
    if matches!(theme, Theme::Forest | Theme::Canyon) {
        for _ in 0..5 {
            let near = plan[2 + rng.below(plan.len() - 3)] + vec2(rng.spread(60.0), rng.spread(60.0));
            sketch.hill(near, rng.range(70.0, 110.0), rng.range(9.0, 17.0));
        }
    }
    let features = deal_features(plan.len(), layout, rng);
    let gates = raise(&plan, &features, layout, &sketch, rng);
    for (index, (&gate, &feature)) in gates.iter().zip(&features).enumerate() {
        let from = gates[(index + gates.len() - 1) % gates.len()];
        let (kind, forward) = match feature {
            Feature::Window => (GateKind::Square, Some(flat(gate - from))),
            Feature::Updraft => (GateKind::Air, None),
            _ => (GateKind::Ring, None),
        };
        sketch.gate(gate, forward, GATE_RADIUS + f32::from(kind == GateKind::Air) * 2.0, kind);
        feature.build(&mut sketch, from, gate, rng);
    }
    let times = [TimeOfDay::Morning, TimeOfDay::Noon, TimeOfDay::Sunset, TimeOfDay::Dusk, TimeOfDay::Night];
    let time = times[rng.below(if theme == Theme::City { 5 } else { 4 })];
    let fields =
        format!("name: \"{name}\", open: {}, theme: {theme:?}, time: {time:?}, verge: 16", layout == Layout::Sprint);
    sketch.finish(&fields)
}

impl Layout {
    /// Where its gates are, seen from above.
    fn plan(self, rng: &mut Rng) -> Vec<Vec2> {
        let (size, phase, mirror) = (rng.range(0.9, 1.15), rng.range(0.0, TAU), [-1.0, 1.0][rng.below(2)]);
        let curve = |step: usize| {
            let angle = step as f32 / 200.0 * TAU;
            let point = match self {
                Self::Sprint => vec2(165.0 * angle, 62.0 * sin(2.3 * angle + phase) + 40.0 * sin(angle)),
                Self::Lobes(lobes) => {
                    vec2(cos(angle), sin(angle)) * 112.0 * (1.0 + 0.62 / lobes * sin(lobes * angle + phase))
                }
                Self::Eight => vec2(150.0 * cos(angle), 70.0 * sin(2.0 * angle)),
            };
            point * size * vec2(1.0, mirror)
        };
        let length: f32 = (0..200).map(|step| curve(step).distance(curve(step + 1))).sum();
        let count = (length / SPACING).round();
        let (mut plan, mut flown) = (vec![curve(0)], 0.0);
        for step in 1..200 {
            flown += curve(step - 1).distance(curve(step));
            if flown >= length / count * plan.len() as f32 && plan.len() < count as usize {
                plan.push(curve(step));
            }
        }
        plan
    }
}

/// The start is left in peace, and an updraft comes early enough for the course to come down again.
fn deal_features(count: usize, layout: Layout, rng: &mut Rng) -> Vec<Feature> {
    let mut pack =
        [Feature::Tailwind, Feature::Crosswind, Feature::Load, Feature::Load, Feature::Window, Feature::Slalom];
    rng.shuffle(&mut pack);
    let mut features = vec![Feature::Nothing; count];
    let updraft = 2 + rng.below(count - 6);
    features[updraft] = Feature::Updraft;
    // Where an eight crosses itself, one leg is high and nothing stands under it.
    let crosses = |index: usize| {
        layout == Layout::Eight && [count / 4, 3 * count / 4].iter().any(|&at| (at..=at + 1).contains(&index))
    };
    let free =
        (2..count).filter(|&index| !(updraft..=updraft + 1).contains(&index) && !crosses(index) && rng.chance(0.65));
    free.zip(pack).for_each(|(index, feature)| features[index] = feature);
    features
}

/// The gates at their heights.
fn raise(plan: &[Vec2], features: &[Feature], layout: Layout, sketch: &Sketch, rng: &mut Rng) -> Vec<Vec3> {
    let count = plan.len();
    let crest = |from: Vec2, to: Vec2| {
        (0..=8).map(|step| sketch.land.height(from.lerp(to, step as f32 / 8.0))).fold(0.0, f32::max)
    };
    let mut gates: Vec<Vec3> = Vec::new();
    for (index, &at) in plan.iter().enumerate() {
        let neighbours = [(index + count - 1) % count, (index + 1) % count];
        let is_linked = |other: &usize| layout != Layout::Sprint || other.abs_diff(index) == 1;
        let ground = neighbours.into_iter().filter(is_linked).map(|other| crest(at, plan[other])).fold(0.0, f32::max);
        let mut height = ground + CLEARANCE + rng.range(1.0, 9.0);
        if let Some(last) = gates.last() {
            height = height.max(if features[index] == Feature::Updraft { last.y + LIFT } else { last.y - MOST_DROP });
        }
        gates.push(vec3(at.x, height, at.y).round());
    }
    gates
}

impl Feature {
    /// Builds it on the leg `from` one gate `to` the next. Nothing that stays put is on the straight way.
    fn build(self, sketch: &mut Sketch, from: Vec3, to: Vec3, rng: &mut Rng) {
        let (middle, way) = (from.lerp(to, 0.5), flat(to - from).normalize());
        let (right, side) = (right_of(way), [-1.0, 1.0][rng.below(2)]);
        let ground = sketch.land.height(middle.xz());
        let post = |sketch: &mut Sketch, at: Vec3, girth: f32, top: f32, more: &str| {
            sketch.block(at.with_y(top / 2.0), vec3(girth, top, girth), way, more);
        };
        match self {
            Self::Nothing => {}
            Self::Updraft => {
                sketch.wind(middle.with_y((ground + to.y) / 2.0), vec3(30.0, to.y - ground, 30.0), Vec3::Y * UPDRAFT)
            }
            Self::Tailwind => sketch.wind(middle, vec3(34.0, 18.0, 34.0), way * 12.0),
            Self::Crosswind => sketch.wind(from.lerp(to, 0.4), vec3(26.0, 22.0, 26.0), right * side * 8.0),
            Self::Load => {
                let top = middle.y + 15.0;
                [-15.0, 15.0]
                    .into_iter()
                    .for_each(|aside| post(sketch, middle + right * aside, 1.6, top, "look: Steel"));
                sketch.block(middle.with_y(top + 0.8), vec3(1.6, 1.6, 33.0), way, "look: Steel");
                sketch.load(middle, Vec3::splat(3.5), way, right * 10.0, rng.range(5.0, 7.0));
            }
            Self::Window => sketch.wall_with_window(to, GATE_RADIUS + 2.0, way, 34.0, to.y + 12.0),
            Self::Slalom => {
                for (along, aside) in [(0.3, side), (0.7, -side)] {
                    let at = from.lerp(to, along) + right * aside * 9.0;
                    post(sketch, at, 6.0, at.y + lerp(8.0, 20.0, rng.range(0.0, 1.0)), "");
                }
            }
        }
    }
}
