package android.view;

public class SurfaceView extends View implements SurfaceHolder {
    public Callback callback;

    public SurfaceView(android.content.Context context) {}
    public SurfaceHolder getHolder() { return this; }
    public void addCallback(Callback added) { callback = added; }
    public Surface getSurface() { return new Surface(); }
}
