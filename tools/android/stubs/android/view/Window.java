package android.view;

public abstract class Window {
    public static final int FEATURE_NO_TITLE = 1;

    public abstract View getDecorView();
    public native void setFlags(int flags, int mask);
    public native void setSoftInputMode(int mode);
    public final native WindowManager.LayoutParams getAttributes();
    public native void setAttributes(WindowManager.LayoutParams attributes);
    public native void setDecorFitsSystemWindows(boolean fits);
    public native WindowInsetsController getInsetsController();
    public native android.window.OnBackInvokedDispatcher getOnBackInvokedDispatcher();
}
