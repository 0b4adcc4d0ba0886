//! The hashes that saves file a track's records under. They are stored, so what is hashed, and in which order, must
//! never change for a track that a release could read.

use super::{GateKind, Obstacle, Track};
use crate::math::{Checksum, Disc};

impl Track {
    /// A hash of all that bears on a time: the laps, the checkpoints, what is solid and the bonus rings.
    pub fn fingerprint(&self) -> Checksum {
        let mut hash = self.fingerprint_without_bonus();
        for Disc { centre, forward, radius } in &self.bonus {
            hash.add_floats(&[centre.x, centre.y, centre.z, forward.x, forward.y, forward.z, *radius]);
        }
        hash
    }

    /// What its medal is filed under, and its records under rules that have no bonus rings.
    pub fn fingerprint_without_bonus(&self) -> Checksum {
        let mut hash = self.fingerprint_in_format_1();
        // Solid scenery keeps clear of the curve through all waypoints, so the hidden ones shape it too.
        if self.theme.is_some() {
            for (index, waypoint) in self.waypoints.iter().enumerate().filter(|(_, waypoint)| !waypoint.checkpoint) {
                hash.add(index as u64);
                hash.add_floats(&waypoint.disc.centre.to_array());
                hash.add_floats(&waypoint.disc.forward.to_array());
            }
        }
        self.add_features_to(&mut hash);
        hash
    }

    /// What saves of format 1 filed its record under.
    pub fn fingerprint_in_format_1(&self) -> Checksum {
        let mut hash = Checksum::default();
        hash.add(self.laps.into());
        for Disc { centre, forward, radius } in self.gates() {
            hash.add_floats(&[centre.x, centre.y, centre.z, forward.x, forward.y, forward.z, *radius]);
        }
        for Obstacle { shape, centre, size, .. } in self.obstacles.iter().filter(|obstacle| obstacle.is_plain()) {
            hash.add(*shape as u64);
            hash.add_floats(&[centre.x, centre.y, centre.z, size.x, size.y, size.z]);
        }
        self.theme.inspect(|&theme| hash.add_floats(&[theme as u8 as f32, self.verge]));
        hash
    }

    /// Adds what came with formats 2 and 3. A track that has none of it adds nothing.
    fn add_features_to(&self, hash: &mut Checksum) {
        if self.is_open {
            hash.add(1);
        }
        for (gate, frame) in self.frames.iter().enumerate() {
            if frame.kind != GateKind::Ring || frame.first_gate != gate {
                hash.add_floats(&[gate as f32, frame.kind as u8 as f32, frame.first_gate as f32]);
            }
        }
        for Obstacle { shape, centre, size, turn, swing, travel, .. } in
            self.obstacles.iter().filter(|obstacle| !obstacle.is_plain())
        {
            hash.add(*shape as u64);
            hash.add_floats(&[centre.to_array(), size.to_array(), [turn.x, turn.y, 0.0]].concat());
            swing.inspect(|swing| hash.add_floats(&[swing.by.x, swing.by.y, swing.by.z, swing.period, swing.phase]));
            travel
                .inspect(|travel| hash.add_floats(&[travel.at, travel.seconds, travel.by.x, travel.by.y, travel.by.z]));
        }
        self.dragon.inspect(|&speed| hash.add_floats(&[speed]));
        for hill in &self.land.hills {
            hash.add_floats(&[hill.centre.x, hill.centre.y, hill.radius, hill.height]);
        }
        for wind in &self.winds {
            hash.add_floats(&[wind.centre.to_array(), wind.size.to_array(), wind.velocity.to_array()].concat());
        }
    }
}
