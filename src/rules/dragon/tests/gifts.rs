//! What each gift does, and what each pair does that neither does alone.

use super::*;
use crate::time::DT;
use Gift::*;

const FLAP: DragonControl = DragonControl { flap: true, ..IDLE };

/// A scene in the Gorge, where fire does not spread.
fn with(gifts: &[Gift], fields: &str, height: f64, velocity: Vec2) -> Raid {
    let mut raid = scene(Biome::Gorge, fields, height, velocity);
    gifts.iter().for_each(|&gift| raid.take_gift(gift));
    raid
}

/// Asserts that `happens` is true of all the `gifts` together, and of no fewer.
#[track_caller]
fn takes(gifts: &[Gift], happens: impl Fn(&[Gift]) -> bool) {
    assert!(happens(gifts), "not with {gifts:?}");
    for left_out in gifts {
        let fewer = Vec::from_iter(gifts.iter().copied().filter(|gift| gift != left_out));
        assert!(!happens(&fewer), "also with {fewer:?}");
    }
}

fn count(events: &[RaidEvent], is_wanted: impl Fn(&RaidEvent) -> bool) -> usize {
    events.iter().filter(|event| is_wanted(event)).count()
}

/// Flies level at `height` for `seconds`.
fn cruise(raid: &mut Raid, height: f64, seconds: f32) -> Vec<RaidEvent> {
    let tick = |_| {
        raid.dragon.position.y = f64::from(raid.country.floor(raid.distance).unwrap()) + height;
        raid.dragon.velocity = vec2(20.0, 0.0);
        fly(raid, DT, GLIDE)
    };
    (0..ticks(seconds)).flat_map(tick).collect()
}

#[test]
fn a_dragon_grows_by_half_with_six_gifts_and_is_no_easier_to_hit() {
    let (young, grown) = (with(&[], "", 20.0, Vec2::X), with(&Gift::ALL[..6], "", 20.0, Vec2::X));
    assert_eq!([young.dragon.growth, grown.dragon.growth, Gifts::from_iter(Gift::ALL).growth()], [1.0, 1.5, 1.5]);
    let beside = young.dragon.position + dvec2(3.0, 2.0);
    assert_eq!(Body::gap(&young.dragon, beside), Body::gap(&grown.dragon, beside));
}

#[test]
fn the_second_head_takes_what_flies_and_the_maw_heals_by_sheep_and_together_birds_heal() {
    takes(&[SecondHead], |gifts| {
        let mut raid = with(gifts, "aloft: {Mine: [(60, 34)]}", 20.0, Vec2::X);
        cruise(&mut raid, 20.0, 3.0);
        burnt(&raid) == [EntityKind::Mine]
    });
    let heals = |gifts: &[Gift], kind: &str, height: f64| {
        let mut raid = with(gifts, &format!("things: {{{kind}: [80, 130, 180, 230]}}"), height, Vec2::X);
        raid.body.hearts = 1;
        cruise(&mut raid, height, 15.0);
        raid.body.hearts == 2
    };
    takes(&[Maw], |gifts| heals(gifts, "Sheep", 8.0));
    assert!(!heals(&[Maw], "Sheep", 25.0));
    takes(&[SecondHead, Maw], |gifts| heals(gifts, "Birds", 28.0));
}

#[test]
fn claws_drop_a_keg_that_they_took_low_and_wildfire_runs_downhill_and_together_kegs_spill_it() {
    let bombs = |gifts: &[Gift], first_height: f64| {
        let mut raid = with(gifts, "things: {Keep: [120], House: [185]}", first_height, Vec2::X);
        cruise(&mut raid, first_height, 0.5);
        cruise(&mut raid, 28.0, 7.5);
        burnt(&raid).len()
    };
    takes(&[Claws], |gifts| bombs(gifts, 6.0) > 0);
    assert_eq!(bombs(&[Claws], 20.0), 0);
    takes(&[Claws, Wildfire], |gifts| bombs(gifts, 6.0) == 2);

    let reaches = |gifts: &[Gift], drop: f32| {
        let fields = format!("ground: [(0, 0), (20, 0), (130, {drop}), (700, {drop})], things: {{House: [130]}}");
        let mut raid = with(gifts, &fields, 4.0, vec2(20.0, 0.0));
        fly(&mut raid, 0.1, BREATHE);
        wait(&mut raid, 5.0);
        raid.tally.buildings == 1
    };
    takes(&[Wildfire], |gifts| reaches(gifts, -24.0));
    assert!(!reaches(&[Wildfire], 0.0));
}

#[test]
fn the_club_shakes_the_ground_at_a_perfect_and_the_belly_bounces_and_together_each_bounce_shakes_it() {
    takes(&[Club], |gifts| {
        let mut raid = with(gifts, "things: {Pillar: [150]}", 20.0, vec2(22.0, -22.0));
        raid.dragon.position.x = 50.0;
        fly(&mut raid, 0.4, GLIDE);
        fly(&mut raid, 0.45, DragonControl { pitch: 127, ..GLIDE });
        wait(&mut raid, 1.5);
        burnt(&raid) == [EntityKind::Pillar]
    });
    let land = |gifts: &[Gift]| {
        let mut raid = with(gifts, "", 2.0, vec2(20.0, -12.0));
        let events = fly(&mut raid, 0.4, IDLE);
        (raid.body.hearts == HEARTS, count(&events, |event| matches!(event, RaidEvent::Quake(_))))
    };
    takes(&[IronBelly], |gifts| land(gifts).0);
    takes(&[Club, IronBelly], |gifts| land(gifts).1 == 1);
}

#[test]
fn horns_go_through_stone_at_speed_and_a_glide_calls_lightning_and_together_a_ram_does() {
    let goes_through = |gifts: &[Gift], fields: &str, speed: f32| {
        let mut raid = with(gifts, fields, 11.0, vec2(speed, 0.0));
        fly(&mut raid, 1.6, DragonControl { pitch: 4, ..GLIDE });
        raid.body.hearts == HEARTS && raid.score() > 0
    };
    for wall in ["things: {Pillar: [24]}", "bridges: [(from: 20, to: 50, top: 13)]"] {
        takes(&[Horns], |gifts| goes_through(gifts, wall, 28.0));
    }
    assert!(!goes_through(&[Horns], "things: {Pillar: [24]}", 18.0));

    let strokes = |events: Vec<RaidEvent>| count(&events, |event| matches!(event, RaidEvent::Lightning(_)));
    takes(&[Storm], |gifts| {
        strokes(cruise(&mut with(gifts, "things: {Archer: [100]}", 20.0, Vec2::X), 20.0, 3.0)) == 1
    });
    takes(&[Horns, Storm], |gifts| {
        let mut raid = with(gifts, "things: {Pillar: [14], Archer: [50, 60]}", 11.0, vec2(28.0, 0.0));
        strokes(fly(&mut raid, 0.6, GLIDE)) == 2
    });
}

#[test]
fn mirror_scales_return_a_shot_in_a_dive_and_jets_give_speed_and_together_jets_return_it() {
    let returns = |gifts: &[Gift], velocity: Vec2| {
        let mut raid = with(gifts, "things: {Longbow: [70]}", 22.0, vec2(20.0, 0.0));
        while raid.shots.is_empty() {
            cruise(&mut raid, 22.0, DT);
        }
        raid.fire.refill(1.0);
        raid.dragon.velocity = velocity;
        raid.shots[0].position = raid.dragon.position + DVec2::X * 6.0;
        fly(&mut raid, 0.8, GLIDE);
        raid.body.hearts == HEARTS && raid.tally.guards == 1
    };
    takes(&[Mirror], |gifts| returns(gifts, vec2(20.0, -8.0)));
    takes(&[Mirror, Jets], |gifts| returns(gifts, vec2(20.0, 0.0)));
    takes(&[Jets], |gifts| {
        let mut raid = with(gifts, "", 20.0, vec2(20.0, 0.0));
        fly(&mut raid, 1.0, GLIDE);
        raid.dragon.velocity.x > SWOOP_SPEEDS[0] && raid.tank() < HOT_TANK
    });
}

#[test]
fn a_flap_of_gale_wings_flattens_and_fires_lift_fire_wings_and_together_a_flap_breaks_stone() {
    let flattens = |gifts: &[Gift], kind: &str| {
        let mut raid = with(gifts, &format!("things: {{{kind}: [30]}}"), 24.0, vec2(20.0, 0.0));
        fly(&mut raid, DT, FLAP);
        fly(&mut raid, 1.0, IDLE);
        burnt(&raid).len() == 1
    };
    takes(&[Gale], |gifts| flattens(gifts, "House"));
    takes(&[Gale, FireWings], |gifts| flattens(gifts, "Keep"));
    takes(&[FireWings], |gifts| {
        let mut raid = with(gifts, "villages: [(24, 50)]", 14.0, vec2(24.0, 0.0));
        fly(&mut raid, 1.9, BREATHE);
        raid.dragon.velocity.y > 14.0
    });
}
