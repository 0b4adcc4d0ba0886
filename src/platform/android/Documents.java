package TARGET_PACKAGE_NAME;

import android.content.Context;
import android.net.Uri;
import android.provider.DocumentsContract;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Reads and writes the files that the player picks. They may be on a network, so do neither on the screen's thread. */
final class Documents {
    private final Context context;

    Documents(Context context) {
        this.context = context;
    }

    /** Keeps the text for `export`, in a file, as Android may end the process while the picker is open. */
    void prepareExport(String text) throws IOException {
        try (OutputStream out = new FileOutputStream(pending())) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
    }

    /** If it fails, the empty file that the picker has made is removed, so that nobody takes it for a backup. */
    void export(Uri file) throws IOException {
        try (InputStream in = new FileInputStream(pending()); OutputStream out = openToReplace(file)) {
            copy(in, out, Long.MAX_VALUE);
        } catch (IOException | RuntimeException failure) {
            if (read(file, 0).length == 0) DocumentsContract.deleteDocument(context.getContentResolver(), file);
            throw failure;
        }
        pending().delete();
    }

    /** It stops once it has more than `limit` bytes. */
    byte[] read(Uri file, int limit) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (InputStream in = context.getContentResolver().openInputStream(file)) {
            copy(in, bytes, limit);
        }
        return bytes.toByteArray();
    }

    /** With "w" the phone's own storage keeps the tail of a longer file. Google Drive refuses "wt". */
    private OutputStream openToReplace(Uri file) throws FileNotFoundException {
        try {
            return context.getContentResolver().openOutputStream(file, "wt");
        } catch (FileNotFoundException | IllegalArgumentException | UnsupportedOperationException refused) {
            return context.getContentResolver().openOutputStream(file, "w");
        }
    }

    private File pending() {
        return new File(context.getNoBackupFilesDir(), "export");
    }

    private static void copy(InputStream in, OutputStream out, long limit) throws IOException {
        byte[] chunk = new byte[1 << 16];
        long copied = 0;
        for (int count; copied <= limit && (count = in.read(chunk)) >= 0; copied += count) out.write(chunk, 0, count);
    }
}
