// Walking into an enemy grabs him, unless solid boxes keep the two out of reach. The log says so.
// player: brawler
// log: solid box: model thug, animation idle, frame 0: too wide to grab .* 30.0, .* 32.0 apart

#include "data/scripts/player_tools.h"

int is_grabbing()
{
    return getentityproperty(the("player"), "grabbing") == the("thug");
}

void on_tick(int tick)
{
    if (tick == 1)
    {
        take_player(100);
        create("thug", "thug", 150, 200);
        make_solid("player", 12);
        make_solid("thug", 20);
        hold_keys(K("FLAG_MOVERIGHT"));
    }
    if (tick == 200)
    {
        expect("a wide box is not grabbed through", is_grabbing(), 0);
        expect("the enemy is shoved along instead", x_of("thug") > 170, 1);
        make_solid("thug", 12);
    }
    if (tick > 200 && is_grabbing())
    {
        count("ticks held");
        hold_keys(0);
        expect("the engine's grab distance", trunc(x_of("thug") - x_of("player") + 0.5), 36);
    }
    if (counted("ticks held") == 20 || tick == 600)
    {
        expect("a narrow box is grabbed through", counted("ticks held"), 20);
        finish();
    }
}
