package android.os;

public class Vibrator {
    private static final int USAGE_GAME = 14;

    public final java.util.List<Long> felt = new java.util.concurrent.CopyOnWriteArrayList<>();

    public boolean hasVibrator() { return true; }

    /** This phone has touch feedback off, so of the game's kinds of vibration only one that is marked as a game's is felt. */
    public void vibrate(VibrationEffect effect, android.media.AudioAttributes attributes) {
        if (attributes.usage == USAGE_GAME) felt.add(effect.milliseconds);
    }
}
