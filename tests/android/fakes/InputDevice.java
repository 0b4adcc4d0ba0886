package android.view;

public class InputDevice {
    public static final int SOURCE_KEYBOARD = 0x101, SOURCE_DPAD = 0x201, SOURCE_GAMEPAD = 0x401, SOURCE_JOYSTICK = 0x1000010;

    public int id, sources;
    public String descriptor;

    public String getDescriptor() { return descriptor; }

    public boolean supportsSource(int source) { return (sources & source) == source; }
}
