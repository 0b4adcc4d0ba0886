package android.app;

import android.content.Intent;
import android.view.View;
import android.view.Window;

public class Activity extends android.content.Context {
    public final Window window = new Window();
    /** What waits to be run on the interface's thread, which is the test's own. */
    public final java.util.Queue<Runnable> posted = new java.util.concurrent.ConcurrentLinkedQueue<>();
    public final Thread uiThread = Thread.currentThread();
    /** The dialogs that are showing. The last has the focus. */
    public final java.util.List<AlertDialog> dialogs = new java.util.ArrayList<>();
    public View content;
    public int volumeStream = -1;
    public volatile boolean movedToBack;
    /** The activity that it last started, and the code that it wants the result under. */
    public volatile Intent started;
    public volatile int request;

    public void onCreate(android.os.Bundle saved) {}
    protected void onResume() {}
    protected void onPause() {}
    protected void onDestroy() {}
    protected void onNewIntent(Intent intent) {}
    protected void onActivityResult(int code, int result, Intent data) {}
    public boolean onGenericMotionEvent(android.view.MotionEvent event) { return false; }
    public void onWindowFocusChanged(boolean hasFocus) {}
    public void onDetachedFromWindow() {}
    public void dump(String prefix, java.io.FileDescriptor file, java.io.PrintWriter out, String[] arguments) {}

    public final void performResume() { onResume(); }
    public final void performPause() { onPause(); }
    public final void performNewIntent(Intent intent) { onNewIntent(intent); }
    public final void performResult(Intent data) { onActivityResult(request, -1, data); }
    public final void performDestroy() { onDestroy(); onDetachedFromWindow(); }

    public boolean requestWindowFeature(int feature) { return true; }
    public void setContentView(View view) { content = view; }
    public void setVolumeControlStream(int stream) { volumeStream = stream; }
    public void runOnUiThread(Runnable action) { posted.add(action); }
    public boolean moveTaskToBack(boolean nonRoot) { return movedToBack = true; }
    public Intent getIntent() { return new Intent("android.intent.action.MAIN"); }
    public void startActivity(Intent intent) { started = intent; }
    public void startActivityForResult(Intent intent, int code) { request = code; started = intent; }
    public Window getWindow() { return window; }
}
