package android.net;

public class Uri implements android.os.Parcelable {
    public final String text;

    public Uri(String text) { this.text = text; }

    public String getScheme() { return text.contains(":") ? text.substring(0, text.indexOf(':')) : null; }
}
