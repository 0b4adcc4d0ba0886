//! Dragon Attack in the window.

use crate::control::{DragonControl, Wings};
use crate::input::dragon::DragonInput;
use crate::input::Event;
use crate::menu::{pages, Page, Screen};
use crate::physics::dragon::Dragon;
use crate::rules::dragon::Raid;
use crate::session::RaidSession;
use crate::time::ticks;
use glam::{DVec2, Vec2};

/// Ticks from the crash to the results, in which to see what happened and stop tapping.
const RESULTS_DELAY: u32 = ticks(0.8);

/// A raid.
#[derive(Clone, Debug)]
pub struct DragonScene {
    session: RaidSession,
    input: DragonInput,
    waiting: bool,
    ticks_down: u32,
    previous: Dragon,
}

impl DragonScene {
    /// A raid over the country of `seed`. One that is `waiting` holds still until the player's first touch.
    pub fn new(seed: u64, waiting: bool) -> Self {
        let raid = Raid::new(seed);
        let (previous, input) = (raid.dragon, DragonInput::default());
        Self { session: RaidSession::new(raid), input, waiting, ticks_down: 0, previous }
    }

    /// Takes in an event that happened on `screen`.
    pub fn handle(&mut self, event: Event, screen: &Screen) {
        self.input.handle(event, |at| pages::fire_zone(screen).contains(at / screen.zoom()));
    }

    /// Advances one tick.
    pub fn tick(&mut self) {
        let control = self.input.tick();
        self.waiting &= matches!(control, DragonControl { wings: Wings::Loose, flap: false, fire: false, .. });
        if !self.waiting {
            self.previous = self.raid().dragon;
            self.session.tick(control);
            self.ticks_down = self.ticks_down.saturating_add(u32::from(!self.raid().alive));
        }
    }

    /// The page over the raid.
    pub fn page(&self, screen: &Screen) -> Page {
        if self.is_over() {
            pages::raid_results(screen, self.raid())
        } else {
            pages::raiding(screen)
        }
    }

    /// Whether the results are up.
    pub fn is_over(&self) -> bool {
        self.ticks_down > RESULTS_DELAY
    }

    /// Whether the raid has yet to begin.
    pub fn is_waiting(&self) -> bool {
        self.waiting
    }

    /// The raid with its fingerprint.
    pub fn session(&self) -> &RaidSession {
        &self.session
    }

    /// The raid.
    pub fn raid(&self) -> &Raid {
        self.session.raid()
    }

    /// Where the dragon is, `blend` of the way through the last tick.
    pub fn position(&self, blend: f32) -> DVec2 {
        self.previous.position.lerp(self.raid().dragon.position, blend.into())
    }

    /// While a finger is gliding: where it landed, and how far above that it is now.
    pub fn stick(&self) -> Option<(Vec2, f32)> {
        self.input.stick()
    }
}
