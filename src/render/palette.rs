//! The colours that both games and the menus share.

use super::colour::{hex, Colour};
use crate::together::guest_colour;

pub const WHITE: Colour = hex(0xffffff);
/// Outlines, and text on bright buttons.
pub const INK: Colour = hex(0x1b1440);
/// Behind instruments and small text.
pub const GLASS: Colour = INK.faded(0.8);
/// The top and the bottom of a page's sheet, of an ordinary button, and of the one that most players want.
pub const PANEL: [Colour; 2] = [hex(0x352a78), hex(0x211a52)];
pub const PLATE: [Colour; 2] = [hex(0x584bb4), hex(0x463a9a)];
pub const SUNRISE: [Colour; 2] = [hex(0xffe55e), hex(0xffb42e)];
/// Supporting text.
pub const MIST: Colour = hex(0xd6d0f5);
/// Whatever the player should go for next.
pub const GOLD: Colour = hex(0xffd93b);
pub const FLAME: Colour = hex(0xff8a2b);
pub const CYAN: Colour = hex(0x5ee6f2);
pub const GHOST: Colour = hex(0xd8faff);
/// Time gained and the better line, time lost, and where to brake.
pub const GAIN: Colour = hex(0x4be39a);
pub const LOSS: Colour = hex(0xff7a55);
pub const BRAKING: Colour = hex(0xff3b4e);
pub const GOOD: Colour = hex(0x0b7a52);
pub const ALARM: Colour = hex(0xc81e4a);

/// Each seat's drone.
pub const LIVERIES: [Colour; 8] =
    [FLAME, hex(0xb0ff48), hex(0xff62c8), hex(0x62b4ff), hex(0xf4f06a), hex(0xb78bff), hex(0xff5e5e), hex(0xe8f4ff)];

/// The player's drone, by the number of its paint.
pub const PAINTS: [Colour; 5] = [FLAME, hex(0x19d3c5), hex(0xff2d55), hex(0xa6f32a), hex(0xffc81e)];

/// Each guest's drone, in the order of their colours.
const GUESTS: [Colour; 6] = [FLAME, hex(0x4aa8ff), hex(0x5af08a), hex(0xff7ad6), hex(0xffe23e), hex(0xb78bff)];

/// The drone of a role in a race. The player's has their `paint`.
pub fn livery(role: usize, paint: usize) -> Colour {
    match guest_colour(role) {
        Some(colour) => GUESTS[colour],
        None if role == 0 => PAINTS[paint],
        None => LIVERIES[role],
    }
}

/// The trail of this number, a `share` of the way to its end. The plain one has no colour of its own.
pub fn trail_colour(trail: usize, share: f32) -> Option<Colour> {
    let colours: &[Colour] = match trail {
        1 => &[WHITE, GOLD, FLAME],
        2 => &[WHITE, CYAN, LIVERIES[3]],
        3 => &[BRAKING, FLAME, GOLD, GAIN, CYAN, LIVERIES[5]],
        _ => return None,
    };
    let place = share.clamp(0.0, 0.999) * (colours.len() - 1) as f32;
    Some(colours[place as usize].mix(colours[place as usize + 1], place.fract()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it, with `behind` laid over white, which is the worst for light text.
    fn contrast(text: Colour, behind: Colour) -> f32 {
        let luminance = |colour: Colour| {
            let linear =
                |value: f32| if value <= 0.04045 { value / 12.92 } else { libm::powf((value + 0.055) / 1.055, 2.4) };
            0.2126 * linear(colour.rgb.x) + 0.7152 * linear(colour.rgb.y) + 0.0722 * linear(colour.rgb.z) + 0.05
        };
        let ratio = luminance(text) / luminance(WHITE.mix(behind, behind.alpha));
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn text_has_four_and_a_half_times_the_contrast_of_what_it_is_set_on() {
        let bordered = [&LIVERIES[..], &GUESTS, &[WHITE, GOLD, GHOST, GAIN, LOSS]].concat();
        let uses: [(&[Colour], &[Colour]); 6] = [
            (&[WHITE, MIST, GOLD, CYAN], &[GLASS, PANEL[0].faded(0.96), PANEL[1].faded(0.96)]),
            (&[WHITE, MIST], &PLATE),
            (&[INK], &[SUNRISE[0], SUNRISE[1], GOLD, WHITE, LOSS]),
            (&[WHITE], &[GOOD, ALARM]),
            (&LIVERIES[..5], &PANEL[1..]),
            (&bordered, &[INK]),
        ];
        for (texts, grounds) in uses {
            for (&text, &behind) in texts.iter().flat_map(|text| grounds.iter().map(move |behind| (text, behind))) {
                assert!(contrast(text, behind) >= 4.5, "{text:?} on {behind:?}: {}", contrast(text, behind));
            }
        }
    }
}
