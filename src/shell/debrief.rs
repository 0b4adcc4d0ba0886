//! What a finished race says about the player: their medal, the coach's review, and their form.

use super::context::Context;
use crate::ai::Rating;
use crate::coach::{Coach, Corner};
use crate::input::assist::Assist;
use crate::physics::drone::DroneSpec;
use crate::profile::{Profile, Saved};
use crate::replay::RunResult;
use crate::rules::Rules;
use crate::scene::{DroneScene, Scene};
use crate::session::Seat;
use crate::track::{is_plunge, Medal, MedalTimes};
use crate::ui::pages::results::Debrief;
use std::rc::Rc;

/// To be offered Free, a player must take this share of the rings through the middle, and have finished so many races.
const READY_MIDDLES: f32 = 0.75;
const READY_RACES: usize = 3;

/// The track's own marks still count if the ace could not fly it. The first rules have no medals any more.
pub fn medal(scene: &DroneScene, time: u32) -> Option<Medal> {
    match medal_times(scene) {
        Some(times) => times.earned(time),
        None => scene.race().track.medal(time).filter(|_| is_standard(scene)),
    }
}

fn medal_times(scene: &DroneScene) -> Option<MedalTimes> {
    Some(MedalTimes::new(&scene.race().track, ace_time(scene).filter(|_| is_standard(scene))?))
}

fn is_standard(scene: &DroneScene) -> bool {
    scene.race().spec == DroneSpec::standard()
}

pub fn ace_time(scene: &DroneScene) -> Option<u32> {
    scene.coach.as_ref()?.ace_time().filter(|_| scene.race().rules == Rules::PRESENT)
}

pub fn debrief(scene: &Scene, run: &RunResult, profile: &Profile) -> Debrief {
    let Scene::Dash(scene) = scene else { return Debrief::default() };
    let Some(coach) = &scene.coach else { return Debrief::default() };
    let medals = medal_times(scene);
    let target = medals.map(|times| times.next(run.result).1).or(coach.ace_time());
    let is_guided = run.assist == Some(Assist::Guided);
    Debrief {
        medals,
        review: target.and_then(|target| coach.review(scene.session(), target)).map(Rc::new),
        is_guided,
        has_earlier_best: scene.race().rules == Rules::PRESENT
            && !profile.earlier_bests(&scene.race().track).is_empty(),
        offer: offer(scene, coach, run, medals, profile),
    }
}

/// Where the player lost most against the pace of the rival who won, if one did.
pub fn corner_against_winner(scene: &DroneScene) -> Option<Corner> {
    let winner = Some(scene.race().order()[0]).filter(|&seat| seat != scene.player().seat)?;
    let time = scene.race().racers[winner].progress.finish_split();
    Some(scene.coach.as_ref()?.review(scene.session(), time)?.worst)
}

/// The assist to suggest: Free for one who has got all that there is from Guided, and Guided again if Free is slower.
fn offer(
    scene: &DroneScene,
    coach: &Coach,
    run: &RunResult,
    medals: Option<MedalTimes>,
    profile: &Profile,
) -> Option<Assist> {
    let has_silver = medals?.earned(run.result) >= Some(Medal::Silver);
    let is_ready =
        coach.middles() >= READY_MIDDLES && scene.racer().respawns == 0 && profile.form().races() >= READY_RACES;
    match run.assist? {
        Assist::Guided if has_silver && is_ready => Some(Assist::Free),
        Assist::Free if !has_silver => Some(Assist::Guided),
        _ => None,
    }
}

pub fn keep_form(scene: &DroneScene, run: &RunResult, context: &mut Context) -> Saved {
    match (run.assist, rating(scene, run.result)) {
        (Some(assist), Some(rating)) => {
            context.profile.add_outing(&scene.race().track, assist, rating, context.host.now)
        }
        _ => Ok(()),
    }
}

/// The rating that a rival would have needed to tie with the player's `time`. Rated rivals are the best measure of
/// that, as they had the same crowd and the same wakes. Without any, the ace alone is.
fn rating(scene: &DroneScene, time: u32) -> Option<Rating> {
    let ace = ace_time(scene)?;
    let ties = scene.session().setup().seats.iter().enumerate().filter_map(|(seat, who)| match who {
        Seat::Rated(rating) if scene.race().racers[seat].respawns == 0 => {
            Some(rating.share() * scene.likely_time(seat) as f32 * 1000.0)
        }
        _ => None,
    });
    let ties: Vec<f32> = ties.collect();
    // Everyone falls at one speed, so a plunge would flatter a slow player.
    if ties.is_empty() && scene.race().track.winds.iter().any(|wind| is_plunge(wind.velocity)) {
        return None;
    }
    let par = if ties.is_empty() { ace as f32 } else { ties.iter().sum::<f32>() / ties.len() as f32 };
    Some(Rating::new(par / time.max(1) as f32))
}
