//! What a run came to.

#[derive(Clone, Debug, PartialEq)]
pub struct RaceOutcome {
    /// One for each seat.
    pub results: Vec<SeatOutcome>,
    /// A fingerprint of every tick.
    pub checksum: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeatOutcome {
    pub pilot: String,
    /// From 1.
    pub place: usize,
    /// Whether it flew every lap.
    pub finished: bool,
    /// Seconds.
    pub laps: Vec<f64>,
    /// Bumps and crashes.
    pub contacts: u32,
    /// Times that it was put back.
    pub respawns: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RaidOutcome {
    pub score: u32,
    /// Metres.
    pub distance: f64,
    /// Flown.
    pub seconds: f64,
    /// Whether it was still flying at the end.
    pub alive: bool,
    /// m/s², for those who check a trace.
    pub gravity: f32,
    /// A fingerprint of every tick.
    pub checksum: String,
}
