package android.os;

public abstract class Vibrator {
    public abstract boolean hasVibrator();
    public native void vibrate(VibrationEffect effect, android.media.AudioAttributes attributes);
}
