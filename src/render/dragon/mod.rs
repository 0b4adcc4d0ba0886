//! Dragon Attack's picture. The world is drawn in metres with y upward, and x counted from the camera.

mod backdrop;
mod camera;
mod captions;
mod cave;
mod choices;
mod debris;
mod demo;
mod effects;
mod fights;
mod figure;
mod fire;
mod flora;
mod gift_parts;
mod gift_pictures;
mod hazards;
mod hud;
mod jet;
mod land;
mod landmarks;
mod look;
mod marks;
mod mountains;
mod plain_bosses;
mod sky;
mod soil;
mod spells;
mod storm;
mod things;
mod threats;
mod trail;
mod weather;

pub use choices::draw_orb;
pub use demo::draw as draw_demo;
pub use figure::skin_colour;
pub use fire::draw_tongue;

use super::canvas::{Canvas, Type};
use super::palette::{livery, ALARM, GOLD, INK, WHITE};
use crate::math::{ease, lerp, ramp, sin, Rng};
use crate::physics::breed::Breed;
use crate::rules::dragon::{skim, Body, Fight, Foe, Gifts, Loot, Missile, Raid, RaidEvent, Thing};
use crate::scene::{Cue, DragonScene, Framing};
use crate::screen::{Rect, Screen};
use crate::shell::FrameView;
use crate::text::tr;
use crate::time::DT;
use crate::track::country::{Ammunition, Role};
use camera::Camera;
use captions::Captions;
use effects::Effects;
use figure::{Dress, Figure, Pose};
use glam::{vec2, Affine2, DVec2, Vec2};
use jet::Jet;
use land::Land;
use look::Look;

/// On the title, the raid is framed for a screen so many times as wide as its half's short side. The part round the dragon is shown,
/// with this share of that behind it.
const TITLE_ASPECT: f32 = 2.4;
const BEHIND_ON_TITLE: f32 = 0.36;
/// 1/s. How quickly the far land follows the ground up and down, and the light of a breath comes and goes.
const HORIZON_RATE: f32 = 0.7;
const BREATH_RISE_RATE: f32 = 14.0;
const BREATH_FADE_RATE: f32 = 1.6;
/// Metres from the country's edge within which its smoke shows. A loop does not go back as far.
const SMOKE_SEEN_FROM: f32 = 56.0;
/// How far the sky darkens in a boss's second phase, and how quickly in 1/s.
const RAGE_GLOOM: f32 = 0.75;
const GLOOM_RATE: f32 = 2.0;

pub struct RaidView {
    figure: Figure,
    ghosts: Vec<Figure>,
    rival: Figure,
    effects: Effects,
    trail: trail::Trail,
    captions: Captions,
    /// The height that the far land stands on.
    horizon: f32,
    /// How brightly its breath lights things, from 0 to 1.
    breath: f32,
    /// How far the sky has darkened for a boss, from 0 to 1.
    gloom: f32,
    /// Seconds since the dragon came down.
    crashed: Option<f32>,
    /// Where the first country's lightning last struck, and the seconds since.
    struck: Option<(f64, f32)>,
    /// Seconds since it was last hurt.
    unhurt: f32,
    /// Seconds of play so far.
    clock: f32,
}

/// What one frame shows of the country.
struct Seen {
    look: Look,
    land: Land,
    things: Vec<Thing>,
    /// How many times its first size the dragon is drawn.
    dragon_size: f32,
}

impl RaidView {
    pub fn new(scene: &DragonScene) -> Self {
        let figure = || Figure::holding(Pose::of(scene.raid()), scene.raid().dragon.wing());
        Self {
            figure: figure(),
            ghosts: scene.ghost_poses(1.0).map(|_| figure()).collect(),
            rival: figure(),
            effects: Effects::default(),
            trail: Default::default(),
            captions: Captions::default(),
            horizon: scene.raid().sight.bottom,
            breath: 0.0,
            gloom: 0.0,
            crashed: None,
            struck: None,
            unhurt: 9.0,
            clock: 0.0,
        }
    }

    pub fn update(&mut self, scene: &DragonScene, frame: &FrameView) {
        let (raid, elapsed) = (scene.raid(), frame.elapsed);
        self.clock += elapsed;
        self.crashed = raid.has_landed().then(|| self.crashed.unwrap_or(0.0) + elapsed);
        self.struck = self.struck.map(|(x, age)| (x, age + elapsed));
        self.unhurt += elapsed;
        for cue in frame.cues {
            match *cue {
                Cue::Raid(RaidEvent::Hurt(_) | RaidEvent::Crash) => self.unhurt = 0.0,
                Cue::Raid(RaidEvent::Strike(x)) => self.struck = Some((x, 0.0)),
                _ => {}
            }
        }
        self.effects.update(raid, frame);
        self.trail.follow(scene.position(frame.blend));
        self.captions.update(raid, frame);
        self.horizon = lerp(self.horizon, raid.sight.bottom, ease(HORIZON_RATE, elapsed));
        let rate = if raid.breathing { BREATH_RISE_RATE } else { BREATH_FADE_RATE };
        self.breath = lerp(self.breath, raid.breathing.into(), ease(rate, elapsed));

        let pose = if scene.is_waiting() { Pose::idling(raid.dragon.breed, self.clock) } else { Pose::of(raid) };
        self.figure.follow(pose, elapsed);
        for (figure, (_, (ghost, flying))) in self.ghosts.iter_mut().zip(scene.ghost_poses(frame.blend)) {
            figure.follow(Pose::of_ghost(&ghost, flying), elapsed);
        }
        let Some(world) = raid.country.world() else { return };
        if let Some(boss) = &world.plain_boss {
            self.rival.follow(plain_bosses::rival_pose(boss), elapsed);
        }
        if let Some(Fight { bout, foe: Foe::Frostwing(frostwing) }) = &world.fight {
            self.rival.follow(fights::frostwing_pose(frostwing, bout, !world.hazards.is_empty(), self.clock), elapsed);
        }
        let is_raging = world.fight.as_ref().is_some_and(|fight| fight.bout.is_on() && fight.bout.is_raging());
        self.gloom = lerp(self.gloom, if is_raging { RAGE_GLOOM } else { 0.0 }, ease(GLOOM_RATE, elapsed));
    }

    /// Whether a big hit is holding the last picture on the screen.
    pub fn is_holding(&self, frame: &FrameView) -> bool {
        self.effects.is_holding() && frame.is_in_play && !frame.is_stopped && !frame.is_calm
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &DragonScene, frame: &FrameView) {
        let raid = scene.raid();
        let framing = if frame.is_backdrop {
            let Vec2 { x: width, y: height } = frame.screen.size;
            let wide =
                scene.framing(frame.blend, &Screen::new(TITLE_ASPECT * width.min(height), height), frame.is_calm);
            Framing { anchor: vec2(BEHIND_ON_TITLE * width, wide.anchor.y), ..wide }
        } else {
            scene.framing(frame.blend, &frame.screen, frame.is_calm)
        };
        let sight = framing.sight;
        let shake = if frame.is_calm { Vec2::ZERO } else { self.effects.shake(self.clock) };
        let camera = Camera::showing(framing, frame.screen.size, shake);
        let seen = Seen {
            look: Look::of(raid, sight.x).darkened(self.gloom),
            land: Land::in_view(raid, &camera),
            things: things::in_view(raid, &camera),
            dragon_size: framing.dragon_size,
        };
        let Seen { look, land, things, .. } = &seen;
        let horizon = lerp(self.horizon, sight.bottom, 0.4) - 2.0;
        if !land.is_underground() {
            let hidden = camera.row_of(land.lowest().max(camera.bottom()));
            backdrop::draw(canvas, &camera, look, [horizon, hidden], frame.quality.has_frills(), self.clock);
        }
        canvas.within(camera.transform(), |canvas| self.draw_world(canvas, &camera, &seen, scene, frame));

        if raid.is_alive() && !frame.page.modal {
            threats::draw_alerts(canvas, &camera, things, &frame.screen);
        }
        if raid.is_alive() && !frame.page.modal && !scene.is_waiting() && !frame.is_backdrop {
            threats::keep_clear(canvas, &camera, raid, things);
        }
        let hurt = ramp(self.unhurt, 0.4, 0.0) * f32::from(!frame.is_calm);
        canvas.faded(hurt, |canvas| hud::draw_edge_glow(canvas, frame.screen.size, ALARM.faded(0.8)));
        let fever = ramp(raid.swoop.fever as f32 * DT, 0.0, 1.0);
        canvas.faded(fever, |canvas| hud::draw_sparks(canvas, frame.screen.size, self.clock));
        if let Some(at) = marker_top(&camera, scene).map(|at| camera.transform().transform_point2(at)) {
            canvas.text(tr!("hud.best"), at - Vec2::Y * 10.0, Type::new(14.0 * frame.screen.zoom(), GOLD).bordered());
        }
        if frame.page.modal {
            return;
        }
        if !scene.is_waiting() {
            for (index, (name, (ghost, _))) in scene.ghost_poses(frame.blend).enumerate() {
                let style =
                    Type::new(14.0 * frame.screen.zoom(), livery(scene.ghosts[index].role(index), 0).faded(0.8))
                        .bordered();
                canvas.text(name, camera.on_screen(ghost.position + DVec2::Y * 4.0), style);
            }
        }
        hanging(raid, &camera, frame).inspect(|hanging| hanging.draw_words(canvas, &frame.screen));
        self.effects.draw_words(canvas, &camera, raid, frame, self.captions.is_showing());
        hud::draw_stick(canvas, scene);
        if frame.tutorial.is_none() {
            canvas.at(Vec2::ZERO, frame.screen.zoom(), |canvas| {
                hud::draw(canvas, raid, &frame.screen, self.effects.since_award());
                self.captions.draw(canvas, raid, frame);
            });
        }
    }

    /// From back to front. The dark of a cave falls on the land and its things, and on nothing that must be seen.
    fn draw_world(
        &self,
        canvas: &mut Canvas,
        camera: &Camera,
        Seen { look, land, things, dragon_size }: &Seen,
        scene: &DragonScene,
        frame: &FrameView,
    ) {
        let (raid, clock, is_calm) = (scene.raid(), self.clock, frame.is_calm);
        let surroundings = things::Surroundings { look, clock, is_calm };
        let bob = if scene.is_waiting() { 0.5 * sin(clock * 5.0 + 2.5) } else { 0.0 };
        let dragon = camera.local(scene.position(frame.blend)) + Vec2::Y * bob;
        let boss = raid.country.world().and_then(|world| {
            let boss = world.plain_boss.as_ref()?;
            let lag = boss.body.velocity * DT * (1.0 - frame.blend);
            Some(plain_bosses::Showing { boss, ground: world.ground(), camera, lag, clock })
        });
        let fight = raid.country.world().and_then(|world| {
            let (Fight { bout, foe }, lag) = (world.fight.as_ref()?, DT * (1.0 - frame.blend));
            Some((foe, fights::Showing { bout, raid, ground: world.ground(), camera, dragon, lag, clock }))
        });

        storm::draw(canvas, camera, raid, self.struck, if is_calm { 0.0 } else { clock });
        raid.country.world().inspect(|world| weather::draw_thin_air(canvas, camera, world, dragon));
        land.draw_behind(canvas, camera, look, raid);
        boss.inspect(|&boss| plain_bosses::draw_behind(canvas, boss, look));
        flora::draw(canvas, camera, land, look, raid, things);
        draw_marker(canvas, camera, scene);
        draw_finish_line(canvas, camera, scene);
        weather::draw_winds(canvas, camera, land, raid, clock);
        things.iter().for_each(|thing| things::draw(canvas, camera, thing, raid, surroundings));
        fight.inspect(|&(foe, showing)| fights::draw_behind(canvas, foe, showing));
        for home in raid.country.world().into_iter().flat_map(|world| world.landscape.pieces()) {
            if home.encounter.role == Role::Home {
                choices::draw_home(canvas, camera, home, raid, clock);
            }
        }
        land.draw(canvas, camera, look, clock);
        soil::draw(canvas, camera, land, look, clock);
        draw_footprint(canvas, raid, dragon, clock);
        if let Some(world) = raid.country.world() {
            cave::draw_darkness(canvas, camera, world, things, raid, self.breath);
            flora::draw_foreground(canvas, camera, look, world);
            weather::draw_flurries(canvas, camera, world.landscape.piece_at(raid.distance).biome, clock);
        }
        things.iter().for_each(|thing| things::draw_fire(canvas, camera, thing, surroundings));
        boss.inspect(|&boss| plain_bosses::draw(canvas, boss, &self.rival));
        fight.inspect(|&(foe, showing)| fights::draw_in_front(canvas, foe, showing, &self.rival));
        marks::draw_rings(canvas, camera, raid, things, frame.blend, clock);
        hanging(raid, camera, frame).inspect(|hanging| hanging.draw(canvas, frame.kit.skin, clock));
        if let Some(ground) = raid.country.ground() {
            raid.powers.spells.iter().for_each(|spell| spells::draw(canvas, camera, spell, ground, frame.blend, clock));
        }
        self.effects.draw_bursts(canvas, camera, dragon + self.figure.second_mouth() * *dragon_size, is_calm);
        threats::draw_pickings(canvas, camera, raid, clock);
        weather::draw_speed(canvas, camera, dragon, raid.dragon.velocity);
        for (figure, (_, (ghost, _))) in
            self.ghosts.iter().zip(scene.ghost_poses(frame.blend)).filter(|_| !scene.is_waiting())
        {
            canvas.at(camera.local(ghost.position), *dragon_size, |canvas| {
                canvas.ghostly(|canvas| figure.draw(canvas, &Dress::plain(0), clock))
            });
        }
        self.trail.draw(canvas, camera, frame.kit.trail);
        jet::draw_splash(canvas, raid, |at| camera.local(at), clock);
        if let Some(jet) =
            Jet::of(raid, dragon + self.figure.mouth() * *dragon_size, |at| camera.local(at), frame.blend)
        {
            jet.draw_light(canvas);
            jet.draw(canvas);
        }
        canvas.at(dragon, *dragon_size, |canvas| self.draw_dragon(canvas, raid, look, frame));
        if raid.is_alive() {
            for hazard in raid.country.hazards().iter() {
                hazards::draw(canvas, camera, hazard, clock, is_calm);
            }
        }
        threats::draw(canvas, camera, raid, things, frame.blend);
        if let Some(edge) = raid.country.world().and_then(|world| world.edge(raid.distance)) {
            let nearness = ramp((raid.dragon.position.x - edge) as f32, SMOKE_SEEN_FROM, SMOKE_SEEN_FROM - 10.0);
            canvas.faded(nearness, |canvas| weather::draw_smoke(canvas, camera, edge, clock));
        }
    }

    fn draw_dragon(&self, canvas: &mut Canvas, raid: &Raid, look: &Look, frame: &FrameView) {
        let heading = self.figure.heading();
        canvas.glow(Vec2::ZERO, 11.0, WHITE.faded(0.4 * look.night.sqrt()));
        if raid.swoop.is_feverish() {
            canvas.glow(Vec2::ZERO, 11.0, GOLD.faded(0.35));
            canvas.within(Affine2::from_cols(heading.perp(), -heading, -heading * 2.0), |canvas| {
                draw_tongue(canvas, Vec2::ZERO, vec2(2.0, 26.0), self.clock, GOLD.faded(0.45));
                draw_tongue(canvas, Vec2::ZERO, vec2(0.9, 20.0), self.clock + 0.2, WHITE.faded(0.8));
            });
        }
        let is_faint = if frame.is_calm { raid.body.grace > 0 } else { raid.body.grace / 10 % 2 == 1 };
        canvas.faded(if raid.is_alive() && is_faint { 0.55 } else { 1.0 }, |canvas| {
            self.figure.draw(
                canvas,
                &Dress { spitting: self.effects.spitting(), ..Dress::of(raid, frame.kit.skin) },
                self.clock,
            );
        });
        canvas.within(Affine2::from_cols(heading, heading.perp(), Vec2::ZERO), |canvas| draw_scars(canvas, &raid.body));
        if raid.country.is_dragon_winded() && raid.is_alive() {
            for puff in [0.0, 0.5].map(|later: f32| (self.clock * 1.8 + later).fract()) {
                canvas.disc(heading * 6.0 + vec2(2.0, 2.5) * puff, 0.5 + 1.2 * puff, WHITE.faded(0.9 * (1.0 - puff)));
            }
        }
        if let Some(seconds) = self.crashed {
            effects::draw_dust(canvas, &mut Rng::new(4), seconds);
        }
    }
}

/// The choices that hang in the air, if there are any.
fn hanging<'a>(raid: &'a Raid, camera: &'a Camera, frame: &FrameView) -> Option<choices::Hanging<'a>> {
    let offer = raid.country.world()?.quest.offer.as_ref().filter(|offer| camera.sees(offer.foot.x, 50.0))?;
    Some(choices::Hanging { offer, raid, camera, blend: frame.blend })
}

/// The dragon's shadow, or the spray that it raises.
fn draw_footprint(canvas: &mut Canvas, raid: &Raid, dragon: Vec2, clock: f32) {
    let (at, height) = (raid.dragon.position, raid.height());
    let below = dragon - Vec2::Y * height;
    canvas.ellipse(below - Vec2::Y * 0.9, vec2(4.5, 0.6), INK.faded(0.5 * ramp(height, 30.0, 0.0)));
    let closeness =
        raid.country.ground().filter(|_| raid.is_alive()).map_or(0.0, |ground| skim(ground.before(at.x), at.y as f32));
    canvas.faded(closeness, |canvas| {
        let mut rng = Rng::new(5);
        for _ in 0..22 {
            let (flown, height) = ((clock * 2.2 + rng.range(0.0, 1.0)).fract(), rng.range(6.0, 22.0));
            let at = below + vec2(2.0 - 22.0 * flown, height * flown * (1.0 - flown));
            canvas.disc(at, 0.3 + 0.6 * flown, WHITE.faded(1.0 - flown));
        }
    });
}

/// The dragon on its own, flapping and breathing fire, in metres round its chest.
pub fn draw_portrait(
    canvas: &mut Canvas,
    breed: &'static Breed,
    skin: usize,
    gifts: Gifts,
    is_breathing: bool,
    clock: f32,
) {
    let pose = Pose { heading: Vec2::from_angle(-0.18), jaw: is_breathing.into(), ..Pose::idling(breed, clock) };
    let figure = Figure::holding(pose, Pose::idling(breed, clock - 0.06).wing);
    canvas.at(Vec2::ZERO, 0.87, |canvas| {
        if is_breathing {
            Jet::between(figure.mouth(), figure.mouth() + Vec2::from_angle(-0.4) * 9.0 * breed.reach, 2.4, clock)
                .draw(canvas);
        }
        figure.draw(canvas, &Dress::showing_off(skin, gifts), clock);
    });
}

/// The armour and the arrows on the dragon, in its own frame.
fn draw_scars(canvas: &mut Canvas, body: &Body) {
    for plate in 0..body.armour {
        canvas
            .at(vec2(0.9 - 1.4 * plate as f32, -0.45), 0.75, |canvas| threats::draw_loot(canvas, Loot::Treasure, 1.0));
    }
    for arrow in &body.stuck {
        let along = arrow.direction * 0.7;
        canvas.within(Affine2::from_cols(along, along.perp(), arrow.at + along * 0.6), |canvas| {
            let ammunition = if arrow.missile == Missile::Arrow { Ammunition::Arrow } else { Ammunition::Bodkin };
            threats::draw_shot(canvas, ammunition)
        });
    }
}

/// The top of the pole that stands where the player's farthest raid ended.
fn marker_top(camera: &Camera, scene: &DragonScene) -> Option<Vec2> {
    let x = Some(f64::from(scene.farthest)).filter(|&x| x > 0.0 && camera.sees(x, 10.0))?;
    Some(camera.at(x, scene.raid().country.floor(x)? + 28.0))
}

fn draw_marker(canvas: &mut Canvas, camera: &Camera, scene: &DragonScene) {
    if let Some(top) = marker_top(camera, scene) {
        canvas.line(top, top - Vec2::Y * 29.0, 0.4, WHITE);
        canvas.polygon(&[top, top + vec2(6.0, -1.8), top - Vec2::Y * 3.6], GOLD);
    }
}

/// A chequered ribbon, from the ground to the top of the picture.
fn draw_finish_line(canvas: &mut Canvas, camera: &Camera, scene: &DragonScene) {
    const SQUARE: f32 = 2.4;
    let Some(x) = scene.raid().finish_line.filter(|&x| camera.sees(x, 10.0)) else { return };
    let foot = camera.at(x, scene.raid().country.floor(x).unwrap_or(0.0));
    for square in 0..120 {
        let (column, row) = (square % 2, square / 2);
        let corner = foot + Vec2::new(column as f32, row as f32) * SQUARE;
        canvas
            .rect(Rect { corner, size: Vec2::splat(SQUARE) }, if column == row % 2 { WHITE } else { INK }.faded(0.75));
    }
}
