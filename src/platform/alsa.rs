//! Looks for a sound device on Linux. Without one, quad-snd's thread panics and its every call prints a complaint.

use std::ffi::{c_char, c_int, c_void};

const PLAYBACK: c_int = 0;

#[link(name = "asound")]
unsafe extern "C" {
    fn snd_lib_error_set_handler(handler: Option<extern "C" fn()>) -> c_int;
    fn snd_pcm_open(device: *mut *mut c_void, name: *const c_char, stream: c_int, mode: c_int) -> c_int;
    fn snd_pcm_close(device: *mut c_void) -> c_int;
}

/// Whether one of the devices that quad-snd tries can be opened.
pub fn has_device() -> bool {
    extern "C" fn say_nothing() {}
    let mut device = std::ptr::null_mut();
    // SAFETY: the handler reads none of its arguments, the names are C strings, and only an open device is closed.
    unsafe {
        snd_lib_error_set_handler(Some(say_nothing));
        let is_open =
            [c"default", c"pipewire"].iter().any(|name| snd_pcm_open(&mut device, name.as_ptr(), PLAYBACK, 0) >= 0);
        is_open && snd_pcm_close(device) >= 0
    }
}
