//! Chooses the page over a match.

use super::{PartyRun, Step};
use crate::input::{Device, Key};
use crate::scene::Scene;
use crate::shell::run_pages::controls_in_brief;
use crate::shell::Game;
use crate::text::tr;
use crate::together::{Guest, Next, Sharing};
use crate::ui::pages::goals::Briefing;
use crate::ui::pages::party;
use crate::ui::pages::play::{self, Restart};
use crate::ui::words::{call_sign, key_name};
use crate::ui::Page;

pub fn current(run: &PartyRun, game: &Game) -> Page {
    let screen = &game.ui.screen;
    match (run.step, &game.scene) {
        (Step::Scored, _) => party::scored(screen, &run.party, run.is_track_kept),
        _ if game.pause.is_paused() => {
            let is_bereft = |guest: &Guest| run.party.sharing != Sharing::Turns && guest.has_lost_pad(&game.input.pads);
            party::paused(screen, &run.party, run.party.guests.iter().position(is_bereft))
        }
        (Step::Building { countdown }, Scene::Editor(editor)) => {
            let mut page = party::building(screen, &run.party, editor, countdown.map(|left| left.ceil() as u32));
            if editor.turns_track().is_none() {
                let footnote = sight_keys(run, game).or_else(|| party::about_hazard(editor));
                footnote.inspect(|words| party::add_footnote(&mut page, screen, words));
            }
            page
        }
        (_, Scene::Dash(scene)) if scene.is_shared() => party::racing(screen, run.party.sharing),
        (_, Scene::Dash(scene)) => {
            let page = play::racing(screen, &scene.player().input.handling, true, false, Restart::NotOffered);
            briefed(page, run, party::heading(&run.party, run.party.rounds.len()), game)
        }
        (_, Scene::Dragon(scene)) => briefed(
            play::raiding(screen, scene.left_handed),
            run,
            controls_in_brief(game.input.device, false, game),
            game,
        ),
        (Step::Flying, Scene::Editor(_)) => unreachable!("nobody flies in the editor"),
    }
}

/// `page`, with whose turn it is and what there is to beat, until that begins.
fn briefed(mut page: Page, run: &PartyRun, hint: String, game: &Game) -> Page {
    if game.scene.is_waiting() {
        let is_race = matches!(game.scene, Scene::Dash(_));
        let heading = &tr!("together.turn-of", name = call_sign(run.party.role(run.flying.start)));
        let (friends, prompt) = (party::turn_rows(&run.party), play::start_prompt(game.input.device, is_race));
        let briefing = Briefing { heading, speech: None, hint, tasks: Vec::new(), friends, prompt };
        briefing.add_to(&mut page, &game.ui.screen, if is_race { 0.34 } else { 0.64 });
    }
    page
}

/// How to do a finger's work with keys or a gamepad: those of the guest who adds, or else the last that were used.
fn sight_keys(run: &PartyRun, game: &Game) -> Option<String> {
    let adder = match run.party.next() {
        Next::Add(guest) => Some(&run.party.guests[guest]),
        _ => None,
    };
    let keys = game.input.layout.relabel(&game.profile.settings().keymap);
    let (place, change) = match adder.and_then(|guest| guest.device).unwrap_or(game.input.device) {
        Device::Touch | Device::Mouse => return None,
        Device::Keys => (key_name(&keys, Key::Flap), key_name(&keys, Key::Fire)),
        Device::RightKeys => ("Enter".to_owned(), tr!("together.right-shift").to_owned()),
        Device::Pad(_) => ("A".to_owned(), "X".to_owned()),
    };
    Some(match adder {
        Some(_) => tr!("together.add-by-keys", place = place, change = change),
        None => tr!("together.draw-by-keys", place = place, change = change),
    })
}
