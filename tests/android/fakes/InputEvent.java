package android.view;

public class InputEvent {
    /** None for an event that the system made up, such as the Back gesture's. */
    public InputDevice device;
    public int source;

    public InputDevice getDevice() { return device; }
    public int getDeviceId() { return device == null ? -1 : device.id; }
    public boolean isFromSource(int wanted) { return (source & wanted) == wanted; }
}
