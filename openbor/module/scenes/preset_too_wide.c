// A body that a script makes too wide to grab through gets its line in the log under a preset too.
// player: brawler
// log: solid box: model thug, animation idle, frame 0: too wide to grab .* 30.0, .* 32.0 apart

#include "data/scripts/preset_tools.h"

void on_tick(int tick)
{
    if (tick == 1)
    {
        use_preset(DC_SPACE_PRESET_BRAWLER);
        dc_space_body("thug", DC_SPACE_BODY_WIDTH, 40);
        take_player(100);
        create("thug", "thug", 150, 200);
        hold_keys(K("FLAG_MOVERIGHT"));
    }
    if (tick == 200)
    {
        expect("no grab", is_some(getentityproperty(the("player"), "grabbing")), 0);
        expect("the enemy is walked along instead", x_of("thug") > 170, 1);
        finish();
    }
}
