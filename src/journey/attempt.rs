//! One try at a stage: how it is laid out, when it ends, and the stars that it has earned.

use super::{Feat, Route, RunStats, StageId};
use crate::physics::breed::Breed;
use crate::rules::dragon::Raid;
use crate::rules::drone::Race;
use crate::time::ticks;
use crate::track::country::{catalogue, Country, Role, Stop};

/// Ticks for which a boss is seen to fall before its stage ends.
const COLLAPSE: u32 = ticks(2.0);
/// Interludes beyond the end, for the dragon to fly on through.
const RUN_OUT: usize = 12;

#[derive(Clone, Debug)]
pub struct StageAttempt {
    pub stage: StageId,
    /// Metres from a raid's start to its end.
    pub finish_line: Option<f64>,
    ticks_since_boss: u32,
}

impl StageAttempt {
    pub fn new(stage: StageId) -> Self {
        let stops = stops(stage);
        let mut country = Country::new(seed(stage), false, &stops);
        let last = stops.iter().skip(RUN_OUT).filter_map(|_| country.lay_next(f64::INFINITY)).last();
        Self { stage, finish_line: last.map(|piece| piece.end().x), ticks_since_boss: 0 }
    }

    /// A raid's stage is the same country at every try.
    pub fn raid(&self, breed: &'static Breed) -> Raid {
        Raid::through(&stops(self.stage), seed(self.stage), false).flown_by(breed)
    }

    /// Whether the tick that `deeds` have just seen won the raid.
    pub fn is_won(&mut self, raid: &Raid, deeds: &RunStats) -> bool {
        self.ticks_since_boss += deeds.get(Feat::Bosses);
        let is_at_the_end = self.finish_line.is_some_and(|line| raid.distance >= line);
        raid.is_alive() && !deeds.has_finished() && (is_at_the_end || self.ticks_since_boss > COLLAPSE)
    }

    /// The seat that is out, if the stage puts out the last drone of each lap and all the others have just ended one.
    pub fn loser(&self, race: &Race) -> Option<usize> {
        self.stage.get().goals.iter().find(|goal| goal.0 == Feat::Survive)?;
        let mut flying = race.order().iter().copied().filter(|&seat| !race.racers[seat].is_retired());
        let (last, before) = (flying.next_back()?, flying.next_back()?);
        let out = race.racers.iter().filter(|racer| racer.is_retired()).count();
        (race.racers[before].progress.laps().len() > out).then_some(last)
    }

    pub fn stars(&self, deeds: &RunStats) -> [bool; 3] {
        let goals = self.stage.get().goals;
        goals.map(|goal| deeds.has_finished() && goals[0].is_met(deeds) && goal.is_met(deeds))
    }
}

fn seed(stage: StageId) -> u64 {
    stage.index as u64
}

/// Its encounters with an interlude between each two, and the run-out. A race has none.
fn stops(stage: StageId) -> Vec<Stop> {
    let Route::Raid { stops: names, guards } = &stage.get().route else { return Vec::new() };
    let mut stops = Vec::new();
    for name in names {
        let (biome, encounter) = catalogue().named(name).expect("the tests fly every stage");
        let stop = |encounter| Stop { encounter, biome, region: *guards };
        stops.extend([stop(encounter), stop(catalogue().only(biome, Role::Interlude))]);
    }
    let interlude = stops.pop().expect("a stage has an encounter");
    stops.extend([interlude; RUN_OUT]);
    stops
}
