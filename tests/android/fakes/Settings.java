package android.provider;

public class Settings {
    public static class Global {
        public static volatile float animatorScale = 1;

        public static float getFloat(android.content.ContentResolver resolver, String name, float usual) {
            return name.equals("animator_duration_scale") ? animatorScale : usual;
        }
    }
}
