/* Uses a library whose runtime is hidden beside one that is as rustc left it. The first is clinch, or
 * with CATCHER one that shows that a hidden runtime still catches a panic. */
#include <clinch.h>
#include <stdio.h>

int raw_catch(void);
int clinch_hidden_catch(void);

int main(void)
{
#if defined CATCHER
    if (clinch_hidden_catch() != 1) return 1;
#else
    clinch_world *world;
    if (clinch_world_create(0, &world) != CLINCH_OK || clinch_tick(world, 0) != CLINCH_OK) return 1;
    clinch_world_destroy(world);
#endif
    if (raw_catch() != 1) return 1;
    puts("both work");
    return 0;
}
