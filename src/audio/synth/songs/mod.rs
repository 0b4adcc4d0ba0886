//! Three songs for each game. Their tunes come back on other instruments and over other grooves.

pub mod dragon;
pub mod drone;

use super::music::{Groove, Instrument, Section, Tune};

const fn section(tune: Tune, soloist: Option<Instrument>, groove: Groove) -> Section {
    Section { tune, soloist, groove }
}
