//! What should be heard, and how loudly. It reads the game and its cues, and knows nothing of speakers.

use crate::game::Game;
use crate::math::{ease, lerp, ramp};
use crate::rules::dragon::{Raid, RaidEvent};
use crate::rules::drone::{Race, RaceEvent};
use crate::save::Setting;
use crate::scene::{Cue, Scene, PLAYER};
use crate::synth::{Sound, ROTORS};

/// The gain at each step of a volume setting: about 5 dB apart.
const VOLUMES: [f32; 5] = [0.0, 0.18, 0.32, 0.56, 1.0];
/// What is left of full scale to the music and to the effects, so that together they do not clip.
const HEADROOM: (f32, f32) = (0.5, 0.75);
/// 1/s. How fast the music follows its level, and how fast other loops do.
const FADE_RATES: (f32, f32) = (3.0, 14.0);
/// Metres at which a rival is half as loud as the player.
const EARSHOT: f32 = 7.0;
/// Quieter than this is silent.
const AUDIBLE: f32 = 0.002;

/// The gain of every sound in the present frame.
#[derive(Debug)]
pub struct Mix {
    /// Sounds that begin now.
    pub shots: Vec<(Sound, f32)>,
    /// Every loop. One at 0 need not be playing.
    pub loops: Vec<(Sound, f32)>,
}

impl Default for Mix {
    fn default() -> Self {
        Self {
            shots: Vec::new(),
            loops: Sound::all().filter(|sound| sound.is_loop()).map(|sound| (sound, 0.0)).collect(),
        }
    }
}

impl Mix {
    /// The music that goes with the scene.
    pub fn song(game: &Game) -> Sound {
        match game.scene {
            Scene::Menu(_) | Scene::MenuRaid(_) | Scene::Dash(_) => Sound::DroneMusic,
            Scene::Dragon(_) => Sound::DragonMusic,
        }
    }

    /// Catches up with a frame that took `seconds`.
    pub fn follow(&mut self, game: &Game, seconds: f32) {
        let volume = |setting| VOLUMES[game.save().get(setting)] * f32::from(!game.save().is_on(Setting::Mute));
        let (music, effects) = (volume(Setting::Music) * HEADROOM.0, volume(Setting::Effects) * HEADROOM.1);
        self.shots.clear();
        for (sound, gain) in game.cues.iter().filter_map(|&cue| answer(cue, &game.scene)) {
            if gain * effects > AUDIBLE && self.shots.iter().all(|&(other, _)| other != sound) {
                self.shots.push((sound, gain * effects));
            }
        }
        // The world is quieter behind a menu, and silent when it stands still.
        let presence = if game.page.modal { 0.35 } else { 1.0 };
        for (sound, gain) in &mut self.loops {
            let (wanted, rate) = match &game.scene {
                _ if sound.is_music() => {
                    (music * lerp(0.6, 1.0, presence) * f32::from(*sound == Self::song(game)), FADE_RATES.0)
                }
                _ if game.is_stopped() => (0.0, FADE_RATES.1),
                Scene::Menu(scene) | Scene::Dash(scene) => {
                    (effects * presence * in_race(*sound, scene.race()), FADE_RATES.1)
                }
                Scene::MenuRaid(scene) | Scene::Dragon(scene) => {
                    (effects * presence * in_raid(*sound, scene.raid()), FADE_RATES.1)
                }
            };
            let eased = lerp(*gain, wanted, ease(rate, seconds));
            *gain = if eased.max(wanted) < AUDIBLE || music + effects == 0.0 { 0.0 } else { eased };
        }
    }
}

fn answer(cue: Cue, scene: &Scene) -> Option<(Sound, f32)> {
    Some(match (cue, scene) {
        (Cue::Press, _) => (Sound::Press, 0.6),
        (Cue::Focus, _) => (Sound::Focus, 0.25),
        (Cue::Count(0), _) => (Sound::Go, 0.7),
        (Cue::Count(_), _) => (Sound::Count, 0.6),
        (Cue::Success, _) => (Sound::Success, 0.8),
        (Cue::Fault, _) => (Sound::Fault, 0.5),
        (Cue::Race(seat, event), Scene::Dash(scene)) => match (seat, event) {
            (_, RaceEvent::Bump(_)) => (Sound::Bump, nearness(scene.race(), seat)),
            (_, RaceEvent::Crash(_)) => (Sound::Crash, nearness(scene.race(), seat)),
            _ if scene.is_over() => return None,
            (PLAYER, RaceEvent::Gate(_)) => (Sound::Gate, 0.6),
            (PLAYER, RaceEvent::Lap(_)) if !scene.race().racers[PLAYER].progress.finished() => (Sound::Lap, 0.7),
            (PLAYER, RaceEvent::Finish) => (Sound::Finish, 0.9),
            (PLAYER, RaceEvent::Respawn) => (Sound::Respawn, 0.6),
            _ => return None,
        },
        (Cue::Raid(event), Scene::Dragon(_)) => match event {
            RaidEvent::Flap => (Sound::Flap, 0.7),
            RaidEvent::Ignite { .. } => (Sound::Ignite, 0.6),
            RaidEvent::Loose(_) => (Sound::Twang, 0.6),
            RaidEvent::ArrowBurnt(_) => (Sound::Sizzle, 0.4),
            RaidEvent::Hurt(_) => (Sound::Hurt, 0.9),
            RaidEvent::Caught(_) => (Sound::Catch, 0.55),
            RaidEvent::Strike(_) => (Sound::Thunder, 0.9),
            RaidEvent::Crash => (Sound::Crash, 1.0),
        },
        (Cue::NewScene | Cue::Cut | Cue::Race(..) | Cue::Raid(_), _) => return None,
    })
}

/// How loud the drone in `seat` is from the player's.
fn nearness(race: &Race, seat: usize) -> f32 {
    let distance = race.racers[seat].drone.position.distance(race.racers[PLAYER].drone.position) / EARSHOT;
    1.0 / (1.0 + distance * distance)
}

fn in_race(sound: Sound, race: &Race) -> f32 {
    let Sound::Rotor(pitch) = sound else { return wind(sound, race.racers[PLAYER].drone.velocity.length()) };
    // Powers add, so that a crossfade has no dip in it.
    let powers = race.racers.iter().enumerate().filter(|(_, racer)| !racer.wrecked()).map(|(seat, racer)| {
        let share = ramp((racer.drone.thrust * f32::from(ROTORS - 1) - f32::from(pitch)).abs(), 1.0, 0.0);
        let gain = nearness(race, seat) * lerp(0.1, 0.24, racer.drone.thrust);
        share * gain * gain
    });
    powers.sum::<f32>().sqrt()
}

fn in_raid(sound: Sound, raid: &Raid) -> f32 {
    let fires = raid.sites().filter(|site| site.burning.is_some());
    match sound {
        Sound::Breath => 0.65 * f32::from(raid.breathing),
        Sound::Blaze => {
            fires.map(|site| 0.15 * ramp(site.distance(raid.dragon.position) as f32, 60.0, 5.0)).sum::<f32>().min(0.4)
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
