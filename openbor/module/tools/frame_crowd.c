// Level script: spawns a crowd for bench_frames.py. bench.h defines ENTITIES, FLOOR_WIDTH and equip().

#include "data/scripts/bench.h"

void main()
{
    void previous = NULL();
    int i;
    loadmodel("leader");
    for (i = 0; i < ENTITIES; i++)
    {
        clearspawnentry();
        setspawnentry("name", "leader");
        setspawnentry("coords", 0, 200, 0);
        void e = spawn();
        changeentityproperty(e, "position", 20.0 + i * (FLOOR_WIDTH - 40.0) / ENTITIES, 160 + i * 37 % 100, 0);
        equip(e, previous, i);
        previous = e;
    }
}
