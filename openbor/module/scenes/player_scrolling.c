// The limits of a push follow the view, as the player scrolls the level.
// player: brawler

#include "data/scripts/player_tools.h"

void on_tick(int tick)
{
    if (tick == 1)
    {
        push_by_hand();
        take_player(200);
        place(the("player"), 200, 0, 240);
        create_pair(0, 4);
        expect_push("the first screen's right edge", 458, 468, 454, 468);
        expect_push("room at its left", 70, 60, 70, 56);
        hold_keys(K("FLAG_MOVERIGHT"));
    }
    if (openborvariant("xpos") >= 100) hold_keys(0);
    if (tick == 500)
    {
        int view = trunc(openborvariant("xpos"));
        expect("the level has scrolled", view >= 100, 1);
        expect_push("the old edge is gone", 458, 468, 458, 472);
        expect_push("the new right edge", view + 458, view + 468, view + 454, view + 468);
        expect_push("the new left edge", view + 22, view + 12, view + 26, view + 12);
        finish();
    }
}
