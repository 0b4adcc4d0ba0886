package android.widget;

public class LinearLayout extends android.view.View {
    public android.view.View child;

    public LinearLayout(android.content.Context context) {}
    public void addView(android.view.View view) { child = view; }
}
