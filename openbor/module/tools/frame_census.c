// Level script for bench_frames.py: near the end, logs how many entities live and how many are bound.

#include "data/scripts/run.h"

void main()
{
    int living = 0;
    int bound = 0;
    int i;
    if (openborvariant("elapsed_time") < MAX_TICKS - 4 || getglobalvar("counted")) return;
    setglobalvar("counted", 1);
    for (i = 0; i < openborvariant("ent_max"); i++)
    {
        if (!getentityproperty(getentity(i), "exists")) continue;
        living++;
        if (getentityproperty(getentity(i), "bound")) bound++;
    }
    log("@census " + living + " " + bound + "\n");
}
