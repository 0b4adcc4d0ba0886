//! The tracks that ship with the game, compiled in so that it runs from any folder.

use super::{daily, Day, Track};

macro_rules! tracks {
    ($($name:literal),*) => {
        [$(($name, include_bytes!(concat!("../../assets/tracks/", $name, ".ron")))),*]
    };
}

/// From the gentlest to the hardest. Saves name a track by its place here, so new ones go last.
const TRACKS: [(&str, &[u8]); 8] =
    tracks!("skyline", "pinewood", "quayside", "mesa-drop", "helix", "hollow", "dry-dock", "needle");

/// The names of the shipped tracks: their file names without `.ron`.
pub fn builtin_names() -> impl Iterator<Item = &'static str> {
    TRACKS.iter().map(|(name, _)| *name)
}

/// The shipped track of that name, in any letter case, or a day's track, named as `daily-2027-01-31`.
pub fn builtin(name: &str) -> Option<Track> {
    if let Some(date) = name.strip_prefix("daily-") {
        return Day::parse(date).map(daily);
    }
    let (_, file) = TRACKS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    Some(Track::parse(file).expect("the tests race every shipped track"))
}
