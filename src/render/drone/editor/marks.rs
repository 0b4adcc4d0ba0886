//! What the editor draws over the world, where nothing can hide it: the line, the gates, the selection and the ace.

use super::traps;
use crate::editor::{stage, Editor, Item, Lap, Tool, Verdict};
use crate::math::Camera;
use crate::math::{flat, ramp, sin};
use crate::physics::drone::Drone;
use crate::render::canvas::{Canvas, Type};
use crate::render::colour::{gradient, hex, Colour};
use crate::render::drone::bonus;
use crate::render::drone::hills::Relief;
use crate::render::gpu::circle;
use crate::render::palette::{BRAKING, CYAN, FLAME, GAIN, GOLD, INK, WHITE};
use crate::render::widgets::draw_knob;
use crate::shell::FrameView;
use crate::text::tr;
use crate::track::frame::gate_axes;
use crate::track::{GateKind, Obstacle, Shape, Track};
use glam::{vec2, vec3, Vec2, Vec3};

/// The line from the ace's slowest to its fastest. It is wider where it is faster, too.
const SPEED_COLOURS: [(f32, Colour); 4] = [(0.0, hex(0xff6a4a)), (0.35, GOLD), (0.7, GAIN), (1.0, CYAN)];
const AIR: Colour = hex(0xb0ffc0);
/// Metres between the lines of the grid, and the lines to each side of the middle.
const GRID: f32 = 50.0;
const GRID_LINES: i32 = 8;
/// m/s. The least range of speeds that those colours are spread over.
const LEAST_RANGE: f32 = 10.0;
/// Layout units: the least that a gate of the usual size is drawn from its middle to its rim.
const LEAST_RADIUS: f32 = 15.0;
const USUAL_RADIUS: f32 = 5.0;
/// The most points of the line, and the most gates, that are drawn.
const MOST_POINTS: usize = 700;
const MOST_GATES: usize = 80;
/// With more hills than this, only the selected one has contours.
const MOST_CONTOURED: usize = 12;

struct Marks<'a> {
    canvas: &'a mut Canvas,
    camera: Camera,
    editor: &'a Editor,
    track: &'a Track,
    relief: &'a Relief,
    frame: &'a FrameView<'a>,
}

pub fn draw(canvas: &mut Canvas, editor: &Editor, relief: &Relief, ace: Option<Drone>, frame: &FrameView) {
    if editor.tool == Tool::Draw {
        draw_grid(canvas, editor);
    }
    match editor.track() {
        Some(track) => canvas.faded(if editor.stroke().len() > 1 { 0.25 } else { 1.0 }, |canvas| {
            Marks { canvas, camera: editor.camera(), editor, track, relief, frame }.draw(ace);
        }),
        None if editor.stroke().is_empty() => draw_invitation(canvas, frame, editor.clock),
        None => {}
    }
    if editor.stroke().len() > 1 {
        outlined(canvas, editor.stroke(), 6.0, WHITE);
        canvas.disc(editor.stroke()[0], 9.0, FLAME);
    }
    if let Some(sight) = editor.turn.as_ref().and_then(|turn| turn.sight) {
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            outlined(canvas, &[sight + way * 6.0, sight + way * 16.0], 3.0, WHITE);
        }
    }
}

/// It gives a sense of scale to draw by.
fn draw_grid(canvas: &mut Canvas, editor: &Editor) {
    let (camera, middle) = (editor.camera(), (editor.orbit.now.focus / GRID).round() * GRID);
    for (line, way) in (-GRID_LINES..=GRID_LINES).flat_map(|line| [(line, Vec2::X), (line, Vec2::Y)]) {
        let point = |step: i32| middle + (way * step as f32 + way.perp() * line as f32) * GRID;
        let points = (-GRID_LINES..=GRID_LINES).map(point).filter_map(|at| camera.project(vec3(at.x, 0.0, at.y)));
        canvas.path(&points.collect::<Vec<_>>(), 1.0, WHITE.faded(0.2));
    }
}

/// A finger that draws a loop, over and over.
fn draw_invitation(canvas: &mut Canvas, frame: &FrameView, clock: f32) {
    let stage = stage(&frame.screen);
    let spot =
        |at: Vec2| stage.point(0.5, 0.45) + at * vec2(1.0, 1.0 + 0.35 * at.x + 0.3 * at.y * at.x) * stage.size * 0.28;
    let points: Vec<Vec2> = circle(60).map(|at| spot(-at)).collect();
    let drawn = if frame.is_calm { 1.0 } else { ramp((clock / 3.2).fract(), 0.0, 0.75) };
    let so_far = &points[..=(drawn * 58.0) as usize];
    for &dot in so_far.iter().step_by(2) {
        canvas.disc(dot, 3.5, WHITE.faded(0.75));
    }
    draw_knob(canvas, so_far[so_far.len() - 1]);
}

fn outlined(canvas: &mut Canvas, points: &[Vec2], width: f32, colour: Colour) {
    canvas.path(points, width + 3.0, INK);
    canvas.path(points, width, colour);
}

impl Marks<'_> {
    fn draw(&mut self, ace: Option<Drone>) {
        self.draw_line();
        for item in Item::all(self.editor.file()).filter(|&item| !matches!(item, Item::Gate(_))).take(MOST_GATES) {
            self.draw_thing(item);
        }
        let is_on_screen = |index: &usize| self.camera.sees(self.track.waypoints[*index].disc.centre).is_some();
        let shown: Vec<usize> = (0..self.track.waypoints.len()).filter(is_on_screen).take(MOST_GATES).collect();
        for index in shown {
            self.draw_gate(index);
        }
        if self.editor.turn.is_some() {
            traps::draw(self.canvas, &self.camera, self.track);
        }
        if let Some(ace) = ace {
            self.draw_ace(&ace);
        }
    }

    fn project(&self, points: impl IntoIterator<Item = Vec3>) -> Vec<Vec2> {
        points.into_iter().filter_map(|point| self.camera.project(point)).collect()
    }

    fn on_ground(&self, point: Vec3) -> Vec3 {
        point.with_y(self.relief.height(point))
    }

    /// The ace's, or a plain one through the gates until the ace has flown.
    fn draw_line(&mut self) {
        let mut points = match self.editor.lap() {
            Some(Lap { points, .. }) => points.iter().map(|drone| (drone.position, drone.velocity.length())).collect(),
            None => self.track.curve(160.0).into_iter().map(|point| (point, 0.0)).collect::<Vec<_>>(),
        };
        points = points.iter().copied().step_by(points.len().div_ceil(MOST_POINTS).max(1)).collect();
        points.extend(points.first().copied().filter(|_| !self.track.is_open));
        let shadow = self.project(points.iter().map(|&(point, _)| self.on_ground(point)));
        self.canvas.path(&shadow, 5.0, INK.faded(0.22));
        let line: Vec<(Vec2, f32)> =
            points.iter().filter_map(|&(at, speed)| Some((self.camera.project(at)?, speed))).collect();
        let path: Vec<Vec2> = line.iter().map(|point| point.0).collect();
        if self.editor.lap().is_none() {
            return outlined(self.canvas, &path, 3.0, WHITE);
        }
        let fastest = line.iter().map(|point| point.1).fold(0.0, f32::max);
        let slowest = line.iter().map(|point| point.1).fold(fastest - LEAST_RANGE, f32::min);
        self.canvas.path(&path, 8.0, INK);
        self.canvas.varied_path(&path, |index| {
            let pace = ramp(line[index].1, slowest, fastest);
            (3.0 + 2.5 * pace, gradient(&SPEED_COLOURS, pace))
        });
    }

    /// Its outline, so that it stands out from the scenery, and the way that it swings or blows.
    fn draw_thing(&mut self, item: Item) {
        let (file, is_selected) = (self.editor.file(), self.editor.selected == Some(item));
        let anchor = item.anchor(file, self.track);
        let Some(at) = self.camera.sees(anchor) else { return };
        let (width, colour) = if is_selected { (2.5, WHITE) } else { (1.2, WHITE.faded(0.75)) };
        if is_selected {
            self.canvas.glow(at, 40.0, WHITE.light(0.3));
        }
        match item {
            Item::Obstacle(index) => {
                let Ok(obstacle) = file.obstacles[index].obstacle() else { return };
                self.draw_cage(&obstacle, width, colour);
                if let Some(swing) = obstacle.swing {
                    self.draw_stem(anchor);
                    let ends = self.project([anchor - swing.by, anchor + swing.by]);
                    outlined(self.canvas, &ends, 2.0, BRAKING);
                    ends.into_iter().for_each(|end| self.canvas.disc(end, 4.0, BRAKING));
                }
            }
            Item::Wind(index) => {
                let wind = file.winds[index];
                let air = Obstacle::new(Shape::Cylinder, anchor, wind.size.into(), None);
                self.draw_cage(&air, width + 0.5, if is_selected { WHITE } else { AIR });
                self.draw_arrow(anchor, Vec3::from(wind.velocity).normalize_or_zero(), 18.0, AIR);
            }
            Item::Hill(index) => {
                let has_contours = is_selected || file.hills.len() <= MOST_CONTOURED;
                for share in [0.33, 0.66, 1.0].into_iter().filter(|_| has_contours) {
                    let out = |way: Vec2| anchor + vec3(way.x, 0.0, way.y) * share * file.hills[index].radius;
                    let contour = self.project(circle(24).map(|way| self.on_ground(out(way))));
                    self.canvas.path(&contour, width, colour.faded(0.7));
                }
                self.canvas.disc(at, 7.0, INK);
                self.canvas.disc(at, 5.0, WHITE);
            }
            Item::Bonus(_) => {
                self.draw_stem(anchor);
                self.canvas.ring(at, Vec2::splat(9.0), 7.0, INK);
                self.canvas.ring(at, Vec2::splat(7.5), 4.0, if is_selected { WHITE } else { bonus::COLOUR });
            }
            Item::Gate(_) => {}
        }
    }

    /// The edges of its top, and those that run down from there.
    fn draw_cage(&mut self, obstacle: &Obstacle, width: f32, colour: Colour) {
        let (centre, half) = (obstacle.centre, obstacle.half_size());
        let outline: Vec<Vec2> = match obstacle.shape {
            Shape::Box => circle(4).map(|way| (way + way.perp()).round()).collect(),
            Shape::Cylinder => circle(12).collect(),
        };
        let top: Vec<Vec3> = outline.iter().map(|at| centre + obstacle.turned(half * vec3(at.x, 1.0, at.y))).collect();
        for edge in self.project(top.iter().copied()).windows(2) {
            self.canvas.line(edge[0], edge[1], width, colour);
        }
        for &corner in top.iter().step_by(top.len() / 4) {
            let foot = corner.with_y((centre.y - half.y).max(self.relief.height(corner)));
            let edge = self.project([corner, foot]);
            self.canvas.path(&edge, width, colour.faded(0.55));
        }
    }

    fn draw_stem(&mut self, top: Vec3) {
        if let [top, foot] = self.project([top, self.on_ground(top)])[..] {
            self.canvas.ellipse(foot, vec2(5.0, 2.5), INK.faded(0.5));
            self.canvas.line(top, foot, 1.5, INK.faded(0.6));
        }
    }

    /// From `from` along `way`, so many layout units long.
    fn draw_arrow(&mut self, from: Vec3, way: Vec3, length: f32, colour: Colour) {
        let [tail, ahead] = self.project([from, from + way])[..] else { return };
        let along = (ahead - tail).normalize_or_zero();
        let tip = tail + along * length;
        for (width, colour) in [(6.0, INK), (3.0, colour)] {
            self.canvas.line(tail, tip, width, colour);
            for side in [-6.0, 6.0] {
                self.canvas.line(tip, tip - along * 7.0 + along.perp() * side, width, colour);
            }
        }
    }

    fn draw_gate(&mut self, index: usize) {
        let (waypoint, editor) = (&self.track.waypoints[index], self.editor);
        let (gate, at) = (waypoint.disc, self.project([waypoint.disc.centre])[0]);
        let is_selected = editor.selected == Some(Item::Gate(index));
        let is_faulty = matches!(editor.verdict(), Verdict::Faulty(faulty, _) if faulty == index);
        self.draw_stem(gate.centre);
        if is_faulty {
            let swell = if self.frame.is_calm { 0.0 } else { 4.0 * sin(editor.clock * 6.0) };
            self.canvas.disc(at, 26.0 + swell, BRAKING.faded(0.35));
            self.canvas.ring(at, Vec2::splat(26.0 + swell), 3.0, BRAKING);
        } else if is_selected {
            self.canvas.glow(at, 44.0, WHITE.light(0.45));
        }
        let colour = match index {
            _ if is_faulty => BRAKING,
            _ if is_selected => WHITE,
            0 => FLAME,
            _ => GOLD,
        };
        if !waypoint.checkpoint {
            self.canvas.disc(at, 6.0, INK);
            return self.canvas.disc(at, 4.0, if colour == GOLD { WHITE } else { colour });
        }
        let scale = editor.orbit.now.scale_at(gate.centre, &self.frame.screen);
        let radius = gate.radius.min(2.5 * USUAL_RADIUS) * (LEAST_RADIUS / (USUAL_RADIUS * scale)).max(1.0);
        let top = self.draw_rim(index, at, radius.max(gate.radius), colour);
        if is_selected || index == 0 {
            self.draw_arrow(gate.centre, flat(gate.forward).try_normalize().unwrap_or(gate.forward), 30.0, colour);
        }
        let number = self.track.waypoints[..=index].iter().filter(|each| each.checkpoint).count();
        let name = match number {
            1 => tr!("editor.start").to_owned(),
            _ if waypoint.next == index => tr!("editor.finish").to_owned(),
            _ => number.to_string(),
        };
        self.canvas.text(&name, vec2(at.x, top - 11.0), Type::new(15.0, WHITE).bordered());
    }

    /// Returns the y of its top. One that is seen edge on is opened out, so that it still reads as a gate.
    fn draw_rim(&mut self, index: usize, at: Vec2, radius: f32, colour: Colour) -> f32 {
        let gate = self.track.waypoints[index].disc;
        let [across, up] =
            gate_axes(&gate).map(|axis| self.camera.project(gate.centre + axis * radius).unwrap_or(at) - at);
        let (long, short) = if across.length() > up.length() { (across, up) } else { (up, across) };
        let side = long.perp().normalize_or_zero();
        let openness = short.dot(side);
        let short = short + side * (0.5 * long.length() - openness.abs()).max(0.0) * openness.signum();
        let kind = self.editor.file().waypoints[index].gate.unwrap_or_default();
        let corners: Vec<Vec2> = match kind {
            GateKind::Square => {
                [long + short, short - long, -long - short, long - short, long + short].map(|out| at + out).into()
            }
            GateKind::Ring | GateKind::Air => circle(20).map(|out| at + long * out.x + short * out.y).collect(),
        };
        for (width, colour) in [(7.0, INK), (4.0, colour)] {
            match kind {
                GateKind::Ring => self.canvas.path(&corners, width, colour),
                GateKind::Square => corners.windows(2).for_each(|bar| self.canvas.line(bar[0], bar[1], width, colour)),
                GateKind::Air => {
                    corners.iter().step_by(2).for_each(|&spark| self.canvas.disc(spark, 0.6 * width, colour))
                }
            }
        }
        corners.iter().map(|corner| corner.y).fold(at.y, f32::min)
    }

    fn draw_ace(&mut self, ace: &Drone) {
        let [at, ahead] = self.project([ace.position, ace.position + ace.velocity * 0.1])[..] else { return };
        let along = (ahead - at).try_normalize().unwrap_or(Vec2::X);
        self.canvas.glow(at, 22.0, CYAN.light(0.6));
        for fan in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)]
            .map(|corner| at + along.rotate(corner) * 6.5)
        {
            self.canvas.disc(fan, 5.5, INK);
            self.canvas.ring(fan, Vec2::splat(4.5), 2.0, CYAN);
        }
        self.canvas.line(at - along * 4.0, at + along * 6.0, 9.0, INK);
        self.canvas.line(at - along * 4.0, at + along * 6.0, 6.0, WHITE);
    }
}
