import android.view.KeyEvent;

/** Two gamepads and a keyboard. */
final class GamepadScenario {
    private final Device phone;
    private final Controller first, second;

    GamepadScenario(Device phone) {
        this.phone = phone;
        first = Controller.gamepad(phone);
        second = Controller.gamepad(phone);
    }

    void play() throws Exception {
        phone.show();
        phone.until("menu", "title");
        // While the game waits, only this test polls the gamepad.
        Gpu.hold();
        Gpu.awaitGame();
        buttons();
        turns();
        Gpu.release();
        dropOuts();
    }

    private void buttons() throws Exception {
        int[] keys = {
            KeyEvent.BUTTON_THUMBL, KeyEvent.BUTTON_THUMBR, KeyEvent.DPAD_UP, KeyEvent.DPAD_DOWN, KeyEvent.DPAD_LEFT, KeyEvent.DPAD_RIGHT,
        };
        for (int index = 0; index < keys.length; index++) {
            first.press(keys[index]);
            Scenarios.check(polledButtons() == 1 << 10 + index, "key " + keys[index] + " is standard button " + (10 + index));
        }
        Controller.keyboard(phone).press(KeyEvent.DPAD_UP);
        Scenarios.check(polledButtons() == 0, "a keyboard's arrow is not the gamepad's");
        first.move(Controller.AXIS_HAT_X, 1);
        first.move(Controller.AXIS_HAT_X, 0);
        first.move(Controller.AXIS_LTRIGGER, 1);
        first.move(Controller.AXIS_LTRIGGER, 0);
        Scenarios.check(polledButtons() == (1 << 15 | 1 << 6), "a hat and a trigger count, even if let go within a frame");
    }

    private void turns() throws Exception {
        first.move(Controller.AXIS_X, 1);
        first.down(KeyEvent.BUTTON_X);
        second.move(Controller.AXIS_X, -0.05);
        Scenarios.check(polledX() == 1000 && polledButtons() == 1 << 2, "a gamepad that lies trembling is not heard");
        second.move(Controller.AXIS_X, -1);
        Scenarios.check(polledX() == -1000 && polledButtons() == 0, "one that is moved takes over");
        second.cancelMotion();
        Scenarios.check(polledX() == 0, "a cancelled stick comes to rest");
        second.move(Controller.AXIS_X, 0);
        first.move(Controller.AXIS_X, 0);
        first.up(KeyEvent.BUTTON_X);
    }

    private void dropOuts() throws Exception {
        phone.pressEach("play-dash", "skip");
        phone.until("dash", "play");
        first.move(Controller.AXIS_Y, -1);
        phone.tap(200, 220);
        first.disconnect();
        Scenarios.check(playsOn(), "a gamepad that was put down for the screen may drop out");

        second.move(Controller.AXIS_X, 1);
        second.down(KeyEvent.BUTTON_X);
        Controller.gamepad(phone).disconnect();
        Scenarios.check(playsOn() && polledX() == 1000, "so may one that was never used");
        second.disconnect();
        phone.until("dash", "paused");
        Scenarios.check(polledX() == 0 && polledButtons() == 0, "the one in use pauses the game, and comes to rest");
        Controller.gamepad(phone).press(KeyEvent.BUTTON_START);
        phone.until("dash", "play");
    }

    private boolean playsOn() {
        return !phone.afterFrames(3).is("paused");
    }

    private int polledButtons() throws ReflectiveOperationException {
        return (int) javaHalf().getClass().getMethod("padButtons").invoke(javaHalf());
    }

    private int polledX() throws ReflectiveOperationException {
        return (int) javaHalf().getClass().getMethod("padAxis", int.class).invoke(javaHalf(), 0);
    }

    /** The object that the game's thread calls. */
    private Object javaHalf() throws ReflectiveOperationException {
        return phone.activity.getClass().getMethod("phone").invoke(phone.activity);
    }
}
