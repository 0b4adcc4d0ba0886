//! Sound: `synth` makes the samples, `mix` says how loud each is in this frame, and `output` plays them.

pub mod mix;
#[cfg(feature = "window")]
pub mod output;
pub mod synth;
