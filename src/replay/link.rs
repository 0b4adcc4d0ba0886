//! A run as a link that a chat will pass on whole.

use super::poses::{ROUGH_DRAGON, ROUGH_DRONE};
use super::{Course, Ghost, RunResult};
use crate::format::envelope::{Cause, Fault};
use crate::format::{names, v1, v2, v3, CHALLENGE};
use crate::rules::Rules;
use crate::track::{daily, Day, Track, TrackId};
use serde::Serialize;

/// Characters. A link is shorter than this, so that messengers and browsers pass it on whole.
pub const MAX_LINK: usize = 4_000;
/// Characters. It is shorter than this too if its ghost can be thinned that far, since some chats stop at 2,000.
const SHORT_LINK: usize = 1_900;

/// A challenge in the oldest format that can hold it.
#[derive(Serialize)]
#[serde(untagged)]
enum Wire {
    Second(v2::Challenge),
    Third(v3::Challenge),
}

impl Wire {
    fn version(&self) -> u32 {
        match self {
            Self::Second(_) => 2,
            Self::Third(_) => 3,
        }
    }
}

impl RunResult {
    /// A link to it on `site`, with the ghost thinned as far as need be. `None` when no thinning makes it fit.
    pub fn link(&self, site: &str) -> Option<String> {
        let steps = if matches!(self.course, Course::Track(_)) { ROUGH_DRONE } else { ROUGH_DRAGON };
        let thinnings = std::iter::successors(Some(self.ghost.clone()), Ghost::thinned);
        let ghosts = thinnings.flat_map(|ghost| [ghost.clone(), ghost.rounded(steps)]);
        let sized: Vec<(usize, Ghost)> = ghosts.map(|ghost| (self.seal_with(&ghost).len(), ghost)).collect();
        let first_under = |limit: usize| {
            let candidates = sized.iter().filter(|(length, _)| site.len() + length < limit);
            let mut links = candidates.map(|(_, ghost)| {
                let wire = self.to_wire(ghost);
                format!("{site}#{}", CHALLENGE.seal_for_link(wire.version(), &wire))
            });
            links.find(|link| link.len() < limit)
        };
        first_under(SHORT_LINK).or_else(|| first_under(MAX_LINK))
    }

    /// Fails if it would be too large to open again.
    pub fn to_text(&self) -> Result<String, Fault> {
        let wire = self.to_wire(&self.ghost);
        CHALLENGE.seal(wire.version(), &wire)
    }

    pub fn from_text(text: &[u8]) -> Result<Self, Fault> {
        CHALLENGE.open(text, |contents| {
            let shared = match contents.version {
                1 => contents.decode::<v1::Challenge>()?.try_into()?,
                2 => Self::from_wire(contents.decode()?, None)?,
                3 => {
                    let v3::Challenge { challenge, extras } = contents.decode()?;
                    Self::from_wire(challenge, Some(extras))?
                }
                _ => return Err(Cause::Newer),
            };
            shared.course.check().map_err(Cause::Invalid)?;
            Ok(shared)
        })
    }

    /// Its text, with `ghost` in place of its own.
    pub fn seal_with(&self, ghost: &Ghost) -> String {
        let wire = self.to_wire(ghost);
        CHALLENGE.seal_unchecked(wire.version(), &wire)
    }

    fn to_wire(&self, ghost: &Ghost) -> Wire {
        let (course, extras) = in_brief(&self.course);
        let challenge = v2::Challenge {
            course,
            result: self.result,
            assist: self.assist.map(Into::into),
            ghost: ghost.pack(),
            reply_to: self.reply_to,
            rules: self.rules.version,
            name: self.name.clone(),
        };
        match extras {
            Some(extras) => Wire::Third(v3::Challenge { challenge, extras }),
            None => Wire::Second(challenge),
        }
    }

    fn from_wire(wire: v2::Challenge, extras: Option<v3::TrackExtras>) -> Result<Self, Cause> {
        if wire.rules > Rules::PRESENT.version {
            return Err(Cause::Newer);
        }
        let course = match wire.course {
            v2::SharedCourse::Whole(course) => course,
            v2::SharedCourse::Shipped { number, laps } => {
                let track = TrackId::from_number(number).ok_or(Cause::Newer)?.load();
                v1::Course::Track(v1::Track { laps, ..(&track).into() })
            }
            v2::SharedCourse::Daily { day, laps } => v1::Course::Track(v1::Track { laps, ..(&daily(Day(day))).into() }),
            v2::SharedCourse::Packed { track, laps } => {
                v1::Course::Track(v1::Track { laps, ..(&Track::unpack(*track, extras)?).into() })
            }
        };
        let run = v1::Challenge { course, result: wire.result, assist: wire.assist, ghost: wire.ghost };
        Ok(Self {
            rules: Rules::numbered(wire.rules),
            name: names::clean(&wire.name, names::PLAYER),
            reply_to: wire.reply_to,
            ..run.try_into()?
        })
    }
}

/// A track that the receiver has, or can grow, need not be sent. One that the game wrote can be packed.
fn in_brief(course: &Course) -> (v2::SharedCourse, Option<v3::TrackExtras>) {
    if let Course::Track(track) = course {
        if let Some(id) = TrackId::of(track) {
            return (v2::SharedCourse::Shipped { number: id.number(), laps: track.laps }, None);
        }
        if let Some(day) = track.day().filter(|&day| daily(day).source() == track.source()) {
            return (v2::SharedCourse::Daily { day: day.0, laps: track.laps }, None);
        }
        let file = track.file();
        if file.to_text() == **track.source() {
            return (v2::SharedCourse::Packed { track: Box::new(file.pack()), laps: track.laps }, file.pack_extras());
        }
    }
    (v2::SharedCourse::Whole(course.into()), None)
}
