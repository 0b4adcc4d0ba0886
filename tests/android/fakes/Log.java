package android.util;

public class Log {
    public static int i(String tag, String message) { return 0; }
}
