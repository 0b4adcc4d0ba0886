import android.app.Activity;
import android.content.ContentResolver;
import android.content.Intent;
import android.view.DisplayCutout;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.MotionEvent.Finger;
import android.view.SurfaceView;
import android.view.WindowInsets;
import android.widget.LinearLayout;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Plays Android's part toward the game's real activity. Positions are logical pixels on a screen of 844 × 390. */
final class Device {
    static final float DENSITY = 1.5f;
    private static final int DOWN = 0, UP = 1, MOVE = 2, POINTER_DOWN = 5, POINTER_UP = 6;

    final Activity activity;
    final LinearLayout layout;
    final SurfaceView surface;
    private final List<Finger> fingers = new ArrayList<>();
    private boolean isShown;

    Device(String activityClass) throws ReflectiveOperationException {
        activity = (Activity) Class.forName(activityClass).getConstructor().newInstance();
        activity.resources.metrics.densityDpi = (int) (160 * DENSITY);
        activity.onCreate(null);
        layout = (LinearLayout) activity.content;
        surface = (SurfaceView) layout.child;
        resize(844, 390);
    }

    void resize(int width, int height) {
        layout.width = (int) (width * DENSITY);
        layout.height = (int) (height * DENSITY);
        surface.layOut();
    }

    void show() {
        isShown = true;
        activity.performResume();
        surface.create();
        activity.onWindowFocusChanged(true);
    }

    void hide() {
        isShown = false;
        activity.onWindowFocusChanged(false);
        activity.performPause();
        destroySurface();
    }

    void destroySurface() {
        surface.destroy();
        Gpu.abandonWindow();
    }

    void cutOut(int left, int right) {
        WindowInsets insets = new WindowInsets();
        insets.cutout = new DisplayCutout();
        insets.cutout.left = (int) (left * DENSITY);
        insets.cutout.right = (int) (right * DENSITY);
        surface.insets.onApplyWindowInsets(surface, insets);
    }

    void down(int id, double x, double y) {
        fingers.add(new Finger(id, (float) x * DENSITY, (float) y * DENSITY));
        touch(fingers.size() == 1 ? DOWN : POINTER_DOWN, id);
    }

    void move(int id, double x, double y) {
        fingers.set(indexOf(id), new Finger(id, (float) x * DENSITY, (float) y * DENSITY));
        touch(MOVE, id);
    }

    void up(int id) {
        touch(fingers.size() == 1 ? UP : POINTER_UP, id);
        fingers.remove(indexOf(id));
    }

    void tap(double x, double y) {
        down(9, x, y);
        up(9);
    }

    void tap(JsonObject button) {
        tap(button.get("x").getAsDouble() + 24, button.get("y").getAsDouble() + 24);
    }

    /** Presses a key, holds it for that many repeats, and says whether the game kept it from the system. */
    boolean key(int key, int repeats) {
        boolean taken = false;
        for (int step = 0; step <= repeats + 1; step++) {
            KeyEvent event = new KeyEvent();
            event.key = key;
            event.action = step > repeats ? UP : DOWN;
            event.repeats = step > repeats ? 0 : step;
            taken |= send(event);
        }
        return taken;
    }

    /** From API 36 Back is not a key. It goes to the app's callback, and with none it ends the activity. */
    void back() {
        if (android.os.Build.VERSION.SDK_INT < 36) key(KeyEvent.BACK, 5);
        else if (activity.window.back != null) activity.window.back.onBackInvoked();
        else throw new AssertionError("Back has closed the game");
    }

    boolean send(KeyEvent event) {
        if (!event.isSystem()) surface.inTouchMode = false;
        return surface.keys.onKey(surface, event.key, event);
    }

    /** The state after the next frame, or null if none comes in two seconds. */
    State nextFrame() {
        StringWriter text = new StringWriter();
        activity.dump("", null, new PrintWriter(text), null);
        JsonElement json = JsonParser.parseString(text.toString());
        return json.isJsonNull() ? null : new State(json.getAsJsonObject());
    }

    /** Waits for a state that satisfies `wanted`. */
    State until(String what, Predicate<State> wanted) {
        long deadline = System.nanoTime() + 40_000_000_000L;
        while (true) {
            State state = nextFrame();
            while (!activity.posted.isEmpty()) activity.posted.remove().run();
            if (state != null && wanted.test(state)) return state;
            if (System.nanoTime() > deadline) throw new AssertionError("never saw " + what + " in " + state);
        }
    }

    State until(String scene, String page) {
        return until(scene + " " + page, state -> state.text("scene").equals(scene) && state.text("page").equals(page));
    }

    State afterFrames(int count) {
        State state = until("a frame", any -> true);
        return count == 1 ? state : afterFrames(count - 1);
    }

    void press(String id) {
        tap(until("button " + id, state -> state.button(id) != null).button(id));
    }

    /** Presses each button in turn, leaving time for the page to change. */
    void pressEach(String... ids) {
        for (String id : ids) {
            press(id);
            afterFrames(3);
        }
    }

    /** The activity that pressing a button starts. */
    Intent started(String button) {
        activity.started = null;
        press(button);
        until("another activity", state -> activity.started != null);
        return activity.started;
    }

    /** Presses a button that opens the document picker, and picks `file`. */
    void open(String button, Path file) {
        started(button);
        pick(file);
    }

    /** Presses a button that saves a file, and accepts its name. The picker sees that plain text ends in ".txt". */
    Path save(String button) throws IOException {
        Intent picker = started(button);
        String name = picker.getStringExtra(Intent.EXTRA_TITLE);
        if (picker.type.equals("text/plain") && !name.endsWith(".txt")) name += ".txt";
        Path file = pickNewFile(name);
        until("the export", state -> state.notice().equals("File saved"));
        return file;
    }

    /** The picker makes the file, empty, before the app hears of it. */
    Path pickNewFile(String name) throws IOException {
        Path file = Files.write(Path.of(System.getProperty("files"), name), new byte[0]);
        pick(file);
        return file;
    }

    private void pick(Path file) {
        if (isShown) hide();
        Intent answer = new Intent(null);
        answer.data = ContentResolver.provide(file);
        activity.performResult(answer);
        show();
    }

    /** Whether the speaker sounds over the next half second. */
    boolean isHeard() throws InterruptedException {
        File log = new File(System.getenv("SPEAKER_LOG"));
        long before = log.length();
        Thread.sleep(500);
        return log.length() > before;
    }

    /** The share of one core that the process uses over the next two seconds. */
    double load() throws InterruptedException {
        long before = ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
        Thread.sleep(2000);
        return (ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis() - before) / 2000.0;
    }

    void shot(String name) throws Exception {
        String file = System.getProperty("shots") + "/android-" + name + ".png";
        ProcessBuilder command = new ProcessBuilder("convert", "x:root", "-write", file, "-format", "%k", "info:");
        command.environment().remove("LD_LIBRARY_PATH");
        Process camera = command.start();
        int colours = Integer.parseInt(new String(camera.getInputStream().readAllBytes()).trim());
        if (camera.waitFor() != 0 || colours < 2000) throw new AssertionError(file + " is blank");
    }

    private int indexOf(int id) {
        return fingers.stream().map(Finger::id).toList().indexOf(id);
    }

    private void touch(int action, int id) {
        MotionEvent event = new MotionEvent();
        event.action = action;
        event.index = indexOf(id);
        event.fingers = List.copyOf(fingers);
        surface.inTouchMode = true;
        surface.touches.onTouch(surface, event);
    }

    /** The game's snapshot. Paths are like `dragon.velocity.1`. */
    record State(JsonObject json) {
        JsonElement at(String path) {
            JsonElement found = json;
            for (String step : path.split("\\.")) {
                found = found.isJsonArray() ? found.getAsJsonArray().get(Integer.parseInt(step)) : found.getAsJsonObject().get(step);
            }
            return found;
        }

        String text(String path) { return at(path).getAsString(); }
        String notice() { return at("notice").isJsonNull() ? "" : text("notice"); }
        double number(String path) { return at(path).getAsDouble(); }
        boolean is(String path) { return at(path).getAsBoolean(); }

        JsonObject button(String id) {
            for (JsonElement button : json.getAsJsonArray("buttons")) {
                if (button.getAsJsonObject().get("id").getAsString().equals(id)) return button.getAsJsonObject();
            }
            return null;
        }
    }
}
