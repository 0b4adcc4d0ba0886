//! The pages of a match: over its track as that is made, over its races, between them, and at its end.

use super::results::{add_row, watch};
use super::together::contest_name;
use super::{lead_with, opener, play, primary, to_title};
use crate::editor::{Editor, EditorAction, Hazard, BAR};
use crate::profile::Setting;
use crate::screen::{Rect, Screen};
use crate::text::{decimal, named, tr};
use crate::together::{Contest, Finish, Next, Party, Sharing, TRAP_POINTS};
use crate::ui::dialog::{Dialog, Row};
use crate::ui::spread::{Spread, GAP};
use crate::ui::words::{bare_result, call_sign, seconds, slug};
use crate::ui::{Button, Command, Figure, Icon, Look, Ornament, Page, PartyAction, Sheet, Tone, TARGET};
use glam::{vec2, Vec2};

/// Seconds for which a table ignores presses. Several players have thumbs on the screen.
const GUARD: f32 = 0.8;
const GO_WIDTH: f32 = 130.0;
const WIDEST_TABS: f32 = 480.0;
const TALLEST_ROW: f32 = 52.0;

fn action(id: &'static str, label: &str, action: PartyAction) -> Button {
    primary(id, label, Command::Party(action))
}

fn name(party: &Party, entrant: usize) -> &'static str {
    call_sign(party.role(entrant))
}

/// What it is played on, and which round has come.
pub fn heading(party: &Party, round: usize) -> String {
    match party.rounds_in_all() {
        1 => contest_name(&party.contest).to_owned(),
        all => tr!("together.round", n = round + 1, all = all),
    }
}

/// Over the track as it is drawn or added to. Once it can be raced, the race may begin by itself in so many `seconds`.
pub fn building(screen: &Screen, party: &Party, editor: &Editor, seconds: Option<u32>) -> Page {
    let mut page = Page { name: "building", ..play::playing(screen) };
    let hazard = editor.turn.as_ref().and_then(|turn| turn.adding).map(|(hazard, _)| hazard);
    let can_race = editor.turns_track().is_some();
    let words = match (party.next(), hazard) {
        _ if can_race => tr!("together.can-be-flown").to_owned(),
        _ if editor.has_taken_turn() => tr!("editor.trying").to_owned(),
        (Next::Add(guest), Some(Hazard::Gate)) => tr!("together.move-a-gate", name = name(party, guest)),
        (Next::Add(guest), _) => tr!("together.add-it", name = name(party, guest)),
        _ => tr!("together.draw").to_owned(),
    };
    let mut safe = screen.safe();
    let top = safe.cut_top(TARGET).cut_left(safe.size.x - BAR);
    let mut plate = top.place(vec2(top.size.x.min(WIDEST_TABS), TARGET), 0.6, 0.0);
    page.show(Figure::Glass, plate);
    plate = Rect::around(plate.centre(), plate.size - vec2(20.0, 6.0));
    if let Next::Add(guest) = party.next() {
        lead_with(&mut page, Figure::Drone(party.role(guest)), &mut plate, 40.0);
    }
    page.say(&words, plate, 19.0, 0.5, if can_race { Tone::Bright } else { Tone::Plain });

    let mut bar = safe.cut_bottom(TARGET);
    let go =
        if screen.is_wide() { bar.cut_right(GO_WIDTH + GAP).cut_right(GO_WIDTH) } else { bar.moved(Vec2::NEG_Y * BAR) };
    let label = seconds.map_or(tr!("together.race").to_owned(), |left| tr!("together.race-in", n = left));
    page.buttons.extend(can_race.then(|| action("next", &label, PartyAction::GoOn).at(go)));
    let Some(chosen) = hazard else {
        let surprise =
            Button::new("surprise", tr!("editor.surprise"), Look::Plain, Command::Editor(EditorAction::Surprise));
        page.buttons.push(surprise.at(bar.cut_left(GO_WIDTH)));
        return page;
    };
    let tabs = bar.cut_left(bar.size.x.min(WIDEST_TABS));
    page.show(Figure::Glass, tabs);
    for (index, hazard) in Hazard::ALL.into_iter().enumerate() {
        let (id, command) = (slug(&format!("{hazard:?}")), Command::Editor(EditorAction::ChooseHazard(hazard)));
        let tab = Button::new(format!("add-{id}"), named("hazard", id), Look::Tab(hazard == chosen), command);
        page.buttons.push(tab.at(tabs.cell(index, Hazard::ALL.len(), 1, 0.0)));
    }
    page
}

/// What the hazard that is chosen does.
pub fn about_hazard(editor: &Editor) -> Option<String> {
    let (hazard, _) = editor.turn.as_ref()?.adding?;
    Some(named("hazard", format!("{}.about", slug(&format!("{hazard:?}")))).to_owned())
}

/// Adds a line to that page, over its bottom bar.
pub fn add_footnote(page: &mut Page, screen: &Screen, words: &str) {
    let safe = screen.safe();
    let plate = safe.place(vec2(safe.size.x.min(WIDEST_TABS), 34.0), 0.0, 1.0).moved(Vec2::NEG_Y * BAR);
    page.show(Figure::Glass, plate);
    page.say(words, plate.shrunk(3.0), 14.0, 0.5, Tone::Quiet);
}

/// Over a race on a shared screen. Between players who face each other, the pause button is far from all thumbs.
pub fn racing(screen: &Screen, sharing: Sharing) -> Page {
    let mut page = play::playing(screen);
    if sharing == Sharing::FaceToFace {
        page.buttons[0].rect = screen.whole().place(Vec2::splat(TARGET), 0.5, 0.5);
    }
    page
}

/// `bereft` is a guest whose gamepad has dropped out.
pub fn paused(screen: &Screen, party: &Party, bereft: Option<usize>) -> Page {
    let mut buttons = vec![primary("resume", tr!("pause.resume"), Command::Resume)];
    for (index, guest) in party.guests.iter().enumerate().filter(|_| party.contest != Contest::Raid) {
        let change = Command::Party(PartyAction::ChangeAssist(index));
        let button = Button::new(format!("assist-{}", index + 1), name(party, index), Look::Choice, change);
        buttons.push(button.with_detail(Setting::Assist.option_name(guest.assist as usize)).halved());
    }
    buttons.push(to_title().halved());
    buttons.push(opener("settings", tr!("settings"), Icon::Sliders, Sheet::Settings).halved());
    let rows = bereft.map(|guest| Row::text(tr!("together.pad-gone", name = name(party, guest)), Tone::Bright));
    Dialog {
        name: "paused",
        kicker: heading(party, party.rounds.len().min(party.rounds_in_all() - 1)),
        heading: tr!("pause.heading").to_owned(),
        rows: rows.into_iter().collect(),
        buttons,
        back: Some(Command::Title),
    }
    .lay_out(screen)
}

/// The turns of the round under way, for whoever is next to see.
pub fn turn_rows(party: &Party) -> Vec<Row> {
    let row = |(place, finish): (usize, Finish)| {
        Row::new(format!("{place}   {}", name(party, finish.entrant)), result(party, finish), Tone::Plain)
    };
    (1..).zip(party.turns_in_order()).map(row).collect()
}

fn result(party: &Party, finish: Finish) -> String {
    finish.result.map_or("–".to_owned(), |result| bare_result(party.scoring(), result))
}

/// After a race or a turn: the table, and what comes next. At the end of the match it is the podium.
pub fn scored(screen: &Screen, party: &Party, is_track_kept: bool) -> Page {
    let go_on = match party.next() {
        Next::Podium => return podium(screen, party, is_track_kept),
        Next::Turn(guest) => tr!("together.pass-to", name = name(party, guest)),
        Next::Add(guest) => tr!("together.to-add", name = name(party, guest)),
        Next::Draw | Next::Race => tr!("together.next-race").to_owned(),
    };
    let mut spread = table_page("standings", screen, action("next", &go_on, PartyAction::GoOn), Vec::new());
    let round = party.rounds.len() - usize::from(party.turns.is_empty());
    let leader = party.turns_in_order().into_iter().chain(party.standings()).next().map_or(0, |finish| finish.entrant);
    spread.head(&tr!("together.leads", name = name(party, leader)), &heading(party, round));
    let news = news(party);
    let [table, side] = if news.is_empty() { [spread.body; 2] } else { spread.split(0.6) };
    add_table(&mut spread.page, party, table);
    let lines = side.place(vec2(side.size.x - 2.0 * GAP, side.size.y.min(56.0 * news.len() as f32)), 0.5, 0.5);
    for (index, line) in news.iter().enumerate() {
        spread.page.say(line, lines.cell(index, 1, news.len(), 4.0), 17.0, 0.0, Tone::Plain);
    }
    spread.page
}

/// What the last round on a drawn track means for the next.
fn news(party: &Party) -> Vec<String> {
    let Next::Add(last) = party.next() else { return Vec::new() };
    let leader = party.standings()[0].entrant;
    let late = seconds(decimal(f32::from(party.late_start(leader)) / 10.0, 1));
    let catches = &party.rounds[party.rounds.len() - 1].traps;
    let points = |guest: usize| TRAP_POINTS as usize * catches.iter().filter(|&&owner| owner == guest).count();
    let owners = (0..party.guests.len()).filter(|&guest| points(guest) > 0);
    let paid: Vec<String> = owners.map(|guest| format!("{}\u{a0}+{}", name(party, guest), points(guest))).collect();
    let first = if paid.is_empty() {
        tr!("together.came-last", name = name(party, last))
    } else {
        tr!("together.traps-paid", points = paid.join(", "))
    };
    let mut news = vec![first, tr!("together.stake", n = Party::stake(party.rounds.len()))];
    news.extend(
        (party.late_start(leader) > 0).then(|| tr!("together.starts-late", name = name(party, leader), time = late)),
    );
    news
}

/// Who has won a match that is over, and on what.
pub fn outcome(party: &Party) -> [String; 2] {
    let course = party.drawn_track().map_or(contest_name(&party.contest), |track| &track.name);
    let standings = party.standings();
    let is_tie =
        party.rounds_in_all() == 1 && standings[0].result.is_some() && standings[0].result == standings[1].result;
    let verdict = if is_tie {
        tr!("results.tie").to_owned()
    } else {
        tr!("together.wins", name = name(party, standings[0].entrant))
    };
    [verdict, course.to_owned()]
}

fn podium(screen: &Screen, party: &Party, is_track_kept: bool) -> Page {
    let (label, icon) =
        if is_track_kept { (tr!("together.kept"), Icon::Check) } else { (tr!("together.keep"), Icon::Save) };
    let keep = party.is_drawn().then(|| Button::tile("keep", label, icon, Command::Party(PartyAction::KeepTrack)));
    let share = Button::tile("share", tr!("share"), Icon::Share, Command::Share);
    let rematch = action("retry", tr!("together.rematch"), PartyAction::Rematch);
    let mut spread = table_page("podium", screen, rematch, keep.into_iter().chain([share]).collect());
    let (standings, [verdict, course]) = (party.standings(), outcome(party));
    spread.head(&verdict, &course);
    let [stand, table] = spread.split(0.5);
    let mut page = Page { celebrates: true, ..spread.page };
    page.show(Figure::Rays, Rect::around(stand.point(0.5, 0.4), Vec2::splat(1.2 * stand.size.min_element())));
    let steps = [0, 1, 2].map(|step| standings.get(step).map(|finish| party.role(finish.entrant)));
    page.ornament = Some((Ornament::Podium(steps), stand.shrunk(8.0)));
    add_table(&mut page, party, table);
    page
}

fn table_page(name: &'static str, screen: &Screen, main: Button, more: Vec<Button>) -> Spread {
    let lesser = [vec![to_title(), watch()], more].concat();
    let mut spread = Spread::new(name, screen, Some(main), lesser);
    spread.page.guard = GUARD;
    spread.page.back = Some(Command::Title);
    spread
}

/// The turns so far, or else the standings. Points are shown where there is more than one round.
fn add_table(page: &mut Page, party: &Party, room: Rect) {
    let is_mid_round = !party.turns.is_empty();
    let finishes = if is_mid_round { party.turns_in_order() } else { party.standings() };
    let height = room.size.y.min(TALLEST_ROW * finishes.len() as f32 + 20.0);
    let table = page.card(room.place(vec2(room.size.x.min(WIDEST_TABS), height), 0.5, 0.5));
    for (index, &finish) in finishes.iter().enumerate() {
        let (entrant, mut row) = (finish.entrant, table.cell(index, 1, finishes.len(), 0.0));
        let mut beside = result(party, finish);
        if !is_mid_round && party.rounds_in_all() > 1 {
            let total = row.cut_right(46.0);
            page.say(&party.points(entrant).to_string(), total, 28.0, 0.5, Tone::Bright);
            let gain = format!("+{}", party.points_in(party.rounds.len() - 1, entrant));
            beside = if row.size.x > 280.0 { format!("{beside}   {gain}") } else { gain };
        }
        let drone = (entrant < party.guests.len()).then(|| party.role(entrant));
        add_row(page, row, index + 1, drone, [name(party, entrant), &beside], false);
    }
}
