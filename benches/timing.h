/* The median and the worst steady tick of a scene that is played several times. */
#ifndef TIMING_H
#define TIMING_H

#include <stdlib.h>
#include <time.h>

#define COUNT(array) (int)(sizeof(array) / sizeof *(array))

static inline double now_us(void)
{
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1e6 + t.tv_nsec / 1e3;
}

static inline int by_time(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static inline double median(double *samples, int count)
{
    qsort(samples, count, sizeof *samples, by_time);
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

#endif
