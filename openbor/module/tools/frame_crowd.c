// Level script: spawns a crowd for bench_frames.py. bench.h defines ENTITIES, FLOOR_WIDTH and equip().

#include "data/scripts/bench.h"

void main()
{
    int i;
    loadmodel("leader");
    for (i = 0; i < ENTITIES; i++)
    {
        clearspawnentry();
        setspawnentry("name", "leader");
        setspawnentry("coords", 0, 200, 0);
        void e = spawn();
        changeentityproperty(e, "position", 20.0 + i * (FLOOR_WIDTH - 40.0) / ENTITIES, 160 + i * 37 % 100, 0);
        // Left to the engine, it would walk, and be removed once it is out of view.
        changeentityproperty(e, "noaicontrol", 1);
        changeentityproperty(e, "velocity", 0, 0, 0);
        equip(e, i);
    }
}
