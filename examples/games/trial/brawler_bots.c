/* Puts the brawler on trial, with four bots that each keep to an errand for a while. */
#include "../brawler.h"
#include "trial.h"

enum { ROAM, FIGHT, SLAM, FETCH_CRATE, RIDE, ERRANDS };

static copy open_street(int number)
{
    static brawler games[2];
    brawler_open(&games[number]);
    return (copy){&games[number], &games[number].state, games[number].world};
}

static void tick_street(void *game, const pad *pads)
{
    brawler_tick(game, pads);
}

static void close_street(void *game)
{
    brawler_close(game);
}

const subject on_trial = {sizeof(brawler_state), 64, open_street, tick_street, close_street};

typedef struct bot {
    uint32_t errand, ticks_left;
    float x, z;
} bot;

static pad run_errand(const brawler_state *state, const actor *self, const bot *mind)
{
    const clinch_body *crate = &state->actors[CRATE].body;
    const clinch_body *ferry = &state->ferry.body;
    pad roam = pad_toward(self, mind->x, mind->z);
    if (self->body.animation == CARRY) return roam | (roll(300) ? 0 : PAD_PUNCH);
    switch (mind->errand) {
    case FIGHT: return roam | (roll(12) ? 0 : PAD_PUNCH);
    case SLAM: return roam | (roll(6) ? 0 : PAD_GRAB);
    case FETCH_CRATE: return pad_toward(self, crate->x, crate->z) | (roll(6) ? 0 : PAD_GRAB);
    case RIDE: return self->body.support ? 0 : pad_toward(self, ferry->x, ferry->z) | (roll(20) ? 0 : PAD_JUMP);
    default: return roam | (roll(40) ? 0 : PAD_JUMP);
    }
}

void bots_press(const void *state, pad *pads)
{
    static bot bots[PLAYERS];
    const brawler_state *street = state;
    for (int i = 0; i < PLAYERS; i++) {
        bot *mind = &bots[i];
        if (mind->ticks_left-- == 0) {
            mind->errand = roll(ERRANDS);
            mind->ticks_left = 100 + roll(300);
            mind->x = (float)roll(STREET_WIDTH);
            mind->z = (float)roll(STREET_DEPTH);
        }
        pads[i] = run_errand(street, &street->actors[i], mind);
    }
}
