package android.net;

public class Uri implements android.os.Parcelable {
    public final String text;

    public Uri(String text) { this.text = text; }

    public static Uri parse(String text) { return new Uri(text); }
    public static String encode(String text) { return java.net.URLEncoder.encode(text, java.nio.charset.StandardCharsets.UTF_8).replace("+", "%20"); }
    public String getScheme() { return text.contains(":") ? text.substring(0, text.indexOf(':')) : null; }
}
