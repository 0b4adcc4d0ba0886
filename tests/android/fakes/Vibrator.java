package android.os;

public class Vibrator {
    public final java.util.List<Long> felt = new java.util.concurrent.CopyOnWriteArrayList<>();

    public boolean hasVibrator() { return true; }
    public void vibrate(VibrationEffect effect) { felt.add(effect.milliseconds); }
}
