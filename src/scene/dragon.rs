//! Dragon Attack in the window.

use super::Friends;
use super::RecordingState;
use crate::ai::dragon::{has_target, Autopilot, Strategy};
use crate::control::{DragonControl, Wings};
use crate::input::dragon::DragonInput;
use crate::input::zones;
use crate::input::Event;
use crate::physics::dragon::Dragon;
use crate::replay::{Challenge, Course, DragonPose, Ghost, Playback, Recorder, Recording};
use crate::rules::dragon::{Raid, RaidCue, Sight};
use crate::screen::Screen;
use crate::session::RaidSession;
use crate::time::{ticks, TICK_RATE};
use glam::{DVec2, Vec2};
use std::rc::Rc;

/// Ticks from the crash to the results, in which to see what happened and stop tapping.
const RESULTS_DELAY: u32 = ticks(1.1);
/// Ticks for which auto-fire leaves the fire to a player who has breathed for themselves.
const BY_HAND: u32 = ticks(8.0);

/// A raid.
#[derive(Clone, Debug)]
pub struct DragonScene {
    /// The run whose ghost flies along.
    pub rival: Option<Rc<Challenge>>,
    /// What flies in the player's place.
    pub autopilot: Option<Autopilot>,
    /// Whether it breathes by itself when there is something to burn.
    pub auto_fire: bool,
    /// Whether the fire zone is on the left.
    pub left_handed: bool,
    /// Metres that the player has flown at best.
    pub farthest: u32,
    pub(super) recording_state: RecordingState,
    pub friends: Friends,
    pub input: DragonInput,
    /// Metres from the start at which the raid is won, if it has an end.
    pub finish_line: Option<f64>,
    session: RaidSession,
    /// The autopilot's control for the next tick, once it has chosen.
    planned: Option<DragonControl>,
    waiting: bool,
    has_won: bool,
    /// Ticks since it died or won.
    ticks_down: u32,
    /// Ticks until auto-fire takes over again.
    by_hand: u32,
    previous: Dragon,
    previous_sight: Sight,
}

impl DragonScene {
    /// A raid about to begin. One that is `waiting` holds still until the player's first touch.
    pub fn new(raid: Raid, waiting: bool) -> Self {
        let (previous, previous_sight) = (raid.dragon, raid.sight);
        let session = RaidSession::new(raid);
        let recording_state = RecordingState::Recording(Recorder::for_raid(&session));
        Self {
            rival: None,
            friends: Friends::default(),
            autopilot: None,
            auto_fire: false,
            left_handed: false,
            farthest: 0,
            recording_state,
            session,
            input: DragonInput::default(),
            planned: None,
            waiting,
            finish_line: None,
            has_won: false,
            ticks_down: 0,
            by_hand: 0,
            previous,
            previous_sight,
        }
    }

    /// Takes in an event that happened on `screen`.
    pub fn handle(&mut self, event: Event, screen: &Screen) {
        self.input.handle(event, |at| zones::is_on_fire_button(screen, self.left_handed, at / screen.zoom()));
    }

    /// Advances one tick.
    pub fn tick(&mut self) {
        let control = self.input.tick();
        self.waiting &= matches!(control, DragonControl { wings: Wings::Loose, flap: false, .. });
        if self.waiting {
            return;
        }
        self.previous = self.raid().dragon;
        self.previous_sight = self.raid().sight;
        self.by_hand = if control.fire { BY_HAND } else { self.by_hand.saturating_sub(1) };
        if let RecordingState::Playing(playback) = &mut self.recording_state {
            return playback.play_raid(&mut self.session);
        }
        let is_on_auto_fire = self.is_on_auto_fire();
        let control = match &mut self.autopilot {
            Some(autopilot) => self.planned.take().unwrap_or_else(|| autopilot.control(self.session.raid())),
            None if is_on_auto_fire => DragonControl { fire: has_target(self.session.raid()), ..control },
            None => control,
        };
        self.session.tick(control);
        self.ticks_down = self.ticks_down.saturating_add(u32::from(self.has_won || !self.raid().is_alive()));
        if let RecordingState::Recording(recorder) = &mut self.recording_state {
            recorder.note_raid(&self.session);
            if !self.session.raid().is_alive() {
                self.recording_state = RecordingState::Finished(recorder.raid_recording(&self.session).map(Rc::new));
            }
        }
    }

    /// Ends the raid with the dragon alive. It flies on by itself, and nothing hurts it.
    pub fn win(&mut self) {
        self.has_won = true;
        self.session.raid_mut().sheltered = true;
        self.autopilot.get_or_insert_with(|| Autopilot::new(Strategy::Swoop));
    }

    /// Has the autopilot, if there is one, choose its control for the next tick.
    pub fn plan(&mut self) {
        if let (Some(autopilot), None) = (&mut self.autopilot, self.planned) {
            self.planned = Some(autopilot.control(self.session.raid()));
        }
    }

    /// Whether auto-fire has the fire at this moment.
    pub fn is_on_auto_fire(&self) -> bool {
        self.auto_fire && self.by_hand == 0
    }

    /// What happened in the last tick, unless that has been taken already.
    pub fn take_cues(&mut self) -> impl Iterator<Item = RaidCue> + '_ {
        self.session.raid_mut().cues.drain(..)
    }

    /// What must be on screen, `blend` of the way through the last tick.
    pub fn sight(&self, blend: f32) -> Sight {
        self.previous_sight.toward(self.raid().sight, blend)
    }

    /// The raid so far.
    pub fn recording(&self) -> Option<Rc<Recording>> {
        self.recording_state.recording(|recorder| recorder.raid_recording(&self.session))
    }

    /// The player's run, once it has ended.
    pub fn run(&self) -> Option<Challenge> {
        if self.raid().is_alive() {
            return None;
        }
        self.run_so_far()
    }

    /// The player's run, as if it ended now.
    pub fn run_so_far(&self) -> Option<Challenge> {
        Some(Challenge {
            course: self.course()?,
            result: self.raid().score(),
            assist: None,
            ghost: self.recording()?.ghosts[0].clone(),
        })
    }

    /// What it is flown over, unless that is the open sky.
    pub fn course(&self) -> Option<Course> {
        let raid = self.raid();
        raid.terrain.map(if raid.classic { Course::Classic } else { Course::Country })
    }

    /// Where the replay has got to, if this is one.
    pub fn playback(&self) -> Option<&Playback> {
        self.recording_state.playback()
    }

    /// The ghost at the same moment as [`DragonScene::position`], and whether it still flies.
    pub fn ghost(&self, blend: f32) -> Option<(DragonPose, bool)> {
        Some(self.pose_of(&self.rival.as_ref()?.ghost, blend))
    }

    /// The same for every ghost, each with the name to show over it. The rival's is first.
    pub fn ghosts(&self, blend: f32) -> impl Iterator<Item = (&str, (DragonPose, bool))> {
        let rival = self.rival.iter().map(|run| (self.friends.challenger.as_str(), &run.ghost));
        let others = self.friends.others.iter().map(|run| (run.name.as_str(), &run.ghost));
        rival.chain(others).map(move |(name, ghost)| (name, self.pose_of(ghost, blend)))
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

    /// The raid with its fingerprint.
    pub fn session(&self) -> &RaidSession {
        &self.session
    }

    /// The raid.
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
