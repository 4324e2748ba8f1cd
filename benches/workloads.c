/* bench-workloads SEED: the arena's bench, with replays, so that the worst steady tick can be told from noise. */
#include "rig.h"

#define MOST_FOR_PLAIN 5000

enum { PLAIN, GRID, CLINCH, CONTENDERS };

static ticks times[CONTENDERS];

static void play(const workload *w, int first, uint64_t seed)
{
    static const char *const PATHS[] = {"./plain.so", "./grid.so", "./clinch.so"};
    baseline all[CONTENDERS];
    for (int i = first; i < CONTENDERS; i++) {
        all[i].scene = scene_crowd(w, seed);
        baseline_open(&all[i], PATHS[i]);
    }
    for (int step = 0; step < w->ticks; step++) {
        for (int i = first; i < CONTENDERS; i++) {
            scene_advance(&all[i].scene, step);
            record(&times[i], step, baseline_tick(&all[i], step));
        }
        for (int i = first; i < CLINCH; i++) require_same(&all[i].scene, &all[CLINCH].scene, w->name);
    }
    for (int i = first; i < CONTENDERS; i++) baseline_close(&all[i]);
}

int main(int argc, char **argv)
{
    if (argc != 2) return fputs("usage: bench-workloads SEED\n", stderr), 2;
    puts("workload\tentities\tmedian_us\tworst_us\tplain_over_clinch\tgrid_over_clinch");
    for (const workload *w = WORKLOADS; w < WORKLOADS + COUNT(WORKLOADS); w++) {
        int first = w->entities <= MOST_FOR_PLAIN ? PLAIN : GRID;
        for (int replay = 0; replay < REPLAYS; replay++) play(w, first, strtoull(argv[1], NULL, 10));
        timing time = summary(&times[CLINCH]);
        printf("%s\t%d\t%.2f\t%.2f\t", w->name, w->entities, time.median, time.worst);
        if (first == PLAIN) printf("%.2f", summary(&times[PLAIN]).median / time.median);
        printf("\t%.2f\n", summary(&times[GRID]).median / time.median);
    }
    return 0;
}
