//! All the gamepads that are connected: which have been picked up, and which have gone.

use super::pad::{Pad, PadReader};
use super::pad_axes::{AxisMap, RawAxes};
use super::{Device, InputEvent};

/// How far an axis must move to show that somebody has picked its gamepad up. One on a table drifts less than this.
const DELIBERATE: f32 = 0.3;

/// One gamepad, as the system reports it in a frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct PadReport {
    /// It may come back under another, once it has dropped out.
    pub id: u32,
    /// A hash of the most lasting name that the system has for it. Two of one make may share that.
    pub model: u32,
    pub pad: Pad,
    /// Its axes, if it has no standard mapping. They then take the place of its sticks.
    pub raw_axes: Option<RawAxes>,
}

#[derive(Debug)]
struct Connected {
    first: PadReport,
    latest: PadReport,
    /// There is none until it has been picked up.
    reader: Option<PadReader>,
}

#[derive(Debug, Default)]
pub struct Pads(Vec<Connected>);

impl Pads {
    /// Adds what has changed to `events`, and returns the gamepads that have dropped out.
    pub fn read(
        &mut self,
        reports: &[PadReport],
        axes: &AxisMap,
        dead_zone: f32,
        events: &mut Vec<InputEvent>,
    ) -> Vec<Device> {
        let mut dropped = Vec::new();
        for gone in self.0.extract_if(.., |known| !reports.iter().any(|report| known.is(report))) {
            if let Some(mut reader) = gone.reader {
                reader.read(Pad::default(), Device::Pad(gone.first.id), events);
                dropped.push(Device::Pad(gone.first.id));
            }
        }
        for &report in reports {
            if !self.0.iter().any(|known| known.is(&report)) {
                self.0.push(Connected { first: report, latest: report, reader: None });
            }
            let known = self.0.iter_mut().find(|known| known.is(&report)).expect("it has just been added");
            known.latest = report;
            if known.reader.is_some() || known.has_moved() {
                let reader = known.reader.get_or_insert_default();
                let sticks = report.raw_axes.map_or(report.pad.sticks, |raw| axes.sticks(&raw));
                reader.dead_zone = dead_zone;
                reader.read(Pad { sticks, ..report.pad }, Device::Pad(report.id), events);
            }
        }
        dropped
    }

    /// The model of `device`, if that is a gamepad that is connected.
    pub fn model(&self, device: Device) -> Option<u32> {
        self.0.iter().find(|known| Device::Pad(known.first.id) == device).map(|known| known.first.model)
    }

    /// The axes of the last gamepad with no standard mapping that has been picked up.
    pub fn raw_axes(&self) -> Option<RawAxes> {
        self.0.iter().rev().filter(|known| known.reader.is_some()).find_map(|known| known.latest.raw_axes)
    }
}

impl Connected {
    fn is(&self, report: &PadReport) -> bool {
        self.first.id == report.id && self.first.model == report.model
    }

    /// A transmitter's axes may rest anywhere. A standard gamepad's rest in the middle.
    fn has_moved(&self) -> bool {
        let has_stick_moved = match self.first.raw_axes.zip(self.latest.raw_axes) {
            Some((rest, now)) => rest.iter().zip(now).any(|(rest, now)| (now - rest).abs() > DELIBERATE),
            None => self.latest.pad.sticks.iter().any(|stick| stick.abs().max_element() > DELIBERATE),
        };
        has_stick_moved || self.latest.pad.buttons != 0
    }
}
