//! Each generator's encounters and things. Their files in `assets/raid/` are built in, and read once.

use super::{Biome, Encounter, EntityKind, Role, Traits};
use crate::format::text_file::parse;
use crate::track::Terrain;
use std::collections::BTreeMap;
use std::sync::LazyLock;

macro_rules! region {
    ($folder:literal: $($name:literal),+) => {
        &[$((concat!($folder, "/", $name), include_str!(concat!("../../../assets/raid/", $folder, "/", $name, ".ron")))),+]
    };
}

/// The name and the text of each of a region's encounters. A seed picks among them by their places in the list.
type RegionFiles = &'static [(&'static str, &'static str)];

/// One generator's files.
#[derive(Debug)]
struct Files {
    things: &'static str,
    practice: &'static str,
    /// In the order of [`Biome::ALL`].
    regions: [RegionFiles; 6],
}

/// Generator 2 is released, so neither this list nor its files may change. New encounters need a new generator.
#[rustfmt::skip]
static SECOND: Files = Files {
    things: include_str!("../../../assets/raid/things.ron"),
    practice: include_str!("../../../assets/raid/practice.ron"),
    regions: [
        region!("vale": "cliff-village", "terraces", "wheat-fuse", "old-bridge", "powder-convoy", "watchtowers", "interlude", "boss"),
        region!("gorge": "narrows", "quarry", "slot", "spires", "arches", "viaduct", "interlude", "boss"),
        region!("caves": "mouth", "mining-camp", "black-lake", "teeth", "two-galleries", "throat", "interlude", "boss"),
        region!("coast": "shore", "stilt-village", "sea-cave", "harbour", "stacks", "blockade", "interlude", "boss"),
        region!("peaks": "pass", "monastery", "ice-bridge", "thunderhead", "glacier", "picket", "interlude", "boss"),
        region!("ember": "vents", "caldera", "foundry", "geysers", "sky-fleet", "drifting-rocks", "interlude", "boss"),
    ],
};

/// From generator 2 on.
static CATALOGUES: [LazyLock<Catalogue>; 1] = [LazyLock::new(|| Catalogue::read(&SECOND))];

/// All that one generator builds its countries from.
#[derive(Debug)]
pub struct Catalogue {
    files: &'static Files,
    /// In the order of [`EntityKind`].
    traits: Vec<Traits>,
    pub practice: Encounter,
    regions: [Vec<Encounter>; 6],
}

/// The region of the newest generator's encounter of this name. No file is read for it.
pub fn region_of(name: &str) -> Option<Biome> {
    Biome::ALL.into_iter().find(|&biome| SECOND.regions[biome as usize].iter().any(|file| file.0 == name))
}

impl Catalogue {
    /// `generator` must be one that lays designed countries.
    pub fn of(generator: u32) -> &'static Self {
        &CATALOGUES[(generator - Terrain::FIRST - 1) as usize]
    }

    pub fn newest() -> &'static Self {
        Self::of(Terrain::NEWEST)
    }

    fn read(files: &'static Files) -> Self {
        let encounter = |&(name, text): &(&str, &str)| {
            parse(text.as_bytes()).unwrap_or_else(|error| panic!("the encounter {name}: {error}"))
        };
        let table: BTreeMap<EntityKind, Traits> =
            parse(files.things.as_bytes()).unwrap_or_else(|error| panic!("things.ron: {error}"));
        assert_eq!(table.len(), EntityKind::COUNT, "things.ron must have a row for every kind");
        Self {
            files,
            traits: table.into_values().collect(),
            practice: encounter(&("practice", files.practice)),
            regions: files.regions.map(|region| region.iter().map(encounter).collect()),
        }
    }

    pub fn traits(&self, kind: EntityKind) -> &Traits {
        &self.traits[kind as usize]
    }

    pub fn region(&self, biome: Biome) -> &[Encounter] {
        &self.regions[biome as usize]
    }

    /// The encounter in the file of this name, such as "vale/terraces".
    pub fn named(&self, name: &str) -> Option<(Biome, &Encounter)> {
        Biome::ALL.into_iter().find_map(|biome| {
            let index = self.files.regions[biome as usize].iter().position(|file| file.0 == name)?;
            Some((biome, &self.region(biome)[index]))
        })
    }

    /// The one that every region has in this role.
    pub fn only(&self, biome: Biome, role: Role) -> &Encounter {
        self.region(biome).iter().find(|encounter| encounter.role == role).expect("the tests lay out every region")
    }
}
