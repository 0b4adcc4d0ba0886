//! The browser. The other half of each import and export is in web/.

use super::Host;
use crate::input::pad::Pad;
use crate::input::Device;
use crate::profile::Storage;
use crate::screen::Insets;
use crate::shell::{Arrival, Game, Request};
use glam::vec2;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// The page's functions. Each that takes a pointer reads or writes only the length given with it.
mod page {
    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        pub safe fn updraft_now() -> f64;
        pub safe fn updraft_pixel_ratio() -> f32;
        pub safe fn updraft_limit_pixel_ratio(most: f32);
        pub safe fn updraft_has_lost_graphics() -> bool;
        pub safe fn updraft_allows_sound() -> bool;
        pub safe fn updraft_is_sounding() -> bool;
        pub safe fn updraft_suspend_sound(is_suspended: bool);
        pub safe fn updraft_is_calm() -> bool;
        pub safe fn updraft_can_fill_screen() -> bool;
        pub safe fn updraft_toggle_full_screen();
        pub safe fn updraft_is_touch() -> bool;
        pub safe fn updraft_can_vibrate() -> bool;
        pub safe fn updraft_vibrate(milliseconds: u32);
        /// Edges count clockwise from the top.
        pub safe fn updraft_inset(edge: u32) -> f32;
        /// Polls the gamepad, whose axes can then be asked for.
        pub safe fn updraft_pad_buttons() -> u32;
        pub safe fn updraft_pad_axis(axis: u32) -> f32;
        pub safe fn updraft_choose_file();
        pub safe fn updraft_paste();
        /// Of the next arrival: 0 for none, 1 for data and 2 for news.
        pub safe fn updraft_arrival_kind() -> u32;

        // These hold a text ready for `updraft_take`, and return its length in bytes.
        pub safe fn updraft_query() -> usize;
        pub safe fn updraft_site() -> usize;
        pub safe fn updraft_arrival() -> usize;

        // These return a length, or a negative code.
        pub fn updraft_read(name: *const u8, length: usize) -> isize;
        pub fn updraft_write(name: *const u8, name_length: usize, text: *const u8, text_length: usize) -> isize;
        pub fn updraft_rename(from: *const u8, from_length: usize, to: *const u8, to_length: usize) -> isize;
        pub fn updraft_remove(name: *const u8, length: usize) -> isize;
        /// Its text is a line to each name: the size, a space and the name.
        pub safe fn updraft_list() -> isize;

        pub fn updraft_share(link: *const u8, length: usize);
        pub fn updraft_download(name: *const u8, name_length: usize, text: *const u8, text_length: usize);
        pub fn updraft_take(into: *mut u8, length: usize);
        pub fn updraft_state(json: *const u8, length: usize);
        pub fn updraft_panic(message: *const u8, length: usize);
    }
}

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

/// What the page holds ready.
fn take(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the pointer and length are those of a live buffer.
    unsafe { page::updraft_take(bytes.as_mut_ptr(), length) }
    bytes
}

fn take_text(length: usize) -> String {
    String::from_utf8_lossy(&take(length)).into_owned()
}

#[derive(Debug)]
struct LocalStorage;

impl LocalStorage {
    /// What a call returned: the length of a text, or none for a name that has no text.
    fn outcome(code: isize) -> Result<Option<usize>, String> {
        match code {
            -2 => Err("this browser blocks storage".to_owned()),
            -3 => Err("this browser's storage is full".to_owned()),
            length => Ok(length.try_into().ok()),
        }
    }
}

// SAFETY, of each call: the pointers and lengths are those of live strings.
impl Storage for LocalStorage {
    fn read(&self, name: &str, _: usize) -> Result<Option<Vec<u8>>, String> {
        Ok(Self::outcome(unsafe { page::updraft_read(name.as_ptr(), name.len()) })?.map(take))
    }

    fn write(&self, name: &str, text: &str) -> Result<(), String> {
        Self::outcome(unsafe { page::updraft_write(name.as_ptr(), name.len(), text.as_ptr(), text.len()) }).map(drop)
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        Self::outcome(unsafe { page::updraft_rename(from.as_ptr(), from.len(), to.as_ptr(), to.len()) }).map(drop)
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        Self::outcome(unsafe { page::updraft_remove(name.as_ptr(), name.len()) }).map(drop)
    }

    fn list(&self) -> Result<Vec<(String, usize)>, String> {
        let listing = Self::outcome(page::updraft_list())?.map(take_text).unwrap_or_default();
        let entries = listing.lines().filter_map(|line| line.split_once(' '));
        Ok(entries.map(|(size, name)| (name.to_owned(), size.parse().unwrap_or(0))).collect())
    }
}

pub struct Web;

impl Host for Web {
    fn new() -> Self {
        // The engine sets a hook of its own as it starts, so this must come later.
        std::panic::set_hook(Box::new(|panic| {
            let message = panic.to_string();
            // SAFETY: the pointer and length are those of a live string.
            unsafe { page::updraft_panic(message.as_ptr(), message.len()) }
        }));
        Self
    }

    fn now(&self) -> f64 {
        page::updraft_now()
    }

    fn pixel_ratio(&self) -> f32 {
        page::updraft_pixel_ratio()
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

    fn is_playable(sound: &quad_snd::Sound) -> bool {
        // What is started while the speakers are stopped would all be heard at once, later.
        sound.is_loaded() && page::updraft_is_sounding()
    }

    fn suspend_sound(_: &mut quad_snd::AudioContext, is_suspended: bool) {
        page::updraft_suspend_sound(is_suspended);
    }

    fn is_calm(&self) -> bool {
        page::updraft_is_calm()
    }

    fn can_fill_screen(&self) -> bool {
        page::updraft_can_fill_screen()
    }

    fn follow(&mut self, game: &Game) {
        page::updraft_limit_pixel_ratio(game.view().quality.pixel_ratio());
    }

    fn device(&self) -> Device {
        if page::updraft_is_touch() {
            Device::Touch
        } else {
            Device::Desk
        }
    }

    fn can_vibrate(&self) -> bool {
        page::updraft_can_vibrate()
    }

    fn pad(&mut self) -> Pad {
        let buttons = page::updraft_pad_buttons() as u16;
        Pad { sticks: [0, 2].map(|x| vec2(page::updraft_pad_axis(x), -page::updraft_pad_axis(x + 1))), buttons }
    }

    fn storage(&self) -> Box<dyn Storage> {
        Box::new(LocalStorage)
    }

    fn site(&self) -> String {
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
            Request::OpenFile => page::updraft_choose_file(),
            Request::Paste => page::updraft_paste(),
        }
    }

    fn arrival(&mut self) -> Option<Arrival> {
        match page::updraft_arrival_kind() {
            0 => None,
            1 => Some(Arrival::Data(take(page::updraft_arrival()))),
            _ => Some(Arrival::News(take_text(page::updraft_arrival()))),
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
