//! Chooses the page over a run: as it waits, while it is flown, in a pause, and at its end.

use super::game_mode::GameMode;
use super::play::Play;
use super::Game;
use crate::input::Controller;
use crate::profile::Setting;
use crate::scene::{DragonScene, DroneScene, Scene};
use crate::text::tr;
use crate::ui::pages::goals::{self, Briefing};
use crate::ui::pages::play::{self, Paused};
use crate::ui::pages::results::RunSummary;
use crate::ui::pages::stage_results::Setback;
use crate::ui::pages::{friends, help, race_results, raid_results, stage_results};
use crate::ui::raid_words::fate;
use crate::ui::{stage_hint, Page};

pub fn current(run: &Play, game: &Game) -> Page {
    match &game.scene {
        _ if game.pause.is_paused() => paused(run, game),
        _ if game.scene.is_over() => results(run, game),
        Scene::Menu(scene) | Scene::Dash(scene) => racing(run, scene, game),
        Scene::MenuRaid(scene) | Scene::Dragon(scene) => raiding(run, scene, game),
    }
}

fn paused(run: &Play, game: &Game) -> Page {
    let profile = &game.profile;
    let (settings, earlier): (&[Setting], _) = match &game.scene {
        Scene::Menu(scene) | Scene::Dash(scene) => {
            let is_on_its_own = matches!(run.mode, GameMode::Race(_) | GameMode::TimeTrial(_));
            let best = profile.earlier_best(&scene.race().track).filter(|_| is_on_its_own);
            (
                &[Setting::PilotView, Setting::RacingLine, Setting::Assist],
                best.map(|best| play::earlier_race(best.result)),
            )
        }
        Scene::MenuRaid(scene) | Scene::Dragon(scene) => {
            let course = scene.course().filter(|_| matches!(run.mode, GameMode::Raid { .. }));
            let best = course.and_then(|course| profile.earlier_raid(&course));
            (&[Setting::AutoFire], best.map(|best| play::earlier_raid(best.result)))
        }
    };
    let more = earlier.or_else(|| run.daily(profile).map(|_| play::to_calendar()));
    let (tasks, friends) = (run.tasks(), friends::rows(&run.standings()));
    Paused { mode: &run.mode_name, restart: run.restart(), settings, tasks, friends, more }
        .page(&game.ui.screen, profile)
}

fn results(run: &Play, game: &Game) -> Page {
    let (screen, profile) = (&game.ui.screen, &game.profile);
    if let Some(summary) = &run.stage_summary {
        return stage_results::page(screen, summary, &run.tasks(), setback(run, &game.scene), profile);
    }
    let mut summary = RunSummary {
        mode: run.mode_name.clone(),
        daily: run.daily(profile),
        ..run.summary.clone().unwrap_or_default()
    };
    match &game.scene {
        Scene::Menu(scene) | Scene::Dash(scene) => {
            summary.likely_times =
                (0..scene.race().racers.len()).map(|seat| (1000.0 * scene.likely_time(seat)) as u32).collect();
            race_results::page(screen, scene.race(), scene.player.seat, &summary, run.round.as_ref(), profile)
        }
        Scene::MenuRaid(scene) | Scene::Dragon(scene) => {
            raid_results::page(screen, scene.raid(), &summary, &run.tasks(), profile)
        }
    }
}

fn racing(run: &Play, scene: &DroneScene, game: &Game) -> Page {
    let (screen, handling) = (&game.ui.screen, &game.profile.settings().handling);
    let mut page = play::racing(screen, handling, scene.warning().is_some(), run.restart());
    match &run.attempt {
        Some(attempt) if scene.is_waiting() => {
            let (hint, prompt) =
                (stage_hint(attempt.stage).to_owned(), play::start_prompt(game.hands.controller, true));
            let briefing =
                Briefing { heading: &heading(run, game), hint, tasks: run.tasks(), friends: Vec::new(), prompt };
            briefing.add_to(&mut page, screen, if handling.left_handed { 0.66 } else { 0.34 });
        }
        Some(_) => add_reminder(&mut page, run, game),
        None if scene.race().started() => {}
        None => friends::add_to_start(&mut page, screen, &run.standings()),
    }
    page
}

fn raiding(run: &Play, scene: &DragonScene, game: &Game) -> Page {
    let (screen, controller) = (&game.ui.screen, game.hands.controller);
    let mut page = play::raiding(screen, game.profile.settings().handling.left_handed);
    if scene.is_waiting() {
        let hint = match &run.attempt {
            Some(attempt) => stage_hint(attempt.stage).to_owned(),
            None => controls_in_brief(controller, scene.raid().classic, game),
        };
        let (friends, prompt) = (friends::rows(&run.standings()), play::start_prompt(controller, false));
        Briefing { heading: &heading(run, game), hint, tasks: run.tasks(), friends, prompt }
            .add_to(&mut page, screen, 0.64);
    } else if run.attempt.is_some() {
        add_reminder(&mut page, run, game);
    }
    page
}

/// The goal that passes the stage, or once that is met, the next.
fn add_reminder(page: &mut Page, run: &Play, game: &Game) {
    if let Some(task) = run.tasks().iter().find(|task| !task.is_done && !task.progress.is_empty()) {
        goals::add_reminder(page, &game.ui.screen, task, matches!(game.scene, Scene::Dash(_)));
    }
}

fn controls_in_brief(controller: Controller, is_classic: bool, game: &Game) -> String {
    let [_, _, flap, glide, pitch, _] =
        help::controls(controller, &game.hands.layout.relabel(&game.profile.settings().keymap));
    let controls = [(tr!("deed.flap"), flap), (tr!("deed.glide"), glide), (tr!("deed.pitch"), pitch)];
    controls.map(|(deed, how)| format!("{deed}:\u{a0}{how}"))[..if is_classic { 1 } else { 3 }].join(" · ")
}

/// The run's name, and its craft's unless that is the standard one.
fn heading(run: &Play, game: &Game) -> String {
    let setting = if matches!(game.scene, Scene::Dash(_)) { Setting::Drone } else { Setting::Breed };
    match run.craft {
        0 => run.mode_name.clone(),
        craft => format!("{} · {}", run.mode_name, setting.option_name(craft)),
    }
}

/// Why a stage was not passed, if there is more to say than that a goal was missed.
fn setback(run: &Play, scene: &Scene) -> Option<Setback> {
    match scene {
        Scene::Menu(scene) | Scene::Dash(scene) => {
            let (race, winner) = (scene.race(), scene.race().order()[0]);
            let margin =
                scene.racer().progress.finish_split().saturating_sub(race.racers[winner].progress.finish_split());
            match run.deeds.has_finished() {
                true => (winner != scene.player.seat)
                    .then(|| Setback::Beaten { role: scene.session().role(winner), margin }),
                false => Some(Setback::Out),
            }
        }
        Scene::MenuRaid(scene) | Scene::Dragon(scene) => {
            let (flown, length) = (scene.raid().distance as u32, scene.finish_line? as u32);
            (!run.deeds.has_finished()).then(|| Setback::Fell { fate: fate(scene.raid()), flown, length })
        }
    }
}
