//! Turns for the buffers that are written in every frame.
//!
//! The card draws a frame or two behind the game. To write a buffer that it has yet to read makes some drivers, such
//! as Mali's, wait for it.

/// Frames from one writing of a buffer to the next.
const SETS: usize = 3;

/// A set of buffers for each frame that may be under way, and in each set a buffer for each batch.
pub struct Streams<Buffer> {
    /// The first is this frame's.
    sets: [Vec<Buffer>; SETS],
    taken: usize,
}

impl<Buffer: Copy> Streams<Buffer> {
    pub fn new() -> Self {
        Self { sets: Default::default(), taken: 0 }
    }

    pub fn begin_frame(&mut self) {
        self.sets.rotate_left(1);
        self.taken = 0;
    }

    /// A buffer that the card has done with. `make` is called if there is none.
    pub fn take(&mut self, make: impl FnOnce() -> Buffer) -> Buffer {
        let set = &mut self.sets[0];
        if self.taken == set.len() {
            set.push(make());
        }
        let buffer = set[self.taken];
        self.taken += 1;
        buffer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_buffer_rests_for_two_frames_and_is_then_used_again() {
        let mut streams = Streams::new();
        let mut unmade = 0..;
        let frames = [2, 1, 2, 2, 3, 0, 1].map(|batches| {
            streams.begin_frame();
            (0..batches).map(|_| streams.take(|| unmade.next().unwrap())).collect::<Vec<_>>()
        });
        assert_eq!(frames, [vec![0, 1], vec![2], vec![3, 4], vec![0, 1], vec![2, 5, 6], vec![], vec![0]]);
    }
}
