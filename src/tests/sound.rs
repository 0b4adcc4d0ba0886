//! The sounds, and the mix of them. Each is left in target/sounds/ (of a song, its first passage), to listen to.

use super::phone::Phone;
use super::support::finger;
use crate::audio::deck::{Command, Deck};
use crate::audio::mix::Mix;
use crate::audio::soundtrack::Soundtrack;
use crate::audio::synth::{loudness, samples, Clip, Sound, Studio, LOOP_UNIT, RATE, ROTORS};
use crate::input::{Event, Key, Phase};

#[test]
fn no_sound_clips_or_clicks_and_all_are_level() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("target/sounds");
    std::fs::create_dir_all(&folder).unwrap();
    let mut levels = Vec::new();
    for sound in Sound::all() {
        let wav = Studio::new(sound.into()).finish();
        std::fs::write(folder.join(format!("{sound:?}.wav")), &wav).unwrap();
        let heard = samples(&wav);
        let (first, last) = (heard[0], heard[heard.len() - 1]);
        let peak = heard.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        let level = 20.0 * libm::log10f(loudness(&heard));
        println!("{sound:?}: {:.1} s, peak {peak:.2}, loudness {level:.1} dB", heard.len() as f32 / RATE);
        assert!(peak < 0.99, "{sound:?} clips");
        if sound.is_loop() {
            let steps = |part: &[f32]| part.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
            let nearby = steps(&heard[..400]).max(steps(&heard[heard.len() - 400..]));
            assert!((first - last).abs() <= nearby && heard.len().is_multiple_of(LOOP_UNIT), "{sound:?} clicks");
        } else {
            assert!(first.abs() < 0.01 && last.abs() < 0.01, "{sound:?} clicks");
        }
        levels.push(level);
    }
    levels.sort_by(f32::total_cmp);
    assert!(levels[levels.len() - 1] - levels[0] < 3.0, "{levels:?}");
}

struct Listener {
    phone: Phone,
    mix: Mix,
    heard: Vec<Sound>,
}

impl Listener {
    fn open(query: &str) -> Self {
        Self { phone: Phone::open(query), mix: Mix::default(), heard: Vec::new() }
    }

    fn listen(&mut self, seconds: f64, mut events: &[Event]) {
        for _ in 0..(seconds * 60.0) as u32 {
            self.phone.send(std::mem::take(&mut events));
            self.mix.update(&self.phone.game.view(), Soundtrack::of(&self.phone.game.view()));
            self.heard.extend(self.mix.shots.iter().map(|&(sound, _)| sound));
        }
    }

    fn gain(&self, sound: Sound) -> f32 {
        self.mix.gain(sound)
    }

    /// The mean pitch of the rotors, and their power.
    fn rotors(&self) -> (f32, f32) {
        let powers = (0..ROTORS).map(|pitch| self.gain(Sound::Rotor(pitch))).map(|gain| gain * gain);
        let power: f32 = powers.clone().sum();
        (powers.enumerate().map(|(pitch, share)| pitch as f32 * share).sum::<f32>() / power, power)
    }
}

#[test]
fn a_race_is_heard_from_its_countdown_to_its_finish() {
    let mut listener = Listener::open("?play=dash&demo=1&seed=1");
    listener.listen(2.0, &[]);
    let (hovering, still_air) = (listener.rotors().0, listener.gain(Sound::Breeze));
    listener.listen(2.0, &[]);
    assert_eq!(listener.heard[..5], [Sound::Count, Sound::Count, Sound::Count, Sound::Go, Sound::Gate]);
    assert!(listener.rotors().0 > hovering + 1.5 && listener.gain(Sound::Breeze) > still_air + 0.05);
    listener.listen(90.0, &[]);
    let count = |sound| listener.heard.iter().filter(|&&heard| heard == sound).count();
    assert_eq!([Sound::Lap, Sound::Finish].map(count), [2, 1]);
}

#[test]
fn rivals_fade_as_they_leave_a_player_behind() {
    let mut listener = Listener::open("");
    listener.phone.press_each(&["settings", "controls", "assist", "assist", "close", "close", "play-dash"]);
    listener.listen(2.0, &[]);
    let on_the_grid = listener.rotors().1;
    listener.listen(6.0, &[]);
    assert!((0.2..0.8).contains(&(listener.rotors().1 / on_the_grid)), "{:?} {on_the_grid}", listener.rotors());
}

#[test]
fn a_raid_has_its_own_sounds_and_music_and_a_pause_leaves_only_the_music() {
    let mut listener = Listener::open("?play=dragon&demo=1&seed=1");
    let mut loudest = [0.0_f32; 3];
    for _ in 0..200 {
        listener.listen(0.2, &[]);
        loudest =
            [0, 1, 2].map(|index| loudest[index].max(listener.gain([Sound::Breath, Sound::Blaze, Sound::Gale][index])));
    }
    assert!(loudest.iter().all(|&gain| gain > 0.05), "{loudest:?}");
    assert!([Sound::Flap, Sound::Ignite, Sound::Twang].iter().all(|sound| listener.heard.contains(sound)));
    listener.listen(1.0, &[Event::KeyDown(Key::Pause)]);
    let playing: Vec<Sound> =
        listener.mix.loops.iter().filter(|&&(_, gain)| gain > 0.0).map(|&(sound, _)| sound).collect();
    assert_eq!(playing, [Sound::DragonMusic]);
}

#[test]
fn a_bad_file_is_heard_once() {
    let mut listener = Listener::open("?play=dash");
    listener.phone.receive(b"nonsense");
    listener.listen(0.5, &[]);
    assert_eq!(listener.heard.iter().filter(|&&sound| sound == Sound::Fault).count(), 1);
}

#[test]
fn the_volumes_are_separate_and_mute_silences_both() {
    let mut listener = Listener::open("");
    let mut gains_after = |buttons: &[&str]| {
        listener.heard.clear();
        for id in buttons {
            let at = listener.phone.find(id);
            listener.listen(3.0, &[Phase::Down, Phase::Up].map(|phase| finger(1, phase, at)));
        }
        [listener.gain(Sound::DroneMusic) > 0.0, listener.gain(Sound::Breeze) > 0.0, !listener.heard.is_empty()]
    };
    assert_eq!(gains_after(&["settings", "sound"]), [true; 3]);
    assert_eq!(gains_after(&["mute"]), [false; 3]);
    assert_eq!(gains_after(&["mute", "music", "music"]), [false, true, true]);
    gains_after(&["music"]);
    assert_eq!(gains_after(&["effects"]), [true, false, false]);
}

/// The first `count` songs in the order that they come, and whether the drums came up meanwhile.
fn songs(query: &str, count: usize) -> (Vec<Sound>, bool) {
    let (mut heard, mut has_driven) = (Vec::new(), false);
    Phone::open(query).wait_until(|phone| {
        let soundtrack = Soundtrack::of(&phone.game.view());
        has_driven |= soundtrack.is_driving;
        if heard.last() != Some(&soundtrack.song) {
            heard.push(soundtrack.song);
        }
        heard.len() == count
    });
    (heard, has_driven)
}

#[test]
fn a_race_has_its_themes_song_drums_for_a_boost_and_another_song_for_the_last_lap() {
    assert_eq!(songs("?play=dash&track=pinewood&demo=1", 2), (vec![Sound::TideMusic, Sound::LastLapMusic], true));
}

#[test]
fn a_raid_changes_its_song_for_a_boss_until_the_fight_is_over() {
    let (songs, _) = songs("?play=dragon&seed=1&demo=1", 3);
    assert_eq!(songs[..2], [Sound::DragonMusic, Sound::BossMusic]);
    assert_ne!(songs[2], Sound::BossMusic);
}

/// Takes the deck's commands as quad-snd does natively, where a frame of sound is two floats.
#[derive(Default)]
struct Speakers {
    loaded: Vec<(Clip, usize)>,
    most_bytes: usize,
    cued: Vec<(Clip, f64)>,
}

impl Speakers {
    /// What the deck does in `seconds` of the game at `query`, at `rate` frames a second.
    fn after(query: &str, seconds: f64, rate: f64) -> Self {
        let (mut phone, mut mix, mut deck, mut speakers) =
            (Phone::open(query), Mix::default(), Deck::default(), Self::default());
        for frame in 0..(seconds * rate) as u32 {
            phone.frame(1.0 / rate, &[]);
            let (view, mut commands) = (phone.game.view(), Vec::new());
            let soundtrack = Soundtrack::of(&view);
            mix.update(&view, soundtrack);
            deck.make(&mix, soundtrack, view.seconds, true);
            deck.play(&mix, soundtrack, f64::from(frame) / rate, |_| true, &mut commands);
            commands.into_iter().for_each(|command| speakers.take(command));
            let bytes = deck.bytes() + speakers.loaded.iter().map(|(_, bytes)| bytes).sum::<usize>();
            speakers.most_bytes = speakers.most_bytes.max(bytes);
        }
        speakers
    }

    fn take(&mut self, command: Command) {
        let is_loaded = |wanted: Clip| self.loaded.iter().any(|&(clip, _)| clip == wanted);
        match command {
            Command::Load(clip, wav) => {
                assert!(!is_loaded(clip), "{clip:?}");
                self.loaded.push((clip, 8 * samples(&wav).len()));
            }
            Command::Delete(gone) => self.loaded.retain(|&(clip, _)| clip != gone),
            Command::Cue(clip, _, start) if is_loaded(clip) => self.cued.push((clip, start)),
            Command::Play(clip, _) | Command::Loop(clip, _) | Command::Cue(clip, ..) => {
                assert!(is_loaded(clip), "{clip:?}")
            }
            Command::SetVolume(clip, _) | Command::Stop(clip) => assert!(is_loaded(clip), "{clip:?}"),
        }
    }
}

#[test]
fn a_songs_passages_join_with_their_drums_and_sound_keeps_under_50_mb() {
    for (query, rate) in [("?play=dash&track=pinewood&demo=1", 60.0), ("?play=dragon&seed=1&demo=1", 20.0), ("", 30.0)]
    {
        let speakers = Speakers::after(query, 130.0, rate);
        println!("{query}: {} MB at the most", speakers.most_bytes / 1_000_000);
        assert!(speakers.most_bytes < 50_000_000, "{query}: {}", speakers.most_bytes);
        let (passages, drums): (Vec<_>, Vec<_>) =
            speakers.cued.into_iter().partition(|(clip, _)| clip.sound.is_music());
        assert!(passages.len() > 15 && passages.iter().map(|cue| cue.1).eq(drums.iter().map(|cue| cue.1)), "{query}");
        for pair in passages.windows(2).filter(|pair| pair[0].0.sound == pair[1].0.sound) {
            let (clip, start) = pair[0];
            assert_eq!(pair[1], (clip.following(), start + clip.sound.passage_seconds()), "{query}");
        }
    }
}
