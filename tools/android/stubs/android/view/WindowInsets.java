package android.view;

public final class WindowInsets {
    public native android.graphics.Insets getInsets(int mask);
    public native DisplayCutout getDisplayCutout();

    public static final class Type {
        public static native int ime();
        public static native int systemBars();
    }
}
