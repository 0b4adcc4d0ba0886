//! The page of records from earlier releases. A tap on one races its ghost, under the rules that it was set with.

use crate::screen::Screen;
use crate::text::tr;
use crate::ui::spread::Spread;
use crate::ui::{Button, Command, Icon, Look, Page, Sheet, Tone};

const TO_A_PAGE: usize = 6;

#[derive(Clone, Debug)]
pub struct EarlierRecord {
    /// Of its track or its kind of raid.
    pub name: String,
    pub result: String,
    /// Its rules or its country, and whatever else sets it apart.
    pub about: String,
}

pub fn page(screen: &Screen, records: &[&EarlierRecord], page: usize) -> Page {
    let pages = records.len().div_ceil(TO_A_PAGE);
    let turn = |id, label, icon, step: usize| {
        (pages > 1).then(|| Button::tile(id, label, icon, Command::Show(Sheet::EarlierRecords((page + step) % pages))))
    };
    let turns = [
        turn("earlier", tr!("map.earlier"), Icon::Earlier, pages.max(1) - 1),
        turn("later", tr!("map.later"), Icon::Onward, 1),
    ];
    let mut spread = Spread::sheet("earlier-records", screen, None, turns.into_iter().flatten().collect());
    spread.head(tr!("earlier"), &if pages > 1 { format!("{}/{pages}", page + 1) } else { String::new() });
    let about = if records.is_empty() { tr!("earlier.none") } else { tr!("earlier.about") };
    spread.page.say(about, spread.body.cut_top(30.0), 15.0, 0.0, Tone::Quiet);
    for (index, record) in records.iter().enumerate().skip(page * TO_A_PAGE).take(TO_A_PAGE) {
        let button =
            Button::new(format!("earlier-{}", index + 1), &record.about, Look::Choice, Command::RaceEarlier(index));
        let place = spread.cell(index % TO_A_PAGE, TO_A_PAGE, [3, 1]);
        spread.page.buttons.push(button.with_detail(format!("{} {}", record.name, record.result)).at(place));
    }
    spread.page
}
