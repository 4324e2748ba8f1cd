// Dust rises where a grounded body was pushed to, once in each dust window, and is not pushed.
// A dust model that is missing is logged only if a script chose it.
// log: clinch: .*dust model "cloud" is not loaded

#define SCENE_HAS_HOOKS
#include "data/scripts/box_tools.h"

void on_hook(char hook, void self)
{
    if (hook == "spawn" && getentityproperty(self, "name") == "puff")
    {
        count("puffs");
        setglobalvar("puff", self);
        expect_at("where the thug is", "puff", x_of("thug"), 0, 200);
        if (the("deadly")) killentity(the("hero"));
    }
}

void on_tick(int tick)
{
    if (tick == 1)
    {
        create("hero", "hero", 200, 200);
        create("thug", "thug", 200, 200);
    }
    if (tick == 7) dc_space_config_dust_model("cloud");
    if (tick == 15)
    {
        loadmodel("puff");
        dc_space_config_dust_model("puff");
    }
    if (tick == 35)
    {
        expect("puffs at 18, 24 and 33", counted("puffs"), 3);
        expect_x("dust in the passive box causes no recoil", "hero", 200);
        dc_space_config_dust_interval(1);
    }
    if (tick == 44)
    {
        expect("and at 36, 39 and 42", counted("puffs"), 6);
        setglobalvar("deadly", 1);
    }
    if (tick == 100)
    {
        expect("the last puff's script removed the hero", counted("puffs"), 7);
        expect("dust goes when its animation ends", openborvariant("count_entities"), 2);
        finish();
    }
}
