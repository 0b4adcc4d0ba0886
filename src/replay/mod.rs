//! Runs that can be kept: whole recordings to watch and verify, and ghosts to race and share. See docs/saves.md.

mod challenge;
mod course;
mod ghost;
mod link;
mod playback;
mod poses;
mod recorder;
mod recording;
mod tape;
mod wire;

pub use challenge::Challenge;
pub use course::Course;
pub use ghost::Ghost;
pub use link::SharedRun;
pub use link::MAX_LINK;
pub use playback::{verify, Playback, Verdict};
pub use poses::DragonPose;
pub use recorder::Recorder;
pub use recording::{Recording, Run};
pub use wire::read_track;
