#include "fighter.h"

int main(void)
{
    open_game(100, 120);
    rival->body.flags |= CLINCH_BODY_DOWN;
    explain(hero, rival);

    make_solid(hero);
    explain(hero, rival);

    rival->body.flags &= ~CLINCH_BODY_DOWN;
    explain(hero, rival);

    make_solid(rival);
    explain(hero, rival);
    clinch_world_destroy(world);
    return 0;
}
