// What the scenes with a preset share.

#include "data/scripts/player_tools.h"

void use_preset(int preset)
{
    dc_space_config_preset(preset);
    dc_space_config_dust_model(NULL());
}

// Firm solids can rest a few float steps apart, so positions are checked to the nearest pixel.
void expect_about(char label, float actual, int expected)
{
    expect(label, trunc(actual + 0.5), expected);
}

float gap_between(char left, char right)
{
    return x_of(right) - x_of(left);
}

void step(char name, float x)
{
    place(the(name), x_of(name) + x, y_of(name), z_of(name));
}
