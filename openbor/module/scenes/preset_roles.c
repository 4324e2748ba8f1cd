// A preset keeps boxes off items, effects and the dead, and dc_space_body() overrules it.
// player: brawler
// log: clinch: dc_space_body: .*models.txt lists no model named "thgu"

#include "data/scripts/preset_tools.h"

void expect_ignored(char name, int ignored)
{
    int verdict = dc_space_explain(the("player"), the(name), 0, "verdict");
    expect("whether no box selects " + name, verdict == DC_SPACE_VERDICT_NEVER_TARGET, ignored);
}

void on_tick(int tick)
{
    if (tick == 1)
    {
        use_preset(DC_SPACE_PRESET_BRAWLER);
        changeentityproperty(take_player(200), "health", 50);
        create("apple", "apple", 204, 200);
        give_body_box("player", 20, 2);
    }
    if (tick == 30)
    {
        expect_x("a passive box does not recoil from an item", "player", 200);
        create("puff", "puff", 204, 200);
        create("crate", "crate", 190, 200);
        create("thug", "thug", 210, 200);
        expect_ignored("apple", 1);
        expect_ignored("puff", 1);
        expect_ignored("crate", 0);
        expect_ignored("thug", 0);
        dc_space_body(K("TYPE_ENEMY"), DC_SPACE_BODY_ROLE, DC_SPACE_ROLE_NEVER_TARGET);
        expect_ignored("thug", 1);
        dc_space_body("Thug", DC_SPACE_BODY_ROLE, DC_SPACE_ROLE_SOLID);
        expect_ignored("thug", 0);
        damageentity(the("thug"), the("player"), 1000, 1, K("ATK_NORMAL"));
        expect_ignored("thug", 1);
        dc_space_body(the("thug"), DC_SPACE_BODY_TARGET_WHEN_DEAD, 1);
        expect_ignored("thug", 0);
        dc_space_body(the("thug"), DC_SPACE_BODY_TARGET_WHEN_DEAD, NULL());
        expect("a model that is not loaded yet", dc_space_body("leader", DC_SPACE_BODY_WIDTH, 9), 1);
        expect("a misspelt model", dc_space_body("thgu", DC_SPACE_BODY_WIDTH, 9), 0);
        place(the("crate"), 400, 0, 240);
        tap_key("FLAG_ATTACK");
    }
    if (tick == 70)
    {
        expect("the apple is eaten", getentityproperty(the("player"), "health"), 70);
        finish();
    }
}
