// A shove carries its victim to the corner, and what is left of it moves the attacker back.

#include "data/scripts/preset_tools.h"

void on_tick(int tick)
{
    if (tick == 1)
    {
        use_preset(DC_SPACE_PRESET_VERSUS);
        create("holder", "holder", 420, 200);
        create("thug", "thug", 460, 200);
    }
    if (tick == 2) dc_space_shove(the("thug"), 3, 0, 0, the("holder"));
    if (tick == 100)
    {
        expect_about("the victim goes 10 of the 30", x_of("thug"), 470);
        expect_about("the attacker goes the other 20", x_of("holder"), 400);
        finish();
    }
}
