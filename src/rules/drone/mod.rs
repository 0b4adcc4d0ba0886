//! Drone Dash: the countdown, the laps, crashes and the finish.

pub mod charge;
pub mod cup;
mod grid;
mod near_miss;
mod positions;
mod pursuit;
mod racer;
pub mod slide;
pub mod together;

pub use grid::nearest_place;
pub use positions::Progress;
pub use racer::Racer;

use super::Rules;
use crate::control::DroneControl;
use crate::math::Checksum;
use crate::physics::airspace::Airspace;
use crate::physics::drone::{Drone, DroneSpec};
use crate::physics::solids::Solids;
use crate::time::{seconds, ticks, DT};
use crate::track::Track;
use charge::Tank;
use glam::Vec3;
use pursuit::Pursuit;
use std::rc::Rc;
use together::TogetherRules;

/// The most drones in a race.
pub const MAX_SEATS: usize = 8;
/// Ticks from the start of a race to "go".
pub const COUNTDOWN: u32 = ticks(2.4);

/// Something that happened to one drone during a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RaceEvent {
    /// It passed the checkpoint of this number, counted from the start line.
    Gate(usize),
    /// It ended a lap that took this many seconds.
    Lap(f64),
    /// It ended its last lap.
    Finish,
    /// Its slide's sparks reached this step.
    Sparks(u8),
    /// It let go of a slide at this step.
    Kick(u8),
    /// It hit something, and its slide's sparks are gone.
    SlideLost,
    /// It took the track's bonus ring of this index.
    Bonus(usize),
    /// It only just missed this point.
    NearMiss(Vec3),
    /// It glanced off something here.
    Bump(Vec3),
    /// It was wrecked here.
    Crash(Vec3),
    /// The dragon caught up with it.
    Caught,
    /// It was put back at its last checkpoint.
    Respawn,
    /// It was last at the end of a lap, and is out of the race.
    Eliminated,
}

/// Who may fly on to the finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceKind {
    Plain,
    /// The last drone of each lap is put out.
    Elimination,
    /// It closes soon after the first person's finish.
    Together(TogetherRules),
}

impl RaceKind {
    pub fn together(&self) -> Option<&TogetherRules> {
        match self {
            Self::Together(rules) => Some(rules),
            Self::Plain | Self::Elimination => None,
        }
    }
}

/// A race in progress. It changes only in [`Race::tick`], unless a replay poses it. A copy shares the track and its solids.
#[derive(Clone, Debug)]
pub struct Race {
    pub track: Rc<Track>,
    /// What every seat flies.
    pub spec: DroneSpec,
    /// The index of that in the hangar. Any other drone looks like the standard one.
    pub model: usize,
    pub rules: Rules,
    kind: RaceKind,
    pub solids: Rc<Solids>,
    /// One for each seat.
    pub racers: Vec<Racer>,
    /// What happened in the last tick, and to which seat.
    pub events: Vec<(usize, RaceEvent)>,
    /// Seats from first place to last.
    order: Vec<usize>,
    ticks: u32,
}

impl Race {
    /// Lines up a drone for each seat, in the place that `grid` gives it, and starts the countdown.
    /// The `solids` are the track's, for this drone.
    pub fn new(
        track: Rc<Track>,
        solids: Rc<Solids>,
        spec: DroneSpec,
        rules: Rules,
        kind: RaceKind,
        grid: &[usize],
    ) -> Self {
        let seats = grid.len();
        assert!((1..=MAX_SEATS).contains(&seats), "a race has 1 to {MAX_SEATS} seats");
        let back = grid::respawn(&track, &spec, &solids, 0).position;
        let line_up = |&place: &usize| {
            let drone = grid::start(&track, &spec, &solids, place);
            Racer::new(
                drone,
                Progress::new(&track, drone.position, back, rules),
                Tank::new(&spec),
                track.dragon.map(Pursuit::new),
            )
        };
        let racers: Vec<Racer> = grid.iter().map(line_up).collect();
        let mut order: Vec<usize> = (0..seats).collect();
        positions::rank(&mut order, |seat| &racers[seat].progress);
        let model = rules.drones().position(|model| model == spec).unwrap_or(0);
        let mut race = Self {
            track,
            spec,
            model,
            rules,
            kind,
            solids,
            racers,
            events: Vec::with_capacity(4 * seats),
            order,
            ticks: 0,
        };
        race.hold_late_starters();
        race
    }

    /// A copy of a race that has not begun, at "go", with its first drone put back after passing so many checkpoints.
    pub fn resumed_after(&self, passed: usize) -> Self {
        let mut race = Self { ticks: COUNTDOWN, ..self.clone() };
        race.skip_gates(passed);
        race.racers[0].put_back(self.airspace(), self.rules, 0.0);
        race
    }

    /// Puts the first drone of a race that has not begun in full flight, at a `time` from "go" and so many checkpoints on.
    pub fn start_flying(&mut self, drone: Drone, charge: f32, passed: usize, time: f32) {
        self.ticks = COUNTDOWN + ticks(time.max(0.0));
        self.skip_gates(passed);
        self.racers[0].drone = drone;
        self.racers[0].tank.charge = charge;
    }

    fn skip_gates(&mut self, count: usize) {
        for _ in 0..count {
            self.racers[0].progress.pass_gate(&self.track, 0.0, &mut |_| {});
        }
    }

    /// A race like it, of one drone, on another `track`.
    pub fn on_track(&self, track: Track) -> Self {
        let solids = Rc::new(Solids::new(&track, self.spec.radius));
        Self::new(Rc::new(track), solids, self.spec, self.rules, RaceKind::Plain, &[0])
    }

    /// A plain race of so many standard drones, under the present rules.
    #[cfg(test)]
    pub fn standard(track: Track, seats: usize) -> Self {
        let grid: Vec<usize> = (0..seats).collect();
        let spec = DroneSpec::standard();
        let solids = Rc::new(Solids::new(&track, spec.radius));
        Self::new(Rc::new(track), solids, spec, Rules::PRESENT, RaceKind::Plain, &grid)
    }

    #[cfg(test)]
    pub fn skip_countdown(&mut self) {
        self.ticks = COUNTDOWN;
    }

    /// Advances one tick, with a control for each seat.
    pub fn tick(&mut self, controls: &[DroneControl]) {
        self.events.clear();
        if self.started() {
            self.fly_drones(controls);
            self.collide_drones();
            self.collide_with_track();
            self.gather_charge();
            positions::rank(&mut self.order, |seat| &self.racers[seat].progress);
            match self.kind {
                RaceKind::Plain => {}
                RaceKind::Elimination => self.eliminate_last(),
                RaceKind::Together(_) => self.close_if_due(),
            }
        }
        self.ticks += 1;
    }

    fn fly_drones(&mut self, controls: &[DroneControl]) {
        let (airspace, now) = (Airspace { track: &self.track, spec: &self.spec, solids: &self.solids }, self.time());
        for (seat, (racer, &control)) in self.racers.iter_mut().zip(controls).enumerate() {
            racer.fly(airspace, self.rules, now, control, &mut |event| self.events.push((seat, event)));
        }
    }

    fn collide_drones(&mut self) {
        for second in 1..self.racers.len() {
            let (earlier, later) = self.racers.split_at_mut(second);
            for (first, one) in earlier.iter_mut().enumerate() {
                if let Some(impact) = one.meet(&mut later[0], self.spec.radius) {
                    one.take_hit(impact, &mut |event| self.events.push((first, event)));
                    later[0].take_hit(impact, &mut |event| self.events.push((second, event)));
                }
            }
        }
    }

    fn collide_with_track(&mut self) {
        let now = self.time();
        for (seat, racer) in self.racers.iter_mut().enumerate() {
            let mut emit = |event| self.events.push((seat, event));
            racer.resolve_collisions(&self.solids, now, &mut emit);
            racer.pass_gates(&self.track, &self.spec, self.rules, now, &mut emit);
        }
    }

    fn gather_charge(&mut self) {
        if self.spec.boost.is_none() {
            return;
        }
        let airspace = Airspace { track: &self.track, spec: &self.spec, solids: &self.solids };
        let time = time_within_tick(self.time(), 1.0);
        for seat in 0..self.racers.len() {
            let drone = &self.racers[seat].drone;
            let leaders = self.racers.iter().filter(|other| !other.progress.finished() && !other.respawning);
            let wake = leaders.map(|leader| charge::wake(drone, &leader.drone)).fold(0.0, f32::max);
            self.racers[seat].gather_charge(airspace, wake, time, &mut |event| self.events.push((seat, event)));
        }
    }

    /// Puts out the last drone once all the others have ended one more lap.
    fn eliminate_last(&mut self) {
        let mut from_last = self.order.iter().rev().copied().filter(|&seat| !self.racers[seat].is_out());
        let (Some(last), Some(second_last)) = (from_last.next(), from_last.next()) else { return };
        let already_out = self.racers.iter().filter(|racer| racer.is_out()).count();
        if self.racers[second_last].progress.laps().len() > already_out && !self.racers[last].progress.finished() {
            let now = self.time();
            self.racers[last].eliminate(now);
            self.events.push((last, RaceEvent::Eliminated));
        }
    }

    pub fn airspace(&self) -> Airspace<'_> {
        Airspace { track: &self.track, spec: &self.spec, solids: &self.solids }
    }

    /// The drone in `seat`, with its velocity through the air that it is in.
    pub fn in_air(&self, seat: usize) -> Drone {
        let drone = &self.racers[seat].drone;
        drone.through(self.track.wind_at(drone.position))
    }

    /// Advances one tick with each drone put in a pose, for a replay that these rules cannot fly. Each comes with the
    /// milliseconds at which it passed its checkpoints.
    pub fn apply_poses<'a>(&mut self, poses: impl Iterator<Item = (Drone, &'a [u32])>) {
        self.events.clear();
        self.ticks += 1;
        let now = self.time();
        for (seat, (racer, (drone, splits))) in self.racers.iter_mut().zip(poses).enumerate() {
            let from = std::mem::replace(&mut racer.drone, drone).position;
            racer.progress.close_in(&self.track, from, drone.position);
            let split = splits.get(racer.progress.passed()).map(|&split| f64::from(split) / 1000.0);
            if let Some(time) = split.filter(|&time| time <= now) {
                racer.progress.pass_gate(&self.track, time, &mut |event| self.events.push((seat, event)));
            }
        }
        positions::rank(&mut self.order, |seat| &self.racers[seat].progress);
    }

    /// Ticks since the countdown began.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Whether the countdown is over.
    pub fn started(&self) -> bool {
        self.ticks >= COUNTDOWN
    }

    /// How much of the countdown is left, from 1 to 0.
    pub fn countdown(&self) -> f32 {
        COUNTDOWN.saturating_sub(self.ticks) as f32 / COUNTDOWN as f32
    }

    /// Seconds since "go".
    pub fn time(&self) -> f64 {
        seconds(self.ticks.saturating_sub(COUNTDOWN))
    }

    /// Whether no drone is left racing.
    pub fn is_over(&self) -> bool {
        self.racers.iter().all(|racer| racer.progress.finished() || racer.is_out())
    }

    pub fn all_finished(&self) -> bool {
        self.racers.iter().all(|racer| racer.progress.finished())
    }

    /// Seats from first place to last.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// The live place of a seat, from 1.
    pub fn place(&self, seat: usize) -> usize {
        1 + self.order.iter().take_while(|&&other| other != seat).count()
    }

    /// The lap that a seat is on, from 1. It stays at the last after the finish.
    pub fn lap(&self, seat: usize) -> u32 {
        self.track.laps.min(self.racers[seat].progress.laps().len() as u32 + 1)
    }

    /// Adds the state to a checksum.
    pub fn add_to(&self, checksum: &mut Checksum) {
        for racer in &self.racers {
            racer.drone.add_to(checksum);
            checksum.add(racer.progress.passed() as u64);
            if self.spec.boost.is_some() {
                checksum.add_floats(&[racer.tank.charge]);
            }
        }
    }
}

/// The time of something that happened a `fraction` of the way through the tick that began at `now`.
fn time_within_tick(now: f64, fraction: f32) -> f64 {
    now + f64::from(fraction * DT)
}
