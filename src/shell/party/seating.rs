//! Gives keys and gamepads to guests: in the lobby, on the grid, and when a gamepad comes back.

use crate::input::{Device, Event, InputEvent};
use crate::scene::{Cue, Scene};
use crate::shell::activity::Activity;
use crate::shell::Game;
use crate::together::{find_owner, Sharing};
use crate::ui::Sheet;

impl Game {
    /// Whether the keyboard is two players', a half each.
    pub(in crate::shell) fn splits_keyboard(&self) -> bool {
        match (self.ui.sheets.last(), self.activity.party()) {
            (Some(Sheet::Lobby), _) => self.lobby.sharing != Sharing::Turns,
            (None, Some(run)) => run.party.sharing != Sharing::Turns,
            _ => false,
        }
    }

    /// Offers the lobby a key that has been given its meaning, and returns whether that took it.
    pub(in crate::shell) fn press_in_lobby(&mut self, input: InputEvent) -> bool {
        let (Some(Sheet::Lobby), Event::KeyDown(key)) = (self.ui.sheets.last(), input.event) else { return false };
        let is_taken = self.lobby.press(key, input.device, &self.input.pads);
        if is_taken {
            self.output.cues.push(Cue::Press);
            self.lay_out();
            self.ui.cursor.focus_on(Some(0));
        }
        is_taken
    }

    /// Gives a `device` that has been used to a guest who needs one, if it is nobody's.
    pub(in crate::shell) fn seat_device(&mut self, device: Device) {
        let Activity::Party(run) = &mut self.activity else { return };
        if run.party.sharing == Sharing::Turns || matches!(device, Device::Touch | Device::Mouse) {
            return;
        }
        let is_free = |guest: usize| matches!(&self.scene, Scene::Dash(scene) if !scene.players[guest].is_ready);
        if let Some(guest) = find_owner(&run.party.guests, device, &self.input.pads, is_free) {
            run.party.guests[guest].take_up(device, &self.input.pads);
        }
    }
}
