/** The controls of egl.c. */
final class Gpu {
    static {
        System.loadLibrary("EGL");
    }

    private Gpu() {}

    /** Makes it a GPU with no more samples to a pixel, and no more bits of depth, than these. */
    static native void limit(int samples, int depth);

    /** Keeps the game's thread waiting when it next shows a frame or takes a surface, as a busy display does. */
    static native void hold();

    static native void release();

    static void awaitGame() throws InterruptedException {
        while (!isWaiting()) Thread.sleep(1);
    }

    /** The newest window can no longer be drawn on. */
    static native void abandonWindow();

    // What the game asked for last.
    static native int samples();
    static native int depth();
    static native int version();

    private static native boolean isWaiting();
}
