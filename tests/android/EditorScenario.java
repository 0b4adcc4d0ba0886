import android.app.AlertDialog;
import android.widget.EditText;
import java.nio.file.Files;
import java.nio.file.Path;

/** A track is drawn, named in Android's own dialog, exported and flown. */
final class EditorScenario {
    private static final String NAME = "Zoë’s Щука";
    private static final int SYSTEM_BARS = 7, LONGEST_NAME = 40;

    private final Device phone;

    EditorScenario(Device phone) {
        this.phone = phone;
    }

    void play() throws Exception {
        phone.show();
        phone.press("editor");
        phone.until("the editor", state -> state.text("page").equals("editor"));
        drawLoop();
        phone.until("the verdict", state -> state.text("editor.verdict").equals("flyable"));
        Scenarios.check(true, "one finger draws a track that can be flown");
        rename();
        String file = phone.afterFrames(1).text("editor.file");
        cancelRenaming(file);

        phone.press("share");
        Path exported = phone.save("export-track");
        Scenarios.check(exported.toString().endsWith(".ron") && Files.readString(exported).equals(file), "it is exported as a .ron file");
        phone.pressEach("close", "fly");
        phone.until("the race", state -> !state.at("drone").isJsonNull() && !state.text("page").equals("editor"));
        phone.press("edit");
        var back = phone.until("the editor", state -> state.text("page").equals("editor"));
        Scenarios.check(back.text("editor.file").equals(file), "it is flown, and one tap returns to it");
    }

    private void drawLoop() {
        phone.down(0, 610, 190);
        for (int step = 1; step < 20; step++) {
            phone.move(0, 440 + 170 * Math.cos(0.31 * step), 190 + 80 * Math.sin(0.31 * step));
        }
        phone.up(0);
    }

    private void rename() {
        var button = phone.afterFrames(1).button("rename");
        phone.tap(button);
        // The second tap comes before the dialog does.
        phone.nextFrame();
        phone.nextFrame();
        phone.tap(button);
        phone.afterFrames(3);
        Scenarios.check(phone.activity.dialogs.size() == 1, "a double tap opens one dialog");
        AlertDialog dialog = phone.activity.dialogs.get(0);
        Scenarios.check(dialog.title.equals("Name the track") && dialog.showsKeyboard(), "it has a heading, and the keyboard is up");
        field(dialog).type("x".repeat(99));
        Scenarios.check(field(dialog).getText().toString().equals("x".repeat(LONGEST_NAME)), "typing replaces the name, up to the limit");
        dialog.press("OK");
        untilNamed("x".repeat(LONGEST_NAME));

        EditText field = field(openDialog());
        field.type("Loop");
        field.pressEnter();
        untilNamed("Loop");

        field = field(openDialog());
        // What the typeface lacks is left out.
        field.type(NAME + "🐟");
        field.pressActionKey();
        untilNamed(NAME);
        Scenarios.check(isFullScreen(), "OK, Enter and Done each accept a name, and the game fills the screen again");
    }

    private void cancelRenaming(String file) {
        var things = phone.afterFrames(1).at("editor.things");
        AlertDialog dialog = openDialog();
        Scenarios.check(field(dialog).getText().toString().equals(NAME), "the dialog starts from the present name");
        field(dialog).type("Cancelled");
        dialog.press("Cancel");

        dialog = openDialog();
        field(dialog).type("Backed out of");
        // The engine's layout makes room for the keyboard.
        phone.resize(844, 160);
        phone.afterFrames(3);
        dialog.cancel();
        phone.resize(844, 390);
        var after = phone.afterFrames(3);
        boolean isSame = after.text("page").equals("editor") && after.text("editor.file").equals(file);
        Scenarios.check(isSame && after.text("library.0").equals(NAME) && isFullScreen(), "Cancel and Back change nothing");
        Scenarios.check(after.at("editor.things").equals(things), "the view is as it was before the keyboard came up");
    }

    private AlertDialog openDialog() {
        phone.press("rename");
        phone.until("a dialog", state -> !phone.activity.dialogs.isEmpty());
        return phone.activity.dialogs.get(0);
    }

    private static EditText field(AlertDialog dialog) {
        return (EditText) dialog.view;
    }

    private void untilNamed(String name) {
        phone.until(name, state -> state.text("editor.file").contains(name) && state.text("library.0").equals(name));
    }

    private boolean isFullScreen() {
        return phone.activity.dialogs.isEmpty() && phone.activity.window.hiddenBars == SYSTEM_BARS;
    }
}
