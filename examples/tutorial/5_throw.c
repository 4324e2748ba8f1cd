#include "fighter.h"

int main(void)
{
    open_game(100, 130);
    make_solid(hero);
    make_solid(rival);
    declare_points(hero);
    declare_points(rival);
    grab(hero, rival);
    for (int32_t frame = 0; frame < THROW_FRAMES; frame++) {
        hero->body.frame = frame;
        tick();
        launch_released();
        show(rival->body.animation == HELD ? "held" : "released");
    }
    while (!is_on_ground(rival)) {
        move(rival);
        tick();
    }
    show("landed");
    clinch_world_destroy(world);
    return 0;
}
