package android.content;

import android.net.Uri;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

public class ContentResolver {
    private static final String PROVIDER = "content://files/";

    /** The modes that the provider writes in. Google Drive's has no "wt". */
    public static volatile List<String> modes = List.of("w", "wt");

    /** The address under which another app hands over this file. */
    public static Uri provide(Object path) { return new Uri(PROVIDER + path); }

    public InputStream openInputStream(Uri file) throws FileNotFoundException { return new FileInputStream(path(file)); }

    public OutputStream openOutputStream(Uri file, String mode) throws FileNotFoundException {
        if (!modes.contains(mode)) throw new FileNotFoundException("Unsupported mode: " + mode);
        return new FileOutputStream(path(file));
    }

    public static String path(Uri file) throws FileNotFoundException {
        if (!file.text.startsWith(PROVIDER)) throw new FileNotFoundException("No content provider: " + file.text);
        return file.text.substring(PROVIDER.length());
    }
}
