// Plays the scene. The director is first in the entity list, so on_tick(n) runs after the
// push pass of tick n and before anything else has moved in it. The first tick is 1.
// A scene with a player counts its ticks from shortly after he has joined.

#include "data/scripts/scene.c"

#define TICKS_TO_SETTLE 5

void main()
{
    if (PLAYER_MODEL == "")
    {
        on_tick(openborvariant("elapsed_time"));
    }
    else if (getplayerproperty(0, "entity"))
    {
        count("ticks with a player");
        int tick = counted("ticks with a player") - TICKS_TO_SETTLE;
        if (tick > 0) on_tick(tick);
    }
    else
    {
        changeplayerproperty(0, "name", PLAYER_MODEL);
        changeplayerproperty(0, "joining", 1);
    }
}
