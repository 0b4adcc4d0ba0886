//! A turn at a match's track: one stroke that draws it, or one touch that adds to it. Another try replaces the last.
//!
//! Keys and gamepads move a sight, which stands for the finger while their boost button is down.

use super::hazard::{Addition, Hazard};
use super::{fresh, scribble, stage, Draft, Edit, Editor, History, Verdict};
use crate::input::{Event, HeldKeys, InputEvent, Key, Phase, Pointer, PointerId, MOUSE};
use crate::math::{cos, sin, Rng};
use crate::text::tr;
use crate::track::{Paint, Theme, TimeOfDay, Track, TrackFile};
use glam::{vec2, Vec2, Vec3};
use std::f32::consts::TAU;
use std::rc::Rc;

/// A race of one lap of this takes about 30 s with one thumb.
const LENGTHS: scribble::Lengths = scribble::Lengths { shortest_lap: 620.0, shortest_sprint: 620.0, longest: 620.0 };
/// Milliseconds. A newcomer takes about twice as long as the ace, and must still finish before the race closes.
const SLOWEST_ACE: u32 = 26_000;
/// Layout units that the sight moves in a second, and between the points of a stroke.
const SIGHT_SPEED: f32 = 220.0;
const STROKE_STEP: f32 = 3.0;
/// The finger that the sight stands for.
const SIGHT: PointerId = MOUSE - 1;
/// Metres above the ground at which a stroke is taken to be.
const STROKE_HEIGHT: f32 = 10.0;
const TIMES: [TimeOfDay; 3] = [TimeOfDay::Morning, TimeOfDay::Noon, TimeOfDay::Sunset];

#[derive(Clone, Debug, Default)]
pub struct Turn {
    /// What is to be added, and its owner's paint. With none, the track is to be drawn.
    pub adding: Option<(Hazard, Paint)>,
    /// In layout units, once a key or a stick has been used.
    pub sight: Option<Vec2>,
    /// The finger that is down, and the way that it has come.
    finger: Option<PointerId>,
    path: Vec<Vec2>,
    keys: HeldKeys,
    stick: Vec2,
}

impl Turn {
    pub(super) fn stroke(&self) -> &[Vec2] {
        match self.adding {
            Some(_) => &[],
            None => &self.path,
        }
    }

    pub(super) fn let_go(&mut self) {
        *self = Self { adding: self.adding, sight: self.sight, ..Self::default() };
    }
}

impl Editor {
    /// Makes this a match's turn. With a `paint` it adds to the track, and otherwise it draws one in any setting.
    pub fn begin_turn(&mut self, paint: Option<Paint>) {
        let hazard = [Hazard::Load, Hazard::Wall][self.rng.below(2)];
        self.turn = Some(Turn { adding: paint.map(|paint| (hazard, paint)), ..Turn::default() });
        if paint.is_none() {
            let (theme, time) = (Theme::FIRST[self.rng.below(Theme::FIRST.len())], TIMES[self.rng.below(TIMES.len())]);
            let file = Rc::new(TrackFile { theme: Some(theme), time: Some(time), ..fresh::blank() });
            self.history = History::new(Draft { id: self.draft().id, file });
            self.take_up_draft();
        }
    }

    /// Whether the turn has made something, which the ace may have yet to fly.
    pub fn has_taken_turn(&self) -> bool {
        self.can_undo()
    }

    /// The track that the turn has made, once the ace has flown it and the finger has lifted.
    pub fn turns_track(&self) -> Option<&Rc<Track>> {
        let is_at_rest = self.turn.as_ref()?.finger.is_none();
        self.track().filter(|_| is_at_rest && self.has_taken_turn() && self.has_aces_approval())
    }

    pub fn handle_in_turn(&mut self, input: InputEvent) {
        let Some(turn) = &mut self.turn else { return };
        turn.keys.handle(input);
        let sight = turn.sight.unwrap_or(stage(&self.screen).centre());
        match (input.event, turn.adding) {
            (Event::Pointer(pointer), _) => {
                self.point_in_turn(Pointer { at: pointer.at / self.screen.zoom(), ..pointer })
            }
            (Event::Pad([left, right]), _) => turn.stick = left + right,
            (Event::KeyDown(Key::Flap | Key::Confirm), _) => {
                turn.sight = Some(sight);
                self.point_in_turn(Pointer { id: SIGHT, phase: Phase::Down, at: sight });
            }
            (Event::KeyUp(Key::Flap | Key::Confirm), _) => {
                self.point_in_turn(Pointer { id: SIGHT, phase: Phase::Up, at: sight })
            }
            (Event::KeyDown(Key::Fire), Some((hazard, _))) => self.choose_hazard(hazard.next()),
            (Event::KeyDown(Key::Fire), None) => self.surprise_in_turn(),
            _ => {}
        }
    }

    /// What had been added is taken away again.
    pub(super) fn choose_hazard(&mut self, chosen: Hazard) {
        if let Some(Turn { adding: Some((hazard, _)), .. }) = &mut self.turn {
            *hazard = chosen;
            self.undo();
        }
    }

    pub(super) fn surprise_in_turn(&mut self) {
        let stroke = surprising_stroke(&mut self.rng);
        self.draw_in_turn(&stroke);
    }

    /// Moves the sight on, and takes back a try that the ace has failed at.
    pub(super) fn pass_time_in_turn(&mut self, seconds: f32) {
        let Some(turn) = &mut self.turn else { return };
        let (way, is_adding) = ((turn.keys.direction() + turn.stick).clamp_length_max(1.0), turn.adding.is_some());
        if way != Vec2::ZERO {
            let room = stage(&self.screen);
            let moved = turn.sight.unwrap_or(room.centre()) + vec2(way.x, -way.y) * SIGHT_SPEED * seconds;
            let at = *turn.sight.insert(moved.max(room.corner).min(room.end()));
            self.point_in_turn(Pointer { id: SIGHT, phase: Phase::Move, at });
        }
        if self.has_taken_turn()
            && self.dragged.is_none()
            && self.verdict() != Verdict::Checking
            && !self.has_aces_approval()
        {
            self.undo();
            self.hint(if is_adding { tr!("together.too-wicked") } else { tr!("together.too-tangled") });
        }
    }

    fn has_aces_approval(&self) -> bool {
        matches!(self.verdict(), Verdict::Flyable(Some(time)) if time <= SLOWEST_ACE)
    }

    fn point_in_turn(&mut self, Pointer { id, phase, at }: Pointer) {
        let Some(turn) = &mut self.turn else { return };
        match (phase, turn.finger) {
            (Phase::Down, None) => (turn.finger, turn.path) = (Some(id), vec![at]),
            (Phase::Cancel, Some(finger)) if finger == id => return self.let_go(),
            (_, Some(finger)) if finger == id => {
                if turn.path.last().is_some_and(|last| last.distance(at) >= STROKE_STEP) {
                    turn.path.push(at);
                }
            }
            _ => return,
        }
        let (adding, landed) = (turn.adding, turn.path[0]);
        let stroke = (phase == Phase::Up).then(|| {
            turn.finger = None;
            std::mem::take(&mut turn.path)
        });
        match (adding, stroke) {
            (Some((hazard, paint)), lifted) => {
                self.undo();
                self.preview(&Edit::Spoil(Addition {
                    hazard,
                    paint,
                    from: self.beside_course(landed),
                    to: self.beside_course(at),
                }));
                if lifted.is_some() {
                    self.keep_preview();
                }
            }
            (None, Some(stroke)) if scribble::span(&stroke) < fresh::LEAST_STROKE => self.hint(tr!("editor.too-small")),
            (None, Some(stroke)) => {
                let on_ground = |&at: &Vec2| self.orbit.now.ground_at(at, STROKE_HEIGHT, &self.screen);
                self.draw_in_turn(&stroke.iter().map(on_ground).collect::<Vec<_>>());
            }
            (None, None) => {}
        }
    }

    /// The x and z under `at`, at the height that the course has there.
    fn beside_course(&self, at: Vec2) -> Vec2 {
        let (camera, curve) =
            (self.camera(), self.kept.track.as_ref().map(|track| track.curve(80.0)).unwrap_or_default());
        let away = |point: &Vec3| camera.project(*point).map_or(f32::MAX, |seen| seen.distance(at));
        let nearest = curve.into_iter().min_by(|one, other| away(one).total_cmp(&away(other)));
        self.orbit.now.ground_at(at, nearest.map_or(STROKE_HEIGHT, |point| point.y), &self.screen)
    }

    /// `stroke` is in metres on the ground.
    fn draw_in_turn(&mut self, stroke: &[Vec2]) {
        let mut file = TrackFile { theme: self.file().theme, time: self.file().time, ..fresh::blank() };
        if !scribble::draw(&mut file, stroke, LENGTHS, &mut self.rng) || file.preview().is_err() {
            return self.hint(tr!("together.too-tangled"));
        }
        file.laps = (!file.is_open()).then_some(1);
        file.name = self.new_name(file.is_open());
        self.history.push(Draft { id: self.draft().id, file: Rc::new(file) });
        self.take_up_draft();
        self.show_all();
    }
}

/// A loop with lobes, a figure of eight, or a winding road.
fn surprising_stroke(rng: &mut Rng) -> Vec<Vec2> {
    let (shape, phase, depth) = (rng.below(4), rng.range(0.0, TAU), rng.range(0.2, 0.32));
    let mirror = vec2(1.0, if rng.chance(0.5) { 1.0 } else { -1.0 });
    let point = |step: u8| {
        let angle = f32::from(step) / 60.0 * TAU;
        let lobed = |lobes: f32| vec2(1.4 * cos(angle), sin(angle)) * (1.0 + depth * sin(lobes * angle + phase));
        let unit = match shape {
            0 => lobed(3.0),
            1 => lobed(4.0),
            2 => vec2(1.5 * cos(angle), (0.5 + depth) * sin(2.0 * angle)),
            _ => vec2(0.6 * angle - 2.0, (0.3 + depth) * sin(2.0 * angle + phase)),
        };
        100.0 * unit * mirror
    };
    (0..=60).map(point).collect()
}
