package android.content.res;

public class Resources {
    public final android.util.DisplayMetrics metrics = new android.util.DisplayMetrics();

    public android.util.DisplayMetrics getDisplayMetrics() { return metrics; }
}
