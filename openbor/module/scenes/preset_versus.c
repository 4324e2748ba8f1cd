// The versus preset: one fighter walks the other into the corner, in each push mode. A dash passes through.

#include "data/scripts/preset_tools.h"

void line_up()
{
    place(the("left"), 380, 0, 200);
    place(the("right"), 440, 0, 202);
}

void on_tick(int tick)
{
    if (tick == 1)
    {
        use_preset(DC_SPACE_PRESET_VERSUS);
        dc_space_body(DC_SPACE_EVERYBODY, DC_SPACE_BODY_WIDTH, 30);
        create("left", "holder", 0, 200);
        create("right", "thug", 0, 200);
        line_up();
    }
    if (tick == 50 || tick == 100)
    {
        expect_about("cornered", x_of("right"), 470);
        expect_about("a body's width away", x_of("left"), 440);
        expect("nobody leaves his lane", z_of("right"), 202);
        dc_space_config_push_mode(DC_SPACE_PUSH_MODE_PER_ACTOR);
        line_up();
    }
    if (tick == 100)
    {
        play(the("left"), "ANI_FOLLOW2");
        act_as("left");
        dc_space_stop(DC_SPACE_SLOT_BODY);
    }
    if (tick == 120)
    {
        expect_x("the dash has passed", "left", 460);
        expect_x("and moved nobody", "right", 440);
        finish();
    }
    step("left", 4);
}
