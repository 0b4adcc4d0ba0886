//! Pace notes: how a line that was planned without boost is best flown with it.
//!
//! Drag and turning both grow with the square of the speed, so more thrust leaves the best shape of a lap nearly as it
//! is. Only the speeds along it need working out again.

use super::slides::{self, PlannedSlide};
use super::stretch::Stretch;
use super::State;
use crate::math::{lerp, ramp};
use crate::physics::drone::{Boost, DroneSpec};
use crate::physics::solids::Margins;
use crate::rules::drone::charge::middle_of;
use crate::rules::drone::Race;

/// The share of the thrust that is left over which it counts on for braking.
const BRAKING: f32 = 0.3;
/// Metres of room beside the line at which it keeps to the planned speed, and at which room is no limit.
const TIGHT: f32 = 0.3;
const ROOMY: f32 = 1.0;
/// The radius, in metres, under which a gate leaves less room than that.
pub const SMALL_GATE: f32 = 2.4;
/// Points on either side over which room is judged.
const ROOM_REACH: usize = 8;
/// A burst of boost is tried for so many points, and its effect is followed for so many.
const BURST: usize = 5;
const AFTERMATH: usize = 40;
/// How many times its unboosted ceiling a drone may corner at on its boost. It must get back to that when the boost ends.
const OVERRUN: f32 = 1.35;
/// Points by which a slide may be held longer than planned, if its sparks have not come.
const SLIDE_GRACE: usize = 5;
/// Above this charge the next ring would spill over, so any place is worth boosting in.
const BRIMMING: f32 = 0.72;

/// What to know at one point of a line.
#[derive(Clone, Copy, Debug, Default)]
pub struct Note {
    /// The most m/s from which all that follows can still be flown.
    pub ceiling: f32,
    /// The ceiling for a drone that has charge enough to turn on its boost too.
    pub boosted_ceiling: f32,
    /// The share of the lap in which boost would save less time than it does here.
    pub worth: f32,
    /// Metres to the nearest wall or floor hereabouts.
    pub room: f32,
    /// The step of sparks that the slide here is held for. It is 0 where there is none.
    pub slide: u8,
}

impl Note {
    pub fn ceiling_for(&self, corners_on_boost: bool) -> f32 {
        if corners_on_boost {
            self.boosted_ceiling
        } else {
            self.ceiling
        }
    }
}

#[derive(Clone, Debug)]
pub struct Notes {
    /// One for each point of the line.
    pub points: Vec<Note>,
    /// The share of a lap that can be boosted on what its gates give.
    pub duty: f32,
    /// The share that is kicks, and the share that is slides.
    pub kicking: f32,
    pub sliding: f32,
    /// The seconds that all this saves.
    pub saving: f32,
}

impl Notes {
    /// For the line through `states`, the last of which is the first again. `gates` are its points in the gates.
    pub fn new(race: &Race, boost: Boost, states: &[State], gates: &[usize]) -> Self {
        let spec = race.spec;
        let stretches: Vec<Stretch> = states
            .windows(2)
            .map(|pair| Stretch::between(&pair[0], &pair[1], race.track.wind_at(pair[0].position)))
            .collect();
        let room = room_along(&states[1..], race, gates);
        let [ceilings, boosted] = [false, true].map(|is_boosting| ceilings(&stretches, &room, race, is_boosting));
        let boosted: Vec<f32> =
            boosted.iter().zip(&ceilings).map(|(boosted, plain)| boosted.min(OVERRUN * plain)).collect();
        let savings: Vec<f32> = (0..stretches.len()).map(|at| saving_at(at, &stretches, &ceilings, &spec)).collect();

        let seconds = |at: usize| stretches[at].length / stretches[at].planned;
        let lap: f32 = (0..stretches.len()).map(seconds).sum();
        let income = income(race, states, gates);
        let duty = (income.iter().sum::<f32>() * boost.seconds / lap).min(1.0);
        let note =
            |at: usize| Note { ceiling: ceilings[at], boosted_ceiling: boosted[at], room: room[at], ..Note::default() };
        let mut points: Vec<Note> = (0..stretches.len()).map(note).collect();
        let mut order: Vec<usize> = (0..stretches.len()).collect();
        order.sort_by(|&one, &other| savings[one].total_cmp(&savings[other]));
        let mut worth = 0.0;
        for at in order {
            points[at].worth = worth;
            worth += seconds(at) / lap;
        }
        let slides = slides::choose(&stretches, &boosted, &spec);
        let (mut kicking, mut sliding) = (0.0, 0.0);
        for PlannedSlide { points: held, step } in &slides {
            kicking += spec.slide.map_or(0.0, |kicks| kicks.at_step(*step)) / lap;
            sliding += held.clone().map(seconds).sum::<f32>() / lap;
            for note in points.iter_mut().take(held.end + SLIDE_GRACE).skip(held.start) {
                note.slide = *step;
            }
        }
        let mut notes = Self { points, duty, kicking, sliding, saving: 0.0 };
        // What is earned beyond the drone's ration saves nothing.
        let allowed = spec.earnings.ration.map_or(1.0, |ration| (ration / (duty + kicking).max(1e-3)).min(1.0));
        notes.saving = allowed * (lap - notes.rehearse(&stretches, &income, &slides, &spec, boost)).max(0.0);
        notes.duty *= allowed;
        notes.kicking *= allowed;
        notes
    }

    /// Whether the point at `at` is worth boosting in. The fuller the tank, the more places are.
    pub fn is_worth_it(&self, at: usize, charge: f32, leeway: f32) -> bool {
        charge > BRIMMING || self.points[at].worth + leeway > 1.0 - self.duty.max(0.15) * lerp(0.6, 1.7, charge)
    }

    /// The seconds of a lap that is flown by these notes, once the tank has settled.
    fn rehearse(
        &self,
        stretches: &[Stretch],
        income: &[f32],
        slides: &[PlannedSlide],
        spec: &DroneSpec,
        boost: Boost,
    ) -> f32 {
        let (mut speed, mut charge, mut kick, mut lap) = (stretches[0].planned, 0.0, 0.0, 0.0);
        for _ in 0..3 {
            lap = 0.0;
            for (at, stretch) in stretches.iter().enumerate() {
                let ceiling = self.points[(at + 1) % stretches.len()].ceiling_for(kick > 0.0);
                let seconds = stretch.length / speed;
                let slide = slides.iter().find(|slide| slide.points.contains(&at));
                let is_free = slide.is_none() && kick <= 0.0;
                let is_spending = is_free && charge > 0.0 && speed < ceiling && self.is_worth_it(at, charge, 0.0);
                charge = (charge + income[at] - f32::from(is_spending) * seconds / boost.seconds).min(1.0);
                speed = match slide {
                    Some(_) => stretch.speed_after_slide(speed, spec),
                    None => stretch.speed_after(speed, &spec.limits(is_spending || kick > 0.0)),
                }
                .min(ceiling);
                kick = slide.zip(spec.slide).map_or(kick - seconds, |(slide, kicks)| kicks.at_step(slide.step));
                lap += seconds;
            }
        }
        lap
    }
}

/// The charge that the line earns at each of its points from the gates and the bonus rings, lap after lap.
fn income(race: &Race, states: &[State], gates: &[usize]) -> Vec<f32> {
    let (middles, mut streak, mut earned) = (race.spec.earnings.middles, 0, vec![0.0; states.len()]);
    for _ in 0..middles.len() {
        for (gate, &at) in race.track.gates().zip(gates) {
            let is_middle = states[at].position.distance(gate.centre) < middle_of(gate).radius;
            streak = if is_middle { middles.len().min(streak + 1) } else { 0 };
            earned[at] = streak.checked_sub(1).map_or(0.0, |step| middles[step]);
        }
    }
    for ring in race.airspace().bonus_rings() {
        let passes = |pair: &[State]| ring.is_crossed_either_way(pair[0].position, pair[1].position);
        if let Some(at) = states.windows(2).position(passes) {
            earned[at] += race.spec.earnings.bonus;
        }
    }
    earned
}

/// A rim is no wall, unless its gate is small.
fn room_along(states: &[State], race: &Race, gates: &[usize]) -> Vec<f32> {
    let walls = Margins { rim: -5.0, ..Margins::NONE };
    let mut gaps: Vec<f32> = states.iter().map(|state| race.solids.gap(state.position, walls)).collect();
    let count = gaps.len();
    for (gate, &at) in race.track.gates().zip(gates).filter(|(gate, _)| gate.radius < SMALL_GATE) {
        gaps[at % count] = gaps[at % count].min(ROOMY * (gate.radius / SMALL_GATE) * (gate.radius / SMALL_GATE));
    }
    let least = |at: usize| {
        (0..=2 * ROOM_REACH).map(|step| gaps[(at + step + ROOM_REACH * (count - 1)) % count]).fold(f32::MAX, f32::min)
    };
    (0..count).map(least).collect()
}

/// Each point's own limit, lowered to what can be braked from in time for those after it.
fn ceilings(stretches: &[Stretch], room: &[f32], race: &Race, is_boosting: bool) -> Vec<f32> {
    let spec = &race.spec.limits(is_boosting);
    let speedup = 1.1 * race.spec.boost_speedup();
    let own = |(stretch, &room): (&Stretch, &f32)| stretch.fastest(lerp(1.0, speedup, ramp(room, TIGHT, ROOMY)), spec);
    let mut ceilings: Vec<f32> = stretches.iter().zip(room).map(own).collect();
    // Twice round, so that the end of the lap hears of its start.
    let count = if race.track.is_open { stretches.len() - 1 } else { 2 * stretches.len() };
    for at in (0..count).rev().map(|at| at % stretches.len()) {
        let (stretch, next) = (&stretches[at], ceilings[(at + 1) % stretches.len()]);
        let slowing = stretch.resistance(next, spec) + BRAKING * stretch.spare(next, spec);
        let in_time = (next * next + 2.0 * slowing * stretch.length).max(0.0).sqrt();
        ceilings[at] = ceilings[at].min(in_time).max(stretch.planned);
    }
    ceilings
}

/// The seconds that a burst of boost from the point at `start` saves, for each second that it lasts.
fn saving_at(start: usize, stretches: &[Stretch], ceilings: &[f32], spec: &DroneSpec) -> f32 {
    let time = |boosted: usize, count: usize| {
        let (mut speed, mut time) = (stretches[start].planned, 0.0);
        for step in 0..count {
            let at = (start + step) % stretches.len();
            time += stretches[at].length / speed;
            speed = stretches[at].speed_after(speed, &spec.limits(step < boosted));
            speed = speed.min(ceilings[(at + 1) % stretches.len()]);
        }
        time
    };
    (time(0, AFTERMATH) - time(BURST, AFTERMATH)) / time(BURST, BURST).max(1e-3)
}
