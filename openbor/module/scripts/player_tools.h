// What the scenes with a real player share.

#include "data/scripts/box_tools.h"

// Files the first player under "player", and stands him at this X, facing right.
void take_player(float x)
{
    setglobalvar("player", getplayerproperty(0, "entity"));
    place(the("player"), x, 0, 200);
    face(the("player"), RIGHT);
    return the("player");
}

// Holds the engine's FLAG_ keys until the next call.
void hold_keys(int keys)
{
    setglobalvar("held keys", keys);
}

// Presses a key for four ticks, since a player does not read his keys in every tick.
void tap_key(char key)
{
    setglobalvar("end of the tap", openborvariant("elapsed_time") + 4);
    setglobalvar("tapped keys", openborconstant(key));
}

void expect_model(char label, char model)
{
    expect(label + ", the model is " + model, getentityproperty(the("player"), "model") == model, 1);
}

// Gives the animation that plays a passive box: solid if `strength` is 0, and ordinary if not.
void give_body_box(char name, int half_width, float strength)
{
    act_as(name);
    dc_space_start(0, DC_SPACE_RESET);
    dc_space_setup_bounds(0 - half_width, half_width, 0, 50, -6, 6, DC_SPACE_TEMPLATE_PASSIVE);
    dc_space_setup_attempt_x(0 - strength, strength, strength);
    if (strength == 0) dc_space_setup_solid(DC_SPACE_SOLID_X);
    dc_space_end();
}

// Makes an entity solid while it stands or walks.
void make_solid(char name, int half_width)
{
    play(the(name), "ANI_WALK");
    give_body_box(name, half_width, 0);
    play(the(name), "ANI_IDLE");
    give_body_box(name, half_width, 0);
}
