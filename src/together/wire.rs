//! A match to and from its wire type. All that is read is checked here.

use super::{Contest, Finish, Guest, Party, Round, Sharing, Turn, COLOURS};
use crate::format::envelope::{Cause, Fault};
use crate::format::{v3, MATCH};
use crate::input::Device;
use crate::replay::Ghost;
use crate::rules::drone::cup::ALL_CUPS;
use crate::time::Timestamp;
use crate::track::Track;
use std::rc::Rc;

/// A match that has yet to end, as it is stored.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedParty {
    pub party: Party,
    /// The query of the page that had it open, and when that was. There is none once the players have left it.
    pub open_at: Option<(String, Timestamp)>,
}

impl SavedParty {
    pub fn to_text(&self) -> Result<String, Fault> {
        let party = &self.party;
        let wire = v3::Match {
            guests: party.guests.iter().map(Into::into).collect(),
            sharing: match party.sharing {
                Sharing::SideBySide => v3::Sharing::SideBySide,
                Sharing::FaceToFace => v3::Sharing::FaceToFace,
                Sharing::Turns => v3::Sharing::Turns,
            },
            contest: match &party.contest {
                Contest::DrawIt { track, additions } => {
                    v3::Contest::DrawIt { track: track.as_deref().map(Into::into), additions: *additions as u32 }
                }
                Contest::Track(track) => v3::Contest::Track(track.as_ref().into()),
                Contest::Cup(number) => v3::Contest::Cup(*number as u32),
                Contest::Raid => v3::Contest::Raid,
            },
            laps: party.laps,
            has_pilots: party.has_pilots,
            seed: party.seed,
            rounds: party.rounds.iter().map(Into::into).collect(),
            turns: party.turns.iter().map(Into::into).collect(),
            open_at: self.open_at.clone().map(|(query, time)| (query, time.0)),
        };
        MATCH.seal(3, &wire)
    }

    pub fn from_text(text: &[u8]) -> Result<Self, Fault> {
        MATCH.open(text, |contents| {
            let wire: v3::Match = contents.decode()?;
            let read_track = |wire| Track::try_from(wire).map(Rc::new);
            let party = Party {
                guests: wire.guests.into_iter().map(Into::into).collect(),
                sharing: match wire.sharing {
                    v3::Sharing::SideBySide => Sharing::SideBySide,
                    v3::Sharing::FaceToFace => Sharing::FaceToFace,
                    v3::Sharing::Turns => Sharing::Turns,
                },
                contest: match wire.contest {
                    v3::Contest::DrawIt { track, additions } => {
                        Contest::DrawIt { track: track.map(read_track).transpose()?, additions: additions as usize }
                    }
                    v3::Contest::Track(track) => Contest::Track(read_track(track)?),
                    v3::Contest::Cup(number) => Contest::Cup(number as usize),
                    v3::Contest::Raid => Contest::Raid,
                },
                laps: wire.laps,
                has_pilots: wire.has_pilots,
                seed: wire.seed,
                rounds: wire.rounds.into_iter().map(Into::into).collect(),
                turns: wire.turns.into_iter().map(TryInto::try_into).collect::<Result<_, _>>()?,
            };
            if !is_possible(&party) {
                return Err(Cause::Invalid("no match could have come to this".to_owned()));
            }
            Ok(Self { party, open_at: wire.open_at.map(|(query, time)| (query, Timestamp(time))) })
        })
    }
}

fn is_possible(party: &Party) -> bool {
    let (guests, in_turns) = (party.guests.len(), party.sharing == Sharing::Turns);
    let has_everyone_once = |round: &Round| {
        round.finishes.len() == party.entrants()
            && (0..party.entrants()).all(|entrant| round.finishes.iter().any(|finish| finish.entrant == entrant))
    };
    let suits_its_contest = match party.contest {
        Contest::DrawIt { .. } => !party.has_pilots,
        Contest::Track(_) => true,
        Contest::Cup(number) => number < ALL_CUPS.len(),
        Contest::Raid => in_turns,
    };
    (2..=party.sharing.most_guests()).contains(&guests)
        && party.guests.iter().all(|guest| guest.colour < COLOURS.len())
        && suits_its_contest
        && !(in_turns && party.has_pilots)
        && party.laps >= 1
        && party.rounds.len() < party.rounds_in_all()
        && party.rounds.iter().all(has_everyone_once)
        && party.turns.len() < guests
}

impl From<&Guest> for v3::Guest {
    fn from(guest: &Guest) -> Self {
        let controls = match guest.device {
            Some(Device::Keys) => v3::Controls::LeftKeys,
            Some(Device::RightKeys) => v3::Controls::RightKeys,
            Some(Device::Pad(id)) => v3::Controls::Pad { id, model: guest.pad_model.unwrap_or(0) },
            Some(Device::Touch | Device::Mouse) | None => v3::Controls::Touch,
        };
        Self { colour: guest.colour as u32, assist: guest.assist.into(), controls }
    }
}

impl From<v3::Guest> for Guest {
    fn from(wire: v3::Guest) -> Self {
        let (device, pad_model) = match wire.controls {
            v3::Controls::Touch => (None, None),
            v3::Controls::LeftKeys => (Some(Device::Keys), None),
            v3::Controls::RightKeys => (Some(Device::RightKeys), None),
            v3::Controls::Pad { id, model } => (Some(Device::Pad(id)), Some(model)),
        };
        Self { colour: wire.colour as usize, assist: wire.assist.into(), device, pad_model }
    }
}

impl From<&Round> for v3::Round {
    fn from(round: &Round) -> Self {
        Self {
            finishes: round.finishes.iter().map(|finish| (finish.entrant as u32, finish.result)).collect(),
            traps: round.traps.iter().map(|&owner| owner as u32).collect(),
        }
    }
}

impl From<v3::Round> for Round {
    fn from(wire: v3::Round) -> Self {
        Self {
            finishes: wire
                .finishes
                .into_iter()
                .map(|(entrant, result)| Finish { entrant: entrant as usize, result })
                .collect(),
            traps: wire.traps.into_iter().map(|owner| owner as usize).collect(),
        }
    }
}

impl From<&Turn> for v3::Turn {
    fn from(turn: &Turn) -> Self {
        let traps = turn.traps.iter().map(|&owner| owner as u32).collect();
        Self { result: turn.result, legs_flown: turn.legs_flown, ghost: turn.ghost.as_ref().map(Ghost::pack), traps }
    }
}

impl TryFrom<v3::Turn> for Turn {
    type Error = Cause;

    fn try_from(wire: v3::Turn) -> Result<Self, Cause> {
        let traps = wire.traps.into_iter().map(|owner| owner as usize).collect();
        Ok(Self {
            result: wire.result,
            legs_flown: wire.legs_flown,
            ghost: wire.ghost.map(Ghost::unpack).transpose()?,
            traps,
        })
    }
}
