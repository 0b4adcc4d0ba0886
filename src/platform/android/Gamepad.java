package TARGET_PACKAGE_NAME;

import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;

/** A gamepad's events, gathered into the state that src/input/pad.rs polls. */
final class Gamepad {
    /** In the order of the W3C's standard gamepad. */
    private static final int[] KEYS = {
        KeyEvent.KEYCODE_BUTTON_A, KeyEvent.KEYCODE_BUTTON_B, KeyEvent.KEYCODE_BUTTON_X, KeyEvent.KEYCODE_BUTTON_Y,
        KeyEvent.KEYCODE_BUTTON_L1, KeyEvent.KEYCODE_BUTTON_R1, KeyEvent.KEYCODE_BUTTON_L2, KeyEvent.KEYCODE_BUTTON_R2,
        KeyEvent.KEYCODE_BUTTON_SELECT, KeyEvent.KEYCODE_BUTTON_START,
    };
    private static final int[] AXES = {MotionEvent.AXIS_X, MotionEvent.AXIS_Y, MotionEvent.AXIS_Z, MotionEvent.AXIS_RZ};

    private final float[] axes = new float[AXES.length];
    /** Buttons that are down, those that went down since the last poll, and those that arrive as axes. */
    private int held, pressed, pushed;

    /** Whether the key was one of its buttons. */
    synchronized boolean onKey(int key, KeyEvent event) {
        for (int bit = 0; bit < KEYS.length; bit++) {
            if (KEYS[bit] != key) continue;
            held = event.getAction() == KeyEvent.ACTION_DOWN ? held | 1 << bit : held & ~(1 << bit);
            pressed |= held;
            return true;
        }
        return false;
    }

    /** Whether the motion was its own. */
    synchronized boolean onMotion(MotionEvent event) {
        if (!event.isFromSource(InputDevice.SOURCE_JOYSTICK)) return false;
        for (int axis = 0; axis < AXES.length; axis++) axes[axis] = event.getAxisValue(AXES[axis]);
        float x = event.getAxisValue(MotionEvent.AXIS_HAT_X), y = event.getAxisValue(MotionEvent.AXIS_HAT_Y);
        pushed = bit(event.getAxisValue(MotionEvent.AXIS_BRAKE), 6) | bit(event.getAxisValue(MotionEvent.AXIS_GAS), 7)
            | bit(-y, 12) | bit(y, 13) | bit(-x, 14) | bit(x, 15);
        return true;
    }

    synchronized int takeButtons() {
        int buttons = held | pressed | pushed;
        pressed = 0;
        return buttons;
    }

    synchronized float axis(int index) {
        return axes[index];
    }

    private static int bit(float value, int place) {
        return value > 0.5f ? 1 << place : 0;
    }
}
