//! The controls of both games in brief, and the way to their lessons.

use super::{lead_with, plain};
use crate::input::keymap::Keymap;
use crate::input::{Device, Key};
use crate::journey::{Journey, Kit};
use crate::screen::Screen;
use crate::text::tr;
use crate::track::country::Biome;
use crate::ui::spread::Spread;
use crate::ui::words::key_name;
use crate::ui::{Command, Figure, Icon, Page, QuickPlay, Tone, Vista};

const ROW_HEIGHT: f32 = 36.0;

/// How to do each thing on `device`: steer, boost, flap, glide, pitch and breathe.
pub fn controls(device: Device, keymap: &Keymap) -> [String; 6] {
    let key = |key| key_name(keymap, key);
    let hold = |name: &str| tr!("how.hold-key", key = name);
    match device {
        Device::Touch => [
            tr!("how.drag-anywhere"),
            tr!("how.second-finger"),
            tr!("how.tap"),
            tr!("how.hold"),
            tr!("how.drag"),
            tr!("how.hold-flame"),
        ]
        .map(Into::into),
        Device::Pad(_) => {
            [tr!("how.either-stick"), "A / RT", "A", &hold("A"), tr!("how.left-stick"), "X / LT"].map(Into::into)
        }
        Device::Mouse => [
            tr!("how.click-drag"),
            &key(Key::Flap),
            tr!("how.click"),
            tr!("how.click-hold"),
            tr!("how.drag"),
            tr!("how.right-button"),
        ]
        .map(Into::into),
        Device::Keys | Device::RightKeys => [
            [Key::W, Key::A, Key::S, Key::D].map(key).join(" "),
            key(Key::Flap),
            key(Key::Flap),
            hold(&key(Key::Flap)),
            format!("{} / {}", key(Key::Up), key(Key::Down)),
            key(Key::Fire),
        ],
    }
}

pub fn page(screen: &Screen, device: Device, keymap: &Keymap, kit: Kit) -> Page {
    let [steer, boost, flap, glide, pitch, fire] = controls(device, keymap);
    let brake = if device == Device::Touch {
        tr!("how.hold-key", key = tr!("slide"))
    } else if matches!(device, Device::Pad(_)) {
        fire.clone()
    } else {
        key_name(keymap, Key::Fire)
    };
    let drone = [
        (Icon::Drag, tr!("deed.steer"), steer),
        (Icon::Boost, tr!("boost"), boost),
        (Icon::Brake, tr!("slide"), brake),
        (Icon::Target, tr!("trait.charge"), tr!("how.charge").to_owned()),
    ];
    let dragon = [
        (Icon::Finger, tr!("deed.flap"), flap),
        (Icon::Wing, tr!("deed.glide"), glide),
        (Icon::Drag, tr!("deed.pitch"), pitch),
        (Icon::Flame, tr!("fire"), fire),
    ];
    let lessons = vec![
        plain("learn-dash", tr!("help.learn-drone"), Command::Learn(QuickPlay::Dash)),
        plain("learn-dragon", tr!("help.learn-dragon"), Command::Learn(QuickPlay::Dragon)),
    ];
    let mut spread = Spread::sheet("help", screen, None, lessons);
    spread.head(tr!("help"), "");
    let (cards, mut page) = (spread.split(0.5), spread.page);
    let vistas = [Vista::City, Vista::Raid(Biome::Vale)];
    for (index, rows) in [drone, dragon].into_iter().enumerate() {
        let mut area = page.card(cards[index]);
        let table = area.cut_bottom((4.0 * ROW_HEIGHT).min(0.7 * area.size.y));
        page.show(Figure::Vista(vistas[index], 0.85), area);
        page.show(Figure::Craft(Journey::BOTH[index], kit), area.shrunk(4.0));
        for (place, (icon, deed, how)) in rows.into_iter().enumerate() {
            let mut row = table.cell(place, 1, 4, 0.0);
            lead_with(&mut page, Figure::Icon(icon), &mut row, 22.0);
            page.say(deed, row.cut_left(0.38 * row.size.x), 17.0, 0.0, Tone::Plain);
            page.say(&how, row, 17.0, 1.0, Tone::Bright);
        }
    }
    page
}
