package android.view;

public class WindowInsets {
    public DisplayCutout cutout;

    public DisplayCutout getDisplayCutout() { Window.since(28); return cutout; }

    public static class Type {
        public static int systemBars() { return 7; }
    }
}
