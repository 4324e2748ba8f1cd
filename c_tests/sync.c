/* A sync test: one peer plays straight on, and the other rolls back 8 frames on every frame. */
#include "firm_crowd.h"
#include "netplay.h"

enum { FRAMES = 600, ROLLBACK = 8, RING = ROLLBACK + 1 };
enum {
    PAIRWISE_OPTIONS = CLINCH_OPTION_CHAIN_ORDER | CLINCH_OPTION_SPARE_BOUND_PAIRS | CLINCH_OPTION_SWEPT_MOVES |
                       CLINCH_OPTION_PARTIAL_MOVES
};

static peer steady, rolling;
static frozen saves[RING];
static game games[RING];
static uint64_t sums[RING];

static int in_step(void)
{
    uint32_t at = rolling.game.frame % RING;
    return CHECK(world_checksum(&rolling) == sums[at] && !memcmp(&rolling.game, &games[at], sizeof(game)));
}

static void stay_in_step(uint32_t options)
{
    uint32_t frame;
    start_peer(&steady, options), start_peer(&rolling, options);
    for (frame = 0; frame < FRAMES; frame++) {
        memcpy(&games[frame % RING], &steady.game, sizeof(game));
        sums[frame % RING] = world_checksum(&steady);
        if (frame >= ROLLBACK) thaw(&rolling, &saves[(frame - ROLLBACK) % RING]);
        while (in_step() && rolling.game.frame <= frame) {
            freeze(&rolling, &saves[rolling.game.frame % RING]);
            if (rolling.game.frame == frame) break;
            play_frame(&rolling);
        }
        play_frame(&steady);
    }
    CHECK(rolling.game.frame == FRAMES - 1);
    CHECK(steady.game.spawns > 200 && steady.game.removals > 200 && steady.game.rebinds > 200);
    CHECK(steady.game.declarations > 200 && steady.game.contacts > 2000);
    clinch_world_destroy(steady.world), clinch_world_destroy(rolling.world);
}

static void with_no_option(void) { stay_in_step(0); }

static void with_pairwise_solids(void) { stay_in_step(PAIRWISE_OPTIONS); }

static void with_firm_solids(void) { stay_in_step(CLINCH_OPTION_FIRM_SOLIDS); }

static void with_every_option(void) { stay_in_step(2 * CLINCH_OPTION_LEDGE_GUARD - 1); }

typedef struct saved_crowd {
    crowd_state state;
    uint32_t size;
    unsigned char snapshot[SNAPSHOT_ROOM];
} saved_crowd;

static int32_t find_member(void *context, uint64_t key, clinch_entity entity, clinch_pointers *pointers)
{
    crowd_state *state = (crowd_state *)context;
    pointers->user = pointers->body = &state->bodies[key];
    return state->ids[key] == entity;
}

/* The rolling peer first plays a frame that never was, as after a wrong guess at an input. Now and
 * then it starts from a new world, where nothing but the snapshot can tell it of the past. */
static void roll_a_crowd_back(const crowd_scene *scene)
{
    static saved_crowd ring[RING];
    static crowd straight, replayed;
    crowd_open(&straight, scene), crowd_open(&replayed, scene);
    for (uint32_t frame = 0; frame < scene->frames; frame++) {
        saved_crowd *latest = &ring[frame % RING], *oldest = &ring[frame < ROLLBACK ? 0 : (frame - ROLLBACK) % RING];
        uint64_t sums_of[2] = {0, 1};
        latest->state = straight.state;
        OK(clinch_snapshot_save(straight.world, latest->snapshot, SNAPSHOT_ROOM, &latest->size));
        crowd_play_frame(&straight);

        replayed.state.dice ^= frame;
        crowd_play_frame(&replayed);
        if (frame % 16 == 15) clinch_world_destroy(replayed.world), crowd_open(&replayed, scene);
        replayed.state = oldest->state;
        OK(clinch_snapshot_restore(replayed.world, oldest->snapshot, oldest->size, find_member, &replayed.state));
        while (replayed.state.frame <= frame) crowd_play_frame(&replayed);

        OK(clinch_snapshot_checksum(straight.world, &sums_of[0]));
        OK(clinch_snapshot_checksum(replayed.world, &sums_of[1]));
        if (!CHECK(sums_of[0] == sums_of[1] && straight.state.hash == replayed.state.hash)) {
            printf("  %s differs on frame %d\n", scene->name, (int)frame);
            break;
        }
    }
    crowd_check_it_was_lively(&straight);
    clinch_world_destroy(straight.world), clinch_world_destroy(replayed.world);
}

static void with_firm_crowds(void)
{
    for (int i = 0; i < CROWD_SCENES; i++) roll_a_crowd_back(&crowd_scenes[i]);
}

int main(void)
{
    RUN(with_no_option);
    RUN(with_pairwise_solids);
    RUN(with_firm_solids);
    RUN(with_every_option);
    RUN(with_firm_crowds);
    return finish();
}
