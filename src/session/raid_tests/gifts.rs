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

/// How a gift has fared in the offers that held it.
#[derive(Clone, Copy, Default)]
struct Worth {
    offers: u32,
    was_best: u32,
    /// The points that were scored with it, and with no gift.
    with: f64,
    without: f64,
}

/// At every offer, a player flies on with each of the three gifts, and with none.
fn worths<Player: FnMut(&Raid) -> DragonControl>(offers: &[Raid], player: impl Fn(u64) -> Player) -> [Worth; 12] {
    let mut worths = [Worth::default(); Gift::ALL.len()];
    for (offer, seed) in offers.iter().zip(0..) {
        let (gifts, plain) = (offer.gifts_on_offer(10.0), trial(offer, None, player(seed)));
        let scores: Vec<f64> = gifts.iter().map(|&gift| trial(offer, Some(gift), player(seed))).collect();
        for (&gift, &score) in gifts.iter().zip(&scores) {
            let worth = &mut worths[gift as usize];
            worth.offers += 1;
            worth.was_best += u32::from(scores.iter().all(|&other| score >= other));
            worth.with += score;
            worth.without += plain;
        }
    }
    worths
}

/// A trap leaves the two players with fewer points, on average, than no gift does.
#[test]
#[ignore = "a survey"]
fn over_sixty_seeds_no_gift_is_a_trap_or_the_best_in_more_than_three_offers_of_five() {
    let offers: Vec<Raid> = (0..60).flat_map(offers).collect();
    let tables = [worths(&offers, |_| autopilot()), worths(&offers, middling)];
    let is_faulty = |&gift: &Gift| {
        let worths = tables.map(|table| table[gift as usize]);
        let best = worths.map(|worth| 100.0 * f64::from(worth.was_best) / f64::from(worth.offers));
        let gains = worths.map(|worth| 100.0 * (worth.with / worth.without - 1.0));
        println!("{gift:?}, for the autopilot and the middling player: best in {best:.0?}%, {gains:+.0?}% points");
        best.iter().any(|&share| share > 60.0) || gains[0] + gains[1] < 0.0
    };
    assert_eq!(Vec::from_iter(Gift::ALL.into_iter().filter(is_faulty)), []);
}
