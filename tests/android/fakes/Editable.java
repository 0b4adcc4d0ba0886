package android.text;

public interface Editable extends Spanned {
    record Plain(String text) implements Editable {
        public int length() { return text.length(); }
        public char charAt(int index) { return text.charAt(index); }
        public CharSequence subSequence(int start, int end) { return text.substring(start, end); }
        public String toString() { return text; }
    }
}
