//! Dragon Attack in the window.

use super::cue::Cue;
use super::framing::Framing;
use super::ghosts::{GhostFlight, SceneGhost};
use super::recording_state::RecordingState;
use crate::ai::dragon::{has_target, Autopilot, Strategy};
use crate::control::{DragonControl, Wings};
use crate::input::dragon::DragonInput;
use crate::input::{zones, InputEvent};
use crate::physics::dragon::Dragon;
use crate::replay::{Course, DragonPose, Ghost, Playback, Recorder, Recording, RunResult};
use crate::rules::dragon::{Raid, RaidCourse, RaidSetup, Sight};
use crate::rules::Rules;
use crate::screen::Screen;
use crate::session::RaidSession;
use crate::time::{ticks, TICK_RATE};
use glam::{DVec2, Vec2};
use std::rc::Rc;

/// Ticks from the crash to the results, in which to see what happened and stop tapping.
const RESULTS_DELAY: u32 = ticks(1.1);
/// Ticks for which auto-fire leaves the fire to a player who has breathed for themselves.
const BY_HAND: u32 = ticks(8.0);

#[derive(Clone, Debug)]
pub struct DragonScene {
    pub ghosts: Vec<SceneGhost>,
    pub autopilot: Option<Autopilot>,
    /// Whether it breathes by itself when there is something to burn.
    pub auto_fire: bool,
    /// Whether it glides while the player is not holding a glide.
    pub auto_glide: bool,
    /// Whether the fire zone is on the left.
    pub left_handed: bool,
    /// Metres that the player has flown at best.
    pub farthest: u32,
    pub(super) recording_state: RecordingState,
    pub input: DragonInput,
    session: RaidSession,
    /// The autopilot's control for the next tick, once it has chosen.
    planned: Option<DragonControl>,
    waiting: bool,
    /// Ticks since it died or won.
    ticks_down: u32,
    /// Ticks until auto-fire takes over again.
    by_hand: u32,
    previous: Dragon,
    previous_sight: Sight,
}

impl DragonScene {
    /// A raid about to begin. One that is `waiting` holds still until the player's first touch.
    pub fn new(setup: RaidSetup, waiting: bool) -> Self {
        let session = RaidSession::new(setup);
        let (previous, previous_sight) = (session.raid().dragon, session.raid().sight);
        let recording_state = RecordingState::Recording(Recorder::for_raid(&session));
        Self {
            ghosts: Vec::new(),
            autopilot: None,
            auto_fire: false,
            auto_glide: false,
            left_handed: false,
            farthest: 0,
            recording_state,
            session,
            input: DragonInput::default(),
            planned: None,
            waiting,
            ticks_down: 0,
            by_hand: 0,
            previous,
            previous_sight,
        }
    }

    pub(super) fn handle(&mut self, input: InputEvent, screen: &Screen) {
        self.input.handle(input, |at| zones::is_on_fire_button(screen, self.left_handed, at / screen.zoom()));
    }

    pub(super) fn gestures(&mut self) -> Option<DragonControl> {
        let mut control = self.input.tick();
        if self.waiting && control.wings == Wings::Loose && !control.flap {
            return None;
        }
        self.waiting = false;
        if self.auto_glide && !self.raid().setup.is_classic {
            control.wings = Wings::Gliding;
        }
        self.by_hand = if control.fire { BY_HAND } else { self.by_hand.saturating_sub(1) };
        if self.is_on_auto_fire() {
            control.fire = has_target(self.raid());
        }
        Some(control)
    }

    /// A recording or the autopilot, if there is one, takes the place of the `player`.
    pub(super) fn physics(&mut self, player: DragonControl) {
        self.previous = self.raid().dragon;
        self.previous_sight = self.raid().sight;
        match (&mut self.recording_state, &mut self.autopilot) {
            (RecordingState::Playing(playback), _) => playback.play_raid(&mut self.session),
            (_, Some(autopilot)) => {
                let control = self.planned.take().unwrap_or_else(|| autopilot.control(self.session.raid()));
                self.session.tick(control);
            }
            (_, None) => self.session.tick(player),
        }
    }

    /// A dragon that has won flies on by itself.
    pub(super) fn ai(&mut self) {
        if self.raid().has_won() && self.autopilot.is_none() {
            self.autopilot = Some(Autopilot::new(Strategy::Swoop));
        }
        if let (Some(autopilot), None) = (&mut self.autopilot, self.planned) {
            self.planned = Some(autopilot.control(self.session.raid()));
        }
    }

    pub(super) fn follow(&mut self, cues: &mut Vec<Cue>) {
        let raid = self.session.raid();
        if let RecordingState::Recording(recorder) = &mut self.recording_state {
            recorder.note_raid(&self.session);
            if raid.is_over() {
                self.recording_state = RecordingState::Finished(recorder.raid_recording(&self.session).map(Rc::new));
            }
        }
        if raid.is_over() {
            self.ticks_down = self.ticks_down.saturating_add(1);
        }
        cues.extend(raid.events.iter().copied().map(Cue::Raid));
    }

    /// Whether auto-fire has the fire at this moment.
    pub fn is_on_auto_fire(&self) -> bool {
        self.auto_fire && self.by_hand == 0
    }

    /// How it is shown on `screen`, `blend` of the way through the last tick.
    pub fn framing(&self, blend: f32, screen: &Screen, is_calm: bool) -> Framing {
        Framing::new(self.previous_sight.toward(self.raid().sight, blend), self.raid().dragon.growth, screen, is_calm)
    }

    /// The raid so far.
    pub fn recording(&self) -> Option<Rc<Recording>> {
        self.recording_state.recording(|recorder| recorder.raid_recording(&self.session))
    }

    /// The player's run, once it has ended.
    pub fn run(&self) -> Option<RunResult> {
        if !self.raid().is_over() {
            return None;
        }
        self.run_so_far()
    }

    /// The player's run, as if it ended now.
    pub fn run_so_far(&self) -> Option<RunResult> {
        let ghost = self.recording()?.ghosts[0].clone();
        Some(RunResult::new(self.course()?, Rules::OF_RAIDS, self.raid().score(), None, ghost))
    }

    /// What it is flown over, if that is an endless country, which has records.
    pub fn course(&self) -> Option<Course> {
        let setup = &self.raid().setup;
        let RaidCourse::Endless(terrain) = setup.course else { return None };
        Some(if setup.is_classic { Course::Classic(terrain) } else { Course::Country(terrain) })
    }

    /// Where the replay has got to, if this is one.
    pub fn playback(&self) -> Option<&Playback> {
        self.recording_state.playback()
    }

    /// Each ghost's name, its pose `blend` of the way through the last tick, and whether it still flies.
    pub fn ghost_poses(&self, blend: f32) -> impl Iterator<Item = (&str, (DragonPose, bool))> {
        self.ghosts.iter().filter_map(move |ghost| match &ghost.flight {
            GhostFlight::Recorded(recorded) => Some((ghost.name.as_str(), self.pose_of(recorded, blend))),
            GhostFlight::Ace { .. } => None,
        })
    }

    /// The pose of the ghost to beat.
    pub fn target_ghost(&self, blend: f32) -> Option<DragonPose> {
        let has_target = self.ghosts.first()?.is_target;
        self.ghost_poses(blend).next().filter(|_| has_target).map(|(_, (pose, _))| pose)
    }

    fn pose_of(&self, ghost: &Ghost, blend: f32) -> (DragonPose, bool) {
        let tick = self.raid().time() * f64::from(TICK_RATE) + f64::from(self.ticks_down) - f64::from(1.0 - blend);
        (ghost.dragon(tick), tick < ghost.last_tick())
    }

    /// Whether it is time for the results.
    pub fn is_over(&self) -> bool {
        self.ticks_down > RESULTS_DELAY
    }

    /// Whether the raid has yet to begin.
    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    pub fn session(&self) -> &RaidSession {
        &self.session
    }

    pub fn raid(&self) -> &Raid {
        self.session.raid()
    }

    /// Where the dragon is, `blend` of the way through the last tick.
    pub fn position(&self, blend: f32) -> DVec2 {
        self.previous.position.lerp(self.raid().dragon.position, blend.into())
    }

    /// While a finger is gliding: where it landed, and how far above that it is now.
    pub fn stick(&self) -> Option<(Vec2, f32)> {
        self.input.stick()
    }
}
