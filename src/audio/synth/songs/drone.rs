//! Drone Dash's songs, at 129 beats a minute.

use super::section;
use crate::audio::synth::music::Instrument::{Bell, Flute, Horn, Lead};
use crate::audio::synth::music::{Groove, Song, Tune};

const CRUISE: Groove =
    Groove { bass: "1-.1..1-.1..1-8.", arpeggio: "..5...8...5...3.", drums: ["k.h.s.h.k.k.s.h.", "k.h.s.h.k.s.s.ss"] };
const CHASE: Groove =
    Groove { bass: "1.8.1.8.1.8.1.85", arpeggio: "1.58.35.1.58.35.", drums: ["k.hhs.h.k.hks.hh", "k.hhs.h.TTt.t.ss"] };
const FULL_TILT: Groove =
    Groove { bass: "1.11.11.1.11.85.", arpeggio: "1358531585313585", drums: ["khhhshhkkhhhshhh", "khhhshs.ssTTttss"] };
const COAST: Groove =
    Groove { bass: "1-------....5---", arpeggio: "1..5..8.3..5..8.", drums: ["k.....h.....h...", "k...k...k.s.ssss"] };
const SKANK: Groove =
    Groove { bass: "1--1..5.1--1..8.", arpeggio: "..8...8...8...85", drums: ["k.h.k.h.k.h.s.h.", "k.h.k.h.k.s.T.tt"] };

/// The drums that join any of them on boost.
pub const DRIVE: &str = "khThshThkhThshTT";

/// In A minor.
pub const THEME: Song = {
    const VERSE: Tune = Tune {
        chords: "Am F C G Am F G E",
        melody: "E5:3 D5:3 C5:2 D5:2 E5:4 A4:2 | C5:3 A4:3 F4:2 A4:4 -:2 C5:2 | E5:3 G5:3 E5:2 D5:2 C5:4 E5:2 |
                 D5:8 -:4 B4:2 D5:2 | E5:3 D5:3 C5:2 D5:2 E5:4 A5:2 | A5:3 G5:3 F5:2 E5:4 C5:4 |
                 D5:3 E5:3 D5:2 B4:4 G4:2 A4:2 | B4:6 G#4:2 E4:4 -:4",
    };
    const ANSWER: Tune = Tune {
        chords: VERSE.chords,
        melody: "A4:2 C5:2 E5:2 A5:4 G5:2 E5:4 | F5:3 E5:3 C5:2 A4:6 -:2 | G4:2 C5:2 E5:2 G5:4 E5:2 C5:4 |
                 D5:3 E5:3 D5:2 B4:6 -:2 | A4:2 C5:2 E5:2 A5:4 B5:2 C6:4 | A5:6 G5:2 F5:4 A5:4 |
                 G5:3 F5:3 E5:2 D5:4 B4:4 | E5:8 -:8",
    };
    const CHORUS: Tune = Tune {
        chords: "F G Em Am F G C E",
        melody: "A5:6 G5:2 A5:4 C6:4 | B5:6 A5:2 G5:4 D5:4 | G5:6 E5:2 G5:4 B5:4 | A5:8 -:4 E5:2 G5:2 |
                 A5:6 G5:2 A5:4 C6:4 | D6:6 C6:2 B5:4 G5:4 | C6:4 B5:2 G5:2 E5:4 G5:4 | G#5:8 B5:4 -:4",
    };
    const BRIDGE: Tune = Tune {
        chords: "Dm Am F C Dm Am F E",
        melody: "F5:6 A5:6 D5:4 | E5:12 C5:4 | C5:6 F5:6 A5:4 | G5:16 | F5:6 A5:6 D6:4 | C6:8 A5:4 E5:4 |
                 F5:6 E5:6 C5:4 | B4:16",
    };
    Song {
        steps_in_bar: 16,
        sections: &[
            section(VERSE, Some(Lead), CRUISE),
            section(ANSWER, Some(Lead), CHASE),
            section(CHORUS, Some(Horn), FULL_TILT),
            section(BRIDGE, Some(Bell), COAST),
            section(BRIDGE, None, CHASE),
            section(ANSWER, Some(Bell), CRUISE),
            section(CHORUS, Some(Flute), FULL_TILT),
        ],
    }
};

/// In E minor.
pub const TIDE: Song = {
    const DRIFT: Tune = Tune {
        chords: "Em C G D Em C Am B",
        melody: "B4:4 E5:2 G5:4 F#5:2 E5:4 | E5:6 C5:2 G4:4 -:4 | B4:4 D5:2 G5:4 A5:2 B5:4 | A5:6 F#5:2 D5:4 -:4 |
                 B4:4 E5:2 G5:4 F#5:2 G5:4 | C6:6 B5:2 G5:4 E5:4 | A5:4 G5:2 E5:4 C5:2 E5:4 |
                 D#5:6 F#5:2 B4:4 -:4",
    };
    const SKIP: Tune = Tune {
        chords: "C D Em Em C D G B",
        melody: "G5:2 -:1 G5:3 E5:2 G5:2 -:2 C5:4 | A5:2 -:1 A5:3 F#5:2 A5:2 -:2 D5:4 | B5:3 A5:3 G5:2 E5:4 G5:4 |
                 E5:8 -:4 D5:2 E5:2 | G5:2 -:1 G5:3 E5:2 G5:2 -:2 C6:4 | A5:3 B5:3 A5:2 F#5:4 D5:4 |
                 G5:3 A5:3 B5:2 D6:4 B5:4 | B5:8 F#5:4 -:4",
    };
    const CALM: Tune = Tune {
        chords: "Am Em C G Am Em C B",
        melody: "C5:8 E5:4 A5:4 | G5:12 E5:4 | E5:8 G5:4 C6:4 | B5:16 | A5:8 C6:4 A5:4 | G5:8 B4:4 E5:4 |
                 E5:6 G5:6 E5:4 | F#5:16",
    };
    Song {
        steps_in_bar: 16,
        sections: &[
            section(DRIFT, Some(Flute), SKANK),
            section(SKIP, Some(Lead), CHASE),
            section(CALM, Some(Bell), COAST),
            section(DRIFT, Some(Bell), CRUISE),
            section(SKIP, Some(Horn), FULL_TILT),
        ],
    }
};

/// In B minor, a tone above the theme.
pub const LAST_LAP: Song = {
    const PUSH: Tune = Tune {
        chords: "Bm Bm G A Bm Bm G F#",
        melody: "F#5:2 F#5:2 B5:3 A5:3 F#5:2 D5:2 E5:2 | F#5:3 E5:3 D5:2 B4:4 -:2 D5:2 |
                 G5:2 G5:2 B5:3 A5:3 G5:2 D5:2 G5:2 | A5:3 G5:3 E5:2 C#5:4 E5:4 |
                 F#5:2 F#5:2 B5:3 C#6:3 D6:2 C#6:2 B5:2 | D6:3 C#6:3 B5:2 F#5:6 -:2 | G5:2 A5:2 B5:4 D6:4 B5:4 |
                 A#5:6 C#6:2 F#5:4 -:4",
    };
    const HOME: Tune = Tune {
        chords: "G A Bm D G A F# F#",
        melody: "B4:6 D5:6 B4:4 | C#5:6 A4:6 E5:4 | F#5:4 B4:4 D5:8 | D5:4 E5:2 F#5:2 A5:8 | G5:6 B5:6 G5:4 |
                 A5:6 E5:6 C#5:4 | A#4:4 C#5:4 F#5:4 A#5:4 | F#5:12 -:4",
    };
    Song { steps_in_bar: 16, sections: &[section(PUSH, Some(Lead), FULL_TILT), section(HOME, Some(Horn), FULL_TILT)] }
};
