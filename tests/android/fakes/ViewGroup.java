package android.view;

public class ViewGroup extends View {
    public static class LayoutParams {
        public static final int MATCH_PARENT = -1, WRAP_CONTENT = -2;

        public int width = WRAP_CONTENT, height = WRAP_CONTENT;
    }
}
