/* Runs a trial, and prints how often each situation came up. */
#include "../rollback.h"
#include "trial.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A trial that is not short must meet each situation often enough for its length. */
enum { SHORT_TRIAL = 50000, FULL_TRIAL = 100000 };

static uint64_t dice;
static unsigned long tick;

uint32_t roll(uint32_t bound)
{
    dice = dice * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(dice >> 33) % bound;
}

void require(bool holds, const char *complaint, ...)
{
    if (holds) return;
    va_list values;
    va_start(values, complaint);
    fprintf(stderr, "tick %lu: ", tick);
    vfprintf(stderr, complaint, values);
    fputc('\n', stderr);
    va_end(values);
    exit(1);
}

static uint64_t checksum(const copy *game)
{
    uint64_t sum;
    must(game->world, clinch_snapshot_checksum(game->world, &sum));
    return sum;
}

/* Plays ahead on a guess, as a peer does while buttons are late, and then goes back. */
static void guess_and_roll_back(const copy *peer, const pad *guess)
{
    static saved_game confirmed;
    save_game(&confirmed, peer->world, peer->state, on_trial.state_size);
    for (int frame = 0; frame < ROLLBACK_FRAMES; frame++) on_trial.tick(peer->game, guess);
    restore_game(&confirmed, peer->world, peer->state, on_trial.state_size);
}

static void play_ticks(unsigned long ticks)
{
    copy straight = on_trial.open(0);
    copy peer = on_trial.open(1);
    pad pads[MOST_PADS] = {0};
    void *before = malloc(on_trial.state_size);
    require(before, "out of memory");
    for (tick = 0; tick < ticks; tick++) {
        if (tick % on_trial.rollback_interval == 0) guess_and_roll_back(&peer, pads);
        memcpy(before, straight.state, on_trial.state_size);
        bots_press(straight.state, pads);
        on_trial.tick(straight.game, pads);
        on_trial.tick(peer.game, pads);
        judge_tick(before, straight.state);
        require(!memcmp(straight.state, peer.state, on_trial.state_size), "the game differs after a rollback");
        require(checksum(&straight) == checksum(&peer), "the world differs after a rollback");
    }
    free(before);
    on_trial.close(straight.game);
    on_trial.close(peer.game);
}

static bool read_number(const char *text, unsigned long *number)
{
    char *rest;
    *number = strtoul(text, &rest, 10);
    return *text >= '0' && *text <= '9' && !*rest;
}

int main(int argc, char **argv)
{
    unsigned long ticks, seed;
    if (argc != 3 || !read_number(argv[1], &ticks) || !read_number(argv[2], &seed)) {
        fprintf(stderr, "usage: %s TICKS SEED\n", argv[0]);
        return 2;
    }
    dice = seed;
    play_ticks(ticks);
    for (const situation *each = situations; each->name; each++) printf("%8u  %s\n", (unsigned)each->seen, each->name);
    for (const situation *each = situations; each->name; each++)
        require(ticks < SHORT_TRIAL || (double)each->seen * FULL_TRIAL >= (double)each->least * (double)ticks,
                "too rare: %s", each->name);
    printf("%lu ticks without a fault\n", ticks);
    return 0;
}
