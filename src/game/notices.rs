//! Messages for the player.

use super::Game;
use crate::scene::Cue;

/// Seconds for which a notice is shown: good news, and bad.
const NOTICE_SECONDS: (f32, f32) = (3.0, 6.0);

/// A message for the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// The words.
    pub text: String,
    /// Whether something went wrong.
    pub is_bad: bool,
    /// Seconds on show.
    pub age: f32,
}

impl Game {
    /// The message on show.
    pub fn notice(&self) -> Option<&Notice> {
        self.notices.front()
    }

    /// Tells the player something. It gives way to any later message.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.post(Notice { text: text.into(), is_bad: false, age: 0.0 });
    }

    /// Tells the player that something went wrong. It stays for its full time.
    pub fn complain(&mut self, text: impl Into<String>) {
        self.post(Notice { text: text.into(), is_bad: true, age: 0.0 });
    }

    fn post(&mut self, notice: Notice) {
        self.notices.retain(|waiting| waiting.is_bad && waiting.text != notice.text);
        self.notices.push_front(notice);
    }

    /// Brings them up to date, after `seconds` more on show.
    pub(super) fn age_notices(&mut self, seconds: f32) {
        self.vault.take_news().into_iter().for_each(|news| self.complain(news));
        if let Some(notice) = self.notices.front_mut() {
            self.cues.extend((notice.is_bad && notice.age == 0.0 && seconds > 0.0).then_some(Cue::Fault));
            notice.age += seconds;
        }
        self.notices.retain(|notice| notice.age < if notice.is_bad { NOTICE_SECONDS.1 } else { NOTICE_SECONDS.0 });
    }
}
