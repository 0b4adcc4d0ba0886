//! All that is settled before a raid. With the dragon's controls, it is enough to fly the raid again.

use super::Gifts;
use crate::physics::breed::Breed;
use crate::physics::stroke::Stroke;
use crate::track::country::{Biome, Catalogue, Landscape, Role, Stop, PRACTICE};
use crate::track::Terrain;
use glam::DVec2;

/// Interludes beyond the end of a stage, for the dragon to fly on through.
const RUN_OUT: usize = 12;
/// The most encounters in a stage, and the latest region whose guards it may have.
const MOST_ENCOUNTERS: usize = 64;
const MOST_GUARDS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct RaidSetup {
    pub course: RaidCourse,
    /// Whether it is flown by the older, simpler scheme.
    pub is_classic: bool,
    pub breed: &'static Breed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RaidCourse {
    /// Nothing to hit, for studying the flight model.
    OpenSky(Stroke),
    /// It ends when the dragon dies, or rests after winning it.
    Endless(Terrain),
    /// It is won at its finish line, or once the fight with its boss is over.
    Stage(StageCourse),
    /// A village in which nothing shoots and nothing hurts.
    Practice { start: DVec2 },
}

/// A fixed row of encounters.
#[derive(Clone, Debug, PartialEq)]
pub struct StageCourse {
    /// Its generator has the encounters, and its seed stretches them.
    pub terrain: Terrain,
    /// By the names of their files.
    pub encounters: Vec<String>,
    /// They are guarded as in the region of this number in an endless raid.
    pub guards: usize,
    /// Those that the dragon starts with.
    pub gifts: Gifts,
}

impl RaidSetup {
    /// The standard dragon over `course`.
    pub fn new(course: RaidCourse) -> Self {
        Self { course, is_classic: false, breed: Breed::standard() }
    }

    /// Refuses one that this version cannot lay out.
    pub fn check(&self) -> Result<(), String> {
        match &self.course {
            RaidCourse::OpenSky(_) | RaidCourse::Practice { .. } => Ok(()),
            RaidCourse::Endless(terrain) => terrain.check(),
            RaidCourse::Stage(stage) => stage.stops().map(drop),
        }
    }

    /// The country, unless it is the open sky.
    pub fn terrain(&self) -> Option<Terrain> {
        match &self.course {
            RaidCourse::OpenSky(_) => None,
            RaidCourse::Endless(terrain) => Some(*terrain),
            RaidCourse::Stage(stage) => Some(stage.terrain),
            RaidCourse::Practice { .. } => Some(Terrain::new(0)),
        }
    }

    pub(super) fn stroke(&self) -> Stroke {
        match self.course {
            RaidCourse::OpenSky(stroke) => stroke,
            RaidCourse::Endless(terrain) if !terrain.is_designed() => Stroke::First,
            _ => Stroke::Quick,
        }
    }

    /// The encounters that come before any that the seed picks.
    pub(super) fn first_stops(&self) -> Vec<Stop> {
        match &self.course {
            RaidCourse::OpenSky(_) | RaidCourse::Endless(_) => Vec::new(),
            RaidCourse::Stage(stage) => stage.stops().expect("a setup is checked before it is flown"),
            RaidCourse::Practice { .. } => {
                vec![Stop { encounter: &PRACTICE, biome: Biome::Vale, region: 0 }; 2]
            }
        }
    }

    pub(super) fn first_gifts(&self) -> Gifts {
        match &self.course {
            RaidCourse::Stage(stage) => stage.gifts,
            _ => Gifts::default(),
        }
    }

    /// Metres from the start to the end of a stage, unless a fight ends it.
    pub(super) fn finish_line(&self) -> Option<f64> {
        let RaidCourse::Stage(stage) = &self.course else { return None };
        let stops = self.first_stops();
        if stops.iter().any(|stop| stop.encounter.role == Role::Lair) {
            return None;
        }
        let mut landscape = Landscape::new(stage.terrain, self.is_classic, &stops);
        let pieces = (0..stops.len() - RUN_OUT).filter_map(|_| landscape.lay_next(f64::INFINITY));
        pieces.last().map(|piece| piece.end().x)
    }
}

impl StageCourse {
    /// Its encounters with an interlude between each two, and then the run-out.
    fn stops(&self) -> Result<Vec<Stop>, String> {
        self.terrain.check()?;
        if !self.terrain.is_designed() || !Catalogue::of(self.terrain.generator).rules.is_quest {
            return Err("its country has no stages".to_owned());
        }
        if self.encounters.len() > MOST_ENCOUNTERS || self.guards > MOST_GUARDS {
            return Err("its stage is larger than any that the game makes".to_owned());
        }
        let catalogue = Catalogue::of(self.terrain.generator);
        let mut stops = Vec::new();
        for name in &self.encounters {
            let (biome, encounter) = catalogue.named(name).ok_or("its stage has an encounter that does not exist")?;
            let stop = |encounter| Stop { encounter, biome, region: self.guards };
            if matches!(encounter.role, Role::Offer | Role::Lair) {
                // These are level and quiet themselves.
                stops.pop();
            }
            stops.extend([stop(encounter), stop(catalogue.only(biome, Role::Interlude))]);
        }
        let interlude = stops.pop().ok_or("its stage has no encounters")?;
        stops.extend([interlude; RUN_OUT]);
        Ok(stops)
    }
}
