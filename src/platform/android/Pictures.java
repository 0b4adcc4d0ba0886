package TARGET_PACKAGE_NAME;

import android.content.ContentProvider;
import android.content.ContentValues;
import android.content.Context;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileNotFoundException;

/** Lets the app that a picture is shared with read it. Every address leads to the latest one, and to no other file. */
public final class Pictures extends ContentProvider {
    static final String TYPE = "image/png";

    static File file(Context context) {
        return new File(context.getCacheDir(), "shared.png");
    }

    /** tools/android/kit.sh declares this authority. */
    static Uri address(Context context, String name) {
        return Uri.parse("content://" + context.getPackageName() + ".pictures/" + Uri.encode(name));
    }

    @Override
    public boolean onCreate() {
        return true;
    }

    @Override
    public String getType(Uri address) {
        return TYPE;
    }

    @Override
    public ParcelFileDescriptor openFile(Uri address, String mode) throws FileNotFoundException {
        return ParcelFileDescriptor.open(file(getContext()), ParcelFileDescriptor.MODE_READ_ONLY);
    }

    @Override
    public Cursor query(Uri address, String[] wanted, String selection, String[] arguments, String order) {
        MatrixCursor cursor = new MatrixCursor(wanted != null ? wanted : new String[] {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE});
        cursor.newRow()
            .add(OpenableColumns.DISPLAY_NAME, address.getLastPathSegment())
            .add(OpenableColumns.SIZE, file(getContext()).length());
        return cursor;
    }

    @Override
    public Uri insert(Uri address, ContentValues values) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int update(Uri address, ContentValues values, String selection, String[] arguments) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int delete(Uri address, String selection, String[] arguments) {
        throw new UnsupportedOperationException();
    }
}
