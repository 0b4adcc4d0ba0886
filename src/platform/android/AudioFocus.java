package TARGET_PACKAGE_NAME;

import android.media.AudioManager;

/**
 * Android's turn-taking for the speakers. The game asks for a turn when it has sound to play, and falls silent for a call
 * or for another app's music. The calls are those from before API 26, which every later version still answers.
 */
@SuppressWarnings("deprecation")
final class AudioFocus implements AudioManager.OnAudioFocusChangeListener {
    private final AudioManager audio;
    private boolean hasAsked, isGranted, wasInterrupted;

    AudioFocus(AudioManager audio) {
        this.audio = audio;
    }

    /** It asks once, and again only after it has not been wanted, so that it never fights another app. */
    synchronized void hold(boolean isWanted) {
        if (isWanted == hasAsked) return;
        hasAsked = isWanted;
        if (isWanted) {
            int answer = audio.requestAudioFocus(this, AudioManager.STREAM_MUSIC, AudioManager.AUDIOFOCUS_GAIN);
            isGranted = answer == AudioManager.AUDIOFOCUS_REQUEST_GRANTED;
        } else {
            audio.abandonAudioFocus(this);
            isGranted = false;
        }
    }

    synchronized boolean isGranted() {
        return isGranted;
    }

    /** Whether a call or the like has begun since this was last asked. */
    synchronized boolean takeInterruption() {
        boolean answer = wasInterrupted;
        wasInterrupted = false;
        return answer;
    }

    /** For a short sound such as a message's, Android turns the game down by itself. */
    @Override
    public synchronized void onAudioFocusChange(int change) {
        isGranted = change != AudioManager.AUDIOFOCUS_LOSS && change != AudioManager.AUDIOFOCUS_LOSS_TRANSIENT;
        if (change == AudioManager.AUDIOFOCUS_LOSS_TRANSIENT) wasInterrupted = true;
    }
}
