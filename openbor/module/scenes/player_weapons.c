// The boxes of an animation that plays on through a weapon change stay with it.
// player: brawler

#include "data/scripts/player_tools.h"

// Sweeps once, and checks how far a thug ahead, one behind and one far ahead are pushed.
void expect_pushes(char label, int ahead, int behind, int far)
{
    take_player(200);
    place(the("ahead"), 250, 0, 200);
    place(the("behind"), 150, 0, 200);
    place(the("far"), 300, 0, 200);
    dc_space_update(the("player"));
    expect_x(label, "ahead", 250 + ahead);
    expect_x(label, "behind", 150 + behind);
    expect_x(label, "far", 300 + far);
}

void shove_unarmed(void player)
{
    changeentityproperty(player, "weapon", 0);
    play(player, "ANI_IDLE");
    play(player, "ANI_FOLLOW1");
    expect_pushes("unarmed", 1, 0, 0);
}

void try_changes(void player)
{
    shove_unarmed(player);
    changeentityproperty(player, "weapon", 2);
    expect_model("the second weapon", "lancer");
    expect_pushes("the held frame keeps its box", 1, 0, 0);
    updateframe(player, 1);
    expect_pushes("the weapon's own box replaces it", 0, 0, 1);

    shove_unarmed(player);
    changeentityproperty(player, "weapon", 1);
    expect_pushes("a shared animation keeps its box", 1, 0, 0);
    updateframe(player, 1);
    expect_pushes("and its next frame adds to it", 1, 1, 0);
    changeentityproperty(player, "weapon", 0);
    expect_pushes("both outlast the weapon", 1, 1, 0);
}

void on_tick(int tick)
{
    if (tick == 1)
    {
        push_by_hand();
        dc_space_default_attempt_x(1, 1, 1);
        create("ahead", "thug", 0, 200);
        create("behind", "thug", 0, 200);
        create("far", "thug", 0, 200);
        try_changes(take_player(200));
        shove_unarmed(the("player"));
        changeentityproperty(the("player"), "weapon", 2);
        play(the("player"), "ANI_IDLE");
    }
    if (tick == 2)
    {
        play(the("player"), "ANI_FOLLOW1");
        expect_pushes("the old box ended with its animation", 0, 0, 0);
        changeentityproperty(the("player"), "weapon", 0);
        play(the("player"), "ANI_IDLE");
        create("sword", "sword", 200, 200);
    }
    if (tick == 10) tap_key("FLAG_ATTACK");
    if (tick == 60)
    {
        expect_model("a weapon is picked up", "fencer");
        play(the("player"), "ANI_FOLLOW1");
        expect_pushes("armed from the floor", 1, 0, 0);
        finish();
    }
}
