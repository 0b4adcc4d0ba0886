//! A way from each checkpoint to the next, worked out from the track.

use super::gate_approach::GateApproach;
use super::hazards::Hazards;
use super::search::{Failure, Search, Thoroughness, Way};
use super::way_round::WayRound;
use crate::math::Disc;
use crate::physics::airspace::{Airspace, SHELTER};
use crate::physics::solids::{Margins, Solids};
use crate::track::fault::Cause;
use crate::track::Track;
use glam::Vec3;

/// The effort that goes into a new graph at once, which finds the approaches of any ordinary track.
const HEAD_START: u32 = 1_000;
/// The share of the way to the gate ahead of it, or behind it, that an approach may take.
const DOOR_SHARE: f32 = 0.35;

/// The approaches and the ways between them. It is drawn a little at a time.
#[derive(Clone, Debug)]
pub struct NavGraph {
    track: Track,
    approaches: Vec<Option<GateApproach>>,
    /// The way into each gate so far, from the exit of the last to its own entry.
    legs: Vec<Result<Way, Failure>>,
    hazards: Vec<Hazards>,
    survey: Option<Survey>,
    /// The search for a way round the hazards of the last of those legs.
    way_round: Option<WayRound>,
    /// The first gate that was found to have no way in.
    first_fault: Option<usize>,
}

/// The search for one leg. It takes a glance, then follows the author's hidden waypoints, and then looks everywhere.
#[derive(Clone, Debug)]
struct Survey {
    search: Search,
    ends: [Vec3; 2],
    stage: Stage,
}

#[derive(Clone, Debug)]
enum Stage {
    Glance,
    /// With the way so far, and the number of the hidden waypoint that the search is bound for.
    Hinted(Way, usize),
    Thorough,
}

impl NavGraph {
    /// A graph with its ways yet to be found.
    pub fn new(track: &Track, solids: &Solids) -> Self {
        let mut graph = Self {
            track: track.clone(),
            approaches: Vec::new(),
            legs: Vec::new(),
            hazards: Vec::new(),
            survey: None,
            way_round: None,
            first_fault: None,
        };
        graph.find_approaches(solids, &mut { HEAD_START });
        graph
    }

    /// The whole graph at once.
    #[cfg(test)]
    pub fn complete(airspace: Airspace) -> Self {
        let mut graph = Self::new(airspace.track, airspace.solids);
        graph.advance(airspace, u32::MAX);
        graph
    }

    /// Goes on for `effort` steps of the search.
    pub fn advance(&mut self, airspace: Airspace, mut effort: u32) {
        self.find_approaches(airspace.solids, &mut effort);
        while !self.is_complete() && effort > 0 {
            let gate = self.hazards.len();
            if gate < self.legs.len() {
                let hazards = self.weigh_hazards(gate, airspace, &mut effort);
                self.hazards.extend(hazards);
            } else if let Some(leg) = self.survey_leg(gate, airspace.solids, &mut effort) {
                self.first_fault = self.first_fault.or(leg.is_err().then_some(gate));
                self.survey = None;
                self.legs.push(leg);
            }
        }
    }

    /// Takes the leg to `gate` round its winds and swinging obstacles, if that costs less than going through. Once that
    /// is settled, it returns the hazards that are left.
    fn weigh_hazards(&mut self, gate: usize, airspace: Airspace, effort: &mut u32) -> Option<Hazards> {
        let (Ok(way), Some(approach)) = (&mut self.legs[gate], self.approaches[gate]) else {
            return Some(Hazards::default());
        };
        let ends = [way.points[0], approach.entry];
        if self.way_round.is_none() && ends.iter().all(|&end| airspace.is_calm(end)) {
            let is_worth_a_look = Hazards::along(&way.points, airspace).worth_avoiding() > 0.0;
            self.way_round = is_worth_a_look.then(|| WayRound::new(ends[0], ends[1], airspace));
        }
        if let Some(search) = &mut self.way_round {
            let found = search.advance(airspace, effort)?;
            let longest = way.length() + Hazards::along(&way.points, airspace).worth_avoiding();
            if let Some(round) = found.filter(|round| round.length() < longest) {
                *way = round;
            }
            self.way_round = None;
        }
        let hazards = Hazards::along(&[&way.points[..], &[approach.sill, approach.exit]].concat(), airspace);
        if !hazards.is_swept {
            way.margins.sweep = way.margins.sweep.max(SHELTER.sweep);
        }
        Some(hazards)
    }

    fn find_approaches(&mut self, solids: &Solids, effort: &mut u32) {
        let count = self.track.gate_count();
        while self.approaches.len() < count && *effort > 0 {
            let number = self.approaches.len();
            let gate = self.track.gate(number);
            // The approaches of gates that follow closely must not overlap.
            let reach = |other: &Disc, way: f32| {
                let (apart, is_alike) = (-gate.depth(other.centre) * way, other.forward.dot(gate.forward) > 0.5);
                let is_in_line = is_alike && apart > 0.7 * other.centre.distance(gate.centre);
                if is_in_line {
                    DOOR_SHARE * apart
                } else {
                    f32::MAX
                }
            };
            let reaches =
                [reach(self.track.gate((number + count - 1) % count), -1.0), reach(self.track.gate(number + 1), 1.0)];
            let approach = GateApproach::find(gate, self.track.frame(number).kind, reaches, solids, effort);
            self.first_fault = self.first_fault.or(approach.is_none().then_some(number));
            self.approaches.push(approach);
        }
    }

    /// Goes on with the leg to `gate`, and returns it once it is settled.
    fn survey_leg(&mut self, gate: usize, solids: &Solids, effort: &mut u32) -> Option<Result<Way, Failure>> {
        let count = self.approaches.len();
        let (Some(from), Some(to)) = (self.approaches[(gate + count - 1) % count], self.approaches[gate]) else {
            return Some(Err(Failure::ShutOut));
        };
        if gate == 0 && self.track.is_open {
            return Some(Ok(Way { points: vec![to.entry], margins: Margins::NONE }));
        }
        let hints = || self.track.way_to(if gate == 0 { count } else { gate });
        let stop = |number: usize| if number + 1 < hints().count() { hints().nth(number) } else { None };
        let Survey { search, ends, stage } = self.survey.get_or_insert_with(|| {
            let (thoroughness, stage) = match stop(0) {
                Some(_) => (Thoroughness::Glance, Stage::Glance),
                None => (Thoroughness::Full, Stage::Thorough),
            };
            Survey {
                search: Search::new(from.exit, to.entry, thoroughness, solids),
                ends: [from.exit, to.entry],
                stage,
            }
        });
        let found = search.advance(solids, effort)?;
        let (mut so_far, next) = match (std::mem::replace(stage, Stage::Thorough), found) {
            (Stage::Glance, Ok(way)) if !is_against_gale(&way, &self.track) => return Some(Ok(way)),
            (Stage::Glance, _) => (Way { points: vec![ends[0]], margins: Margins::NONE }, 0),
            (Stage::Hinted(so_far, number), Ok(more)) => (so_far.joined(more), number + 1),
            (Stage::Hinted(..), Err(_)) => {
                *search = Search::new(ends[0], ends[1], Thoroughness::Full, solids);
                return None;
            }
            (Stage::Thorough, found) => return Some(found),
        };
        let at = so_far.points[so_far.points.len() - 1];
        if at == ends[1] {
            so_far.points.dedup();
            return Some(Ok(so_far));
        }
        *search = Search::new(at, stop(next).unwrap_or(ends[1]), Thoroughness::Full, solids);
        *stage = Stage::Hinted(so_far, next);
        None
    }

    pub fn track(&self) -> &Track {
        &self.track
    }

    /// Whether every leg has been searched.
    pub fn is_complete(&self) -> bool {
        self.hazards.len() == self.track.gate_count()
    }

    /// The share of the legs that have been.
    pub fn progress(&self) -> f32 {
        self.legs.len() as f32 / self.track.gate_count() as f32
    }

    /// Metres in all the ways that have been found.
    pub fn length(&self) -> f32 {
        self.legs.iter().flatten().map(Way::length).sum()
    }

    /// The approach of the gate that comes after `passed` others.
    pub fn approach(&self, passed: usize) -> Option<GateApproach> {
        *self.approaches.get(self.track.gate_number(passed))?
    }

    /// The way to that gate, if one has been found.
    pub fn leg(&self, passed: usize) -> Option<&Way> {
        self.legs.get(passed % self.track.gate_count())?.as_ref().ok()
    }

    /// What is left in the way to that gate, and through it.
    pub fn hazards(&self, passed: usize) -> Hazards {
        self.hazards.get(passed % self.track.gate_count()).copied().unwrap_or_default()
    }

    /// The first checkpoint that has been found to have no way in. A way out of a sealed one is not counted twice.
    pub fn unreachable(&self) -> Option<usize> {
        self.fault().map(|(gate, _)| gate)
    }

    /// The first checkpoint that cannot be reached, with the cause.
    pub fn fault(&self) -> Option<(usize, Cause)> {
        let (gate, count) = (self.first_fault?, self.track.gate_count());
        Some(match self.legs.get(gate) {
            _ if self.approaches[gate].is_none() => (gate, Cause::Blocked),
            Some(Err(Failure::GaveUp)) => (gate, Cause::GaveUp),
            // The way into the first gate is searched first, and it may be the last that is shut in.
            Some(Err(Failure::ShutIn)) if gate == 0 => (count - 1, Cause::NoWay),
            _ => (gate, Cause::NoWay),
        })
    }
}

/// Such a way is not worth flying, if the author has marked another.
fn is_against_gale(way: &Way, track: &Track) -> bool {
    way.points.windows(2).any(|ends| track.has_gale_between(ends[0], ends[1]))
}
