package android.media;

public class AudioAttributes {
    public int usage;

    public static class Builder {
        private final AudioAttributes attributes = new AudioAttributes();

        public Builder setUsage(int usage) { attributes.usage = usage; return this; }
        public AudioAttributes build() { return attributes; }
    }
}
