#include "fighter.h"

int main(void)
{
    open_game(100, 300);
    show("start");
    clinch_world_destroy(world);
    return 0;
}
