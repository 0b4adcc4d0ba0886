//! A track as a link. It holds all that the file says, but for its comments. See docs/formats.md.

use super::{
    BonusEntry, HillEntry, Keyword, MovesEntry, ObstacleEntry, SwingEntry, TrackFile, WaypointEntry, WindEntry,
};
use super::{FORMAT, MAX_BONUS, MAX_FEATURES, MAX_OBSTACLES, MAX_WAYPOINTS};
use crate::format::envelope::{Cause, Fault};
use crate::format::table::{Cell, Table};
use crate::format::{v2, v3, TRACK_LINK};
use crate::track::Track;
use serde::Serialize;

/// Characters.
const CHAT_SIZED: usize = 8_000;

impl Track {
    /// Fails if it would be too large to open again.
    pub fn link(&self, site: &str) -> Result<String, Fault> {
        let file = self.file();
        let text = match file.pack_extras() {
            Some(extras) => seal(3, &v3::PackedTrack { track: file.pack(), extras }),
            None => seal(2, &file.pack()),
        }?;
        Ok(format!("{site}#{text}"))
    }

    /// Opens the part of a link that follows its `#`.
    pub fn from_link(text: &[u8]) -> Result<Self, Fault> {
        TRACK_LINK.open(text, |contents| match contents.version {
            2 => Self::unpack(contents.decode()?, None),
            _ => contents.decode().and_then(|v3::PackedTrack { track, extras }| Self::unpack(track, Some(extras))),
        })
    }

    pub fn unpack(wire: v2::PackedTrack, extras: Option<v3::TrackExtras>) -> Result<Self, Cause> {
        if wire.format > FORMAT {
            return Err(Cause::Newer);
        }
        let mut file = TrackFile::unpack(wire).ok_or(Cause::Damaged)?;
        if let Some(extras) = extras {
            file.unpack_extras(extras).ok_or(Cause::Damaged)?;
        }
        file.to_track().map_err(|fault| Cause::Invalid(fault.to_string()))
    }
}

fn seal(version: u32, packed: &impl Serialize) -> Result<String, Fault> {
    let text = TRACK_LINK.seal(version, packed)?;
    // One that is too long for any chat need not be packed for them.
    Ok(if text.len() < CHAT_SIZED { TRACK_LINK.seal_for_link(version, packed) } else { text })
}

impl TrackFile {
    pub fn pack(&self) -> v2::PackedTrack {
        v2::PackedTrack {
            format: self.format,
            name: self.name.clone(),
            laps: self.laps,
            open: self.open,
            theme: self.theme.map(|theme| theme.index() as u8),
            time: self.time.map(|time| time.index() as u8),
            verge: self.verge,
            medals: self.medals,
            waypoints: Table::new(&self.waypoints.iter().map(WaypointEntry::row).collect::<Vec<_>>()),
            obstacles: Table::new(&self.obstacles.iter().map(ObstacleEntry::row).collect::<Vec<_>>()),
            hills: Table::new(&self.hills.iter().map(HillEntry::row).collect::<Vec<_>>()),
            winds: Table::new(&self.winds.iter().map(WindEntry::row).collect::<Vec<_>>()),
        }
    }

    /// What [`Self::pack`] leaves out of a file of format 3.
    pub fn pack_extras(&self) -> Option<v3::TrackExtras> {
        (self.format >= 3).then(|| v3::TrackExtras {
            bonus: Table::new(&self.bonus.iter().map(BonusEntry::row).collect::<Vec<_>>()),
            moves: Table::new(&self.obstacles.iter().map(|entry| MovesEntry::row(entry.moves)).collect::<Vec<_>>()),
            dragon: self.dragon,
        })
    }

    fn unpack_extras(&mut self, wire: v3::TrackExtras) -> Option<()> {
        self.bonus = wire.bonus.rows(MAX_BONUS)?.into_iter().map(BonusEntry::of_row).collect::<Option<_>>()?;
        for (entry, row) in self.obstacles.iter_mut().zip(wire.moves.rows(MAX_OBSTACLES)?) {
            entry.moves = MovesEntry::of_row(row);
        }
        self.dragon = wire.dragon;
        Some(())
    }

    fn unpack(wire: v2::PackedTrack) -> Option<Self> {
        Some(Self {
            bonus: Vec::new(),
            dragon: None,
            format: wire.format,
            name: wire.name,
            laps: wire.laps,
            open: wire.open,
            theme: word_of(wire.theme.map(f32::from))?,
            time: word_of(wire.time.map(f32::from))?,
            verge: wire.verge,
            medals: wire.medals,
            waypoints: wire
                .waypoints
                .rows(MAX_WAYPOINTS)?
                .into_iter()
                .map(WaypointEntry::of_row)
                .collect::<Option<_>>()?,
            obstacles: wire
                .obstacles
                .rows(MAX_OBSTACLES)?
                .into_iter()
                .map(ObstacleEntry::of_row)
                .collect::<Option<_>>()?,
            hills: wire.hills.rows(MAX_FEATURES)?.into_iter().map(HillEntry::of_row).collect::<Option<_>>()?,
            winds: wire.winds.rows(MAX_FEATURES)?.into_iter().map(WindEntry::of_row).collect::<Option<_>>()?,
        })
    }
}

impl WaypointEntry {
    fn row(&self) -> [Cell; 10] {
        let [x, y, z] = cells(Some(self.position));
        let [ahead_x, ahead_y, ahead_z] = cells(self.forward);
        let checkpoint = self.checkpoint.map(f32::from);
        [x, y, z, ahead_x, ahead_y, ahead_z, self.radius, checkpoint, cell_of(self.gate), self.altitude_threshold]
    }

    fn of_row(row: [Cell; 10]) -> Option<Self> {
        let [.., radius, checkpoint, gate, altitude_threshold] = row;
        Some(Self {
            position: triple(&row[0..3])?,
            forward: triple(&row[3..6]),
            radius,
            checkpoint: checkpoint.map(is_set),
            gate: word_of(gate)?,
            altitude_threshold,
        })
    }
}

impl ObstacleEntry {
    fn row(&self) -> [Cell; 16] {
        let [x, y, z] = cells(Some(self.center));
        let [width, height, depth] = cells(Some(self.size));
        let [by_x, by_y, by_z] = cells(self.swing.map(|swing| swing.by));
        let period = self.swing.map(|swing| swing.period);
        let phase = self.swing.and_then(|swing| swing.phase);
        let [shape, look, paint] = [cell_of(Some(self.shape)), cell_of(self.look), cell_of(self.paint)];
        let lit = self.lit.map(f32::from);
        [x, y, z, width, height, depth, by_x, by_y, by_z, period, phase, self.yaw, shape, look, paint, lit]
    }

    fn of_row(row: [Cell; 16]) -> Option<Self> {
        let [.., period, phase, yaw, shape, look, paint, lit] = row;
        Some(Self {
            center: triple(&row[0..3])?,
            size: triple(&row[3..6])?,
            swing: triple(&row[6..9]).zip(period).map(|(by, period)| SwingEntry { by, period, phase }),
            moves: None,
            yaw,
            shape: word_of(shape)??,
            look: word_of(look)?,
            paint: word_of(paint)?,
            lit: lit.map(is_set),
        })
    }
}

impl MovesEntry {
    fn row(moves: Option<Self>) -> [Cell; 5] {
        let [x, y, z] = cells(moves.map(|moves| moves.by));
        [x, y, z, moves.map(|moves| moves.at), moves.map(|moves| moves.seconds)]
    }

    fn of_row(row: [Cell; 5]) -> Option<Self> {
        Some(Self { by: triple(&row[0..3])?, at: row[3]?, seconds: row[4]? })
    }
}

impl BonusEntry {
    fn row(&self) -> [Cell; 7] {
        let ([x, y, z], [ahead_x, ahead_y, ahead_z]) = (cells(Some(self.position)), cells(self.forward));
        [x, y, z, ahead_x, ahead_y, ahead_z, self.radius]
    }

    fn of_row(row: [Cell; 7]) -> Option<Self> {
        Some(Self { position: triple(&row[0..3])?, forward: triple(&row[3..6]), radius: row[6] })
    }
}

impl HillEntry {
    fn row(&self) -> [Cell; 4] {
        [self.center[0], self.center[1], self.radius, self.height].map(Some)
    }

    fn of_row([x, z, radius, height]: [Cell; 4]) -> Option<Self> {
        Some(Self { center: [x?, z?], radius: radius?, height: height? })
    }
}

impl WindEntry {
    fn row(&self) -> [Cell; 9] {
        let triples = [self.center, self.size, self.velocity];
        std::array::from_fn(|index| Some(triples.as_flattened()[index]))
    }

    fn of_row(row: [Cell; 9]) -> Option<Self> {
        Some(Self { center: triple(&row[0..3])?, size: triple(&row[3..6])?, velocity: triple(&row[6..9])? })
    }
}

fn cells(triple: Option<[f32; 3]>) -> [Cell; 3] {
    triple.map_or([None; 3], |triple| triple.map(Some))
}

fn triple(cells: &[Cell]) -> Option<[f32; 3]> {
    Some([cells[0]?, cells[1]?, cells[2]?])
}

fn is_set(flag: f32) -> bool {
    flag != 0.0
}

fn cell_of(word: Option<impl Keyword>) -> Cell {
    word.map(|word| word.index() as f32)
}

/// The word in a cell that may be empty, or `None` if there is no such word.
fn word_of<T: Keyword>(cell: Cell) -> Option<Option<T>> {
    cell.map_or(Some(None), |index| T::ALL.get(index as usize).copied().map(Some))
}
