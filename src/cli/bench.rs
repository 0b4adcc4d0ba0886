//! `updraft bench`: how near the pilots come to the limit, and how seldom they come to grief. See docs/measurements.md.

use super::saving::Saving;
use super::speed::Speed;
use super::{files, number, present, Failure};
use crate::ai::line::Line;
use crate::ai::{Skill, TrackPlan};
use crate::format::json::Number;
use crate::physics::drone::DroneSpec;
use crate::session::ordeals::{self, Ordeals};
use crate::session::trials::{self, Hazard, Sample};
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::track::Track;
use lexopt::{Arg, Parser};
use nanoserde::SerJson;
use std::fmt;
use std::path::PathBuf;
use std::time::Instant;

macro_rules! course {
    ($name:literal, $limit:literal) => {
        (include_bytes!(concat!("../../assets/bench/", $name, ".ron")), $limit)
    };
}

/// Each course, and the seconds of the quickest flying lap that there is of it without its obstacles.
const COURSES: [(&[u8], f64); 8] = [
    course!("loop-1", 17.27),
    course!("loop-2", 15.55),
    course!("loop-3", 17.25),
    course!("blocked-1", 16.65),
    course!("blocked-2", 17.57),
    course!("blocked-3", 19.10),
    course!("wall", 13.52),
    course!("pocket", 13.52),
];

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct Report {
    courses: Vec<CourseReport>,
    generated: Sample,
    shoved: Sample,
    ordeals: Ordeals,
    /// Unless a track is named.
    speed: Option<Speed>,
    saving: Option<Saving>,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct CourseReport {
    name: String,
    limit: Option<Number<f64>>,
    /// Seconds of processor time to plan the ace's line, and the most that one tick took of it.
    planning: Number<f64>,
    longest_planning_tick: Number<f64>,
    planning_ticks: u32,
    /// The lap that the ace planned.
    planned: Option<Number<f64>>,
    pilots: Vec<Solo>,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct Solo {
    pilot: &'static str,
    /// Its second lap, or its only one.
    lap: Option<Number<f64>>,
    contacts: u32,
    respawns: u32,
}

pub fn run(mut parser: Parser) -> Result<String, Failure> {
    let (mut track, mut drone, mut limit, mut json) = (None::<PathBuf>, None::<PathBuf>, None, false);
    let (mut races, mut shoves, mut ordeals, mut first_ordeal) = (None, None, 0, 0_u32);
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("track") => track = Some(parser.value()?.into()),
            Arg::Long("drone") => drone = Some(parser.value()?.into()),
            Arg::Long("limit") => limit = Some(number(&mut parser, "--limit", "seconds")?),
            Arg::Long("races") => races = Some(number(&mut parser, "--races", "a whole number")?),
            Arg::Long("shoves") => shoves = Some(number(&mut parser, "--shoves", "a whole number")?),
            Arg::Long("ordeals") => ordeals = number(&mut parser, "--ordeals", "a whole number")?,
            Arg::Long("first-ordeal") => first_ordeal = number(&mut parser, "--first-ordeal", "a whole number")?,
            Arg::Long("json") => json = true,
            other => return Err(other.unexpected().into()),
        }
    }
    let own = |bytes| Track::parse(bytes).expect("the tests run the benchmark");
    let (courses, usual_drone, usual_sample) = match &track {
        Some(track) => (vec![(files::load_track(track)?, limit)], DroneSpec::standard(), 0),
        None => {
            let spec =
                DroneSpec::parse(include_bytes!("../../assets/bench/drone.ron")).expect("the tests run the benchmark");
            (COURSES.map(|(file, limit)| (own(file), drone.is_none().then_some(limit))).into(), spec, 20)
        }
    };
    let spec = drone.map_or(Ok(usual_drone), |path| files::load(&path, DroneSpec::parse))?;
    let report = Report {
        courses: courses.into_iter().map(|(track, limit)| measure(track, spec, limit)).collect(),
        generated: trials::sample(spec, Hazard::None, 0..races.unwrap_or(usual_sample)),
        shoved: trials::sample(spec, Hazard::Shove, 0..shoves.unwrap_or(usual_sample)),
        ordeals: ordeals::ordeals(spec, first_ordeal.into()..u64::from(first_ordeal).saturating_add(ordeals)),
        speed: track.is_none().then(Speed::measure),
        saving: track.is_none().then(Saving::measure),
    };
    Ok(present(&report, json))
}

fn measure(track: Track, spec: DroneSpec, limit: Option<f64>) -> CourseReport {
    let waiting = RaceSession::new(RaceSetup::new(track.clone(), &[Seat::ACE], 0).with_drone(spec));
    let (mut track_plan, mut planning, mut longest) = (TrackPlan::new(waiting.race(), &[Skill::Ace]), 0.0, 0.0_f64);
    let mut planning_ticks = 0;
    while !track_plan.is_complete() {
        let start = Instant::now();
        track_plan.advance(waiting.race());
        planning_ticks += 1;
        planning += start.elapsed().as_secs_f64();
        longest = longest.max(start.elapsed().as_secs_f64());
    }
    let pilots = Seat::PILOTS.map(|seat| {
        let mut session = RaceSession::new(RaceSetup::new(track.clone(), &[seat], 0).with_drone(spec));
        session.run(|_| {});
        let racer = &session.race().racers[0];
        let lap = racer.progress.laps().iter().take(2).next_back().copied().map(Number);
        Solo { pilot: seat.name(), lap, contacts: racer.contacts, respawns: racer.respawns }
    });
    let planned = track_plan.line(Skill::Ace).map(Line::lap_time).map(Number);
    CourseReport {
        name: track.name,
        limit: limit.map(Number),
        planned,
        planning_ticks,
        planning: Number(planning),
        longest_planning_tick: Number(longest),
        pilots: pilots.into(),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "course      pilot   lap (s)  × limit  contacts  respawns  planned (s)  ticks  planning (ms)  worst tick (ms)")?;
        for course in &self.courses {
            for Solo { pilot, lap, contacts, respawns } in &course.pilots {
                let ratio =
                    lap.zip(course.limit).map_or("-".to_owned(), |(lap, limit)| format!("{:.3}", lap.0 / limit.0));
                let (name, lap) =
                    (course.name.escape_debug().to_string(), lap.map_or("-".to_owned(), |lap| format!("{lap:.2}")));
                write!(out, "{name:<11} {pilot:<7} {lap:>7}  {ratio:>7}  {contacts:>8}  {respawns:>8}")?;
                if *pilot == Seat::ACE.name() {
                    let planned = course.planned.map_or("-".to_owned(), |lap| format!("{lap:.2}"));
                    write!(out, "  {planned:>11}  {:>5}", course.planning_ticks)?;
                    write!(out, "  {:>13.0}  {:>15.1}", course.planning.0 * 1e3, course.longest_planning_tick.0 * 1e3)?;
                }
                writeln!(out)?;
            }
        }
        for (name, sample) in [("generated", &self.generated), ("shoved", &self.shoved)] {
            let Sample { races, unfinished, with_respawn, contacts, laps } = sample;
            if *races > 0 {
                let (stuck, wrecked, rate) =
                    (unfinished.len(), with_respawn.len(), f64::from(*contacts) / f64::from(*laps));
                writeln!(
                    out,
                    "{name}: {races} races, {stuck} unfinished, {wrecked} with a respawn, {rate:.3} contacts a lap"
                )?;
            }
        }
        let Ordeals { races, refused, unfinished, with_respawn, out_of_order, ace_behind } = &self.ordeals;
        if *races > 0 || !refused.is_empty() {
            writeln!(
                out,
                "ordeals: {races} raced, {} with a respawn, {} out of order",
                with_respawn.len(),
                out_of_order.len()
            )?;
            writeln!(
                out,
                "  refused {refused:?}\n  unfinished {unfinished:?}\n  the ace over 1% behind the pro {ace_behind:?}"
            )?;
        }
        self.speed.iter().try_for_each(|speed| speed.fmt(out))?;
        self.saving.iter().try_for_each(|saving| saving.fmt(out))
    }
}
