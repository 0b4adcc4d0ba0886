package android.media;

public class AudioManager {
    public static final int GAIN = 1, LOSS = -1, LOSS_TRANSIENT = -2;

    public interface OnAudioFocusChangeListener { void onAudioFocusChange(int change); }

    /** Whoever has the focus, or will get it back after a call. */
    public volatile OnAudioFocusChangeListener holder;
    private volatile boolean isInACall;

    public int requestAudioFocus(OnAudioFocusChangeListener listener, int stream, int duration) {
        if (isInACall) return 0;
        holder = listener;
        return 1;
    }

    public int abandonAudioFocus(OnAudioFocusChangeListener listener) {
        if (holder == listener) holder = null;
        return 1;
    }

    public void setInACall(boolean isSo) {
        isInACall = isSo;
        if (holder != null) holder.onAudioFocusChange(isSo ? LOSS_TRANSIENT : GAIN);
    }
}
