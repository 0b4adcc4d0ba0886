//! `updraft race`: pilots race a track, as fast as the machine allows.

use super::outcomes::present_race;
use super::output::Outputs;
use super::{files, Failure};
use crate::format::json::{numbers, Number};
use crate::physics::drone::DroneSpec;
use crate::replay::Recorder;
use crate::rules::drone::{Race, MAX_SEATS};
use crate::session::{RaceSession, RaceSetup, Seat};
use lexopt::{Arg, Parser};
use nanoserde::SerJson;
use std::path::PathBuf;

#[derive(SerJson)]
struct TraceLine {
    t: Number<f64>,
    drones: Vec<TracedDrone>,
}

#[derive(SerJson)]
struct TracedDrone {
    position: [Number<f32>; 3],
    velocity: [Number<f32>; 3],
    up: [Number<f32>; 3],
    thrust: Number<f32>,
    contact: bool,
    respawn: bool,
    boost: bool,
    slide: bool,
    charge: Number<f32>,
    wind: [Number<f32>; 3],
}

pub fn run(mut parser: Parser) -> Result<String, Failure> {
    let [mut track_name, mut drone_path, mut trace_path, mut record_path] = [const { None::<PathBuf> }; 4];
    let (mut seats, mut seed, mut json) = (vec![Seat::ROOKIE; 3], 0, false);
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("track") => track_name = Some(parser.value()?.into()),
            Arg::Long("drone") => drone_path = Some(parser.value()?.into()),
            Arg::Long("trace") => trace_path = Some(parser.value()?.into()),
            Arg::Long("record") => record_path = Some(parser.value()?.into()),
            Arg::Long("pilots") => seats = parse_pilots(&parser.value()?.to_string_lossy())?,
            Arg::Long("seed") => seed = super::seed(&mut parser)?,
            Arg::Long("json") => json = true,
            other => return Err(other.unexpected().into()),
        }
    }
    let track_name = track_name.ok_or_else(|| Failure::Usage("race needs --track".to_owned()))?;
    let track = files::load_track(&track_name)?;
    let spec = drone_path.as_deref().map_or(Ok(DroneSpec::standard()), |path| files::load(path, DroneSpec::parse))?;
    let inputs = [Some(track_name.as_path()), drone_path.as_deref()];
    let mut outputs = Outputs::open(trace_path.as_deref(), record_path.as_deref(), &inputs)?;

    let mut session = RaceSession::new(RaceSetup::new(track, &seats, seed).with_drone(spec));
    let mut recorder = Recorder::for_race(&session);
    let mut traced = Ok(());
    session.run(|session| {
        recorder.note_race(session);
        if session.race().started() && traced.is_ok() {
            traced = outputs.trace(|| TraceLine::of(session.race()));
        }
    });
    traced?;
    outputs.finish(|| recorder.race_recording(&session))?;
    Ok(present_race(&session.outcome(), None, json))
}

fn parse_pilots(list: &str) -> Result<Vec<Seat>, Failure> {
    let known = [Seat::EASY, Seat::ROOKIE, Seat::PRO, Seat::ACE];
    let pilot = |name: &str| {
        known.into_iter().find(|seat| seat.name().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let known = known.map(Seat::name).join(", ");
            Failure::Usage(format!("there is no pilot `{name}` (there are: {known})"))
        })
    };
    let seats = list.split(',').map(pilot).collect::<Result<Vec<_>, _>>()?;
    if seats.len() > MAX_SEATS {
        return Err(Failure::Usage(format!("--pilots names {}, and the grid holds {MAX_SEATS}", seats.len())));
    }
    Ok(seats)
}

impl TraceLine {
    fn of(race: &Race) -> Self {
        let drones = race.racers.iter().map(|racer| TracedDrone {
            position: numbers(racer.drone.position),
            velocity: numbers(racer.drone.velocity),
            up: numbers(racer.drone.up()),
            thrust: Number(racer.drone.thrust),
            contact: racer.touching,
            respawn: racer.respawning,
            boost: racer.is_boosting(),
            slide: racer.slide.is_on(),
            charge: Number(racer.charge()),
            wind: numbers(racer.wind),
        });
        Self { t: Number(race.time()), drones: drones.collect() }
    }
}
