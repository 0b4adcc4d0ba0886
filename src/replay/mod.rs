//! Runs that can be kept: whole recordings to watch and verify, and ghosts to race and share. See docs/formats.md.

mod course;
mod ghost;
mod link;
mod playback;
mod poses;
mod recorder;
mod recording;
mod run_result;
mod scoring;
mod tape;
mod wire;
mod wire_replay;

pub use course::Course;
pub use ghost::Ghost;
pub use link::MAX_LINK;
pub use playback::{verify, Playback, Verdict};
pub use poses::DragonPose;
pub use recorder::Recorder;
pub use recording::{RecordedRun, Recording};
pub use run_result::RunResult;
pub use scoring::Scoring;
pub use wire::read_track;
