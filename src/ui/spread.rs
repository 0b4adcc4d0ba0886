//! The layout of every page that fills the screen: a body, over a bar with the next step under the right thumb.

use super::{Button, Command, Icon, Look, Page, Tone, TARGET};
use crate::screen::{Rect, Screen};
use crate::text::tr;
use glam::{vec2, Vec2};

pub const GAP: f32 = 8.0;
/// The most room that it takes, on a wide screen and on an upright one.
const WIDE: Vec2 = vec2(880.0, 420.0);
const UPRIGHT: Vec2 = vec2(420.0, 740.0);
/// Between the lesser buttons, and the widest that a tile among them is.
const TILE_GAP: f32 = 5.0;
const TILE_WIDTH: f32 = 92.0;
/// How many times as wide as a tile any other of them is.
const WORDY: f32 = 1.8;
/// Layout units, for the main button.
const MIN_MAIN_WIDTH: f32 = 120.0;
const MAX_MAIN_WIDTH: f32 = 270.0;

pub struct Spread {
    pub page: Page,
    /// The room that is left.
    pub body: Rect,
    pub is_wide: bool,
}

impl Spread {
    /// The main button has the focus.
    pub fn new(name: &'static str, screen: &Screen, main: Option<Button>, lesser: Vec<Button>) -> Self {
        let is_wide = screen.is_wide();
        let mut bar = screen.safe().place(if is_wide { WIDE } else { UPRIGHT }.min(screen.safe().size), 0.5, 0.5);
        let weight = |button: &Button| if matches!(button.look, Look::Tile(_) | Look::Gift) { 1.0 } else { WORDY };
        let most_across =
            if is_wide { lesser.len() } else { ((bar.size.x + TILE_GAP) / (TARGET + TILE_GAP)) as usize }.max(1);
        let lesser_rows = lesser.len().div_ceil(most_across).max(1);
        let shares_a_row = is_wide || lesser.len() <= 1;
        let rows = lesser_rows + usize::from(main.is_some() && !shares_a_row);
        let body = bar.cut_top(bar.size.y - rows as f32 * (TARGET + GAP));

        let mut page = Page { name, modal: true, back: Some(Command::Close), ..Page::default() };
        let mut last_row = Rect::default();
        for buttons in lesser.chunks(lesser.len().div_ceil(lesser_rows).max(1)) {
            bar.cut_top(GAP);
            last_row = bar.cut_top(TARGET);
            let kept = if shares_a_row && main.is_some() {
                (0.28 * last_row.size.x)
                    .min(last_row.size.x - buttons.len() as f32 * (TARGET + TILE_GAP))
                    .max(MIN_MAIN_WIDTH)
            } else {
                -TILE_GAP
            };
            let unit =
                (last_row.size.x - kept - TILE_GAP * buttons.len() as f32) / buttons.iter().map(weight).sum::<f32>();
            let unit = if shares_a_row { unit.min(TILE_WIDTH) } else { unit }.max(TARGET);
            for button in buttons {
                page.buttons.push(button.clone().at(last_row.cut_left(unit * weight(button))));
                last_row.cut_left(TILE_GAP);
            }
        }
        if let Some(main) = main {
            let row = if shares_a_row && !lesser.is_empty() {
                last_row
            } else {
                bar.place(vec2(bar.size.x, TARGET), 0.0, 1.0)
            };
            let width = if is_wide { row.size.x.min(MAX_MAIN_WIDTH) } else { row.size.x };
            page.buttons.insert(0, main.at(row.place(vec2(width, TARGET), 1.0, 0.0)));
        }
        Self { page, body, is_wide }
    }

    /// One that opens over another page, with the way back before the `lesser` buttons.
    pub fn sheet(name: &'static str, screen: &Screen, main: Option<Button>, mut lesser: Vec<Button>) -> Self {
        lesser.insert(0, Button::tile("close", tr!("back"), Icon::Back, Command::Close));
        Self::new(name, screen, main, lesser)
    }

    /// Takes a line at the top for the page's name, with a few words `aside`.
    pub fn head(&mut self, heading: &str, aside: &str) {
        let height = (0.13 * self.body.size.y).clamp(26.0, 44.0);
        let mut line = self.body.cut_top(height).shrunk(2.0);
        let share = if aside.is_empty() { 1.0 } else { 0.55 };
        self.page.say(heading, line.cut_left(share * line.size.x), 0.75 * height, 0.0, Tone::Plain);
        line.cut_left(GAP);
        self.page.say(aside, line, 17.0, 1.0, Tone::Bright);
    }

    /// The body in two parts, side by side or one over the other. The first has this `share`.
    pub fn split(&self, share: f32) -> [Rect; 2] {
        let mut rest = self.body;
        let first = if self.is_wide {
            rest.cut_left(share * (rest.size.x - GAP))
        } else {
            rest.cut_top(share * (rest.size.y - GAP))
        };
        let _gap = if self.is_wide { rest.cut_left(GAP) } else { rest.cut_top(GAP) };
        [first, rest]
    }

    /// The place of the card of this `index` among `count`, with so many columns on a wide screen and on an upright one.
    pub fn cell(&self, index: usize, count: usize, [wide, upright]: [usize; 2]) -> Rect {
        let columns = if self.is_wide { wide } else { upright };
        self.body.cell(index, columns, count.div_ceil(columns).max(1), GAP)
    }
}
