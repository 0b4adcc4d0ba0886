//! Whether a scene is being recorded, or is itself a recording.

use crate::replay::{Playback, Recorder, Recording};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub enum RecordingState {
    Off,
    Recording(Recorder),
    /// The run has ended. It has no recording if it was too long to keep.
    Finished(Option<Rc<Recording>>),
    Playing(Playback),
}

impl RecordingState {
    /// The recording, which `wrap_up` makes of a run that is still going on.
    pub fn recording(&self, wrap_up: impl FnOnce(&Recorder) -> Option<Recording>) -> Option<Rc<Recording>> {
        match self {
            Self::Off => None,
            Self::Recording(recorder) => wrap_up(recorder).map(Rc::new),
            Self::Finished(recording) => recording.clone(),
            Self::Playing(playback) => Some(Rc::clone(playback.recording())),
        }
    }

    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Playing(playback) => Some(playback),
            _ => None,
        }
    }
}
