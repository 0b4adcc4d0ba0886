//! The page's functions, which are in web/. Each that takes a pointer reads or writes only the length given with it.

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    pub safe fn updraft_now() -> f64;
    pub safe fn updraft_utc_offset() -> i32;
    pub safe fn updraft_random() -> u32;
    pub safe fn updraft_is_framed() -> bool;
    pub safe fn updraft_update();
    /// Whether another tab has written since this was last asked.
    pub safe fn updraft_take_storage_change() -> bool;
    pub safe fn updraft_pixel_ratio() -> f32;
    pub safe fn updraft_limit_pixel_ratio(most: f32);
    pub safe fn updraft_has_lost_graphics() -> bool;
    pub safe fn updraft_allows_sound() -> bool;
    pub safe fn updraft_is_sounding() -> bool;
    pub safe fn updraft_sound_clock() -> f64;
    pub safe fn updraft_start_next_sound_at(time: f64);
    pub safe fn updraft_suspend_sound(is_suspended: bool);
    pub safe fn updraft_is_calm() -> bool;
    pub safe fn updraft_can_fill_screen() -> bool;
    pub safe fn updraft_toggle_full_screen();
    pub safe fn updraft_is_touch() -> bool;
    pub safe fn updraft_can_vibrate() -> bool;
    pub safe fn updraft_vibrate(milliseconds: u32);
    /// Edges count clockwise from the top.
    pub safe fn updraft_inset(edge: u32) -> f32;
    /// Polls the gamepads, and counts those that are connected. The next five speak of one of those, by its index.
    pub safe fn updraft_poll_pads() -> u32;
    pub safe fn updraft_pad_slot(index: u32) -> u32;
    pub safe fn updraft_pad_name(index: u32) -> usize;
    pub safe fn updraft_pad_buttons(index: u32) -> u32;
    pub safe fn updraft_pad_is_unmapped(index: u32) -> bool;
    pub safe fn updraft_pad_axis(index: u32, axis: u32) -> f32;
    /// The times that the browser's Back has been used since this was last asked.
    pub safe fn updraft_take_backs() -> u32;
    /// Keeps so many entries in the history for Back to use up.
    pub safe fn updraft_keep_history(depth: usize);
    pub safe fn updraft_keep_awake(is_wanted: bool);
    /// 0 for good, 1 for a week unused, 2 until the browser quits, and 3 for good on the home screen.
    pub safe fn updraft_storage_life() -> u32;
    pub safe fn updraft_choose_file();
    pub safe fn updraft_paste();
    /// Of the next arrival: 0 for none, 1 for data, 2 for news and 3 for a name.
    pub safe fn updraft_arrival_kind() -> u32;

    // These hold a text ready for `updraft_take`, and return its length in bytes.
    pub safe fn updraft_query() -> usize;
    pub safe fn updraft_site() -> usize;
    pub safe fn updraft_arrival() -> usize;
    pub safe fn updraft_languages() -> usize;
    /// It is empty unless there is news.
    pub safe fn updraft_keyboard_layout() -> usize;

    // These return a length, or a negative code.
    pub fn updraft_read(name: *const u8, length: usize) -> isize;
    pub fn updraft_write(name: *const u8, name_length: usize, text: *const u8, text_length: usize) -> isize;
    pub fn updraft_rename(from: *const u8, from_length: usize, to: *const u8, to_length: usize) -> isize;
    pub fn updraft_remove(name: *const u8, length: usize) -> isize;
    /// Its text is a line to each name: the size, a space and the name.
    pub safe fn updraft_list() -> isize;

    pub fn updraft_share(link: *const u8, length: usize);
    pub fn updraft_share_picture(
        message: *const u8,
        length: usize,
        name: *const u8,
        name_length: usize,
        png: *const u8,
        png_length: usize,
    );
    pub fn updraft_carry(save: *const u8, length: usize);
    pub fn updraft_download(name: *const u8, name_length: usize, text: *const u8, text_length: usize);
    pub fn updraft_ask_for_name(
        heading: *const u8,
        heading_length: usize,
        name: *const u8,
        length: usize,
        limit: usize,
    );
    pub fn updraft_take(into: *mut u8, length: usize);
    pub fn updraft_state(json: *const u8, length: usize);
    pub fn updraft_overlay(json: *const u8, length: usize);
    pub fn updraft_panic(message: *const u8, length: usize);
}

/// What the page holds ready.
pub fn take(length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    // SAFETY: the pointer and length are those of a live buffer.
    unsafe { updraft_take(bytes.as_mut_ptr(), length) }
    bytes
}

pub fn take_text(length: usize) -> String {
    String::from_utf8_lossy(&take(length)).into_owned()
}
