#include "fighter.h"

void walk_right(int steps)
{
    for (int i = 0; i < steps; i++) {
        hero->speed_x = WALK_SPEED;
        move(hero);
        tick();
    }
}

int main(void)
{
    open_game(320, 350);
    make_solid(hero);
    make_solid(rival);
    walk_right(4);
    show("pushing");
    walk_right(30);
    show("corner");

    hero->speed_x = 2 * WALK_SPEED;
    hero->speed_y = JUMP_SPEED;
    while (hero->speed_y > 0) {
        move(hero);
        tick();
    }
    show("at top");
    while (!is_on_ground(hero)) {
        move(hero);
        tick();
    }
    show("landed");
    clinch_world_destroy(world);
    return 0;
}
