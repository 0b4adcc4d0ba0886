//! A cup: four races, with points for each place.

/// Each cup's name. Its tracks are the next four that ship.
pub const CUPS: [&str; 2] = ["Breeze Cup", "Storm Cup"];
/// Races in a cup.
pub const ROUNDS: usize = 4;
/// Points for each place. There are this many drones.
pub const POINTS: [u32; 5] = [10, 7, 5, 3, 1];

/// A cup under way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cup {
    /// Which of [`CUPS`] it is.
    pub number: usize,
    /// The races that have been scored.
    pub round: usize,
    /// Each seat with its points, from the leader down.
    pub standings: [(usize, u32); POINTS.len()],
}

impl Cup {
    /// The cup of that number, before its first race.
    pub fn new(number: usize) -> Self {
        Self { number, round: 0, standings: std::array::from_fn(|seat| (seat, 0)) }
    }

    /// The place among the shipped tracks of its next race's.
    pub fn track(&self) -> usize {
        self.number * ROUNDS + self.round
    }

    /// Whether every race has been scored.
    pub fn is_over(&self) -> bool {
        self.round == ROUNDS
    }

    /// Itself after a race that the seats finished in `order`. That race also settles ties.
    pub fn after(&self, order: &[usize]) -> Self {
        let points =
            |seat: usize| self.standings.iter().find(|(whose, _)| *whose == seat).map_or(0, |&(_, points)| points);
        let mut standings: [_; POINTS.len()] =
            std::array::from_fn(|place| (order[place], points(order[place]) + POINTS[place]));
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
        let cup = Cup::new(1).after(&[0, 1, 2, 3, 4]).after(&[1, 0, 4, 3, 2]);
        assert_eq!((cup.standings, cup.track()), ([(1, 17), (0, 17), (4, 6), (3, 6), (2, 6)], 6));
    }
}
