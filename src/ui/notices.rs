//! Messages for the player.

use crate::profile::Saved;
use std::collections::VecDeque;

/// Seconds for which a notice is shown.
const GOOD_NEWS_SECONDS: f32 = 3.0;
const BAD_NEWS_SECONDS: f32 = 6.0;
/// Characters a second. A long notice stays until it can have been read.
const READING_SPEED: f32 = 14.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_bad: bool,
    /// Seconds on show.
    pub age: f32,
}

/// The one on show, and those that it has interrupted.
#[derive(Debug, Default)]
pub struct Notices(VecDeque<Notice>);

impl Notices {
    pub fn current(&self) -> Option<&Notice> {
        self.0.front()
    }

    /// Tells the player something. It gives way to any later message.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.post(Notice { text: text.into(), is_bad: false, age: 0.0 });
    }

    /// Keeps a message on show for as long as this is called, unless there is another.
    pub fn keep_up(&mut self, text: String) {
        match self.0.front_mut() {
            Some(notice) if notice.text == text => notice.age = notice.age.min(GOOD_NEWS_SECONDS / 2.0),
            Some(_) => {}
            None => self.tell(text),
        }
    }

    /// Tells the player that something went wrong. It stays for its full time.
    pub fn complain(&mut self, text: impl Into<String>) {
        self.post(Notice { text: text.into(), is_bad: true, age: 0.0 });
    }

    /// Takes down what is not bad news, since the page that it was about has gone.
    pub fn drop_news(&mut self) {
        self.0.retain(|notice| notice.is_bad);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Complains if a change was not stored.
    pub fn report(&mut self, saved: Saved) {
        if let Err(not_saved) = saved {
            self.complain(not_saved.to_string());
        }
    }

    /// Whether bad news has come up, and has yet to be seen.
    pub fn has_fresh_complaint(&self) -> bool {
        self.current().is_some_and(|notice| notice.is_bad && notice.age == 0.0)
    }

    pub fn pass_time(&mut self, seconds: f32) {
        let Some(notice) = self.0.front_mut() else { return };
        notice.age += seconds;
        let life = if notice.is_bad { BAD_NEWS_SECONDS } else { GOOD_NEWS_SECONDS };
        if notice.age >= life.max(notice.text.len() as f32 / READING_SPEED) {
            self.0.pop_front();
        }
    }

    fn post(&mut self, notice: Notice) {
        self.0.retain(|waiting| waiting.is_bad && waiting.text != notice.text);
        // Good news does not cover bad news that has yet to be seen.
        let place = usize::from(!notice.is_bad && self.has_fresh_complaint());
        self.0.insert(place, notice);
    }
}
