//! Sound. `synth` makes the samples, `soundtrack` picks the music, and `mix` says how loud each sound is. `deck` turns
//! that into commands, which `output` gives to the `engine`.

pub mod deck;
#[cfg(feature = "window")]
mod engine;
pub mod mix;
#[cfg(feature = "window")]
pub mod output;
pub mod soundtrack;
pub mod synth;
