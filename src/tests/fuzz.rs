//! Feeds each reader seeded mutations of real files, and plays whatever it accepts.
//!
//! `UPDRAFT_FUZZ_SECONDS=600` makes each go on for that long. A panic leaves its input in the temporary folder.

use super::allocations::largest;
use super::phone::Phone;
use super::support::{fixture, reseal, SQUARE};
use crate::math::Rng;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::time::Instant;

const QUICK_ROUNDS: u64 = 150;
const TOKENS: &str =
    "( ) [ ] , : \" \\ // /* r# 0 -0 1e39 -1e-45 1e-3 NaN inf 9999 -9999 4294967296 Some( é #![enable( box";

fn mutate(bytes: &mut Vec<u8>, rng: &mut Rng, is_text: bool) {
    for _ in 0..1 + rng.below(3) {
        // Half of the changes fall near an end, where a parcel's structure is.
        let (span, near) = (bytes.len().max(1), rng.below(120));
        let at = [rng.below(span), rng.below(span), near % span, span - 1 - near % span][rng.below(4)];
        let end = (at + rng.below(24)).min(bytes.len());
        let digit = bytes.iter().skip(at).position(u8::is_ascii_digit).map_or(at, |skipped| at + skipped);
        let tokens: Vec<&str> = TOKENS.split(' ').collect();
        let (range, new): (_, Vec<u8>) = match rng.below(8) {
            0 => (at..end, Vec::new()),
            1 => (at..at, bytes[at..end].repeat(1 + rng.below(40))),
            2 | 3 if is_text => (at..at, tokens[rng.below(tokens.len())].into()),
            4..=6 if is_text => (digit..digit + 1, ["0", "1", "9", "99", "-9", ".001", "900"][rng.below(7)].into()),
            2 => (at..at + 1, [vec![0xff; 1 + rng.below(9)], vec![1]].concat()),
            3 => (at..at + 4, [f32::NAN, f32::INFINITY, f32::MAX, 0.0, -1e-40][rng.below(5)].to_le_bytes().into()),
            4 => (at..at + 1, vec![[0, 1, 2, 0x7f][rng.below(4)]]),
            _ => (at..at + 1, vec![rng.next_u64() as u8]),
        };
        bytes.splice(range.start..range.end.min(bytes.len()), new);
    }
}

/// A library's tracks and tables are read only when they are shown.
fn look_through_the_library(phone: &mut Phone) {
    for id in ["tracks", "your-tracks", "about-own-0", "race-friends"] {
        if phone.has_button(id) {
            phone.press(id);
            phone.frame(0.25, &[]);
            phone.frame(0.25, &[]);
        }
    }
}

fn fuzz(name: &str, samples: &[Vec<u8>], is_parcel: bool) {
    let seconds = std::env::var("UPDRAFT_FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let (start, mut rounds, mut accepted, mut phone) = (Instant::now(), 0, 0, Phone::open(""));
    while rounds < QUICK_ROUNDS || start.elapsed().as_secs() < seconds {
        let mut rng = Rng::new(rounds);
        let mut input = samples[rng.below(samples.len())].clone();
        // A parcel is mostly changed on the inside and sealed again, or its checksum would stop every change.
        if is_parcel && rng.chance(0.9) {
            input = reseal(std::str::from_utf8(&input).unwrap(), |plain| mutate(plain, &mut rng, false)).into();
        } else {
            mutate(&mut input, &mut rng, true);
        }
        let mut is_accepted = false;
        let play = || {
            let allocation = largest(|| {
                phone.receive(&input);
                phone.send(&[]);
            });
            assert!(allocation < 64 << 20, "{allocation} bytes");
            is_accepted = phone.page().name != "track-fault"
                && phone.game.view().notice.is_none_or(|notice| !notice.is_bad || notice.age > 0.02);
            (0..14 * usize::from(is_accepted)).for_each(|_| phone.frame(0.25, &[]));
            phone.state();
            if is_accepted && phone.page().name == "title" {
                look_through_the_library(&mut phone);
            }
        };
        if catch_unwind(AssertUnwindSafe(play)).is_err() {
            let path = std::env::temp_dir().join(format!("updraft-fuzz-{name}-{rounds}"));
            std::fs::write(&path, input).unwrap();
            panic!("round {rounds} failed on {path:?}");
        }
        accepted += u64::from(is_accepted);
        if is_accepted || phone.page().name == "track-fault" {
            phone = Phone::open("");
        }
        rounds += 1;
    }
    println!("{name}: {rounds} inputs, {accepted} accepted, in {} s", start.elapsed().as_secs());
    assert!((1..rounds).contains(&accepted), "{accepted} of {rounds} were accepted");
}

#[test]
fn tracks() {
    fuzz("tracks", &[SQUARE.into(), include_bytes!("../../assets/tracks/needle.ron").into()], false);
}

#[test]
fn saves() {
    fuzz("saves", &["save-1.txt", "save-2.txt"].map(fixture), true);
}

#[test]
fn libraries_and_friends() {
    fuzz("libraries", &["save-2-library.txt", "challenge-2-named.txt"].map(fixture), true);
}

#[test]
fn track_links() {
    fuzz("track-links", &[fixture("track-link-2.txt")], true);
}

#[test]
fn replays() {
    fuzz("replays", &["replay-1-dash.txt", "replay-1-dragon.txt", "replay-2-dash.txt"].map(fixture), true);
}

#[test]
fn links() {
    let mut phone = Phone::open("?play=dragon&seed=1");
    super::simulated::raid(&mut phone, 0.0);
    let raid = phone.share().split_once('#').unwrap().1.into();
    fuzz("links", &[fixture("challenge-1.txt"), fixture("challenge-2.txt"), raid], true);
}
