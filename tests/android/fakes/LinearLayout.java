package android.widget;

import android.view.View;

public class LinearLayout extends android.view.ViewGroup {
    public View child;

    public LinearLayout(android.content.Context context) {}

    /** A child that brings no layout of its own wraps its content. */
    public void addView(View view) {
        child = view;
        view.parent = this;
        if (view.getLayoutParams() == null) view.setLayoutParams(new LayoutParams());
    }
}
