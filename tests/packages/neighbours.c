/* Uses clinch beside two other Rust libraries: one as rustc left it, and one whose runtime is hidden. */
#include <clinch.h>
#include <stdio.h>

int raw_catch(void);
int clinch_hidden_catch(void);

int main(void)
{
    clinch_world *world;
    if (clinch_world_create(0, &world) != CLINCH_OK || clinch_tick(world, 0) != CLINCH_OK) return 1;
    clinch_world_destroy(world);
    printf("%d panics were caught\n", raw_catch() + clinch_hidden_catch());
    return 0;
}
