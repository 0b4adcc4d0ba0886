//! The browser. The other half of each import and export is in web/.

mod overlay;
mod page;
mod storage;

use super::{Host, Picture};
use crate::format::envelope::CRC;
use crate::input::pad::Pad;
use crate::input::pads::PadReport;
use crate::input::{Device, Event, Key, KeyboardLayout};
use crate::profile::Storage;
use crate::screen::Insets;
use crate::shell::{Arrival, Game, Request, StorageLife};
use glam::vec2;
use page::{take, take_text};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use storage::LocalStorage;

thread_local! {
    static GAME: OnceCell<Rc<RefCell<Game>>> = const { OnceCell::new() };
}

/// Called by the page, which gets its answer through `updraft_state` once the game exists.
#[no_mangle]
extern "C" fn updraft_report_state() {
    if let Some(json) = GAME.with(|game| game.get().map(|game| game.borrow().snapshot())) {
        // SAFETY: the pointer and length are those of a live string.
        unsafe { page::updraft_state(json.as_ptr(), json.len()) }
    }
}

/// Called by the page when it is hidden or closed, after which there may be no frame.
#[no_mangle]
extern "C" fn updraft_flush_save() {
    GAME.with(|game| game.get().map(|game| game.borrow_mut().flush_save()));
}

pub struct Web {
    /// As the page last heard it.
    overlay: String,
    storage_life: StorageLife,
}

impl Host for Web {
    const NEEDS_SOUND_THREAD: bool = false;
    const HAS_TEXT_ENTRY: bool = true;

    fn new() -> Self {
        // The engine sets a hook of its own as it starts, so this must come later.
        std::panic::set_hook(Box::new(|panic| {
            let message = panic.to_string();
            // SAFETY: the pointer and length are those of a live string.
            unsafe { page::updraft_panic(message.as_ptr(), message.len()) }
        }));
        let storage_life = match page::updraft_storage_life() {
            1 => StorageLife::AWeekUnused,
            2 => StorageLife::UntilItQuits,
            3 => StorageLife::HomeScreen,
            _ => StorageLife::Lasting,
        };
        Self { overlay: String::new(), storage_life }
    }

    fn now(&self) -> f64 {
        page::updraft_now()
    }

    fn utc_offset(&self) -> i32 {
        page::updraft_utc_offset()
    }

    fn random_number(&self) -> u64 {
        u64::from(page::updraft_random()) << 32 | u64::from(page::updraft_random())
    }

    fn has_lasting_address(&self) -> bool {
        !page::updraft_is_framed()
    }

    fn pixel_ratio(&self) -> f32 {
        page::updraft_pixel_ratio()
    }

    fn touch_ratio(&self) -> f32 {
        1.0
    }

    fn has_lost_graphics(&mut self) -> bool {
        page::updraft_has_lost_graphics()
    }

    fn idle(&self) -> bool {
        true
    }

    fn allows_sound(&self) -> bool {
        page::updraft_allows_sound()
    }

    fn sound_clock() -> f64 {
        page::updraft_sound_clock()
    }

    fn start_next_sound_at(time: f64) {
        page::updraft_start_next_sound_at(time);
    }

    fn is_playable(sound: &quad_snd::Sound) -> bool {
        // What is started while the speakers are stopped would all be heard at once, later.
        sound.is_loaded() && page::updraft_is_sounding()
    }

    fn suspend_sound(_: &mut quad_snd::AudioContext, is_suspended: bool) {
        page::updraft_suspend_sound(is_suspended);
    }

    fn languages(&self) -> String {
        take_text(page::updraft_languages())
    }

    fn is_calm(&self) -> bool {
        page::updraft_is_calm()
    }

    fn can_fill_screen(&self) -> bool {
        page::updraft_can_fill_screen()
    }

    fn follow(&mut self, game: &Game) {
        let frame = game.view();
        page::updraft_limit_pixel_ratio(frame.quality.pixel_ratio());
        page::updraft_keep_history(frame.depth);
        page::updraft_keep_awake(frame.is_in_play);
        let overlay = overlay::to_json(&frame);
        if overlay != self.overlay {
            // SAFETY: the pointer and length are those of a live string.
            unsafe { page::updraft_overlay(overlay.as_ptr(), overlay.len()) }
            self.overlay = overlay;
        }
    }

    fn device(&self) -> Device {
        if page::updraft_is_touch() {
            Device::Touch
        } else {
            Device::Keys
        }
    }

    fn can_vibrate(&self) -> bool {
        page::updraft_can_vibrate()
    }

    fn pads(&mut self) -> Vec<PadReport> {
        let report = |index: u32| {
            let axis = |axis: usize| page::updraft_pad_axis(index, axis as u32);
            PadReport {
                id: page::updraft_pad_slot(index),
                model: CRC.checksum(&take(page::updraft_pad_name(index))),
                pad: Pad {
                    sticks: [0, 2].map(|x| vec2(axis(x), -axis(x + 1))),
                    buttons: page::updraft_pad_buttons(index) as u16,
                },
                raw_axes: page::updraft_pad_is_unmapped(index).then(|| std::array::from_fn(axis)),
            }
        };
        (0..page::updraft_poll_pads()).map(report).collect()
    }

    fn keyboard_layout(&mut self) -> Option<KeyboardLayout> {
        let length = page::updraft_keyboard_layout();
        (length > 0).then(|| KeyboardLayout::parse(&take_text(length)))
    }

    fn add_events(&mut self, events: &mut Vec<Event>) {
        for _ in 0..page::updraft_take_backs() {
            events.extend([Event::KeyDown(Key::Back), Event::KeyUp(Key::Back)]);
        }
    }

    fn storage_life(&self) -> StorageLife {
        self.storage_life
    }

    fn storage(&self) -> Box<dyn Storage> {
        Box::new(LocalStorage)
    }

    fn own_address(&self) -> String {
        take_text(page::updraft_site())
    }

    fn grant(&mut self, request: &Request) {
        // SAFETY, of each call: the pointers and lengths are those of live strings.
        match request {
            &Request::Vibrate(milliseconds) => page::updraft_vibrate(milliseconds.into()),
            Request::ToggleFullScreen => page::updraft_toggle_full_screen(),
            Request::Leave => {}
            Request::Share(link) => unsafe { page::updraft_share(link.as_ptr(), link.len()) },
            Request::SaveFile { name, text } => unsafe {
                page::updraft_download(name.as_ptr(), name.len(), text.as_ptr(), text.len())
            },
            Request::Carry(save) => unsafe { page::updraft_carry(save.as_ptr(), save.len()) },
            Request::Update => page::updraft_update(),
            Request::OpenFile => page::updraft_choose_file(),
            Request::Paste => page::updraft_paste(),
            Request::AskName { heading, name, limit } => unsafe {
                page::updraft_ask_for_name(heading.as_ptr(), heading.len(), name.as_ptr(), name.len(), *limit)
            },
        }
    }

    fn share_picture(&mut self, message: &str, Picture { name, png }: &Picture) {
        // SAFETY: the pointers and lengths are those of live strings and bytes.
        unsafe {
            page::updraft_share_picture(
                message.as_ptr(),
                message.len(),
                name.as_ptr(),
                name.len(),
                png.as_ptr(),
                png.len(),
            )
        }
    }

    fn arrival(&mut self) -> Option<Arrival> {
        if page::updraft_take_storage_change() {
            return Some(Arrival::SaveChanged);
        }
        match page::updraft_arrival_kind() {
            0 => None,
            1 => Some(Arrival::Data(take(page::updraft_arrival()))),
            2 => Some(Arrival::News(take_text(page::updraft_arrival()))),
            _ => Some(Arrival::Name(take_text(page::updraft_arrival()))),
        }
    }

    fn query(&self) -> String {
        take_text(page::updraft_query())
    }

    fn insets(&self) -> Insets {
        let [top, right, bottom, left] = [0, 1, 2, 3].map(|edge| page::updraft_inset(edge));
        Insets { near: vec2(left, top), far: vec2(right, bottom) }
    }

    fn publish(&self, game: Rc<RefCell<Game>>) {
        GAME.with(|slot| drop(slot.set(game)));
    }
}
