package android.content;

public class Context {
    public final android.media.AudioManager audio = new android.media.AudioManager();
    public final android.os.Vibrator vibrator = new android.os.Vibrator();
    public final android.hardware.input.InputManager input = new android.hardware.input.InputManager();
    public final android.content.res.Resources resources = new android.content.res.Resources();

    public Object getSystemService(String name) { return java.util.Map.of("vibrator", vibrator, "input", input, "audio", audio).get(name); }
    public java.io.File getNoBackupFilesDir() {
        java.io.File folder = new java.io.File(getFilesDir(), "no_backup");
        folder.mkdirs();
        return folder;
    }
    public java.io.File getCacheDir() {
        java.io.File folder = new java.io.File(getFilesDir(), "cache");
        folder.mkdirs();
        return folder;
    }
    public String getPackageName() { return getClass().getPackageName(); }
    public java.io.File getFilesDir() { return new java.io.File(System.getProperty("files")); }
    public ContentResolver getContentResolver() { return new ContentResolver(); }
    public android.content.res.Resources getResources() { return resources; }
}
