//! How one kind of dragon differs from another. The table is `assets/hangar/dragons.ron`.

use crate::format::text_file::parse;
use serde::Deserialize;
use std::sync::LazyLock;

/// All but `support` and `hearts` are multiples of the standard dragon's.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breed {
    /// How quickly its path bends.
    pub pitch: f32,
    /// The push of a flap.
    pub flap: f32,
    /// How much more of gravity's pull a glide cancels, as a share of all of it.
    pub support: f32,
    /// The slow leak of speed.
    pub drag: f32,
    /// The speed of its fastest dive.
    pub dive: f32,
    /// How much moving air carries it.
    pub sail: f32,
    /// The speed of its fire.
    pub reach: f32,
    /// The seconds of fire in its tank.
    pub tank: f32,
    pub hearts: u32,
    /// The thickness of its body and the span of its wings, as they are drawn.
    pub girth: f32,
    pub span: f32,
}

impl Breed {
    /// Each is known by its place here. The standard dragon is first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Breed>> = LazyLock::new(|| {
            parse(include_bytes!("../../assets/hangar/dragons.ron")).expect("the tests fly every dragon")
        });
        &ALL
    }

    pub fn standard() -> &'static Self {
        &Self::all()[0]
    }

    pub fn number(&self) -> usize {
        Self::all().iter().position(|breed| breed == self).unwrap_or(0)
    }
}
