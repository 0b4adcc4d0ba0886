package android.view;

public class SurfaceView extends View implements SurfaceHolder {
    public Callback callback;
    public volatile int width, height, pictureWidth;

    public SurfaceView(android.content.Context context) {}
    public SurfaceHolder getHolder() { return this; }
    public void addCallback(Callback added) { callback = added; }
    public Surface getSurface() { return new Surface(); }
    public int getWidth() { return width; }
    public int getHeight() { return height; }
    public void setSizeFromLayout() { setFixedSize(width, height); }
    public void setFixedSize(int across, int down) { callback.surfaceChanged(this, 0, pictureWidth = across, down); }
}
