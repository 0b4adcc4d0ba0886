//! The governor, which lowers the picture's quality when frames run late.

use crate::profile::Quality;
use crate::time::frame_length;

/// Seconds of frames that are judged together, and the fewest frames.
const WINDOW_SECONDS: f64 = 0.75;
const WINDOW_FRAMES: usize = 5;
/// Seconds. A frame this long is late, and the second is late enough to blur the picture for.
const LATE: f64 = 1.0 / 45.0;
const VERY_LATE: f64 = 1.0 / 27.0;
/// The share of the length that frames were held to, under which they are held no more.
const UNPACED: f64 = 0.85;
/// Seconds after which a hold is doubted. A phone that has left its power-saving mode may be no quicker at the finest.
const PACE_TRUSTED: f64 = 120.0;
/// Seconds of frames on time before a finer picture is tried. It doubles with each try.
const PATIENCE: f64 = 20.0;

#[derive(Debug)]
pub struct AutoQuality {
    pub quality: Quality,
    /// The lengths of the frames that are yet to be judged.
    window: Vec<f64>,
    /// The length of a frame when it began to step down from the finest.
    before: f64,
    /// Frames that the system holds to this length whatever is drawn, as it does to save a battery.
    paced: f64,
    on_time: f64,
    patience: f64,
}

impl AutoQuality {
    pub fn new() -> Self {
        Self { quality: Quality::High, window: Vec::new(), before: 0.0, paced: 0.0, on_time: 0.0, patience: PATIENCE }
    }

    /// Takes note of a frame of `seconds`.
    pub fn watch(&mut self, seconds: f64) {
        let seconds = frame_length(seconds);
        if seconds == 0.0 {
            return;
        }
        self.window.insert(self.window.partition_point(|&shorter| shorter < seconds), seconds);
        let seconds: f64 = self.window.iter().sum();
        if seconds < WINDOW_SECONDS || self.window.len() < WINDOW_FRAMES {
            return;
        }
        // The longest fifth is left out, since a stall says nothing of the pace.
        let usual = &self.window[..self.window.len() * 4 / 5];
        let frame = usual.iter().sum::<f64>() / usual.len() as f64;
        let level = self.quality as usize;
        self.window.clear();
        if frame < UNPACED * self.paced || self.on_time > PACE_TRUSTED {
            self.paced = 0.0;
        }
        let is_late = frame > LATE.max(1.1 * self.paced);
        self.on_time = if is_late { 0.0 } else { self.on_time + seconds };
        let coarsest = if frame > VERY_LATE { Quality::Lowest } else { Quality::Low };
        if is_late && self.quality < coarsest {
            self.before = if level == 0 { frame } else { self.before };
            self.quality = Quality::ALL[level + 1];
        } else if is_late && (frame / self.before - 1.0).abs() < 0.03 {
            self.quality = Quality::High;
            self.paced = frame;
        } else if level > 0 && self.on_time > self.patience {
            self.quality = Quality::ALL[level - 1];
            self.on_time = 0.0;
            self.patience *= 2.0;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Quality::*;

    /// Each quality that it comes to in `seconds`, where frames take these milliseconds at each.
    fn course(governor: &mut AutoQuality, costs: [f64; 4], mut seconds: f64) -> Vec<Quality> {
        let mut seen = vec![governor.quality];
        while seconds > 0.0 {
            let frame = costs[governor.quality as usize] / 1000.0;
            governor.watch(frame);
            seen.push(governor.quality);
            seconds -= frame;
        }
        seen.dedup();
        seen
    }

    #[test]
    fn it_steps_down_until_frames_are_on_time_and_back_when_the_load_has_passed() {
        let mut governor = AutoQuality::new();
        assert_eq!(course(&mut governor, [50.0, 33.0, 16.7, 16.7], 10.0), [High, Medium, Low]);
        assert_eq!(course(&mut governor, [16.7; 4], 70.0), [Low, Medium, High]);
    }

    #[test]
    fn a_screen_that_is_held_to_thirty_frames_gets_its_picture_back() {
        let mut governor = AutoQuality::new();
        [0.25, 0.1].into_iter().for_each(|stall| governor.watch(stall));
        assert_eq!(course(&mut governor, [33.3; 4], 60.0), [High, Medium, Low, High]);
    }

    #[test]
    fn a_hold_is_forgotten_when_the_phone_leaves_its_power_saving_mode() {
        let mut governor = AutoQuality::new();
        course(&mut governor, [33.3; 4], 20.0);
        assert_eq!(course(&mut governor, [16.7; 4], 5.0), [High]);
        assert_eq!(course(&mut governor, [33.3, 16.7, 16.7, 16.7], 5.0), [High, Medium]);

        let mut too_slow_to_show_it = AutoQuality::new();
        course(&mut too_slow_to_show_it, [33.3; 4], 20.0);
        assert_eq!(course(&mut too_slow_to_show_it, [33.3, 16.7, 16.7, 16.7], 110.0), [High, Medium]);
    }

    #[test]
    fn only_very_late_frames_blur_the_picture() {
        assert_eq!(course(&mut AutoQuality::new(), [60.0, 45.0, 30.0, 20.0], 15.0), [High, Medium, Low]);
        assert_eq!(course(&mut AutoQuality::new(), [90.0, 70.0, 50.0, 30.0], 15.0), [High, Medium, Low, Lowest]);
    }
}
