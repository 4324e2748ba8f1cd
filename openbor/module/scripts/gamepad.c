// The player's update script. It gives him the keys that the scene asked for, just before he
// reads them.

#include "data/scripts/tools.h"

void main()
{
    int tapped = 0;
    if (openborvariant("elapsed_time") < counted("end of the tap")) tapped = counted("tapped keys");
    changeplayerproperty(0, "keys", counted("held keys") | tapped);
    changeplayerproperty(0, "playkeys", tapped);
}
