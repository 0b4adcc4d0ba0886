//! The two songs. Each has four tunes, which come back on other instruments and over other grooves, with a rest between.

use super::music::Instrument::{self, Bell, Flute, Horn, Lead};
use super::music::{Groove, Section, Song, Tune};

const fn section(tune: Tune, soloist: Option<Instrument>, groove: Groove) -> Section {
    Section { tune, soloist, groove }
}

/// In A minor, at 129 beats a minute.
pub const DRONE: Song = {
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
    const CRUISE: Groove = Groove {
        bass: "1-.1..1-.1..1-8.",
        arpeggio: "..5...8...5...3.",
        drums: ["k.h.s.h.k.k.s.h.", "k.h.s.h.k.s.s.ss"],
    };
    const CHASE: Groove = Groove {
        bass: "1.8.1.8.1.8.1.85",
        arpeggio: "1.58.35.1.58.35.",
        drums: ["k.hhs.h.k.hks.hh", "k.hhs.h.TTt.t.ss"],
    };
    const FULL_TILT: Groove = Groove {
        bass: "1.11.11.1.11.85.",
        arpeggio: "1358531585313585",
        drums: ["khhhshhkkhhhshhh", "khhhshs.ssTTttss"],
    };
    const COAST: Groove = Groove {
        bass: "1-------....5---",
        arpeggio: "1..5..8.3..5..8.",
        drums: ["k.....h.....h...", "k...k...k.s.ssss"],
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

/// In D minor, and in six-eight.
pub const DRAGON: Song = {
    const CALL: Tune = Tune {
        chords: "Dm Dm C C Bb C Dm Dm",
        melody: "D4:4 A4:2 A4:6 | G4:2 F4:2 G4:2 A4:4 F4:2 | E4:4 G4:2 G4:6 | F4:2 E4:2 D4:2 E4:4 C4:2 |
                 D4:4 F4:2 Bb4:6 | C5:4 Bb4:2 G4:4 E4:2 | D4:4 F4:2 A4:2 G4:2 E4:2 | D4:10 -:2",
    };
    const CLIMB: Tune = Tune {
        chords: "Dm Dm F F Gm Bb A A",
        melody: "D5:6 C5:4 A4:2 | D5:4 E5:2 F5:6 | F5:2 E5:2 D5:2 C5:4 A4:2 | C5:10 -:2 | Bb4:4 D5:2 G5:6 |
                 F5:4 E5:2 D5:4 F5:2 | E5:6 C#5:4 D5:2 | E5:10 -:2",
    };
    const SOAR: Tune = Tune {
        chords: "F C Dm Bb F C Bb A",
        melody: "A5:6 F5:4 A5:2 | G5:6 E5:4 C5:2 | F5:4 E5:2 D5:4 F5:2 | D5:6 Bb4:4 -:2 | C5:4 F5:2 A5:4 C6:2 |
                 G5:6 -:2 E5:2 G5:2 | F5:4 D5:2 Bb5:4 G5:2 | A5:10 -:2",
    };
    const DUSK: Tune = Tune {
        chords: "Bb F Gm Dm Bb F A A",
        melody: "F5:6 D5:6 | C5:10 A4:2 | Bb4:4 D5:2 G5:6 | F5:12 | D5:4 F5:2 Bb5:6 | A5:6 F5:6 | E5:6 C#5:6 | A4:12",
    };
    const MARCH: Groove =
        Groove { bass: "1---1.5---1.", arpeggio: "1.5.8.5.8.5.", drums: ["k...h.t.h.T.", "k...T.tTt.ss"] };
    const GALLOP: Groove =
        Groove { bass: "1-.11.1-.15.", arpeggio: "1.3.5.8.5.3.", drums: ["k.hhk.s.hhT.", "k.TTt.ssTTtt"] };
    const STORM: Groove =
        Groove { bass: "1.1.8.1.5.8.", arpeggio: "135853135853", drums: ["khhTk.shhtTh", "kTTtt.ssssTt"] };
    const GLIDE: Groove =
        Groove { bass: "1-----------", arpeggio: "1...5...8.5.", drums: ["t.......h...", "t.....t.T.TT"] };
    Song {
        steps_in_bar: 12,
        sections: &[
            section(CALL, Some(Horn), MARCH),
            section(CLIMB, Some(Horn), GALLOP),
            section(SOAR, Some(Flute), STORM),
            section(DUSK, Some(Bell), GLIDE),
            section(CALL, Some(Flute), GLIDE),
            section(CLIMB, None, GALLOP),
            section(CLIMB, Some(Bell), MARCH),
            section(SOAR, Some(Horn), STORM),
            section(DUSK, Some(Flute), MARCH),
        ],
    }
};
