package android.view;

public class View {
    public interface OnTouchListener { boolean onTouch(View view, MotionEvent event); }
    public interface OnKeyListener { boolean onKey(View view, int key, KeyEvent event); }
    public interface OnApplyWindowInsetsListener { WindowInsets onApplyWindowInsets(View view, WindowInsets insets); }

    public OnTouchListener touches;
    public OnKeyListener keys;
    public OnApplyWindowInsetsListener insets;
    public int systemUi;
    public View parent;
    public volatile int width, height;
    public boolean inTouchMode = true;
    private ViewGroup.LayoutParams layout;
    private boolean focused, highlightEnabled = true;

    /** Whether Android draws its own veil over the view, to show a player with keys where the focus is. */
    public boolean isHighlighted() { return focused && highlightEnabled && !inTouchMode; }

    public int getWidth() { return width; }
    public int getHeight() { return height; }
    public ViewGroup.LayoutParams getLayoutParams() { return layout; }
    public void setLayoutParams(ViewGroup.LayoutParams wanted) { layout = wanted; }
    public void setDefaultFocusHighlightEnabled(boolean enabled) { Window.since(26); highlightEnabled = enabled; }
    public void setOnTouchListener(OnTouchListener listener) { touches = listener; }
    public void setOnKeyListener(OnKeyListener listener) { keys = listener; }
    public void setOnApplyWindowInsetsListener(OnApplyWindowInsetsListener listener) { insets = listener; }
    public void setSystemUiVisibility(int flags) { systemUi = flags; }
    public void setFocusable(boolean focusable) {}
    public void setFocusableInTouchMode(boolean focusable) {}
    public void setBackgroundColor(int colour) {}
    public boolean isFocused() { return focused; }
    public boolean requestFocus() { return focused = true; }
}
