package android.view;

public class MotionEvent extends InputEvent {
    public static final int ACTION_MOVE = 2, ACTION_CANCEL = 3;

    public record Finger(int id, float x, float y) {}

    public int action, index;
    public java.util.List<Finger> fingers;
    public float[] axes;

    public float getAxisValue(int axis) { return axes[axis]; }
    public int getActionMasked() { return action; }
    public int getActionIndex() { return index; }
    public int getPointerCount() { return fingers.size(); }
    public int getPointerId(int at) { return fingers.get(at).id; }
    public float getX(int at) { return fingers.get(at).x; }
    public float getY(int at) { return fingers.get(at).y; }
}
