package android.view;

/** Has the members of every API level, and throws from those that the level under test lacks. */
public class Window implements WindowInsetsController {
    public final View decor = new View();
    public volatile int flags;
    public int hiddenBars, barBehavior, cutoutMode, softInputMode;
    public float refreshRate;
    public android.window.OnBackInvokedCallback back;
    private final WindowManager.LayoutParams attributes = new WindowManager.LayoutParams();

    public void showBars() { hiddenBars = 0; decor.systemUi = 0; }

    public View getDecorView() { return decor; }
    public void setFlags(int set, int mask) { flags = flags & ~mask | set & mask; }
    public void setSoftInputMode(int mode) { softInputMode = mode; }
    public WindowManager.LayoutParams getAttributes() { return attributes; }
    public void setAttributes(WindowManager.LayoutParams wanted) {
        if (wanted.layoutInDisplayCutoutMode != 0) since(28);
        cutoutMode = wanted.layoutInDisplayCutoutMode;
        refreshRate = wanted.preferredRefreshRate;
    }
    public android.window.OnBackInvokedDispatcher getOnBackInvokedDispatcher() { since(33); return (priority, callback) -> back = callback; }
    public void setDecorFitsSystemWindows(boolean fits) { since(30); }
    public WindowInsetsController getInsetsController() { since(30); return this; }
    public void hide(int types) { hiddenBars |= types; }
    public void setSystemBarsBehavior(int behavior) { barBehavior = behavior; }

    static void since(int level) {
        if (android.os.Build.VERSION.SDK_INT < level) throw new NoSuchMethodError("new in API " + level);
    }
}
