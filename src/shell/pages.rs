//! Chooses the page that is on show.

use super::activity::Activity;
use super::play::Play;
use super::{Game, Tutorial};
use crate::profile::Setting;
use crate::scene::{Lesson, Scene};
use crate::ui::pages::{lessons, missions, play, results, settings, title, tracks, transfer};
use crate::ui::words::result_of;
use crate::ui::{Mode, Page, Sheet};

/// The topmost sheet, or else the activity's own page.
pub fn current(game: &Game) -> Page {
    if let Some(page) = game.ui.sheets.last().and_then(|&sheet| of_sheet(sheet, game)) {
        return page;
    }
    let screen = &game.ui.screen;
    match &game.activity {
        Activity::Title => of_title(game),
        Activity::Playing(run) => of_run(run, game),
        Activity::Lesson(_) if game.pause.is_paused() => play::paused(screen, &game.profile, None),
        Activity::Lesson(tutorial) => of_lesson(tutorial, game),
        Activity::Replay(viewer) => {
            let playback = game.scene.playback().expect("a viewer's scene is a replay");
            play::replay(screen, playback, viewer.speed(), game.pause.is_paused())
        }
    }
}

fn of_sheet(sheet: Sheet, game: &Game) -> Option<Page> {
    let screen = &game.ui.screen;
    let profile = &game.profile;
    let keymap = &profile.settings().keymap;
    Some(match sheet {
        Sheet::Settings => settings::index(screen, game.device),
        Sheet::Sound => settings::sound(screen, profile, game.host.facts.can_vibrate),
        Sheet::Picture => settings::picture(screen, profile),
        Sheet::Controls => settings::controls(screen, profile),
        Sheet::Keys => settings::keys(screen, keymap),
        Sheet::Rebinding(index) => settings::rebinding(screen, index),
        Sheet::Transfer => transfer::transfer(screen),
        Sheet::Storage => transfer::storage(screen, game.ui.usage),
        Sheet::ConfirmDelete => transfer::confirm_delete(screen, game.ui.usage),
        Sheet::Help => lessons::help(screen, game.device, keymap),
        Sheet::Tracks => tracks::picker(screen, &game.builder.tracks.iter().collect::<Vec<_>>(), profile),
        Sheet::Cups => tracks::cups(screen, profile),
        Sheet::Missions => missions::missions(screen, profile),
        Sheet::Podium => {
            let (Activity::Playing(run), Scene::Dash(scene)) = (&game.activity, &game.scene) else { return None };
            results::podium(screen, run.cup()?, scene.player.seat, run.trophy_not_saved.as_ref())
        }
    })
}

fn of_title(game: &Game) -> Page {
    let bests = [Mode::Dash, Mode::Dragon].map(|mode| {
        let (course, best) = game.builder.usual_best(mode, &game.profile)?;
        Some(result_of(&course, best))
    });
    title::title(&game.ui.screen, bests, game.profile.settings().mute, game.host.facts.can_fill_screen)
}

fn of_run(run: &Play, game: &Game) -> Page {
    let screen = &game.ui.screen;
    let handling = &game.profile.settings().handling;
    let summary = run.summary.clone().unwrap_or_default();
    match &game.scene {
        Scene::Menu(scene) | Scene::Dash(scene) => {
            if game.pause.is_paused() {
                play::paused(screen, &game.profile, Some(Setting::PilotView))
            } else if scene.is_over() {
                results::race(screen, scene.race(), scene.player.seat, &summary, run.cup())
            } else {
                play::racing(screen, handling, scene.warning().is_some())
            }
        }
        Scene::MenuRaid(scene) | Scene::Dragon(scene) => {
            if game.pause.is_paused() {
                play::paused(screen, &game.profile, Some(Setting::AutoFire))
            } else if scene.is_over() {
                results::raid(screen, scene.raid(), &summary, &run.missions)
            } else {
                play::raiding(screen, handling.left_handed)
            }
        }
    }
}

fn of_lesson(tutorial: &Tutorial, game: &Game) -> Page {
    let settings = game.profile.settings();
    let lesson = tutorial.demo.lesson;
    let caption = match tutorial.passed {
        Some(_) if tutorial.is_on_last_lesson() => "You are ready!".to_owned(),
        Some(_) => "Well done!".to_owned(),
        None => lessons::instruction(lesson, game.device, &settings.keymap),
    };
    lessons::lesson(&game.ui.screen, settings.handling.left_handed, lesson == Lesson::Steer, caption, tutorial.tried)
}
