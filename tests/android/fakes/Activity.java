package android.app;

import android.view.View;
import android.view.Window;

public class Activity extends android.content.Context {
    public final Window window = new Window();
    public View content;
    public int volumeStream = -1;
    public volatile boolean movedToBack;

    public void onCreate(android.os.Bundle saved) {}
    protected void onResume() {}
    protected void onPause() {}
    protected void onDestroy() {}
    public void onWindowFocusChanged(boolean hasFocus) {}
    public void onDetachedFromWindow() {}
    public void dump(String prefix, java.io.FileDescriptor file, java.io.PrintWriter out, String[] arguments) {}

    public final void performResume() { onResume(); }
    public final void performPause() { onPause(); }
    public final void performDestroy() { onDestroy(); onDetachedFromWindow(); }

    public boolean requestWindowFeature(int feature) { return true; }
    public void setContentView(View view) { content = view; }
    public void setVolumeControlStream(int stream) { volumeStream = stream; }
    public void runOnUiThread(Runnable action) { action.run(); }
    public boolean moveTaskToBack(boolean nonRoot) { return movedToBack = true; }
    public Window getWindow() { return window; }
}
