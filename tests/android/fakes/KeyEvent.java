package android.view;

public class KeyEvent {
    public static final int BACK = 4, VOLUME_UP = 24, VOLUME_DOWN = 25, BUTTON_A = 96;

    public int key, action, repeats;

    public int getAction() { return action; }
    public int getRepeatCount() { return repeats; }
    public boolean isSystem() { return key == BACK || key == VOLUME_UP || key == VOLUME_DOWN; }
    public int getUnicodeChar() { return 0; }
    public String getCharacters() { return null; }
}
