/* The enemies' minds. Each hunts one player, rests now and then, and stops at the pit. */
#include "brawler.h"
#include <math.h>

enum { HUNT_TICKS = 240, REST_TICKS = 200, PUNCH_INTERVAL = 90 };
static const float CLOSE_ENOUGH = 3;
static const float PUNCH_RANGE = 40;
static const float LOOK_AHEAD = 6;

pad pad_toward(const actor *who, float x, float z)
{
    float right = x - who->body.x;
    float down = z - who->body.z;
    pad buttons = 0;
    if (right > CLOSE_ENOUGH) buttons |= PAD_RIGHT;
    if (right < -CLOSE_ENOUGH) buttons |= PAD_LEFT;
    if (down > CLOSE_ENOUGH) buttons |= PAD_DOWN;
    if (down < -CLOSE_ENOUGH) buttons |= PAD_UP;
    return buttons;
}

pad enemy_pad(const brawler *game, int index)
{
    const actor *self = &game->state.actors[index];
    const actor *prey = &game->state.actors[index % PLAYERS];
    uint32_t clock = game->state.step + 37 * (uint32_t)index;
    if (clock % (HUNT_TICKS + REST_TICKS) >= HUNT_TICKS) return 0;
    pad way = pad_toward(self, prey->body.x, prey->body.z);
    if (clock % PUNCH_INTERVAL == 0 && fabsf(prey->body.x - self->body.x) < PUNCH_RANGE) return way | PAD_PUNCH;

    clinch_floor ahead = {.size = sizeof ahead};
    float x = self->body.x + LOOK_AHEAD * stick(way, PAD_LEFT, PAD_RIGHT);
    float z = self->body.z + LOOK_AHEAD * stick(way, PAD_UP, PAD_DOWN);
    must(game->world, clinch_floor_under(game->world, x, self->body.y, z, &ahead));
    return ahead.kind == CLINCH_FLOOR_HOLE ? 0 : way;
}
