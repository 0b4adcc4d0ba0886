package android.widget;

import android.text.Editable;

public class EditText extends TextView {
    public EditText(android.content.Context context) {}

    public Editable getText() { return new Editable.Plain(text); }
}
