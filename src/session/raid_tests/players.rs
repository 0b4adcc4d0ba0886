//! Simulated players. All but the autopilot touch the screen, through the gesture recogniser, and leave auto-fire on.

use crate::ai::dragon::{has_target, Autopilot, Strategy, Trick};
use crate::control::{from_axis, DragonControl, Wings};
use crate::input::gesture::{Recogniser, Touch, FULL_DRAG};
use crate::math::{atan2, Rng};
use crate::rules::dragon::{Choice, Offer, Raid};
use crate::time::ticks;
use std::collections::VecDeque;

pub fn autopilot() -> impl FnMut(&Raid) -> DragonControl {
    let mut pilot = Autopilot::new(Strategy::Swoop);
    move |raid| pilot.control(raid)
}

/// The autopilot, but for flying on after it has won.
pub fn never_resting() -> impl FnMut(&Raid) -> DragonControl {
    let mut pilot = autopilot();
    move |raid| {
        let offer = raid.country.world().and_then(|world| world.quest.offer).filter(|offer| offer.passed.is_none());
        let fly_on = offer.iter().flat_map(Offer::choices).find(|&(choice, _)| choice == Choice::FlyOn);
        match fly_on {
            Some((_, at)) if at.x < raid.distance + 100.0 => {
                let flap = raid.dragon.position.y < at.y && raid.dragon.ticks_since_flap() > ticks(0.35);
                DragonControl { flap, ..DragonControl::default() }
            }
            _ => pilot(raid),
        }
    }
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
        let ahead = raid.country.floor(dragon.position.x + 20.0).unwrap();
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

/// Flies one boss's trick whatever it meets, and never dodges. It moves its thumb ten times a second, and not exactly.
pub fn trickster(trick: Trick, seed: u64) -> impl FnMut(&Raid) -> DragonControl {
    let (mut thumb, mut rng, mut tick, mut is_down) = (Recogniser::default(), Rng::new(seed), seed as u32, false);
    move |raid| {
        tick += 1;
        if tick % ticks(0.1) == 0 {
            let wish = trick.control(&raid.dragon, raid.country.ground().unwrap(), Trick::target(raid));
            let glides = wish.wings == Wings::Gliding;
            match (glides, is_down) {
                (true, false) => thumb.handle(Touch::Down(0.0)),
                (false, true) => thumb.handle(Touch::Cancel),
                _ => {}
            }
            is_down = glides;
            if glides {
                thumb.handle(Touch::Move(rng.spread(7.0) - FULL_DRAG * from_axis(wish.pitch)));
            } else if wish.flap {
                tap(&mut thumb);
            }
        }
        DragonControl { fire: has_target(raid), ..thumb.tick() }
    }
}

/// Follows the best line, which coins hint at, and never dodges.
#[derive(Clone, Copy, Debug)]
pub struct Follower {
    /// Seconds by which it sees things late.
    pub delay: f32,
    /// The most metres by which it misjudges the line, and pixels by which its thumb is off.
    pub error: f32,
    pub jitter: f32,
    /// Metres above the line that it aims for.
    pub offset: f32,
    pub flaps: bool,
}

impl Follower {
    pub const MIDDLING: Self = Self { delay: 0.2, error: 3.0, jitter: 7.0, offset: 0.0, flaps: true };
    pub const CAREFUL: Self = Self { delay: 0.12, error: 1.0, jitter: 2.0, ..Self::MIDDLING };

    pub fn player(self, seed: u64) -> impl FnMut(&Raid) -> DragonControl {
        let (mut seen, mut thumb, mut rng) = (VecDeque::new(), Recogniser::default(), Rng::new(seed));
        let (mut tick, mut last_tap, mut error, mut is_down) = (0, 0, 0.0, false);
        move |raid| {
            tick += 1;
            seen.push_back(raid.dragon);
            if tick % ticks(1.0) == 0 {
                error = rng.spread(self.error);
            }
            let late = (seen.len() as u32 > ticks(self.delay)).then(|| seen.pop_front()).flatten();
            if let Some(dragon) = late.filter(|_| tick % ticks(0.11) == 0) {
                let (velocity, speed) = (dragon.velocity, dragon.velocity.length());
                let (at, ahead) = (dragon.position + (velocity * self.delay).as_dvec2(), 0.5 * speed + 6.0);
                let rise =
                    raid.country.ground().unwrap().at(at.x + f64::from(ahead)).line + self.offset + error - at.y as f32;
                let course = atan2(rise, ahead).clamp(-0.95, 0.75);
                let glides = !self.flaps || speed > 23.0 || course < -0.2 && speed > 13.0;
                match (glides, is_down) {
                    (true, false) => thumb.handle(Touch::Down(0.0)),
                    (false, true) => thumb.handle(Touch::Cancel),
                    _ => {}
                }
                is_down = glides;
                if glides {
                    let pitch = (1.4 * (course - atan2(velocity.y, velocity.x))).clamp(-1.0, 1.0);
                    thumb.handle(Touch::Move(rng.spread(self.jitter) - FULL_DRAG * pitch));
                } else if velocity.y < (1.2 * rise).clamp(-9.0, 13.0) && tick - last_tap > ticks(0.3) {
                    tap(&mut thumb);
                    last_tap = tick;
                }
            }
            DragonControl { fire: has_target(raid), ..thumb.tick() }
        }
    }
}

/// A middling follower of the coins, who for half of the time, in spells of 2 to 4 s, flies as well as the autopilot.
pub fn middling(seed: u64) -> impl FnMut(&Raid) -> DragonControl {
    in_spells(Follower::MIDDLING, 0.5, seed)
}

pub fn in_spells(follower: Follower, sharp_share: f32, seed: u64) -> impl FnMut(&Raid) -> DragonControl {
    let (mut follower, mut rng) = (follower.player(seed), Rng::stream(seed, 1));
    let (mut pilot, mut spell) = (None, 0);
    move |raid| {
        if spell == 0 {
            spell = ticks(rng.range(2.0, 4.0));
            pilot = rng.chance(sharp_share).then(|| pilot.take().unwrap_or(Autopilot::new(Strategy::Swoop)));
        }
        spell -= 1;
        let followed = follower(raid);
        pilot.as_mut().map_or(followed, |pilot| DragonControl { fire: followed.fire, ..pilot.control(raid) })
    }
}
