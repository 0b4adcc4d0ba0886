package android.os;

public class VibrationEffect {
    public long milliseconds;

    public static VibrationEffect createOneShot(long milliseconds, int amplitude) {
        VibrationEffect effect = new VibrationEffect();
        effect.milliseconds = milliseconds;
        return effect;
    }
}
