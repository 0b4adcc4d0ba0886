// Stands in for Android's liblog and libandroid, and for the one name in which its libc differs from glibc.
// A surface is an X window that fills the display.

#include <X11/Xlib.h>
#include <errno.h>
#include <stdio.h>

static Display *display;
/// The one window that can be drawn on, if any.
void *_Atomic live_window;

int *__errno(void) { return &errno; }

int __android_log_write(int priority, const char *tag, const char *message) {
    return fprintf(stderr, "logcat %d/%s: %s\n", priority, tag, message);
}

void *ANativeWindow_fromSurface(void *env, void *surface) {
    (void)env, (void)surface;
    if (!display) {
        XInitThreads();
        display = XOpenDisplay(NULL);
    }
    Window root = DefaultRootWindow(display);
    Window window = XCreateSimpleWindow(display, root, 0, 0, DisplayWidth(display, 0), DisplayHeight(display, 0), 0, 0, 0);
    XMapWindow(display, window);
    XSync(display, False);
    return live_window = (void *)window;
}

void ANativeWindow_release(void *window) {
    XDestroyWindow(display, (Window)window);
    XSync(display, False);
}
