package TARGET_PACKAGE_NAME;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.ActivityNotFoundException;
import android.content.ContentResolver;
import android.content.DialogInterface;
import android.content.Intent;
import android.net.Uri;
import android.os.Parcelable;
import android.text.InputFilter;
import android.view.KeyEvent;
import android.view.WindowManager.LayoutParams;
import android.view.inputmethod.EditorInfo;
import android.widget.EditText;
import android.widget.TextView;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Links, files and names, into the game and out of it. The public methods are called from the game's thread. */
public final class Exchange {
    private static final int SAVE = 1, OPEN = 2;
    /** Bytes. The game refuses anything larger. */
    private static final int MAX_ARRIVAL = 32 << 20;

    private final Activity activity;
    private final Documents documents;
    private final Queue<String> data = new ConcurrentLinkedQueue<>();
    /** Each is the key of a string, after "news.". */
    private final Queue<String> news = new ConcurrentLinkedQueue<>();
    private final Queue<String> names = new ConcurrentLinkedQueue<>();
    /** Used on the activity's thread only. */
    private AlertDialog nameDialog;

    Exchange(Activity activity) {
        this.activity = activity;
        documents = new Documents(activity);
    }

    /** Takes what was opened with the game, or shared to it. What comes from the recent apps has been played already. */
    void onIntent(Intent intent) {
        if (intent == null || (intent.getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0) return;
        if (Intent.ACTION_SEND.equals(intent.getAction())) {
            if (!takeShared(intent)) news.add("unreadable-share");
        } else if (ContentResolver.SCHEME_CONTENT.equals(intent.getScheme())) {
            transfer(OPEN, intent.getData());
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

    public String takeName() {
        return names.poll();
    }

    public String filesFolder() {
        return activity.getFilesDir().getPath();
    }

    public void share(String link) {
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, link);
        activity.startActivity(Intent.createChooser(send, null));
    }

    /** Where to write the picture for `sharePicture`. */
    public String picturePath() {
        return Pictures.file(activity).getPath();
    }

    public void sharePicture(String message, String name) {
        Intent send = new Intent(Intent.ACTION_SEND)
            .setType(Pictures.TYPE)
            .putExtra(Intent.EXTRA_TEXT, message)
            .putExtra(Intent.EXTRA_STREAM, Pictures.address(activity, name))
            .addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION);
        activity.startActivity(Intent.createChooser(send, null));
    }

    public void saveFile(String name, String text) {
        try {
            documents.prepareExport(text);
        } catch (IOException full) {
            news.add("not-saved");
            return;
        }
        // The picker adds ".txt" to any other name of plain text. It leaves a file of unknown type as it is named.
        String type = name.endsWith(".txt") ? "text/plain" : "application/octet-stream";
        ask(new Intent(Intent.ACTION_CREATE_DOCUMENT).setType(type).putExtra(Intent.EXTRA_TITLE, name), SAVE);
    }

    public void openFile() {
        ask(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), OPEN);
    }

    /** Unless the player cancels, `takeName` then has the answer. */
    public void askForName(final String heading, final String name, final int limit) {
        activity.runOnUiThread(new Runnable() {
            @Override
            public void run() {
                showNameDialog(heading, nameField(name, limit));
            }
        });
    }

    private EditText nameField(String name, int limit) {
        EditText field = new EditText(activity);
        field.setSingleLine();
        // In landscape, the keyboard would otherwise take the whole screen and hide the dialog.
        field.setImeOptions(EditorInfo.IME_ACTION_DONE | EditorInfo.IME_FLAG_NO_FULLSCREEN);
        // The text goes in before the filter, which counts an emoji as two and could cut the old name short.
        field.setText(name);
        field.setFilters(new InputFilter[] {new InputFilter.LengthFilter(limit)});
        field.setSelectAllOnFocus(true);
        return field;
    }

    /** Phone.java hides the system bars again when the game gets the focus back. */
    private void showNameDialog(String heading, final EditText field) {
        // A quick double tap asks twice, and the game waits only for the last answer.
        if (nameDialog != null) nameDialog.dismiss();
        DialogInterface.OnClickListener accept = new DialogInterface.OnClickListener() {
            @Override
            public void onClick(DialogInterface dialog, int button) {
                names.add(field.getText().toString());
            }
        };
        final AlertDialog dialog = new AlertDialog.Builder(activity)
            .setTitle(heading)
            .setView(field)
            .setPositiveButton(android.R.string.ok, accept)
            .setNegativeButton(android.R.string.cancel, null)
            .create();
        field.setOnEditorActionListener(new TextView.OnEditorActionListener() {
            @Override
            public boolean onEditorAction(TextView view, int action, KeyEvent enter) {
                // Done comes with no key. A real Enter key comes twice: as it goes down, and as it goes up.
                if (enter == null || enter.getAction() == KeyEvent.ACTION_UP) {
                    names.add(field.getText().toString());
                    dialog.dismiss();
                }
                return true;
            }
        });
        dialog.getWindow().setSoftInputMode(LayoutParams.SOFT_INPUT_STATE_ALWAYS_VISIBLE | LayoutParams.SOFT_INPUT_ADJUST_PAN);
        dialog.show();
        field.requestFocus();
        nameDialog = dialog;
    }

    private void ask(Intent picker, int request) {
        try {
            activity.startActivityForResult(picker.addCategory(Intent.CATEGORY_OPENABLE), request);
        } catch (ActivityNotFoundException none) {
            news.add("no-picker");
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

    private void transfer(final int request, final Uri file) {
        new Thread() {
            @Override
            public void run() {
                try {
                    if (request == SAVE) write(file);
                    else read(file);
                } catch (IOException | RuntimeException failure) {
                    news.add(request == SAVE ? "not-saved" : "unreadable");
                }
            }
        }.start();
    }

    private void write(Uri file) throws IOException {
        documents.export(file);
        news.add("saved");
    }

    private void read(Uri file) throws IOException {
        byte[] bytes = documents.read(file, MAX_ARRIVAL);
        if (bytes.length > MAX_ARRIVAL) news.add("too-large");
        else data.add(new String(bytes, StandardCharsets.UTF_8));
    }
}
