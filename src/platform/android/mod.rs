//! Android. The other half of each call is in Phone.java or Exchange.java.

mod jni;

use super::folder::Folder;
use super::{Host, Picture, SPEAKERS};
use crate::input::pad::Pad;
use crate::input::pads::PadReport;
use crate::input::{Device, Event};
use crate::profile::{Quality, Storage};
use crate::screen::Insets;
use crate::shell::{Arrival, Game, Request};
use glam::vec2;
use jni::Argument::{Bool, Int, Text};
use macroquad::miniquad::{conf::Conf, window};
use std::time::Instant;

/// Dots per inch at which Android counts a physical pixel as a logical one.
const BASE_DENSITY: f32 = 160.0;

pub struct Android {
    phone: jni::Object,
    exchange: jni::Object,
    pasted: Option<String>,
    started: Instant,
    screen_kept_on: bool,
}

/// Called on the activity's thread as it pauses. The game hears of that only in its next frame, and there may be none.
extern "C" fn stop_speakers() {
    if let Ok(Some(speakers)) = SPEAKERS.lock().as_deref_mut() {
        speakers.pause();
    }
}

impl Host for Android {
    const HAS_TEXT_ENTRY: bool = true;

    fn prepare(conf: &mut Conf) -> Result<(), String> {
        // Frames come only when asked for, so that the game uses no processor in the background.
        conf.platform.blocking_event_loop = true;
        // Phone.java hides the bars. The engine's own way would leave the game unaware of cutouts.
        conf.fullscreen = false;
        Ok(())
    }

    fn new() -> Self {
        let [phone, exchange] = ["phone", "exchange"].map(jni::Object::from_activity);
        phone.implement("stopSpeakers", stop_speakers);
        phone.run("onGameStarted", &[]);
        Self { phone, exchange, pasted: None, started: Instant::now(), screen_kept_on: false }
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn utc_offset(&self) -> i32 {
        self.phone.int("utcOffset", &[])
    }

    fn pixel_ratio(&self) -> f32 {
        let view_width = self.phone.int("viewWidth", &[]);
        self.touch_ratio() * if view_width > 0 { window::screen_size().0 / view_width as f32 } else { 1.0 }
    }

    fn touch_ratio(&self) -> f32 {
        self.phone.int("dotsPerInch", &[]) as f32 / BASE_DENSITY
    }

    fn suspend_sound(speakers: &mut quad_snd::AudioContext, is_suspended: bool) {
        if is_suspended {
            speakers.pause();
        } else {
            speakers.resume();
        }
    }

    fn is_covered(&self) -> bool {
        !self.phone.bool("mayBeHeard", &[])
    }

    fn languages(&self) -> String {
        self.phone.text("languages").unwrap_or_default()
    }

    fn is_calm(&self) -> bool {
        self.phone.bool("isCalm", &[])
    }

    fn device(&self) -> Device {
        Device::Touch
    }

    fn can_vibrate(&self) -> bool {
        self.phone.bool("canVibrate", &[])
    }

    fn insets(&self) -> Insets {
        let [top, right, bottom, left] = [0, 1, 2, 3].map(|edge| self.phone.int("inset", &[Int(edge)]) as f32);
        let ratio = self.touch_ratio();
        Insets { near: vec2(left, top) / ratio, far: vec2(right, bottom) / ratio }
    }

    fn pads(&mut self) -> Vec<PadReport> {
        let report = |index: i32| {
            let axis = |axis| self.phone.int("padAxis", &[Int(index), Int(axis)]) as f32 / 1000.0;
            let [id, model, buttons] =
                ["padId", "padModel", "padButtons"].map(|name| self.phone.int(name, &[Int(index)]) as u32);
            let pad = Pad { sticks: [0, 2].map(|x| vec2(axis(x), -axis(x + 1))), buttons: buttons as u16 };
            PadReport { id, model, pad, raw_axes: None }
        };
        (0..self.phone.int("pollPads", &[])).map(report).collect()
    }

    fn add_events(&mut self, events: &mut Vec<Event>) {
        events.extend(self.phone.bool("takeFocusLost", &[]).then_some(Event::FocusLost));
    }

    fn storage(&self) -> Box<dyn Storage> {
        Box::new(Folder(self.exchange.text("filesFolder").map(Into::into)))
    }

    fn grant(&mut self, request: &Request) {
        match request {
            &Request::Vibrate(milliseconds) => self.phone.run("vibrate", &[Int(milliseconds.into())]),
            Request::ToggleFullScreen | Request::Carry(_) | Request::Update => {}
            Request::Leave => self.phone.run("leave", &[]),
            Request::Share(link) => self.exchange.run("share", &[Text(link)]),
            Request::SaveFile { name, text } => self.exchange.run("saveFile", &[Text(name), Text(text)]),
            Request::OpenFile => self.exchange.run("openFile", &[]),
            Request::AskName { heading, name, limit } => {
                self.exchange.run("askForName", &[Text(heading), Text(name), Int(*limit as i32)])
            }
            Request::Paste => self.pasted = Some(jni::Object::activity().text("getClipboardText").unwrap_or_default()),
        }
    }

    /// On a phone that is too full for the picture, the message goes alone.
    fn share_picture(&mut self, message: &str, picture: &Picture) {
        match self.exchange.text("picturePath").map(|path| std::fs::write(path, &picture.png)) {
            Some(Ok(())) => self.exchange.run("sharePicture", &[Text(message), Text(&picture.name)]),
            _ => self.exchange.run("share", &[Text(message)]),
        }
    }

    fn arrival(&mut self) -> Option<Arrival> {
        let data = self.pasted.take().or_else(|| self.exchange.text("takeData"));
        data.map(|text| Arrival::Data(text.into()))
            .or_else(|| {
                self.exchange.text("takeNews").map(|key| Arrival::News(crate::text::named("news", key).to_owned()))
            })
            .or_else(|| self.exchange.text("takeName").map(Arrival::Name))
    }

    fn follow(&mut self, game: &Game) {
        let frame = game.view();
        if self.screen_kept_on != frame.is_in_play {
            self.screen_kept_on = frame.is_in_play;
            self.phone.run("keepScreenOn", &[Bool(self.screen_kept_on)]);
        }
        self.phone.run("holdAudioFocus", &[Bool(!frame.settings.mute)]);
        // At its finest the picture has all of the screen's pixels.
        let share = if frame.quality == Quality::High { 1.0 } else { frame.quality.pixel_ratio() / self.touch_ratio() };
        self.phone.run("setResolution", &[Int((100.0 * share.min(1.0)) as i32)]);
        if self.phone.bool("isStateWanted", &[]) {
            self.phone.run("reportState", &[Text(&game.snapshot())]);
        }
    }

    fn ask_for_frame(&self) {
        window::schedule_update();
    }
}
