/* What the benchmark programs share. They reach into the arena's contender, so it is included. */
#ifndef RIG_H
#define RIG_H

#define _POSIX_C_SOURCE 200809L
#include "clinch.c"
#include "scenes.h"
#include "timing.h"
#include <dlfcn.h>
#include <malloc.h>

/* As in arena.c. */
static const workload WORKLOADS[] = {
    {"brawl", 24, 480, 100, 4, 3, 6000},   {"horde", 200, 1920, 100, 12, 10, 1500},
    {"pile", 500, 240, 60, 2, 0, 150},     {"army", 5000, 48000, 100, 60, 50, 60},
    {"legion", 50000, 96000, 500, 600, 500, 5},
};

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
