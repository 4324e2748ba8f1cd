// A slam made of one point on each frame, from the engine's own grab, with a wall behind the holder.
// player: brawler
// level: wall 140 260 0 0 40 40 100 500

#include "data/scripts/preset_tools.h"

void expect_pose(char label, int x, int y, int frame, int direction)
{
    expect_about(label + ", X", 100 + gap_between("player", "thug"), 100 + x);
    expect_about(label + ", Y", y_of("thug"), y);
    expect(label + ", frame", getentityproperty(the("thug"), "animpos"), frame);
    expect(label + ", direction", getentityproperty(the("thug"), "direction"), direction);
}

void on_tick(int tick)
{
    if (tick == 1)
    {
        use_preset(DC_SPACE_PRESET_BRAWLER);
        take_player(190);
        create("thug", "thug", 230, 200);
        hold_keys(K("FLAG_MOVERIGHT"));
    }
    if (counted("slam") || getentityproperty(the("player"), "grabbing") == the("thug")) count("slam");
    int age = counted("slam");
    if (age == 1)
    {
        hold_keys(0);
        place(the("player"), 200, 0, 200);
        performattack(the("player"), K("ANI_FOLLOW2"));
    }
    if (age == 5) expect_pose("lifted", 30, 20, 0, LEFT);
    if (age == 15) expect_pose("overhead", 0, 60, 1, LEFT);
    if (age == 25)
    {
        expect_pose("slammed", -40, 0, 1, RIGHT);
        expect("released", is_some(target_of(the("thug"))), 0);
        expect("outside the wall", x_of("thug") > 180, 1);
        expect_about("the holder has stepped away from it", x_of("player"), 220);
        finish();
    }
}
