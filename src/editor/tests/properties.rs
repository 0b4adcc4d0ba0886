//! What holds whatever is done to a track.

use super::*;
use crate::track::{daily, Day};

/// More than any test here has to undo.
const MOST_STEPS: usize = 1_000;

fn any_edit(file: &TrackFile, rng: &mut Rng) -> Edit {
    let item = Item::all(file).nth(rng.below(Item::all(file).count())).unwrap();
    let spot = vec2(rng.spread(200.0), rng.spread(200.0));
    match rng.below(13) {
        0 => Edit::Move(item, spot * if rng.chance(0.1) { 100.0 } else { 1.0 }),
        1 => Edit::Raise(item, rng.spread(200.0)),
        2 => Edit::Turn(item, rng.spread(180.0)),
        3 => Edit::Resize(item, rng.range(0.0, 6.0)),
        4 => Edit::Change(item),
        5 | 6 => Edit::Delete(item),
        7 => Edit::AddGate(rng.below(file.waypoints.len()), Vec3::new(spot.x, rng.spread(30.0), spot.y)),
        8 | 9 => Edit::Place(Piece::ALL[rng.below(5)], spot),
        10 => [Edit::NextTheme, Edit::NextTime, Edit::NextLaps][rng.below(3)].clone(),
        11 => Edit::ToggleOpen,
        _ => Edit::Rename(["a \"b\" \\ c", "// ) ]", "Щ\u{301} 🐉", "'\0\t\u{a0}“x”"][rng.below(4)].into()),
    }
}

fn any_start(seed: u64) -> TrackFile {
    match TrackId::all().nth(seed as usize % 20) {
        Some(id) => id.load().file(),
        None if seed.is_multiple_of(2) => daily(Day(20_900 + seed as u32)).file(),
        None => with_an_oval().file().clone(),
    }
}

#[test]
fn any_edits_undone_give_the_first_track_and_redone_the_last() {
    for seed in 0..40 {
        let (first, mut rng) = (any_start(seed), Rng::new(seed));
        let mut editor = on(first.clone());
        for _ in 0..30 {
            editor.edit(&any_edit(editor.file(), &mut rng));
        }
        let last = editor.file().clone();
        assert_ne!(last, first);
        (0..MOST_STEPS).for_each(|_| editor.act(EditorAction::Undo));
        assert_eq!(*editor.file(), first, "seed {seed}");
        (0..MOST_STEPS).for_each(|_| editor.act(EditorAction::Redo));
        assert_eq!(*editor.file(), last, "seed {seed}");
    }
}

#[test]
fn a_track_that_is_written_or_linked_reads_back_the_same() {
    let mut linked = 0;
    for seed in 0..40 {
        let (mut editor, mut rng) = (on(any_start(seed)), Rng::new(seed));
        for _ in 0..12 {
            let file = editor.file();
            assert_eq!(TrackFile::parse(&file.to_text()).as_ref(), Ok(file), "seed {seed}");
            if let Ok(track) = file.to_track() {
                let link = track.link("").unwrap();
                assert_eq!(Track::from_link(&link.as_bytes()[1..]), Ok(track), "seed {seed}");
                linked += 1;
            }
            editor.edit(&any_edit(file, &mut rng));
        }
    }
    assert!(linked > 300, "{linked}");
}

/// Each is tried as the editor leaves it with everything altered, and with its places and sizes to the centimetre.
#[test]
fn twenty_gates_and_twenty_obstacles_are_a_link_of_under_a_thousand_characters() {
    let mut longest = [0, 0];
    for seed in 0..30 {
        let (mut editor, mut rng) = (with_an_oval(), Rng::new(seed));
        for _ in editor.file().waypoints.len()..20 {
            let after = rng.below(editor.file().waypoints.len());
            editor.edit(&Edit::AddGate(
                after,
                editor.gate(after).centre + Vec3::new(rng.spread(30.0), 9.0, rng.spread(30.0)),
            ));
        }
        for index in 0..20 {
            let piece = [Piece::Block, Piece::Pillar, Piece::Swinger][rng.below(3)];
            editor.edit(&Edit::Place(piece, vec2(rng.spread(300.0), 150.0 + rng.range(0.0, 150.0))));
            for item in [Item::Gate(index), Item::Obstacle(index)] {
                editor.edit(&Edit::Turn(item, rng.spread(90.0)));
                editor.edit(&Edit::Resize(item, rng.range(0.6, 1.8)));
                editor.edit(&Edit::Raise(item, rng.range(0.0, 15.0)));
                editor.edit(&Edit::Change(item));
            }
        }
        let edited = TrackFile { name: "The long way round the old quarry".into(), ..editor.file().clone() };
        let mut written = edited.clone();
        let mut ragged = |numbers: &mut [f32; 3]| {
            *numbers = numbers.map(|number| ((number + rng.range(0.0, 0.5)) * 100.0).round() / 100.0)
        };
        for entry in &mut written.waypoints {
            ragged(&mut entry.position);
        }
        for entry in &mut written.obstacles {
            ragged(&mut entry.center);
            ragged(&mut entry.size);
            entry.swing = None;
        }
        for (file, longest) in [edited, written].iter().zip(&mut longest) {
            *longest = file.to_track().unwrap().link("https://example.github.io/updraft/").unwrap().len().max(*longest);
        }
    }
    println!("the longest links: {longest:?}");
    assert!(longest.iter().all(|&length| length < 1_000), "{longest:?}");
}
