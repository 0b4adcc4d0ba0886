package android.view;

public class View {
    public interface OnTouchListener { boolean onTouch(View view, MotionEvent event); }
    public interface OnKeyListener { boolean onKey(View view, int key, KeyEvent event); }
    public interface OnApplyWindowInsetsListener { WindowInsets onApplyWindowInsets(View view, WindowInsets insets); }

    public OnTouchListener touches;
    public OnKeyListener keys;
    public OnApplyWindowInsetsListener insets;
    public int systemUi;

    public void setOnTouchListener(OnTouchListener listener) { touches = listener; }
    public void setOnKeyListener(OnKeyListener listener) { keys = listener; }
    public void setOnApplyWindowInsetsListener(OnApplyWindowInsetsListener listener) { insets = listener; }
    public void setSystemUiVisibility(int flags) { systemUi = flags; }
    public void setFocusable(boolean focusable) {}
    public void setFocusableInTouchMode(boolean focusable) {}
    public void setBackgroundColor(int colour) {}
    public boolean requestFocus() { return true; }
}
