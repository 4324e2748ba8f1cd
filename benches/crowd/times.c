/* times SEED PEER.so CONTENDER.so: times the crowd test's scenes on both in turn, with replays. It
 * judges nothing. */
#define main crowd_main
#include "crowd.c"
#undef main
#include "../timing.h"

static void time_scene(const contender *c, const workload *w, ticks *times)
{
    crowd_body *bodies = calloc(w->count, sizeof *bodies);
    crowd_scene scene = {bodies, w->count, w->lanes == 1, w->length, w->lanes > 1 ? 100 : 0};
    for (int i = 0; i < w->count; i++) bodies[i] = first_place(w, i);
    void *state = c->open(&scene);
    c->tick(state, &scene);
    for (int tick = 0; tick < w->ticks; tick++) {
        for (int i = 0; i < w->count; i++) walk(w, &scene, &bodies[i], tick);
        double start = now_us();
        c->tick(state, &scene);
        record(times, tick, now_us() - start);
    }
    c->close(state);
    free(bodies);
}

int main(int count, char **arguments)
{
    static ticks theirs, ours;
    if (count != 4) return fputs("usage: times SEED PEER.so CONTENDER.so\n", stderr), 2;
    seed = strtoull(arguments[1], NULL, 10);
    contender peer = load(arguments[2]), subject = load(arguments[3]);
    puts("scene\tbodies\tsweeps_us\tmedian_us\tworst_us\tclinch_over_sweeps");
    for (const workload *w = workloads; w < workloads + COUNT(workloads); w++) {
        for (int replay = 0; replay < REPLAYS; replay++) time_scene(&peer, w, &theirs), time_scene(&subject, w, &ours);
        timing base = summary(&theirs), time = summary(&ours);
        printf("%s\t%d\t%.2f\t%.2f\t%.2f\t%.1f\n", w->name, w->count, base.median, time.median, time.worst,
               time.median / base.median);
    }
    return 0;
}
