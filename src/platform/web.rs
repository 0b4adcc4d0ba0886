//! The browser. The other half of each import and export is in web/host.js.

use super::Host;
use crate::game::Request;
use crate::input::Device;
use crate::menu::Insets;
use glam::vec2;
use macroquad::miniquad::conf::Conf;
use std::cell::OnceCell;

/// The page's functions. Each that takes a pointer reads or writes only the length given with it.
mod page {
    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        pub safe fn updraft_now() -> f64;
        pub safe fn updraft_pixel_ratio() -> f32;
        pub safe fn updraft_is_touch() -> bool;
        pub safe fn updraft_can_vibrate() -> bool;
        pub safe fn updraft_vibrate(milliseconds: u32);
        /// Edges count clockwise from the top.
        pub safe fn updraft_inset(edge: u32) -> f32;
        /// These hold a text ready for `updraft_take`, and return its length in bytes.
        pub safe fn updraft_query() -> usize;
        pub fn updraft_take(into: *mut u8, length: usize);
        pub fn updraft_state(json: *const u8, length: usize);
        pub fn updraft_panic(message: *const u8, length: usize);
    }
}

thread_local! {
    static SNAPSHOT: OnceCell<Box<dyn Fn() -> String>> = const { OnceCell::new() };
}

/// Called by the page, which gets its answer through `updraft_state` once the game exists.
#[no_mangle]
extern "C" fn updraft_report_state() {
    if let Some(json) = SNAPSHOT.with(|snapshot| snapshot.get().map(|make| make())) {
        // SAFETY: the pointer and length are those of a live string.
        unsafe { page::updraft_state(json.as_ptr(), json.len()) }
    }
}

/// The text that the page holds ready.
fn take(length: usize) -> String {
    let mut bytes = vec![0; length];
    // SAFETY: the pointer and length are those of a live buffer.
    unsafe { page::updraft_take(bytes.as_mut_ptr(), length) }
    String::from_utf8_lossy(&bytes).into_owned()
}

pub struct Web;

impl Host for Web {
    fn prepare(_: &mut Conf) -> Result<(), String> {
        std::panic::set_hook(Box::new(|panic| {
            let message = panic.to_string();
            // SAFETY: the pointer and length are those of a live string.
            unsafe { page::updraft_panic(message.as_ptr(), message.len()) }
        }));
        Ok(())
    }

    fn new() -> Self {
        Self
    }

    fn now(&self) -> f64 {
        page::updraft_now()
    }

    fn pixel_ratio(&self) -> f32 {
        page::updraft_pixel_ratio()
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

    fn grant(&mut self, request: &Request) {
        match *request {
            Request::Vibrate(milliseconds) => page::updraft_vibrate(milliseconds.into()),
            Request::Leave => {}
        }
    }

    fn query(&self) -> String {
        take(page::updraft_query())
    }

    fn insets(&self) -> Insets {
        let [top, right, bottom, left] = [0, 1, 2, 3].map(|edge| page::updraft_inset(edge));
        Insets { near: vec2(left, top), far: vec2(right, bottom) }
    }

    fn publish(&self, snapshot: Box<dyn Fn() -> String>) {
        SNAPSHOT.with(|slot| drop(slot.set(snapshot)));
    }
}
