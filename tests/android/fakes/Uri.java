package android.net;

public class Uri {
    public String text;
}
