// With the brawler preset, an enemy who walks into the player stops, unless he is told not to give way.
// player: brawler

#include "data/scripts/preset_tools.h"

void on_tick(int tick)
{
    if (tick == 1)
    {
        use_preset(DC_SPACE_PRESET_BRAWLER);
        take_player(200);
        changeentityproperty(create("thug", "thug", 240, 200), "velocity", -1, 0, 0);
        changeentityproperty(the("thug"), "aiflag", "idling", 1);
    }
    if (tick == 80)
    {
        expect_x("the player stands firm", "player", 200);
        expect("the walker has stopped at him", trunc(x_of("thug") * 10 + 0.5), 2227);
        dc_space_body(the("thug"), DC_SPACE_BODY_GIVES_WAY, 0);
    }
    if (tick == 120)
    {
        expect_about("now each gives half", x_of("player"), 190);
        finish();
    }
}
