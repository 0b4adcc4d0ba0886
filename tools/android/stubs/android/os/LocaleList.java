package android.os;

public final class LocaleList {
    public static native LocaleList getDefault();
    public native String toLanguageTags();
}
