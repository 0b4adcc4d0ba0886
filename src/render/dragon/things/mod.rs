//! Everything that stands in the country, and how each goes down. Each is drawn with the middle of its foot at the origin.

mod buildings;
mod craft;
mod folk;
mod guards;
mod houses;
mod props;

pub use buildings::{draw_battlements, STONE};
pub use folk::draw_sheep;
pub use guards::draw_sentry;
pub use props::draw_keg;

use super::camera::Camera;
use super::debris::Debris;
use super::look::Look;
use super::{fire, storm};
use crate::math::{lerp, ramp, sin, smooth_ramp, Rng};
use crate::render::canvas::Canvas;
use crate::render::colour::{hex, Colour};
use crate::render::palette::{INK, WHITE};
use crate::rules::dragon::{Raid, Row, Thing, FUSE, TOPPLE_TIME};
use crate::screen::Rect;
use crate::time::DT;
use crate::track::country::{Biome, Class, End, EntityKind};
use glam::{vec2, Affine2, DVec2, Vec2};
use std::f32::consts::FRAC_PI_2;

const TIMBER: Colour = hex(0x6b4048);
const WOOD: Colour = hex(0xe0a468);
const CLOTH: Colour = hex(0xfff0d8);
const CHAR: Colour = hex(0x6a4858);
/// The light on the back row of a village.
const BACK_ROW: Colour = hex(0xb8a4d4);
/// Seconds for which a house stands once it is alight: if the fire only spread to it, and if it was struck hard.
const SMOULDER: f32 = 0.4;
const BURST: f32 = 0.03;
/// Seconds after catching fire at which an engine begins to sag, and at which it has fallen. The dragon is soon past.
const SAG: f32 = 0.25;
const FALL: f32 = 0.85;

/// What a thing's picture depends on, besides itself.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub look: &'a Look,
    pub clock: f32,
    pub is_calm: bool,
}

/// The things that are in view, from back to front.
pub fn in_view(raid: &Raid, camera: &Camera) -> Vec<Thing> {
    let mut things: Vec<Thing> = raid.country.things().filter(|thing| camera.sees(thing.foot.x, 22.0)).collect();
    things.sort_by_key(|thing| (thing.row == Row::Front, !houses::is_house(thing.kind), -thing.size.y as i32));
    things
}

pub fn draw(canvas: &mut Canvas, camera: &Camera, thing: &Thing, raid: &Raid, surroundings: Surroundings) {
    let (traits, foot) = (thing.traits, camera.local(thing.foot));
    if traits.end == End::Flees {
        return folk::draw_crowd(canvas, camera, thing, raid, surroundings.clock);
    }
    if houses::is_house(thing.kind) {
        return draw_house(canvas, camera, thing, raid, surroundings.clock);
    }
    // Guards keep a size that can be made out when the camera pulls back.
    let scale = if thing.size.y < 5.0 && traits.class == Class::Guard { 1.2 * camera.enlargement() } else { 1.0 };
    let Some(seconds) = thing.burning() else {
        return canvas.at(foot, scale, |canvas| draw_whole(canvas, thing, surroundings));
    };
    canvas.at(foot, scale, |canvas| match (traits.end, thing.kind) {
        (End::Explodes, _) if seconds < FUSE as f32 * DT => {
            canvas.at(Vec2::ZERO, 1.0 + seconds, |canvas| draw_whole(canvas, thing, surroundings))
        }
        (End::Explodes, EntityKind::Warship) | (_, EntityKind::Boat | EntityKind::KrakenHead) => {
            draw_sinking(canvas, thing, seconds, surroundings)
        }
        (End::Explodes, _) | (_, EntityKind::Archer | EntityKind::Longbow) => {}
        (End::Topples, _) => draw_toppling(canvas, thing, raid, seconds, surroundings),
        (_, EntityKind::Keep) => draw_blocks(
            canvas,
            thing,
            raid,
            Rect::new(-thing.size.x / 2.0, 0.0, thing.size.x, thing.size.y),
            seconds,
            STONE,
        ),
        (End::Falls, _) if thing.landed.is_none() => draw_falling(canvas, thing, seconds, surroundings),
        (End::Falls, _) => draw_rubble(canvas, thing.size.x, thing.seed, CHAR),
        (_, EntityKind::Brazier) => draw_whole(canvas, thing, surroundings),
        _ => draw_sagging(canvas, thing, seconds, surroundings),
    });
    if matches!(thing.kind, EntityKind::Cart | EntityKind::Archer | EntityKind::Longbow) {
        folk::draw_escape(canvas, camera, thing, raid, seconds);
    }
}

/// Whole, or in flying pieces that char as they go.
fn draw_house(canvas: &mut Canvas, camera: &Camera, thing: &Thing, raid: &Raid, clock: f32) {
    let burnt = thing.burning().unwrap_or(0.0);
    let broken = burnt - lerp(SMOULDER, BURST, ramp(thing.blow.push.length(), 10.0, 45.0));
    let light = if thing.row == Row::Back { BACK_ROW } else { WHITE };
    let pieces = houses::pieces(thing, raid.country.biome_at(thing.foot.x).unwrap_or(Biome::Vale), clock - burnt);
    canvas.at(camera.local(thing.foot), 1.0, |canvas| {
        canvas.tinted(light.mix(CHAR, ramp(burnt, 0.3, 2.2)), |canvas| {
            houses::draw_footing(canvas, thing.size);
            if broken <= 0.0 {
                return pieces.iter().for_each(|piece| piece.draw(canvas));
            }
            buildings::draw_ruin(canvas, thing.size, thing.seed);
            let debris =
                Debris { seconds: broken, push: thing.blow.push, seed: thing.seed, floor: &floor_round(thing, raid) };
            canvas.faded(ramp(broken, 3.0, 2.5), |canvas| {
                for (number, piece) in pieces.iter().enumerate() {
                    // Some pieces of wall crumble as they go, so that a whole village in the air hides nothing.
                    let crumbles = piece.is_wall() && (number % 3 != 0 || thing.row == Row::Back);
                    let size = if crumbles { ramp(broken, 0.45, 0.05) } else { lerp(1.0, 0.7, ramp(broken, 0.0, 0.4)) };
                    if size > 0.0 {
                        canvas.within(debris.flight(number, piece.middle()), |canvas| {
                            canvas.at(piece.middle() * (1.0 - size), size, |canvas| piece.draw(canvas))
                        });
                    }
                }
            });
        });
    });
    if thing.age.is_some() && thing.row == Row::Front {
        folk::draw_escape(canvas, camera, thing, raid, burnt);
    }
}

/// The height of the ground at each x, both from the foot of `thing`.
fn floor_round<'a>(thing: &'a Thing, raid: &'a Raid) -> impl Fn(f32) -> f32 + 'a {
    move |x| {
        raid.country.below(thing.centre() + DVec2::X * f64::from(x)).map_or(0.0, |floor| floor - thing.foot.y as f32)
    }
}

/// The blocks that filled `bounds` until so many `seconds` ago.
fn draw_blocks(canvas: &mut Canvas, thing: &Thing, raid: &Raid, bounds: Rect, seconds: f32, stone: Colour) {
    const BLOCK: Vec2 = vec2(3.4, 2.8);
    let debris =
        Debris { seconds, push: 0.6 * thing.blow.push.with_y(0.0), seed: thing.seed, floor: &floor_round(thing, raid) };
    let [across, up] = (bounds.size / BLOCK).round().max(Vec2::ONE).to_array().map(|count| count as usize);
    for number in 0..across * up {
        let block = bounds.cell(number, across, up, 0.0);
        canvas.within(debris.flight(number, block.centre()), |canvas| {
            canvas.rect(block, INK);
            canvas.rect(block.shrunk(0.18), stone.mix(INK, 0.1 * (number % 3) as f32));
        });
    }
}

/// The flames on `thing`, if it has any.
pub fn draw_fire(canvas: &mut Canvas, camera: &Camera, thing: &Thing, surroundings: Surroundings) {
    let Some(seconds) = thing.burning() else { return };
    let standing = 1.0 - 0.9 * smooth_ramp(seconds, 0.0, SMOULDER);
    let (size, height, left) = match (thing.traits.end, thing.kind) {
        (_, EntityKind::Brazier) => (vec2(3.4, 4.0), 4.2, 1.0),
        (_, EntityKind::Wheat) => (vec2(8.5, 4.2), 0.0, 1.0),
        (_, EntityKind::Boat | EntityKind::Warship) => (vec2(0.7 * thing.size.x, 7.0), 1.0, ramp(seconds, 2.2, 1.4)),
        (_, EntityKind::Archer | EntityKind::Longbow | EntityKind::Stalactite | EntityKind::KrakenHead)
        | (End::Explodes | End::Topples, _) => return,
        (End::Falls, _) => {
            (vec2(0.7 * thing.size.x, 6.0), if thing.landed.is_some() { 0.0 } else { 0.5 * thing.size.y }, 1.0)
        }
        _ if thing.row == Row::Back && seconds > FALL => return,
        _ => (vec2(thing.size.x, 7.0), 0.4 * thing.size.y * standing - 1.0, 1.0),
    };
    canvas.faded(left, |canvas| {
        let blaze = fire::Blaze {
            size,
            seconds,
            seed: thing.seed,
            smokes: !matches!(thing.kind, EntityKind::Wheat | EntityKind::Brazier),
        };
        canvas.at(camera.local(thing.foot) + Vec2::Y * height, 1.0, |canvas| {
            blaze.draw(canvas, surroundings.clock, surroundings.is_calm)
        });
    });
}

fn draw_whole(canvas: &mut Canvas, thing: &Thing, Surroundings { look, clock, .. }: Surroundings) {
    let (size, seed) = (thing.size, thing.seed);
    let aim = guards::Aim::of(thing);
    match thing.kind {
        EntityKind::Keep => buildings::draw_tower(canvas, size, EntityKind::Tower, clock),
        EntityKind::Lighthouse => buildings::draw_lighthouse(canvas, size, clock),
        EntityKind::Tower | EntityKind::Fortress | EntityKind::Bastion => {
            if thing.age.is_none() {
                let is_longbow = thing.kind != EntityKind::Tower;
                canvas.at(Vec2::Y * (size.y - 3.4), 1.0, |canvas| guards::draw_archer(canvas, aim, is_longbow));
            }
            buildings::draw_tower(canvas, size - Vec2::Y * 2.0, thing.kind, clock);
        }
        EntityKind::Gatehouse | EntityKind::Turret | EntityKind::Donjon => {
            super::fights::draw_tower(canvas, thing, clock)
        }
        EntityKind::Wheat => props::draw_wheat(canvas, size, seed, clock),
        EntityKind::Brazier => props::draw_brazier(canvas),
        EntityKind::Keg => canvas.at(Vec2::Y * 1.6, 1.7, props::draw_keg),
        EntityKind::Palisade => props::draw_palisade(canvas, size),
        EntityKind::Pillar => props::draw_pillar(canvas, size, seed, look),
        EntityKind::Stalactite => props::draw_stalactite(canvas, size),
        EntityKind::Mine => props::draw_mine(canvas, size, clock),
        EntityKind::Geyser => props::draw_vent(canvas, size),
        EntityKind::Thundercloud => {
            storm::draw_cloud(canvas, size.x / 2.0, seed, thing.age.map_or(0.0, |age| ramp(age as f32 * DT, 2.2, 1.6)))
        }
        EntityKind::Archer | EntityKind::Longbow => guards::draw_archer(canvas, aim, thing.kind == EntityKind::Longbow),
        EntityKind::Ballista => guards::draw_ballista(canvas, aim),
        EntityKind::Catapult => guards::draw_catapult(canvas, aim),
        EntityKind::Cart => craft::draw_cart(canvas, thing.foot.x as f32 % 628.0, thing.age.is_none()),
        EntityKind::Boat => rocking(canvas, clock + seed as u8 as f32, |canvas| craft::draw_boat(canvas, size, seed)),
        EntityKind::Warship => rocking(canvas, clock, |canvas| craft::draw_warship(canvas, aim)),
        EntityKind::Balloon => craft::draw_balloon(canvas, aim, thing.age.is_none(), seed),
        EntityKind::Skiff => craft::draw_skiff(canvas, aim, clock),
        EntityKind::KrakenHead => super::plain_bosses::draw_kraken(canvas, size, thing.age.is_none(), clock),
        EntityKind::House | EntityKind::Hall | EntityKind::Chapel | EntityKind::Mill | EntityKind::Tent => {}
        EntityKind::Sheep | EntityKind::Villagers | EntityKind::Birds => {}
        // Their bosses draw these.
        EntityKind::Core
        | EntityKind::Gantry
        | EntityKind::Keystone
        | EntityKind::Sucker
        | EntityKind::Tail
        | EntityKind::Boiler => {}
    }
}

fn rocking(canvas: &mut Canvas, clock: f32, draw: impl FnOnce(&mut Canvas)) {
    canvas.within(Affine2::from_angle(0.05 * sin(clock * 2.0)), draw);
}

fn scorched(canvas: &mut Canvas, transform: Affine2, thing: &Thing, seconds: f32, surroundings: Surroundings) {
    let tint = WHITE.mix(CHAR, 0.2 + 0.8 * ramp(seconds, 0.0, FALL));
    canvas.within(transform, |canvas| canvas.tinted(tint, |canvas| draw_whole(canvas, thing, surroundings)));
}

/// It leans, sinks on itself, and leaves its posts standing.
fn draw_sagging(canvas: &mut Canvas, thing: &Thing, seconds: f32, surroundings: Surroundings) {
    let (fallen, lean) = (ramp(seconds, SAG, FALL), Rng::new(thing.seed).spread(1.0).signum());
    if thing.kind != EntityKind::Wheat {
        canvas.faded(3.0 * fallen, |canvas| buildings::draw_ruin(canvas, thing.size, thing.seed));
    }
    if fallen < 1.0 {
        let squash = 1.0 - 0.9 * fallen * fallen;
        let slump = Affine2::from_cols(Vec2::X * (1.0 + 0.2 * fallen), vec2(0.3 * lean * fallen, squash), Vec2::ZERO);
        scorched(canvas, slump, thing, seconds, surroundings);
    }
}

/// It breaks above its stump, falls onward, and bursts where it lands.
fn draw_toppling(canvas: &mut Canvas, thing: &Thing, raid: &Raid, seconds: f32, surroundings: Surroundings) {
    let fallen = seconds / (TOPPLE_TIME as f32 * DT);
    let stone =
        if thing.kind == EntityKind::Pillar { surroundings.look.rock.mix(surroundings.look.turf, 0.5) } else { STONE };
    if fallen < 1.0 {
        let hinge = Vec2::X * thing.size.x / 2.0;
        let turn =
            Affine2::from_angle_translation(-FRAC_PI_2 * fallen * fallen, hinge) * Affine2::from_translation(-hinge);
        canvas.within(turn, |canvas| draw_whole(canvas, thing, surroundings));
    } else {
        let lying = Rect::new(thing.size.x / 2.0, 0.0, thing.size.y, thing.size.x);
        draw_blocks(canvas, thing, raid, lying, seconds - TOPPLE_TIME as f32 * DT, stone);
    }
    draw_rubble(canvas, thing.size.x, thing.seed, stone);
}

fn draw_falling(canvas: &mut Canvas, thing: &Thing, seconds: f32, surroundings: Surroundings) {
    if thing.kind == EntityKind::Stalactite {
        return draw_whole(canvas, thing, surroundings);
    }
    let shrivel = vec2(1.0 - 0.4 * ramp(seconds, 0.0, 0.8), 1.0);
    scorched(
        canvas,
        Affine2::from_scale_angle_translation(shrivel, -0.6 * seconds.min(1.0), Vec2::ZERO),
        thing,
        seconds,
        surroundings,
    );
}

fn draw_sinking(canvas: &mut Canvas, thing: &Thing, seconds: f32, surroundings: Surroundings) {
    let sunk = ramp(seconds, 0.1, 2.0);
    let list = Affine2::from_angle_translation(0.8 * sunk, Vec2::NEG_Y * 1.2 * thing.size.y * sunk * sunk);
    canvas.faded(ramp(sunk, 1.0, 0.9), |canvas| scorched(canvas, list, thing, seconds, surroundings));
}

/// Blocks in a heap so many metres wide.
fn draw_rubble(canvas: &mut Canvas, width: f32, seed: u64, colour: Colour) {
    let mut rng = Rng::new(seed);
    for _ in 0..3 + (width / 2.5) as usize {
        let (at, size) = (vec2(rng.spread(width / 2.0), rng.range(0.0, 1.2)), rng.range(0.9, 1.7));
        let side = Vec2::from_angle(rng.spread(0.8)) * size;
        let corners = [side, side.perp(), -side, -side.perp()].map(|corner| at + corner);
        canvas.polygon(&corners, colour.mix(TIMBER, rng.range(0.1, 0.55)));
    }
}
