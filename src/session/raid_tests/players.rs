//! Simulated players. All but the autopilot touch the screen, through the gesture recogniser, and leave auto-fire on.

use crate::ai::dragon::{has_target, Autopilot, Strategy};
use crate::control::DragonControl;
use crate::input::gesture::{Recogniser, Touch};
use crate::math::Rng;
use crate::rules::dragon::Raid;
use crate::time::ticks;
use std::collections::VecDeque;

pub fn autopilot() -> impl FnMut(&Raid) -> DragonControl {
    let mut pilot = Autopilot::new(Strategy::Swoop);
    move |raid| pilot.control(raid)
}

fn tap(thumb: &mut Recogniser) {
    thumb.handle(Touch::Down(0.0));
    thumb.handle(Touch::Up);
}

/// Taps so many times a second, whatever happens.
pub fn tapper(rate: f32) -> impl FnMut(&Raid) -> DragonControl {
    let (mut thumb, mut tick) = (Recogniser::default(), 0);
    move |raid| {
        if tick % ticks(1.0 / rate) == 0 {
            tap(&mut thumb);
        }
        tick += 1;
        DragonControl { fire: has_target(raid), ..thumb.tick() }
    }
}

/// Sees things 300 ms late, only ever taps, and never dodges. It keeps 10 to 16 m over the ground that is a second ahead.
pub fn novice(seed: u64) -> impl FnMut(&Raid) -> DragonControl {
    let (mut seen, mut thumb, mut rng, mut rest) = (VecDeque::new(), Recogniser::default(), Rng::new(seed), 0);
    move |raid| {
        let dragon = raid.dragon;
        let ahead = raid.floor(dragon.position.x + 20.0).unwrap();
        seen.push_back((dragon.position.y as f32 - ahead, dragon.velocity.y));
        let late = (seen.len() as u32 > ticks(0.3)).then(|| seen.pop_front()).flatten();
        rest -= 1;
        if rest < 0 && late.is_some_and(|(height, climb)| climb < -7.0 || height + climb < rng.range(10.0, 16.0)) {
            tap(&mut thumb);
            rest = ticks(rng.range(0.25, 0.5)) as i32;
        }
        DragonControl { fire: has_target(raid), ..thumb.tick() }
    }
}

/// Climbs, dives and pulls out by the clock, with its eyes shut.
#[derive(Clone, Copy, Debug)]
pub struct Beat {
    /// Seconds of tapping three times a second, and of diving.
    pub climb: f32,
    pub dive: f32,
    /// Seconds into the beat at which it begins.
    pub offset: f32,
}

impl Beat {
    /// Seconds of dragging down, and then up, and of gliding on.
    const TIP_OVER: f32 = 0.5;
    const PULL_OUT: f32 = 0.6;
    const COAST: f32 = 0.6;

    pub fn player(self) -> impl FnMut(&Raid) -> DragonControl {
        let stages = [self.climb, Self::TIP_OVER, self.dive, Self::PULL_OUT, Self::COAST].map(ticks);
        let (mut thumb, mut tick, mut is_down) = (Recogniser::default(), ticks(self.offset), false);
        move |raid| {
            let mut within = tick % stages.iter().sum::<u32>();
            let stage =
                stages.iter().position(|&length| within.checked_sub(length).map(|rest| within = rest).is_none());
            let drag = [None, Some(60.0), Some(0.0), Some(-60.0), Some(0.0)][stage.unwrap()];
            match drag {
                Some(_) if !is_down => thumb.handle(Touch::Down(0.0)),
                None if is_down => thumb.handle(Touch::Cancel),
                None if within % ticks(1.0 / 3.0) == 1 => tap(&mut thumb),
                _ => {}
            }
            drag.inspect(|&y| thumb.handle(Touch::Move(y)));
            is_down = drag.is_some();
            tick += 1;
            DragonControl { fire: has_target(raid), ..thumb.tick() }
        }
    }
}
