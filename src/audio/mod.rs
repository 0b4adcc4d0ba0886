//! Sound: `synth` makes the samples, `soundtrack` picks the music, `mix` says how loud each is, and `output` plays them.

pub mod mix;
#[cfg(feature = "window")]
pub mod output;
pub mod soundtrack;
pub mod synth;
