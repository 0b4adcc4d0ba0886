//! What a run came to.

/// How a race went.
#[derive(Clone, Debug, PartialEq)]
pub struct RaceOutcome {
    /// One for each seat.
    pub results: Vec<SeatOutcome>,
    /// A fingerprint of every tick.
    pub checksum: String,
}

/// How one seat's race went.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatOutcome {
    /// Who flew it.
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

/// How a raid went.
#[derive(Clone, Debug, PartialEq)]
pub struct RaidOutcome {
    /// Points.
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
