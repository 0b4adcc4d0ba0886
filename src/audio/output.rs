//! Plays each frame's sound.

use super::deck::{Command, Deck};
use super::engine::{Engine, Message};
use super::mix::Mix;
use super::soundtrack::Soundtrack;
use super::synth::Clip;
use crate::platform::{spawn_worker, Host, Platform, System};
use crate::shell::FrameView;
use std::sync::mpsc::Sender;

/// The way to the engine.
enum Speakers {
    Here(Engine),
    OnThread(Sender<Message>),
}

impl Speakers {
    fn open() -> Self {
        let mut engine = Engine::open();
        if !System::NEEDS_SOUND_THREAD {
            return Self::Here(engine);
        }
        // There, decoding holds up no frame, and a cue waits for none.
        Self::OnThread(spawn_worker(move |message| {
            if let Some(message) = message {
                engine.take(message);
            }
            engine.start_what_is_due()
        }))
    }

    fn send(&mut self, message: Message) {
        match self {
            Self::Here(engine) => engine.take(message),
            Self::OnThread(sender) => sender.send(message).expect("the thread serves until the game ends"),
        }
    }

    /// Whether a clip that was loaded can be played yet.
    fn is_playable(&self, clip: Clip) -> bool {
        match self {
            Self::Here(engine) => engine.is_playable(clip),
            // The thread finishes loading it before it takes the next command.
            Self::OnThread(_) => true,
        }
    }
}

#[derive(Default)]
pub struct Audio {
    mix: Mix,
    deck: Deck,
    speakers: Option<Speakers>,
    commands: Vec<Command>,
    is_suspended: bool,
}

impl Audio {
    /// Plays what `frame` should sound like, or nothing while the game is not in front.
    pub fn play(&mut self, frame: &FrameView, platform: &Platform) {
        let (soundtrack, is_in_front) = (Soundtrack::of(frame), platform.is_in_front());
        if is_in_front {
            let is_moving = frame.is_in_play && !frame.scene.is_waiting() || frame.scene.editor().is_some();
            self.mix.update(frame, soundtrack);
            self.deck.make(&self.mix, soundtrack, frame.seconds, is_moving);
            if self.speakers.is_none() && platform.system.allows_sound() {
                self.speakers = Some(Speakers::open());
            }
        }
        let Some(speakers) = &mut self.speakers else { return };
        if self.is_suspended == is_in_front {
            self.is_suspended = !is_in_front;
            self.deck.silence(&mut self.commands);
            speakers.send(Message::Suspend(self.is_suspended));
        }
        if is_in_front {
            let is_playable = |clip| speakers.is_playable(clip);
            self.deck.play(&self.mix, soundtrack, System::sound_clock(), is_playable, &mut self.commands);
        }
        for command in self.commands.drain(..) {
            speakers.send(Message::Command(command));
        }
    }
}
