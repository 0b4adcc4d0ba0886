import android.view.KeyEvent;
import java.util.Arrays;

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
        twoAtOnce();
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

    private void twoAtOnce() throws Exception {
        first.move(Controller.AXIS_X, 1);
        first.down(KeyEvent.BUTTON_X);
        second.move(Controller.AXIS_X, -1);
        Scenarios.check(polledX(0) == 1000 && polledX(1) == -1000 && polledButtons() == 1 << 2, "each gamepad has its own state");
        Scenarios.check(ask("padModel", 0) != ask("padModel", 1), "they are told apart by their descriptors");
        second.cancelMotion();
        Scenarios.check(polledX(1) == 0, "a cancelled stick comes to rest");
        second.move(Controller.AXIS_X, 0);
        first.move(Controller.AXIS_X, 0);
        first.up(KeyEvent.BUTTON_X);
    }

    private void dropOuts() throws Exception {
        phone.pressEach("map-dash", "tracks", "play-dash", "skip");
        phone.until("dash", "play");
        first.move(Controller.AXIS_Y, -1);
        phone.tap(200, 220);
        first.disconnect();
        Scenarios.check(playsOn(), "a gamepad that was put down for the screen may drop out");

        second.move(Controller.AXIS_X, 1);
        second.down(KeyEvent.BUTTON_X);
        Controller.gamepad(phone).disconnect();
        Scenarios.check(playsOn(), "so may one that was never used");
        second.disconnect();
        phone.until("dash", "paused");
        Scenarios.check(ask("pollPads") == 0, "the one in use pauses the game, and is gone");
        Controller.gamepad(phone).press(KeyEvent.BUTTON_START);
        phone.until("dash", "play");
    }

    private boolean playsOn() {
        return !phone.afterFrames(3).is("paused");
    }

    /** Those of the first gamepad. */
    private int polledButtons() throws ReflectiveOperationException {
        ask("pollPads");
        return ask("padButtons", 0);
    }

    private int polledX(int pad) throws ReflectiveOperationException {
        ask("pollPads");
        return ask("padAxis", pad, 0);
    }

    private int ask(String method, Object... numbers) throws ReflectiveOperationException {
        Class<?>[] types = new Class<?>[numbers.length];
        Arrays.fill(types, int.class);
        return (int) javaHalf().getClass().getMethod(method, types).invoke(javaHalf(), numbers);
    }

    /** The object that the game's thread calls. */
    private Object javaHalf() throws ReflectiveOperationException {
        return phone.activity.getClass().getMethod("phone").invoke(phone.activity);
    }
}
