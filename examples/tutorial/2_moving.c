#include "fighter.h"

int main(void)
{
    open_game(20, 300);
    for (int i = 0; i < 10; i++) {
        hero->speed_x = -WALK_SPEED;
        move(hero);
    }
    show("walked");

    hero->speed_x = WALK_SPEED;
    hero->speed_y = JUMP_SPEED;
    while (hero->speed_y > 0) {
        move(hero);
    }
    show("at top");
    while (!is_on_ground(hero)) {
        move(hero);
    }
    show("landed");
    clinch_world_destroy(world);
    return 0;
}
