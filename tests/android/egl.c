// Stands between the game and Mesa's EGL, to fail and to wait where Android's does. Gpu.java is its other half.

#include <dlfcn.h>
#include <stddef.h>
#include <unistd.h>

enum { DEPTH_SIZE = 0x3025, SAMPLES = 0x3031, NONE = 0x3038, CONTEXT_CLIENT_VERSION = 0x3098 };

#define MESA(function) ((__typeof__(&function))dlsym(dlopen("libEGL.so.1", RTLD_NOW), #function))

/// In shim.c.
extern void *_Atomic live_window;

static _Atomic int most_samples = 4, most_depth = 24;
static _Atomic int samples, depth, version;
static _Atomic int is_held, is_waiting;
static void *drawn_window;

static int attribute(const int *list, int name, int usual) {
    while (*list != NONE && *list != name) list += 2;
    return *list == name ? list[1] : usual;
}

static void wait_while_held(void) {
    for (; is_held; usleep(1000)) is_waiting = 1;
    is_waiting = 0;
}

// To ask for more than the GPU has is no error: there are just no configurations.
unsigned eglChooseConfig(void *display, const int *wanted, void **configs, int room, int *count) {
    samples = attribute(wanted, SAMPLES, 0);
    depth = attribute(wanted, DEPTH_SIZE, 0);
    if (samples > most_samples || depth > most_depth) return *count = 0, 1;
    return MESA(eglChooseConfig)(display, wanted, configs, room, count);
}

void *eglCreateContext(void *display, void *config, void *shared, const int *wanted) {
    version = attribute(wanted, CONTEXT_CLIENT_VERSION, 1);
    return MESA(eglCreateContext)(display, config, shared, wanted);
}

void *eglCreateWindowSurface(void *display, void *config, void *window, const int *wanted) {
    wait_while_held();
    if (window != live_window) return NULL;
    drawn_window = window;
    return MESA(eglCreateWindowSurface)(display, config, window, wanted);
}

// A context without a surface takes an extension, which a phone need not have.
unsigned eglMakeCurrent(void *display, void *draw, void *read, void *context) {
    return (draw || !context) && MESA(eglMakeCurrent)(display, draw, read, context);
}

unsigned eglSwapBuffers(void *display, void *surface) {
    wait_while_held();
    return drawn_window == live_window && MESA(eglSwapBuffers)(display, surface);
}

void Java_Gpu_limit(void *env, void *class, int sample_count, int depth_bits) {
    (void)env, (void)class;
    most_samples = sample_count;
    most_depth = depth_bits;
}

void Java_Gpu_hold(void) { is_held = 1; }
void Java_Gpu_release(void) { is_held = 0; }
unsigned char Java_Gpu_isWaiting(void) { return is_waiting; }
void Java_Gpu_abandonWindow(void) { live_window = NULL; }
int Java_Gpu_samples(void) { return samples; }
int Java_Gpu_depth(void) { return depth; }
int Java_Gpu_version(void) { return version; }
