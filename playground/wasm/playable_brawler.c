#include "brawler.h"
#include "playable.h"

/* playground.mk gives each game's bots a name of their own. */
void brawler_bots_press(const void *state, pad *pads);

static brawler street;

static clinch_world *open_street(void)
{
    brawler_open(&street);
    return street.world;
}

static void tick_street(const pad *pads)
{
    brawler_tick(&street, pads);
}

static const char *role_of(int index)
{
    if (index < PLAYERS) return index ? "ally" : "player";
    if (index == CRATE) return "crate";
    return brawler_model(index)->height > brawler_model(0)->height ? "brute" : "thug";
}

static member member_of_street(int index)
{
    if (index == ACTORS) return (member){&street.state.ferry, "ferry", NULL};
    return (member){&street.state.actors[index], role_of(index), brawler_model(index)};
}

const playable playable_brawler = {
    .open = open_street,
    .tick = tick_street,
    .bots_press = brawler_bots_press,
    .member = member_of_street,
    .members = ACTORS + 1,
    .state = &street.state,
    .state_size = sizeof street.state,
    .step = &street.state.step,
    .width = STREET_WIDTH,
    .depth = STREET_DEPTH,
    .walls = street_walls,
    .wall_count = STREET_WALLS,
    .holes = &street_pit,
    .hole_count = 1,
};
