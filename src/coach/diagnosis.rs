//! Why a leg was slow. Each cause is a fact of the two flights, and the plainest that holds is given.

use super::flight::Mishap;
use super::{Culprit, Flight, Sample};
use crate::rules::drone::Race;
use crate::track::way::locate;

/// Seconds before a leg in which a mishap still slows it.
const AFTERMATH: f32 = 0.5;
/// Metres from a gate within which passing its plane is a miss.
const NEAR_MISS: f32 = 25.0;
/// Metres off the ace's path that are wide, if the way was also so many metres longer.
const WIDE: f32 = 4.0;
const LONGER: f32 = 1.5;
/// Metres off it that are no longer the same way.
const ANOTHER_WAY: f32 = 40.0;
/// m/s over the ace's speed at the same place that are too fast, and the seconds before the leg in which that counts.
const TOO_FAST: f32 = 2.5;
const RUN_IN: f32 = 0.8;
/// The share of the player's own usual speed, against the ace's, below which they slowed down.
const SLOWED: f32 = 0.72;
/// Seconds of boost that are worth speaking of.
const BURST: f32 = 0.3;
/// Seconds for which a slide may be held after its last sparks.
const OVERHELD: f32 = 0.7;

/// Speeds are in m/s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Crashed(Culprit),
    Hit(Culprit),
    MissedRing,
    /// They were put back, with no crash.
    WentBack,
    /// They came in `excess` faster than the ace, and then were up to `metres` off its line.
    TooFastIn {
        excess: f32,
        metres: f32,
    },
    Wide {
        metres: f32,
    },
    /// The ace took another way altogether, which is `metres` shorter.
    OtherWay {
        metres: f32,
    },
    /// They fell to `speed` where the ace kept `aces`.
    Slowed {
        speed: f32,
        aces: f32,
    },
    /// The ace had a kick from a slide here, and they did not slide.
    NoSlide,
    /// They slid, and let go before any sparks.
    SlideTooShort,
    /// They held a slide for so many seconds after its last sparks.
    SlideTooLong {
        seconds: f32,
    },
    /// The ace took a bonus ring here, and they did not.
    NoBonusRing,
    /// They boosted less than the ace, and carried this much all the way through.
    BoostUnspent {
        seconds: f32,
    },
    /// They boosted less than the ace, having missed the middle of the ring before, and ran out.
    TankEmpty,
    /// Nothing went wrong but their mean speed.
    Slow {
        speed: f32,
        aces: f32,
    },
}

impl Cause {
    pub fn involves_a_rival(self) -> bool {
        matches!(self, Self::Crashed(Culprit::Rival) | Self::Hit(Culprit::Rival))
    }
}

pub(super) fn diagnose(race: &Race, player: &Flight, ace: &Flight, leg: usize) -> Cause {
    let (flown, aces) = (player.around(leg, 0.0, 0.0), ace.around(leg, 0.0, 0.0));
    mishap(race, player, leg)
        .or_else(|| bad_slide(player, leg))
        .or_else(|| left_out(player, ace, leg))
        .or_else(|| off_line(player, ace, leg))
        .or_else(|| boost(race, player, ace, leg))
        .or_else(|| slowed(player, ace, leg))
        .unwrap_or(Cause::Slow { speed: mean_speed(flown), aces: mean_speed(aces) })
}

fn mishap(race: &Race, player: &Flight, leg: usize) -> Option<Cause> {
    let during = player.leg_start(leg) - AFTERMATH..player.gates[leg].time;
    let mishaps = || player.mishaps.iter().filter(|(time, _)| during.contains(time)).map(|&(_, mishap)| mishap);
    let crash = mishaps().find_map(|mishap| match mishap {
        Mishap::Crash(culprit) => Some(Cause::Crashed(culprit)),
        Mishap::Bump(_) | Mishap::PutBack => None,
    });
    let bump = mishaps().find_map(|mishap| match mishap {
        Mishap::Bump(culprit) => Some(Cause::Hit(culprit)),
        Mishap::Crash(_) | Mishap::PutBack => None,
    });
    let gate = race.track.gate(leg);
    let flew_past = player.around(leg, 0.0, 0.0).windows(2).any(|pair| {
        let [from, to] = [pair[0], pair[1]].map(|sample| sample.drone.position);
        let is_near = to.distance(gate.centre) < gate.radius + NEAR_MISS;
        pair[1].legs_flown < leg as f32 + 1.0 && gate.depth(from) > 0.0 && gate.depth(to) <= 0.0 && is_near
    });
    let went_back = mishaps().any(|mishap| mishap == Mishap::PutBack);
    crash.or(bump).or(flew_past.then_some(Cause::MissedRing)).or(went_back.then_some(Cause::WentBack))
}

fn bad_slide(player: &Flight, leg: usize) -> Option<Cause> {
    let flown = player.around(leg, 0.0, 0.0);
    let seconds = |counts: fn(&&Sample) -> bool| flown.iter().filter(counts).count() as f32 * Sample::SECONDS;
    let overheld = seconds(|sample| sample.sparks == 2);
    if overheld > OVERHELD {
        return Some(Cause::SlideTooLong { seconds: overheld });
    }
    let had_kick = is_near_leg(&player.kicks, player, leg, RUN_IN);
    (seconds(|sample| sample.is_sliding) > BURST && !had_kick).then_some(Cause::SlideTooShort)
}

/// What the ace gained by on this leg, or just before it, and the player never tried.
fn left_out(player: &Flight, ace: &Flight, leg: usize) -> Option<Cause> {
    let has_slid = player.around(leg, 2.0 * RUN_IN, RUN_IN).iter().any(|sample| sample.is_sliding);
    if is_near_leg(&ace.kicks, ace, leg, AFTERMATH) && !has_slid {
        return Some(Cause::NoSlide);
    }
    let took_ring = |flight: &Flight, reach| is_near_leg(&flight.bonus_rings, flight, leg, reach);
    (took_ring(ace, RUN_IN) && !took_ring(player, 2.0 * RUN_IN)).then_some(Cause::NoBonusRing)
}

/// Whether any of these `times` of `flight` is in the leg, or within so many `seconds` of it.
fn is_near_leg(times: &[f32], flight: &Flight, leg: usize, seconds: f32) -> bool {
    let span = flight.leg_start(leg) - seconds..flight.gates[leg].time + seconds;
    times.iter().any(|time| span.contains(time))
}

fn off_line(player: &Flight, ace: &Flight, leg: usize) -> Option<Cause> {
    let line = ace.around(leg, RUN_IN, 0.5);
    let corners = || line.iter().map(|sample| sample.drone.position);
    let astray = |sample: &Sample| locate(sample.drone.position, line[0].drone.position, corners()).astray;
    let flown = player.around(leg, 0.0, 0.0);
    let widest = flown.iter().max_by(|one, other| astray(one).total_cmp(&astray(other)))?;
    let length = |flight: &Flight| mean_speed(flight.around(leg, 0.0, 0.0)) * flight.leg_time(leg);
    let metres = astray(widest);
    if metres < WIDE || length(player) < length(ace) + LONGER {
        return None;
    }
    if metres > ANOTHER_WAY {
        return Some(Cause::OtherWay { metres: length(player) - length(ace) });
    }
    let run_in = player.around(leg, RUN_IN, 0.0).iter().take_while(|sample| sample.time < widest.time);
    let excess = run_in.map(|sample| speed(sample) - speed(beside(sample, line))).fold(0.0, f32::max);
    Some(if excess > TOO_FAST { Cause::TooFastIn { excess, metres } } else { Cause::Wide { metres } })
}

fn slowed(player: &Flight, ace: &Flight, leg: usize) -> Option<Cause> {
    let line = ace.around(leg, 0.3, 0.3);
    let share = |sample: &Sample| speed(sample) / speed(beside(sample, line)).max(1.0);
    let slowest = player.around(leg, 0.0, 0.0).iter().min_by(|one, other| share(one).total_cmp(&share(other)))?;
    let usual = mean_speed(&player.samples) / mean_speed(&ace.samples);
    // On the grid, both are at rest.
    (leg > 0 && share(slowest) < SLOWED * usual)
        .then(|| Cause::Slowed { speed: speed(slowest), aces: speed(beside(slowest, line)) })
}

fn boost(race: &Race, player: &Flight, ace: &Flight, leg: usize) -> Option<Cause> {
    let full = race.spec.boost?.seconds;
    let boosted = |flight: &Flight| {
        flight.around(leg, 0.0, 0.0).iter().filter(|sample| sample.is_boosting).count() as f32 * Sample::SECONDS
    };
    if boosted(player) + BURST > boosted(ace) {
        return None;
    }
    let seconds = full * player.around(leg, 0.0, 0.0).iter().map(|sample| sample.charge).fold(1.0, f32::min);
    if seconds >= BURST {
        Some(Cause::BoostUnspent { seconds })
    } else {
        (!player.gates[leg.checked_sub(1)?].is_middle).then_some(Cause::TankEmpty)
    }
}

/// The sample of `line` that is nearest to `sample`.
fn beside<'a>(sample: &Sample, line: &'a [Sample]) -> &'a Sample {
    let distance = |other: &&Sample| other.drone.position.distance_squared(sample.drone.position);
    line.iter().min_by(|one, other| distance(one).total_cmp(&distance(other))).expect("a leg has a sample")
}

fn speed(sample: &Sample) -> f32 {
    sample.drone.velocity.length()
}

fn mean_speed(samples: &[Sample]) -> f32 {
    samples.iter().map(speed).sum::<f32>() / samples.len() as f32
}
