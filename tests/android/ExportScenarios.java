import android.content.ContentResolver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** An export to Google Drive, in two processes: Android ends the first while the picker is open. */
final class ExportScenarios {
    private static final Path REQUEST = Path.of(System.getProperty("files"), "request-code");

    private final Device phone;

    ExportScenarios(Device phone) {
        this.phone = phone;
    }

    void killedAtThePicker() throws Exception {
        phone.show();
        phone.pressEach("settings", "transfer");
        ContentResolver.modes = List.of();
        phone.started("export");
        Path file = phone.pickNewFile("refused.txt");
        phone.until("the failure", state -> state.notice().equals("The file could not be saved"));
        Scenarios.check(!Files.exists(file), "an export that fails leaves no empty file");

        phone.started("export");
        Files.writeString(REQUEST, Integer.toString(phone.activity.request));
    }

    void afterThePicker() throws Exception {
        ContentResolver.modes = List.of("w");
        phone.activity.request = Integer.parseInt(Files.readString(REQUEST));
        Path file = phone.pickNewFile("on-drive.txt");
        phone.until("the export", state -> state.notice().equals("File saved"));
        Scenarios.check(Files.readString(file).startsWith("updraft-save."), "a new process finishes the export, with no mode \"wt\"");
    }
}
