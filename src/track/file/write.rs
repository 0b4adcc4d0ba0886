//! Writes a track's file as a person would: a line to each entry, and nothing that goes without saying.

use super::{BonusEntry, HillEntry, Keyword, MovesEntry, ObstacleEntry, TrackFile, WaypointEntry, WindEntry};
use std::fmt::{Debug, Display};

impl TrackFile {
    /// It reads back as the same, to the last bit of every number.
    pub fn to_text(&self) -> String {
        let mut fields = Fields::default();
        fields.add("format", &self.format);
        fields.add("name", &format_args!("{:?}", self.name));
        fields.add_if("laps", self.laps);
        fields.add_if("open", self.open);
        fields.add_word("theme", self.theme);
        fields.add_word("time", self.time);
        fields.add_if("verge", self.verge);
        fields.add_if("medals", self.medals.map(|times| tuple(&times)));
        fields.add_if("dragon", self.dragon);
        fields.add("waypoints", &list(self.waypoints.iter().map(waypoint).collect()));
        for (name, entries) in [
            ("obstacles", self.obstacles.iter().map(obstacle).collect::<Vec<_>>()),
            ("hills", self.hills.iter().map(hill).collect()),
            ("winds", self.winds.iter().map(wind).collect()),
            ("bonus", self.bonus.iter().map(bonus).collect()),
        ] {
            fields.add_if(name, (!entries.is_empty()).then(|| list(entries)));
        }
        format!("(\n    {},\n)\n", fields.0.join(",\n    "))
    }
}

fn waypoint(entry: &WaypointEntry) -> String {
    let mut fields = Fields::default();
    fields.add("position", &tuple(&entry.position));
    fields.add_if("forward", entry.forward.map(|forward| tuple(&forward)));
    fields.add_if("radius", entry.radius);
    fields.add_if("checkpoint", entry.checkpoint);
    fields.add_word("gate", entry.gate);
    fields.add_if("altitude_threshold", entry.altitude_threshold);
    fields.in_one_line()
}

fn obstacle(entry: &ObstacleEntry) -> String {
    let mut fields = Fields::default();
    fields.add_word("shape", Some(entry.shape));
    fields.add("center", &tuple(&entry.center));
    fields.add("size", &tuple(&entry.size));
    fields.add_word("look", entry.look);
    fields.add_if("yaw", entry.yaw);
    if let Some(swing) = &entry.swing {
        let mut inner = Fields::default();
        inner.add("by", &tuple(&swing.by));
        inner.add("period", &swing.period);
        inner.add_if("phase", swing.phase);
        fields.add("swing", &inner.in_one_line());
    }
    let moves = |MovesEntry { by, at, seconds }| format!("(by: {}, at: {at}, seconds: {seconds})", tuple(&by));
    fields.add_if("moves", entry.moves.map(moves));
    fields.add_word("paint", entry.paint);
    fields.add_if("lit", entry.lit);
    fields.in_one_line()
}

fn bonus(entry: &BonusEntry) -> String {
    let mut fields = Fields::default();
    fields.add("position", &tuple(&entry.position));
    fields.add_if("forward", entry.forward.map(|forward| tuple(&forward)));
    fields.add_if("radius", entry.radius);
    fields.in_one_line()
}

fn hill(entry: &HillEntry) -> String {
    format!("(center: {}, radius: {}, height: {})", tuple(&entry.center), entry.radius, entry.height)
}

fn wind(entry: &WindEntry) -> String {
    format!("(center: {}, size: {}, velocity: {})", tuple(&entry.center), tuple(&entry.size), tuple(&entry.velocity))
}

fn tuple(numbers: &[f32]) -> String {
    format!("({})", numbers.iter().map(f32::to_string).collect::<Vec<_>>().join(", "))
}

fn list(entries: Vec<String>) -> String {
    entries.iter().fold("[\n".to_owned(), |text, entry| text + "        " + entry + ",\n") + "    ]"
}

#[derive(Default)]
struct Fields(Vec<String>);

impl Fields {
    fn add(&mut self, name: &str, value: &dyn Display) {
        self.0.push(format!("{name}: {value}"));
    }

    fn add_if(&mut self, name: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.add(name, &value);
        }
    }

    fn add_word(&mut self, name: &str, word: Option<impl Keyword>) {
        if let Some(word) = word {
            self.add(name, &format_args!("{:?}", &word as &dyn Debug));
        }
    }

    fn in_one_line(self) -> String {
        format!("({})", self.0.join(", "))
    }
}
