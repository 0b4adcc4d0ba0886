//! The picture that goes with a share: the run's best moment, under its result.

use crate::replay::{Playback, Recording};
use crate::scene::{CameraFrame, CameraMode, Cue, Highlight, Scene, LEAD_IN};
use crate::screen::Screen;
use crate::time::{ticks, DT};
use crate::ui::pages::postcard::Caption;
use crate::ui::{typeset, Cursor, Page};
use std::rc::Rc;

const TICKS_TO_A_FRAME: u32 = 3;
/// Ticks after the moment at which the picture is taken, when its flames and sparks have grown.
const DELAY: u32 = ticks(0.1);

#[derive(Debug)]
pub struct Postcard {
    /// The frames that lead up to the picture, each with its cues, so that the camera and the effects are under way.
    pub frames: Vec<(Scene, Vec<Cue>)>,
    pub page: Page,
    /// It has been on that page for long enough for all of it to have arrived.
    pub cursor: Cursor,
    pub file_name: String,
}

impl Postcard {
    /// Seconds.
    pub const FRAME: f32 = TICKS_TO_A_FRAME as f32 * DT;

    pub fn new(recording: Rc<Recording>, caption: Caption, screen: Screen) -> Self {
        let file_name = super::file_names::for_picture(&caption.course, &caption.result);
        let (page, mut cursor) = (caption.page(&screen), Cursor::default());
        cursor.pass_time(10.0);
        let frames = film(&Highlight::find(recording), screen);
        Self { frames, page: Page { lines: typeset::set(&page), ..page }, cursor, file_name }
    }
}

fn film(highlight: &Highlight, screen: Screen) -> Vec<(Scene, Vec<Cue>)> {
    let mut scene = Scene::clone(&highlight.start);
    let start = scene.playback().map_or(0, Playback::tick);
    let filmed = (highlight.tick - start).min(LEAD_IN);
    (start..highlight.tick - filmed).for_each(|_| scene.tick_unseen());
    let frame = |_| {
        let mut cues = Vec::new();
        (0..TICKS_TO_A_FRAME).for_each(|_| scene.tick(&mut cues));
        if let Scene::Dash(race) = &mut scene {
            let (elapsed, mode) = (Postcard::FRAME, CameraMode::Chase);
            race.move_cameras(&CameraFrame {
                elapsed,
                blend: 1.0,
                cues: &cues,
                mode,
                screen,
                is_calm: false,
                view_scale: 1.0,
            });
        }
        (scene.clone(), cues)
    };
    (0..(filmed + DELAY) / TICKS_TO_A_FRAME).map(frame).collect()
}
