#include "fighter.h"

int main(void)
{
    open_game(350, 380);
    make_solid(hero);
    make_solid(rival);
    hit(hero, rival);
    for (int i = 0; i < PAUSE_STEPS + KNOCKBACK_STEPS; i++) {
        bool is_paused = count_pause();
        tick();
        show(is_paused ? "paused" : "sliding");
    }
    clinch_world_destroy(world);
    return 0;
}
