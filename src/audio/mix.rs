//! What should be heard, and how loudly. It reads a frame and its cues, and knows nothing of speakers.

use super::soundtrack::Soundtrack;
use super::synth::{Sound, COINS, MIDDLES, ROTORS};
use crate::math::{ease, lerp, ramp};
use crate::profile::Volume;
use crate::rules::dragon::{Choice, Raid, RaidEvent};
use crate::rules::drone::{RaceEvent, Racer};
use crate::scene::{Cue, DroneScene, RaceCue, Scene};
use crate::shell::FrameView;
use crate::track::country::{Biome, Danger};
use crate::track::Theme;

/// What is left of full scale to the music and to the effects, so that together they do not clip.
const MUSIC_HEADROOM: f32 = 0.5;
const EFFECTS_HEADROOM: f32 = 0.75;
/// How loud the drums of a boost or a fever are beside the song.
const DRIVE: f32 = 0.8;
/// 1/s. How fast the music follows its level, and how fast other loops do.
const MUSIC_FADE_RATE: f32 = 3.0;
const LOOP_FADE_RATE: f32 = 14.0;
/// The share of its loudness that the world has behind a menu.
const BEHIND_MENU: f32 = 0.35;
/// Metres at which a rival is half as loud as the player.
const EARSHOT: f32 = 7.0;
/// Quieter than this is silent.
const AUDIBLE: f32 = 0.002;

/// The gain of every sound in the present frame.
#[derive(Debug)]
pub struct Mix {
    /// Sounds that begin now.
    pub shots: Vec<(Sound, f32)>,
    /// Every sound that is held. One at 0 need not be playing.
    pub loops: Vec<(Sound, f32)>,
}

impl Default for Mix {
    fn default() -> Self {
        Self {
            shots: Vec::new(),
            loops: Sound::all().filter(|sound| sound.is_held()).map(|sound| (sound, 0.0)).collect(),
        }
    }
}

impl Mix {
    /// The gain of a sound that is held.
    pub fn gain(&self, sound: Sound) -> f32 {
        self.loops.iter().find(|(each, _)| *each == sound).map_or(0.0, |&(_, gain)| gain)
    }

    /// Catches up with a frame.
    pub fn update(&mut self, frame: &FrameView, soundtrack: Soundtrack) {
        let gain_of = |volume: Volume| if frame.settings.mute { 0.0 } else { volume.gain() };
        let music = gain_of(frame.settings.music) * MUSIC_HEADROOM;
        let effects = gain_of(frame.settings.effects) * EFFECTS_HEADROOM;
        self.shots.clear();
        for (sound, gain) in frame.cues.iter().filter_map(|&cue| answer(cue, frame)) {
            if gain * effects > AUDIBLE && self.shots.iter().all(|&(other, _)| other != sound) {
                self.shots.push((sound, gain * effects));
            }
        }
        let presence = if frame.page.modal { BEHIND_MENU } else { 1.0 };
        for (sound, gain) in &mut self.loops {
            let wanted = match frame.scene {
                _ if *sound == soundtrack.song => music * lerp(0.6, 1.0, presence),
                _ if sound.is_music() || frame.is_stopped => 0.0,
                Scene::Editor(_) => 0.0,
                _ if *sound == soundtrack.drive => music * presence * DRIVE * f32::from(soundtrack.is_driving),
                Scene::Dash(scene) => effects * presence * in_race(*sound, scene),
                Scene::Dragon(scene) => effects * presence * in_raid(*sound, scene.raid()),
            };
            let rate = if sound.is_music() { MUSIC_FADE_RATE } else { LOOP_FADE_RATE };
            let eased = lerp(*gain, wanted, ease(rate, frame.seconds));
            *gain = if eased.max(wanted) < AUDIBLE || music + effects == 0.0 { 0.0 } else { eased };
        }
    }
}

fn answer(cue: Cue, frame: &FrameView) -> Option<(Sound, f32)> {
    Some(match (cue, frame.scene) {
        (Cue::Press, _) => (Sound::Press, 0.6),
        (Cue::Focus, _) => (Sound::Focus, 0.25),
        (Cue::Count(0), _) => (Sound::Go, 0.7),
        (Cue::Count(_), _) => (Sound::Count, 0.6),
        (Cue::Success, _) => (Sound::Success, 0.8),
        (Cue::Fault, _) => (Sound::Fault, 0.5),
        (Cue::Edited, _) => (Sound::Edit, 0.4),
        (Cue::Erased, _) => (Sound::Erase, 0.4),
        (Cue::Unlocked, _) => (Sound::Unlock, 0.8),
        _ if frame.is_backdrop => return None,
        (Cue::Race(seat, event), Scene::Dash(scene)) => answer_in_race(seat, event, scene)?,
        (Cue::Player(_, cue), _) => answer_player(cue)?,
        (Cue::Raid(event), _) => answer_in_raid(event),
        (Cue::NewScene | Cue::Cut | Cue::Race(..), _) => return None,
    })
}

fn answer_in_race(seat: usize, event: RaceEvent, scene: &DroneScene) -> Option<(Sound, f32)> {
    let racer = &scene.race().racers[seat];
    Some(match event {
        RaceEvent::Bump(_) => (Sound::Bump, nearness(scene, seat)),
        RaceEvent::Crash(_) => (Sound::Crash, nearness(scene, seat)),
        RaceEvent::Caught => (Sound::Blast, nearness(scene, seat)),
        _ if scene.player_in(seat).is_none() || scene.is_over() => return None,
        // The middle has a chime of its own.
        RaceEvent::Gate(_) => (Sound::Gate, if racer.tank.streak > 0 { 0.2 } else { 0.5 }),
        RaceEvent::Lap(_) if !racer.progress.finished() => (Sound::Lap, 0.7),
        RaceEvent::Finish => (Sound::Finish, 0.9),
        RaceEvent::Respawn => (Sound::Respawn, 0.6),
        RaceEvent::Sparks(step) => (Sound::Sparks(step - 1), 0.55),
        RaceEvent::Kick(step) => (Sound::Whoosh, 0.3 * f32::from(step)),
        RaceEvent::SlideLost => (Sound::StreakBroken, 0.5),
        RaceEvent::Bonus(_) => (Sound::Bonus, 0.75),
        RaceEvent::NearMiss(_) => (Sound::NearMiss, 0.7),
        RaceEvent::Lap(_) | RaceEvent::Eliminated => return None,
    })
}

fn answer_player(cue: RaceCue) -> Option<(Sound, f32)> {
    Some(match cue {
        RaceCue::Middle(streak) => (Sound::Middle((streak.min(MIDDLES.into()) - 1) as u8), 0.6),
        RaceCue::StreakBroken(_) => (Sound::StreakBroken, 0.3),
        RaceCue::BoostLit => (Sound::BoostLit, 0.6),
        RaceCue::Overtook(_) => (Sound::Overtake, 0.6),
        RaceCue::Overtaken(_) => (Sound::Overtaken, 0.5),
        RaceCue::Collapse => (Sound::Collapse, 0.9),
        RaceCue::DragonPasses => (Sound::Roar, 0.7),
        RaceCue::PutBack(_) => return None,
    })
}

fn answer_in_raid(event: RaidEvent) -> (Sound, f32) {
    match event {
        RaidEvent::Flap => (Sound::Flap, 0.7),
        RaidEvent::Ignite { .. } => (Sound::Ignite, 0.6),
        RaidEvent::Loose(_) => (Sound::Twang, 0.6),
        RaidEvent::ArrowBurnt(_) => (Sound::Sizzle, 0.4),
        RaidEvent::Hurt(_) => (Sound::Hurt, 0.9),
        RaidEvent::Caught(_) => (Sound::Catch, 0.55),
        RaidEvent::Strike(_) => (Sound::Thunder, 0.9),
        RaidEvent::Crash => (Sound::Crash, 1.0),
        RaidEvent::Won => (Sound::Success, 0.8),
        RaidEvent::Coin { run, .. } => (Sound::Coin((run / 2).min(u32::from(COINS) - 1) as u8), 0.28),
        RaidEvent::Blast { .. } => (Sound::Blast, 0.6),
        RaidEvent::Collapse(_) => (Sound::Collapse, 0.7),
        RaidEvent::Glanced(_) => (Sound::Clang, 0.35),
        RaidEvent::Bump(_) => (Sound::Bump, 0.7),
        RaidEvent::Plunge => (Sound::Collapse, 0.6),
        RaidEvent::TooHigh => (Sound::Whoosh, 0.25),
        RaidEvent::Splash(_) => (Sound::Splash, 0.5),
        RaidEvent::Perfect(number) => (Sound::Perfect(number as u8 - 1), 0.65),
        RaidEvent::Fever => (Sound::Fever, 0.7),
        RaidEvent::Winded => (Sound::Gasp, 0.5),
        RaidEvent::Warning => (Sound::Warning, 0.45),
        RaidEvent::Struck(Danger::Lightning | Danger::Arc) => (Sound::Thunder, 0.8),
        RaidEvent::Struck(Danger::Rockfall) => (Sound::Collapse, 0.7),
        RaidEvent::Struck(_) => (Sound::Whoosh, 0.6),
        RaidEvent::BossArrived => (Sound::Horn, 0.7),
        RaidEvent::BossHit(_) => (Sound::Roar, 0.8),
        RaidEvent::BossBeaten { .. } => (Sound::Finish, 0.8),
        RaidEvent::BossEscaped => (Sound::StreakBroken, 0.6),
        RaidEvent::BossRaged => (Sound::Horn, 0.6),
        RaidEvent::Chose(Choice::Gift(_)) => (Sound::Unlock, 0.8),
        RaidEvent::Chose(_) => (Sound::Lap, 0.7),
        RaidEvent::Conquered { .. } => (Sound::Finish, 1.0),
        RaidEvent::Spat(_) => (Sound::Sizzle, 0.6),
        RaidEvent::TookFlock { .. } => (Sound::Catch, 0.6),
        RaidEvent::Snatched => (Sound::Edit, 0.6),
        RaidEvent::Burst { .. } => (Sound::Blast, 0.8),
        RaidEvent::Quake(_) | RaidEvent::Rammed(_) | RaidEvent::SpanBroke(_) => (Sound::Collapse, 0.9),
        RaidEvent::Bounced(_) => (Sound::Clang, 0.7),
        RaidEvent::Lightning(_) => (Sound::Thunder, 0.6),
        RaidEvent::Reflected(_) => (Sound::Clang, 0.5),
    }
}

/// How loud the drone in `seat` is from the nearest player's.
fn nearness(scene: &DroneScene, seat: usize) -> f32 {
    let at = scene.race().racers[seat].drone.position;
    let distances = scene.players.iter().map(|player| scene.racer_of(player).drone.position.distance(at));
    let distance = distances.fold(f32::MAX, f32::min) / EARSHOT;
    1.0 / (1.0 + distance * distance)
}

/// As loud as it is to any player.
fn in_race(sound: Sound, scene: &DroneScene) -> f32 {
    scene.players.iter().map(|player| heard_by(scene.racer_of(player), sound, scene)).fold(0.0, f32::max)
}

fn heard_by(racer: &Racer, sound: Sound, scene: &DroneScene) -> f32 {
    let (tank, at, track) = (&racer.tank, racer.drone.position, &scene.race().track);
    let (height, theme) = (at.y - track.ground_under(at), track.theme.unwrap_or_default());
    match sound {
        Sound::Wash => 0.12 * ramp(height, 5.0, 1.0),
        Sound::Birds if theme == Theme::Forest => 0.12,
        Sound::Surf if theme == Theme::Harbour => 0.2 * ramp(height, 60.0, 5.0),
        Sound::Traffic if theme == Theme::City => 0.2 * ramp(height, 60.0, 5.0),
        Sound::Blaze if theme == Theme::Foundry || track.dragon.is_some() => 0.2,
        Sound::Breath => 0.6 * racer.pursuit.map_or(0.0, |pursuit| pursuit.threat()),
        Sound::Rotor(pitch) => rotors(pitch, scene),
        Sound::Howl => {
            let boosting = (0..scene.race().racers.len()).filter(|&seat| scene.race().racers[seat].is_boosting());
            0.26 * boosting.map(|seat| nearness(scene, seat)).fold(0.0, f32::max)
        }
        Sound::Scrape if racer.slide.is_on() => 0.14 + 0.06 * f32::from(racer.slide.step()),
        Sound::Charging if tank.charge < 1.0 && !scene.is_over() => 0.2 * ramp(tank.wake + tank.skim, 0.0, 0.5),
        _ => wind(sound, racer.drone.velocity.length()),
    }
}

fn rotors(pitch: u8, scene: &DroneScene) -> f32 {
    // Powers add, so that a crossfade has no dip in it.
    let powers = scene.race().racers.iter().enumerate().filter(|(_, racer)| !racer.wrecked()).map(|(seat, racer)| {
        let share = ramp((racer.drone.thrust * f32::from(ROTORS - 1) - f32::from(pitch)).abs(), 1.0, 0.0);
        let gain = nearness(scene, seat) * lerp(0.1, 0.24, racer.drone.thrust);
        share * gain * gain
    });
    powers.sum::<f32>().sqrt()
}

fn in_raid(sound: Sound, raid: &Raid) -> f32 {
    let fires = raid.country.things().filter(|thing| thing.burning().is_some());
    let biome = raid.country.biome_at(raid.distance);
    match sound {
        Sound::Birds if biome == Some(Biome::Vale) => 0.1,
        Sound::Surf if biome == Some(Biome::Coast) => 0.22 * ramp(raid.height(), 70.0, 5.0),
        Sound::Drips if biome == Some(Biome::Caves) => 0.16,
        Sound::Breath => 0.65 * f32::from(raid.breathing),
        Sound::Blaze => {
            fires.map(|thing| 0.15 * ramp(thing.distance(raid.dragon.position), 60.0, 5.0)).sum::<f32>().min(0.4)
        }
        _ => wind(sound, raid.dragon.velocity.length()),
    }
}

fn wind(sound: Sound, speed: f32) -> f32 {
    match sound {
        Sound::Breeze => 0.2 * ramp(speed, 4.0, 30.0),
        Sound::Gale => 0.3 * ramp(speed, 22.0, 48.0),
        _ => 0.0,
    }
}
