package android.app;

import android.content.Context;
import android.content.DialogInterface;
import android.view.View;
import android.view.Window;
import android.widget.TextView;
import java.util.HashMap;
import java.util.Map;

public class AlertDialog implements DialogInterface {
    /** Android's ids for its own words. */
    private static final Map<Integer, String> STRINGS = Map.of(0x0104000a, "OK", 0x01040000, "Cancel");
    private static final int SOFT_INPUT_MASK_STATE = 0xf, STATE_VISIBLE = 4, STATE_ALWAYS_VISIBLE = 5;

    private record Button(int which, OnClickListener listener) {}

    public CharSequence title;
    public View view;
    private final Activity owner;
    private final Window window = new Window();
    private final Map<String, Button> buttons = new HashMap<>();

    private AlertDialog(Activity owner) {
        if (Thread.currentThread() != owner.uiThread) throw new RuntimeException("this thread has not called Looper.prepare()");
        this.owner = owner;
    }

    public Window getWindow() { return window; }

    /** Its window takes the focus, and has not asked for the system bars to be hidden. The activity is not paused. */
    public void show() {
        if (owner.dialogs.contains(this)) return;
        owner.dialogs.add(this);
        owner.window.showBars();
        if (owner.dialogs.size() == 1) owner.posted.add(() -> owner.onWindowFocusChanged(false));
    }

    @Override
    public void dismiss() {
        if (owner.dialogs.remove(this) && owner.dialogs.isEmpty()) owner.posted.add(() -> owner.onWindowFocusChanged(true));
    }

    /** Back does this, and calls no button's listener. */
    @Override
    public void cancel() { dismiss(); }

    /** Any button closes the dialog, with a listener or without. */
    public void press(String label) {
        Button button = buttons.get(label);
        if (button.listener != null) button.listener.onClick(this, button.which);
        dismiss();
    }

    /** The keyboard comes up unasked only if the window says so and, since API 28, a text field has the focus. */
    public boolean showsKeyboard() {
        int state = window.softInputMode & SOFT_INPUT_MASK_STATE;
        return (state == STATE_VISIBLE || state == STATE_ALWAYS_VISIBLE) && view instanceof TextView && view.isFocused();
    }

    public static class Builder {
        private final AlertDialog dialog;

        public Builder(Context context) { dialog = new AlertDialog((Activity) context); }

        public Builder setTitle(CharSequence title) { dialog.title = title; return this; }
        public Builder setView(View view) { dialog.view = view; return this; }
        public Builder setPositiveButton(int text, OnClickListener listener) { return add(text, BUTTON_POSITIVE, listener); }
        public Builder setNegativeButton(int text, OnClickListener listener) { return add(text, BUTTON_NEGATIVE, listener); }
        public AlertDialog create() { return dialog; }

        private Builder add(int text, int which, OnClickListener listener) {
            dialog.buttons.put(STRINGS.get(text), new Button(which, listener));
            return this;
        }
    }
}
