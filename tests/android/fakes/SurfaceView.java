package android.view;

public class SurfaceView extends View implements SurfaceHolder {
    private static final int UNFIXED = -1;

    public Callback callback;
    public int pictureWidth, pictureHeight;
    private int fixedWidth = UNFIXED, fixedHeight = UNFIXED;
    private boolean hasSurface;

    public SurfaceView(android.content.Context context) {}
    public SurfaceHolder getHolder() { return this; }
    public void addCallback(Callback added) { callback = added; }
    public Surface getSurface() { return new Surface(); }
    public void setSizeFromLayout() { setFixedSize(UNFIXED, UNFIXED); }

    public void setFixedSize(int across, int down) {
        fixedWidth = across;
        fixedHeight = down;
        layOut();
    }

    public void create() {
        hasSurface = true;
        callback.surfaceCreated(this);
        layOut();
    }

    public void destroy() {
        hasSurface = false;
        callback.surfaceDestroyed(this);
    }

    public void layOut() {
        width = measure(getLayoutParams().width, fixedWidth, parent.width);
        height = measure(getLayoutParams().height, fixedHeight, parent.height);
        pictureWidth = fixedWidth == UNFIXED ? width : fixedWidth;
        pictureHeight = fixedHeight == UNFIXED ? height : fixedHeight;
        if (hasSurface) callback.surfaceChanged(this, 0, pictureWidth, pictureHeight);
    }

    /** A surface of fixed size is the content that the view wraps. */
    private static int measure(int wanted, int fixed, int room) {
        if (wanted >= 0) return wanted;
        return wanted == ViewGroup.LayoutParams.WRAP_CONTENT && fixed != UNFIXED ? Math.min(fixed, room) : room;
    }
}
