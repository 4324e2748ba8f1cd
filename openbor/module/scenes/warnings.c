// A box that can never push gets one line, which names the frame that declares it.
// log: dc_space_setup_target: model hero, animation follow5, frame 0: .*admit nobody.*ANY_DOWN$
// log: dc_space_setup_frames: model hero, animation follow5, frame 1: frame 7 is beyond .* 0 to 5
// log: dc_space_start: model hero, animation follow5, frame 2: this box has no dc_space_end

#include "data/scripts/box_tools.h"

void on_tick(int tick)
{
    if (tick == 1)
    {
        play(create("hero", "hero", 200, 200), "ANI_FOLLOW5");
        create("thug", "thug", 210, 200);
    }
    if (tick == 60)
    {
        expect_x("none of the three pushes", "thug", 210);
        finish();
    }
}
