//! What the picture answers the raid's cues with: bursts, points, praise, shake, and a held frame.

use super::camera::Camera;
use super::fire::draw_planks;
use super::jet::Jet;
use super::storm::draw_bolt;
use crate::math::{ramp, sin, Rng};
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::{gradient, hex, Colour};
use crate::render::palette::{CYAN, FLAME, GOLD, WHITE};
use crate::render::widgets::{ease_out, pop};
use crate::rules::dragon::{BossStatus, Fight, Foe, Raid, RaidEvent, FEVER_AFTER};
use crate::shell::FrameView;
use crate::text::tr;
use crate::track::country::{BossKind, Danger};
use crate::ui::words::grouped;
use glam::{vec2, DVec2, Vec2};

/// Seconds for which a burst and a word last.
const BURST_LIFE: f32 = 1.0;
const WORD_LIFE: f32 = 1.0;
const VICTORY_LIFE: f32 = 7.0;
/// Seconds for which the second head's fire is seen.
const SPIT_LIFE: f32 = 0.35;
/// Layout units at the foot of the screen that words keep out of while a caption shows.
const ABOVE_CAPTIONS: f32 = 52.0;
/// Seconds within which more points join the last.
const RUNNING_TOTAL: f32 = 0.5;
/// Logical pixels of the hardest shake, and the seconds in which it dies away.
const SHAKE: f32 = 9.0;
const SHAKE_TIME: f32 = 0.45;
/// Seconds for which the picture holds on a big hit, and that must pass before it does again. The game goes on.
const HOLD: f32 = 0.07;
const HOLD_REST: f32 = 0.8;
/// Metres, and seconds between them, of the blasts with which a boss goes down.
const FINALE: [(f32, f32, f32); 6] =
    [(0.0, 0.0, 0.0), (12.0, 4.0, 0.18), (26.0, -2.0, 0.34), (40.0, 6.0, 0.5), (58.0, 0.0, 0.68), (78.0, 3.0, 0.9)];

const FIREBALL: [(f32, Colour); 5] =
    [(0.0, WHITE), (0.1, hex(0xffe766)), (0.3, FLAME), (0.5, hex(0xb03840)), (1.0, hex(0x3d2c50).faded(0.0))];
const DUST: Colour = hex(0xe9c3b0);

#[derive(Clone, Copy, PartialEq)]
enum BurstKind {
    Blast,
    Dust,
    Spray,
    Sparks,
    Glint,
    /// Feathers or wool.
    Fluff,
    Rubble,
    Lightning,
    /// From the second head.
    Spit,
}

struct Burst {
    kind: BurstKind,
    at: DVec2,
    size: f32,
    /// Negative until it begins.
    age: f32,
}

#[derive(Clone, Copy, PartialEq)]
enum Saying {
    Points(u32),
    Chain(u32),
    Perfect(u32),
    Won,
}

impl Saying {
    /// Seconds for which it shows.
    fn life(self) -> f32 {
        if self == Self::Won {
            VICTORY_LIFE
        } else {
            WORD_LIFE
        }
    }
}

struct Word {
    saying: Saying,
    at: DVec2,
    age: f32,
}

#[derive(Default)]
pub struct Effects {
    bursts: Vec<Burst>,
    words: Vec<Word>,
    /// From 0 to 1.
    shake: f32,
    /// Seconds until the picture may hold again.
    hold: f32,
}

impl Effects {
    pub fn update(&mut self, raid: &Raid, frame: &FrameView) {
        let elapsed = frame.elapsed;
        self.bursts.iter_mut().for_each(|burst| burst.age += elapsed);
        self.bursts.retain(|burst| burst.age < BURST_LIFE);
        self.words.iter_mut().for_each(|word| word.age += elapsed);
        self.words.retain(|word| word.age < word.saying.life());
        self.shake = (self.shake - elapsed / SHAKE_TIME).max(0.0);
        self.hold = (self.hold - elapsed).max(0.0);
        for event in frame.raid_events() {
            self.answer(event, raid);
        }
    }

    fn answer(&mut self, event: RaidEvent, raid: &Raid) {
        match event {
            RaidEvent::Ignite { at, points } => self.award(at, points),
            RaidEvent::Hurt(_) | RaidEvent::Crash => self.jolt(0.9),
            RaidEvent::ArrowBurnt(at) => self.burst(BurstKind::Sparks, at, 1.0),
            RaidEvent::Coin { at, .. } => self.burst(BurstKind::Glint, at, 1.0),
            RaidEvent::Blast { at, chain } => {
                self.burst(BurstKind::Blast, at, 1.0);
                self.jolt(if chain == 3 { 0.75 } else { 0.5 });
                if chain > 1 {
                    self.say(Saying::Chain(chain), at);
                }
            }
            RaidEvent::Collapse(at) => {
                self.burst(BurstKind::Dust, at, 1.5);
                self.jolt(0.6);
            }
            RaidEvent::Glanced(at) => self.burst(BurstKind::Sparks, at, 1.4),
            RaidEvent::Bump(at) => self.burst(BurstKind::Dust, at, 0.7),
            RaidEvent::Splash(at) => self.burst(BurstKind::Spray, at, 1.0),
            RaidEvent::Perfect(number) => self.say(Saying::Perfect(number), raid.dragon.position),
            RaidEvent::Struck(Danger::Rockfall | Danger::Lightning | Danger::Tentacle) => self.jolt(0.35),
            RaidEvent::BossHit(at) => {
                let is_by_rock = raid
                    .country
                    .world()
                    .is_some_and(|world| matches!(world.fight, Some(Fight { foe: Foe::Wyrm(_) | Foe::Keep(_), .. })));
                self.burst(if is_by_rock { BurstKind::Dust } else { BurstKind::Blast }, at, 1.4);
                self.jolt(0.9);
            }
            RaidEvent::BossBeaten { at, points } => {
                let is_machine = |boss: BossStatus| matches!(boss.kind, BossKind::Train | BossKind::Airship);
                let explodes = raid
                    .country
                    .world()
                    .is_some_and(|world| world.fight.is_none() || world.boss().is_some_and(is_machine));
                for (x, y, delay) in FINALE.into_iter().filter(|_| explodes) {
                    self.bursts.push(Burst {
                        kind: BurstKind::Blast,
                        at: at + vec2(x, y).as_dvec2(),
                        size: 1.6,
                        age: -delay,
                    });
                }
                self.award(at, points);
                self.jolt(2.0);
            }
            RaidEvent::BossRaged => self.jolt(1.4),
            RaidEvent::Conquered { points } => {
                self.award(raid.dragon.position, points);
                self.say(Saying::Won, raid.dragon.position);
            }
            RaidEvent::Spat(at) => self.burst(BurstKind::Spit, at, 1.0),
            RaidEvent::TookFlock { at, points, .. } => {
                self.burst(BurstKind::Fluff, at, 1.0);
                self.award(at, points);
            }
            RaidEvent::Burst { at, reach } => {
                self.burst(BurstKind::Blast, at, reach / 11.0);
                self.jolt(0.6);
            }
            RaidEvent::Quake(at) | RaidEvent::Bounced(at) => {
                self.burst(BurstKind::Dust, at, 1.2);
                self.jolt(0.65);
            }
            RaidEvent::Rammed(at) => {
                self.burst(BurstKind::Rubble, at, 1.0);
                self.jolt(0.8);
            }
            RaidEvent::SpanBroke([from, to]) => {
                for share in [0.1, 0.3, 0.5, 0.7, 0.9] {
                    self.burst(BurstKind::Rubble, from.lerp(to, 0.5).with_x(from.lerp(to, share).x), 1.5);
                }
                self.jolt(1.0);
            }
            RaidEvent::Lightning(at) => self.burst(BurstKind::Lightning, at, 1.0),
            RaidEvent::Reflected(at) => self.burst(BurstKind::Sparks, at, 1.6),
            _ => {}
        }
    }

    fn burst(&mut self, kind: BurstKind, at: DVec2, size: f32) {
        self.bursts.push(Burst { kind, at, size, age: 0.0 });
    }

    /// A hard one also holds the picture.
    fn jolt(&mut self, strength: f32) {
        self.shake = self.shake.max(strength);
        if strength > 0.7 && self.hold == 0.0 {
            self.hold = HOLD_REST;
        }
    }

    fn award(&mut self, at: DVec2, points: u32) {
        if points == 0 {
            return;
        }
        let running = self.words.iter().find_map(|word| match word.saying {
            Saying::Points(before) if word.age < RUNNING_TOTAL => Some(before),
            _ => None,
        });
        self.say(Saying::Points(points.saturating_add(running.unwrap_or(0))), at);
    }

    /// It takes the place of the last of its kind.
    fn say(&mut self, saying: Saying, at: DVec2) {
        self.words.retain(|word| std::mem::discriminant(&word.saying) != std::mem::discriminant(&saying));
        self.words.push(Word { saying, at, age: 0.0 });
    }

    /// Whether the last picture should be shown again.
    pub fn is_holding(&self) -> bool {
        self.hold < HOLD_REST && self.hold > HOLD_REST - HOLD
    }

    /// Logical pixels by which the picture is out of place.
    pub fn shake(&self, clock: f32) -> Vec2 {
        vec2(sin(clock * 67.0), sin(clock * 83.0)) * SHAKE * self.shake.min(1.0)
    }

    /// Seconds since points were last won.
    pub fn since_award(&self) -> f32 {
        self.words.iter().find(|word| matches!(word.saying, Saying::Points(_))).map_or(WORD_LIFE, |word| word.age)
    }

    /// From 1 as the second head spits to 0 a moment later.
    pub fn spitting(&self) -> f32 {
        self.bursts
            .iter()
            .rfind(|burst| burst.kind == BurstKind::Spit)
            .map_or(0.0, |burst| ramp(burst.age, SPIT_LIFE, 0.0))
    }

    /// `second_mouth` is where the dragon's second head is, and its thundercloud.
    pub fn draw_bursts(&self, canvas: &mut Canvas, camera: &Camera, second_mouth: Vec2, is_calm: bool) {
        for burst in self.bursts.iter().filter(|burst| burst.age >= 0.0) {
            let (mut rng, age) = (Rng::new(burst.at.x.to_bits()), burst.age);
            let source = second_mouth - camera.local(burst.at);
            canvas.at(camera.local(burst.at), burst.size, |canvas| match burst.kind {
                BurstKind::Spit if age < SPIT_LIFE => {
                    Jet::between(source, Vec2::ZERO, 2.6 * ramp(age, SPIT_LIFE, 0.1), age).draw(canvas)
                }
                BurstKind::Spit => {}
                BurstKind::Lightning => canvas.faded(ramp(age, 0.35, 0.15), |canvas| {
                    draw_bolt(canvas, source + Vec2::Y * 3.0, Vec2::ZERO, rng.next_u64(), 0.9)
                }),
                BurstKind::Fluff => draw_scatter(canvas, &mut rng, age, 0.8, WHITE),
                BurstKind::Rubble => draw_scatter(canvas, &mut rng, age, 1.3, hex(0x9c8cb0)),
                BurstKind::Blast => draw_blast(canvas, &mut rng, age, is_calm),
                BurstKind::Dust => draw_dust(canvas, &mut rng, age),
                BurstKind::Spray => draw_scatter(canvas, &mut rng, age, 0.4, WHITE),
                BurstKind::Sparks => draw_scatter(canvas, &mut rng, 2.5 * age, 0.25, GOLD),
                BurstKind::Glint => canvas.faded(ramp(age, 0.25, 0.0), |canvas| {
                    canvas.ring(Vec2::ZERO, Vec2::splat(1.2 + 9.0 * age), 0.4, GOLD)
                }),
            });
        }
    }

    /// Words go under the ground's surface or behind the dragon, where they hide nothing. They are in logical pixels.
    pub fn draw_words(&self, canvas: &mut Canvas, camera: &Camera, raid: &Raid, frame: &FrameView, has_caption: bool) {
        let foot = if has_caption { ABOVE_CAPTIONS } else { 18.0 };
        let zoom = frame.screen.zoom();
        let over_dragon =
            camera.on_screen(raid.dragon.position + DVec2::new(-6.0, 9.5 * f64::from(raid.dragon.growth)));
        let over_dragon = over_dragon.with_y(over_dragon.y.max(60.0 * zoom));
        for &Word { saying, at, age } in &self.words {
            let floor = raid.country.floor(at.x).map_or(at.y, f64::from);
            let under = if at.y - floor < 28.0 {
                camera.on_screen(at.with_y(floor))
            } else {
                camera.on_screen(at - DVec2::new(26.0, 10.0))
            };
            let (text, colour, size, place) = match saying {
                Saying::Points(points) => (format!("+{}", grouped(points)), GOLD, 20.0, under + Vec2::Y * 20.0 * zoom),
                Saying::Chain(links) => {
                    (format!("{} ×{links}", tr!("hud.chain-blast")), WHITE, 16.0, under + Vec2::Y * 40.0 * zoom)
                }
                Saying::Perfect(FEVER_AFTER) => (format!("{}!", tr!("hud.fever")), GOLD, 26.0, over_dragon),
                Saying::Won => {
                    let size = 46_f32.min(0.86 * camera.viewport.x / zoom / canvas.measure(tr!("raid.won"), 1.0));
                    (tr!("raid.won").to_owned(), GOLD, size, camera.viewport * vec2(0.56, 0.24))
                }
                Saying::Perfect(_) => (tr!("hud.perfect").to_owned(), CYAN, 18.0, over_dragon),
            };
            let half = canvas.measure(&text, size * zoom) / 2.0 + 12.0;
            let place =
                vec2(place.x.min(camera.viewport.x - half).max(half), place.y.min(camera.viewport.y - foot * zoom));
            pop(canvas, place, age, saying.life(), |canvas| {
                canvas.text(&text, Vec2::ZERO, Type::new(size * zoom, colour).bordered())
            });
        }
    }
}

fn draw_blast(canvas: &mut Canvas, rng: &mut Rng, age: f32, is_calm: bool) {
    let grown = ease_out(ramp(age, -0.02, 0.3));
    if !is_calm {
        canvas.glow(Vec2::ZERO, 24.0, hex(0xff9840).light(0.4 * ramp(age, 0.45, 0.0)));
    }
    canvas.faded(ramp(age, 0.25, 0.0), |canvas| canvas.ring(Vec2::ZERO, Vec2::splat(1.0 + 11.5 * grown), 0.5, GOLD));
    for (size, later) in [(1.0, 0.14), (0.62, -0.06)] {
        let mut rng = rng.clone();
        for _ in 0..6 {
            let at = vec2(rng.spread(4.2), rng.range(-1.0, 4.5)) * grown * size + Vec2::Y * 7.0 * age * age;
            canvas.disc(
                at,
                rng.range(2.4, 3.8) * grown * size,
                gradient(&FIREBALL, age + later).faded(ramp(age, 1.0, 0.6)),
            );
        }
    }
    canvas.faded(ramp(age, 1.0, 0.8), |canvas| draw_planks(canvas, rng, age, 1.0));
}

/// Dust and clods that were thrown up `age` seconds ago.
pub fn draw_dust(canvas: &mut Canvas, rng: &mut Rng, age: f32) {
    canvas.faded(ramp(age, 1.0, 0.3), |canvas| {
        for _ in 0..10 {
            let (throw, spread) = (vec2(rng.spread(9.0), rng.range(0.0, 4.0)), age / (age + 0.2));
            canvas.disc(throw * spread, rng.range(1.0, 2.2) * (0.4 + spread), DUST.faded(0.55));
            canvas.disc(
                (throw * vec2(1.6, 3.0) + Vec2::Y * (4.0 - 13.0 * age)) * age,
                rng.range(0.2, 0.45),
                hex(0x2e2858),
            );
        }
    });
}

fn draw_scatter(canvas: &mut Canvas, rng: &mut Rng, age: f32, size: f32, colour: Colour) {
    canvas.faded(ramp(age, 0.8, 0.3), |canvas| {
        for _ in 0..8 {
            canvas.disc((vec2(rng.spread(9.0), rng.range(4.0, 15.0)) - Vec2::Y * 14.0 * age) * age, size, colour);
        }
    });
}
