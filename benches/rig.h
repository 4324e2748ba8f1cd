/* What the benchmark programs share. They reach into the arena's contender, so it is included. */
#ifndef RIG_H
#define RIG_H

#define _POSIX_C_SOURCE 200809L
#include "clinch.c"
#include "scenes.h"
#include <dlfcn.h>
#include <malloc.h>
#include <time.h>

#define COUNT(array) (int)(sizeof(array) / sizeof *(array))

static inline double now_us(void)
{
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1e6 + t.tv_nsec / 1e3;
}

static inline int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static inline double median(double *samples, int count)
{
    qsort(samples, count, sizeof *samples, ascending);
    return samples[count / 2];
}

/* A scene is played this often, and each tick counts with its least time, which drops most of what
 * other programs cost it. The first ticks build caches, and are not steady. */
enum { REPLAYS = 3, UNSTEADY_TICKS = 2, MOST_TICKS = 6000 };

typedef struct {
    double least[MOST_TICKS];
    int count;
} ticks;

typedef struct {
    double median, worst;
} timing;

static inline void record(ticks *t, int tick, double time)
{
    if (tick >= t->count || time < t->least[tick]) t->least[tick] = time;
    if (tick >= t->count) t->count = tick + 1;
}

/* Of the steady ticks. Empties the record. */
static inline timing summary(ticks *t)
{
    double middle = median(t->least + UNSTEADY_TICKS, t->count - UNSTEADY_TICKS);
    timing result = {middle, t->least[t->count - 1]};
    t->count = 0;
    return result;
}

static inline size_t heap_bytes(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

/* One of the arena's baselines, playing its own copy of a scene. */
typedef struct {
    arena_scene scene;
    void *state;
    void (*tick)(void *, arena_scene *, uint64_t);
    void (*close)(void *);
} baseline;

static inline void baseline_open(baseline *b, const char *path)
{
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        fprintf(stderr, "%s\n", dlerror());
        exit(2);
    }
    void *(*open)(arena_scene *) = dlsym(library, "contender_open");
    b->tick = dlsym(library, "contender_tick");
    b->close = dlsym(library, "contender_close");
    b->state = open(&b->scene);
}

static inline double baseline_tick(baseline *b, int step)
{
    double start = now_us();
    b->tick(b->state, &b->scene, step);
    return now_us() - start;
}

static inline void baseline_close(baseline *b)
{
    b->close(b->state);
    scene_free(&b->scene);
}

static inline double clinch_tick_us(contender *c, arena_scene *scene, int step)
{
    double start = now_us();
    contender_tick(c, scene, step);
    return now_us() - start;
}

/* A time counts only if the result is right. */
static inline void require_same(const arena_scene *want, const arena_scene *got, const char *name)
{
    if (!memcmp(want->entities, got->entities, want->entity_count * sizeof(arena_entity))) return;
    fprintf(stderr, "%s: clinch and the baseline differ\n", name);
    exit(1);
}

#endif
