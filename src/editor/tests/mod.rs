//! The editor as a player works it, with seeded hands.

mod properties;
mod scribbles;

use super::*;
use crate::input::keymap::Keycap;
use crate::input::{Phase, Pointer};
use crate::math::{cos, sin, Disc};
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::track::{GateKind, ObstacleEntry, Shape, TrackId};
use glam::{vec2, Vec3};
use std::f32::consts::TAU;

fn phone() -> Screen {
    Screen::new(844.0, 390.0)
}

fn on(file: TrackFile) -> Editor {
    Editor::open(Some(Draft { id: LibraryId(1), file: Rc::new(file) }), Vec::new(), phone(), 1).unwrap()
}

fn blank(seed: u64) -> Editor {
    Editor::open(None, Vec::new(), phone(), seed).unwrap()
}

fn oval() -> Vec<Vec2> {
    (0..60)
        .map(|step| step as f32 / 60.0 * TAU)
        .map(|angle| vec2(420.0 + 250.0 * cos(angle), 195.0 + 100.0 * sin(angle)))
        .collect()
}

fn with_an_oval() -> Editor {
    let mut editor = blank(1);
    editor.drag(&oval());
    editor.orbit.arrive();
    editor
}

impl Editor {
    fn finger(&mut self, id: u64, phase: Phase, at: Vec2) {
        self.handle(Event::Pointer(Pointer { id, phase, at }));
    }

    fn drag(&mut self, points: &[Vec2]) {
        self.finger(0, Phase::Down, points[0]);
        points.iter().for_each(|&at| self.finger(0, Phase::Move, at));
        self.finger(0, Phase::Up, points[points.len() - 1]);
    }

    fn tap(&mut self, at: Vec2) {
        self.drag(&[at]);
    }

    fn handle_at(&self, handle: Handle) -> Vec2 {
        self.handles().into_iter().find(|each| each.0 == handle).unwrap().1.centre()
    }

    fn judged(&mut self) -> Verdict {
        for _ in 0..100_000 {
            if self.verdict() != Verdict::Checking {
                return self.verdict();
            }
            self.plan();
        }
        panic!("the ace's trial never ends")
    }

    fn gate(&self, index: usize) -> Disc {
        self.track().unwrap().waypoints[index].disc
    }
}

#[test]
fn a_gate_follows_the_finger_and_its_handles_raise_turn_resize_change_and_delete_it() {
    let (mut editor, gate) = (with_an_oval(), Item::Gate(3));
    let from = editor.on_screen(gate).unwrap();
    editor.drag(&[from, from + vec2(-30.0, -25.0)]);
    assert!(editor.on_screen(gate).unwrap().distance(from + vec2(-30.0, -25.0)) < 1.5);

    let (before, at) = (editor.gate(3), editor.handle_at(Handle::Raise));
    editor.drag(&[at, at - Vec2::Y * 40.0]);
    assert!(editor.gate(3).centre.y > before.centre.y + 8.0);
    let (pivot, at) = (editor.on_screen(gate).unwrap(), editor.handle_at(Handle::Turn));
    editor.drag(&[at, pivot + (at - pivot).perp()]);
    assert!(editor.gate(3).forward.dot(before.forward.cross(Vec3::Y)) > 0.9, "a quarter turn to the right");
    let at = editor.handle_at(Handle::Resize);
    editor.drag(&[at, at + (at - pivot).normalize() * 70.0]);
    assert!((editor.gate(3).radius - 2.0 * before.radius).abs() < 0.6);
    editor.tap(editor.handle_at(Handle::Change));
    assert_eq!(editor.file().waypoints[3].gate, Some(GateKind::Square));

    let count = editor.file().waypoints.len();
    editor.tap(editor.handle_at(Handle::Delete));
    assert_eq!((editor.file().waypoints.len(), editor.selected), (count - 1, None));
    let middle = editor.track().unwrap().link_curves(200.0).nth(2).unwrap().nth(14).unwrap();
    editor.tap(editor.camera().project(middle).unwrap());
    assert_eq!((editor.file().waypoints.len(), editor.selected), (count, Some(gate)));
}

#[test]
fn the_verdict_names_the_gate_at_fault_and_is_otherwise_the_time_that_sets_the_medals() {
    let mut editor = with_an_oval();
    let Verdict::Flyable(time) = editor.judged() else { panic!() };
    let setup = RaceSetup::new(Track::clone(editor.track().unwrap()), &[Seat::ACE], 0);
    let mut race = RaceSession::new(setup);
    (0..10_000).for_each(|_| race.step_track_plan());
    assert!(race.track_plan().is_complete());
    let mut pacemaker = race.ace_alone();
    pacemaker.run(|_| ());
    assert_eq!(pacemaker.race().racers[0].progress.finish_split(), time.unwrap());

    editor.edit(&Edit::Place(Piece::Pillar, editor.gate(4).centre.xz()));
    assert_eq!(editor.verdict(), Verdict::Faulty(4, Trouble::InsideObstacle));
    editor.act(EditorAction::Undo);
    assert_eq!(editor.judged(), Verdict::Flyable(time));
    editor.rename("Other".into());
    assert_eq!(editor.verdict(), Verdict::Flyable(time), "a name needs no new trial");

    let mut file = editor.file().clone();
    let [x, y, z] = file.waypoints[5].position;
    let wall = |axis: usize, side: f32| {
        let (center, size) =
            (Vec3::new(x, y, z) + Vec3::AXES[axis] * side, Vec3::splat(24.0) - Vec3::AXES[axis] * 22.0);
        let (center, size, shape) = (center.into(), size.into(), Shape::Box);
        ObstacleEntry { shape, center, size, look: None, yaw: None, swing: None, moves: None, paint: None, lit: None }
    };
    file.obstacles = (0..3).flat_map(|axis| [wall(axis, -11.0), wall(axis, 11.0)]).collect();
    assert_eq!(on(file).judged(), Verdict::Faulty(5, Trouble::Unreachable));
}

#[test]
fn a_hill_lifts_what_is_over_it_and_lets_it_down_again() {
    let mut editor = with_an_oval();
    let before = editor.gate(2).centre;
    editor.edit(&Edit::Place(Piece::Hill, before.xz()));
    assert_eq!(editor.gate(2).centre.y, before.y + editor.file().hills[0].height);
    editor.edit(&Edit::Delete(Item::Hill(0)));
    assert_eq!(editor.gate(2).centre, before);
}

#[test]
fn two_fingers_keep_hold_of_the_ground_and_call_off_a_drag() {
    let mut editor = with_an_oval();
    let (file, gate) = (editor.file().clone(), editor.on_screen(Item::Gate(1)).unwrap());
    editor.finger(0, Phase::Down, gate);
    editor.finger(0, Phase::Move, vec2(380.0, 200.0));
    assert_ne!(*editor.file(), file);
    editor.finger(1, Phase::Down, vec2(460.0, 200.0));
    let (view, ground) = (editor.orbit.now, editor.orbit.now.ground_at(vec2(420.0, 200.0), 0.0, &phone()));
    for step in 1..=10 {
        editor.finger(0, Phase::Move, vec2(380.0, 200.0) - vec2(4.0, 3.0) * step as f32);
        editor.finger(1, Phase::Move, vec2(460.0, 200.0) + vec2(4.0, 3.0) * step as f32);
    }
    editor.finger(0, Phase::Up, vec2(340.0, 170.0));
    editor.finger(1, Phase::Up, vec2(500.0, 230.0));
    assert_eq!(*editor.file(), file);
    assert!(editor.orbit.now.distance < 0.5 * view.distance && editor.orbit.now.yaw > view.yaw + 0.3);
    assert!(editor.orbit.now.ground_at(vec2(420.0, 200.0), 0.0, &phone()).distance(ground) < 2.0);
}

#[test]
fn a_key_that_is_held_is_one_step_to_undo() {
    let mut editor = with_an_oval();
    let before = editor.gate(0).centre.y;
    editor.handle(Event::Keyboard(Keycap::of('N'), true));
    editor.handle(Event::Keyboard(Keycap::of('W'), true));
    (0..60).for_each(|_| editor.pass_time(1.0 / 60.0));
    editor.handle(Event::Keyboard(Keycap::of('W'), false));
    assert!(editor.gate(0).centre.y > before + 10.0);
    editor.handle(Event::Keyboard(Keycap::of('Z'), true));
    assert_eq!(editor.gate(0).centre.y, before);
}

#[test]
fn a_first_stroke_is_drawn_over_but_a_track_that_has_had_work_is_kept() {
    let mut editor = with_an_oval();
    let first = editor.draft().id;
    editor.act(EditorAction::Surprise);
    assert_eq!(editor.draft().id, first);
    editor.act(EditorAction::NextLaps);
    editor.act(EditorAction::Choose(Tool::Draw));
    editor.take_events();
    editor.drag(&oval());
    let second = editor.draft().id;
    assert!(second != first && editor.take_events().iter().any(|event| matches!(event, EditorEvent::Shelved(_))));
    editor.act(EditorAction::Undo);
    assert_eq!((editor.draft().id, &editor.take_events()[0]), (first, &EditorEvent::Unmade(second)));
}

#[test]
fn every_shipped_track_opens_whole_and_in_view() {
    for track in TrackId::all().map(TrackId::load) {
        let editor = on(track.file());
        assert_eq!(editor.track().unwrap().fingerprint(), track.fingerprint());
        let is_seen = |index| stage(&phone()).contains(editor.on_screen(Item::Gate(index)).unwrap());
        assert!((0..track.waypoints.len()).all(is_seen), "{}", track.name);
    }
}
