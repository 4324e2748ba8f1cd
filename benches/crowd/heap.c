/* heap ARMY_MICROS: spawns 5,000 solid bodies on one point, and finds the slowest tick that it takes
 * to part them. Each tick counts at its best of several runs, which leaves out the machine's noise. */
#define _POSIX_C_SOURCE 200809L
#include "crowd.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { BODIES = 5000, MOST_TICKS = 1000, RUNS = 3 };

static int has_overlap(const crowd_body *bodies)
{
    for (const crowd_body *a = bodies; a < bodies + BODIES; a++)
        for (const crowd_body *b = bodies; b < a; b++)
            if (fabsf(a->x - b->x) < CROWD_WIDTH - 0.02f && fabsf(a->z - b->z) < CROWD_DEPTH - 0.02f) return 1;
    return 0;
}

static double timed_tick(void *contender, crowd_scene *scene)
{
    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    contender_tick(contender, scene);
    clock_gettime(CLOCK_MONOTONIC, &end);
    return (end.tv_sec - start.tv_sec) * 1e6 + (end.tv_nsec - start.tv_nsec) / 1e3;
}

/* Prints a row, and returns whether they parted. */
static int play(const char *name, crowd_scene scene, double army_micros)
{
    double best[MOST_TICKS], worst = 0;
    int ticks = 0;
    for (int run = 0; run < RUNS; run++) {
        for (uint32_t key = 0; key < BODIES; key++) scene.bodies[key] = (crowd_body){scene.max_x / 2, scene.max_z / 2, 1, key};
        void *contender = contender_open(&scene);
        for (ticks = 0; ticks < MOST_TICKS && has_overlap(scene.bodies); ticks++) {
            double micros = timed_tick(contender, &scene);
            best[ticks] = run ? fmin(best[ticks], micros) : micros;
        }
        contender_close(contender);
    }
    for (int tick = 0; tick < ticks; tick++) worst = fmax(worst, best[tick]);
    printf("%s\t%d\t%d\t%.0f\t%.1f\n", name, BODIES, ticks, worst, worst / army_micros);
    return ticks < MOST_TICKS;
}

int main(int count, char **arguments)
{
    static crowd_body bodies[BODIES];
    double army_micros = count == 2 ? atof(arguments[1]) : 0;
    if (army_micros <= 0) return fputs("usage: heap ARMY_MICROS\n", stderr), 2;
    puts("heap\tbodies\tticks\tworst micros\tarmy ticks");
    int parted = play("XZ", (crowd_scene){bodies, BODIES, 0, 48000, 100}, army_micros);
    parted &= play("X", (crowd_scene){bodies, BODIES, 1, 120000, 0}, army_micros);
    if (!parted) fputs("a heap still overlaps\n", stderr);
    return !parted;
}
