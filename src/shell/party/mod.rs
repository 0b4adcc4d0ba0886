//! A match as it is played: one step of it at a time, each with its scene. It changes nothing of the owner's.

mod commands;
pub mod pages;
mod seating;

use super::activity::{Activity, GameState};
use super::context::Context;
use crate::editor::{Draft, Editor, EditorEvent};
use crate::input::drone::Handling;
use crate::input::pads::Pads;
use crate::input::Devices;
use crate::profile::{LibraryId, Settings};
use crate::rules::dragon::{RaidCourse, RaidSetup};
use crate::rules::drone::RaceEvent;
use crate::scene::{Cue, DragonScene, DroneScene, Scene, SceneGhost};
use crate::screen::Screen;
use crate::session::{PlanCache, Seat};
use crate::text::tr;
use crate::together::{trap_at, Next, Party, Sharing, Turn, COLOURS, TRAP_POINTS};
use crate::track::{ShippedTracks, Terrain};
use crate::ui::words::call_sign;
use std::ops::Range;
use std::rc::Rc;

/// Seconds for which a track that the ace has approved is on show before its race, for players who have no pointer to
/// start that with.
const LOOK_AT_TRACK: f32 = 6.0;
/// The frames' worth of work that the ace does on a match's track in each frame, since everyone is waiting.
const ACES_HASTE: usize = 4;

#[derive(Clone, Debug)]
pub struct PartyRun {
    pub party: Party,
    pub step: Step,
    /// The guests who fly in this scene, in the order of their seats.
    flying: Range<usize>,
    /// Each trap's owner with a guest that it has caught, and how many of those have been announced.
    catches: Vec<(usize, usize)>,
    announced: usize,
    /// Whether the drawn track has been put in the library.
    is_track_kept: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// The track is being drawn or added to. Once it can be raced, that may begin by itself in so many seconds.
    Building {
        countdown: Option<f32>,
    },
    Flying,
    /// The flight has been scored, and its table is on show.
    Scored,
}

/// What a match's scenes are made from.
pub struct SceneParts<'a> {
    pub tracks: &'a ShippedTracks,
    pub plans: &'a mut PlanCache,
    pub screen: Screen,
    /// Whether pilots fly in the guests' places.
    pub is_demo: bool,
}

impl PartyRun {
    /// Whatever `party` waits for, which is not its podium.
    pub fn begin(party: Party, parts: SceneParts) -> GameState {
        let (scene, step) = match party.next() {
            Next::Draw => (building_scene(&party, None, parts.screen), Step::Building { countdown: None }),
            Next::Add(guest) => (building_scene(&party, Some(guest), parts.screen), Step::Building { countdown: None }),
            Next::Race | Next::Turn(_) | Next::Podium => (flying_scene(&party, parts), Step::Flying),
        };
        let run = Self { flying: party.flying(), party, step, catches: Vec::new(), announced: 0, is_track_kept: false };
        GameState { scene, activity: Activity::Party(Box::new(run)) }
    }

    pub fn is_over(&self) -> bool {
        self.party.next() == Next::Podium
    }

    /// Gives each player in `scene` their guest's assist and device. Only the first guest has the owner's handling.
    pub fn apply_settings(&self, scene: &mut Scene, settings: &Settings, pads: &Pads) {
        let handling = |guest: usize| Handling {
            assist: self.party.guests[guest].assist,
            ..if guest == 0 { settings.handling } else { Handling::default() }
        };
        match scene {
            Scene::Dash(scene) => {
                for (player, guest) in scene.players.iter_mut().zip(self.flying.clone()) {
                    player.input.handling = handling(guest);
                    if self.party.sharing != Sharing::Turns {
                        player.devices = Devices::Only(self.party.guests[guest].connected_device(pads));
                    }
                }
            }
            Scene::Dragon(scene) => {
                let own = handling(self.flying.start);
                scene.auto_fire = true;
                scene.auto_glide = settings.auto_glide;
                scene.input.inverted = own.inverted;
                scene.left_handed = own.left_handed;
            }
            Scene::Editor(_) => {}
        }
    }

    /// Takes note of any guest who has hit another's trap in the tick that `scene` has just run.
    pub fn follow(&mut self, scene: &Scene) {
        let (Scene::Dash(scene), Step::Flying) = (scene, self.step) else { return };
        for &(seat, event) in &scene.race().events {
            let (RaceEvent::Crash(at) | RaceEvent::Bump(at), Some(victim)) = (event, self.flying.clone().nth(seat))
            else {
                continue;
            };
            let is_racing = scene.race().racers[seat].end_time().is_none();
            if let Some(owner) = trap_at(at, scene.race(), &self.party) {
                if is_racing && owner != victim && !self.catches.contains(&(owner, victim)) {
                    self.catches.push((owner, victim));
                }
            }
        }
    }

    /// Acts on what a frame of so many `seconds` came to. Returns whether the match has moved on, and is to be stored.
    pub fn end_frame(&mut self, scene: &mut Scene, seconds: f32, has_pointer: bool, context: &mut Context) -> bool {
        match (&mut self.step, &mut *scene) {
            (Step::Building { countdown }, Scene::Editor(editor)) => {
                watch_building(editor, seconds, context);
                *countdown =
                    editor.turns_track().filter(|_| !has_pointer).map(|_| countdown.unwrap_or(LOOK_AT_TRACK) - seconds);
                false
            }
            (Step::Flying, scene) => {
                self.announce_catches(context);
                if scene.is_over() {
                    self.score(scene);
                    context.ui.notices.drop_news();
                }
                scene.is_over()
            }
            _ => false,
        }
    }

    /// Whether the track has been on show for long enough.
    pub fn is_due_to_race(&self) -> bool {
        matches!(self.step, Step::Building { countdown: Some(left) } if left <= 0.0)
    }

    fn announce_catches(&mut self, context: &mut Context) {
        for &(owner, victim) in &self.catches[self.announced..] {
            let [owner, victim] = [owner, victim].map(|guest| call_sign(self.party.role(guest)));
            context.ui.notices.tell(tr!("together.caught", owner = owner, victim = victim, n = TRAP_POINTS));
            context.output.cues.push(Cue::Success);
        }
        self.announced = self.catches.len();
    }

    fn score(&mut self, scene: &Scene) {
        self.step = Step::Scored;
        let traps = self.catches.iter().map(|&(owner, _)| owner).collect();
        let legs_flown = match scene {
            Scene::Dash(race) if race.is_shared() => return self.party.score_race(race.race(), traps),
            Scene::Dash(race) => race.racer().progress.legs_flown(),
            Scene::Dragon(_) | Scene::Editor(_) => 0.0,
        };
        let ghost = scene.recording().map(|recording| recording.ghosts[0].clone());
        let result = match scene {
            Scene::Dragon(raid) => Some(raid.raid().score()),
            _ => scene.run().map(|run| run.result),
        };
        self.party.score_turn(Turn { result, legs_flown, ghost, traps });
    }
}

fn watch_building(editor: &mut Editor, seconds: f32, context: &mut Context) {
    (1..ACES_HASTE).for_each(|_| editor.plan());
    editor.pass_time(seconds);
    for event in editor.take_events() {
        match event {
            EditorEvent::Hint(words) => context.ui.notices.complain(words),
            EditorEvent::Changed(_) if editor.has_taken_turn() => {
                context.ui.notices.clear();
                context.output.cues.push(Cue::Edited);
            }
            _ => {}
        }
    }
}

/// The editor, for the guest who is `adding`, or else for drawing.
fn building_scene(party: &Party, adding: Option<usize>, screen: Screen) -> Scene {
    let seed = party.seed.wrapping_add(party.rounds.len() as u64);
    let draft = party.drawn_track().map(|track| Draft { id: LibraryId(seed), file: Rc::new(track.file()) });
    let mut editor = Editor::open(draft, Vec::new(), screen, seed).expect("a track's own file has no fault");
    editor.begin_turn(adding.map(|guest| COLOURS[party.guests[guest].colour]));
    Scene::Editor(Box::new(editor))
}

fn flying_scene(party: &Party, parts: SceneParts) -> Scene {
    let earlier_turns = party.turns.iter().zip(&party.guests).filter_map(|(turn, guest)| {
        let ghost = SceneGhost::recorded(call_sign(guest.role()), turn.ghost.as_ref()?, false);
        Some(SceneGhost { guest: Some(guest.role()), ..ghost })
    });
    let Some(mut setup) = party.race_setup(parts.tracks) else {
        let mut scene = DragonScene::new(RaidSetup::new(RaidCourse::Endless(Terrain::new(party.seed))), true);
        scene.ghosts.extend(earlier_turns);
        return scene.into();
    };
    if parts.is_demo {
        setup.seats[..party.flying().len()].fill(Seat::PRO);
    }
    let (guests, is_facing) = (&party.guests[party.flying()], party.sharing == Sharing::FaceToFace);
    let mut scene = DroneScene::for_guests(parts.plans.start(setup), guests, is_facing);
    scene.ghosts.extend(earlier_turns);
    scene.into()
}
