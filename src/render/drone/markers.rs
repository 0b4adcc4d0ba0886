//! Marks on the screen that point at things in the race, and the stick under the player's thumb.

use super::craft::enlargement;
use super::{colour_of, slide};
use crate::input::assist::Assist;
use crate::input::drone::{Stick, SLIDE_FROM};
use crate::math::{ramp, sin};
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::Colour;
use crate::render::palette::{livery, GHOST, GOLD, INK, WHITE};
use crate::render::widgets::{arc, draw_knob, readout, tag};
use crate::scene::{DroneScene, GhostFlight, LocalPlayer, SceneGhost};
use crate::shell::FrameView;
use crate::text::tr;
use crate::ui::words::{call_sign, friend_name};
use glam::{vec2, Affine2, Vec2, Vec3};
use std::f32::consts::PI;

/// Metres within which rivals are named.
const NAME_RANGE: f32 = 70.0;
/// The most that are named once the race is on. More would hide the ring.
const NAMED_IN_FLIGHT: usize = 1;
/// Layout units that a name takes up.
const NAME_SIZE: Vec2 = vec2(52.0, 15.0);

/// Layout units round the middle of the next gate that are kept clear. One that is close fills the screen.
const MOST_CLEARED: f32 = 56.0;

pub fn draw(canvas: &mut Canvas, scene: &DroneScene, player: &LocalPlayer, frame: &FrameView, clock: f32) {
    let (race, racer, camera, zoom) = (scene.race(), scene.racer_of(player), &player.camera, frame.screen.zoom());
    // No name may cover another, or the next ring.
    let aim = camera.project(race.track.gate(racer.progress.passed()).centre).filter(|_| race.started());
    let mut named: Vec<Vec2> =
        aim.into_iter().flat_map(|aim| [-16.0, 9.0, 30.0].map(|down| aim + Vec2::Y * down * zoom)).collect();
    // Those at the back are nearest, and so have first claim on a place for their name.
    let ahead = &race.order()[..race.place(player.seat) - 1];
    let most = if scene.shown_corner.is_some() {
        0
    } else if race.started() {
        NAMED_IN_FLIGHT
    } else {
        usize::MAX
    };
    for &seat in ahead.iter().rev().take(most) {
        let position = scene.drone(seat, frame.blend).position;
        let is_free = |at: &Vec2| named.iter().all(|other| (*other - *at).abs().cmpgt(NAME_SIZE * zoom).any());
        if let Some(at) = camera.sees(position + Vec3::Y * 0.55 * enlargement(position, camera)).filter(is_free) {
            named.push(at);
            let (name, colour) = (call_sign(scene.role(seat)), colour_of(scene, seat, frame));
            canvas.faded(ramp(position.distance(camera.eye), NAME_RANGE, 0.8 * NAME_RANGE), |canvas| {
                tag(canvas, name, at - Vec2::Y * 12.0 * zoom, Type::new(14.0 * zoom, colour));
            });
        }
    }
    let rival = match scene.target() {
        None => tr!("hud.better"),
        Some(SceneGhost { flight: GhostFlight::Ace { .. }, .. }) => tr!("medal.4"),
        Some(ghost) if ghost.name.is_empty() => tr!("hud.ghost"),
        Some(ghost) => &ghost.name,
    };
    let friend = |(role, name, ghost)| (ghost, friend_name(name), livery(role, 0));
    let ghosts = scene.target_ghost(frame.blend).map(|ghost| (ghost, rival, GHOST)).into_iter();
    let mut ghosts_named: Vec<Vec2> = Vec::new();
    for (ghost, name, colour) in ghosts.chain(scene.friends_ghosts(frame.blend).map(friend)) {
        let is_free = |at: &Vec2| ghosts_named.iter().all(|other| (*other - *at).abs().cmpgt(NAME_SIZE * zoom).any());
        if let Some(at) = camera.sees(ghost.position + Vec3::Y * 0.55).filter(is_free) {
            ghosts_named.push(at);
            readout(canvas, name, at - Vec2::Y * 9.0 * zoom, Type::new(14.0 * zoom, colour.faded(0.8)));
        }
    }
    if !racer.progress.finished() && frame.tutorial.is_none_or(|tutorial| tutorial.passed.is_none()) {
        point_at_gate(canvas, scene, player, frame, clock);
    }
    for stick in player.input.sticks() {
        canvas.disc(stick.centre, stick.radius, INK.faded(0.18));
        canvas.ring(stick.centre, Vec2::splat(stick.radius), 2.0, WHITE.faded(0.6));
        if scene.race().spec.slide.is_some() && player.input.handling.assist != Assist::Manual {
            draw_slide_marks(canvas, stick, slide::COLOURS[usize::from(racer.slide.step())]);
        }
        draw_knob(canvas, stick.knob);
    }
}

/// An arc beyond each side of the rim. One brightens as the thumb nears it, and lights as it slides.
fn draw_slide_marks(canvas: &mut Canvas, stick: &Stick, lit: Colour) {
    for (side, angle) in [(1.0, 0.0), (-1.0, PI)] {
        let reach = stick.reach().x * side;
        let share = if stick.is_past_rim && reach > 0.0 { 1.0 } else { ramp(reach, 1.0, SLIDE_FROM) };
        let (width, colour) = if share == 1.0 { (7.0, lit) } else { (3.0, WHITE.faded(0.35 + 0.5 * share)) };
        arc(canvas, stick.centre, SLIDE_FROM * stick.radius, [angle - 0.3, angle + 0.3], width, colour);
    }
}

/// Has instruments, notices and buttons give way to the next gate. A lesson's card matters more, and shrinks by itself.
pub fn clear_the_gate(canvas: &mut Canvas, scene: &DroneScene, player: &LocalPlayer, frame: &FrameView) {
    if frame.tutorial.is_some() {
        return;
    }
    let racer = scene.racer_of(player);
    let (camera, gate) = (&player.camera, scene.race().track.gate(racer.progress.passed()));
    let [centre, rim] = [gate.centre, gate.centre + camera.axes[0] * gate.radius].map(|at| camera.project(at));
    // One that is out of sight may be over another player's pane.
    let centre = centre.filter(|_| camera.sees(gate.centre).is_some());
    if let (Some(centre), Some(rim), false) = (centre, rim, racer.progress.finished()) {
        canvas.keep_clear(centre, centre.distance(rim).min(MOST_CLEARED * frame.screen.zoom()));
    }
}

/// An arrow over the next gate, or toward it when it is out of sight, and a sight on where the drone is heading.
fn point_at_gate(canvas: &mut Canvas, scene: &DroneScene, player: &LocalPlayer, frame: &FrameView, clock: f32) {
    let (race, racer, camera) = (scene.race(), scene.racer_of(player), &player.camera);
    let (size, zoom) = (frame.screen.size, frame.screen.zoom());
    let (gate, drone) = (race.track.gate(racer.progress.passed()), scene.drone(player.seat, frame.blend));
    let distance = drone.position.distance(gate.centre);
    let bob = 3.0 * sin(clock * 7.0);
    if let Some(corner) = player.detour() {
        match camera.sees(corner) {
            Some(at) => arrow(canvas, at - Vec2::Y * (8.0 + bob), Vec2::Y, zoom),
            None => arrow(
                canvas,
                size / 2.0 + camera.way_to(corner) * (size * 0.3 + bob),
                camera.way_to(corner),
                2.0 * zoom,
            ),
        }
    } else if camera.sees(gate.centre).is_some() {
        if let Some(top) = camera.sees(gate.centre + camera.axes[1] * (gate.radius + 1.8)) {
            canvas
                .faded(ramp(distance, 14.0, 22.0), |canvas| arrow(canvas, top - Vec2::Y * (8.0 + bob), Vec2::Y, zoom));
        }
    } else if distance > 1.2 * gate.radius {
        let way = camera.way_to(gate.centre);
        arrow(canvas, size / 2.0 + way * (size * 0.3 + bob), way, 2.0 * zoom);
    }

    let heading = drone.position + drone.velocity.normalize_or_zero() * distance.clamp(12.0, 45.0);
    if let Some(at) = camera.sees(heading) {
        canvas.faded(ramp(drone.velocity.length(), 5.0, 12.0), |canvas| {
            canvas.ring(at, Vec2::splat(7.0 * zoom), 4.0 * zoom, INK.faded(0.55));
            canvas.ring(at, Vec2::splat(6.0 * zoom), 2.0 * zoom, WHITE);
        });
    }
}

fn arrow(canvas: &mut Canvas, at: Vec2, way: Vec2, scale: f32) {
    canvas.within(Affine2::from_cols(way * scale, way.perp() * scale, at), |canvas| {
        for (width, colour) in [(9.0, INK), (5.0, GOLD)] {
            for side in [-1.0, 1.0] {
                canvas.line(vec2(4.0, 0.0), vec2(-4.0, 8.0 * side), width, colour);
            }
        }
    });
}
