//! The colours that both games and the menus share.

use super::colour::{hex, Colour};

pub const WHITE: Colour = hex(0xffffff);
/// Outlines, and text on bright buttons.
pub const INK: Colour = hex(0x1b1440);
/// Behind instruments and small text.
pub const GLASS: Colour = INK.faded(0.68);
/// Supporting text.
pub const MIST: Colour = hex(0xd6d0f5);
/// Whatever the player should go for next.
pub const GOLD: Colour = hex(0xffd93b);
pub const FLAME: Colour = hex(0xff8a2b);
pub const CYAN: Colour = hex(0x5ee6f2);
pub const GHOST: Colour = hex(0xd8faff);
pub const GOOD: Colour = hex(0x0b7a52);
pub const ALARM: Colour = hex(0xc81e4a);

/// Each seat's drone.
pub const LIVERIES: [Colour; 8] =
    [FLAME, hex(0x6dff9b), hex(0xff62c8), hex(0x62b4ff), hex(0xf4f06a), hex(0xb78bff), hex(0xff5e5e), hex(0xe8f4ff)];
