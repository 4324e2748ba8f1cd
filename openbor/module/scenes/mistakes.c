// A mistake is logged once, however often its frame plays. It changes nothing, and play goes on.
// log: dc_space_start: model hero, animation follow3, frame 0: .*slot.* 32
// log: dc_space_setup_bounds: model hero, animation follow3, frame 1: .*20000.*16383
// log: dc_space_setup_attempt_x: model hero, animation follow3, frame 1: argument 2 .*"strong"
// log: dc_space_setup_enabled: model holder, animation idle, frame 0: no box is open
// log: dc_space_entity_weight: model holder, .*argument 1 .*must be an entity that exists
// log: dc_space_config_push_mode: model holder, .*is 3, but must be an integer from 0 to 2
// log: dc_space_start: model holder, .*has no dc_space_end\(\), so .*does not push.*is dropped

#include "data/scripts/box_tools.h"

void try_calls()
{
    act_as("holder");
    expect("a setter outside a block", dc_space_setup_enabled(0), 0);
    expect("a pointer that is no entity", dc_space_entity_weight(getlocalvar("junk"), 1), 0);
    expect("an unknown mode", dc_space_config_push_mode(3), 0);

    open_box("holder", DC_SPACE_TEMPLATE_ATTACK);
    dc_space_push_all();
    expect_x("an open declaration does not push", "thug", 410);
    give_attack_box("holder", 2);
    expect_push("the next declaration works", 400, 410, 400, 412);
}

void on_tick(int tick)
{
    if (tick == 1)
    {
        push_by_hand();
        play(create("hero", "hero", 200, 200), "ANI_FOLLOW3");
        create("victim", "thug", 210, 200);
        create_pair(400, 4);
    }
    if (tick == 50)
    {
        updateframe(the("hero"), 1);
        dc_space_update(the("hero"));
        expect_x("the refused calls left the good ones in force", "victim", 214);
        setlocalvar("junk", array(1));
        try_calls();
        free(getlocalvar("junk"));
        finish();
    }
}
