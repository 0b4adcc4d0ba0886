//! Each generator's rules, encounters and things. Their files in `assets/raid/` are built in, and read once.

use super::{Biome, CountryRules, Encounter, EntityKind, Role, Traits};
use crate::format::text_file::parse;
use crate::track::Terrain;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use std::sync::LazyLock;

macro_rules! file {
    ($generator:literal, $name:expr) => {
        ($name, include_str!(concat!("../../../assets/raid/", $generator, "/", $name, ".ron")))
    };
}

macro_rules! region {
    ($generator:literal, $folder:literal: $($name:literal),+) => {
        &[$(file!($generator, concat!($folder, "/", $name))),+]
    };
}

/// A file's name and its text.
type File = (&'static str, &'static str);

/// One generator's files.
#[derive(Debug)]
struct Files {
    rules: File,
    things: File,
    /// What lies between the regions of a quest, and at its end.
    between: &'static [File],
    /// In the order of [`Biome::ALL`]. A seed picks among a region's encounters by their places in its list.
    regions: [&'static [File]; 6],
}

/// Generator 2 is released, so neither this list nor its files may change.
#[rustfmt::skip]
static SECOND: Files = Files {
    rules: file!(2, "rules"),
    things: file!(2, "things"),
    between: &[],
    regions: [
        region!(2, "vale": "cliff-village", "terraces", "wheat-fuse", "old-bridge", "powder-convoy", "watchtowers", "interlude", "boss"),
        region!(2, "gorge": "narrows", "quarry", "slot", "spires", "arches", "viaduct", "interlude", "boss"),
        region!(2, "caves": "mouth", "mining-camp", "black-lake", "teeth", "two-galleries", "throat", "interlude", "boss"),
        region!(2, "coast": "shore", "stilt-village", "sea-cave", "harbour", "stacks", "blockade", "interlude", "boss"),
        region!(2, "peaks": "pass", "monastery", "ice-bridge", "thunderhead", "glacier", "picket", "interlude", "boss"),
        region!(2, "ember": "vents", "caldera", "foundry", "geysers", "sky-fleet", "drifting-rocks", "interlude", "boss"),
    ],
};

#[rustfmt::skip]
static THIRD: Files = Files {
    rules: file!(3, "rules"),
    things: file!(3, "things"),
    between: &[file!(3, "crossroads"), file!(3, "home")],
    regions: [
        region!(3, "vale": "cliff-village", "terraces", "wheat-fuse", "old-bridge", "powder-convoy", "watchtowers", "interlude",
            "offer", "boss", "keep-hill", "keep-gate", "keep-ridge", "keep-wall"),
        region!(3, "gorge": "narrows", "quarry", "slot", "spires", "arches", "viaduct", "interlude",
            "offer", "boss", "railway"),
        region!(3, "caves": "mouth", "mining-camp", "black-lake", "teeth", "two-galleries", "throat", "interlude",
            "offer", "boss", "burrow", "exit"),
        region!(3, "coast": "shore", "stilt-village", "sea-cave", "harbour", "stacks", "blockade", "interlude",
            "offer", "boss", "deep-water"),
        region!(3, "peaks": "pass", "monastery", "ice-bridge", "thunderhead", "glacier", "picket", "interlude",
            "offer", "boss", "jet-stream"),
        region!(3, "ember": "vents", "caldera", "foundry", "geysers", "sky-fleet", "drifting-rocks", "interlude",
            "offer", "boss", "lava-lake", "lake-shore"),
    ],
};

/// From generator 2 on.
static CATALOGUES: [LazyLock<Catalogue>; 2] =
    [LazyLock::new(|| Catalogue::read(&SECOND)), LazyLock::new(|| Catalogue::read(&THIRD))];

/// Where the lessons are flown.
pub static PRACTICE: LazyLock<Encounter> =
    LazyLock::new(|| read(&("practice", include_str!("../../../assets/raid/practice.ron"))));

/// All that one generator builds its countries from.
#[derive(Debug)]
pub struct Catalogue {
    files: &'static Files,
    pub rules: CountryRules,
    traits: BTreeMap<EntityKind, Traits>,
    between: Vec<Encounter>,
    regions: [Vec<Encounter>; 6],
}

/// The region of the newest generator's encounter of this name. No file is read for it.
pub fn region_of(name: &str) -> Option<Biome> {
    Biome::ALL.into_iter().find(|&biome| THIRD.regions[biome as usize].iter().any(|file| file.0 == name))
}

fn read<T: DeserializeOwned>(&(name, text): &File) -> T {
    parse(text.as_bytes()).unwrap_or_else(|error| panic!("the raid's file {name}: {error}"))
}

impl Catalogue {
    /// `generator` must be one that lays designed countries.
    pub fn of(generator: u32) -> &'static Self {
        &CATALOGUES[(generator - Terrain::FIRST - 1) as usize]
    }

    #[cfg(test)]
    pub fn newest() -> &'static Self {
        Self::of(Terrain::NEWEST)
    }

    fn read(files: &'static Files) -> Self {
        let regions = files.regions.map(|region| region.iter().map(read).collect());
        Self {
            files,
            rules: read(&files.rules),
            traits: read(&files.things),
            between: files.between.iter().map(read).collect(),
            regions,
        }
    }

    /// `kind` must be one that this generator has.
    pub fn traits(&self, kind: EntityKind) -> &Traits {
        &self.traits[&kind]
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

    /// The one that belongs to no region, and has this role. Only a generator of quests has any.
    pub fn between_regions(&self, role: Role) -> &Encounter {
        self.between.iter().find(|encounter| encounter.role == role).expect("the tests fly a quest to its end")
    }

    /// Those of a region that have this role, in the order of its list.
    pub fn all(&self, biome: Biome, role: Role) -> impl Iterator<Item = &Encounter> + Clone {
        self.region(biome).iter().filter(move |encounter| encounter.role == role)
    }

    /// The one that every region has in this role.
    pub fn only(&self, biome: Biome, role: Role) -> &Encounter {
        self.all(biome, role).next().expect("the tests lay out every region")
    }

    /// The region's boss as a plain one, which any way of flying can beat. Every generator has the second's.
    pub fn plain_boss(biome: Biome) -> &'static Encounter {
        CATALOGUES[0].only(biome, Role::Boss)
    }
}
