package android.os;

public final class LocaleList {
    public static volatile String tags = "en-GB";

    public static LocaleList getDefault() { return new LocaleList(); }
    public String toLanguageTags() { return tags; }
}
