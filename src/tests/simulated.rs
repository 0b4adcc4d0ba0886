//! Simulated players, who act only through touches.

use super::phone::Phone;
use super::racecraft::{self, Rings, Slides};
use super::support::finger;
use crate::ai::dragon::{Autopilot, Strategy};
use crate::ai::line::State;
use crate::input::assist::is_plunging;
use crate::input::Phase::{Down, Move, Up};
use crate::math::{lerp, ramp, turn_between, Camera, Disc, Rng};
use crate::scene::DroneScene;
use crate::together::guest_colour;
use glam::{vec2, Vec2, Vec3};
use std::collections::{BTreeSet, VecDeque};

const THUMB: Vec2 = vec2(200.0, 250.0);
/// Logical pixels from the stick's centre to its edge.
const THROW: f32 = 62.0;

/// A simulated racer. All but the bot go by what is on the screen, and by nothing else.
#[derive(Clone, Copy)]
pub struct Racer {
    /// Seconds from seeing to moving the thumb.
    pub delay: f32,
    /// Frames between moves of the thumb.
    pub interval: usize,
    /// Pixels: the steps in which it moves, and how far it is off.
    pub coarseness: f32,
    pub jitter: f32,
    /// Pixels of thumb for each pixel from the marker to the ring.
    pub gain: f32,
    pub aim: Aim,
    pub second_thumb: Pedals,
    pub slides: Slides,
    pub rings: Rings,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    /// It steers only while the heading marker is outside the gold ring.
    Anywhere,
    /// Toward the ring, but never up or down.
    LeftAndRight,
    /// At the middle of the gold ring.
    Ring,
    /// At the gold ring, allowing for its own delay, and on to the cyan ring once the middle is sure.
    RingAfterRing,
    /// At the racing line that the game draws in the air, a little way on.
    Line,
    /// It does not need the screen. It knows the line's every bend, and what stick each takes at each speed.
    Model,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pedals {
    Unused,
    BoostHeld,
    /// It boosts where the way is straight.
    BoostTimed,
}

pub const LAZY: Racer = Racer {
    delay: 0.2,
    interval: 9,
    coarseness: 20.0,
    jitter: 0.0,
    gain: 0.4,
    aim: Aim::Anywhere,
    second_thumb: Pedals::Unused,
    slides: Slides::Never,
    rings: Rings::None,
};
pub const NOVICE: Racer = Racer {
    delay: 0.3,
    interval: 14,
    coarseness: 20.0,
    jitter: 17.0,
    gain: 0.3,
    aim: Aim::Ring,
    second_thumb: Pedals::Unused,
    slides: Slides::Never,
    rings: Rings::None,
};
pub const MIDDLING: Racer = Racer {
    delay: 0.2,
    interval: 7,
    coarseness: 6.0,
    jitter: 7.0,
    gain: 0.45,
    aim: Aim::Ring,
    second_thumb: Pedals::Unused,
    slides: Slides::Never,
    rings: Rings::None,
};
/// The skilled player's hand, on one thumb and with no racing line.
pub const CAREFUL: Racer = Racer {
    delay: 0.12,
    interval: 3,
    coarseness: 1.0,
    jitter: 2.0,
    gain: 0.7,
    aim: Aim::RingAfterRing,
    second_thumb: Pedals::Unused,
    slides: Slides::Never,
    rings: Rings::None,
};
/// The careful and the middling player, once they have learnt to slide and to choose among the bonus rings.
pub const CAREFUL_AND_CRAFTY: Racer = Racer { slides: Slides::Good, rings: Rings::Chosen, ..CAREFUL };
pub const MIDDLING_AND_CRAFTY: Racer = Racer { slides: Slides::Good, rings: Rings::Chosen, ..MIDDLING };
pub const SKILLED: Racer = Racer { aim: Aim::Line, second_thumb: Pedals::BoostTimed, slides: Slides::Good, ..CAREFUL };
pub const BOT: Racer = Racer { delay: 0.0, interval: 1, coarseness: 0.01, jitter: 0.0, aim: Aim::Model, ..SKILLED };

/// What it makes of a glance at the screen.
pub struct Glance {
    /// Pixels from the stick's centre at which it wants its thumb.
    thumb: Vec2,
    has_charge: bool,
    is_straight: bool,
    wants_slide: bool,
    is_lost: bool,
}

impl Racer {
    /// `thumb` is where its thumb is.
    fn glance(self, scene: &DroneScene, camera: &Camera, thumb: Vec2) -> Glance {
        let on_line = match self.aim {
            _ if is_plunging(&scene.racer().drone, &scene.race().track) => None,
            Aim::Line => self.glance_at_line(scene, camera),
            Aim::Model => self.work_it_out(scene),
            _ => None,
        };
        let mut glance = on_line.unwrap_or_else(|| self.glance_at_rings(scene, camera, thumb));
        glance.wants_slide = match self.aim {
            Aim::Line | Aim::Model if self.slides == Slides::Good => {
                racecraft::slides_as_the_line_shows(scene, self.delay)
            }
            _ => self.slides.is_wanted(scene, self.target(scene).0, self.delay),
        };
        glance
    }

    /// The centre of the ring that it is making for, and its radius.
    fn target(self, scene: &DroneScene) -> (Vec3, f32) {
        let (track, racer) = (&scene.race().track, scene.racer());
        let (drone, passed) = (&racer.drone, racer.progress.passed());
        let is_sure = |ring: &Disc, share: f32| {
            self.anticipates()
                && ring.scaled(share).ray_hit(drone.position, drone.velocity).is_some_and(|seconds| seconds < 0.3)
        };
        // It heeds the arrow where it knows that something has been put in its way.
        let is_spoilt =
            track.obstacles.iter().any(|it| it.travel.is_some()) || guest_colour(scene.player().role).is_some();
        if let Some(corner) = scene.player().detour().filter(|_| is_spoilt) {
            return (corner, 3.0);
        }
        let next = passed + usize::from(is_sure(track.gate(passed), 0.35));
        let ring = self.rings.before(next, scene).filter(|ring| !is_sure(ring, 0.5));
        let target = ring.as_ref().unwrap_or(track.gate(next));
        (target.centre, target.radius)
    }

    /// As it flies to a gate that it has failed at before: not by the ace's line, which leaves no room for error.
    fn wary(self) -> Self {
        match self.aim {
            Aim::Line | Aim::Model => Self { aim: Aim::RingAfterRing, ..self },
            _ => self,
        }
    }

    fn anticipates(self) -> bool {
        matches!(self.aim, Aim::RingAfterRing | Aim::Line | Aim::Model)
    }

    fn glance_at_rings(self, scene: &DroneScene, camera: &Camera, thumb: Vec2) -> Glance {
        let (race, racer) = (scene.race(), scene.racer());
        let (drone, (target, radius)) = (&racer.drone, self.target(scene));
        let heading =
            (drone.velocity + drone.facing() * 0.1).normalize() * target.distance(drone.position).clamp(12.0, 45.0);
        let seen = [
            camera.sees(target),
            camera.project(drone.position + heading),
            camera.project(Vec3 { y: drone.position.y, ..target }),
            camera.project(target + camera.axes[1] * radius),
        ];
        let (from_marker, below_horizon, ring_size) = match seen {
            // In a plunge there is no horizon, and the marker is all that there is to go by.
            [Some(ring), Some(marker), _, Some(top)] if is_plunging(drone, &race.track) => {
                (ring - marker, ring.y - marker.y + thumb.y, ring.distance(top))
            }
            [Some(ring), Some(marker), Some(level), Some(top)] => (ring - marker, ring.y - level.y, ring.distance(top)),
            _ => (camera.way_to(target) * 400.0, 0.0, 0.0),
        };
        let since = if self.anticipates() { thumb.x * self.delay * 3.0 } else { 0.0 };
        let from_marker = from_marker + Vec2::X * self.slides.weave(scene);
        let wanted = vec2((from_marker.x - since) * self.gain, 0.6 * (below_horizon + from_marker.y * self.gain));
        let is_outside = vec2(from_marker.x, below_horizon).abs().cmpgt(Vec2::splat(0.6 * ring_size));
        let nudge =
            Vec2::select(is_outside, wanted.signum() * wanted.abs().max(Vec2::splat(self.coarseness)), Vec2::ZERO);
        Glance {
            thumb: match self.aim {
                Aim::Anywhere => nudge,
                Aim::LeftAndRight => nudge * Vec2::X,
                Aim::Ring | Aim::RingAfterRing | Aim::Line | Aim::Model => wanted,
            },
            has_charge: has_charge(scene),
            is_straight: wanted.x.abs() < 0.5 * THROW,
            wants_slide: false,
            is_lost: scene.player().warning().is_some(),
        }
    }

    /// It steers for the arrowhead 0.55 s on, and judges the pedals by the one 0.9 s on.
    fn glance_at_line(self, scene: &DroneScene, camera: &Camera) -> Option<Glance> {
        let racer = scene.racer();
        let (drone, ahead) = (&racer.drone, line_ahead(scene)?);
        // How far the arrowhead so many seconds on is from the heading marker, and from the drone's own level.
        let seen = |seconds: f32| {
            let point = ahead(seconds).position;
            let marker = drone.position + drone.velocity.normalize() * point.distance(drone.position);
            let [point, marker, level] =
                [point, marker, Vec3 { y: drone.position.y, ..point }].map(|at| camera.project(at));
            Some(vec2(point?.x - marker?.x, point?.y - level?.y))
        };
        let (near, far) = (seen(0.55)?, seen(0.9).map_or(f32::MAX, |far| far.x.abs()));
        let haste = drone.velocity.length() / 35.0;
        let wider = if racer.is_boosting() { 0.8 } else { 1.0 };
        let turn = near.x * 0.009 * haste * wider;
        Some(Glance {
            thumb: vec2(thumb_for(turn), thumb_for(seen(0.55)?.y * 0.019 * haste)),
            has_charge: has_charge(scene),
            is_straight: far < 50.0 + 60.0 * racer.charge(),
            wants_slide: false,
            is_lost: false,
        })
    }

    /// Loads are shares of the drone's spare thrust, which is 34 m/s². The stick's curves are those of Free.
    fn work_it_out(self, scene: &DroneScene) -> Option<Glance> {
        let racer = scene.racer();
        let (drone, ahead) = (&racer.drone, line_ahead(scene)?);
        let speed = drone.velocity.length().max(8.0);
        let bend = |seconds: f32| {
            let state = ahead(seconds);
            turn_between(state.velocity, state.velocity + state.acceleration * 0.01) * 100.0 / state.velocity.length()
        };

        let lag = self.delay + self.interval as f32 / 120.0 + 0.06;
        let reach = 0.3 + 2.0 * self.delay;
        let (now, soon) = (ahead(0.0), ahead(lag));
        let aside = now.position + now.velocity.normalize() * speed * reach - drone.position;
        let turn_rate = bend(lag) * speed + 2.0 * turn_between(drone.velocity, aside) / reach;
        let climb = soon.velocity.y * speed / soon.velocity.length()
            + (now.position.y - drone.position.y) / reach
            + soon.acceleration.y * 0.12;

        let load = |seconds: f32, speed: f32| bend(seconds).abs() * speed * speed / 34.0;
        let worst = |seconds: f32, speed: f32| {
            (0..=4).map(|step| load(lag + seconds * step as f32 / 4.0, speed)).fold(0.0, f32::max)
        };
        let need = turn_rate.abs() * speed / 34.0;
        let is_straight = worst(0.2, speed + 3.0).max(need) < 0.4 + 1.2 * racer.charge();
        let will_boost = racer.charge() > self.delay / 3.0
            && match self.second_thumb {
                Pedals::Unused => false,
                Pedals::BoostHeld => racer.is_boosting(),
                Pedals::BoostTimed => is_straight,
            };
        let will_slide = self.slides == Slides::Good && racecraft::slides_as_the_line_shows(scene, self.delay);
        let fullest = |stick: f32| match ((will_boost || racer.tank.is_kicking()) && !will_slide, will_slide) {
            (true, _) => (34.6 * lerp(2.3, 2.5, ramp(stick, 0.5, 1.0)) / speed).min(2.0),
            (false, true) => (55.4 / speed).min(2.8),
            (false, false) => (55.4 / speed).min(1.6),
        };
        let mut sticks = (0..100).map(|step| step as f32 / 100.0);
        let across = sticks.find(|&stick| stick * fullest(stick) >= turn_rate.abs()).unwrap_or(1.0).copysign(turn_rate);
        let stick = vec2(across, if climb > -4.5 { -climb / 9.0 } else { ((9.0 - 48.0 * climb).sqrt() - 3.0) / 24.0 });
        Some(Glance {
            thumb: vec2(thumb_for(stick.x), thumb_for(stick.y)),
            has_charge: has_charge(scene),
            is_straight,
            wants_slide: false,
            is_lost: false,
        })
    }

    /// Races to the results, showing `watch` each frame.
    pub fn race_watched(self, phone: &mut Phone, seed: u64, watch: impl FnMut(&DroneScene, &Camera)) {
        self.race_until(phone, seed, |phone| phone.game.scene.is_over(), watch);
    }

    pub fn race_until(
        self,
        phone: &mut Phone,
        seed: u64,
        is_done: impl Fn(&Phone) -> bool,
        mut watch: impl FnMut(&DroneScene, &Camera),
    ) {
        self.race_meddled(phone, seed, is_done, |scene, camera, _| watch(scene, camera));
    }

    /// Flies a race, with `meddle` free to change what its thumbs do.
    pub fn race_meddled(
        self,
        phone: &mut Phone,
        seed: u64,
        is_done: impl Fn(&Phone) -> bool,
        mut meddle: impl FnMut(&DroneScene, &Camera, &mut Thumbs),
    ) {
        let mut hands = Hands::new(self, seed);
        let pedals = ["boost", "brake"].map(|id| if phone.has_button(id) { phone.find(id) } else { THUMB });
        phone.send(&[finger(0, Down, THUMB)]);
        for _ in 0..60 * 400 {
            let mut events = Vec::new();
            let scene = phone.race();
            if is_done(phone) {
                phone.send(&[finger(0, Up, THUMB), finger(1, Up, pedals[0])]);
                return phone.wait(0.5);
            }
            let moves = hands.react(scene);
            if let Some(glance) = &moves {
                let back =
                    phone.game.view().page.buttons.iter().find(|button| glance.is_lost && button.id == "respawn");
                events
                    .extend(back.iter().flat_map(|back| [Down, Up].map(|phase| finger(2, phase, back.rect.centre()))));
            }
            meddle(scene, &scene.player().camera, &mut hands.thumbs);
            let thumbs = hands.thumbs;
            if moves.is_some() {
                events.push(finger(0, Move, THUMB + thumbs.stick));
                events.push(finger(
                    1,
                    if thumbs.boosts || thumbs.brakes { Down } else { Up },
                    pedals[usize::from(thumbs.brakes)],
                ));
            }
            phone.send(&events);
        }
        panic!("never finished: {}", phone.state()["drone"]);
    }

    pub fn race(self, phone: &mut Phone, seed: u64) {
        self.race_watched(phone, seed, |_, _| {});
    }
}

/// A racer in mid-race: what it has seen and not yet answered, and where its thumbs are.
pub struct Hands {
    pub thumbs: Thumbs,
    racer: Racer,
    rng: Rng,
    seen: VecDeque<Glance>,
    failed_gates: BTreeSet<usize>,
    frames: usize,
}

impl Hands {
    pub fn new(racer: Racer, seed: u64) -> Self {
        Self {
            thumbs: Thumbs::default(),
            racer,
            rng: Rng::new(seed),
            seen: VecDeque::new(),
            failed_gates: BTreeSet::new(),
            frames: 0,
        }
    }

    /// One frame as the first player of `scene`. If its thumbs move, it returns the glance that they answer.
    pub fn react(&mut self, scene: &DroneScene) -> Option<Glance> {
        let Racer { delay, interval, coarseness, jitter, second_thumb, .. } = self.racer;
        let gate = scene.race().track.gate_number(scene.racer().progress.passed());
        self.failed_gates.extend(scene.racer().respawning.then_some(gate));
        let racer = if self.failed_gates.contains(&gate) { self.racer.wary() } else { self.racer };
        self.seen.push_back(racer.glance(scene, &scene.player().camera, self.thumbs.stick));
        let late = (self.seen.len() as f32 > delay * 60.0).then(|| self.seen.pop_front()).flatten();
        self.frames += 1;
        let glance = late.filter(|_| (self.frames - 1).is_multiple_of(interval))?;
        let stepped = (glance.thumb / coarseness).round() * coarseness;
        self.thumbs = Thumbs {
            stick: (stepped + vec2(self.rng.spread(jitter), self.rng.spread(jitter))).clamp_length_max(THROW),
            boosts: match second_thumb {
                Pedals::Unused => false,
                Pedals::BoostHeld => true,
                Pedals::BoostTimed => glance.has_charge && glance.is_straight,
            },
            brakes: glance.wants_slide,
        };
        Some(glance)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Thumbs {
    /// Pixels from the stick's centre.
    pub stick: Vec2,
    pub boosts: bool,
    pub brakes: bool,
}

/// The racing line so many seconds ahead of the player, unless they are off the course.
fn line_ahead(scene: &DroneScene) -> Option<impl Fn(f32) -> State + '_> {
    let racer = scene.racer();
    let (drone, passed) = (&racer.drone, racer.progress.passed());
    let line = scene.racing_line(scene.player().seat).filter(|_| passed > 0 && scene.player().warning().is_none())?;
    let (from, to) = (line.gate_time(passed - 1), line.gate_time(passed));
    let distance = |time: &f64| line.at(*time).position.distance(drone.position);
    let times = (0..=60).map(|step| from + (to - from) * f64::from(step) / 60.0);
    let here = times.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let pace = drone.velocity.length().max(8.0) / line.at(here).velocity.length();
    Some(move |seconds: f32| line.at(here + f64::from(seconds * pace)))
}

fn has_charge(scene: &DroneScene) -> bool {
    scene.racer().charge() > 0.06
}

/// The pixels that give a deflection, through the stick's dead zone and its soft centre.
fn thumb_for(deflection: f32) -> f32 {
    let live = ((1.0 + 8.0 * deflection.abs().min(1.0)).sqrt() - 1.0) / 2.0;
    (THROW * (0.07 + 0.93 * live)).copysign(deflection)
}

/// Flaps along low for `seconds`, with auto-fire.
pub fn flap_along(phone: &mut Phone, seconds: f64) {
    let mut pilot = Autopilot::new(Strategy::Level);
    for _ in 0..1 + (seconds * 120.0) as u32 {
        let scene = phone.raid();
        let flaps = scene.is_waiting() || pilot.control(scene.raid()).flap;
        phone.frame(1.0 / 120.0, &[Down, Up].map(|phase| finger(0, phase, THUMB))[..if flaps { 2 } else { 0 }]);
    }
}

/// Raids for `seconds`, and then falls to the results.
pub fn raid(phone: &mut Phone, seconds: f64) {
    flap_along(phone, seconds);
    phone.wait_for_page("results");
    phone.wait(0.5);
}
