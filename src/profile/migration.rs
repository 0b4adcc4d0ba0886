//! Moves a save of format 1, which was one text kept twice, into the store's entries. Spare copies of entries
//! are merged in too.
//!
//! It runs at every start, because a tab with the old version may have written that text again. Such a tab knows
//! nothing of the entries, and so cannot harm them.

use super::store::SaveStore;
use super::{MemoryStorage, NotSaved, Opened, Profile, SaveData, Saved, Storage};
use std::rc::Rc;

const OLD_COPIES: [&str; 2] = ["save", "save-backup"];
const SPARE_PREFIX: &str = "spare-";
/// An empty entry that says that there are spares, so that an ordinary start need not list every name.
const SPARES_MARK: &str = "spares";

/// Nothing old is removed until all that it holds is stored elsewhere.
pub fn run(profile: &mut Profile) -> Saved {
    let spares = take_in_spares(profile);
    let copies = match take_in_old_copies(profile) {
        Ok(copies) => copies,
        Err(not_saved) => return profile.sync().and(Err(not_saved)),
    };
    let mut left_before = usize::MAX;
    while let Err(not_saved) = profile.sync() {
        // There is no room for the old and the new together. The old shrinks to what has yet to move, to make some.
        let left = profile.data.records.len();
        let Some(name) = copies.first().filter(|_| left < left_before) else { return Err(not_saved) };
        left_before = left;
        profile.data.drop_unused_tracks();
        // Until something has moved it may not shrink, in which case it stays as it is.
        let _ = profile.store.write(name, &Opened { data: profile.data.clone(), left_out: Vec::new() });
    }
    copies.into_iter().chain(spares.iter().map(String::as_str)).try_for_each(|name| profile.store.remove(name))
}

/// A browser keeps each entry in two places. Where they differ it offers the second as a spare, since only the game
/// can merge them. Returns the names to remove once they are stored.
fn take_in_spares(profile: &mut Profile) -> Vec<String> {
    if !matches!(profile.store.read(SPARES_MARK), Ok(Some(_))) {
        return Vec::new();
    }
    let mut names: Vec<String> = profile.store.names(SPARE_PREFIX).collect();
    let spares = MemoryStorage::default();
    for name in &names {
        if let Ok(Some(text)) = profile.store.read(name) {
            spares.write(&name[SPARE_PREFIX.len()..], &String::from_utf8_lossy(&text)).expect("it has no quota");
        }
    }
    profile.data.merge(&SaveStore::new(Box::new(spares)).load_all());
    names.push(SPARES_MARK.to_owned());
    names
}

/// Merges them into the profile's memory, and returns the names of those that are still needed.
fn take_in_old_copies(profile: &mut Profile) -> Result<Vec<&'static str>, NotSaved> {
    let mut copies: Vec<(&str, Opened)> = Vec::new();
    let mut merged = SaveData::default();
    let mut trouble = Ok(());
    for name in OLD_COPIES {
        match profile.store.load_or_lock::<Opened>(name) {
            Ok(Some(copy)) => {
                merged.merge(&copy.data);
                copies.push((name, copy));
            }
            Ok(None) => {}
            Err(not_saved) => trouble = Err(not_saved),
        }
    }
    profile.data.merge(&merged);
    for record in profile.data.records.values_mut() {
        // An old tab still has the ghosts that the player has since deleted.
        let without_ghost = record.without_ghost();
        if profile.store.load_record(&record.key).is_ok_and(|stored| stored.as_ref() == Some(&without_ghost)) {
            *record = Rc::new(without_ghost);
        }
    }
    trouble?;

    if let Some((name, complaint)) = copies.iter().find_map(|(name, copy)| Some((name, copy.complaint()?))) {
        profile.store.post(complaint);
        profile.store.copy_aside(name)?;
    }
    // A second copy is in the way when storage is nearly full.
    let whole = copies.iter().find(|(_, copy)| copy.data == merged).map(|&(name, _)| name);
    let mut needed = Vec::new();
    for (name, _) in copies {
        if whole.is_none_or(|whole| whole == name) {
            needed.push(name);
        } else {
            profile.store.remove(name)?;
        }
    }
    Ok(needed)
}
