// The two parties of the engine's own grab are one body: a push on either moves both.
// player: brawler
// level: wall 300 260 0 0 40 40 100 200

#include "data/scripts/player_tools.h"

// Sweeps the holder's box once, from just behind the player.
void push_the_player()
{
    place(the("holder"), x_of("player") - 10, 0, 200);
    dc_space_update(the("holder"));
    place(the("holder"), 20, 0, 250);
}

void on_tick(int tick)
{
    if (tick == 1)
    {
        push_by_hand();
        take_player(100);
        create("thug", "thug", 150, 200);
        create("holder", "thug", 20, 250);
        give_body_box("holder", 20, 8);
        hold_keys(K("FLAG_MOVERIGHT"));
    }
    if (getentityproperty(the("player"), "grabbing") == the("thug"))
    {
        hold_keys(0);
        place(the("player"), 200, 0, 200);
        place(the("thug"), 236, 0, 200);
        push_the_player();
        expect_x("the pushed one moves", "player", 208);
        expect_x("his victim goes with him", "thug", 244);
        place(the("player"), 260, 0, 200);
        place(the("thug"), 296, 0, 200);
        push_the_player();
        expect_x("a wall stops the victim", "thug", 296);
        expect_x("and so stops both", "player", 260);
        finish();
    }
}
