//! Dragon Attack's songs, in six-eight.

use super::section;
use crate::audio::synth::music::Instrument::{Bell, Flute, Horn};
use crate::audio::synth::music::{Groove, Song, Tune};

const MARCH: Groove =
    Groove { bass: "1---1.5---1.", arpeggio: "1.5.8.5.8.5.", drums: ["k...h.t.h.T.", "k...T.tTt.ss"] };
const GALLOP: Groove =
    Groove { bass: "1-.11.1-.15.", arpeggio: "1.3.5.8.5.3.", drums: ["k.hhk.s.hhT.", "k.TTt.ssTTtt"] };
const STORM: Groove =
    Groove { bass: "1.1.8.1.5.8.", arpeggio: "135853135853", drums: ["khhTk.shhtTh", "kTTtt.ssssTt"] };
const GLIDE: Groove =
    Groove { bass: "1-----------", arpeggio: "1...5...8.5.", drums: ["t.......h...", "t.....t.T.TT"] };
const SIEGE: Groove =
    Groove { bass: "1.11.11.118.", arpeggio: "1.1.5.1.1.8.", drums: ["k.tt.Ts.tt.T", "kttTTsssTTtt"] };

/// The drums that join any of them in a fever.
pub const DRIVE: &str = "khThThshThss";

/// In D minor.
pub const THEME: Song = {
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

/// In G minor.
pub const HIGHLANDS: Song = {
    const WANDER: Tune = Tune {
        chords: "Gm F Gm Dm Eb Bb F Gm",
        melody: "G4:2 Bb4:2 D5:2 G5:4 D5:2 | F5:4 C5:2 A4:4 C5:2 | D5:2 Bb4:2 D5:2 G5:4 A5:2 | F5:6 D5:4 -:2 |
                 Eb5:2 G5:2 Bb5:2 G5:4 Eb5:2 | D5:4 F5:2 Bb4:6 | C5:2 D5:2 C5:2 A4:4 F4:2 | G4:10 -:2",
    };
    const HEIGHTS: Tune = Tune {
        chords: "Bb F Gm Eb Bb F D D",
        melody: "F4:4 Bb4:2 D5:6 | C5:4 A4:2 F4:6 | G4:2 A4:2 Bb4:2 D5:4 G5:2 | G5:6 Eb5:4 -:2 |
                 F5:4 Bb4:2 D5:4 C5:2 | C5:2 D5:2 E5:2 F5:6 | F#5:4 A4:2 D5:4 F#5:2 | A5:10 -:2",
    };
    const HUSH: Tune = Tune {
        chords: "Eb Bb Cm Gm Eb Bb D D",
        melody: "G5:6 Bb5:6 | F5:12 | Eb5:6 G5:4 Eb5:2 | D5:12 | Eb5:4 G5:2 Bb5:6 | D6:6 Bb5:6 | A5:6 F#5:6 |
                 D5:12",
    };
    Song {
        steps_in_bar: 12,
        sections: &[
            section(WANDER, Some(Flute), MARCH),
            section(HEIGHTS, Some(Horn), GALLOP),
            section(HUSH, Some(Bell), GLIDE),
            section(WANDER, Some(Bell), GALLOP),
            section(WANDER, Some(Horn), STORM),
            section(HEIGHTS, Some(Flute), MARCH),
        ],
    }
};

/// On D, with the chord a semitone above it for menace.
pub const BOSS: Song = {
    const THREAT: Tune = Tune {
        chords: "Dm Eb Dm Eb Dm Bb A A",
        melody: "D4:2 D4:1 D4:1 A4:2 D5:6 | Eb5:4 Bb4:2 G4:6 | D4:2 D4:1 D4:1 A4:2 F5:6 | G5:4 Eb5:2 Bb4:6 |
                 A4:2 D5:2 F5:2 A5:4 F5:2 | Bb5:4 F5:2 D5:6 | C#5:2 E5:2 A5:2 G5:2 F5:2 E5:2 | A4:10 -:2",
    };
    const DEFIANCE: Tune = Tune {
        chords: "Gm Dm Eb Bb Gm Dm Eb A",
        melody: "G4:3 G4:3 Bb4:6 | A4:3 F4:3 D5:6 | Eb5:3 G4:3 Bb4:6 | D5:6 Bb4:4 F5:2 | G5:3 D5:3 Bb4:6 |
                 A4:3 D5:3 F5:6 | G5:4 Eb5:2 Bb4:6 | A4:6 C#5:4 -:2",
    };
    Song {
        steps_in_bar: 12,
        sections: &[
            section(THREAT, Some(Horn), SIEGE),
            section(DEFIANCE, Some(Horn), STORM),
            section(THREAT, Some(Flute), STORM),
        ],
    }
};
