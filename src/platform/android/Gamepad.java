package TARGET_PACKAGE_NAME;

import android.hardware.input.InputManager;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;
import java.util.Arrays;

/** The events of whichever gamepad was last moved, gathered into the state that src/input/pad.rs polls. */
final class Gamepad implements InputManager.InputDeviceListener {
    /** In the order of the W3C's standard gamepad. */
    private static final int[] KEYS = {
        KeyEvent.KEYCODE_BUTTON_A, KeyEvent.KEYCODE_BUTTON_B, KeyEvent.KEYCODE_BUTTON_X, KeyEvent.KEYCODE_BUTTON_Y,
        KeyEvent.KEYCODE_BUTTON_L1, KeyEvent.KEYCODE_BUTTON_R1, KeyEvent.KEYCODE_BUTTON_L2, KeyEvent.KEYCODE_BUTTON_R2,
        KeyEvent.KEYCODE_BUTTON_SELECT, KeyEvent.KEYCODE_BUTTON_START,
        KeyEvent.KEYCODE_BUTTON_THUMBL, KeyEvent.KEYCODE_BUTTON_THUMBR,
        KeyEvent.KEYCODE_DPAD_UP, KeyEvent.KEYCODE_DPAD_DOWN, KeyEvent.KEYCODE_DPAD_LEFT, KeyEvent.KEYCODE_DPAD_RIGHT,
    };
    /** The places in that order of the buttons that may also arrive as axes. */
    private static final int LEFT_TRIGGER = 6, RIGHT_TRIGGER = 7, UP = 12, DOWN = 13, LEFT = 14, RIGHT = 15;
    private static final int[] AXES = {MotionEvent.AXIS_X, MotionEvent.AXIS_Y, MotionEvent.AXIS_Z, MotionEvent.AXIS_RZ};
    /** How far a trigger or a hat goes before it counts as pressed. */
    private static final float PRESSED = 0.5f;
    /** How far a stick goes before its gamepad takes over. One that lies on a table drifts less than this. */
    private static final float MOVED = 0.3f;
    private static final int NO_DEVICE = Integer.MIN_VALUE;

    private int device = NO_DEVICE;
    /** Whether the player has touched nothing else since they last moved it. */
    private boolean inUse;
    private boolean droppedOut;
    private final float[] axes = new float[AXES.length];
    /** Buttons that are down as keys, those that are down as axes, and those that went down since the last poll. */
    private int held, pushed, pressed;

    /** Whether the key was a gamepad's button. */
    synchronized boolean onKey(int key, KeyEvent event) {
        int place = placeOf(key);
        // A keyboard's arrows have the codes of the d-pad.
        if (place < 0 || (place >= UP && !isFromGamepad(event))) return false;
        boolean isDown = event.getAction() == KeyEvent.ACTION_DOWN;
        if (isDown && event.getRepeatCount() == 0) {
            use(event.getDeviceId());
            pressed |= 1 << place;
        }
        if (event.getDeviceId() == device) held = isDown ? held | 1 << place : held & ~(1 << place);
        return true;
    }

    /** Whether the motion was a gamepad's. */
    synchronized boolean onMotion(MotionEvent event) {
        if (!event.isFromSource(InputDevice.SOURCE_JOYSTICK)) return false;
        // A cancellation still carries the last values, and no more will follow.
        if (event.getActionMasked() == MotionEvent.ACTION_CANCEL) {
            if (event.getDeviceId() == device) centre();
            return true;
        }
        int buttons = buttonsOf(event);
        if (buttons != 0 || isStickMoved(event)) use(event.getDeviceId());
        if (event.getDeviceId() != device) return true;
        for (int axis = 0; axis < AXES.length; axis++) axes[axis] = event.getAxisValue(AXES[axis]);
        pressed |= buttons & ~pushed;
        pushed = buttons;
        return true;
    }

    /** The player has turned to the screen or a keyboard, and will not miss a gamepad that switches itself off. */
    synchronized void onOtherInput() {
        inUse = false;
    }

    @Override
    public synchronized void onInputDeviceRemoved(int id) {
        if (id != device) return;
        droppedOut |= inUse;
        changeTo(NO_DEVICE);
    }

    @Override
    public void onInputDeviceAdded(int id) {}

    @Override
    public void onInputDeviceChanged(int id) {}

    /** Whether the gamepad in use has gone since this was last asked. */
    synchronized boolean takeDroppedOut() {
        boolean gone = droppedOut;
        droppedOut = false;
        return gone;
    }

    synchronized int takeButtons() {
        int buttons = held | pushed | pressed;
        pressed = 0;
        return buttons;
    }

    synchronized float axis(int index) {
        return axes[index];
    }

    private void use(int id) {
        if (id != device) changeTo(id);
        inUse = true;
    }

    private void changeTo(int id) {
        device = id;
        held = 0;
        pressed = 0;
        centre();
    }

    private void centre() {
        Arrays.fill(axes, 0);
        pushed = 0;
    }

    private static int placeOf(int key) {
        for (int place = 0; place < KEYS.length; place++) {
            if (KEYS[place] == key) return place;
        }
        return -1;
    }

    private static boolean isFromGamepad(KeyEvent event) {
        // The device may have gone by now.
        InputDevice sender = event.getDevice();
        return event.isFromSource(InputDevice.SOURCE_GAMEPAD)
            || (sender != null && sender.supportsSource(InputDevice.SOURCE_GAMEPAD));
    }

    private static boolean isStickMoved(MotionEvent event) {
        for (int axis : AXES) {
            if (Math.abs(event.getAxisValue(axis)) > MOVED) return true;
        }
        return false;
    }

    /** A trigger has either of two names, or both. */
    private static int buttonsOf(MotionEvent event) {
        float left = Math.max(event.getAxisValue(MotionEvent.AXIS_LTRIGGER), event.getAxisValue(MotionEvent.AXIS_BRAKE));
        float right = Math.max(event.getAxisValue(MotionEvent.AXIS_RTRIGGER), event.getAxisValue(MotionEvent.AXIS_GAS));
        float x = event.getAxisValue(MotionEvent.AXIS_HAT_X), y = event.getAxisValue(MotionEvent.AXIS_HAT_Y);
        return bit(left, LEFT_TRIGGER) | bit(right, RIGHT_TRIGGER) | bit(-y, UP) | bit(y, DOWN) | bit(-x, LEFT) | bit(x, RIGHT);
    }

    private static int bit(float value, int place) {
        return value > PRESSED ? 1 << place : 0;
    }
}
