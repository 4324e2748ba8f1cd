// A passive box recoils from an item, until items are filtered out. Then the player can eat.
// player: brawler

#include "data/scripts/player_tools.h"

void on_tick(int tick)
{
    if (tick == 1)
    {
        changeentityproperty(take_player(200), "health", 50);
        create("apple", "apple", 204, 200);
        give_body_box("player", 20, 2);
    }
    if (tick == 60)
    {
        expect_x("the box recoils until the item is outside it", "player", 182);
        expect_x("an item cannot be pushed", "apple", 204);
        take_player(200);
        act_as("player");
        dc_space_start(0, DC_SPACE_RESET);
        dc_space_setup_bounds(-20, 20, 0, 50, -6, 6, DC_SPACE_TEMPLATE_PASSIVE);
        dc_space_setup_attempt_x(-2, 2, 2);
        dc_space_setup_type_exclude(K("TYPE_OBSTACLE") | K("TYPE_ITEM") | K("TYPE_NONE"));
        dc_space_end();
        create("thug", "thug", 190, 200);
    }
    if (tick == 120)
    {
        expect_x("no recoil from a filtered item", "player", 200);
        expect_x("the box still pushes an enemy", "thug", 178);
        tap_key("FLAG_ATTACK");
    }
    if (tick == 160)
    {
        expect("the apple is eaten", getentityproperty(the("player"), "health"), 70);
        finish();
    }
}
