//! The generators from the second on: an endless country, laid a piece at a time from designed encounters.

mod catalogue;
mod design;
mod entities;
mod ground;
mod itinerary;
mod piece;
mod rules;
#[cfg(test)]
mod tests;

pub use catalogue::{region_of, Catalogue, PRACTICE};
pub use design::{Attack, Biome, BossDesign, BossKind, Encounter, FightDesign, Role};
pub use entities::{Ammunition, Class, Danger, End, EntityKind, Need, Traits, Weapon};
pub use ground::{Column, Contact, Ground, Surface, OPEN_SKY, STEP};
pub use itinerary::Stop;
pub use piece::Piece;
pub use rules::{ChainDesign, CountryRules, View};

use super::Terrain;
use glam::{dvec2, DVec2};
use itinerary::Itinerary;
use std::collections::VecDeque;

/// Metres ahead of the dragon and behind it within which the country exists: farther than any screen shows.
const AHEAD: f64 = 320.0;
pub const BEHIND: f64 = 200.0;
/// Metres ahead that it is laid while what comes next is undecided, so that the decision soon shows.
const AHEAD_UNDECIDED: f64 = 140.0;
/// Metres. No piece is longer.
const LONGEST_PIECE: f64 = 800.0;
/// The ground at the start.
const ORIGIN: DVec2 = dvec2(0.0, 12.0);

#[derive(Clone, Debug)]
pub struct Landscape {
    pub catalogue: &'static Catalogue,
    pub ground: Ground,
    /// Those that are within reach, from left to right.
    pieces: VecDeque<Piece>,
    pub itinerary: Itinerary,
    pub is_classic: bool,
}

impl Landscape {
    /// The country of `terrain`, which begins with the `first` stops if there are any. None of it is laid yet.
    pub fn new(Terrain { seed, generator }: Terrain, is_classic: bool, first: &[Stop]) -> Self {
        let catalogue = Catalogue::of(generator);
        Self {
            catalogue,
            ground: Ground::with_room_for(AHEAD + BEHIND + 2.0 * LONGEST_PIECE),
            pieces: VecDeque::with_capacity(32),
            itinerary: Itinerary::new(catalogue, seed, is_classic, first),
            is_classic,
        }
    }

    /// Lays one more piece if a dragon at `x` needs it, and forgets what that has left behind.
    pub fn lay_next(&mut self, x: f64) -> Option<Piece> {
        let origin = self.pieces.back().map_or(ORIGIN, Piece::end);
        let ahead = if self.itinerary.is_undecided() { AHEAD_UNDECIDED } else { AHEAD };
        if origin.x > x + ahead && !self.pieces.is_empty() {
            return None;
        }
        self.ground.forget_before(x.min(origin.x) - BEHIND);
        self.pieces.retain(|piece| piece.end().x > x.min(origin.x) - BEHIND);
        let (stop, seed) = self.itinerary.next();
        let piece = Piece::new(stop, origin, seed, self.is_classic);
        self.ground.extend(piece.columns());
        self.pieces.push_back(piece);
        Some(piece)
    }

    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter()
    }

    pub fn piece_at(&self, x: f64) -> &Piece {
        self.pieces.iter().rfind(|piece| piece.origin.x <= x).unwrap_or(&self.pieces[0])
    }
}
