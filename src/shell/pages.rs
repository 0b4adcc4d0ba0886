//! Chooses the page that is on show.

use super::activity::Activity;
use super::library::Library;
use super::{party, run_pages, shortcuts, Game, StorageLife, Tutorial};
use crate::input::Device;
use crate::journey::{Journey, Kit};
use crate::profile::ProgressKey;
use crate::scene::{Lesson, Scene};
use crate::text::tr;
use crate::ui::pages::play::{Paused, Restart};
use crate::ui::pages::title::{self, Carrying};
use crate::ui::pages::track::Listed;
use crate::ui::pages::{
    coach, cups, earlier, editor, friends, hangar, help, ladder, lessons, map, missions, naming, play, settings,
};
use crate::ui::pages::{lobby, together, track, track_list, transfer};
use crate::ui::words::{at_speed, grouped};
use crate::ui::{Page, QuickPlay, Sheet, TrackRef};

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
        Activity::Title(_) => title::page(screen, &game.profile, carrying(game)),
        Activity::Playing(run) => {
            let mut page = run_pages::current(run, game);
            if game.editing.is_test_flight(&game.scene) {
                editor::add_way_back(&mut page, screen);
            }
            page
        }
        Activity::Party(run) => party::pages::current(run, game),
        Activity::Editing => editor::page(
            screen,
            game.scene.editor().expect("the scene that is edited is the editor"),
            game.input.device,
        ),
        Activity::Lesson(_) if game.pause.is_paused() => Paused {
            mode: tr!("mode.lesson"),
            restart: Restart::Free,
            settings: &[],
            tasks: Vec::new(),
            friends: Vec::new(),
            more: None,
        }
        .page(screen, &game.profile),
        Activity::Lesson(tutorial) => of_lesson(tutorial, game),
        Activity::Drill(drill) => {
            let prompt = game.scene.is_waiting().then(|| play::start_prompt(game.input.device, true));
            coach::drill(screen, &game.profile.settings().handling, drill.tries, prompt)
        }
        Activity::Replay(viewer) => {
            if let Scene::Dash(race) = &game.scene {
                if let Some(corner) = &race.shown_corner {
                    return coach::showing(screen, corner);
                }
            }
            let playback = game.scene.playback().expect("a viewer's scene is a replay");
            play::replay(screen, playback, viewer.speed(), game.pause.is_paused())
        }
    }
}

fn of_sheet(sheet: Sheet, game: &Game) -> Option<Page> {
    let screen = &game.ui.screen;
    let profile = &game.profile;
    let keymap = &game.input.layout.relabel(&profile.settings().keymap);
    let device = game.input.device;
    Some(match sheet {
        Sheet::Settings => {
            let has_only_fingers = device == Device::Touch && !game.input.has_unmapped_pad();
            settings::index(screen, has_only_fingers, game.host.facts.can_fill_screen, profile.player_name())
        }
        Sheet::Sound => settings::sound(screen, profile, game.host.facts.can_vibrate),
        Sheet::Picture => settings::picture(screen, profile),
        Sheet::Controls => settings::controls(screen, profile),
        Sheet::Access => settings::access(screen, profile),
        Sheet::Keys => settings::keys(screen, keymap),
        Sheet::Rebinding(index) => settings::rebinding(screen, index),
        Sheet::Transfer => transfer::transfer(screen, game.host.storage_life.warning().is_some()),
        Sheet::Carry => transfer::carry(screen, game.host.storage_life == StorageLife::UntilItQuits),
        Sheet::ConfirmEmptyBin => track_list::confirm_empty_bin(screen, profile.bin().len()),
        Sheet::TrackRecords => track::records(screen, &game.library.records),
        Sheet::Storage => transfer::storage(screen, &game.ui.usage),
        Sheet::ConfirmDelete => transfer::confirm_delete(screen, &game.ui.usage),
        Sheet::ConfirmOpen => {
            let arrival = game.inbox.waiting.as_ref()?.describe();
            transfer::confirm_open(screen, &arrival, game.activity.stake(&game.scene).unwrap_or_default())
        }
        Sheet::ConfirmNewCup(number) => cups::confirm_new(screen, profile.cups().under_way(number)?),
        Sheet::ConfirmForfeit => play::confirm_forfeit(screen),
        Sheet::Gamepad => settings::gamepad(screen, profile, game.input.has_unmapped_pad()),
        Sheet::AssigningAxis(index) => settings::assigning_axis(screen, index),
        Sheet::Help => help::page(screen, device, keymap, Kit::of(profile)),
        Sheet::Tracks => track_list::page(screen, &game.builder.tracks, profile, game.ui.scroller.row),
        Sheet::Track(reference) => {
            let listed = match reference {
                TrackRef::Shipped(id) => Listed::shipped(id, &game.builder.tracks, profile),
                TrackRef::Library(id) => Listed::of_library(profile.library_track(id)?, profile),
            };
            let Library { friends, records, no_medals, .. } = &game.library;
            track::page(screen, &listed, friends.as_ref(), records, no_medals.as_deref(), profile)
        }
        Sheet::ShareTrack(reference) => track::share(screen, game.library.shared.as_ref()?, reference),
        Sheet::Friends => match game.activity.play() {
            Some(run) if !game.ui.is_on_a_tracks_page() => {
                friends::page(screen, &run.name(), &run.standings(), profile.player_name())
            }
            _ => {
                let (course, runs) = game.library.friends.as_ref()?;
                friends::page(screen, "", &friends::standings(course, runs, None), profile.player_name())
            }
        },
        Sheet::Naming => naming::page(screen, game.ui.naming.as_ref()?),
        Sheet::Checking => game
            .inbox
            .check
            .as_ref()
            .map(|(check, _)| transfer::checking(screen, &check.track().name, check.progress()))?,
        Sheet::TrackFault => transfer::track_fault(screen, &game.inbox.track_fault),
        Sheet::EarlierRecords(page) => {
            earlier::page(screen, &Vec::from_iter(game.library.earlier.iter().map(|(record, _)| record)), page)
        }
        Sheet::Details => run_pages::details(game.activity.play()?, game),
        Sheet::Coach => {
            let Scene::Dash(scene) = &game.scene else { return None };
            coach::sheet(
                screen,
                &game.activity.play()?.summary.as_ref()?.debrief,
                scene.racer().progress.finish_split(),
            )
        }
        Sheet::Together => together::page(screen, profile, &game.builder.tracks),
        Sheet::PartyTracks(page) => together::tracks(screen, profile, &game.builder.tracks, page),
        Sheet::PartyCups => together::cups(screen, &game.builder.tracks),
        Sheet::Lobby => lobby::page(screen, &game.lobby, device, keymap),
        Sheet::Missions => {
            let best = game.builder.best_in_chosen_craft(QuickPlay::Dragon, profile);
            let marked = |best| grouped(best) + &at_speed(profile.settings().speed);
            missions::on_offer(screen, profile, best.map(|(_, best)| marked(best)))
        }
        Sheet::MissionsDone => missions::done(screen, profile),
        Sheet::Map(stage) => map::page(screen, stage, profile, &game.builder.tracks, game.host.today()),
        Sheet::Promotion(next) => ladder::promotion(screen, next, profile),
        Sheet::Ending(journey) => ladder::ending(screen, journey, profile),
        Sheet::Hangar(journey, reward) => hangar::page(screen, journey, reward, profile),
        Sheet::Unlock(reward) => {
            let journey = match (game.ui.sheets.first(), &game.scene) {
                (Some(Sheet::Map(stage)), _) => stage.journey,
                (_, Scene::Dash(_)) => Journey::Dash,
                _ => Journey::Dragon,
            };
            hangar::unlock(screen, reward, journey, profile)
        }
        Sheet::Calendar => game.activity.play()?.daily(profile, &game.host)?.sheet(screen, profile.dailies()),
        Sheet::Language => settings::language(screen, profile),
        Sheet::Podium => {
            let (Activity::Playing(run), Scene::Dash(scene)) = (&game.activity, &game.scene) else { return None };
            let not_saved = run.summary.as_ref().and_then(|summary| summary.not_saved.as_ref());
            cups::podium(screen, &run.round.as_ref()?.run.cup, scene.player().seat, not_saved)
        }
    })
}

/// The step that would keep the player's progress from being forgotten, if there is one.
fn carrying(game: &Game) -> Option<Carrying> {
    let progress = game.profile.progress();
    let has_something = game.profile.coins() > 0 || progress.is_done(&ProgressKey::StorageWarning);
    match game.host.storage_life {
        _ if progress.is_done(&ProgressKey::Carried) => None,
        StorageLife::Lasting => None,
        StorageLife::AWeekUnused | StorageLife::UntilItQuits => has_something.then_some(Carrying::Out),
        StorageLife::HomeScreen => (!has_something).then_some(Carrying::In),
    }
}

fn of_lesson(tutorial: &Tutorial, game: &Game) -> Page {
    let settings = game.profile.settings();
    let lesson = tutorial.demo.lesson;
    let caption = match tutorial.passed {
        Some(_) if tutorial.is_on_last_lesson() => tr!("lesson.ready").to_owned(),
        Some(_) => tr!("lesson.well-done").to_owned(),
        None => lessons::instruction(lesson, game.input.device, &game.input.layout.relabel(&settings.keymap)),
    };
    let (screen, is_drone) = (&game.ui.screen, Lesson::DRONE.contains(&lesson));
    let mut page = lessons::lesson(screen, settings.handling.left_handed, is_drone, caption, tutorial.tried);
    if lesson == Lesson::Slide {
        play::add_pedals(&mut page, screen, &settings.handling, true);
    }
    page
}
