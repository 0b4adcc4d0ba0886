// Stands in for OpenSL ES. It pulls buffers at about the speaker's pace, and counts in $SPEAKER_LOG those that are heard.
// An interface is a pointer to a table of functions, of which only the slots that quad-snd calls are filled.

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { PLAYING = 3 };
typedef void *Table[8];

static _Atomic unsigned state;
static void (*refill)(void *queue, void *context);
static void *refill_context;

static int enqueue(void *self, const float *samples, unsigned bytes) {
    (void)self;
    unsigned index = 0;
    while (index < bytes / sizeof(float) && samples[index] < 0.01f) index++;
    FILE *log = index < bytes / sizeof(float) ? fopen(getenv("SPEAKER_LOG"), "a") : NULL;
    if (log) fputc('.', log), fclose(log);
    return 0;
}

static void *pull(void *queue) {
    for (;; usleep(23000)) {
        if (state == PLAYING) refill(queue, refill_context);
    }
    return NULL;
}

static int register_callback(void *self, void (*callback)(void *, void *), void *context) {
    pthread_t thread;
    refill = callback, refill_context = context;
    return pthread_create(&thread, NULL, pull, self);
}

static int set_state(void *self, unsigned wanted) {
    (void)self;
    state = wanted;
    return 0;
}

static int realize(void) { return 0; }
// An interface's id is here the interface itself.
static int get_interface(void *self, void *id, void **out) { return (void)self, *out = id, 0; }

static Table object_table = {[0] = realize, [3] = get_interface};
static void *object = object_table;
static int create(void *self, void **out) { return (void)self, *out = &object, 0; }

static Table engine_table = {[2] = create, [7] = create};
static Table queue_table = {[0] = enqueue, [3] = register_callback};
static Table play_table = {[0] = set_state};
static void *engine = engine_table, *queue = queue_table, *play = play_table;

void *SL_IID_ENGINE = &engine, *SL_IID_BUFFERQUEUE = &queue, *SL_IID_PLAY = &play;

int slCreateEngine(void **out) { return create(NULL, out); }
