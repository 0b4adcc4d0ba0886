//! The words on a shared picture.

use crate::screen::Screen;
use crate::text::width;
use crate::ui::{Figure, Page, Tone};
use glam::vec2;

const HEIGHT: f32 = 84.0;
const FIGURE_WIDTH: f32 = 112.0;

pub struct Caption {
    pub result: String,
    pub course: String,
    /// The dragon that was grown.
    pub figure: Option<Figure>,
}

impl Caption {
    /// They keep to the right, as a dragon flies on the left and a drone in the middle.
    pub fn page(self, screen: &Screen) -> Page {
        let (mut page, safe) = (Page { name: "postcard", modal: true, ..Page::default() }, screen.safe());
        page.say("UPDRAFT", safe.place(vec2(190.0, 36.0), 1.0, f32::from(screen.is_wide())), 36.0, 0.5, Tone::Logo);
        let figure_width = if self.figure.is_some() { FIGURE_WIDTH } else { 0.0 };
        let wanted = width(&self.result, 40.0).max(width(&self.course, 16.0)) + figure_width + 26.0;
        let plate = safe.place(vec2(wanted.min(safe.size.x), HEIGHT), 1.0, if screen.is_wide() { 0.0 } else { 1.0 });
        page.show(Figure::Glass, plate);
        let mut area = plate.shrunk(10.0);
        page.figures.extend(self.figure.map(|figure| (figure, area.cut_left(figure_width))));
        page.say(&self.course, area.cut_bottom(20.0), 16.0, 0.5, Tone::Plain);
        page.say(&self.result, area, 40.0, 0.5, Tone::Bright);
        page
    }
}
