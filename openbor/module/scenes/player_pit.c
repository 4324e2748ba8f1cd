// A hole does not block a push: the player is pushed over its edge, and falls.
// player: brawler
// level: hole 240 260 0 0 120 120 100

#include "data/scripts/player_tools.h"

void on_tick(int tick)
{
    if (tick == 1)
    {
        push_by_hand();
        take_player(230);
        create("thug", "thug", 220, 200);
        give_body_box("thug", 30, 8);
        dc_space_update(the("thug"));
    }
    if (tick == 30)
    {
        expect_at("pushed up to the edge", "player", 238, 0, 200);
        dc_space_update(the("thug"));
    }
    if (tick == 60)
    {
        expect_x("pushed over it", "player", 246);
        expect("he falls", y_of("player") < -5, 1);
        finish();
    }
}
