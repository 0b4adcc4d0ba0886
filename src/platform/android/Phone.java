package TARGET_PACKAGE_NAME;

import android.app.Activity;
import android.content.Context;
import android.hardware.input.InputManager;
import android.media.AudioAttributes;
import android.media.AudioManager;
import android.os.Build;
import android.os.LocaleList;
import android.os.VibrationEffect;
import android.os.Vibrator;
import android.provider.Settings;
import android.view.DisplayCutout;
import android.view.KeyEvent;
import android.view.SurfaceView;
import android.view.View;
import android.view.ViewGroup;
import android.view.Window;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.view.WindowManager.LayoutParams;
import java.util.Arrays;
import java.util.List;
import java.util.TimeZone;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * What the game needs of Android and miniquad does not give. The public methods are called from the game's thread, by
 * mod.rs beside this file. There are no lambdas, which the dexer cannot translate.
 */
public final class Phone {
    /** Hz. A faster display would double the work and the heat, for little that a player can see. */
    private static final float REFRESH_RATE = 60;

    private static boolean engineStarted;

    final Gamepad gamepad = new Gamepad();
    private List<Gamepad.State> polledPads;
    volatile boolean windowFocus;
    private final Activity activity;
    private final BlockingQueue<String> state = new ArrayBlockingQueue<>(1);
    private volatile boolean resumed;
    private volatile boolean stateWanted;
    private volatile boolean focusLost;
    private volatile boolean calm;
    private volatile boolean gameStarted;
    private volatile int[] cutout = new int[4];
    private volatile SurfaceView surface;
    private volatile AudioFocus audioFocus;
    /** The size that the surface has been fixed at, or zeros while it follows its view. */
    private int[] fixedSize = new int[2];

    Phone(Activity activity) {
        // The engine can start only once in a process. Android starts the activity again in a new one.
        if (engineStarted) endProcess();
        engineStarted = true;
        this.activity = activity;
    }

    static void endProcess() {
        Runtime.getRuntime().halt(0);
    }

    /** `engine` is the surface, and miniquad's listener to it. */
    <Engine extends SurfaceView & View.OnKeyListener & View.OnTouchListener> void onCreate(Engine engine) {
        surface = engine;
        audioFocus = new AudioFocus((AudioManager) activity.getSystemService(Context.AUDIO_SERVICE));
        activity.setVolumeControlStream(AudioManager.STREAM_MUSIC);
        fillWindow();
        holdRefreshRate();
        // Once a key has been pressed, Android would veil the whole picture to show that it has the focus.
        surface.setDefaultFocusHighlightEnabled(false);
        listen(engine);
        ((InputManager) activity.getSystemService(Context.INPUT_SERVICE)).registerInputDeviceListener(gamepad, null);
        if (Build.VERSION.SDK_INT >= 28) drawUnderCutouts(surface);
        if (Build.VERSION.SDK_INT >= 36) BackGesture.sendAsKey(activity.getWindow(), surface, engine);
    }

    void onResume() {
        resumed = true;
        onFocusChanged(true);
    }

    void onPause() {
        // This comes first, so that a frame that is under way cannot start the speakers again.
        resumed = false;
        if (gameStarted) stopSpeakers();
        audioFocus.hold(false);
    }

    /** The game gives this its body as it starts. */
    private native void stopSpeakers();

    public void onGameStarted() {
        gameStarted = true;
    }

    /** The system bars come back whenever another window has had the focus. */
    void onFocusChanged(boolean hasFocus) {
        calm = Settings.Global.getFloat(activity.getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1) == 0;
        if (hasFocus) hideSystemBars();
        else focusLost = true;
    }

    /** The game's snapshot, for `adb shell dumpsys activity`. It has none to give while it is in the background. */
    String askForState() {
        state.clear();
        stateWanted = true;
        try {
            return String.valueOf(state.poll(2, TimeUnit.SECONDS));
        } catch (InterruptedException interrupted) {
            return "null";
        }
    }

    public boolean isStateWanted() {
        return stateWanted;
    }

    public void reportState(String json) {
        stateWanted = false;
        state.offer(json);
    }

    /** Whether, since this was last asked, something has come over the game. */
    public boolean takeFocusLost() {
        boolean lost = focusLost;
        if (lost) focusLost = false;
        return audioFocus.takeInterruption() | lost;
    }

    /** The best first, with commas between. */
    public String languages() {
        return LocaleList.getDefault().toLanguageTags();
    }

    /** Minutes by which the phone's clock is ahead of UTC. */
    public int utcOffset() {
        return TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 60_000;
    }

    /** Whether the player has told Android to remove animations. */
    public boolean isCalm() {
        return calm;
    }

    public boolean mayBeHeard() {
        return resumed && windowFocus && audioFocus.isGranted();
    }

    /** A game that is muted leaves the player's own music playing. */
    public void holdAudioFocus(boolean isWanted) {
        audioFocus.hold(isWanted && resumed);
    }

    public int viewWidth() {
        return surface == null ? 0 : surface.getWidth();
    }

    /** Draws this share of the pixels along each side, which the display's own scaler stretches. */
    public void setResolution(int percent) {
        final int[] size = percent == 100 || viewWidth() == 0
            ? new int[2] : new int[] {surface.getWidth() * percent / 100, surface.getHeight() * percent / 100};
        if (Arrays.equals(size, fixedSize)) return;
        fixedSize = size;
        activity.runOnUiThread(new Runnable() {
            @Override
            public void run() {
                if (size[0] == 0) surface.getHolder().setSizeFromLayout();
                else surface.getHolder().setFixedSize(size[0], size[1]);
            }
        });
    }

    public int dotsPerInch() {
        return activity.getResources().getDisplayMetrics().densityDpi;
    }

    /** Physical pixels that a cutout covers along an edge, counted clockwise from the top. */
    public int inset(int edge) {
        return cutout[edge];
    }

    /** Counts the gamepads that have been heard from. The next four speak of one of those as it was, by its index. */
    public int pollPads() {
        polledPads = gamepad.poll();
        return polledPads.size();
    }

    public int padId(int index) {
        return polledPads.get(index).id;
    }

    public int padModel(int index) {
        return polledPads.get(index).model;
    }

    public int padButtons(int index) {
        return polledPads.get(index).held;
    }

    /** In thousandths. */
    public int padAxis(int index, int axis) {
        return (int) (1000 * polledPads.get(index).axes[axis]);
    }

    public boolean canVibrate() {
        return vibrator() != null && vibrator().hasVibrator();
    }

    /** One of unknown use would follow the phone's switch for touch feedback, and not that for games. */
    @SuppressWarnings("deprecation")
    public void vibrate(int milliseconds) {
        AudioAttributes asAGame = new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_GAME).build();
        vibrator().vibrate(VibrationEffect.createOneShot(milliseconds, VibrationEffect.DEFAULT_AMPLITUDE), asAGame);
    }

    public void keepScreenOn(final boolean on) {
        activity.runOnUiThread(new Runnable() {
            @Override
            public void run() {
                activity.getWindow().setFlags(on ? LayoutParams.FLAG_KEEP_SCREEN_ON : 0, LayoutParams.FLAG_KEEP_SCREEN_ON);
            }
        });
    }

    /** Goes to the background, as Android's own Back does from an app's first screen. */
    public void leave() {
        activity.moveTaskToBack(true);
    }

    private Vibrator vibrator() {
        return (Vibrator) activity.getSystemService(Context.VIBRATOR_SERVICE);
    }

    /** The engine has the view wrap its content, and so shrink with the resolution. */
    private void fillWindow() {
        ViewGroup.LayoutParams size = surface.getLayoutParams();
        size.width = ViewGroup.LayoutParams.MATCH_PARENT;
        size.height = ViewGroup.LayoutParams.MATCH_PARENT;
        surface.setLayoutParams(size);
    }

    private void holdRefreshRate() {
        LayoutParams attributes = activity.getWindow().getAttributes();
        attributes.preferredRefreshRate = REFRESH_RATE;
        activity.getWindow().setAttributes(attributes);
    }

    /** Stands between the surface and the engine's listener for keys. */
    private void listen(final View.OnKeyListener keys) {
        surface.setOnKeyListener(new View.OnKeyListener() {
            @Override
            public boolean onKey(View view, int key, KeyEvent event) {
                if (gamepad.onKey(key, event)) return true;
                // The engine would swallow the volume keys, and take a held Back for many presses.
                if (event.isSystem() && key != KeyEvent.KEYCODE_BACK) return false;
                if (event.getRepeatCount() > 0) return true;
                return keys.onKey(view, key, event);
            }
        });
    }

    private void drawUnderCutouts(View surface) {
        LayoutParams attributes = activity.getWindow().getAttributes();
        attributes.layoutInDisplayCutoutMode = LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
        activity.getWindow().setAttributes(attributes);
        surface.setOnApplyWindowInsetsListener(new View.OnApplyWindowInsetsListener() {
            @Override
            public WindowInsets onApplyWindowInsets(View view, WindowInsets insets) {
                DisplayCutout notch = insets.getDisplayCutout();
                cutout = notch == null ? new int[4] : new int[] {
                    notch.getSafeInsetTop(), notch.getSafeInsetRight(), notch.getSafeInsetBottom(), notch.getSafeInsetLeft()
                };
                return insets;
            }
        });
    }

    @SuppressWarnings("deprecation")
    private void hideSystemBars() {
        Window window = activity.getWindow();
        if (Build.VERSION.SDK_INT >= 30) {
            window.setDecorFitsSystemWindows(false);
            WindowInsetsController bars = window.getInsetsController();
            if (bars == null) return;
            bars.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
            bars.hide(WindowInsets.Type.systemBars());
        } else {
            window.getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                | View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION | View.SYSTEM_UI_FLAG_LAYOUT_STABLE
                | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
        }
    }
}
