//! The least that a macroquad app can be, which tools/bench measures the game against.

use macroquad::prelude::{clear_background, next_frame, DARKBLUE};

#[macroquad::main("Empty")]
async fn main() {
    loop {
        clear_background(DARKBLUE);
        next_frame().await;
    }
}
