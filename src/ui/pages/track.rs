//! One track's own page, and the page that shares it.

use super::results::add_friends;
use super::{friends, lead_with, plain, primary, sheet};
use crate::journey::Kit;
use crate::profile::{FriendRun, LibraryTrack, Profile, Record, RecordKey, Setting, Speed};
use crate::replay::Course;
use crate::rules::Rules;
use crate::screen::{Rect, Screen};
use crate::text::tr;
use crate::track::{Medal, MedalTimes, ShippedTracks, Track, TrackId};
use crate::ui::dialog::{table, Dialog, Row};
use crate::ui::spread::Spread;
use crate::ui::words::{at_speed, laps, medal_name, metres, race_time, with_assist};
use crate::ui::{Button, Command, Figure, Icon, Look, Page, QrCode, Sheet, Tone, TrackAction, TrackRef, TARGET};
use glam::{vec2, Vec2};
use std::rc::Rc;

const GAP: f32 = 8.0;

/// What is shown of a track.
pub struct Listed {
    pub reference: TrackRef,
    pub name: String,
    /// Unless it has a fault.
    pub track: Option<Rc<Track>>,
    pub medal: Option<Medal>,
    laps: u32,
    craft: usize,
    speed: Speed,
    best: Option<Rc<Record>>,
    /// The ace's milliseconds, where they are known.
    ace: Option<u32>,
    origin: Origin,
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Shipped,
    Own,
    Received,
}

impl Listed {
    pub fn shipped(id: TrackId, shipped: &ShippedTracks, profile: &Profile) -> Self {
        let track = shipped.get(id);
        Self::new(TrackRef::Shipped(id), &track.name, Some(track), None, Origin::Shipped, profile)
    }

    pub fn of_library(held: &LibraryTrack, profile: &Profile) -> Self {
        let origin = if held.is_own { Origin::Own } else { Origin::Received };
        Self::new(TrackRef::Library(held.id), &held.name, held.track(), held.ace, origin, profile)
    }

    fn new(
        reference: TrackRef,
        name: &str,
        track: Option<&Rc<Track>>,
        ace: Option<u32>,
        origin: Origin,
        profile: &Profile,
    ) -> Self {
        let medal = track.and_then(|track| medal_on(track, ace, profile));
        // Its best is for the laps and the drone that a tap on it would fly.
        let (settings, craft) = (profile.settings(), Kit::of(profile).drone);
        let craft = if settings.time_trial { 0 } else { craft };
        let raced = track.map(|track| match origin {
            Origin::Shipped if !settings.time_trial && !track.is_open && settings.laps != track.laps => {
                Rc::new(Track::clone(track).with_laps(settings.laps))
            }
            _ => Rc::clone(track),
        });
        let best = raced.as_ref().and_then(|raced| match (craft, settings.speed) {
            (0, Speed::FULL) => profile.best_on(raced),
            (_, speed) => profile.record(&RecordKey::on_track(raced, Rules::PRESENT).in_craft(craft).at_speed(speed)),
        });
        let laps = raced.map_or(0, |raced| raced.laps);
        Self {
            reference,
            name: name.to_owned(),
            track: track.cloned(),
            medal,
            laps,
            craft,
            speed: settings.speed,
            best,
            ace,
            origin,
        }
    }

    /// The player's best, or else what there is to know of the track.
    pub fn caption(&self) -> String {
        match (&self.best, &self.track) {
            (Some(best), _) if best.rules() != Rules::PRESENT => race_time(best.result) + " · " + tr!("tracks.old"),
            (Some(best), _) if self.speed != Speed::FULL => race_time(best.result) + &at_speed(self.speed),
            (Some(best), _) if self.craft != 0 => {
                race_time(best.result) + " · " + Setting::Drone.option_name(self.craft)
            }
            (Some(best), _) => race_time(best.result) + &with_assist(best.assist),
            (None, None) => tr!("track.faulty").to_owned(),
            (None, Some(track)) if track.is_open => tr!("sprint").to_owned(),
            (None, Some(_)) => String::new(),
        }
    }

    /// Each medal that has a time, from the best down.
    fn marks(&self) -> Vec<(Medal, u32)> {
        let Some(track) = &self.track else { return Vec::new() };
        let times = self.ace.map_or(track.medals.map(Vec::from), |ace| Some(MedalTimes::new(track, ace).0.into()));
        Medal::ALL.into_iter().zip(times.unwrap_or_default()).rev().collect()
    }
}

/// A track with no marks of its own earns its medal against the `ace`'s time.
fn medal_on(track: &Track, ace: Option<u32>, profile: &Profile) -> Option<Medal> {
    let by_ace = || {
        let times = MedalTimes::new(track, ace?);
        times.earned(profile.record(&RecordKey::on_track(track, Rules::PRESENT))?.result)
    };
    profile.progress().medal_on(track).max(by_ace())
}

/// The player's records over one number of laps.
#[derive(Debug)]
pub struct LapRecords {
    pub laps: u32,
    /// Each drone's number, with the game's speed and its milliseconds.
    pub times: Vec<(usize, Speed, u32)>,
}

/// Every record on one track.
pub fn records(screen: &Screen, records: &[LapRecords]) -> Page {
    let row = |records: &LapRecords| {
        let written = |&(craft, speed, time): &(usize, Speed, u32)| {
            format!("{}\u{a0}{}{}", Setting::Drone.option_name(craft), race_time(time), at_speed(speed))
        };
        let times: Vec<String> = records.times.iter().map(written).collect();
        Row::text(format!("{}: {}", laps(records.laps), times.join(" · ")), Tone::Plain)
    };
    let rows = records.iter().map(row).collect();
    Dialog { rows, ..sheet("track-records", tr!("storage.records"), Vec::new()) }.lay_out(screen)
}

/// A link that is on show.
#[derive(Debug)]
pub struct SharedTrack {
    pub name: String,
    pub link: String,
    pub code: Option<Rc<QrCode>>,
}

/// Its medals, its table of friends, and all that can be done with it.
pub fn page(
    screen: &Screen,
    listed: &Listed,
    friends: Option<&(Course, Vec<Rc<FriendRun>>)>,
    records: &[LapRecords],
    no_medals: Option<&str>,
    profile: &Profile,
) -> Page {
    let act = |action| Command::Track(action, listed.reference);
    let (is_own, is_in_library) = (listed.origin == Origin::Own, listed.origin != Origin::Shipped);
    let offers = [
        (is_own || listed.track.is_none(), Button::tile("edit", tr!("edit"), Icon::Pencil, act(TrackAction::Edit))),
        (
            true,
            Button::tile(
                "copy",
                if is_own { tr!("track.copy") } else { tr!("track.edit-copy") },
                Icon::Copy,
                act(TrackAction::Copy),
            ),
        ),
        (listed.track.is_some(), Button::tile("share", tr!("share"), Icon::Share, act(TrackAction::Share))),
        (true, Button::tile("export-track", tr!("track.export"), Icon::Box, act(TrackAction::Export))),
        (is_in_library, Button::tile("rename", tr!("track.rename"), Icon::Keys, act(TrackAction::Rename))),
        (is_in_library, Button::tile("delete", tr!("delete"), Icon::Bin, act(TrackAction::Delete))),
    ];
    let race = listed.track.as_ref().map(|_| primary("race", tr!("track.race"), act(TrackAction::Race)));
    let mut spread =
        Spread::sheet("track", screen, race, offers.into_iter().filter(|offer| offer.0).map(|offer| offer.1).collect());
    spread.head(&listed.name, "");
    let ([mut picture, side], mut page) = (spread.split(0.52), spread.page);
    match no_medals {
        Some(why) => page.say(why, picture.cut_bottom(30.0), 17.0, 0.5, Tone::Bright),
        None => page.say(&kicker(listed), picture.cut_bottom(30.0), 15.0, 0.5, Tone::Quiet),
    }
    page.show(Figure::of_track(listed.track.as_ref()), picture);
    if let Some(track) = listed.track.clone() {
        page.show(Figure::Outline(track), picture.shrunk(14.0).place(0.32 * picture.size, 1.0, 1.0));
    }
    if listed.medal.is_some() {
        page.show(Figure::Medal(listed.medal), picture.shrunk(10.0).place(Vec2::splat(44.0), 0.0, 0.0));
    }

    let shown_records = usize::from(listed.best.as_ref().is_some_and(|best| best.rules() == Rules::PRESENT));
    if records.iter().map(|records| records.times.len()).sum::<usize>() > shown_records {
        let more = plain("track-records", tr!("storage.records"), Command::Open(Sheet::TrackRecords));
        page.buttons.push(more.at(picture.shrunk(6.0).place(vec2(120.0, TARGET), 1.0, 0.0)));
    }

    let mut area = page.card(side);
    if let Some((course, runs)) = friends {
        let ghosts = plain("race-friends", tr!("track.race-friends"), act(TrackAction::RaceFriends));
        let mut foot = area.cut_bottom(TARGET + 4.0).cut_bottom(TARGET);
        let manage = Button::new("friends", tr!("friends"), Look::Round(Icon::Person), Command::Open(Sheet::Friends));
        page.buttons.push(manage.at(foot.cut_right(TARGET + 4.0).cut_right(TARGET)));
        page.buttons.push(ghosts.at(foot));
        if let Course::Track(track) = course {
            add_laps(&mut page, track, listed, &mut area);
        }
        let own = profile.best(course).filter(|best| best.rules() == Rules::PRESENT).map(|best| best.result);
        add_friends(&mut page, &friends::standings(course, runs, own), area);
    } else {
        add_medals(&mut page, listed, area);
    }
    page
}

fn kicker(listed: &Listed) -> String {
    let origin = match listed.origin {
        Origin::Shipped => None,
        Origin::Own => Some(tr!("track.yours").to_owned()),
        Origin::Received => Some(tr!("track.received").to_owned()),
    };
    let facts = match &listed.track {
        Some(track) => vec![
            if track.is_open { tr!("sprint").to_owned() } else { laps(listed.laps) },
            tr!("count.gates", n = track.gate_count()),
            metres(track.length() as u32),
        ],
        None => vec![tr!("track.faulty").to_owned()],
    };
    origin.into_iter().chain(facts).collect::<Vec<_>>().join(" · ")
}

/// Says how many laps the times below are for, if that is not the number that the page is about.
fn add_laps(page: &mut Page, timed: &Track, listed: &Listed, area: &mut Rect) {
    if timed.laps != listed.laps {
        page.say(&tr!("track.times-over", laps = laps(timed.laps)), area.cut_top(18.0), 14.0, 0.0, Tone::Quiet);
    }
}

fn add_medals(page: &mut Page, listed: &Listed, mut area: Rect) {
    let best = listed.best.as_ref().map_or(tr!("track.no-best").to_owned(), |_| listed.caption());
    let first_row = area.cut_top(area.size.y / 5.0);
    page.labels.extend(table(vec![Row::new(tr!("track.best"), best, Tone::Bright)], first_row));
    if let Some(track) = &listed.track {
        add_laps(page, track, listed, &mut area);
    }
    for (index, (medal, time)) in listed.marks().into_iter().enumerate() {
        let mut row = area.cell(index, 1, 4, 0.0);
        let tone = if listed.medal >= Some(medal) { Tone::Bright } else { Tone::Plain };
        lead_with(page, Figure::Medal(Some(medal)), &mut row, 24.0);
        page.say(&race_time(time), row.cut_right(90.0), 19.0, 1.0, tone);
        page.say(medal_name(medal), row, 19.0, 0.0, tone);
    }
}

/// The link as a QR code that is as large as the screen allows, beside the other ways to pass the track on.
pub fn share(screen: &Screen, shared: &SharedTrack, reference: TrackRef) -> Page {
    let buttons = vec![
        Button::new("share", tr!("track.send"), Look::Primary, Command::SendLink),
        Button::new(
            "export-track",
            tr!("track.export-file"),
            Look::Plain,
            Command::Track(TrackAction::Export, reference),
        ),
        Button::new("close", tr!("done"), Look::Plain, Command::Close),
    ];
    let Some(code) = &shared.code else {
        let rows = vec![Row::new(tr!("track.no-code"), "", Tone::Plain)];
        return Dialog { rows, buttons, ..sheet("share-track", &shared.name, Vec::new()) }.lay_out(screen);
    };
    let words = vec2(250.0, 3.0 * (TARGET + GAP) + 76.0);
    let room = screen.safe().size - 2.0 * GAP;
    let (size, side) = if screen.is_wide() {
        let side = room.y.min(room.x - words.x).clamp(1.0, 480.0);
        (vec2(side + words.x, side), side)
    } else {
        let side = room.x.min(room.y - words.y).clamp(1.0, 480.0);
        (vec2(side, side + words.y), side)
    };
    let mut area = screen.safe().place(size, 0.5, 0.5);
    let panel = Some(area.shrunk(-GAP));
    let square: Rect = if screen.is_wide() { area.cut_left(side) } else { area.cut_top(side) };
    let mut area = area.place(Vec2::new(area.size.x - 3.0 * GAP, words.y.min(area.size.y)), 0.6, 0.5);
    let mut page = Page { name: "share-track", modal: true, panel, back: Some(Command::Close), ..Page::default() };
    page.say(&shared.name, area.cut_top(36.0), 26.0, 0.5, Tone::Plain);
    page.say(tr!("track.point"), area.cut_top(30.0), 15.0, 0.5, Tone::Quiet);
    area.cut_top(GAP);
    page.buttons.extend((0..).zip(buttons).map(|(index, button)| button.at(area.cell(index, 1, 3, GAP))));
    page.show(Figure::QrCode(Rc::clone(code)), square);
    page
}
