//! When gifts are offered, and what each is worth.

use super::players::{autopilot, middling, novice};
use super::{fly, raid};
use crate::control::DragonControl;
use crate::rules::dragon::{Choice, Gift, Raid, RaidEvent, HEARTS};

/// Metres over which a gift's worth is measured: about a region. A raid has only so much ground, however fast it is flown.
const TRIAL: f64 = 1_800.0;

/// The raid of `seed` as it comes to each offer, flown by an autopilot that cannot die.
fn offers(seed: u64) -> Vec<Raid> {
    let (mut raid, mut pilot, mut offers) = (raid(seed), autopilot(), Vec::<Raid>::new());
    while !raid.is_over() && raid.time() < 900.0 {
        raid.body.hearts = HEARTS;
        raid.tick(pilot(&raid));
        if !raid.gifts_on_offer(10.0).is_empty()
            && offers.last().is_none_or(|last| raid.distance > last.distance + 100.0)
        {
            offers.push(raid.clone());
        }
    }
    offers
}

#[test]
fn six_offers_come_early_and_each_has_three_gifts_that_the_dragon_lacks() {
    let offers = offers(1);
    let times: Vec<f64> = offers.iter().map(Raid::time).collect();
    assert!(times.len() == 6 && times[0] < 30.0 && times[2] < 180.0, "{times:?}");
    for offer in &offers {
        let gifts = offer.gifts_on_offer(10.0);
        assert!(gifts.len() == 3 && gifts.iter().all(|&gift| !offer.has(gift)), "{gifts:?}");
    }
    assert!((offers[5].dragon.growth - 1.0 - 5.0 / 12.0).abs() < 0.01);
}

#[test]
fn the_seed_sets_the_offers_and_the_novice_takes_a_gift_within_30_s() {
    let first_offer = |seed: u64, mut player: Box<dyn FnMut(&Raid) -> DragonControl>| {
        let (mut raid, mut offered) = (raid(seed), Vec::new());
        while !raid.events.iter().any(|event| matches!(event, RaidEvent::Chose(Choice::Gift(_)))) {
            assert!(raid.is_alive() && raid.time() < 30.0, "seed {seed}");
            offered = raid.gifts_on_offer(100.0);
            raid.tick(player(&raid));
        }
        offered
    };
    let offers: Vec<Vec<Gift>> = (0..40).map(|seed| first_offer(seed, Box::new(novice(seed)))).collect();
    assert!((0..4).all(|seed| first_offer(seed, Box::new(autopilot())) == offers[seed as usize]));
    assert!(Gift::ALL.iter().all(|gift| offers.iter().flatten().any(|offered| offered == gift)));
}

#[test]
fn classic_has_no_gifts_and_no_choices() {
    let mut pilot = autopilot();
    let flown = fly(Raid::endless(1, true), 200.0, |raid| {
        assert!(raid.country.world().unwrap().quest.offer.is_none());
        pilot(raid)
    });
    assert!(flown.distance > 3_000.0 && flown.dragon.growth == 1.0);
}

/// The points that `player` goes on to score from `offer` with `gift`, if it takes no other.
fn trial(offer: &Raid, gift: Option<Gift>, mut player: impl FnMut(&Raid) -> DragonControl) -> f64 {
    let mut raid = offer.clone();
    raid.settle_offer(gift);
    while !raid.is_over() && raid.distance < offer.distance + TRIAL {
        raid.tick(player(&raid));
        if !raid.gifts_on_offer(200.0).is_empty() {
            raid.settle_offer(None);
        }
    }
    f64::from(raid.score() - offer.score())
}

/// At every offer, each player flies on with each of the three gifts, and with none. A trap is worth less than none.
#[test]
#[ignore = "a survey"]
fn over_sixty_seeds_no_gift_is_a_trap_or_the_best_in_more_than_three_offers_of_five() {
    let offers: Vec<Raid> = (0..std::env::var("ZZ").map_or(60, |n| n.parse().unwrap())).flat_map(offers).collect();
    let mut faults = Vec::new();
    for is_autopilot in [true, false] {
        // For each gift: the offers that hold it, those in which it was best, and the points with it and with none.
        let mut table = [(0, 0, 0.0, 0.0); Gift::ALL.len()];
        for (offer, seed) in offers.iter().zip(0..) {
            let worth =
                |gift| if is_autopilot { trial(offer, gift, autopilot()) } else { trial(offer, gift, middling(seed)) };
            let (gifts, plain) = (offer.gifts_on_offer(10.0), worth(None));
            let worths: Vec<f64> = gifts.iter().map(|&gift| worth(Some(gift))).collect();
            for (&gift, &own) in gifts.iter().zip(&worths) {
                let row = &mut table[gift as usize];
                let is_best = worths.iter().all(|&other| own >= other);
                *row = (row.0 + 1, row.1 + u32::from(is_best), row.2 + own, row.3 + plain);
            }
        }
        for (gift, (held, best, with, without)) in Gift::ALL.into_iter().zip(table) {
            let (share, gain) = (f64::from(best) / f64::from(held), with / without - 1.0);
            println!(
                "autopilot {is_autopilot}, {gift:?}: best in {:.0}% of {held}, {:+.0}% points",
                100.0 * share,
                100.0 * gain
            );
            if share > 0.6 || gain < 0.0 {
                faults.push((is_autopilot, gift));
            }
        }
    }
    assert_eq!(faults, []);
}
