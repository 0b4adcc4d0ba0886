package android.content;

import android.net.Uri;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;

public class ContentResolver {
    private static final String PROVIDER = "content://files/";

    /** The address under which another app hands over this file. */
    public static Uri provide(Object path) { return new Uri(PROVIDER + path); }

    public InputStream openInputStream(Uri file) throws FileNotFoundException { return new FileInputStream(path(file)); }
    public OutputStream openOutputStream(Uri file, String mode) throws FileNotFoundException { return new FileOutputStream(path(file)); }

    private static String path(Uri file) throws FileNotFoundException {
        if (!file.text.startsWith(PROVIDER)) throw new FileNotFoundException("No content provider: " + file.text);
        return file.text.substring(PROVIDER.length());
    }
}
