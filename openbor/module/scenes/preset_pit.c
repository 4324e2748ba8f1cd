// The brawler preset guards a pit, until the pusher waives that.
// player: brawler
// level: hole 240 260 0 0 120 120 100

#include "data/scripts/preset_tools.h"

void on_tick(int tick)
{
    if (tick == 1)
    {
        use_preset(DC_SPACE_PRESET_BRAWLER);
        take_player(230);
        create("thug", "thug", 200, 200);
    }
    if (tick < 80) step("thug", 1);
    if (tick == 60)
    {
        expect_about("walked up to the edge", x_of("player"), 240);
        expect("and no further", y_of("player"), 0);
        dc_space_body(the("thug"), DC_SPACE_BODY_IGNORES_LEDGE_GUARD, 1);
    }
    if (tick == 100)
    {
        expect("he falls", y_of("player") < -5, 1);
        finish();
    }
}
