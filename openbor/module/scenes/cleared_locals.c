// After clearlocalvar(), calls act on the script's owner, and the log names it.
// log: dc_space_stop: model hero, animation follow4, frame 0: .*slot.* 40

#define SCENE_HAS_HOOKS
#include "data/scripts/box_tools.h"

void on_hook(char hook, void self)
{
    if (hook != "update") return;
    clearlocalvar();
    dc_space_entity_attempt_z(NULL(), 2, 2, 2);
}

void on_tick(int tick)
{
    if (tick == 1)
    {
        push_by_hand();
        create("thug", "thug", 210, 200);
        play(create("hero", "hero", 200, 200), "ANI_FOLLOW4");
    }
    if (tick == 5)
    {
        dc_space_update(the("hero"));
        expect_at("the box of an @cmd line, and the default of an update script", "thug", 213, 0, 202);
        finish();
    }
}
