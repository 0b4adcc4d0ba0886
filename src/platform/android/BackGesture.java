package TARGET_PACKAGE_NAME;

import android.view.KeyEvent;
import android.view.View;
import android.view.Window;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;

/** From API 36 Back is no longer a key, so this makes it one again. Older phones must never load this class. */
final class BackGesture implements OnBackInvokedCallback {
    private final View surface;
    private final View.OnKeyListener keys;

    private BackGesture(View surface, View.OnKeyListener keys) {
        this.surface = surface;
        this.keys = keys;
    }

    static void sendAsKey(Window window, View surface, View.OnKeyListener keys) {
        OnBackInvokedDispatcher dispatcher = window.getOnBackInvokedDispatcher();
        dispatcher.registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, new BackGesture(surface, keys));
    }

    @Override
    public void onBackInvoked() {
        for (int action : new int[] {KeyEvent.ACTION_DOWN, KeyEvent.ACTION_UP}) {
            keys.onKey(surface, KeyEvent.KEYCODE_BACK, new KeyEvent(action, KeyEvent.KEYCODE_BACK));
        }
    }
}
