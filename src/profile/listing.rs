//! The library as the player sees it: no track twice, and no two with one id or one name.
//!
//! It is worked out from what is stored and changes none of that, so it cannot make two merges differ.

use super::library_track::{LibraryId, LibraryTrack, Shelf};
use super::records::hash_text;
use crate::format::names;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

#[derive(Debug, Default)]
pub struct Listing {
    /// Both have the latest first.
    pub tracks: Vec<Rc<LibraryTrack>>,
    pub bin: Vec<Rc<LibraryTrack>>,
    /// Under each listed id, the stored versions that it stands for: its own, and then its twins.
    pub versions: BTreeMap<LibraryId, Vec<Rc<LibraryTrack>>>,
}

impl Listing {
    pub fn of<'a>(stored: impl Iterator<Item = &'a Rc<LibraryTrack>>) -> Self {
        let groups = group_twins(stored);
        let mut names: BTreeSet<String> = groups.iter().map(|twins| twins[0].name.clone()).collect();
        let mut shown_names = BTreeSet::new();
        let mut listing = Self::default();
        for twins in groups {
            let mut shown = Rc::clone(&twins[0]);
            while listing.versions.contains_key(&shown.id) {
                let id = LibraryId(shown.id.0.wrapping_add(hash_text(&shown.text) | 1));
                Rc::make_mut(&mut shown).id = id;
            }
            if !shown_names.insert((shown.shelf, shown.name.clone())) {
                let name = free_name(&shown.name, |name| names.contains(name));
                names.insert(name.clone());
                Rc::make_mut(&mut shown).name = name;
            }
            listing.versions.insert(shown.id, twins);
            if shown.shelf == Shelf::Bin {
                listing.bin.push(shown);
            } else {
                listing.tracks.push(shown);
            }
        }
        for list in [&mut listing.tracks, &mut listing.bin] {
            list.sort_by_key(|track| Reverse((track.changed, track.id)));
        }
        listing
    }
}

/// Each group's first is the one to show. The groups come in the order in which they get to keep an id or a name.
fn group_twins<'a>(stored: impl Iterator<Item = &'a Rc<LibraryTrack>>) -> Vec<Vec<Rc<LibraryTrack>>> {
    let mut versions: Vec<_> = stored.filter(|version| version.shelf != Shelf::Gone).collect();
    versions.sort_by_key(|version| (version.shelf, !version.is_own, version.id));
    let mut groups: Vec<Vec<Rc<LibraryTrack>>> = Vec::new();
    let mut groups_by_name: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for version in versions {
        let namesakes = groups_by_name.entry(&version.name).or_default();
        match namesakes.iter().find(|&&group| groups[group][0].is_twin_of(version)) {
            Some(&group) => groups[group].push(Rc::clone(version)),
            None => {
                namesakes.push(groups.len());
                groups.push(vec![Rc::clone(version)]);
            }
        }
    }
    groups
}

/// `wanted`, with a number after it if it `is_taken`.
pub fn free_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = wanted.rsplit_once(' ').filter(|(_, last)| last.parse::<u16>().is_ok()).map_or(wanted, |(stem, _)| stem);
    let numbered = (2..).map(|number| format!("{} {number}", names::clean(stem, names::TRACK - 5)));
    [wanted.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).expect("some number is free")
}
