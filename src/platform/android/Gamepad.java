package TARGET_PACKAGE_NAME;

import android.hardware.input.InputManager;
import android.view.InputDevice;
import android.view.InputEvent;
import android.view.KeyEvent;
import android.view.MotionEvent;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The events of each gamepad, gathered into the states that src/input/pads.rs polls. */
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

    /** One gamepad. */
    static final class State {
        final int id, model;
        float[] axes = new float[AXES.length];
        /** Buttons that are down as keys, those that are down as axes, and those that went down since the last poll. */
        int held, pushed, pressed;

        State(int id, int model) {
            this.id = id;
            this.model = model;
        }
    }

    /** Those that have been heard from, under their ids. */
    private final Map<Integer, State> states = new LinkedHashMap<>();

    /** Whether the key was a gamepad's button. */
    synchronized boolean onKey(int key, KeyEvent event) {
        int place = placeOf(key);
        // A keyboard's arrows have the codes of the d-pad.
        if (place < 0 || (place >= UP && !isFromGamepad(event))) return false;
        State state = stateOf(event);
        boolean isDown = event.getAction() == KeyEvent.ACTION_DOWN;
        if (isDown && event.getRepeatCount() == 0) state.pressed |= 1 << place;
        state.held = isDown ? state.held | 1 << place : state.held & ~(1 << place);
        return true;
    }

    /** Whether the motion was a gamepad's. */
    synchronized boolean onMotion(MotionEvent event) {
        if (!event.isFromSource(InputDevice.SOURCE_JOYSTICK)) return false;
        // A cancellation still carries the last values, and no more will follow.
        boolean isLive = event.getActionMasked() != MotionEvent.ACTION_CANCEL;
        State state = stateOf(event);
        for (int axis = 0; axis < AXES.length; axis++) state.axes[axis] = isLive ? event.getAxisValue(AXES[axis]) : 0;
        int buttons = isLive ? buttonsOf(event) : 0;
        state.pressed |= buttons & ~state.pushed;
        state.pushed = buttons;
        return true;
    }

    @Override
    public synchronized void onInputDeviceRemoved(int id) {
        states.remove(id);
    }

    @Override
    public void onInputDeviceAdded(int id) {}

    @Override
    public void onInputDeviceChanged(int id) {}

    /** A copy of each state, in which a button counts as held if it has been down at all since the last poll. */
    synchronized List<State> poll() {
        List<State> copies = new ArrayList<>();
        for (State state : states.values()) {
            State copy = new State(state.id, state.model);
            copy.axes = state.axes.clone();
            copy.held = state.held | state.pushed | state.pressed;
            state.pressed = 0;
            copies.add(copy);
        }
        return copies;
    }

    private State stateOf(InputEvent event) {
        State state = states.get(event.getDeviceId());
        if (state != null) return state;
        // The last events of one that has gone are thrown away. A descriptor outlasts a reconnection, and an id may not.
        InputDevice sender = event.getDevice();
        if (sender == null) return new State(0, 0);
        state = new State(event.getDeviceId(), sender.getDescriptor().hashCode());
        states.put(state.id, state);
        return state;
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
