#include "playable.h"
#include "versus.h"

/* playground.mk gives each game's bots a name of their own. */
void versus_bots_press(const void *state, pad *pads);

static versus game;

static clinch_world *open_game(void)
{
    versus_open(&game);
    return game.world;
}

static void tick_game(const pad *pads)
{
    versus_tick(&game, pads);
}

static member member_at(int index)
{
    if (index >= FIGHTERS) return (member){&game.state.fireballs[index - FIGHTERS], "fireball", NULL};
    return (member){&game.state.fighters[index], index ? "rival" : "player", &versus_models[index]};
}

const playable playable_versus = {
    .open = open_game,
    .tick = tick_game,
    .bots_press = versus_bots_press,
    .member = member_at,
    .members = 2 * FIGHTERS,
    .state = &game.state,
    .state_size = sizeof game.state,
    .step = &game.state.step,
    .width = VERSUS_WIDTH,
};
