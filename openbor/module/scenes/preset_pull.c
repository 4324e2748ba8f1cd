// With a preset, a box brings in an enemy from outside the view.

#include "data/scripts/preset_tools.h"

void on_tick(int tick)
{
    if (tick == 1)
    {
        use_preset(DC_SPACE_PRESET_BRAWLER);
        create("holder", "holder", 400, 200);
        create("thug", "thug", 520, 200);
        act_as("holder");
        dc_space_start(0);
        dc_space_setup_bounds(40, 300, 0, 90, -40, 40, DC_SPACE_TEMPLATE_ATTACK);
        dc_space_setup_attempt_x(NULL(), 0, -3);
        dc_space_end();
    }
    if (tick == 120)
    {
        expect_x("pulled to the near end of the box", "thug", 439);
        expect_x("the puller stays", "holder", 400);
        finish();
    }
}
