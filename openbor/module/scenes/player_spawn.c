// The level hands the player a weapon after his spawn script. That script's defaults outlast it, and
// any other weapon. Those that are set under a weapon go with it.
// player: brawler
// level: setweap 1

#define SCENE_HAS_HOOKS
#include "data/scripts/player_tools.h"

void on_hook(char hook, void self)
{
    if (hook == "spawn") dc_space_entity_attempt_x(self, 5, 5, 5);
}

void on_tick(int tick)
{
    push_by_hand();
    dc_space_default_attempt_x(1, 1, 1);
    void player = take_player(200);
    create("thug", "thug", 210, 200);
    expect_model("the level's weapon", "fencer");
    play(player, "ANI_FOLLOW1");
    dc_space_update(player);
    expect_x("the spawn script's strength", "thug", 215);
    changeentityproperty(player, "weapon", 0);
    expect_model("the weapon is lost", "brawler");
    dc_space_update(player);
    expect_x("still the spawn script's", "thug", 220);
    changeentityproperty(player, "weapon", 1);
    dc_space_entity_attempt_z(player, 2, 2, 2);
    dc_space_update(player);
    expect_at("with the weapon's own default", "thug", 225, 0, 202);
    changeentityproperty(player, "weapon", 0);
    dc_space_update(player);
    expect_at("and without it", "thug", 230, 0, 202);
    finish();
}
