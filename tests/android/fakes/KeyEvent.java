package android.view;

public class KeyEvent extends InputEvent {
    public static final int ACTION_DOWN = 0, ACTION_UP = 1;
    public static final int BACK = 4, DPAD_UP = 19, DPAD_DOWN = 20, DPAD_LEFT = 21, DPAD_RIGHT = 22, VOLUME_UP = 24, VOLUME_DOWN = 25;
    public static final int ENTER = 66;
    public static final int BUTTON_A = 96, BUTTON_X = 99, BUTTON_THUMBL = 106, BUTTON_THUMBR = 107, BUTTON_START = 108;

    public int key, action, repeats;

    public KeyEvent() {}
    public KeyEvent(int action, int key) { this.action = action; this.key = key; }

    public int getAction() { return action; }
    public int getRepeatCount() { return repeats; }
    public boolean isSystem() { return key == BACK || key == VOLUME_UP || key == VOLUME_DOWN; }
    public int getUnicodeChar() { return 0; }
    public String getCharacters() { return null; }
}
