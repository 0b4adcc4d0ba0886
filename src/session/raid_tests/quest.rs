//! The way from region to region, and the end of a raid.

use super::fly;
use crate::ai::dragon::{Autopilot, Strategy};
use crate::control::{DragonControl, Wings};
use crate::rules::dragon::{Choice, Gifts, Offer, Raid, RaidEvent};
use crate::track::country::Biome;
use glam::DVec2;

const BREATHE: DragonControl = DragonControl { wings: Wings::Gliding, flap: false, pitch: 0, fire: true };

/// Lets an autopilot that cannot die fly until `is_done`.
fn fly_until(raid: &mut Raid, is_done: impl Fn(&Raid) -> bool) {
    let mut pilot = Autopilot::new(Strategy::Swoop);
    while !is_done(raid) {
        assert!(raid.time() < 1_500.0);
        raid.body.hearts = raid.dragon.breed.hearts;
        raid.tick(pilot.control(raid));
    }
}

/// The choices that are just ahead.
fn choices(raid: &Raid) -> Vec<(Choice, DVec2)> {
    let offer = raid.country.world().unwrap().quest.offer;
    offer
        .filter(|offer| offer.passed.is_none() && offer.foot.x < raid.distance + 5.0)
        .iter()
        .flat_map(Offer::choices)
        .collect()
}

fn take(raid: &Raid, (choice, at): (Choice, DVec2)) -> Raid {
    let mut raid = raid.clone();
    raid.dragon.position.y = at.y;
    fly_until(&mut raid, |raid| raid.events.contains(&RaidEvent::Chose(choice)));
    raid
}

#[test]
fn after_a_boss_the_dragon_flies_through_one_of_two_regions_and_comes_to_it() {
    let mut raid = Raid::endless(1, false);
    fly_until(&mut raid, |raid| matches!(choices(raid)[..], [(Choice::Region(_), _), _]));
    assert_eq!(raid.tally.bosses, 1);
    for (choice, at) in choices(&raid) {
        let mut gone_on = take(&raid, (choice, at));
        fly_until(&mut gone_on, |gone_on| gone_on.distance > raid.distance + 220.0);
        let biome = gone_on.country.biome_at(gone_on.distance).unwrap();
        assert!(choice == Choice::Region(biome) && biome != Biome::Vale);
    }
}

#[test]
fn six_bosses_win_the_raid_and_the_dragon_may_rest_or_fly_on() {
    let mut raid = Raid::endless(1, false);
    fly_until(&mut raid, |raid| matches!(choices(raid)[..], [(Choice::FlyOn, _), (Choice::Rest, _)]));
    assert!(raid.tally.bosses == 6 && raid.country.is_conquered() && !raid.is_over());
    let [mut flying_on, resting] = [0, 1].map(|index| take(&raid, choices(&raid)[index]));
    let (score, chosen_at) = (resting.score(), resting.time() as f32);
    let resting = fly(resting, chosen_at + 6.0, |_| BREATHE);
    assert!(resting.has_won() && resting.is_alive() && resting.score() == score);
    fly_until(&mut flying_on, |raid| raid.country.fight().is_some());
    assert!(!flying_on.is_over() && flying_on.country.is_conquered() && flying_on.score() > raid.score());
}

#[test]
fn a_boss_that_holds_out_lets_the_raid_go_on_and_is_still_to_be_beaten() {
    let (mut raid, mut pilot) = (Raid::endless(1, false), Autopilot::new(Strategy::Level));
    while !raid.events.iter().any(|event| matches!(event, RaidEvent::Chose(Choice::Region(_)))) {
        assert!(raid.time() < 200.0);
        raid.body.hearts = raid.dragon.breed.hearts;
        raid.tick(DragonControl { fire: false, ..pilot.control(&raid) });
        raid.powers.gifts = Gifts::default();
    }
    assert!(raid.tally.bosses == 0 && raid.country.world().unwrap().quest.beaten == [false; 6]);
}
