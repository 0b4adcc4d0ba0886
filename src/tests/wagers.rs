//! Whether slides and bonus rings pay, and only when they are used well. Each sets the careful simulated player on Guided
//! against itself. The surveys print what docs/measurements.md reports.

use super::racecraft::{Rings, Slides};
use super::simulated::{Racer, CAREFUL};
use super::survey::{median, SEEDS};
use crate::input::assist::Assist::Guided;
use crate::track::builtin_names;

/// The percentages by which good slides, sliding everywhere and weaving are quicker than no slides.
fn slide_gains(track: &str, seeds: u64) -> [f64; 3] {
    let time = |slides| median(Racer { slides, ..CAREFUL }, Guided, track, seeds);
    let never = time(Slides::Never);
    [Slides::Good, Slides::Everywhere, Slides::Weaving].map(|slides| 100.0 * (1.0 - time(slides) / never))
}

/// The percentages by which choosing among the bonus rings is quicker than taking all, and than taking none.
fn choosing_gains(track: &str, seeds: u64) -> [f64; 2] {
    let time = |rings| median(Racer { slides: Slides::Good, rings, ..CAREFUL }, Guided, track, seeds);
    let chosen = time(Rings::Chosen);
    [Rings::All, Rings::None].map(|rings| 100.0 * (1.0 - chosen / time(rings)))
}

#[test]
fn good_slides_pay_and_careless_ones_cost() {
    for (track, least) in [("ironworks", 4.0), ("switchback", 7.0)] {
        let [good, everywhere, weaving] = slide_gains(track, 3);
        assert!(good >= least && weaving < 0.0 && everywhere < good, "{track}: {good}, {everywhere}, {weaving}");
    }
}

#[test]
#[ignore = "a survey"]
fn slides_are_a_wager() {
    let gains: Vec<(&str, [f64; 3])> = builtin_names().map(|track| (track, slide_gains(track, SEEDS))).collect();
    gains.iter().for_each(|(track, gains)| println!("{track}: {gains:.1?}"));
    assert!(2 * gains.iter().filter(|(_, [good, ..])| *good >= 4.0).count() >= gains.len());
    assert!(gains.iter().all(|&(track, [good, ..])| track != "switchback" || good >= 7.0));
    assert!(gains.iter().all(|&(_, [_, everywhere, weaving])| everywhere < 0.0 && weaving < 0.0));
}

#[test]
#[ignore = "a survey"]
fn bonus_rings_are_a_choice() {
    let is_a_choice = |track: &&str| {
        let gains = choosing_gains(track, SEEDS);
        println!("{track}: {gains:.1?}");
        gains.iter().all(|&gain| gain >= 2.0)
    };
    let tracks = ["skyline", "mesa-drop", "chimney", "cargo-sway", "gale-gap"];
    assert!(tracks.into_iter().filter(is_a_choice).count() >= 4);
}
