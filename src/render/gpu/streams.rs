//! The buffers that are written in every frame.
//!
//! The card draws a frame or two behind the game. To write a buffer that it has yet to read makes some drivers, such
//! as Mali's, wait for it. So the buffers take turns.

use macroquad::miniquad::{BufferId, BufferSource, BufferType, BufferUsage, RenderingBackend};

/// Frames from one writing of a buffer to the next.
const SETS: usize = 3;
/// The fewest elements that a buffer has room for.
const LEAST_ROOM: usize = 1 << 12;

/// Buffers of one kind, which grow to fit what is written to them.
pub struct Stream {
    kind: BufferType,
    turns: Turns<BufferId>,
}

impl Stream {
    pub fn new(kind: BufferType) -> Self {
        Self { kind, turns: Turns::new() }
    }

    pub fn begin_frame(&mut self) {
        self.turns.begin_frame();
    }

    /// Writes `elements` to a buffer that the card has done with.
    pub fn write<Element>(&mut self, backend: &mut dyn RenderingBackend, elements: &[Element]) -> BufferId {
        let slot = self.turns.take();
        if let Some(small) = slot.take_if(|buffer| backend.buffer_size(*buffer) < size_of_val(elements)) {
            backend.delete_buffer(small);
        }
        let room = BufferSource::empty::<Element>(elements.len().next_power_of_two().max(LEAST_ROOM));
        let buffer = *slot.get_or_insert_with(|| backend.new_buffer(self.kind, BufferUsage::Stream, room));
        backend.buffer_update(buffer, BufferSource::slice(elements));
        buffer
    }
}

/// A set of slots for each frame that may be under way, and in each set a slot for each batch.
struct Turns<Buffer> {
    /// The first is this frame's.
    sets: [Vec<Option<Buffer>>; SETS],
    taken: usize,
}

impl<Buffer> Turns<Buffer> {
    fn new() -> Self {
        Self { sets: Default::default(), taken: 0 }
    }

    fn begin_frame(&mut self) {
        self.sets.rotate_left(1);
        self.taken = 0;
    }

    fn take(&mut self) -> &mut Option<Buffer> {
        let set = &mut self.sets[0];
        if self.taken == set.len() {
            set.push(None);
        }
        self.taken += 1;
        &mut set[self.taken - 1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_buffer_rests_for_two_frames_and_is_then_used_again() {
        let mut turns = Turns::new();
        let mut unmade = 0..;
        let frames = [2, 1, 2, 2, 3, 0, 1].map(|batches| {
            turns.begin_frame();
            (0..batches).map(|_| *turns.take().get_or_insert_with(|| unmade.next().unwrap())).collect::<Vec<_>>()
        });
        assert_eq!(frames, [vec![0, 1], vec![2], vec![3, 4], vec![0, 1], vec![2, 5, 6], vec![], vec![0]]);
    }
}
