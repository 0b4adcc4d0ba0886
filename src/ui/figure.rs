//! The pictures that a page can ask for. `render/pages/` draws them.

use super::words::race_time;
use super::Icon;
use super::QrCode;
use crate::coach::Review;
use crate::journey::{Entry, Journey, Kit};
use crate::rules::dragon::{Choice, Gifts};
use crate::text::grouped;
use crate::track::country::Biome;
use crate::track::{Medal, MedalTimes, Track, TrackView};
use glam::Vec2;
use std::rc::Rc;

/// Something that is drawn under a page's text.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// A ground for one part of the page.
    Card,
    /// A lit floor, for a craft to hover over.
    Spotlight,
    /// A thin veil over a picture, so that what stands on it shows.
    Shade,
    /// A dark ground for tabs or for words over the world.
    Glass,
    /// A band behind the player's own row.
    Highlight,
    /// A green ground for good news.
    Pill,
    /// Rays that turn behind something that has been won.
    Rays,
    Icon(Icon),
    /// A bar that fills to this share.
    Bar(f32),
    /// A star, or the place for one. One that is earned lands after so many seconds.
    Star {
        is_earned: bool,
        delay: f32,
    },
    Medal(Option<Medal>),
    Trophy(Option<Medal>),
    /// The drone of this role in a race.
    Drone(usize),
    /// The face of the rival in this role.
    Face {
        role: usize,
        is_beaten: bool,
    },
    /// A game's drone or dragon as it would be with this kit.
    Craft(Journey, Kit),
    /// The dragon of this kit, with the gifts that it grew in a raid.
    GrownDragon(Kit, Gifts),
    /// The picture of a gift or of a boss, and whether that has been won.
    Choice(Choice, bool),
    /// A landscape whose horizon is this share of the way down.
    Vista(Vista, f32),
    /// The way across the map through these points, of which so many have been reached.
    Way(Vec<Vec2>, usize),
    /// A day of the calendar.
    Day {
        entry: Option<Entry>,
        is_today: bool,
    },
    /// The medals in a row, and how far along them a `time` in milliseconds has come.
    Ladder {
        times: MedalTimes,
        time: u32,
    },
    /// The track, coloured by the time lost on each leg.
    LossMap(Rc<Review>),
    /// A track as it looks in a race.
    Photo(TrackView),
    /// A track's course from above.
    Outline(Rc<Track>),
    /// How far down a list is.
    ScrollThumb,
    QrCode(Rc<QrCode>),
}

impl Figure {
    /// The photograph of a track, or a plain ground for one that has a fault.
    pub fn of_track(track: Option<&Rc<Track>>) -> Self {
        track.map_or(Self::Card, |track| Self::Photo(TrackView::of(track)))
    }
}

/// A place to paint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Vista {
    City,
    Forest,
    Raid(Biome),
}

/// A number that counts up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counter {
    /// Milliseconds.
    Time(u32),
    Points(u32),
    /// With a plus.
    Gain(u32),
}

impl Counter {
    /// As it reads when it has come this `share` of the way.
    pub fn at(self, share: f32) -> String {
        let part = |whole: u32| (f64::from(whole) * f64::from(share)) as u32;
        match self {
            Self::Time(time) => race_time(part(time)),
            Self::Points(points) => grouped(part(points)),
            Self::Gain(gain) => format!("+{}", grouped(part(gain))),
        }
    }
}
