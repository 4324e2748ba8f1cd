// With the brawler preset and no box in any model, a player is solid in each of his models, and still grabs.
// player: brawler

#include "data/scripts/preset_tools.h"

void on_tick(int tick)
{
    if (tick == 1)
    {
        use_preset(DC_SPACE_PRESET_BRAWLER);
        take_player(100);
        create("thug", "thug", 104, 200);
    }
    if (tick == 30)
    {
        expect("two who were stacked have parted", z_of("thug") != 200 || gap_between("player", "thug") > 20, 1);
        changeentityproperty(take_player(100), "weapon", 1);
        place(the("thug"), 160, 0, 200);
    }
    if (tick > 30 && tick < 90) step("thug", -1);
    if (tick == 90)
    {
        expect_model("armed", "fencer");
        expect("an enemy is stopped at the two half widths", trunc(gap_between("player", "thug") * 10 + 0.5), 227);
        expect("and walks the player back", x_of("player") < 90, 1);
        changeentityproperty(take_player(100), "weapon", 0);
        place(the("thug"), 160, 0, 200);
        hold_keys(K("FLAG_MOVERIGHT"));
    }
    if (tick > 90 && getentityproperty(the("player"), "grabbing") == the("thug"))
    {
        expect_about("the engine's grab distance", gap_between("player", "thug"), 36);
        finish();
    }
}
