//! The shipped encounters, and the countries that seeds make of them.

use super::*;
use std::collections::BTreeSet;

/// Classic's, which goes on from region to region by itself.
fn pieces(seed: u64, metres: f64) -> Vec<Piece> {
    let mut country = Landscape::new(Terrain::new(seed), true, &[]);
    std::iter::from_fn(|| country.lay_next(metres)).collect()
}

fn floor_at(seed: u64, x: f64) -> f32 {
    let mut landscape = Landscape::new(Terrain::new(seed), false, &[]);
    std::iter::from_fn(|| landscape.lay_next(x)).for_each(drop);
    landscape.ground.at(x).floor
}

fn every_encounter() -> impl Iterator<Item = (Biome, &'static Encounter)> {
    Biome::ALL
        .into_iter()
        .flat_map(|biome| Catalogue::newest().region(biome).iter().map(move |encounter| (biome, encounter)))
}

#[test]
fn there_are_thirty_encounters_and_a_boss_of_its_own_to_each_region() {
    let named = |roles: &[Role]| -> BTreeSet<_> {
        every_encounter().filter(|(_, it)| roles.contains(&it.role)).map(|(_, it)| &it.name).collect()
    };
    assert!(named(&[Role::Opener, Role::Rest, Role::Tense]).len() >= 30);
    for biome in Biome::ALL {
        assert_eq!(Catalogue::newest().only(biome, Role::Lair).fight.as_ref().unwrap().kind, biome.boss());
        assert_eq!(Catalogue::plain_boss(biome).boss.as_ref().unwrap().kind, biome.boss());
    }
}

#[test]
fn every_file_runs_from_left_to_right_and_its_best_line_is_in_the_air() {
    for (biome, encounter) in every_encounter() {
        let (name, (length, _)) = (&encounter.name, encounter.extent());
        for curve in [&encounter.ground, &encounter.line].into_iter().chain(&encounter.roofs) {
            assert!(curve.0.windows(2).all(|pair| pair[0].0 < pair[1].0), "{name}");
        }
        assert_eq!((encounter.ground.0[0], encounter.line.0.last().unwrap().0), ((0.0, 0.0), length), "{name}");
        for seed in 0..10 {
            let piece = Piece::new(Stop { encounter, biome, region: 0 }, ORIGIN, seed, false);
            assert!(piece.length < LONGEST_PIECE);
            for (number, column) in piece.columns().enumerate() {
                assert!(column.clearance(column.line) > 2.0, "{name} at {} m", number as f64 * STEP);
            }
        }
    }
}

#[test]
fn in_classic_two_regions_come_first_and_the_rest_in_any_order_with_tension_and_rest_in_turn() {
    let mut orders = BTreeSet::new();
    for seed in 0..40 {
        let pieces = pieces(seed, 32_000.0);
        let regions: Vec<&[Piece]> = pieces.chunk_by(|a, b| a.region == b.region).take(12).collect();
        let order: Vec<usize> = regions.iter().map(|region| region[0].biome as usize).collect();
        assert!(order[..2] == [0, 1] && order.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(order.chunks(6).all(|round| BTreeSet::from_iter(round).len() == 6));
        orders.insert(order[2..6].to_vec());
        for region in regions {
            let roles = region.iter().map(|piece| piece.encounter.role).filter(|&role| role != Role::Interlude);
            let tense: Vec<bool> = roles.map(|role| matches!(role, Role::Tense | Role::Boss)).collect();
            assert_eq!(tense, [false, true].repeat(if region[0].region < 3 { 2 } else { 3 }));
            assert!(region[0].encounter.role == Role::Opener && region[region.len() - 1].encounter.boss.is_some());
        }
    }
    assert!(orders.len() > 12);
}

#[test]
fn the_first_minute_has_forty_metres_of_relief_and_the_ground_has_no_seams() {
    for seed in 0..100 {
        let floors: Vec<f32> = (0..60).map(|step| floor_at(seed, 16.0 * f64::from(step))).collect();
        let relief = floors.iter().copied().fold(f32::MIN, f32::max) - floors.iter().copied().fold(f32::MAX, f32::min);
        assert!(relief >= 40.0, "{relief} m in seed {seed}");
    }
    for pair in pieces(3, 30_000.0).windows(2) {
        let (last, first) = (pair[0].columns().last().unwrap(), pair[1].columns().next().unwrap());
        let is_roof_whole = last.has_roof() == first.has_roof() && (last.roof - first.roof).abs() < 4.0;
        assert!((last.floor - first.floor).abs() < 1.0 && is_roof_whole, "after {}", pair[0].encounter.name);
    }
}

#[test]
fn a_circle_is_pushed_out_of_floor_roof_cliff_and_slab_by_the_shortest_way() {
    let mut ground = Ground::with_room_for(100.0);
    let plain = pieces(0, 0.0)[0].columns().next().unwrap();
    ground.extend((0..30).map(|number| Column {
        floor: if number > 20 { 25.0 } else { 0.0 },
        roof: 30.0,
        slab: (5..=10).contains(&number).then_some(ground::Slab { low: 10.0, high: 14.0, is_built: true }),
        ..plain
    }));
    let way_out =
        |x: f64, y: f64| ground.contact(dvec2(x, y), 1.0).map(|it| (it.normal.round().to_array(), it.depth.round()));
    assert_eq!([way_out(4.0, 5.0), way_out(8.9, 12.0), way_out(15.0, 8.9)], [None; 3]);
    assert_eq!([way_out(4.0, -1.0), way_out(4.0, 29.9)], [Some(([0.0, 1.0], 2.0)), Some(([0.0, -1.0], 1.0))]);
    assert_eq!([way_out(9.9, 12.0), way_out(40.8, 12.0)], [Some(([-1.0, 0.0], 1.0)); 2]);
    assert_eq!([way_out(15.0, 13.9), way_out(15.0, 9.9)], [Some(([0.0, 1.0], 1.0)), Some(([0.0, -1.0], 1.0))]);
}
