/* Preloaded into an engine by bench_frames.py. It stands in for SDL's clock, so that each frame is a sixtieth of
 * a second however long it takes, and for SDL's copy to the screen, which is a graphics card's work. It prints the
 * CPU time of each frame, in nanoseconds. */

#define _POSIX_C_SOURCE 200809L

#include <stdint.h>
#include <stdio.h>
#include <time.h>

static uint32_t frames;

static long long cpu_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

void SDL_RenderPresent(void)
{
    static long long start;
    fprintf(stderr, "@frame %lld\n", cpu_time() - start);
    frames++;
    start = cpu_time();
}

uint32_t SDL_GetTicks(void)
{
    return frames * 1000 / 60;
}

void SDL_Delay(void) {}

int SDL_UpdateTexture(void)
{
    return 0;
}

int SDL_RenderCopy(void)
{
    return 0;
}

int SDL_RenderClear(void)
{
    return 0;
}
