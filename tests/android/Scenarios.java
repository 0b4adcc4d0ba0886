import android.content.ContentResolver;
import android.content.Intent;
import android.net.Uri;
import android.os.Parcelable;
import android.provider.Settings;
import android.view.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;

/** What is tried on the APK. Usage: Scenarios ACTIVITY_CLASS SCENARIO. Each needs a process of its own. */
final class Scenarios {
    private static final int KEEP_SCREEN_ON = 0x80, IMMERSIVE_STICKY = 0x1000, MUSIC = 3;
    /** The share of a core that counts as none: the JVM has threads of its own. */
    static final double IDLE = 0.1;

    private static Device phone;

    private Scenarios() {}

    public static void main(String[] arguments) {
        try {
            phone = new Device(arguments[0]);
            switch (arguments[1]) {
                case "play" -> play();
                case "next-day" -> nextDay();
                case "killed-at-the-picker" -> new ExportScenarios(phone).killedAtThePicker();
                case "after-the-picker" -> new ExportScenarios(phone).afterThePicker();
                case "old-phone" -> oldPhone();
                case "shared" -> shared();
                case "editor" -> new EditorScenario(phone).play();
                case "gamepads" -> new GamepadScenario(phone).play();
                case "two-thumbs" -> twoThumbs();
                case "resolution" -> new DisplayScenarios(phone).resolution();
                case "prompt-touch" -> new DisplayScenarios(phone).promptTouch();
                case "lost-surfaces" -> new DisplayScenarios(phone).lostSurfaces();
                case "plain-gpu" -> new DisplayScenarios(phone).plainGpu();
                case "second-activity" -> secondActivity(arguments[0]);
                default -> throw new IllegalArgumentException(arguments[1]);
            }
            phone.hide();
            phone.activity.performDestroy();
            throw new AssertionError("the process outlived its activity");
        } catch (Throwable failure) {
            failure.printStackTrace();
            Runtime.getRuntime().halt(1);
        }
    }

    static void check(boolean holds, String what) {
        if (!holds) throw new AssertionError("not so: " + what);
        System.out.println("ok: " + what);
    }

    private static boolean screenKeptOn() {
        return (phone.activity.window.flags & KEEP_SCREEN_ON) != 0;
    }

    private static void play() throws Exception {
        phone.show();
        phone.cutOut(0, 40);
        phone.until("the title", state -> state.number("tick") > 60);
        check(Gpu.version() == 3 && Gpu.samples() == 4 && Gpu.depth() == 24, "it asks for ES 3, 4 samples and 24 bits of depth");
        chooseHighQuality();
        phone.shot("title");
        var window = phone.activity.window;
        check(window.hiddenBars == 7 && window.barBehavior == 2 && window.cutoutMode == 1, "it is immersive");
        check(window.refreshRate == 60, "it asks for 60 Hz");
        check(!phone.key(KeyEvent.VOLUME_UP, 0) && !phone.key(KeyEvent.VOLUME_DOWN, 0), "volume keys reach the system");
        check(phone.activity.volumeStream == MUSIC && !screenKeptOn(), "they set the music volume; the title lets the screen sleep");
        race();
        background();
        phoneCall();
        phone.back();
        phone.until("dash", "paused");
        Thread.sleep(600);
        phone.shot("paused");
        check(!screenKeptOn(), "Back pauses, and the screen may sleep");
        phone.back();
        phone.until("menu", "title");
        raid();
        phone.back();
        phone.until("menu", "title");
        check(!phone.activity.movedToBack, "Back goes up a level");
        phone.back();
        phone.until("it leave", state -> phone.activity.movedToBack);
        phone.hide();
        phone.show();
        phone.until("menu", "title");
        check(true, "Back leaves from the title, and the game reopens");
    }

    /** This display cannot stretch a smaller picture, so the game is kept from choosing one. */
    private static void chooseHighQuality() {
        phone.pressEach("settings", "picture", "quality", "close", "close");
        phone.until("high quality", state -> state.text("page").equals("title") && state.text("quality").equals("high"));
    }

    private static void race() throws Exception {
        phone.pressEach("map-dash", "tracks", "play-dash", "skip");
        var pause = phone.until("dash", "play").button("pause");
        check(pause.get("w").getAsInt() == 48 && pause.get("x").getAsInt() == 844 - 40 - 58, "buttons follow density and cutout");
        phone.until("the first gate", state -> state.number("drone.gates") > 0);
        check(screenKeptOn() && phone.activity.vibrator.felt.size() == 1, "the screen stays on in play, and a gate is felt");
        phone.down(0, 200, 250);
        phone.move(0, 225, 215);
        phone.until("a climbing turn", state -> state.number("drone.velocity.1") > 2 && state.number("drone.velocity.2") > 2);
        phone.shot("dash");
        phone.up(0);
    }

    private static void background() throws Exception {
        // A wreck is silent, so the drone is kept too slow to crash.
        var brake = phone.until("dash", "play").button("brake");
        phone.down(0, brake.get("x").getAsInt() + 40, brake.get("y").getAsInt() + 40);
        // Sounds are synthesised a little in each frame, so it may be some seconds until the steady ones play.
        int heardInARow = 0;
        for (int tries = 0; tries < 50 && heardInARow < 8; tries++) heardInARow = phone.isHeard() ? heardInARow + 1 : 0;
        check(heardInARow == 8, "a race is heard");
        double before = phone.until("dash", "play").number("drone.time");
        // The game's thread may learn of the pause and of the surface's end at once, and then plays no further frame.
        phone.destroySurface();
        while (phone.nextFrame() != null) Thread.sleep(100);
        check(phone.isHeard(), "with no surface there are no frames, and the speakers play on");
        phone.up(0);
        phone.activity.performPause();
        Thread.sleep(100);
        check(!phone.isHeard() && phone.nextFrame() == null, "the pause silences them without a frame");
        phone.activity.onWindowFocusChanged(false);
        check(phone.load() < IDLE, "it is idle in the background");
        Settings.Global.animatorScale = 0;
        phone.activity.performResume();
        phone.activity.performPause();
        check(phone.load() < IDLE, "it is idle when woken behind the lock screen");
        phone.show();
        double after = phone.until("dash", "paused").number("drone.time");
        check(after >= before && after < before + 1, "it returns to the same race, paused");
        phone.press("resume");
        phone.until("the race go on", state -> state.number("drone.time") > after);
        check(phone.isHeard() && phone.until("dash", "play").is("reduced_motion"), "sound returns, and motion follows the system");
        phone.activity.onWindowFocusChanged(false);
        phone.until("dash", "paused");
        Thread.sleep(500);
        check(!phone.isHeard(), "under another window it pauses and is silent");
        phone.activity.onWindowFocusChanged(true);
        phone.press("resume");
        phone.until("dash", "play");
    }

    private static void phoneCall() throws Exception {
        phone.activity.audio.setInACall(true);
        phone.until("dash", "paused");
        Thread.sleep(500);
        check(!phone.isHeard(), "a call pauses it and silences it");
        phone.activity.audio.setInACall(false);
        phone.pressEach("settings", "sound", "mute");
        phone.until("the speakers given up", state -> phone.activity.audio.holder == null);
        phone.pressEach("mute", "close", "close", "resume");
        phone.until("dash", "play");
        check(phone.activity.audio.holder != null && phone.isHeard(), "it holds the audio focus unless it is muted");
    }

    private static void raid() throws Exception {
        phone.pressEach("map-dragon", "missions", "play-dragon", "skip");
        phone.until("dragon", "play");
        phone.tap(200, 220);
        phone.until("a flap", state -> state.number("dragon.velocity.1") > 1);
        phone.down(0, 54, 336);
        phone.down(1, 620, 250);
        phone.until("a glide with fire", state -> state.is("dragon.breathing") && state.number("dragon.wing") == 30);
        phone.shot("dragon");
        phone.up(0);
        phone.move(1, 620, 230);
        phone.until("a climb without", state -> !state.is("dragon.breathing") && state.number("dragon.velocity.1") > 2);
        phone.up(1);
        check(true, "tap, hold, drag and two fingers fly the dragon");

        phone.back();
        phone.pressEach("settings", "sound", "haptics", "close", "close", "resume");
        int felt = phone.activity.vibrator.felt.size();
        phone.until("dragon", "results");
        check(phone.activity.vibrator.felt.size() == felt, "with vibration off, a crash is not felt");
    }

    private static void twoThumbs() throws Exception {
        phone.show();
        phone.until("menu", "title");
        chooseHighQuality();
        phone.pressEach("together", "tracks", "skyline", "seat-1", "seat-2", "start");
        phone.until("dash", "play");
        phone.down(0, 200, 250);
        phone.down(1, 620, 250);
        phone.until("the start", state -> state.number("players.0.velocity.0") > 5);
        phone.move(0, 165, 215);
        phone.move(1, 655, 250);
        phone.until("them part", state -> state.number("players.0.velocity.2") < -3 && state.number("players.1.velocity.2") > 3);
        var state = phone.until("dash", "play");
        check(state.number("players.0.velocity.1") > 1 + state.number("players.1.velocity.1"), "each of two thumbs flies its own drone");
        phone.shot("together");
    }

    /** A new process, with the files that `play` left. */
    private static void nextDay() throws Exception {
        phone.show();
        check(!phone.until("menu", "title").at("best.dragon").isJsonNull(), "a record outlasts the process");
        phone.press("settings");
        phone.press("transfer");
        Path exported = phone.save("export");
        check(Files.readString(exported).startsWith("updraft-save."), "progress is exported through the file picker");
        phone.open("import", Path.of("tests/fixtures/save-1.txt"));
        phone.until("the import", state -> !state.at("best.dash").isJsonNull());

        phone.pressEach("close", "close", "map-dragon", "missions", "play-dragon");
        phone.until("dragon", "play");
        phone.tap(200, 220);
        phone.until("dragon", "results");
        Thread.sleep(1000);
        phone.press("share");
        phone.until("the question of a name", state -> !phone.activity.dialogs.isEmpty());
        phone.activity.started = null;
        ((android.widget.EditText) phone.activity.dialogs.get(0).view).type("Jose\u0301");
        phone.activity.dialogs.get(0).press("OK");
        phone.until("the share sheet", state -> phone.activity.started != null && state.text("player").equals("Jos\u00e9"));
        String message = phone.activity.started.getStringExtra(Intent.EXTRA_TEXT);
        check(message.contains("Paste a link") && !message.contains("updraft://"), "with no site, a share says how to open it");
        Intent sent = phone.activity.started;
        var picture = javax.imageio.ImageIO.read(new java.io.File(phone.activity.getCacheDir(), "shared.png"));
        Uri address = sent.getParcelableExtra(Intent.EXTRA_STREAM);
        check(sent.type.equals("image/png") && sent.flags == Intent.FLAG_GRANT_READ_URI_PERMISSION, "a picture goes with it");
        check(address.text.matches("content://.*\\.pictures/updraft-raid-.*\\.png"), "from the app's own provider");
        check(picture.getRGB(9, picture.getHeight() / 3) != picture.getRGB(9, picture.getHeight() - 9), "which shows sky over land");
        share(message, null);
        phone.until("the challenge", state -> state.notice().startsWith("This is your own run") && state.text("page").equals("play"));
        String fromTheWeb = "https://example.test/#" + Files.readString(Path.of("tests/fixtures/challenge-1.txt"));
        phone.activity.performNewIntent(new Intent(Intent.ACTION_SEND).putExtra(Intent.EXTRA_TEXT, fromTheWeb));
        phone.until("its ghost", state -> state.text("scene").equals("dash") && !state.at("drone.ghost").isJsonNull());
        check(true, "it opens that message, and a link from the web that is shared to it");
    }

    /** What other apps send. */
    private static void shared() throws Exception {
        phone.show();
        phone.until("menu", "title");
        share(new StringBuilder(Files.readString(Path.of("tests/fixtures/challenge-1.txt"))), null);
        phone.press("skip");
        phone.until("a ghost", state -> state.text("scene").equals("dash") && !state.at("drone.ghost").isJsonNull());
        check(true, "shared text need not be a String");
        share("A caption", ContentResolver.provide("tests/fixtures/replay-1-dragon.txt"));
        phone.until("a replay", state -> !state.at("replay").isJsonNull());
        check(true, "a shared file is opened, and its caption is not");
        tracks();

        Intent foreign = new Intent(Intent.ACTION_SEND);
        foreign.hasForeignExtra = true;
        phone.activity.performNewIntent(foreign);
        phone.until("a notice", state -> state.notice().equals("What was shared could not be read"));
        share(null, ContentResolver.provide("tests/fixtures/no-such-file"));
        phone.until("a notice", state -> state.notice().equals("The file could not be read"));
        share(null, new Parcelable() {});
        phone.until("a notice", state -> state.notice().equals("What was shared could not be read"));
        check(true, "what cannot be read gives a notice");
    }

    private static void tracks() throws Exception {
        share(null, ContentResolver.provide("assets/tracks/bowtie.ron"));
        untilTrack("Bowtie");
        view(ContentResolver.provide("assets/tracks/atrium.ron"));
        untilTrack("Atrium");
        check(true, "a track's file can be shared to it, or opened with it");
        String link = Files.readString(Path.of("tests/android/track-link.txt")).trim();
        share("Try this: https://example.test/" + link.substring(link.indexOf('#')), null);
        untilTrack("Skyline");
        view(ContentResolver.provide("assets/tracks/bowtie.ron"));
        untilTrack("Bowtie");
        view(new Uri(link));
        untilTrack("Skyline");
        check(true, "so can a track's link");
    }

    private static void untilTrack(String name) {
        phone.until(name, state -> state.text("scene").equals("dash") && state.text("drone.track").equals(name));
    }

    private static void view(Uri address) {
        Intent view = new Intent(Intent.ACTION_VIEW);
        view.data = address;
        phone.activity.performNewIntent(view);
    }

    private static void share(CharSequence text, Parcelable stream) {
        Intent send = new Intent(Intent.ACTION_SEND);
        send.extras.put(Intent.EXTRA_TEXT, text);
        send.extras.put(Intent.EXTRA_STREAM, stream);
        phone.activity.performNewIntent(send);
    }

    private static void oldPhone() throws Exception {
        Gpu.limit(0, 24);
        android.os.LocaleList.tags = "ca-ES,es-ES,en-US";
        Thread.sleep(500);
        check(phone.load() < IDLE, "it is idle until it has a surface");
        phone.show();
        phone.until("menu", "title");
        check(phone.afterFrames(1).text("language").equals("es"), "it speaks the first of the phone's languages that it has");
        check(Gpu.samples() == 0 && Gpu.depth() == 24, "without multisampling it keeps its 24 bits of depth");
        Controller pad = Controller.gamepad(phone);
        pad.move(Controller.AXIS_X, 1);
        phone.afterFrames(3);
        pad.press(KeyEvent.BUTTON_A);
        phone.until("menu", "map");
        check(!phone.surface.isHighlighted(), "a gamepad works the menu, and Android puts no highlight over the picture");
        check((phone.activity.window.decor.systemUi & IMMERSIVE_STICKY) != 0, "API 26 is immersive, with no newer call");
        phone.back();
        phone.until("menu", "title");
        phone.afterFrames(10);
        check(!phone.activity.movedToBack, "Back is a key, and a held one goes up a single level");
    }

    private static void secondActivity(String activityClass) throws Exception {
        phone.show();
        phone.until("menu", "title");
        System.out.println("a second activity must end the process, for Android to start it in a new one");
        phone = new Device(activityClass);
        throw new AssertionError("the process took a second activity");
    }
}
