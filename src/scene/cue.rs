//! What happened during a frame, for the picture, the sound and the haptics to answer.

use super::race_cues::RaceCue;
use crate::rules::dragon::RaidEvent;
use crate::rules::drone::RaceEvent;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    NewScene,
    /// A replay jumped to another moment.
    Cut,
    /// A button was pressed.
    Press,
    /// The focus moved to another button.
    Focus,
    /// A countdown came to this number. 0 is "go".
    Count(u32),
    /// The player achieved something.
    Success,
    /// Something went wrong.
    Fault,
    /// A track was changed in the editor, or unmade there.
    Edited,
    Erased,
    /// The hoard opened a reward.
    Unlocked,
    /// Something happened to the drone in this seat.
    Race(usize, RaceEvent),
    /// The local player in this seat had a moment that is no event of the rules.
    Player(usize, RaceCue),
    Raid(RaidEvent),
}
