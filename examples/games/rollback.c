#include "rollback.h"
#include <string.h>

void save_game(saved_game *saved, clinch_world *world, const void *state, size_t size)
{
    if (size > sizeof saved->state) must(world, CLINCH_ERROR_BUFFER_TOO_SMALL);
    memcpy(saved->state, state, size);
    must(world, clinch_snapshot_save(world, saved->snapshot, sizeof saved->snapshot, &saved->snapshot_size));
}

void restore_game(const saved_game *saved, clinch_world *world, void *state, size_t size)
{
    memcpy(state, saved->state, size);
    must(world, clinch_snapshot_restore(world, saved->snapshot, saved->snapshot_size, NULL, NULL));
}
