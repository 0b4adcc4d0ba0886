//! Missiles, the warnings of them, coins and loot. Each has both dark and light in it, to show against anything.

use super::camera::Camera;
use crate::math::{cos, sin};
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::{hex, Colour};
use crate::render::palette::{ALARM, CYAN, GOLD, INK, WHITE};
use crate::rules::dragon::{Loot, Missile, Raid, Shot, Thing, World, WIND_UP};
use crate::screen::Screen;
use crate::time::DT;
use crate::track::country::Ammunition;
use glam::{vec2, Affine2, DVec2, Vec2};

/// The colour of a shot's way, before and after it is loosed.
const WARNING: Colour = hex(0xf02848);
const HEART: Colour = hex(0xff5470);

pub fn draw(canvas: &mut Canvas, camera: &Camera, raid: &Raid, things: &[Thing], blend: f32) {
    let boost = 1.3 * camera.enlargement();
    let gunners = things.iter().map(|thing| &thing.gunner).chain(raid.country.world().and_then(World::gunner_of_boss));
    if raid.is_alive() {
        for (shot, wait) in gunners.flat_map(|gunner| gunner.volley()) {
            draw_arc(canvas, camera, raid, &shot, 1.0 - wait as f32 / WIND_UP as f32);
        }
    }
    for shot in &raid.shots {
        let (at, along) = (camera.local(shot.after(-DT * (1.0 - blend))), shot.velocity.normalize_or_zero());
        let (wake, side) = (at - shot.velocity * 0.28, along.perp() * 0.5 * boost);
        canvas.shaded([(at + side, WARNING), (at - side, WARNING), (wake, WARNING.faded(0.0))]);
        canvas.glow(at, 2.6 * boost, WARNING.faded(0.6));
        let size = if shot.missile == Missile::Boulder { 0.5 + 0.4 * shot.radius() } else { boost };
        canvas.within(Affine2::from_cols(along * size, along.perp() * size, at), |canvas| {
            draw_shot(canvas, shot.ammunition)
        });
    }
}

/// Has buttons, cards and instruments give way to the dragon, and to all that can hurt it.
pub fn keep_clear(canvas: &mut Canvas, camera: &Camera, raid: &Raid, things: &[Thing]) {
    let shots = raid.shots.iter().map(|shot| shot.position);
    let threats = things.iter().filter(|thing| thing.is_threat()).flat_map(|thing| [thing.centre(), thing.top()]);
    let hazards = raid.country.hazards().iter().flat_map(|hazard| [hazard.from, hazard.to]);
    for at in shots.chain(threats).chain(hazards).chain([raid.dragon.position]) {
        canvas.keep_clear(camera.on_screen(at), 3.0 * camera.scale);
    }
}

/// Dashes along the way that `shot` will go, more of them the farther it is `drawn`.
fn draw_arc(canvas: &mut Canvas, camera: &Camera, raid: &Raid, shot: &Shot, drawn: f32) {
    const PITCH: f32 = 0.115;
    let size = camera.enlargement();
    let is_in_air = |at: DVec2| match raid.country.ground() {
        Some(ground) => !ground.is_solid(at),
        None => raid.country.floor(at.x).is_some_and(|floor| at.y as f32 > floor),
    };
    let arc = (1..=8).map(|step| (step as f32, shot.after(PITCH * step as f32)));
    for (step, at) in arc.take_while(|&(step, at)| step <= 3.0 + 14.0 * drawn && is_in_air(at)) {
        let dash = [shot.after(PITCH * (step - 0.55)), at].map(|at| camera.local(at));
        canvas.faded(1.06 - 0.06 * step, |canvas| {
            canvas.line(dash[0], dash[1], 0.75 * size, WHITE);
            canvas.line(dash[0], dash[1], 0.45 * size, WARNING);
        });
    }
}

/// A missile with its point at the origin, flying along +x.
pub fn draw_shot(canvas: &mut Canvas, ammunition: Ammunition) {
    match ammunition {
        Ammunition::Arrow => draw_arrow(canvas, 4.0, 0.3, WHITE, WARNING),
        Ammunition::Bodkin => draw_arrow(canvas, 4.8, 0.32, WHITE, CYAN),
        Ammunition::Bolt => draw_arrow(canvas, 5.2, 0.42, hex(0xd8a068), WHITE),
        Ammunition::Boulder => draw_ball(canvas, INK, hex(0xd8d0e8)),
        Ammunition::Cannonball => draw_ball(canvas, WHITE, INK),
        Ammunition::Venom => draw_ball(canvas, INK, hex(0xa0f060)),
        Ammunition::Ink => draw_ball(canvas, WHITE, hex(0x501870)),
        Ammunition::Feather => draw_arrow(canvas, 4.0, 0.7, hex(0x5058b0), hex(0x5058b0)),
        Ammunition::Frost => {
            for (more, colour) in [(0.3, INK), (0.0, hex(0xc8f8ff))] {
                canvas.polygon(
                    &[
                        vec2(0.4 + 2.0 * more, 0.0),
                        vec2(-1.4, 0.65 + more),
                        vec2(-4.2 - 2.0 * more, 0.0),
                        vec2(-1.4, -0.65 - more),
                    ],
                    colour,
                );
            }
        }
    }
}

/// A long thin shaft with a barbed head, and feathers that say what it is.
fn draw_arrow(canvas: &mut Canvas, length: f32, girth: f32, shaft: Colour, feathers: Colour) {
    for (more, shaft, feathers, head) in [(0.2, INK, INK, INK), (0.0, shaft, feathers, WHITE)] {
        canvas.line(Vec2::NEG_X * length, Vec2::NEG_X * 0.5, girth + 2.0 * more, shaft);
        let barb = 0.32 + girth + more;
        canvas.polygon(
            &[vec2(0.3 + 3.0 * more, 0.0), vec2(-1.3 - more, barb), vec2(-1.0 - more, 0.0), vec2(-1.3 - more, -barb)],
            head,
        );
        for side in [-1.0, 1.0] {
            let vane = [
                (1.0 + 2.0 * more, 0.0),
                (0.6 + more, 0.6 * barb + more),
                (-0.25 - 2.0 * more, 0.6 * barb + more),
                (0.2 - 2.0 * more, 0.0),
            ];
            canvas.polygon(&vane.map(|(x, y)| vec2(x - length, y * side)), feathers);
        }
    }
}

fn draw_ball(canvas: &mut Canvas, rim: Colour, body: Colour) {
    canvas.disc(Vec2::ZERO, 1.55, rim);
    canvas.disc(Vec2::ZERO, 1.25, body);
    canvas.disc(vec2(0.3, -0.45), 0.35, WHITE.faded(0.6));
}

/// Coins, and loot in the air.
pub fn draw_pickings(canvas: &mut Canvas, camera: &Camera, raid: &Raid, clock: f32) {
    let size = camera.enlargement();
    for &coin in raid.country.coins().iter().filter(|coin| camera.sees(coin.x, 2.0)) {
        let (at, face) = (camera.local(coin), 0.45 + 0.55 * cos(3.0 * clock - 0.06 * (coin.x % 1_047.2) as f32).abs());
        canvas.glow(at, 2.8 * size, GOLD.light(0.18));
        canvas.ellipse(at, vec2(face + 0.22, 1.22) * size, hex(0x8c4c10));
        canvas.ellipse(at, vec2(face, 1.0) * size, GOLD);
        canvas.ellipse(at + vec2(-0.2, 0.25) * size, vec2(0.35 * face, 0.45) * size, hex(0xfff8c0));
    }
    for prize in &raid.prizes {
        canvas.glow(camera.local(prize.position), 5.0 * size, WHITE.light(0.45));
        canvas.at(camera.local(prize.position), size * (1.7 + 0.15 * sin(clock * 9.0)), |canvas| {
            draw_loot(canvas, prize.loot, 1.0)
        });
    }
}

/// A heart or a plate of armour, about a metre in radius, with y upward.
pub fn draw_loot(canvas: &mut Canvas, loot: Loot, fullness: f32) {
    for (size, colour) in [(1.2, INK), (1.0, INK.mix(if loot == Loot::Heart { HEART } else { GOLD }, fullness))] {
        if loot == Loot::Heart {
            [-0.45, 0.45].into_iter().for_each(|x| canvas.disc(vec2(x, 0.35), 0.55 + size - 1.0, colour));
            canvas.polygon(
                &[vec2(-0.92, 0.05) * size, vec2(0.0, -1.0) * size, vec2(0.92, 0.05) * size, vec2(0.0, 0.4)],
                colour,
            );
        } else {
            let shield = [(0.0, 0.95), (-0.8, 0.7), (-0.7, -0.3), (0.0, -1.0), (0.7, -0.3), (0.8, 0.7)];
            canvas.polygon(&shield.map(|corner| Vec2::from(corner) * size), colour);
            canvas.disc(Vec2::Y * 0.1, 0.32, CYAN);
        }
    }
}

/// A sign over each guard that is taking aim, kept clear of edges and notches. It is drawn in logical pixels.
pub fn draw_alerts(canvas: &mut Canvas, camera: &Camera, things: &[Thing], screen: &Screen) {
    let (zoom, safe) = (screen.zoom(), screen.safe().shrunk(2.0));
    for thing in things.iter().filter(|thing| thing.gunner.aim.is_some()) {
        let at = camera.on_screen(thing.top()) + vec2(16.0, -14.0);
        canvas.at(at.min(safe.end() * zoom).max(safe.corner * zoom), zoom, |canvas| {
            canvas.disc(Vec2::ZERO, 11.0, WHITE);
            canvas.disc(Vec2::ZERO, 9.5, ALARM);
            canvas.text("!", Vec2::ZERO, Type::new(15.0, WHITE));
        });
    }
}
