// With a preset, a victim whom bindentity() would put into a wall stays out, and his holder steps back.
// level: wall 220 260 0 0 40 40 100 500

#include "data/scripts/preset_tools.h"

void lift()
{
    place(the("holder"), 200, 0, 200);
    bindentity(the("thug"), the("holder"), 30, 1, 20, -1);
}

void on_tick(int tick)
{
    if (tick == 1)
    {
        use_preset(DC_SPACE_PRESET_BRAWLER);
        create("holder", "holder", 200, 200);
        create("thug", "thug", 160, 200);
    }
    if (tick == 2) lift();
    if (tick == 2 || tick == 10)
    {
        expect("the victim is outside the wall", x_of("thug") < 220, 1);
        expect_about("the holder has stepped back", x_of("holder"), 190);
        expect_about("the pose is kept", gap_between("holder", "thug"), 30);
    }
    if (tick == 10)
    {
        dc_space_body("thug", DC_SPACE_BODY_KEEP_CLEAR, 0);
        lift();
        expect_at("turned off for his model", "thug", 230, 20, 201);
        finish();
    }
}
