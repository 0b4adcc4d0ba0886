//! A race as it was released, before its player was a value.

use crate::scene::{Camera, Chase, Cue, DroneScene, LocalPlayer, Mount};
use glam::Vec2;
use std::ops::{Deref, DerefMut};

pub const PLAYER: usize = 0;

/// For the field `input`.
#[doc(hidden)]
impl Deref for DroneScene {
    type Target = LocalPlayer;

    fn deref(&self) -> &LocalPlayer {
        &self.player
    }
}

#[doc(hidden)]
impl DerefMut for DroneScene {
    fn deref_mut(&mut self) -> &mut LocalPlayer {
        &mut self.player
    }
}

#[doc(hidden)]
impl Chase {
    pub fn follow(
        &mut self,
        scene: &DroneScene,
        blend: f32,
        elapsed: f32,
        cues: &[Cue],
        mount: Mount,
        viewport: Vec2,
    ) -> Camera {
        let subject = scene.subject(blend);
        self.watch(&subject, elapsed, cues, mount, viewport)
    }
}
