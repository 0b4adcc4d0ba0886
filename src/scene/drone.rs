//! Drone Dash in the window.

use super::camera::{CameraFrame, CameraMode, Subject};
use super::cue::Cue;
use super::ghosts::SceneGhost;
use super::player::LocalPlayer;
use super::recording_state::RecordingState;
use super::timing::Timing;
use crate::ai::line::Line;
use crate::ai::Skill;
use crate::coach::{Coach, Corner};
use crate::control::DroneControl;
use crate::input::assist::Assist;
use crate::input::InputEvent;
use crate::physics::drone::Drone;
use crate::replay::{Course, Playback, Recorder, Recording, RunResult};
use crate::rules::drone::{Race, Racer, COUNTDOWN, MAX_SEATS};
use crate::screen::{Pane, Screen};
use crate::session::{RaceSession, RaceSetup, Seat};
use crate::time::{ticks, DT};
use crate::together::{guest_role, Guest};
use std::rc::Rc;

/// Ticks after "go" at which a race is first shown behind the title.
const BACKDROP_START: u32 = ticks(1.5);
/// Seconds from the finish line to the results, in which to enjoy it.
const RESULTS_DELAY: f64 = 1.4;

/// How many times as far out as over the grid the camera is, to take in both ways through the coach's corner.
const CORNER_OVERVIEW: f32 = 2.2;

#[derive(Clone, Debug)]
pub struct DroneScene {
    /// One for each person's seat. With none of those, one player watches the first seat.
    pub players: Vec<LocalPlayer>,
    pub ghosts: Vec<SceneGhost>,
    pub(super) recording_state: RecordingState,
    /// It watches the first player.
    pub coach: Option<Coach>,
    /// The corner that the coach is showing, or that the player is practising.
    pub shown_corner: Option<Rc<Corner>>,
    pub timing: Timing,
    session: RaceSession,
    is_practice: bool,
    /// Whether it has the title's half of the screen.
    is_backdrop: bool,
    /// Without them, the whole of a player's pane is the stick.
    has_pedals: bool,
    /// Whether two players sit at opposite ends of the screen.
    is_facing: bool,
    /// The number of the countdown that was last cued.
    last_beat: Option<u32>,
    previous: Vec<Drone>,
}

impl DroneScene {
    /// A race at the start of its countdown.
    pub fn new(session: RaceSession) -> Self {
        Self { recording_state: RecordingState::Recording(Recorder::for_race(&session)), ..Self::unrecorded(session) }
    }

    /// A race of a match, with `guests` in its first seats. It waits until each has touched a control.
    pub fn for_guests(session: RaceSession, guests: &[Guest], is_facing: bool) -> Self {
        let pane = |seat| Pane::of(seat, guests.len(), is_facing, true);
        let player = |(seat, guest): (usize, &Guest)| LocalPlayer::new(seat, guest.role(), pane(seat), session.race());
        let players = guests.iter().enumerate().map(player).collect();
        let has_pedals = guests.len() == 1;
        let mut scene = Self { players, is_facing, has_pedals, ..Self::new(session) };
        scene.await_touch();
        scene
    }

    /// A race of pilots that is already under way, to show behind the title.
    pub fn backdrop(setup: RaceSetup) -> Self {
        Self { is_backdrop: true, ..Self::unrecorded(run_until(setup, COUNTDOWN + BACKDROP_START)) }
    }

    /// A course to practise on, with no countdown and no auto boost. It holds still until the player takes the stick.
    pub fn practice(setup: RaceSetup, has_pedals: bool) -> Self {
        let mut scene = Self { is_practice: true, has_pedals, ..Self::unrecorded(run_until(setup, COUNTDOWN)) };
        scene.player_mut().copilot.keep_off_boost(f32::MAX);
        scene
    }

    /// The player alone on the same track, in full flight toward `corner`.
    pub fn at_corner(&self, corner: Rc<Corner>) -> Self {
        let (mut session, start) = (self.session.alone(Seat::Person(0)), corner.flying_start());
        session.race_mut().start_flying(start.drone, start.charge, start.legs_flown as usize, start.time);
        Self { shown_corner: Some(corner), ..Self::unrecorded(session) }
    }

    /// Goes back to `start`, with the player's hands where they are.
    pub fn start_over(&mut self, start: &Self) {
        let input = std::mem::take(&mut self.player_mut().input);
        self.clone_from(start);
        self.player_mut().input = input;
    }

    fn unrecorded(session: RaceSession) -> Self {
        let race = session.race();
        let mut seats = session.setup().people();
        if seats.is_empty() {
            seats.push(0);
        }
        let player = |(index, &seat): (usize, &usize)| {
            let role = if seats.len() > 1 { guest_role(index) } else { session.setup().role(seat) };
            LocalPlayer::new(seat, role, Pane::of(index, seats.len(), false, true), race)
        };
        Self {
            players: seats.iter().enumerate().map(player).collect(),
            ghosts: Vec::new(),
            recording_state: RecordingState::Off,
            coach: None,
            shown_corner: None,
            timing: Timing::default(),
            is_practice: false,
            is_backdrop: false,
            has_pedals: true,
            is_facing: false,
            last_beat: beat_of(race),
            previous: race.racers.iter().map(|racer| racer.drone).collect(),
            session,
        }
    }

    /// Holds the countdown until each player has touched a control, if it is people who fly.
    pub fn await_touch(&mut self) {
        let is_ready = !self.in_person();
        self.players.iter_mut().for_each(|player| player.is_ready = is_ready);
    }

    pub(super) fn handle(&mut self, input: InputEvent, screen: &Screen) {
        self.players.iter_mut().for_each(|player| player.handle(input, screen, self.has_pedals));
    }

    pub(super) fn gestures(&mut self) -> Option<[DroneControl; MAX_SEATS]> {
        let mut controls = [DroneControl::default(); MAX_SEATS];
        if self.in_person() {
            for (control, player) in controls.iter_mut().zip(&mut self.players) {
                *control = player.control(self.session.race(), self.is_practice);
            }
        }
        (!self.is_waiting()).then_some(controls)
    }

    /// In a replay, the recording's controls take the place of the `players`' and the pilots'.
    pub(super) fn physics(&mut self, players: &[DroneControl]) {
        for (previous, racer) in self.previous.iter_mut().zip(&self.session.race().racers) {
            *previous = racer.drone;
        }
        match &mut self.recording_state {
            RecordingState::Playing(playback) => playback.play_race(&mut self.session),
            _ => self.session.tick(players),
        }
        self.ghosts.iter_mut().for_each(SceneGhost::tick);
    }

    pub(super) fn ai(&mut self) {
        if self.playback().is_none() {
            self.session.plan();
            self.ghosts.iter_mut().for_each(SceneGhost::plan);
        }
    }

    pub(super) fn follow(&mut self, cues: &mut Vec<Cue>) {
        let (race, is_in_person) = (self.session.race(), self.in_person());
        if let RecordingState::Recording(recorder) = &mut self.recording_state {
            recorder.note_race(&self.session);
            if race.is_over() {
                self.recording_state = RecordingState::Finished(recorder.race_recording(&self.session).map(Rc::new));
            }
        }
        self.timing.watch(race);
        if let Some(coach) = &mut self.coach {
            coach.watch(&self.session, self.players[0].seat);
        }
        if beat_of(race) != self.last_beat {
            self.last_beat = beat_of(race);
            cues.extend(self.last_beat.map(Cue::Count));
        }
        cues.extend(race.events.iter().map(|&(seat, event)| Cue::Race(seat, event)));
        for player in &mut self.players {
            player.follow(race, cues);
            if is_in_person {
                player.guide(race, &self.session.track_plan().for_leg(race, player.seat).graph, cues);
            }
        }
    }

    /// The first player, who owns the device. The coach, the records and the results are theirs.
    pub fn player(&self) -> &LocalPlayer {
        &self.players[0]
    }

    pub fn player_mut(&mut self) -> &mut LocalPlayer {
        &mut self.players[0]
    }

    /// Whether several players share the screen.
    pub fn is_shared(&self) -> bool {
        self.players.len() > 1
    }

    /// The local player in `seat`, if there is one.
    pub fn player_in(&self, seat: usize) -> Option<&LocalPlayer> {
        self.players.iter().find(|player| player.seat == seat)
    }

    /// Who is in `seat`, for their name and their colour.
    pub fn role(&self, seat: usize) -> usize {
        self.player_in(seat).map_or(self.session.setup().role(seat), |player| player.role)
    }

    /// Whether the drone in `seat` is to be seen. The coach leaves rivals out of a corner that they had no part in.
    pub fn is_shown(&self, seat: usize) -> bool {
        let is_beside_the_point = self.shown_corner.as_ref().is_some_and(|corner| !corner.cause.involves_a_rival());
        !self.race().racers[seat].wrecked() && (seat == self.player().seat || !is_beside_the_point)
    }

    /// The seconds that the drone in `seat` took, or will if its gap grows as it has. The player has finished.
    pub fn likely_time(&self, seat: usize) -> f64 {
        let players = self.racer().progress.finish_time().unwrap_or(self.race().time());
        let flown = self.race().racers[seat].progress.legs_flown() / self.race().track.gates_in_all() as f32;
        let expected = players
            + f64::from(self.timing.gap(self.race(), seat, self.player().seat).max(0.01) / flown.clamp(0.1, 1.0));
        self.race().racers[seat].progress.finish_time().unwrap_or(expected.max(self.race().time()))
    }

    /// Moves each player's camera on by a `frame`.
    pub fn move_cameras(&mut self, frame: &CameraFrame) {
        for index in 0..self.players.len() {
            let player = &self.players[index];
            let has_finished = self.race().racers[player.seat].progress.finished();
            let mut subject = Subject::of(self.session.race(), player.seat, self.drone(player.seat, frame.blend));
            subject.leads_by_nose = self.in_person() && player.input.handling.assist == Assist::Manual && !has_finished;
            if self.shown_corner.is_some() && !self.in_person() {
                subject.overview = CORNER_OVERVIEW;
            }
            let mode = if has_finished { CameraMode::Spectator } else { frame.mode };
            let pane = if self.is_backdrop {
                Pane::on_title(0, &frame.screen)
            } else {
                Pane::of(index, self.players.len(), self.is_facing, frame.screen.is_wide())
            };
            let (player, viewport) = (&mut self.players[index], pane.within(&frame.screen).size);
            player.pane = pane;
            player.chase.is_steady = frame.is_calm;
            player.chase.view_scale = frame.view_scale;
            player.camera = player.chase.watch(&subject, frame.elapsed, frame.cues, mode, viewport);
        }
    }

    /// The player's drone and its progress.
    pub fn racer(&self) -> &Racer {
        &self.race().racers[self.player().seat]
    }

    pub fn racer_of(&self, player: &LocalPlayer) -> &Racer {
        &self.race().racers[player.seat]
    }

    /// The ace's line for the leg that the drone in `seat` is on, once it is planned.
    pub fn racing_line(&self, seat: usize) -> Option<&Line> {
        self.session.track_plan().for_leg(self.race(), seat).line(Skill::Ace)
    }

    /// The race so far.
    pub fn recording(&self) -> Option<Rc<Recording>> {
        self.recording_state.recording(|recorder| recorder.race_recording(&self.session))
    }

    /// The player's run, once they have finished.
    pub fn run(&self) -> Option<RunResult> {
        let (race, player) = (self.race(), self.player());
        let progress = &self.racer().progress;
        if !progress.finished() {
            return None;
        }
        let ghost = self.recording()?.ghosts[player.seat].clone();
        let assist = self.in_person().then_some(player.most_assist);
        Some(RunResult::new(Course::Track(Rc::clone(&race.track)), race.rules, progress.finish_split(), assist, ghost))
    }

    /// Where the replay has got to, if this is one.
    pub fn playback(&self) -> Option<&Playback> {
        self.recording_state.playback()
    }

    /// Whether it holds still until the players take the controls.
    pub fn is_waiting(&self) -> bool {
        self.players.iter().any(|player| !player.is_ready) || self.is_practice && !self.player().has_steered
    }

    /// Whether it is time for the results.
    pub fn is_over(&self) -> bool {
        let race = self.race();
        let is_done = |player: &LocalPlayer| {
            race.racers[player.seat].end_time().is_some_and(|end| race.time() > end + RESULTS_DELAY)
        };
        self.players.iter().all(is_done)
    }

    pub fn session(&self) -> &RaceSession {
        &self.session
    }

    pub fn race(&self) -> &Race {
        self.session.race()
    }

    /// The drone in `seat`, `blend` of the way through the last tick.
    pub fn drone(&self, seat: usize, blend: f32) -> Drone {
        let (before, racer) = (&self.previous[seat], &self.race().racers[seat]);
        let blend = if racer.respawning { 1.0 } else { blend };
        Drone {
            position: before.position.lerp(racer.drone.position, blend),
            attitude: before.attitude.lerp(racer.drone.attitude, blend),
            ..racer.drone
        }
    }

    /// The ghost to beat, `blend` of the way through the last tick, for as long as it flies.
    pub fn target_ghost(&self, blend: f32) -> Option<Drone> {
        if let Some(corner) = &self.shown_corner {
            return corner.better_at(self.race().time() as f32 - DT * (1.0 - blend));
        }
        self.target()?.drone(self.race().ticks(), blend)
    }

    pub fn target(&self) -> Option<&SceneGhost> {
        self.ghosts.first().filter(|ghost| ghost.is_target)
    }

    /// The other ghosts that still fly, each with its role and its name.
    pub fn friends_ghosts(&self, blend: f32) -> impl Iterator<Item = (usize, &str, Drone)> {
        let friends = self.ghosts.iter().filter(|ghost| !ghost.is_target).enumerate();
        friends.filter_map(move |(index, ghost)| {
            Some((ghost.role(index), ghost.name.as_str(), ghost.drone(self.race().ticks(), blend)?))
        })
    }

    /// Seconds by which the player was behind the ghost at their last checkpoint.
    pub fn gap(&self) -> Option<f64> {
        let progress = &self.racer().progress;
        let theirs = self.target()?.splits().get(progress.passed().checked_sub(1)?)?;
        Some((f64::from(progress.last_split()) - f64::from(*theirs)) / 1000.0)
    }

    /// Whether a person is at the controls.
    pub fn in_person(&self) -> bool {
        self.session.setup().seats[self.player().seat].is_person() && self.playback().is_none()
    }
}

/// The session after so many `ticks` in which only pilots fly.
fn run_until(setup: RaceSetup, ticks: u32) -> RaceSession {
    let mut session = RaceSession::new(setup);
    for _ in 0..ticks {
        session.tick(&[]);
    }
    session
}

fn beat_of(race: &Race) -> Option<u32> {
    (race.ticks() > 0).then(|| (3.0 * race.countdown()).ceil() as u32)
}
