//! The game's state as `window.updraft.state()` reports it. See docs/commands.md.

use super::active_run::ActiveRun;
use super::game_mode::GameMode;
use super::{FrameView, Game, Tip};
use crate::editor::{Editor, Item, Verdict};
use crate::format::json::{numbers, Number};
use crate::journey::{Diary, Hoard, Journey, Stat};
use crate::profile::{RecordKey, Setting};
use crate::replay::Course;
use crate::scene::{DragonScene, DroneScene, LocalPlayer, Scene, Warning};
use crate::screen::Screen;
use crate::text::{tr, Language};
use crate::together::{Next, Party};
use crate::track::Terrain;
use crate::ui::pages::friends::Standing;
use crate::ui::{Button, Line, QuickPlay, Sheet};
use glam::Vec2;
use nanoserde::SerJson;

/// Scripts know the regions by these, in every language.
const REGIONS: [&str; 6] = ["Harvest Vale", "Red Gorge", "The Deeps", "Gull Coast", "Howling Peaks", "Ember Fields"];

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct Snapshot {
    scene: &'static str,
    page: &'static str,
    mode: Option<String>,
    paused: bool,
    tick: u64,
    buttons: Vec<ButtonState>,
    count_in: Option<u32>,
    waiting: bool,
    lesson: Option<LessonState>,
    tip: Option<&'static str>,
    assist: String,
    level: String,
    quality: &'static str,
    reduced_motion: bool,
    notice: Option<String>,
    best: Bests,
    coach: Option<CoachState>,
    replay: Option<ReplayState>,
    drone: Option<DroneState>,
    players: Vec<DroneState>,
    together: Option<PartyState>,
    dragon: Option<DragonState>,
    library: Vec<String>,
    player: String,
    friends: Vec<FriendState>,
    editor: Option<EditorState>,
    language: &'static str,
    texts: Vec<TextState>,
    hoard: HoardState,
    today: String,
    streaks: Streaks,
    stage: Option<StageState>,
}

#[derive(SerJson)]
struct TextState {
    text: String,
    size: Number<f32>,
    x: Number<f32>,
    y: Number<f32>,
    w: Number<f32>,
    h: Number<f32>,
}

#[derive(SerJson)]
struct Streaks {
    dash: u32,
    dragon: u32,
}

#[derive(SerJson)]
struct HoardState {
    stars: u32,
    coins: u32,
}

#[derive(SerJson)]
struct StageState {
    id: String,
    counts: Vec<u32>,
    stars: Vec<bool>,
    bosses: u32,
}

#[derive(SerJson)]
struct FriendState {
    name: String,
    result: String,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct EditorState {
    verdict: &'static str,
    ace: Option<u32>,
    fault: Option<usize>,
    selected: Option<usize>,
    gates: usize,
    things: Vec<[Number<f32>; 2]>,
    eye: [Number<f32>; 3],
    file: String,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct ButtonState {
    id: String,
    label: String,
    detail: String,
    shortcut: Option<String>,
    x: Number<f32>,
    y: Number<f32>,
    w: Number<f32>,
    h: Number<f32>,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct LessonState {
    name: &'static str,
    done: Number<f32>,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct Bests {
    dash: Option<u32>,
    dragon: Option<u32>,
    classic: Option<u32>,
    daily_raid: Option<u32>,
}

#[derive(SerJson)]
struct CoachState {
    gate: usize,
    lap: usize,
    losses: Vec<Number<f32>>,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct ReplayState {
    tick: u32,
    ticks: u32,
    checksum: String,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct PartyState {
    step: &'static str,
    round: usize,
    rounds: usize,
    guest: Option<usize>,
    points: Vec<u32>,
}

#[derive(SerJson)]
struct ViewState {
    x: Number<f32>,
    y: Number<f32>,
    w: Number<f32>,
    h: Number<f32>,
    right: [Number<f32>; 2],
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct DroneState {
    view: ViewState,
    assist: String,
    ready: bool,
    position: [Number<f32>; 3],
    velocity: [Number<f32>; 3],
    lap: u32,
    place: usize,
    finished: bool,
    track: String,
    drones: usize,
    time: Number<f64>,
    gates: usize,
    next_gate: [Number<f32>; 3],
    ghost: Option<[Number<f32>; 3]>,
    gap: Option<Number<f64>>,
    charge: Number<f32>,
    boosting: bool,
    sliding: bool,
    sparks: u8,
    streak: usize,
    rivals: Vec<[Number<f32>; 3]>,
    warning: Option<&'static str>,
}

#[derive(SerJson)]
#[nserde(serialize_none_as_null)]
struct DragonState {
    position: [Number<f64>; 2],
    velocity: [Number<f32>; 2],
    wing: Number<f32>,
    length: Number<f32>,
    score: u32,
    alive: bool,
    classic: bool,
    hearts: u32,
    breathing: bool,
    ground: Option<Number<f32>>,
    ghost: Option<[Number<f64>; 2]>,
    generator: Option<u32>,
    region: Option<&'static str>,
    encounter: Option<&'static str>,
    boss_hits: Option<usize>,
    tank: Number<f32>,
    winded: bool,
    perfects: u32,
    fever: bool,
    gifts: Vec<String>,
}

pub fn to_json(game: &Game) -> String {
    let view = game.view();
    let (scene, drone, dragon) = match view.scene {
        _ if view.is_backdrop => ("menu", None, None),
        Scene::Editor(_) => ("menu", None, None),
        Scene::Dash(scene) => ("dash", Some(DroneState::of(scene, scene.player(), &view.screen)), None),
        Scene::Dragon(scene) => ("dragon", None, Some(DragonState::of(scene, &view))),
    };
    let best = |mode| game.builder.usual_best(mode, &game.profile).map(|(_, best)| best);
    let option_name = |setting: Setting| setting.about().options[game.profile.option(setting)].to_lowercase();
    let today = game.host.today();
    let mut countries = std::iter::once(Terrain::daily(today)).chain(Terrain::daily(today).earlier());
    let daily_raid =
        countries.find_map(|terrain| game.profile.record(&RecordKey::daily(today, &Course::Country(terrain))));
    let daily_raid = daily_raid.map(|record| record.result);
    let lesson = view.tutorial.map(|now| LessonState { name: now.demo.lesson.name(), done: Number(now.marks.share()) });
    let standings = game.activity.play().map(ActiveRun::standings).unwrap_or_default();
    let hoard = Hoard::of(&game.profile);
    let diary = Diary(game.profile.dailies());
    let snapshot = Snapshot {
        scene,
        page: view.page.name,
        mode: view.mode.map(GameMode::name),
        paused: game.pause.is_paused(),
        tick: game.clock.tick(),
        buttons: view.page.buttons.iter().map(|button| ButtonState::of(button, view.screen.zoom())).collect(),
        count_in: view.count_in.map(|(beat, _)| beat),
        waiting: view.scene.is_waiting(),
        lesson,
        tip: view.tip.map(Tip::name),
        assist: option_name(Setting::Assist),
        level: option_name(Setting::Level),
        quality: view.quality.name(),
        reduced_motion: view.is_calm,
        notice: match game.ui.sheets.last() {
            Some(Sheet::TrackFault) => Some(format!("{}. {}", tr!("track.refused"), game.inbox.track_fault)),
            _ => view.notice.map(|notice| notice.text.clone()),
        },
        best: Bests {
            dash: best(QuickPlay::Dash),
            dragon: best(QuickPlay::Dragon),
            classic: best(QuickPlay::Classic),
            daily_raid,
        },
        coach: CoachState::of(game),
        replay: ReplayState::of(view.scene),
        drone,
        players: match view.scene {
            Scene::Dash(scene) if scene.is_shared() => {
                scene.players.iter().map(|player| DroneState::of(scene, player, &view.screen)).collect()
            }
            _ => Vec::new(),
        },
        together: game.activity.party().map(|run| PartyState::of(&run.party)),
        dragon,
        library: game.profile.library().iter().map(|track| track.name.clone()).collect(),
        player: game.profile.player_name().to_owned(),
        friends: standings.into_iter().map(|Standing { name, result, .. }| FriendState { name, result }).collect(),
        editor: view.scene.editor().map(|editor| EditorState::of(editor, view.screen.zoom())),
        language: Language::chosen().code(),
        texts: view.page.lines.iter().map(|line| TextState::of(line, view.screen.zoom())).collect(),
        hoard: HoardState { stars: hoard.stars, coins: game.profile.coins() },
        today: today.to_string(),
        streaks: Streaks {
            dash: diary.streak_in(Journey::Dash, today),
            dragon: diary.streak_in(Journey::Dragon, today),
        },
        stage: game.activity.play().and_then(StageState::of),
    };
    snapshot.serialize_json()
}

impl TextState {
    fn of(line: &Line, zoom: f32) -> Self {
        let ([x, y], [w, h]) = (numbers(line.rect.corner * zoom), numbers(line.rect.size * zoom));
        Self { text: line.text.clone(), size: Number(line.rect.size.y * zoom), x, y, w, h }
    }
}

impl StageState {
    fn of(play: &ActiveRun) -> Option<Self> {
        let id = play.plan.stage?;
        let stage = id.get();
        let counts = stage.goals.iter().map(|goal| play.stats.get(goal.stat)).collect();
        Some(Self {
            id: stage.id.clone(),
            counts,
            stars: id.stars_earned(&play.stats).into(),
            bosses: play.stats.get(Stat::Bosses),
        })
    }
}

impl ButtonState {
    fn of(button: &Button, zoom: f32) -> Self {
        let [x, y] = numbers(button.rect.corner * zoom);
        let [w, h] = numbers(button.rect.size * zoom);
        Self {
            id: button.id.to_string(),
            label: button.label.clone(),
            detail: button.detail.clone(),
            shortcut: button.shortcut.clone(),
            x,
            y,
            w,
            h,
        }
    }
}

impl EditorState {
    fn of(editor: &Editor, zoom: f32) -> Self {
        let (verdict, ace, fault) = match editor.verdict() {
            Verdict::Empty => ("empty", None, None),
            Verdict::Checking => ("checking", None, None),
            Verdict::Flyable(time) => ("flyable", time, None),
            Verdict::Faulty(waypoint, _) => ("faulty", None, Some(waypoint)),
        };
        let on_screen = |item| numbers(editor.on_screen(item).unwrap_or(Vec2::NEG_ONE) * zoom);
        Self {
            verdict,
            ace,
            fault,
            selected: Item::all(editor.file()).position(|item| Some(item) == editor.selected),
            gates: editor.file().waypoints.len(),
            things: Item::all(editor.file()).map(on_screen).collect(),
            eye: numbers(editor.camera().eye),
            file: editor.file().to_text(),
        }
    }
}

impl CoachState {
    fn of(game: &Game) -> Option<Self> {
        let review = game.activity.play()?.summary.as_ref()?.debrief.review.as_ref()?;
        let losses = review.losses.iter().copied().map(Number).collect();
        Some(Self { gate: review.worst.gate, lap: review.worst.lap, losses })
    }
}

impl ReplayState {
    fn of(scene: &Scene) -> Option<Self> {
        let playback = scene.playback()?;
        let checksum = match scene {
            Scene::Dash(scene) => scene.session().checksum(),
            Scene::Dragon(scene) => scene.session().checksum(),
            Scene::Editor(_) => return None,
        };
        Some(Self { tick: playback.tick(), ticks: playback.recording().ticks, checksum: checksum.to_string() })
    }
}

impl PartyState {
    fn of(party: &Party) -> Self {
        let (step, guest) = match party.next() {
            Next::Draw => ("draw", None),
            Next::Add(guest) => ("add", Some(guest)),
            Next::Race => ("race", None),
            Next::Turn(guest) => ("turn", Some(guest)),
            Next::Podium => ("podium", None),
        };
        let points = (0..party.entrants()).map(|entrant| party.points(entrant)).collect();
        Self { step, round: party.rounds.len(), rounds: party.rounds_in_all(), guest, points }
    }
}

impl DroneState {
    fn of(scene: &DroneScene, player: &LocalPlayer, screen: &Screen) -> Self {
        let race = scene.race();
        let (racer, pane) = (scene.racer_of(player), player.pane.rect(screen));
        let ([x, y], [w, h]) = (numbers(pane.corner), numbers(pane.size));
        let rivals = race.racers.iter().enumerate().filter(|&(seat, _)| seat != player.seat);
        Self {
            view: ViewState { x, y, w, h, right: numbers(player.pane.right) },
            assist: Setting::Assist.about().options[player.input.handling.assist as usize].to_lowercase(),
            ready: player.is_ready,
            position: numbers(racer.drone.position),
            velocity: numbers(racer.drone.velocity),
            lap: race.lap(player.seat),
            place: race.place(player.seat),
            finished: racer.progress.finished(),
            track: race.track.name.clone(),
            drones: race.racers.len(),
            time: Number(racer.progress.finish_time().unwrap_or(race.time())),
            gates: racer.progress.passed(),
            next_gate: numbers(race.track.gate(racer.progress.passed()).centre),
            ghost: scene.target_ghost(1.0).map(|ghost| numbers(ghost.position)),
            gap: scene.gap().map(Number),
            charge: Number(racer.charge()),
            boosting: racer.is_boosting(),
            sliding: racer.slide.is_on(),
            sparks: racer.slide.step(),
            streak: racer.tank.streak,
            rivals: rivals.map(|(_, rival)| numbers(rival.drone.position)).collect(),
            warning: player.warning().map(|warning| match warning {
                Warning::MissedGate => "missed-gate",
                Warning::WrongWay => "wrong-way",
                Warning::Stuck => "stuck",
            }),
        }
    }
}

impl DragonState {
    fn of(scene: &DragonScene, view: &FrameView) -> Self {
        let raid = scene.raid();
        let piece = raid.country.world().map(|world| world.landscape.piece_at(raid.dragon.position.x));
        Self {
            position: numbers(raid.dragon.position),
            velocity: numbers(raid.dragon.velocity),
            wing: Number(raid.dragon.wing()),
            length: Number(scene.framing(view.blend, &view.screen, view.is_calm).dragon_length()),
            score: raid.score(),
            alive: raid.is_alive(),
            classic: raid.setup.is_classic,
            hearts: raid.body.hearts,
            breathing: raid.breathing,
            ghost: scene.target_ghost(1.0).map(|ghost| numbers(ghost.position)),
            ground: raid.country.floor(raid.dragon.position.x).map(Number),
            generator: raid.setup.terrain().map(|terrain| terrain.generator),
            region: piece.map(|piece| REGIONS[piece.biome as usize]),
            encounter: piece.map(|piece| piece.encounter.name.as_str()),
            boss_hits: raid.country.fight().map(|boss| boss.hits),
            tank: Number(raid.tank()),
            winded: raid.country.is_dragon_winded(),
            perfects: raid.tally.perfects,
            fever: raid.swoop.is_feverish(),
            gifts: raid.powers.gifts.iter().map(|gift| gift.id().to_owned()).collect(),
        }
    }
}
