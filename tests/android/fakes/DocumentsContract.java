package android.provider;

import android.content.ContentResolver;
import android.net.Uri;
import java.io.File;
import java.io.FileNotFoundException;

public class DocumentsContract {
    public static boolean deleteDocument(ContentResolver resolver, Uri file) throws FileNotFoundException {
        return new File(ContentResolver.path(file)).delete();
    }
}
