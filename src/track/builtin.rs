//! The tracks that ship with the game, compiled in so that it runs from any folder.

use super::{daily, Day, Track};
use std::cell::OnceCell;
use std::rc::Rc;

/// Names a shipped track: its file's name without `.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrackId(&'static str);

struct Shipped {
    id: TrackId,
    /// What saves know it by. It is the track's for good, wherever that stands in the list.
    number: u32,
    file: &'static [u8],
}

macro_rules! shipped {
    ($number:literal, $name:literal) => {
        Shipped {
            id: TrackId($name),
            number: $number,
            file: include_bytes!(concat!("../../assets/tracks/", $name, ".ron")),
        }
    };
}

/// Cup by cup. Records and links name these, so what is solid on one never changes.
const SHIPPED: [Shipped; 20] = [
    shipped!(0, "skyline"),
    shipped!(1, "pinewood"),
    shipped!(2, "quayside"),
    shipped!(3, "mesa-drop"),
    shipped!(4, "helix"),
    shipped!(5, "hollow"),
    shipped!(6, "dry-dock"),
    shipped!(7, "needle"),
    shipped!(8, "chimney"),
    shipped!(9, "neon-mile"),
    shipped!(10, "timberline"),
    shipped!(11, "cargo-sway"),
    shipped!(12, "atrium"),
    shipped!(13, "gale-gap"),
    shipped!(14, "spillway"),
    shipped!(15, "bowtie"),
    shipped!(16, "high-dive"),
    shipped!(17, "ironworks"),
    shipped!(18, "switchback"),
    shipped!(19, "firestorm"),
];

impl TrackId {
    /// The track that a new player races.
    pub const FIRST: Self = Self("skyline");

    pub fn all() -> impl Iterator<Item = Self> {
        SHIPPED.iter().map(|shipped| shipped.id)
    }

    /// The track of that name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|id| id.0.eq_ignore_ascii_case(name))
    }

    /// The id of `track`, if it is one that ships.
    pub fn of(track: &Track) -> Option<Self> {
        SHIPPED.iter().find(|shipped| shipped.file == track.source().as_bytes()).map(|shipped| shipped.id)
    }

    pub fn from_number(number: u32) -> Option<Self> {
        Self::all().find(|id| id.number() == number)
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    /// What saves know it by.
    pub fn number(self) -> u32 {
        self.shipped().number
    }

    pub fn load(self) -> Track {
        Track::parse(self.shipped().file).expect("the tests race every shipped track")
    }

    fn shipped(self) -> &'static Shipped {
        SHIPPED.iter().find(|shipped| shipped.id == self).expect("ids are made only in this file")
    }
}

/// Every shipped track. Each is read when it is first wanted, which spares the first frame.
#[derive(Debug, Default)]
pub struct ShippedTracks([OnceCell<Rc<Track>>; SHIPPED.len()]);

impl ShippedTracks {
    pub fn get(&self, id: TrackId) -> &Rc<Track> {
        self.0[id.number() as usize].get_or_init(|| Rc::new(id.load()))
    }

    pub fn iter(&self) -> impl Iterator<Item = (TrackId, &Track)> {
        TrackId::all().map(|id| (id, &**self.get(id)))
    }
}

/// The names of the shipped tracks: their file names without `.ron`.
pub fn builtin_names() -> impl Iterator<Item = &'static str> {
    TrackId::all().map(TrackId::name)
}

/// The shipped track of that name, in any letter case, or a day's track, named as `daily-2027-01-31`.
pub fn builtin(name: &str) -> Option<Track> {
    match name.strip_prefix("daily-") {
        Some(date) => Day::parse(date).map(daily),
        None => TrackId::named(name).map(TrackId::load),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Records, medals and friends' tables are filed under these, so a change would lose them.
    #[test]
    fn the_shipped_tracks_keep_their_fingerprints() {
        let found: Vec<String> =
            TrackId::all().map(|id| format!("{} {}", id.name(), id.load().fingerprint_without_bonus())).collect();
        let released = [
            "skyline 91767bd3bf82b484",
            "pinewood 7191c1658538f3ba",
            "quayside 290ca65cd84f9dba",
            "mesa-drop 993666e70f449cdc",
            "helix 3082d0f2f1bede0f",
            "hollow 782c97970c7b3e3f",
            "dry-dock aaff8417664c0f13",
            "needle f2bd64f7b4ebb773",
            "chimney daec6efc93c9a7c6",
            "neon-mile 018f725a2a176278",
            "timberline 2972291845a0ec93",
            "cargo-sway 4f5001737441847a",
            "atrium 72696c4adf0a1bd8",
            "gale-gap ed1ca88317bc2d43",
            "spillway 919316aa202482de",
            "bowtie bda70bef679a077d",
        ];
        assert_eq!(found[..released.len()], released);
    }
}
