// A 64-bit integer is taken by its value, and not for NULL().
// integers: 64
// log: dc_space_entity_priority: .*is 4294967297, but must be an integer of 32 bits

#include "data/scripts/box_tools.h"

void on_tick(int tick)
{
    push_by_hand();
    create_pair(200, 1);
    int six = 4294967302 - 4294967296;
    expect("the value has 64 bits", typeof(six) != typeof(6), 1);
    open_box("holder", DC_SPACE_TEMPLATE_ATTACK);
    dc_space_setup_attempt_x(0 - six, six, six);
    dc_space_end();
    expect_push("a strength", 200, 210, 200, 216);
    expect_push("a negative strength", 200, 190, 200, 184);

    open_box("holder", DC_SPACE_TEMPLATE_ATTACK);
    dc_space_setup_type_exclude(2147483648 | K("TYPE_ENEMY"));
    dc_space_end();
    expect_push("a mask with its top bit set", 200, 210, 200, 210);
    expect("too large a value", dc_space_entity_priority(the("holder"), 4294967297), 0);
    finish();
}
