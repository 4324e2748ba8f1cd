/* Time and memory against the count of entities, at the density of the arena's army. */
#include "rig.h"

#define TICKS 13
#define ROUNDS 15
#define MOST_FOR_PLAIN 5000

typedef struct { double tick, worst, spawn, removal; } costs;

static ticks times;

static workload crowd_of(int entities)
{
    return (workload){"growth", entities, 9.6f * entities, 100, entities / 80, entities / 100, TICKS};
}

/* Each runs alone, so that none is timed in a cache that another has filled. */
static void play_baseline(const workload *w, const char *path)
{
    baseline b = {.scene = scene_crowd(w, 1)};
    baseline_open(&b, path);
    for (int step = 0; step < TICKS; step++) {
        scene_advance(&b.scene, step);
        record(&times, step, baseline_tick(&b, step));
    }
    baseline_close(&b);
}

static double baseline_us(const workload *w, const char *path)
{
    for (int replay = 0; replay < REPLAYS; replay++) play_baseline(w, path);
    return summary(&times).median;
}

static costs clinch_us(const workload *w, size_t *bytes)
{
    arena_scene scene;
    contender *c = NULL;
    for (int replay = 0; replay < REPLAYS; replay++) {
        if (c) contender_close(c), scene_free(&scene);
        scene = scene_crowd(w, 1);
        size_t before = heap_bytes();
        c = contender_open(&scene);
        for (int step = 0; step < TICKS; step++) {
            scene_advance(&scene, step);
            record(&times, step, clinch_tick_us(c, &scene, step));
        }
        if (replay == 0) *bytes = heap_bytes() - before - w->entities * sizeof *c->handles;
    }

    double spawns[ROUNDS], removals[ROUNDS];
    clinch_box_set set = declare(c, &scene.models[0]);
    for (int round = 0; round < ROUNDS; round++) {
        double start = now_us();
        for (int i = 0; i < w->entities; i++) OK(clinch_entity_remove(c->world, c->handles[i]));
        removals[round] = now_us() - start;
        start = now_us();
        for (int i = 0; i < w->entities; i++) {
            OK(clinch_entity_add(c->world, NULL, &scene.entities[i], i, &c->handles[i]));
            OK(clinch_boxes_use(c->world, c->handles[i], set));
            set_bind(c, &scene, i);
        }
        spawns[round] = now_us() - start;
    }
    contender_close(c);
    scene_free(&scene);
    timing tick = summary(&times);
    return (costs){tick.median, tick.worst, median(spawns, ROUNDS), median(removals, ROUNDS)};
}

int main(void)
{
    costs last = {0};
    puts("entities\tplain_us\tgrid_us\tclinch_us\tworst_us\ttick_growth\tspawn_growth\tremoval_growth\tbytes_each");
    for (int entities = 50; entities <= 500000; entities *= 10) {
        workload crowd = crowd_of(entities);
        size_t bytes = 0;
        costs now = clinch_us(&crowd, &bytes);
        printf("%d\t", entities);
        if (entities <= MOST_FOR_PLAIN) printf("%.1f", baseline_us(&crowd, "./plain.so"));
        printf("\t%.1f\t%.1f\t%.1f\t", baseline_us(&crowd, "./grid.so"), now.tick, now.worst);
        if (last.tick) printf("%.1f\t%.1f\t%.1f", now.tick / last.tick, now.spawn / last.spawn, now.removal / last.removal);
        printf("%s\t%zu\n", last.tick ? "" : "\t\t", bytes / entities);
        last = now;
    }
    return 0;
}
