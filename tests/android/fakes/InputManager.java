package android.hardware.input;

import android.view.InputDevice;
import java.util.ArrayList;
import java.util.List;

public class InputManager {
    public interface InputDeviceListener {
        void onInputDeviceAdded(int id);
        void onInputDeviceRemoved(int id);
        void onInputDeviceChanged(int id);
    }

    private final List<InputDeviceListener> listeners = new ArrayList<>();
    private int lastId;

    public void registerInputDeviceListener(InputDeviceListener listener, android.os.Handler handler) { listeners.add(listener); }

    public InputDevice connect(int sources) {
        InputDevice device = new InputDevice();
        device.id = ++lastId;
        device.sources = sources;
        device.descriptor = "descriptor " + device.id;
        listeners.forEach(listener -> listener.onInputDeviceAdded(device.id));
        return device;
    }

    public void disconnect(InputDevice device) { listeners.forEach(listener -> listener.onInputDeviceRemoved(device.id)); }
}
