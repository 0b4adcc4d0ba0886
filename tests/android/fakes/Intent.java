package android.content;

import android.net.Uri;
import java.util.HashMap;
import java.util.Map;

public class Intent {
    public static final String ACTION_SEND = "android.intent.action.SEND";
    public static final String ACTION_VIEW = "android.intent.action.VIEW";
    public static final String EXTRA_TEXT = "android.intent.extra.TEXT";

    public final Map<String, String> extras = new HashMap<>();
    public final String action;
    public Uri data;

    public Intent(String action) { this.action = action; }

    public static Intent createChooser(Intent target, CharSequence title) { return target; }
    public String getAction() { return action; }
    public int getFlags() { return 0; }
    public Uri getData() { return data; }
    public String getDataString() { return data == null ? null : data.text; }
    public String getStringExtra(String name) { return extras.get(name); }
    public Intent putExtra(String name, String value) { extras.put(name, value); return this; }
    public Intent setType(String type) { return this; }
    public Intent addCategory(String category) { return this; }
}
