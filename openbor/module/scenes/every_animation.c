// A box that the spawn script declares for every animation acts in each, with any weapon.
// player: brawler
// level: setweap 1

#define SCENE_HAS_HOOKS
#include "data/scripts/player_tools.h"

void on_hook(char hook, void self)
{
    if (hook != "spawn") return;
    setlocalvar("self", self);
    dc_space_start(2, DC_SPACE_EVERY_ANIMATION);
    dc_space_setup_bounds(-40, -1, 0, 44, -10, 10, DC_SPACE_TEMPLATE_PASSIVE);
    dc_space_setup_attempt_x(-3, -3, -3);
    dc_space_end();
}

void expect_pushed_back(char label, char animation, int distance)
{
    play(take_player(200), animation);
    place(the("thug"), 180, 0, 200);
    dc_space_update(the("player"));
    expect_x(label, "thug", 180 - distance);
}

void on_tick(int tick)
{
    push_by_hand();
    create("thug", "thug", 180, 200);
    expect_pushed_back("walking with the level's weapon", "ANI_WALK", 3);
    changeentityproperty(the("player"), "weapon", 0);
    expect_pushed_back("unarmed", "ANI_IDLE", 3);
    expect_pushed_back("beside an animation's own box", "ANI_FOLLOW1", 3);
    act_as("player");
    dc_space_stop(2, DC_SPACE_EVERY_ANIMATION);
    expect_pushed_back("stopped", "ANI_WALK", 0);
    finish();
}
