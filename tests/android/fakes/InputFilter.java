package android.text;

public interface InputFilter {
    /** What may replace a part of `old`, or null if all of `source` may. */
    CharSequence filter(CharSequence source, int start, int end, Spanned old, int oldStart, int oldEnd);

    /** Counts UTF-16 units, and does not split a pair of them. */
    class LengthFilter implements InputFilter {
        private final int max;

        public LengthFilter(int max) { this.max = max; }

        @Override
        public CharSequence filter(CharSequence source, int start, int end, Spanned old, int oldStart, int oldEnd) {
            int room = max - (old.length() - (oldEnd - oldStart));
            if (room <= 0) return "";
            if (room >= end - start) return null;
            if (Character.isHighSurrogate(source.charAt(start + room - 1))) room--;
            return source.subSequence(start, start + room);
        }
    }
}
