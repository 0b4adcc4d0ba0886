package android.widget;

import android.text.Editable;
import android.text.InputFilter;
import android.view.KeyEvent;

public class TextView extends android.view.View {
    private static final int IME_NULL = 0, IME_ACTION_DONE = 6, IME_MASK_ACTION = 0xff;

    public interface OnEditorActionListener { boolean onEditorAction(TextView view, int action, KeyEvent event); }

    protected String text = "";
    private int selectionStart, selectionEnd, imeOptions;
    private boolean singleLine, selectAllOnFocus;
    private InputFilter[] filters = {};
    private OnEditorActionListener listener = (view, action, event) -> false;

    public void setSingleLine() { singleLine = true; }
    public void setImeOptions(int options) { imeOptions = options; }
    public void setFilters(InputFilter[] wanted) { filters = wanted; }
    public void setSelectAllOnFocus(boolean wanted) { selectAllOnFocus = wanted; }
    public void setOnEditorActionListener(OnEditorActionListener wanted) { listener = wanted; }

    /** The filters apply to this too. */
    public void setText(CharSequence wanted) {
        text = "";
        select(0, 0);
        type(wanted);
        select(0, 0);
    }

    @Override
    public boolean requestFocus() {
        if (selectAllOnFocus && !isFocused()) select(0, text.length());
        return super.requestFocus();
    }

    /** Replaces the selection, as a keyboard does. */
    public void type(CharSequence typed) {
        for (InputFilter filter : filters) {
            CharSequence allowed = filter.filter(typed, 0, typed.length(), new Editable.Plain(text), selectionStart, selectionEnd);
            if (allowed != null) typed = allowed;
        }
        text = text.substring(0, selectionStart) + typed + text.substring(selectionEnd);
        select(selectionStart + typed.length(), selectionStart + typed.length());
    }

    /** The key in the corner of the keyboard on the screen. In a field of several lines it starts a new one. */
    public void pressActionKey() {
        int action = imeOptions & IME_MASK_ACTION;
        if (singleLine) listener.onEditorAction(this, action == IME_NULL ? IME_ACTION_DONE : action, null);
        else type("\n");
    }

    /** A real Enter key. The listener hears it go up only if it took it as it went down. */
    public void pressEnter() {
        if (sendEnter(KeyEvent.ACTION_DOWN)) sendEnter(KeyEvent.ACTION_UP);
    }

    private boolean sendEnter(int action) {
        KeyEvent event = new KeyEvent();
        event.key = KeyEvent.ENTER;
        event.action = action;
        return listener.onEditorAction(this, IME_NULL, event);
    }

    private void select(int start, int end) {
        selectionStart = start;
        selectionEnd = end;
    }
}
