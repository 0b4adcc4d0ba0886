//! The tracks that ship with the game, compiled in so that it runs from any folder.

use super::Track;

/// The track raced when none is named.
pub const DEFAULT_TRACK: &str = "skyline";

const TRACKS: [(&str, &[u8]); 1] = [(DEFAULT_TRACK, include_bytes!("../../assets/tracks/skyline.ron"))];

/// The names of the shipped tracks: their file names without `.ron`.
pub fn builtin_names() -> impl Iterator<Item = &'static str> {
    TRACKS.iter().map(|(name, _)| *name)
}

/// The shipped track of that name, in any letter case.
pub fn builtin(name: &str) -> Option<Track> {
    let (_, file) = TRACKS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some(Track::parse(file).expect("the tests race every shipped track"))
}
