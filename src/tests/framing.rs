//! What a raid's camera shows, on the screens that players have.

use crate::control::DragonControl;
use crate::input::zones::fire_zone;
use crate::rules::dragon::{Cause, Raid, RaidCourse, RaidEvent, RaidSetup, HEARTS, WIND_UP};
use crate::scene::Framing;
use crate::screen::Screen;
use crate::session::raid_tests::players::{autopilot, middling, novice};
use crate::time::ticks;
use crate::track::country::{EntityKind, Role};
use crate::track::Terrain;
use glam::{vec2, DVec2, Vec2};
use std::collections::VecDeque;

fn phone() -> Screen {
    Screen::new(844.0, 390.0)
}

fn framing(raid: &Raid, screen: &Screen, is_calm: bool) -> Framing {
    Framing::new(raid.sight, raid.dragon.growth, screen, is_calm)
}

/// Where `point` is, in logical pixels.
fn on_screen(framing: &Framing, point: DVec2) -> Vec2 {
    framing.anchor + vec2((point.x - framing.sight.x) as f32, framing.sight.top - point.y as f32) * framing.scale
}

fn is_shown(raid: &Raid, point: DVec2) -> bool {
    phone().whole().contains(on_screen(&framing(raid, &phone(), false), point))
}

/// Shows `watch` every tick of six kilometres, flown by a `player` whose hearts are kept full.
fn fly(terrain: Terrain, mut player: impl FnMut(&Raid) -> DragonControl, mut watch: impl FnMut(&Raid)) {
    let mut raid = Raid::new(RaidSetup::new(RaidCourse::Endless(terrain)));
    while raid.distance < 6_000.0 && raid.is_alive() {
        assert!(raid.time() < 900.0);
        raid.body.hearts = HEARTS;
        raid.tick(player(&raid));
        watch(&raid);
    }
}

fn fly_several(mut watch: impl FnMut(&Raid)) {
    for seed in 0..3 {
        fly(Terrain::new(seed), autopilot(), &mut watch);
        fly(Terrain::new(seed), middling(seed), &mut watch);
        fly(Terrain::new(seed), novice(seed), &mut watch);
    }
}

#[test]
fn the_dragon_is_large_sixty_metres_show_and_a_perfect_is_seen_close() {
    let (mut perfects, mut smallest_houses) = (Vec::new(), f32::MAX);
    fly_several(|raid| {
        let framing = framing(raid, &phone(), false);
        assert!(framing.dragon_length() >= 80.0 && is_shown(raid, raid.dragon.position + DVec2::X * 60.0));
        let world = raid.country.world().unwrap();
        let is_plain_country = [0.0, 110.0].iter().all(|ahead| {
            matches!(
                world.landscape.piece_at(raid.distance + ahead).encounter.role,
                Role::Opener | Role::Rest | Role::Tense | Role::Interlude
            )
        });
        if is_plain_country && raid.events.iter().any(|event| matches!(event, RaidEvent::Perfect(_))) {
            perfects.push(framing.dragon_length());
            let houses = world.things.iter().filter(|thing| thing.kind == EntityKind::House);
            smallest_houses = houses.map(|house| house.size.y * framing.scale).fold(smallest_houses, f32::min);
        }
    });
    perfects.sort_by(f32::total_cmp);
    println!(
        "of {} perfects, the smallest dragons are {:.0?} px, and house {smallest_houses:.0} px",
        perfects.len(),
        &perfects[..8]
    );
    assert!(perfects.len() > 40 && perfects[0] >= 140.0 && smallest_houses >= 70.0);
}

#[test]
fn the_ground_that_the_dragon_dives_at_is_shown() {
    let (mut dives, mut unseen) = (0, 0);
    fly_several(|raid| {
        let (dragon, ground) = (&raid.dragon, raid.country.ground().unwrap());
        let path = (1..=24).map(|step| dragon.position + (dragon.velocity * 0.05 * step as f32).as_dvec2());
        if let Some(impact) = path.into_iter().find(|&at| ground.is_solid(at)).filter(|_| dragon.velocity.y < -8.0) {
            dives += 1;
            unseen += u32::from(!is_shown(raid, impact + DVec2::Y * 1.5));
        }
    });
    println!("in {unseen} of {dives} ticks the dragon was diving at ground that was out of view");
    assert!(dives > 5_000 && unseen == 0);
}

#[test]
fn whatever_hurts_the_dragon_was_shown_over_a_second_before() {
    let (mut past, mut hurts, mut unseen) = (VecDeque::new(), 0, Vec::new());
    fly_several(|raid| {
        if raid.time() < 0.01 {
            past.clear();
        }
        let things = raid
            .country
            .things()
            .filter(|thing| thing.is_threat() && (is_shown(raid, thing.foot) || is_shown(raid, thing.top())));
        past.push_back(Vec::from_iter(things.map(|thing| thing.kind)));
        past.drain(..past.len().saturating_sub(ticks(3.0) as usize));
        for event in &raid.events {
            if let RaidEvent::Hurt(cause @ (Cause::Shot(kind) | Cause::Thing(kind))) = event {
                hurts += 1;
                let was_shown = past.iter().rev().skip(ticks(1.2) as usize).any(|kinds| kinds.contains(kind));
                // A boss is always in view.
                unseen.extend((*kind != EntityKind::Core && !was_shown).then_some(*cause));
            }
        }
    });
    assert!(hurts > 20 && unseen.is_empty(), "{unseen:?} of {hurts}");
}

#[test]
fn reduced_motion_zooms_a_third_as_much() {
    let mut ranges = [(f32::MAX, f32::MIN); 2];
    fly(Terrain::new(1), autopilot(), |raid| {
        for (range, is_calm) in ranges.iter_mut().zip([false, true]) {
            let scale = framing(raid, &phone(), is_calm).scale.max(5.8);
            *range = (range.0.min(scale), range.1.max(scale));
        }
    });
    let [usual, calm] = ranges.map(|(least, most)| most - least);
    assert!(calm > 0.0 && calm < usual / 3.0, "{ranges:?}");
}

#[test]
fn in_every_country_and_on_every_screen_all_that_aims_is_in_the_clear() {
    let screens = [(568.0, 280.0), (844.0, 390.0), (320.0, 568.0), (390.0, 844.0), (1024.0, 768.0)];
    let mut aims = 0;
    for generator in Terrain::FIRST..=Terrain::NEWEST {
        fly(Terrain { seed: 2, generator }, autopilot(), |raid| {
            let aiming =
                raid.country.things().filter_map(|thing| thing.gunner.aim).filter(|&(_, wait)| wait == WIND_UP);
            for (shot, _) in aiming {
                for screen in screens.map(|(width, height)| Screen::new(width, height)) {
                    let at = on_screen(&framing(raid, &screen, false), shot.position) / screen.zoom();
                    let is_under_thumb = [false, true].iter().any(|&left| fire_zone(&screen, left).contains(at));
                    assert!(
                        screen.whole().contains(at) && at.y > 36.0 && !is_under_thumb,
                        "{at} on {screen:?} in country {generator}"
                    );
                    aims += 1;
                }
            }
        });
    }
    assert!(aims > 200, "{aims}");
}
