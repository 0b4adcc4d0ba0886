//! Everything that a lap must keep within, each as a barrier: a cost that grows without bound toward the limit.

use super::air::Air;
use super::draft::{Draft, Sensitive};
use super::Style;
use crate::math::{cos, Disc};
use crate::physics::drone::{DroneSpec, GRAVITY};
use crate::physics::solids::Solids;
use glam::DVec3;
use libm::log;
use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

/// Metres from its margin within which a surface pushes the line away.
const FEELS: f32 = 1.5;
/// 1/m. How sharply a surface is taken to curve.
const CURVATURE: f64 = 0.5;
/// Metres from the grid to the start, which bound the speed at which an open track is begun.
const RUN_UP: f32 = 16.0;
/// The least thrust, as a share of gravity. With none, the drone's attitude would be anyone's guess.
const LEAST_THRUST: f64 = 0.15;
/// The least thrust for a drone that can lie on its side, on a line that takes over [`BRISK_SWING`] of its rate of swing.
/// Less would flip it with the throttle shut, where the least correction would swamp the thrust and stop the flip.
const LEAST_FLIPPING_THRUST: f64 = 0.75;
const BRISK_SWING: f32 = 0.6;

/// A barrier near a vector's present value: its cost, and its first two derivatives by that vector.
pub struct Barrier<'a> {
    pub of: &'a Sensitive,
    pub cost: f64,
    pub gradient: DVec3,
    /// The curvature is `round` in every direction, and `pointed` more along `direction`.
    pub round: f64,
    pub pointed: f64,
    pub direction: DVec3,
}

impl<'a> Barrier<'a> {
    /// Keeps the vector shorter than `radius`.
    fn ball(of: &'a Sensitive, radius: f64) -> Option<Self> {
        let spare = Some(radius * radius - of.value.length_squared()).filter(|&spare| spare > 0.0)?;
        let gradient = 2.0 * of.value / spare;
        Some(Self {
            of,
            cost: -log(spare / (radius * radius)),
            gradient,
            round: 2.0 / spare,
            pointed: 1.0,
            direction: gradient,
        })
    }

    /// Keeps `spare` positive, which grows as the vector moves along `outward`. It fades to nothing at `range`.
    fn wall(of: &'a Sensitive, spare: f64, outward: DVec3, range: f64) -> Option<Self> {
        let x = Some(spare / range).filter(|&x| x > 0.0)?.min(1.0);
        let (cost, slope, direction) = (2.0 * x - x * x / 2.0 - 1.5 - log(x), 2.0 - x - 1.0 / x, outward / range);
        Some(Self { of, cost, gradient: direction * slope, round: 0.0, pointed: 1.0 / (x * x) - 1.0, direction })
    }
}

/// What a lap is flown in and with.
pub struct Limits<'a> {
    pub gates: &'a [Disc],
    pub spec: &'a DroneSpec,
    pub solids: &'a Solids,
    pub style: &'a Style,
    pub air: Air<'a>,
}

impl Limits<'_> {
    /// Shows `visit` every barrier on these `points` of `draft`, with its slopes if `sloped`. `None` if the draft is
    /// beyond any of them.
    pub fn visit(
        &self,
        draft: &Draft,
        points: Range<usize>,
        sloped: bool,
        visit: &mut dyn FnMut(Barrier),
    ) -> Option<()> {
        self.visit_flight(draft, points.clone(), sloped, visit)?;
        for index in points.filter(|&index| draft.is_joined(index, 1)) {
            self.clearance(draft, index, visit)?;
            let leg = draft.points[index].leg;
            if draft.legs[leg].first == index {
                self.gate(draft, index, &self.gates[leg], visit)?;
            }
        }
        Some(())
    }

    /// Visits only the limits of the drone's own flight.
    pub fn visit_flight(
        &self,
        draft: &Draft,
        points: Range<usize>,
        sloped: bool,
        visit: &mut dyn FnMut(Barrier),
    ) -> Option<()> {
        if draft.legs.iter().any(|leg| leg.step <= 0.0) {
            return None;
        }
        if draft.seam.is_some() && points.start == 0 {
            let run_up_speed = (self.spec.side_thrust(GRAVITY) * RUN_UP).sqrt();
            visit(Barrier::ball(&draft.entry_velocity(), run_up_speed.into())?);
        }
        let mut thrust = draft.thrust(points.start, self.spec, &self.air, sloped);
        for index in points {
            let next = draft.thrust(draft.wrap(index, 1), self.spec, &self.air, sloped);
            if draft.is_joined(draft.wrap(index, -1), 2) {
                self.engine(&thrust, visit)?;
            }
            if draft.is_joined(draft.wrap(index, -1), 3) {
                self.swing(draft, index, [&thrust, &next], visit)?;
            }
            thrust = next;
        }
        Some(())
    }

    /// The most thrust, the least, and the most tilt.
    fn engine(&self, thrust: &Sensitive, visit: &mut dyn FnMut(Barrier)) -> Option<()> {
        let (gravity, size) = (f64::from(GRAVITY), thrust.value.length());
        let sideways = f64::from(self.spec.spare_thrust() * self.style.thrust);
        visit(Barrier::ball(thrust, (sideways * sideways + gravity * gravity).sqrt())?);
        let up = thrust.value / size;
        let is_flipping = self.spec.max_tilt > FRAC_PI_2 && self.style.swing > BRISK_SWING;
        let least = if is_flipping { LEAST_FLIPPING_THRUST } else { LEAST_THRUST };
        visit(Barrier::wall(thrust, size - least * gravity, up, 0.5 * gravity)?);
        if self.spec.max_tilt < 3.1 {
            let upright = f64::from(cos(self.spec.max_tilt * self.style.tilt));
            visit(Barrier::wall(thrust, thrust.value.y - upright * size, DVec3::Y - upright * up, gravity)?);
        }
        Some(())
    }

    /// The rate at which the up axis swings from one point to the next.
    fn swing(
        &self,
        draft: &Draft,
        index: usize,
        thrusts: [&Sensitive; 2],
        visit: &mut dyn FnMut(Barrier),
    ) -> Option<()> {
        let leg = draft.leg_of(index);
        let ups = thrusts.map(|thrust| thrust.value.normalize());
        let mut rate = Sensitive::new((ups[1] - ups[0]) / leg.step);
        for ((thrust, up), sign) in thrusts.into_iter().zip(ups).zip([-1.0, 1.0]) {
            let scale = sign / (thrust.value.length() * leg.step);
            thrust
                .slopes()
                .iter()
                .for_each(|&(unknown, slope)| rate.depend(unknown, (slope - up * up.dot(slope)) * scale));
        }
        rate.depend(leg.unknown, -rate.value / leg.step);
        visit(Barrier::ball(&rate, (self.spec.max_tilt_rate * self.style.swing).into())?);
        Some(())
    }

    /// The gap to anything solid, all the way from one point to the next.
    fn clearance(&self, draft: &Draft, index: usize, visit: &mut dyn FnMut(Barrier)) -> Option<()> {
        let next = draft.wrap(index, 1);
        let [from, to] = [index, next].map(|end| draft.points[end].at.as_vec3());
        let margins = draft.leg_of(index).margins;
        let Some(fraction) = self.solids.tightest(from, to, margins, FEELS) else { return Some(()) };
        let mut place = Sensitive::new(DVec3::ZERO);
        draft.through_point(&mut place, index, |shift| shift * f64::from(1.0 - fraction));
        draft.through_point(&mut place, next, |shift| shift * f64::from(fraction));
        for surface in self.solids.surfaces(from.lerp(to, fraction), margins).filter(|surface| surface.gap < FEELS) {
            let wall = Barrier::wall(&place, surface.gap.into(), surface.normal.as_dvec3(), FEELS.into())?;
            // A rim curves round the line, so a step along it must be cautious too.
            let push = wall.gradient.length() / f64::from(surface.normal.length().max(1e-6));
            visit(Barrier { round: push * CURVATURE, ..wall });
        }
        Some(())
    }

    /// Through the opening, from the front, and not at a graze.
    fn gate(&self, draft: &Draft, index: usize, gate: &Disc, visit: &mut dyn FnMut(Barrier)) -> Option<()> {
        let offset = |by: isize| {
            let mut offset = Sensitive::new(draft.points[draft.wrap(index, by)].at - gate.centre.as_dvec3());
            draft.through_point(&mut offset, draft.wrap(index, by), |shift| shift);
            offset
        };
        visit(Barrier::ball(&offset(0), gate.radius.into())?);
        let bite = f64::from(draft.leg_of(index).bite);
        for by in [-1, 1, -2, 2].into_iter().take(if bite > 0.0 { 4 } else { 2 }) {
            let (beside, outward) = (offset(by), gate.forward.as_dvec3() * by.signum() as f64);
            visit(Barrier::wall(&beside, beside.value.dot(outward) - bite * by.abs() as f64 / 2.0, outward, 0.2)?);
        }
        Some(())
    }
}
