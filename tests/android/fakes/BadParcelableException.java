package android.os;

@SuppressWarnings("serial")
public class BadParcelableException extends RuntimeException {
    public BadParcelableException(String message) { super(message); }
}
