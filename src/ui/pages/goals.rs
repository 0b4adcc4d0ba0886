//! A stage's goals and a raid's missions, wherever they are listed: as a run waits, while it is flown, and after it.

use super::ladder::{Speech, SPEECH_HEIGHT};
use super::lead_with;
use crate::journey::{Goal, RunStats, StageId};
use crate::profile::Profile;
use crate::screen::{Rect, Screen};
use crate::text::{tr, width};
use crate::ui::dialog::{table, Row};
use crate::ui::journey_words::{goal_icon, goal_progress, goal_text};
use crate::ui::{Figure, Icon, Page, Tone, TARGET};
use glam::{vec2, Vec2};

const ROW_HEIGHT: f32 = 36.0;
const SHORT_ROW: f32 = 22.0;
/// Layout units below the top of the safe area at which the goal in hand is clear of a race's instruments, and a raid's.
const BELOW_INSTRUMENTS: [f32; 2] = [112.0, 48.0];
/// How much lower that is on an upright screen.
const UPRIGHT_DROP: f32 = 60.0;

#[derive(Clone, Debug)]
pub struct Task {
    pub text: String,
    /// A mission's. A stage's goal has a star in its place.
    pub icon: Option<Icon>,
    pub is_done: bool,
    /// Whether an earlier try has won its star.
    pub was_done: bool,
    /// How far the run has come with it, in a word.
    pub progress: String,
}

impl Task {
    pub fn new(goal: Goal, is_star: bool, is_done: bool, stats: Option<&RunStats>) -> Self {
        Self {
            text: goal_text(goal),
            icon: (!is_star).then(|| goal_icon(goal)),
            is_done,
            was_done: false,
            progress: stats.map(|stats| goal_progress(goal, stats)).unwrap_or_default(),
        }
    }

    /// A stage's goal, which says so if the player's assist is too slow for it.
    pub fn star(stage: StageId, star: usize, is_done: bool, stats: Option<&RunStats>, profile: &Profile) -> Self {
        let mut task = Self::new(stage.get().goals[star], true, is_done, stats);
        if star == 2 && stage.takes_free(profile) {
            task.text = tr!("goal.needs-free", goal = task.text);
        }
        Self { was_done: stage.stars(profile.progress())[star], ..task }
    }

    fn tone(&self) -> Tone {
        if self.is_done {
            Tone::Bright
        } else {
            Tone::Plain
        }
    }
}

/// Lists `tasks` from the top of `area`, and takes their room from it.
pub fn add_list(page: &mut Page, tasks: &[Task], area: &mut Rect) {
    let height = ROW_HEIGHT.min(area.size.y / tasks.len().max(1) as f32);
    for task in tasks {
        let mut row = area.cut_top(height);
        let figure = match (task.icon, task.is_done) {
            (None, is_done) => Figure::Star { is_earned: is_done || task.was_done, delay: 0.0 },
            (Some(_), true) => Figure::Icon(Icon::Check),
            (Some(icon), false) => Figure::Icon(icon),
        };
        lead_with(page, figure, &mut row, 0.6 * height + 4.0);
        let progress = row.cut_right(width(&task.progress, 15.0) + 6.0);
        page.say(&task.text, row, 16.0, 0.0, task.tone());
        page.say(&task.progress, progress, 15.0, 1.0, Tone::Quiet);
    }
}

/// What a run that waits for a touch is about.
pub struct Briefing<'a> {
    pub heading: &'a str,
    /// A duellist's dare, which takes the place of the heading.
    pub speech: Option<Speech>,
    pub hint: String,
    pub tasks: Vec<Task>,
    /// Friends' results, which take the place of the tasks.
    pub friends: Vec<Row>,
    pub prompt: &'a str,
}

impl Briefing<'_> {
    /// Its card is this share of the way `across` a wide screen, clear of the buttons.
    pub fn add_to(mut self, page: &mut Page, screen: &Screen, across: f32) {
        let mut room = screen.safe();
        // Upright, the drone is low on the screen and the dragon high.
        room.cut_top(if screen.is_wide() {
            TARGET + 6.0
        } else if page.is_over_tapping {
            room.size.y - 300.0
        } else {
            140.0
        });
        let line = if room.size.y > 280.0 || !screen.is_wide() {
            28.0
        } else {
            SHORT_ROW + 6.0 * f32::from(self.friends.is_empty())
        };
        self.friends.truncate(4);
        let rows = if self.friends.is_empty() { self.tasks.len() } else { self.friends.len() };
        let head = if self.speech.is_some() { SPEECH_HEIGHT } else { 26.0 };
        let width = if screen.is_wide() { 0.48 * room.size.x } else { room.size.x }.min(340.0);
        let size = vec2(width, head + line * rows as f32 + 72.0);
        let card =
            room.place(size, if screen.is_wide() { across } else { 0.5 }, if screen.is_wide() { 0.2 } else { 0.0 });
        page.panel = Some(card);
        let mut area = Rect::around(card.centre(), card.size - vec2(24.0, 14.0));
        match self.speech {
            Some(speech) => speech.add_to(page, area.cut_top(head)),
            None => page.say(self.heading, area.cut_top(head), 21.0, 0.5, Tone::Plain),
        }
        page.say(&self.hint, area.cut_top(32.0), 14.0, 0.5, Tone::Quiet);
        page.say(self.prompt, area.cut_bottom(24.0), 17.0, 0.5, Tone::Bright);
        if self.friends.is_empty() {
            add_list(page, &self.tasks, &mut area);
        } else {
            page.labels.extend(table(self.friends, area));
        }
    }
}

/// Keeps the goal in hand at the side of a stage that is being flown.
pub fn add_reminder(page: &mut Page, screen: &Screen, task: &Task, is_race: bool) {
    let words = format!("{}  {}", task.text, task.progress);
    let drop = BELOW_INSTRUMENTS[usize::from(!is_race)] + if screen.is_wide() { 0.0 } else { UPRIGHT_DROP };
    // On a wide screen a dragon that climbs is at the top left, so there it goes under the pause button.
    let across = f32::from(screen.is_wide() && !is_race);
    let mut plate = screen.safe().place(vec2(width(&words, 13.0) + 38.0, SHORT_ROW), across, 0.0).moved(Vec2::Y * drop);
    page.show(Figure::Glass, plate);
    plate.cut_left(6.0);
    lead_with(page, Figure::Star { is_earned: task.is_done, delay: 0.0 }, &mut plate, 15.0);
    page.say(&words, plate, 13.0, 0.0, task.tone());
}
