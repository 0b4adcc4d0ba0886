//! The rivals as characters: a name and a habit for each seat after the player's.

/// Where a pilot takes its rings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Wherever is quicker on this track.
    Best,
    /// Past the rim, on the shortest way.
    Apexes,
}

/// When a pilot spends its charge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spending {
    /// Where its pace notes say that it saves most.
    Planned,
    /// As soon as it has a burst's worth.
    AtOnce,
    /// Only from a full tank, and then all of it.
    Hoarded,
}

/// How a pilot goes about a race. None of it depends on who else is in it, or on who leads.
#[derive(Clone, Copy, Debug)]
pub struct Character {
    pub name: &'static str,
    pub aim: Aim,
    pub spending: Spending,
    /// The share by which it is quicker than its own average at the start, and slower at the finish.
    pub fast_start: f32,
    /// How far it leaves its line for a wake, from 0 to 1.
    pub drafting: f32,
    /// How many times as many mistakes it makes as its skill alone would.
    pub rashness: f32,
}

impl Character {
    /// A pilot with no habits.
    pub const PLAIN: Self =
        Self { name: "", aim: Aim::Best, spending: Spending::Planned, fast_start: 0.0, drafting: 0.0, rashness: 0.0 };
    const USUAL: Self = Self { fast_start: 0.02, drafting: 0.5, rashness: 1.0, ..Self::PLAIN };
}

pub const CHARACTERS: [Character; 7] = [
    Character { name: "Comet", fast_start: 0.05, spending: Spending::AtOnce, ..Character::USUAL },
    Character { name: "Wasp", spending: Spending::Hoarded, ..Character::USUAL },
    Character { name: "Nova", aim: Aim::Apexes, drafting: 0.0, ..Character::USUAL },
    Character { name: "Gale", drafting: 1.0, fast_start: -0.01, ..Character::USUAL },
    Character { name: "Flint", rashness: 3.0, ..Character::USUAL },
    Character { name: "Echo", rashness: 0.0, fast_start: 0.0, ..Character::USUAL },
    Character { name: "Zephyr", fast_start: -0.04, ..Character::USUAL },
];
