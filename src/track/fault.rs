//! What can be wrong with a track, and where.

use crate::format::text_file::FileError;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum List {
    Waypoints,
    Obstacles,
    Hills,
    Winds,
    Bonus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Whole,
    /// One of the `count` entries of a list, counted from 0.
    Entry {
        list: List,
        index: usize,
        count: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The text cannot be read, or a number in it is out of its range.
    Text(FileError),
    NewerFormat {
        found: u32,
        newest: u32,
    },
    /// This field is in a file of an earlier format.
    NeedsFormat(u32, &'static str),
    TooMany {
        what: &'static str,
        count: usize,
        limit: usize,
    },
    TooFewCheckpoints,
    MedalsOutOfOrder,
    GateIsNone {
        line: usize,
    },
    ZeroForward,
    NoDirection,
    HiddenStart,
    HiddenFinish,
    Underground {
        height: f32,
        ground: f32,
    },
    /// As the waypoint of this index.
    SamePlace(usize),
    /// The obstacle of this index.
    Inside(usize),
    /// No line through the gate is clear.
    Blocked,
    /// The gate, or the one before it, is shut in.
    NoWay,
    /// There may be a way, but the search ended without one.
    GaveUp,
    /// No run gets through the wind of this index. With so many others in the same place it blows at so many m/s,
    /// and the obstacle of this index may swing there too.
    Gale {
        wind: usize,
        others: usize,
        speed: f32,
        obstacle: Option<usize>,
    },
    /// No run gets past the swinging obstacle of this index.
    Swept(usize),
    /// The dragon always catches up first.
    Outrun,
    /// Only a warning: a cylinder's size in z is not its size in x.
    DepthIgnored {
        width: f32,
        depth: f32,
    },
    /// Only a warning: an open track has laps.
    LapsIgnored,
    /// Only a warning: a cylinder has a `yaw`.
    YawIgnored,
    /// Only a warning: a hidden waypoint has a `gate`.
    GateIgnored,
    /// Only a warning: a wind or an obstacle is wholly underground.
    Buried,
    /// Only a warning: the middle of a bonus ring is in something solid.
    OutOfReach,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub place: Place,
    pub cause: Cause,
}

impl Cause {
    /// Whether a track with this fault is opened all the same. Earlier releases took such tracks, and players have times
    /// on some.
    pub fn still_opens(&self) -> bool {
        matches!(self, Self::Gale { .. } | Self::Swept(_))
    }

    pub fn at(self, list: List, index: usize, count: usize) -> Fault {
        Fault { place: Place::Entry { list, index, count }, cause: self }
    }
}

impl From<FileError> for Cause {
    fn from(error: FileError) -> Self {
        Self::Text(error)
    }
}

impl<T: Into<Cause>> From<T> for Fault {
    fn from(cause: T) -> Self {
        Self { place: Place::Whole, cause: cause.into() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Place::Entry { list, index, count } = self.place {
            let noun = match list {
                List::Waypoints => "waypoint",
                List::Obstacles => "obstacle",
                List::Hills => "hill",
                List::Winds => "wind",
                List::Bonus => "bonus ring",
            };
            write!(out, "{noun} {} of {count}: ", index + 1)?;
        }
        self.cause.fmt(out)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(error) => error.fmt(out),
            Self::NewerFormat { found, newest } => {
                write!(out, "`format` is {found}, newer than the {newest} that this version reads")
            }
            Self::NeedsFormat(format, field) => write!(out, "`{field}` needs `format: {format}`"),
            Self::TooMany { what, count, limit } => write!(out, "there are {count} {what}, and the limit is {limit}"),
            Self::TooFewCheckpoints => out.write_str("`waypoints` must hold at least two checkpoints"),
            Self::MedalsOutOfOrder => {
                out.write_str("`medals` must be the seconds for gold, silver and bronze, from the least up")
            }
            Self::ZeroForward => out.write_str("`forward` is zero, and so has no direction"),
            Self::NoDirection => out.write_str("its neighbours are in one place, so it needs a `forward`"),
            Self::HiddenStart => out.write_str("the first waypoint is the start and finish, so it must be a checkpoint"),
            Self::HiddenFinish => out.write_str("an open track ends at its last waypoint, so that must be a checkpoint"),
            Self::Underground { height, ground } => {
                write!(out, "it is underground: its height is {height}, and the ground is at {ground}")
            }
            Self::SamePlace(other) => write!(out, "it is in the same place as waypoint {}", other + 1),
            Self::Inside(obstacle) => write!(out, "it is inside obstacle {}", obstacle + 1),
            Self::Blocked => out.write_str("it is unreachable: its opening is blocked"),
            Self::NoWay => out.write_str("it is unreachable: there is no way to it from the checkpoint before"),
            Self::GaveUp => out.write_str(
                "the search gave up before it found a way to it. If there is one, mark it with waypoints that have `checkpoint: false`",
            ),
            Self::Gale { wind, others, speed, obstacle } => {
                write!(out, "no run at it gets through wind {}", wind + 1)?;
                match others {
                    0 => write!(out, ", which blows at {speed:.0} m/s")?,
                    _ => write!(out, " and {others} more there, which add up to {speed:.0} m/s")?,
                }
                obstacle.iter().try_for_each(|obstacle| write!(out, ", and past obstacle {}", obstacle + 1))
            }
            Self::Swept(obstacle) => write!(out, "no run at it gets past obstacle {}, which swings in the way", obstacle + 1),
            Self::Outrun => out.write_str("no run gets to it before the dragon does. Slow the `dragon`"),
            Self::DepthIgnored { width, depth } => {
                write!(out, "a cylinder is round, so its depth of {depth} is ignored and it is {width} each way")
            }
            Self::GateIsNone { line } => {
                write!(out, "line {line}: `gate` cannot be None. For a gate with no frame, type Air")
            }
            Self::YawIgnored => out.write_str("a cylinder is round, so its `yaw` does nothing"),
            Self::GateIgnored => out.write_str("it is not a checkpoint, so its `gate` does nothing"),
            Self::Buried => out.write_str("it is wholly underground, so it does nothing"),
            Self::OutOfReach => out.write_str("its middle is underground or inside an obstacle"),
            Self::LapsIgnored => out.write_str("an open track is flown once, so `laps` is ignored"),
        }
    }
}
