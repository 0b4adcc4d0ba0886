//! A cup: four races, with points for each place.

use crate::track::TrackId;

/// What a cup is made of.
pub struct CupInfo {
    /// The ids of the buttons that start it and continue it.
    pub id: &'static str,
    pub continue_id: &'static str,
    tracks: [&'static str; ROUNDS],
}

/// Saves name a cup by its place here, so new ones go last.
pub const ALL_CUPS: [CupInfo; 5] = [
    CupInfo { id: "cup-1", continue_id: "continue-cup-1", tracks: ["skyline", "pinewood", "quayside", "mesa-drop"] },
    CupInfo { id: "cup-2", continue_id: "continue-cup-2", tracks: ["helix", "hollow", "dry-dock", "needle"] },
    CupInfo {
        id: "cup-3",
        continue_id: "continue-cup-3",
        tracks: ["chimney", "neon-mile", "timberline", "cargo-sway"],
    },
    CupInfo { id: "cup-4", continue_id: "continue-cup-4", tracks: ["atrium", "gale-gap", "spillway", "bowtie"] },
    CupInfo {
        id: "cup-5",
        continue_id: "continue-cup-5",
        tracks: ["high-dive", "ironworks", "switchback", "firestorm"],
    },
];
/// Races in a cup.
pub const ROUNDS: usize = 4;
/// Points for each place. There are this many drones.
pub const PLACE_POINTS: [u32; 6] = [10, 7, 5, 3, 1, 0];

/// A cup under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CupTable {
    /// Which cup it is, counted from 0.
    pub number: usize,
    /// The races that have been scored.
    pub round: usize,
    /// Each seat with its points, from the leader down.
    pub standings: Vec<(usize, u32)>,
}

impl CupTable {
    /// The cup of that number, before its first race.
    pub fn new(number: usize) -> Self {
        Self { number, round: 0, standings: (0..PLACE_POINTS.len()).map(|seat| (seat, 0)).collect() }
    }

    /// The track of its next race, unless it is over.
    pub fn next_track(&self) -> Option<TrackId> {
        TrackId::named(ALL_CUPS[self.number].tracks.get(self.round)?)
    }

    /// Whether racing could have led to it.
    pub fn is_possible(&self) -> bool {
        let has_every_seat =
            (0..self.standings.len()).all(|seat| self.standings.iter().any(|&(whose, _)| whose == seat));
        let has_fair_points = self.standings.iter().all(|&(_, points)| points <= PLACE_POINTS[0] * ROUNDS as u32);
        let has_a_podium = (3..=PLACE_POINTS.len()).contains(&self.standings.len());
        self.number < ALL_CUPS.len() && self.round <= ROUNDS && has_a_podium && has_every_seat && has_fair_points
    }

    /// The points that `seat` has.
    pub fn points(&self, seat: usize) -> u32 {
        self.standings.iter().find(|(whose, _)| *whose == seat).map_or(0, |&(_, points)| points)
    }

    /// Whether every race has been scored.
    pub fn is_over(&self) -> bool {
        self.round == ROUNDS
    }

    /// Itself after a race that the seats finished in `order`. That race also settles ties.
    pub fn after(&self, order: &[usize]) -> Self {
        let scored = order.iter().zip(PLACE_POINTS).take(self.standings.len());
        let mut standings: Vec<_> = scored.map(|(&seat, points)| (seat, self.points(seat) + points)).collect();
        standings.sort_by_key(|&(_, points)| std::cmp::Reverse(points));
        Self { number: self.number, round: self.round + 1, standings }
    }

    /// The place of `seat`, from 1.
    pub fn place(&self, seat: usize) -> usize {
        1 + self.standings.iter().take_while(|(other, _)| *other != seat).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_add_up_and_the_last_race_settles_a_tie() {
        let cup = CupTable::new(1).after(&[0, 1, 2, 3, 4, 5]).after(&[1, 0, 4, 3, 2, 5]);
        assert_eq!(cup.standings, [(1, 17), (0, 17), (4, 6), (3, 6), (2, 6), (5, 0)]);
        assert_eq!(cup.next_track().map(TrackId::name), Some("dry-dock"));
    }

    #[test]
    fn every_round_names_a_shipped_track() {
        assert!(ALL_CUPS.iter().flat_map(|cup| cup.tracks).all(|name| TrackId::named(name).is_some()));
    }
}
