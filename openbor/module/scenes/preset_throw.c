// A grabbed enemy is lifted by his own point, and then thrown over the holder's back.
// player: brawler

#include "data/scripts/preset_tools.h"

void expect_held(char label, int is_held)
{
    expect(label + ", his holder", dc_space_holder(the("thug")) == the("player"), is_held);
    expect(label + ", whom the player holds", dc_space_held(the("player")) == the("thug"), is_held);
}

void on_tick(int tick)
{
    if (tick == 1)
    {
        use_preset(DC_SPACE_PRESET_BRAWLER);
        take_player(190);
        create("thug", "thug", 230, 200);
        changeentityproperty(the("thug"), "noaicontrol", 0);
        act_as("thug");
        dc_space_point(2, 0, 45, 0, NULL(), NULL(), NULL(), DC_SPACE_EVERY_ANIMATION);
        expect_held("free", 0);
        hold_keys(K("FLAG_MOVERIGHT"));
    }
    if (counted("throw") || getentityproperty(the("player"), "grabbing") == the("thug")) count("throw");
    int age = counted("throw");
    if (age == 1)
    {
        expect_held("grabbed", 1);
        hold_keys(0);
        place(take_player(200), 200, 0, 200);
        performattack(the("player"), K("ANI_FOLLOW3"));
    }
    if (age == 5)
    {
        expect_held("lifted", 1);
        expect_at("his neck is in the hand", "thug", 230, 25, 201);
    }
    if (age == 15)
    {
        expect_held("thrown", 0);
        expect("the damage", getentityproperty(the("thug"), "health"), 82);
        expect("he flies backward", getentityproperty(the("thug"), "xdir"), -2);
        expect("and rises", y_of("thug") > 25, 1);
    }
    if (age == 200)
    {
        expect("he lands behind the holder", x_of("thug") < 150, 1);
        expect("on the ground", y_of("thug"), 0);
        finish();
    }
}
