//! The files in `assets/raid/`, which are built in, and read once.

use super::{Biome, Encounter, EntityKind, Role, Traits};
use crate::format::text_file::parse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

macro_rules! region {
    ($folder:literal: $($name:literal),+) => {
        &[$((concat!($folder, "/", $name), include_str!(concat!("../../../assets/raid/", $folder, "/", $name, ".ron")))),+]
    };
}

/// Each region's files, in the order of [`Biome::ALL`]. A seed picks among them by their places here.
#[rustfmt::skip]
const FILES: [&[(&str, &str)]; 6] = [
    region!("vale": "cliff-village", "terraces", "wheat-fuse", "old-bridge", "powder-convoy", "watchtowers", "interlude", "boss"),
    region!("gorge": "narrows", "quarry", "slot", "spires", "arches", "viaduct", "interlude", "boss"),
    region!("caves": "mouth", "mining-camp", "black-lake", "teeth", "two-galleries", "throat", "interlude", "boss"),
    region!("coast": "shore", "stilt-village", "sea-cave", "harbour", "stacks", "blockade", "interlude", "boss"),
    region!("peaks": "pass", "monastery", "ice-bridge", "thunderhead", "glacier", "picket", "interlude", "boss"),
    region!("ember": "vents", "caldera", "foundry", "geysers", "sky-fleet", "drifting-rocks", "interlude", "boss"),
];

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::read);

pub struct Catalogue {
    /// In the order of [`EntityKind`].
    pub traits: Vec<Traits>,
    pub practice: Encounter,
    regions: [Vec<Encounter>; 6],
}

pub fn catalogue() -> &'static Catalogue {
    &CATALOGUE
}

/// The region of the encounter of this name. No file is read for it.
pub fn region_of(name: &str) -> Option<Biome> {
    Biome::ALL.into_iter().find(|&biome| FILES[biome as usize].iter().any(|file| file.0 == name))
}

impl Catalogue {
    fn read() -> Self {
        let encounter = |&(name, text): &(&str, &str)| {
            parse(text.as_bytes()).unwrap_or_else(|error| panic!("assets/raid/{name}.ron: {error}"))
        };
        let table: BTreeMap<EntityKind, Traits> = parse(include_bytes!("../../../assets/raid/things.ron"))
            .unwrap_or_else(|error| panic!("assets/raid/things.ron: {error}"));
        assert_eq!(table.len(), EntityKind::Core as usize + 1, "assets/raid/things.ron must have a row for every sort");
        Self {
            traits: table.into_values().collect(),
            practice: encounter(&("practice", include_str!("../../../assets/raid/practice.ron"))),
            regions: FILES.map(|files| files.iter().map(encounter).collect()),
        }
    }

    pub fn of(&self, biome: Biome) -> &[Encounter] {
        &self.regions[biome as usize]
    }

    /// The encounter in the file of this name, such as "vale/terraces".
    pub fn named(&self, name: &str) -> Option<(Biome, &Encounter)> {
        let mut regions = Biome::ALL.into_iter().zip(FILES);
        regions.find_map(|(biome, files)| Some((biome, &self.of(biome)[files.iter().position(|file| file.0 == name)?])))
    }

    /// The one that every region has in this role.
    pub fn only(&self, biome: Biome, role: Role) -> &Encounter {
        self.of(biome).iter().find(|encounter| encounter.role == role).expect("the tests lay out every region")
    }
}
