//! The functions that laid out each released page.

use super::{Page, Screen};
use crate::compat::save::{Save, Setting};
use crate::input::keymap::Keymap;
use crate::input::Device;
use crate::track::ShippedTracks;
use crate::ui::{self, pages as present};

fn released(page: ui::Page) -> Page {
    Page::from(&page)
}

pub mod lessons {
    use super::*;
    pub use present::lessons::PICTURE;

    pub fn controls(device: Device, keymap: &Keymap) -> [String; 6] {
        present::help::controls(device.into(), keymap)
    }

    pub fn lesson(screen: &Screen, save: &Save, is_drone: bool, caption: String, tried: f32) -> Page {
        released(present::lessons::lesson(screen, save.is_on(Setting::LeftHanded), is_drone, caption, tried))
    }

    pub fn help(screen: &Screen, device: Device, keymap: &Keymap) -> Page {
        released(present::help::page(screen, device.into(), keymap, Default::default()))
    }
}

pub mod pages {
    use super::*;
    use crate::input::drone::Handling;
    pub use crate::input::zones::{fire_zone, job_at};
    use crate::replay::Playback;
    pub use present::play::hint_line;
    use present::play::{Paused, Restart};

    pub fn title(screen: &Screen, bests: [Option<String>; 2], is_muted: bool, can_fill_screen: bool) -> Page {
        let mut save = Save::default();
        save.set(Setting::Mute, is_muted.into());
        let (profile, tracks) = (&save.to_profile(), &ShippedTracks::load());
        released(
            present::title::Title { profile, tracks, bests, today: Default::default(), can_fill_screen }.page(screen),
        )
    }

    pub fn racing(screen: &Screen, handling: &Handling, lost: bool) -> Page {
        released(present::play::racing(screen, handling, lost, Restart::Free))
    }

    pub fn raiding(screen: &Screen, left_handed: bool) -> Page {
        released(present::play::raiding(screen, left_handed))
    }

    pub fn replay(screen: &Screen, playback: &Playback, speed: f32, paused: bool) -> Page {
        released(present::play::replay(screen, playback, speed, paused))
    }

    pub fn paused(screen: &Screen, save: &Save, setting: Option<Setting>) -> Page {
        let settings = setting.and_then(Setting::present);
        let paused = Paused {
            mode: "",
            restart: Restart::Free,
            settings: settings.as_slice(),
            tasks: Vec::new(),
            friends: Vec::new(),
            more: None,
        };
        released(paused.page(screen, &save.to_profile()))
    }

    pub fn missions(screen: &Screen, save: &Save) -> Page {
        released(present::missions::on_offer(screen, &save.to_profile()))
    }
}

pub mod results {
    use super::*;
    use crate::input::assist::Assist;
    use crate::profile::{CupRun, Level};
    use crate::rules::dragon::missions::MISSIONS;
    use crate::rules::dragon::Raid;
    use crate::rules::drone::cup::Cup;
    use crate::rules::drone::Race;
    use present::results::{Best, RunSummary, ScoredRound, Target};

    #[derive(Clone, Copy, Debug, Default)]
    pub struct Tally {
        pub best: Option<(u32, Option<Assist>)>,
        pub is_record: bool,
        pub target: Option<(u32, bool)>,
    }

    fn summary(tally: Tally) -> RunSummary {
        RunSummary {
            best: tally.best.map(|(result, assist)| Best { result, assist }),
            is_record: tally.is_record,
            target: tally.target.map(|(result, is_beaten)| Target { result, is_beaten, is_own: false }),
            ..RunSummary::default()
        }
    }

    pub fn race(screen: &Screen, race: &Race, seat: usize, tally: Tally, cup: Option<&Cup>) -> Page {
        let round = cup.map(|cup| ScoredRound {
            run: CupRun { cup: cup.table().after(race.order()), level: Level::Easy, retries: 0 },
            order: race.order().to_vec(),
        });
        released(present::race_results::page(
            screen,
            race,
            seat,
            &summary(tally),
            round.as_ref(),
            &Save::default().to_profile(),
        ))
    }

    pub fn podium(screen: &Screen, cup: &Cup, seat: usize) -> Page {
        released(present::cups::podium(screen, &cup.table(), seat, None))
    }

    pub fn raid(screen: &Screen, raid: &Raid, tally: Tally, missions: &[usize]) -> Page {
        let task = |&(text, stat, goal): &(&str, _, u32)| present::goals::Task {
            text: text.to_owned(),
            symbol: Some(ui::Symbol::Target),
            is_done: raid.tally.get(stat) >= goal,
            progress: format!("{}%", (100 * u64::from(raid.tally.get(stat)) / u64::from(goal)).min(100)),
        };
        let tasks: Vec<_> = missions.iter().filter_map(|&number| MISSIONS.get(number)).map(task).collect();
        released(present::raid_results::page(screen, raid, &summary(tally), &tasks, &Save::default().to_profile()))
    }
}

pub mod settings {
    use super::*;

    pub fn index(screen: &Screen, device: Device) -> Page {
        released(present::settings::index(screen, device == Device::Touch, ""))
    }

    pub fn sound(screen: &Screen, save: &Save, can_vibrate: bool) -> Page {
        released(present::settings::sound(screen, &save.to_profile(), can_vibrate))
    }

    pub fn picture(screen: &Screen, save: &Save) -> Page {
        released(present::settings::picture(screen, &save.to_profile()))
    }

    pub fn controls(screen: &Screen, save: &Save) -> Page {
        released(present::settings::controls(screen, &save.to_profile()))
    }

    pub fn keys(screen: &Screen, keymap: &Keymap) -> Page {
        released(present::settings::keys(screen, keymap))
    }

    pub fn rebinding(screen: &Screen, index: usize) -> Page {
        released(present::settings::rebinding(screen, index))
    }

    pub fn transfer(screen: &Screen) -> Page {
        released(present::transfer::transfer(screen))
    }
}

pub mod tracks {
    use super::*;
    use crate::profile::{Level, ProgressKey};
    use crate::track::Track;

    pub fn picker(screen: &Screen, tracks: &[Track], save: &Save) -> Page {
        let shipped = ShippedTracks::of(tracks.iter().cloned());
        released(present::track_list::page(screen, &shipped, &save.to_profile(), &[], 0.0))
    }

    pub fn cups(screen: &Screen, save: &Save) -> Page {
        released(present::cups::page(screen, &save.to_profile(), &ShippedTracks::load()))
    }

    pub fn trophy_name(cup: usize, level: usize) -> String {
        ProgressKey::Trophy { cup, level: Level::ALL[level.min(Level::ALL.len() - 1)] }.to_string()
    }
}
