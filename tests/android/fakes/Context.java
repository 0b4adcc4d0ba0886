package android.content;

public class Context {
    public final android.os.Vibrator vibrator = new android.os.Vibrator();
    public final android.hardware.input.InputManager input = new android.hardware.input.InputManager();
    public final android.content.res.Resources resources = new android.content.res.Resources();

    public Object getSystemService(String name) { return java.util.Map.of("vibrator", vibrator, "input", input).get(name); }
    public java.io.File getFilesDir() { return new java.io.File(System.getProperty("files")); }
    public ContentResolver getContentResolver() { return new ContentResolver(); }
    public android.content.res.Resources getResources() { return resources; }
}
