package android.content;

import android.net.Uri;
import android.os.Parcelable;
import java.util.HashMap;
import java.util.Map;

public class Intent {
    public static final String ACTION_SEND = "android.intent.action.SEND";
    public static final String ACTION_VIEW = "android.intent.action.VIEW";
    public static final String EXTRA_TEXT = "android.intent.extra.TEXT";
    public static final String EXTRA_TITLE = "android.intent.extra.TITLE";
    public static final String EXTRA_STREAM = "android.intent.extra.STREAM";
    public static final int FLAG_GRANT_READ_URI_PERMISSION = 1;

    public final Map<String, Object> extras = new HashMap<>();
    public final String action;
    public Uri data;
    public String type;
    public int flags;
    /** Whether an extra is of a class that only its sender has. Then none can be read. */
    public boolean hasForeignExtra;

    public Intent(String action) { this.action = action; }

    public static Intent createChooser(Intent target, CharSequence title) { return target; }
    public String getAction() { return action; }
    public int getFlags() { return flags; }
    public Intent addFlags(int more) { flags |= more; return this; }
    public Intent putExtra(String name, Parcelable value) { extras.put(name, value); return this; }
    public Uri getData() { return data; }
    public String getScheme() { return data == null ? null : data.getScheme(); }
    public String getDataString() { return data == null ? null : data.text; }
    public String getStringExtra(String name) { return extra(name, String.class); }
    public CharSequence getCharSequenceExtra(String name) { return extra(name, CharSequence.class); }
    @SuppressWarnings("unchecked")
    public <T extends Parcelable> T getParcelableExtra(String name) { return (T) extra(name, Parcelable.class); }
    public Intent putExtra(String name, String value) { extras.put(name, value); return this; }
    public Intent setType(String mimeType) { type = mimeType; data = null; return this; }
    public Intent addCategory(String category) { return this; }

    /** One of another type counts as none. */
    private <T> T extra(String name, Class<T> type) {
        if (hasForeignExtra) throw new android.os.BadParcelableException(name);
        return type.isInstance(extras.get(name)) ? type.cast(extras.get(name)) : null;
    }
}
