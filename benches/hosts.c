/* The arena's workloads for each kind of host. grid.so plays beside each, as in the arena. */
#include "rig.h"

static const char *const HOSTS[] = {"hooks", "spread", "bodies", "actors"};

/* An entity of OpenBOR's size. */
typedef union {
    arena_entity entity;
    char size[2048];
} large_entity;

static void play(const workload *w, const char *host, ticks *times)
{
    baseline grid = {.scene = scene_crowd(w, 1)};
    arena_scene scene = scene_crowd(w, 1);
    baseline_open(&grid, "./grid.so");
    setenv("CLINCH_ARENA", host, 1);
    contender *c = contender_open(&scene);
    large_entity *large = strcmp(host, "spread") ? NULL : calloc(w->entities, sizeof *large);
    for (int i = 0; large && i < w->entities; i++) OK(clinch_entity_set_user(c->world, c->handles[i], &large[i]));

    for (int step = 0; step < w->ticks; step++) {
        scene_advance(&grid.scene, step);
        baseline_tick(&grid, step);
        scene_advance(&scene, step);
        for (int i = 0; large && i < w->entities; i++) large[i].entity = scene.entities[i];
        record(times, step, clinch_tick_us(c, &scene, step));
        for (int i = 0; large && i < w->entities; i++) scene.entities[i] = large[i].entity;
        require_same(&grid.scene, &scene, w->name);
    }
    free(large);
    contender_close(c);
    scene_free(&scene);
    baseline_close(&grid);
}

int main(void)
{
    static ticks times[COUNT(HOSTS)];
    puts("workload\thost\tmedian_us\tworst_us\tover_hooks");
    for (const workload *w = WORKLOADS; w < WORKLOADS + COUNT(WORKLOADS); w++) {
        double with_hooks = 0;
        for (int replay = 0; replay < REPLAYS; replay++)
            for (int host = 0; host < COUNT(HOSTS); host++) play(w, HOSTS[host], &times[host]);
        for (int host = 0; host < COUNT(HOSTS); host++) {
            timing time = summary(&times[host]);
            if (host == 0) with_hooks = time.median;
            printf("%s\t%s\t%.2f\t%.2f\t%.2f\n", w->name, HOSTS[host], time.median, time.worst,
                   time.median / with_hooks);
        }
    }
    return 0;
}
