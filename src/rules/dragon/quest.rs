//! The raid as a quest: the gifts and regions that hang in the air to be chosen, and the six bosses that win it.

use super::gifts::{Gift, Gifts};
use super::{Raid, RaidCourse, RaidEvent, World};
use crate::math::Rng;
use crate::physics::dragon::Dragon;
use crate::time::{ticks, DT};
use crate::track::country::{Biome, Piece, Role};
use glam::DVec2;

/// Metres above the ground at which one, two and three choices hang.
const HEIGHTS: [&[f32]; 3] = [&[20.0], &[31.0, 12.0], &[35.0, 22.0, 9.0]];
/// Metres above or below a gift within which the dragon takes it. A way to go is always taken: the nearest.
const GIFT_REACH: f32 = 13.0;
/// Metres from the dragon within which choices drift on ahead of it, so that it closes on them at no more than this
/// many m/s. However fast it flies, there is time to read them.
const DRIFT_RANGE: f64 = 72.0;
const CLOSING_SPEED: f32 = 17.0;
/// Metres into their ground at which they wait, and at which regions do.
const WAITING_PLACE: f64 = 64.0;
const FORK_PLACE: f64 = 36.0;
/// Ticks for which they are still seen once they have been passed.
const AFTERGLOW: u32 = ticks(1.0);
/// So many of the first bosses each leave a heart.
const BOSSES_WITH_HEARTS: u32 = 3;
/// What winning the raid is worth.
const VICTORY_WORTH: u32 = 100_000;
/// The first of the seed's streams from which choices are drawn.
const GIFT_STREAMS: u64 = 1 << 32;
const FORK_STREAMS: u64 = 2 << 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Gift(Gift),
    Region(Biome),
    /// Once the raid is won: to end it, or not yet.
    Rest,
    FlyOn,
}

/// Choices that hang one above another. The dragon takes one by flying through it.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    /// From the top down.
    choices: [Option<Choice>; 3],
    /// The ground under them.
    pub foot: DVec2,
    /// m/s at which they drift, and the x beyond which they do not.
    pub speed: f32,
    last_x: f64,
    /// Once the dragon has passed them: the one that it took, and the ticks since.
    pub passed: Option<(Option<Choice>, u32)>,
}

impl Offer {
    fn new(choices: impl IntoIterator<Item = Choice>, foot: DVec2, last_x: f64) -> Self {
        let mut choices = choices.into_iter();
        Self { choices: std::array::from_fn(|_| choices.next()), foot, speed: 0.0, last_x, passed: None }
    }

    /// Each choice, and where it hangs.
    pub fn choices(&self) -> impl Iterator<Item = (Choice, DVec2)> + '_ {
        let heights = HEIGHTS[self.choices.iter().flatten().count().max(1) - 1];
        self.choices
            .iter()
            .flatten()
            .zip(heights)
            .map(|(&choice, &height)| (choice, self.foot + DVec2::Y * f64::from(height)))
    }

    /// What a dragon would take that passed at the height `y`.
    pub fn choice_at(&self, y: f64) -> Option<Choice> {
        let miss = |at: DVec2| (at.y - y).abs() as f32;
        let (choice, at) = self.choices().min_by(|one, other| miss(one.1).total_cmp(&miss(other.1)))?;
        (miss(at) < GIFT_REACH || !matches!(choice, Choice::Gift(_))).then_some(choice)
    }

    /// Moves for a tick. Returns what the dragon has just taken.
    fn advance(&mut self, dragon: &Dragon) -> Option<Choice> {
        if let Some((_, age)) = &mut self.passed {
            *age += 1;
            return None;
        }
        let drifts = self.foot.x - dragon.position.x < DRIFT_RANGE && self.foot.x < self.last_x;
        self.speed = if drifts { (dragon.velocity.x - CLOSING_SPEED).max(0.0) } else { 0.0 };
        self.foot.x += f64::from(self.speed * DT);
        if dragon.position.x < self.foot.x {
            return None;
        }
        let choice = self.choice_at(dragon.position.y);
        self.passed = Some((choice, 0));
        self.speed = 0.0;
        choice
    }
}

/// What is to be chosen at the next crossroads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fork {
    Region,
    Ending,
}

#[derive(Clone, Debug)]
pub struct Quest {
    seed: u64,
    /// Whether each region's boss has fallen, in the order of [`Biome::ALL`].
    pub beaten: [bool; 6],
    /// Whether the dragon has come home with all six beaten.
    pub is_won: bool,
    pub offer: Option<Offer>,
    gift_offers: usize,
    /// The x up to which offers have been hung.
    hung_to: f64,
    fork: Option<Fork>,
}

impl Quest {
    pub fn new(seed: u64) -> Self {
        Self { seed, beaten: [false; 6], is_won: false, offer: None, gift_offers: 0, hung_to: f64::MIN, fork: None }
    }

    /// The first four offers share out the twelve gifts, so they are the same whatever is taken. Later ones are the first
    /// three of another shuffle that the dragon lacks.
    fn next_gifts(&mut self, owned: Gifts) -> impl Iterator<Item = Choice> {
        const SHARES: usize = Gift::ALL.len() / 3;
        let (mut deck, number) = (Gift::ALL, self.gift_offers);
        self.gift_offers += 1;
        Rng::stream(self.seed, GIFT_STREAMS + (number / SHARES) as u64).shuffle(&mut deck);
        deck.rotate_left(if number < SHARES { 3 * number } else { 6 * (number % 2) });
        deck.into_iter().filter(move |&gift| !owned.has(gift)).map(Choice::Gift)
    }

    /// Two regions whose bosses still stand, or the only one. The region at this `crossroads` comes last.
    fn next_regions(&self, crossroads: &Piece) -> impl Iterator<Item = Choice> + '_ {
        let mut regions = Biome::ALL;
        Rng::stream(self.seed, FORK_STREAMS + crossroads.region as u64).shuffle(&mut regions);
        regions.sort_by_key(|&biome| biome == crossroads.biome);
        regions.into_iter().filter(|&biome| self.is_won || !self.beaten[biome as usize]).take(2).map(Choice::Region)
    }

    /// Hangs the offer that belongs over `piece`, if it has one.
    fn hang_over(&mut self, piece: &Piece, owned: Gifts) {
        let foot = piece.origin + DVec2::X * WAITING_PLACE;
        self.offer = match (piece.encounter.role, self.fork) {
            (Role::Offer, _) => Some(Offer::new(self.next_gifts(owned), foot, piece.end().x - 10.0)),
            (Role::Crossroads, Some(Fork::Region)) => {
                Some(Offer::new(self.next_regions(piece), piece.origin + DVec2::X * FORK_PLACE, f64::MAX))
            }
            (Role::Crossroads, Some(Fork::Ending)) => Some(Offer::new([Choice::FlyOn, Choice::Rest], foot, f64::MAX)),
            _ => return,
        };
        self.hung_to = piece.origin.x;
        if piece.encounter.role == Role::Crossroads {
            self.fork = None;
        }
    }
}

impl Raid {
    /// Hangs the next offer, and gives the dragon what it flies through.
    pub(super) fn follow_quest(&mut self, world: &mut World) {
        let World { quest, landscape, .. } = world;
        quest.offer.take_if(|offer| offer.passed.is_some_and(|(_, age)| age > AFTERGLOW));
        for piece in landscape.pieces() {
            // A crossroads that is under the dragon already leaves no time to choose.
            let is_in_time = piece.encounter.role == Role::Offer || piece.origin.x > self.distance + DRIFT_RANGE;
            if quest.offer.is_none() && piece.origin.x > quest.hung_to && is_in_time {
                quest.hang_over(piece, self.powers.gifts);
            }
        }
        if !quest.is_won && landscape.piece_at(self.distance).encounter.role == Role::Home {
            quest.is_won = true;
            self.tally.add_points(VICTORY_WORTH);
            self.events.push(RaidEvent::Conquered { points: VICTORY_WORTH });
        }
        let Some(choice) = quest.offer.as_mut().and_then(|offer| offer.advance(&self.dragon)) else { return };
        self.events.push(RaidEvent::Chose(choice));
        match choice {
            Choice::Gift(gift) => self.take_gift(gift),
            Choice::Region(biome) => landscape.itinerary.go_to(biome),
            Choice::FlyOn => quest.fork = Some(Fork::Region),
            Choice::Rest => self.win(),
        }
    }

    /// The fight in `biome` is over, and the way leads on. An early boss that `is_beaten` leaves a heart in it.
    pub(super) fn end_fight(&mut self, world: &mut World, biome: Biome, is_beaten: bool) {
        let quest = &mut world.quest;
        quest.beaten[biome as usize] |= is_beaten;
        let goes_home = !quest.is_won && quest.beaten == [true; 6];
        if matches!(self.setup.course, RaidCourse::Endless(_)) {
            quest.fork = Some(if goes_home { Fork::Ending } else { Fork::Region });
        }
        if is_beaten && self.tally.bosses <= BOSSES_WITH_HEARTS {
            self.throw_heart();
        }
        world.landscape.itinerary.leave_arena(goes_home);
    }
}
