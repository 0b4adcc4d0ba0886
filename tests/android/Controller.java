import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;

/** A gamepad or a keyboard that is connected to the phone. */
final class Controller {
    static final int AXIS_X = 0, AXIS_Y = 1, AXIS_HAT_X = 15, AXIS_LTRIGGER = 17;

    private final Device phone;
    private final InputDevice device;
    private final float[] axes = new float[48];

    private Controller(Device phone, int sources) {
        this.phone = phone;
        device = phone.activity.input.connect(sources);
    }

    static Controller gamepad(Device phone) {
        return new Controller(phone, InputDevice.SOURCE_KEYBOARD | InputDevice.SOURCE_GAMEPAD | InputDevice.SOURCE_JOYSTICK);
    }

    static Controller keyboard(Device phone) {
        return new Controller(phone, InputDevice.SOURCE_KEYBOARD | InputDevice.SOURCE_DPAD);
    }

    void down(int key) {
        key(key, KeyEvent.ACTION_DOWN);
    }

    void up(int key) {
        key(key, KeyEvent.ACTION_UP);
    }

    void press(int key) {
        down(key);
        up(key);
    }

    void move(int axis, double value) {
        axes[axis] = (float) value;
        motion(MotionEvent.ACTION_MOVE);
    }

    /** What Android sends when the window loses the focus. It repeats the last values of the axes. */
    void cancelMotion() {
        motion(MotionEvent.ACTION_CANCEL);
    }

    void disconnect() {
        phone.activity.input.disconnect(device);
    }

    private void key(int key, int action) {
        KeyEvent event = new KeyEvent();
        event.device = device;
        // Android does not promise that a gamepad's d-pad has the gamepad's source.
        boolean isDirection = key >= KeyEvent.DPAD_UP && key <= KeyEvent.DPAD_RIGHT;
        event.source = isDirection ? InputDevice.SOURCE_DPAD : device.sources & ~InputDevice.SOURCE_JOYSTICK;
        event.key = key;
        event.action = action;
        phone.send(event);
    }

    private void motion(int action) {
        MotionEvent event = new MotionEvent();
        event.device = device;
        event.source = InputDevice.SOURCE_JOYSTICK;
        event.action = action;
        event.axes = axes.clone();
        phone.activity.onGenericMotionEvent(event);
    }
}
