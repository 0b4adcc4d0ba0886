//! `updraft dragon`: flies the dragon from a script of touches, or by its autopilot.

use super::outcomes::present_raid;
use super::output::Outputs;
use super::{files, number, Failure};
use crate::ai::dragon::{Autopilot, Strategy};
use crate::format::json::{numbers, Number};
use crate::physics::stroke::Stroke;
use crate::replay::Recorder;
use crate::rules::dragon::{fire_reach, Raid, RaidCourse, RaidSetup};
use crate::session::{RaidSession, Script};
use crate::time::ticks;
use crate::track::Terrain;
use lexopt::{Arg, Parser};
use nanoserde::SerJson;
use std::path::PathBuf;

/// Seconds flown at most when `--seconds` is not given: over the ground, and in the open sky, where nothing ends it.
const USUAL_SECONDS: f32 = 1_800.0;
const OPEN_SKY_SECONDS: f32 = 60.0;
/// The most that `--seconds` takes: a day.
const MAX_SECONDS: f32 = 86_400.0;

#[derive(SerJson)]
struct TraceLine {
    t: Number<f64>,
    position: [Number<f64>; 2],
    velocity: [Number<f32>; 2],
    wing: Number<f32>,
    fire_reach: Number<f32>,
}

pub fn run(mut parser: Parser) -> Result<String, Failure> {
    let [mut script_path, mut trace_path, mut record_path] = [const { None::<PathBuf> }; 3];
    let (mut seconds, mut seed, mut open_sky, mut json) = (None, 0, false, false);
    let (mut classic, mut strategy) = (false, Strategy::Swoop);
    let mut generator = Terrain::NEWEST;
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("script") => script_path = Some(parser.value()?.into()),
            Arg::Long("trace") => trace_path = Some(parser.value()?.into()),
            Arg::Long("record") => record_path = Some(parser.value()?.into()),
            Arg::Long("seconds") => seconds = Some(number::<f32>(&mut parser, "--seconds", "a number")?),
            Arg::Long("seed") => seed = super::seed(&mut parser)?,
            Arg::Long("generator") => generator = number(&mut parser, "--generator", "1, 2 or 3")?,
            Arg::Long("open-sky") => open_sky = true,
            Arg::Long("classic") => classic = true,
            Arg::Long("level") => strategy = Strategy::Level,
            Arg::Long("json") => json = true,
            other => return Err(other.unexpected().into()),
        }
    }
    let seconds = seconds.unwrap_or(if open_sky { OPEN_SKY_SECONDS } else { USUAL_SECONDS });
    if !(0.0..=MAX_SECONDS).contains(&seconds) {
        return Err(Failure::Usage(format!("--seconds is {seconds}, and must be from 0 to {MAX_SECONDS}")));
    }
    let terrain = Terrain { seed, generator };
    if terrain.check().is_err() {
        return Err(Failure::Usage(format!("--generator is {generator}, and must be 1, 2 or 3")));
    }
    let mut script = script_path.as_deref().map(|path| files::load(path, Script::parse)).transpose()?;
    let mut autopilot = Autopilot::new(strategy);
    let mut outputs = Outputs::open(trace_path.as_deref(), record_path.as_deref(), &[script_path.as_deref()])?;

    let course = match (open_sky, terrain.is_designed()) {
        (true, true) => RaidCourse::OpenSky(Stroke::Quick),
        (true, false) => RaidCourse::OpenSky(Stroke::First),
        (false, _) => RaidCourse::Endless(terrain),
    };
    let mut session = RaidSession::new(RaidSetup { is_classic: classic, ..RaidSetup::new(course) });
    let mut recorder = Recorder::for_raid(&session);
    outputs.trace(|| TraceLine::of(session.raid()))?;
    for _ in 0..ticks(seconds) {
        session.tick(script.as_mut().map_or_else(|| autopilot.control(session.raid()), Script::tick));
        recorder.note_raid(&session);
        outputs.trace(|| TraceLine::of(session.raid()))?;
        if session.raid().is_over() {
            break;
        }
    }
    outputs.finish(|| recorder.raid_recording(&session))?;
    Ok(present_raid(&session.outcome(), None, json))
}

impl TraceLine {
    fn of(raid: &Raid) -> Self {
        let dragon = &raid.dragon;
        Self {
            t: Number(raid.time()),
            position: numbers(dragon.position),
            velocity: numbers(dragon.velocity),
            wing: Number(dragon.wing()),
            fire_reach: Number(fire_reach(dragon)),
        }
    }
}
