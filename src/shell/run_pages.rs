//! Chooses the page over a run: as it waits, while it is flown, in a pause, and at its end.

use super::active_run::ActiveRun;
use super::Game;
use crate::input::Device;
use crate::journey::Stat;
use crate::profile::Setting;
use crate::scene::{DragonScene, DroneScene, Scene};
use crate::text::tr;
use crate::ui::pages::goals::{self, Briefing};
use crate::ui::pages::ladder::Speech;
use crate::ui::pages::play::{self, Paused};
use crate::ui::pages::race_results::RaceResults;
use crate::ui::pages::results::RunSummary;
use crate::ui::pages::stage_results::{Progress, Setback};
use crate::ui::pages::{friends, help, raid_results, stage_results};
use crate::ui::raid_words::fate;
use crate::ui::{stage_hint, Page};

pub fn current(run: &ActiveRun, game: &Game) -> Page {
    match &game.scene {
        _ if game.pause.is_paused() => paused(run, game),
        _ if game.scene.is_over() => results(run, game),
        Scene::Dash(scene) => racing(run, scene, game),
        Scene::Dragon(scene) => raiding(run, scene, game),
        Scene::Editor(_) => unreachable!("a run is a race or a raid"),
    }
}

fn paused(run: &ActiveRun, game: &Game) -> Page {
    let profile = &game.profile;
    let settings: &[Setting] = match (&game.scene, run.plan.fixed_assist) {
        (Scene::Dash(_), Some(_)) => &[Setting::PilotView, Setting::RacingLine],
        (Scene::Dash(_), None) => &[Setting::PilotView, Setting::RacingLine, Setting::Assist],
        _ => &[Setting::AutoFire, Setting::AutoGlide],
    };
    let more = run.daily(profile, &game.host).map(|_| play::to_calendar());
    let (tasks, friends) = (run.tasks(&game.profile), friends::rows(&run.standings()));
    Paused { mode: &run.name(), restart: run.restart(), settings, tasks, friends, more }.page(&game.ui.screen, profile)
}

fn results(run: &ActiveRun, game: &Game) -> Page {
    let (screen, profile) = (&game.ui.screen, &game.profile);
    if let Some(summary) = &run.stage_summary {
        return stage_results::page(screen, summary, &run.tasks(&game.profile), setback(run, &game.scene), profile);
    }
    let summary = summary(run, game);
    match &game.scene {
        Scene::Dash(scene) => race_results(run, scene, &summary, game).page(screen),
        Scene::Dragon(scene) => raid_results::page(screen, scene.raid(), &summary, profile),
        Scene::Editor(_) => unreachable!("a run is a race or a raid"),
    }
}

pub fn details(run: &ActiveRun, game: &Game) -> Page {
    let (screen, profile, summary) = (&game.ui.screen, &game.profile, summary(run, game));
    match &game.scene {
        Scene::Dash(scene) => race_results(run, scene, &summary, game).details(screen),
        Scene::Dragon(scene) => raid_results::details(screen, scene.raid(), &summary, &run.tasks(profile), profile),
        Scene::Editor(_) => unreachable!("a run is a race or a raid"),
    }
}

/// The run's summary, with what changes while it is on show.
fn summary(run: &ActiveRun, game: &Game) -> RunSummary {
    let likely_times = match &game.scene {
        Scene::Dash(scene) => {
            (0..scene.race().racers.len()).map(|seat| (1000.0 * scene.likely_time(seat)) as u32).collect()
        }
        Scene::Dragon(_) | Scene::Editor(_) => Vec::new(),
    };
    RunSummary {
        mode: run.name(),
        has_new_daily: run.outdated_daily(game.host.today()).is_some(),
        daily: run.daily(&game.profile, &game.host),
        likely_times,
        ..run.summary.clone().unwrap_or_default()
    }
}

fn race_results<'a>(
    run: &'a ActiveRun,
    scene: &'a DroneScene,
    summary: &'a RunSummary,
    game: &'a Game,
) -> RaceResults<'a> {
    RaceResults {
        race: scene.race(),
        seat: scene.player().seat,
        summary,
        round: run.round.as_ref(),
        profile: &game.profile,
    }
}

fn racing(run: &ActiveRun, scene: &DroneScene, game: &Game) -> Page {
    let (screen, handling) = (&game.ui.screen, &game.profile.settings().handling);
    let mut page = play::racing(
        screen,
        handling,
        scene.race().spec.slide.is_some(),
        scene.player().warning().is_some(),
        run.restart(),
    );
    match run.plan.stage {
        Some(stage) if scene.is_waiting() => {
            let (hint, prompt) = (stage_hint(stage).to_owned(), play::start_prompt(game.input.device, true));
            let briefing = Briefing {
                heading: &heading(run, game),
                speech: Speech::at(stage, false),
                hint,
                tasks: run.tasks(&game.profile),
                friends: Vec::new(),
                prompt,
            };
            briefing.add_to(&mut page, screen, if handling.left_handed { 0.66 } else { 0.34 });
        }
        Some(_) => add_reminder(&mut page, run, game),
        None if scene.race().started() => {}
        None => friends::add_to_start(&mut page, screen, &run.standings()),
    }
    page
}

fn raiding(run: &ActiveRun, scene: &DragonScene, game: &Game) -> Page {
    let (screen, device) = (&game.ui.screen, game.input.device);
    let mut page = play::raiding(screen, game.profile.settings().handling.left_handed);
    if scene.is_waiting() {
        let hint = match run.plan.stage {
            Some(stage) => stage_hint(stage).to_owned(),
            None => controls_in_brief(device, scene.raid().setup.is_classic, game),
        };
        let (friends, prompt) = (friends::rows(&run.standings()), play::start_prompt(device, false));
        Briefing { heading: &heading(run, game), speech: None, hint, tasks: run.tasks(&game.profile), friends, prompt }
            .add_to(&mut page, screen, 0.64);
    } else if run.plan.stage.is_some() && !run.stats.has_met_boss() {
        add_reminder(&mut page, run, game);
    }
    page
}

/// The goal that passes the stage, or once that is met, the next.
fn add_reminder(page: &mut Page, run: &ActiveRun, game: &Game) {
    if let Some(task) = run.tasks(&game.profile).iter().find(|task| !task.is_done && !task.progress.is_empty()) {
        goals::add_reminder(page, &game.ui.screen, task, matches!(game.scene, Scene::Dash(_)));
    }
}

pub(super) fn controls_in_brief(device: Device, is_classic: bool, game: &Game) -> String {
    let [_, _, flap, glide, pitch, _] =
        help::controls(device, &game.input.layout.relabel(&game.profile.settings().keymap));
    let controls = [(tr!("deed.flap"), flap), (tr!("deed.glide"), glide), (tr!("deed.pitch"), pitch)];
    controls.map(|(deed, how)| format!("{deed}:\u{a0}{how}"))[..if is_classic { 1 } else { 3 }].join(" · ")
}

/// The run's name, and its craft's unless that is the standard one.
fn heading(run: &ActiveRun, game: &Game) -> String {
    let setting = if matches!(game.scene, Scene::Dash(_)) { Setting::Drone } else { Setting::Breed };
    match run.plan.craft {
        0 => run.name(),
        craft => format!("{} · {}", run.name(), setting.option_name(craft)),
    }
}

/// Why a stage was not passed, if there is more to say than that a goal was missed.
fn setback(run: &ActiveRun, scene: &Scene) -> Option<Setback> {
    match scene {
        Scene::Dash(scene) => {
            let (race, winner) = (scene.race(), scene.race().order()[0]);
            let times = [scene.racer(), &race.racers[winner]].map(|racer| racer.progress.finish_split());
            let is_about_place =
                matches!(run.plan.stage?.get().goals[0].stat, Stat::Place | Stat::Duel | Stat::Survive);
            if run.stats.has_finished() {
                (is_about_place && winner != scene.player().seat)
                    .then(|| Setback::Beaten { role: scene.session().setup().role(winner), times })
            } else {
                Some(Setback::Out)
            }
        }
        Scene::Dragon(scene) => {
            let raid = scene.raid();
            let progress = match (raid.finish_line, raid.country.boss().filter(|_| run.stats.has_met_boss())) {
                (Some(length), _) => Progress::Metres { flown: raid.distance as u32, length: length as u32 },
                (None, Some(boss)) => Progress::Blows { dealt: boss.hits, needed: boss.health },
                (None, None) => Progress::Unknown,
            };
            (!run.stats.has_finished()).then(|| Setback::Fell { fate: fate(raid), progress })
        }
        Scene::Editor(_) => None,
    }
}
