//! Where players take their seats for a match.

use super::primary;
use super::together::contest_name;
use crate::input::keymap::Keymap;
use crate::input::{Device, Key};
use crate::profile::Setting;
use crate::screen::Screen;
use crate::text::tr;
use crate::together::{guest_role, Contest, Guest, Lobby, Sharing};
use crate::ui::spread::Spread;
use crate::ui::words::{call_sign, key_name};
use crate::ui::{Button, Command, Figure, Icon, Look, Page, PartyAction, Tone, TARGET};
use glam::Vec2;

/// The height of a body that has room for a heading.
const ROOMY: f32 = 250.0;

/// `device` is what the game was last played with.
pub fn page(screen: &Screen, lobby: &Lobby, device: Device, keys: &Keymap) -> Page {
    let start =
        lobby.guests().nth(1).map(|_| primary("start", tr!("together.start"), Command::Party(PartyAction::Start)));
    let mut options = Vec::new();
    if lobby.contest.has_laps() {
        options.push(choice("laps", tr!("setting.laps"), PartyAction::ChangeLaps).with_detail(lobby.laps.to_string()));
    }
    if lobby.offers_pilots() {
        let pilots = if lobby.has_pilots { tr!("together.fill-the-grid") } else { tr!("together.no-pilots") };
        options.push(choice("pilots", tr!("setting.rivals"), PartyAction::TogglePilots).with_detail(pilots));
    }
    let mut spread = Spread::sheet("lobby", screen, start, options);
    if spread.body.size.y > ROOMY {
        spread.head(contest_name(&lobby.contest), "");
    }
    if lobby.contest != Contest::Raid {
        add_tabs(&mut spread, lobby.sharing);
    }
    let how = match (lobby.sharing, device) {
        (Sharing::Turns, _) => tr!("together.how-to-join.turns").to_owned(),
        (_, Device::Touch) => tr!("together.how-to-join.touch").to_owned(),
        _ => tr!("together.how-to-join.keys", key = key_name(keys, Key::Flap)),
    };
    spread.page.say(&how, spread.body.cut_top(32.0).shrunk(2.0), 15.0, 0.5, Tone::Quiet);

    let count = lobby.seats().len();
    for (seat, guest) in lobby.seats().iter().enumerate() {
        let (mut card, role) = (spread.cell(seat, count, [count, if count > 4 { 3 } else { 2 }]), guest_role(seat));
        let mut foot = card.cut_bottom(TARGET);
        let touch = Command::Party(PartyAction::TouchSeat(seat));
        let button =
            Button::new(format!("seat-{}", seat + 1), call_sign(role), Look::Seat(role, guest.is_some()), touch)
                .at(card);
        match guest {
            Some(guest) => {
                let vacate = Command::Party(PartyAction::Vacate(seat));
                let assist = Setting::Assist.option_name(guest.assist as usize);
                spread.page.buttons.push(button.with_detail(if lobby.contest == Contest::Raid { "" } else { assist }));
                if let Some(device) = device_name(guest).filter(|_| lobby.sharing != Sharing::Turns) {
                    spread.page.say(device, foot.cut_left(foot.size.x - TARGET), 14.0, 0.5, Tone::Quiet);
                }
                let leave = foot.place(Vec2::splat(TARGET), 0.5, 0.0);
                spread.page.buttons.push(
                    Button::new(format!("leave-{}", seat + 1), tr!("together.leave"), Look::Round(Icon::Close), vacate)
                        .at(leave),
                );
            }
            None => spread.page.buttons.push(Button { label: tr!("together.join").to_owned(), ..button }),
        }
    }
    spread.page
}

fn choice(id: &'static str, label: &str, action: PartyAction) -> Button {
    Button::new(id, label, Look::Choice, Command::Party(action))
}

fn add_tabs(spread: &mut Spread, chosen: Sharing) {
    let tabs = [
        ("side-by-side", tr!("together.side-by-side"), Sharing::SideBySide),
        ("face-to-face", tr!("together.face-to-face"), Sharing::FaceToFace),
        ("take-turns", tr!("together.take-turns"), Sharing::Turns),
    ];
    let row = spread.body.cut_top(TARGET);
    spread.page.show(Figure::Card, row);
    for (index, (id, label, sharing)) in tabs.into_iter().enumerate() {
        let tab = Button::new(id, label, Look::Tab(sharing == chosen), Command::Party(PartyAction::ShareBy(sharing)));
        spread.page.buttons.push(tab.at(row.cell(index, tabs.len(), 1, 0.0)));
    }
}

fn device_name(guest: &Guest) -> Option<&'static str> {
    match guest.device? {
        Device::Touch | Device::Mouse => None,
        Device::Keys => Some(tr!("together.left-keys")),
        Device::RightKeys => Some(tr!("together.arrows")),
        Device::Pad(_) => Some(tr!("together.pad")),
    }
}

/// How to fly with `device` on a shared screen, in one line.
pub fn controls_of(device: Device, keys: &Keymap) -> String {
    let name = |key| key_name(keys, key);
    let (steer, boost, slide) = match device {
        Device::Keys => ([Key::W, Key::A, Key::S, Key::D].map(name).join(" "), name(Key::Flap), name(Key::Fire)),
        Device::RightKeys => {
            (tr!("together.arrows").to_owned(), "Enter".to_owned(), tr!("together.right-shift").to_owned())
        }
        Device::Pad(_) => (tr!("together.stick").to_owned(), "RT".to_owned(), "LT".to_owned()),
        Device::Touch | Device::Mouse => return tr!("together.any-control").to_owned(),
    };
    format!("{steer} · {}: {boost} · {}: {slide}", tr!("boost"), tr!("slide"))
}
