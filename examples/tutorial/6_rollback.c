#include "fighter.h"

/* Plays from the saved game, and returns a checksum of the world. */
uint64_t play_from(const saved_game *saved, unsigned rival_buttons, const char *label)
{
    restore(saved);
    for (int step = 0; step < 20; step++) {
        update(PRESS_RIGHT, rival_buttons);
    }
    show(label);
    uint64_t checksum;
    check(clinch_snapshot_checksum(world, &checksum));
    return checksum;
}

int main(void)
{
    open_game(100, 130);
    make_solid(hero);
    make_solid(rival);
    declare_points(hero);
    declare_points(rival);
    update(PRESS_GRAB, 0);
    saved_game saved;
    save(&saved);

    uint64_t first = play_from(&saved, PRESS_LEFT, "real");
    play_from(&saved, PRESS_RIGHT, "guessed");
    uint64_t again = play_from(&saved, PRESS_LEFT, "real");
    puts(first == again ? "in sync" : "out of sync");
    clinch_world_destroy(world);
    return 0;
}
