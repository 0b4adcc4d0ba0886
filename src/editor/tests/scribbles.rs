//! Rough strokes, and the pilots that must fly what becomes of them.

use super::*;
use crate::math::ramp;
use crate::text::tr;

const KINDS: [&str; 9] = ["loop", "line", "eight", "tangle", "spikes", "zigzag", "spiral", "there and back", "tiny"];

/// One in 25 is a dot. The rest are of each kind in turn, with a shaky hand.
fn scribble(seed: u64) -> (&'static str, Vec<Vec2>) {
    let mut rng = Rng::new(seed);
    let middle = vec2(rng.range(330.0, 510.0), rng.range(170.0, 220.0));
    if seed % 25 == 24 {
        return ("dot", (0..1 + rng.below(6)).map(|_| middle + vec2(rng.spread(4.0), rng.spread(4.0))).collect());
    }
    let kind = KINDS[seed as usize % KINDS.len()];
    let size = if kind == "tiny" {
        Vec2::splat(rng.range(14.0, 35.0))
    } else {
        vec2(rng.range(70.0, 320.0), rng.range(50.0, 140.0))
    };
    let (phase, turns, lobes) = (rng.range(0.0, TAU), rng.range(0.85, 1.2), rng.range(1.5, 5.0));
    let corners: Vec<Vec2> = (0..5 + rng.below(9)).map(|_| vec2(rng.spread(1.0), rng.spread(1.0))).collect();
    let round = |angle: f32| vec2(cos(angle + phase), sin(angle + phase));
    let point = |share: f32| match kind {
        "line" => vec2(2.0 * share - 1.0, sin(lobes * share * 3.0 + phase) * (turns - 0.85) * 2.5),
        "eight" => vec2(cos(share * TAU * turns + phase), sin(2.0 * (share * TAU * turns + phase))),
        "tangle" => {
            let place = share * (corners.len() - 1) as f32 * 0.9999;
            corners[place as usize].lerp(corners[place as usize + 1], place.fract())
        }
        "spikes" => {
            round(share * TAU)
                * (0.4
                    + 0.6 * ramp((share * lobes.round()).fract().min(1.0 - (share * lobes.round()).fract()), 0.1, 0.0))
        }
        "zigzag" => vec2(2.0 * share - 1.0, 4.0 * ((share * lobes * 2.0).fract() - 0.5).abs() - 1.0),
        "spiral" => round(share * TAU * lobes) * (1.0 - 0.8 * share),
        "there and back" => round(0.0) * (4.0 * (share * turns - 0.5).abs() - 1.0),
        _ => round(share * TAU * turns) * (0.8 + 0.2 * sin(lobes.round() * share * TAU)),
    };
    let count = 20 + rng.below(160);
    let shaky =
        |step: usize| middle + point(step as f32 / count as f32) * size + vec2(rng.spread(2.0), rng.spread(2.0));
    (kind, (0..=count).map(shaky).collect())
}

#[test]
fn nearly_every_scribble_is_a_track_that_all_three_pilots_finish_and_the_rest_get_a_hint() {
    fly_scribbles(25);
}

#[test]
#[ignore = "a survey"]
fn five_hundred_scribbles() {
    fly_scribbles(500);
}

fn fly_scribbles(count: u64) {
    let (mut finished, mut clean, mut times) = (0, 0, Vec::new());
    for seed in 0..count {
        let ((kind, stroke), mut editor) = (scribble(seed), blank(seed));
        editor.drag(&stroke);
        let Some(track) = editor.track() else {
            assert_eq!(editor.take_events(), [EditorEvent::Hint(tr!("editor.too-small"))], "seed {seed}");
            println!("seed {seed}, {kind}: a hint");
            continue;
        };
        let track =
            Track::parse(track.source().as_bytes()).unwrap_or_else(|fault| panic!("seed {seed}, {kind}: {fault}"));
        let mut race = RaceSession::new(RaceSetup::new(track, &Seat::PILOTS, seed));
        race.run(|_| ());
        assert!(race.race().all_finished(), "seed {seed}, {kind}");
        finished += 1;
        if race.race().racers.iter().all(|racer| racer.respawns == 0) {
            clean += 1;
        }
        times.push(race.race().racers[2].progress.finish_split() / 1000);
    }
    times.sort_unstable();
    let [least, median, most] = [0, times.len() / 2, times.len() - 1].map(|index| times[index]);
    println!("{finished} of {count} finished, {clean} with no crash. The ace takes {least} to {most} s, {median} s in the middle");
    assert!(finished * 100 >= count * 95);
}
