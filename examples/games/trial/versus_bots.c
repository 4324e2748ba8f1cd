/* Puts the versus fighter on trial, with two bots that each keep to a whim for a while. */
#include "../versus.h"
#include "trial.h"

static copy open_copy(int number)
{
    static versus games[2];
    versus_open(&games[number]);
    return (copy){&games[number], &games[number].state, games[number].world};
}

static void tick_copy(void *game, const pad *pads)
{
    versus_tick(game, pads);
}

static void close_copy(void *game)
{
    versus_close(game);
}

const subject on_trial = {sizeof(versus_state), 1, open_copy, tick_copy, close_copy};

void bots_press(const void *state, pad *pads)
{
    /* As for a fighter who faces right. */
    static const pad whims[] = {
        0, PAD_LEFT, PAD_LEFT, PAD_RIGHT, PAD_RIGHT, PAD_PUNCH, PAD_PUNCH, PAD_CAST, PAD_JUMP, PAD_LEFT | PAD_JUMP,
        PAD_RIGHT | PAD_JUMP, PAD_RIGHT | PAD_JUMP, PAD_RIGHT | PAD_GRAB, PAD_RIGHT | PAD_GRAB,
    };
    const actor *fighters = ((const versus_state *)state)->fighters;
    for (int side = 0; side < FIGHTERS; side++) {
        if (roll(20)) continue;
        pads[side] = whims[roll(sizeof whims / sizeof *whims)];
        if (fighters[!side].body.x < fighters[side].body.x) pads[side] ^= PAD_LEFT | PAD_RIGHT;
    }
}
