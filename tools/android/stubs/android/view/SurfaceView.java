package android.view;

public class SurfaceView extends View {
    public SurfaceView(android.content.Context context) { super(context); }
    public native SurfaceHolder getHolder();
    /** It is View's, which is too large to declare again. */
    public native void setDefaultFocusHighlightEnabled(boolean enabled);
}
