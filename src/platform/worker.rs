//! Work that goes on beside the frames, on systems that have threads.

use std::sync::mpsc::{channel, RecvTimeoutError, Sender};
use std::time::Duration;

/// Calls `serve` on a thread of its own with each message that is sent. If it returns some seconds and no message comes
/// in them, it is called with none.
pub fn spawn_worker<Message: Send + 'static>(
    mut serve: impl FnMut(Option<Message>) -> Option<f64> + Send + 'static,
) -> Sender<Message> {
    let (sender, messages) = channel();
    std::thread::spawn(move || {
        let mut wait = None;
        loop {
            wait = match messages.recv_timeout(wait.map_or(Duration::MAX, Duration::from_secs_f64)) {
                Ok(message) => serve(Some(message)),
                Err(RecvTimeoutError::Timeout) => serve(None),
                Err(RecvTimeoutError::Disconnected) => return,
            };
        }
    });
    sender
}
