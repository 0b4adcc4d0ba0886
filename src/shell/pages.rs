//! Chooses the page that is on show.

use super::activity::Activity;
use super::arrivals::Received;
use super::game_mode::{dare, GameMode};
use super::play::Play;
use super::{shortcuts, Game, Tutorial};
use crate::input::Controller;
use crate::scene::{DroneScene, Lesson, Scene};
use crate::ui::pages::play::Restart;
use crate::ui::pages::results::RunSummary;
use crate::ui::pages::track::Listed;
use crate::ui::pages::{coach, editor, friends, lessons, missions, naming, play, race_results, results, settings};
use crate::ui::pages::{title, track, track_list, tracks, transfer};
use crate::ui::words::result_of;
use crate::ui::{Mode, Page, Sheet, TrackRef};

/// The topmost sheet, or else the activity's own page.
pub fn current(game: &Game) -> Page {
    let mut page = choose(game);
    shortcuts::label(&mut page, game);
    page
}

fn choose(game: &Game) -> Page {
    if let Some(page) = game.ui.sheets.last().and_then(|&sheet| of_sheet(sheet, game)) {
        return page;
    }
    let screen = &game.ui.screen;
    match &game.activity {
        Activity::Title => of_title(game),
        Activity::Playing(run) => {
            let mut page = of_run(run, game);
            if game.is_test_flight() {
                editor::add_way_back(&mut page, screen);
            }
            page
        }
        // The editor is closed as soon as the player leaves it, a frame before the title takes over.
        Activity::Editing => {
            game.editor().map_or_else(|| of_title(game), |open| editor::page(screen, open, game.hands.controller))
        }
        Activity::Lesson(_) if game.pause.is_paused() => {
            play::paused(screen, &game.profile, "Lesson", None, Restart::Free)
        }
        Activity::Lesson(tutorial) => of_lesson(tutorial, game),
        Activity::Replay(viewer) => {
            if let Scene::Dash(DroneScene { shown_corner: Some(corner), .. }) = &game.scene {
                return coach::showing(screen, corner);
            }
            let playback = game.scene.playback().expect("a viewer's scene is a replay");
            play::replay(screen, playback, viewer.speed(), game.pause.is_paused())
        }
    }
}

fn of_sheet(sheet: Sheet, game: &Game) -> Option<Page> {
    let screen = &game.ui.screen;
    let profile = &game.profile;
    let keymap = &game.hands.layout.relabel(&profile.settings().keymap);
    let controller = game.hands.controller;
    Some(match sheet {
        Sheet::Settings => settings::index(
            screen,
            controller == Controller::Touch && !game.hands.has_unmapped_pad(),
            profile.player_name(),
        ),
        Sheet::Sound => settings::sound(screen, profile, game.host.facts.can_vibrate),
        Sheet::Picture => settings::picture(screen, profile),
        Sheet::Controls => settings::controls(screen, profile),
        Sheet::Keys => settings::keys(screen, keymap),
        Sheet::Rebinding(index) => settings::rebinding(screen, index),
        Sheet::Transfer => transfer::transfer(screen),
        Sheet::Storage => transfer::storage(screen, &game.ui.usage),
        Sheet::ConfirmDelete => transfer::confirm_delete(screen, &game.ui.usage),
        Sheet::ConfirmOpen => {
            let arrival = match game.waiting.as_ref()? {
                Received::Challenge(shared) => dare(shared),
                Received::Track(track, _) => format!("Your track: {}", track.name),
                Received::Replay(_) => "A replay".to_owned(),
                Received::Save(_) => "Exported progress".to_owned(),
            };
            transfer::confirm_open(screen, &arrival, game.activity.stake(&game.scene).unwrap_or_default())
        }
        Sheet::ConfirmNewCup(number) => tracks::confirm_new_cup(screen, profile.cups().under_way(number)?),
        Sheet::ConfirmForfeit => play::confirm_forfeit(screen),
        Sheet::Gamepad => settings::gamepad(screen, profile, game.hands.has_unmapped_pad()),
        Sheet::AssigningAxis(index) => settings::assigning_axis(screen, index),
        Sheet::Help => lessons::help(screen, controller, keymap),
        Sheet::Tracks => {
            track_list::page(screen, &game.builder.tracks, profile, &game.ui.deleted, game.ui.scroller.row)
        }
        Sheet::Track(reference) => {
            let listed = match reference {
                TrackRef::Shipped(id) => Listed::shipped(id, &game.builder.tracks, profile),
                TrackRef::Library(id) => Listed::of_library(profile.library_track(id)?, profile),
            };
            track::page(screen, &listed, game.ui.track_friends.as_ref(), profile)
        }
        Sheet::ShareTrack(reference) => track::share(screen, game.ui.shared_track.as_ref()?, reference),
        Sheet::Friends => {
            let run = game.activity.play()?;
            friends::page(screen, &run.mode_name, &run.standings(), profile.player_name())
        }
        Sheet::Naming => naming::page(screen, game.ui.naming.as_ref()?),
        Sheet::Checking => {
            game.check.as_ref().map(|(check, _)| transfer::checking(screen, &check.track.name, check.progress()))?
        }
        Sheet::TrackFault => transfer::track_fault(screen, &game.ui.track_fault),
        Sheet::EarlierRecords => tracks::earlier_records(screen, &game.builder.tracks, profile),
        Sheet::Coach => {
            let Scene::Dash(scene) = &game.scene else { return None };
            coach::sheet(
                screen,
                &game.activity.play()?.summary.as_ref()?.debrief,
                scene.racer().progress.finish_split(),
            )
        }
        Sheet::Cups => tracks::cups(screen, profile),
        Sheet::Missions => missions::missions(screen, profile),
        Sheet::Podium => {
            let (Activity::Playing(run), Scene::Dash(scene)) = (&game.activity, &game.scene) else { return None };
            let not_saved = run.summary.as_ref().and_then(|summary| summary.not_saved.as_ref());
            results::podium(screen, &run.round.as_ref()?.run.cup, scene.player.seat, not_saved)
        }
    })
}

fn of_title(game: &Game) -> Page {
    let bests = [Mode::Dash, Mode::Dragon].map(|mode| {
        let (course, best) = game.builder.usual_best(mode, &game.profile)?;
        Some(result_of(&course, best))
    });
    let unfinished = title::Unfinished {
        cup: game.profile.cups().latest().map(|run| &run.cup),
        challenge: game.profile.challenge().map(|shared| &shared.run),
    };
    title::title(&game.ui.screen, bests, unfinished, game.profile.settings().mute, game.host.facts.can_fill_screen)
}

fn of_run(run: &Play, game: &Game) -> Page {
    let screen = &game.ui.screen;
    let handling = &game.profile.settings().handling;
    let summary =
        || RunSummary { is_unsigned: game.profile.player_name().is_empty(), ..run.summary.clone().unwrap_or_default() };
    let with_table = |mut page: Page, has_begun: bool| {
        if !has_begun {
            friends::add_to_start(&mut page, screen, &run.standings());
        }
        page
    };
    match &game.scene {
        Scene::Menu(scene) | Scene::Dash(scene) => {
            if game.pause.is_paused() {
                let is_on_its_own = matches!(run.mode, GameMode::Race(_) | GameMode::TimeTrial(_));
                let earlier = game.profile.earlier_best(&scene.race().track).filter(|_| is_on_its_own);
                play::paused_race(
                    screen,
                    &game.profile,
                    &run.mode_name,
                    run.restart(),
                    earlier.map(|best| best.result),
                    &run.standings(),
                )
            } else if scene.is_over() {
                race_results::page(screen, scene.race(), scene.player.seat, &summary(), run.round.as_ref())
            } else {
                with_table(
                    play::racing(screen, handling, scene.warning().is_some(), run.restart()),
                    scene.race().started(),
                )
            }
        }
        Scene::MenuRaid(scene) | Scene::Dragon(scene) => {
            if game.pause.is_paused() {
                let course = scene.course().filter(|_| matches!(run.mode, GameMode::Raid { .. }));
                let earlier = course.and_then(|course| game.profile.earlier_raid(&course));
                play::paused_raid(
                    screen,
                    &game.profile,
                    &run.mode_name,
                    earlier.map(|best| best.result),
                    &run.standings(),
                )
            } else if scene.is_over() {
                results::raid(screen, scene.raid(), &summary(), &run.missions)
            } else {
                with_table(play::raiding(screen, handling.left_handed), !scene.is_waiting())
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
        None => lessons::instruction(lesson, game.hands.controller, &game.hands.layout.relabel(&settings.keymap)),
    };
    lessons::lesson(&game.ui.screen, settings.handling.left_handed, lesson == Lesson::Steer, caption, tutorial.tried)
}
