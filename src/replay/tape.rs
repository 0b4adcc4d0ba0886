//! One seat's controls, a tick at a time.

use crate::control::{DragonControl, DroneControl, Wings};

/// The bits of a drone's last byte. Format 1 has only the first.
const RESPAWN: u8 = 1;
const BOOST: u8 = 2;
const SLIDE: u8 = 4;

/// A column to each byte of the control, which deflates far better than a row to each tick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tape(pub(super) [Vec<u8>; 5]);

impl Tape {
    pub fn holds(&self, ticks: u32) -> bool {
        self.0.iter().all(|column| column.len() == ticks as usize)
    }

    pub(super) fn push_drone(&mut self, control: DroneControl) {
        let DroneControl { thrust, pitch, roll, yaw, boost, slide, respawn } = control;
        let bits = RESPAWN * u8::from(respawn) + BOOST * u8::from(boost) + SLIDE * u8::from(slide);
        self.push([thrust, pitch as u8, roll as u8, yaw as u8, bits]);
    }

    pub(super) fn drone(&self, tick: u32) -> DroneControl {
        let [thrust, pitch, roll, yaw, bits] = self.row(tick);
        let [respawn, boost, slide] = [RESPAWN, BOOST, SLIDE].map(|bit| bits & bit != 0);
        DroneControl { thrust, pitch: pitch as i8, roll: roll as i8, yaw: yaw as i8, boost, slide, respawn }
    }

    pub fn push_dragon(&mut self, DragonControl { wings, flap, pitch, fire }: DragonControl) {
        self.push([
            (wings == Wings::Poised).into(),
            (wings == Wings::Gliding).into(),
            flap.into(),
            pitch as u8,
            fire.into(),
        ]);
    }

    pub fn dragon(&self, tick: u32) -> DragonControl {
        let [poised, gliding, flap, pitch, fire] = self.row(tick);
        let wings = match (poised, gliding) {
            (0, 0) => Wings::Loose,
            (_, 0) => Wings::Poised,
            _ => Wings::Gliding,
        };
        DragonControl { wings, flap: flap != 0, pitch: pitch as i8, fire: fire != 0 }
    }

    fn push(&mut self, row: [u8; 5]) {
        self.0.iter_mut().zip(row).for_each(|(column, byte)| column.push(byte));
    }

    fn row(&self, tick: u32) -> [u8; 5] {
        self.0.each_ref().map(|column| column[tick as usize])
    }
}
