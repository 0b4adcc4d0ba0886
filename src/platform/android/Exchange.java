package TARGET_PACKAGE_NAME;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.net.Uri;
import android.os.Parcelable;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Links and files, into the game and out of it. The public methods are called from the game's thread. */
public final class Exchange {
    private static final int SAVE = 1, OPEN = 2;
    /** Bytes. The game refuses anything larger. */
    private static final int MAX_ARRIVAL = 32 << 20;

    private final Activity activity;
    private final Queue<String> data = new ConcurrentLinkedQueue<>();
    private final Queue<String> news = new ConcurrentLinkedQueue<>();
    private volatile String unsaved;

    Exchange(Activity activity) {
        this.activity = activity;
    }

    /** Takes what was opened with the game, or shared to it. What comes from the recent apps has been played already. */
    void onIntent(Intent intent) {
        if (intent == null || (intent.getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0) return;
        if (Intent.ACTION_SEND.equals(intent.getAction())) {
            if (!takeShared(intent)) news.add("What was shared could not be read");
        } else if (intent.getDataString() != null) {
            data.add(intent.getDataString());
        }
    }

    void onResult(int request, int result, Intent intent) {
        Uri file = result == Activity.RESULT_OK && intent != null ? intent.getData() : null;
        if (file != null) transfer(request, file);
    }

    public String takeData() {
        return data.poll();
    }

    public String takeNews() {
        return news.poll();
    }

    public String filesFolder() {
        return activity.getFilesDir().getPath();
    }

    public void share(String link) {
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, link);
        activity.startActivity(Intent.createChooser(send, null));
    }

    public void saveFile(String name, String text) {
        unsaved = text;
        ask(new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("text/plain").putExtra(Intent.EXTRA_TITLE, name), SAVE);
    }

    public void openFile() {
        ask(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), OPEN);
    }

    private void ask(Intent picker, int request) {
        try {
            activity.startActivityForResult(picker.addCategory(Intent.CATEGORY_OPENABLE), request);
        } catch (ActivityNotFoundException none) {
            news.add("This device has no app to choose a file with");
        }
    }

    /** Whether there was a file or a text to take. Text that comes with a file is only its caption. */
    private boolean takeShared(Intent intent) {
        Parcelable file;
        CharSequence text;
        try {
            file = intent.getParcelableExtra(Intent.EXTRA_STREAM);
            text = intent.getCharSequenceExtra(Intent.EXTRA_TEXT);
        } catch (RuntimeException foreign) {
            // The sender has put in an extra of a class of its own.
            return false;
        }
        if (file instanceof Uri) transfer(OPEN, (Uri) file);
        else if (text != null) data.add(text.toString());
        else return false;
        return true;
    }

    /** The file may be on a network, which must not hold up the screen. */
    private void transfer(final int request, final Uri file) {
        new Thread() {
            @Override
            public void run() {
                try {
                    if (request == SAVE) write(file);
                    else read(file);
                } catch (IOException | RuntimeException failure) {
                    news.add("The file could not be " + (request == SAVE ? "saved" : "read"));
                }
            }
        }.start();
    }

    private void write(Uri file) throws IOException {
        byte[] bytes = unsaved.getBytes(StandardCharsets.UTF_8);
        try (OutputStream out = activity.getContentResolver().openOutputStream(file, "wt")) {
            out.write(bytes);
        }
        news.add("File saved");
    }

    private void read(Uri file) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (InputStream in = activity.getContentResolver().openInputStream(file)) {
            byte[] chunk = new byte[1 << 16];
            for (int count; bytes.size() <= MAX_ARRIVAL && (count = in.read(chunk)) >= 0; ) bytes.write(chunk, 0, count);
        }
        if (bytes.size() > MAX_ARRIVAL) news.add("This is too large to be from Updraft");
        else data.add(bytes.toString("UTF-8"));
    }
}
