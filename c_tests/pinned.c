/* Long scenes and a snapshot, whose results are pinned for every platform and every SIMD path.
 * `pinned record` writes those in tests/frozen afresh, and `pinned record-firm` those of the firm
 * crowds. The host's own arithmetic is one addition at a time, which rounds the same way even on an x87. */
#include "firm_crowd.h"

#define HASHES "tests/frozen/pinned.txt"
#define FIRM_HASHES "tests/frozen/firm.txt"
#define SNAPSHOT "tests/frozen/pinned.snapshot"

enum { MAX_BODIES = 1600, MODELS = 3, ANIMATIONS = 3, FRAMES = 4, MAX_EVENTS = 65536, MAX_SNAPSHOT = 65536 };
enum { EVERY_OPTION = 15, OPTIONAL_EVENTS = 31, PLAYER = 2, ENEMY = 4, OBSTACLE = 32 };

typedef struct {
    const char *name;
    int bodies, width, steps;
    uint32_t dialect, options;
    int solids, blocking_hook;
} scene;

static const scene SCENES[] = {
    {"original", 40, 400, 2000, CLINCH_DIALECT_OPENBOR_4, 0, 0, 0},
    {"extended", 40, 400, 2000, CLINCH_DIALECT_SPEC, EVERY_OPTION, 1, 1},
    {"crowd", MAX_BODIES, 12000, 30, CLINCH_DIALECT_OPENBOR_6391, 0, 0, 0},
    {"solid_crowd", MAX_BODIES, 12000, 30, CLINCH_DIALECT_SPEC, EVERY_OPTION, 1, 0},
};
static const scene SAVED = {"saved", 40, 400, 200, CLINCH_DIALECT_SPEC, EVERY_OPTION, 1, 0};

/* All that a host would save beside the snapshot. */
static struct game {
    clinch_body bodies[MAX_BODIES];
    clinch_entity entities[MAX_BODIES];
    uint64_t dice, hash;
    uint32_t kinds_seen;
} game;
static clinch_world *world;
static clinch_box_set models[MODELS];
static int recording;

static int roll(int sides)
{
    game.dice = game.dice * UINT64_C(6364136223846793005) + 1;
    return (int)((game.dice >> 33) % (uint64_t)sides);
}

static float sixteenths(int least, int greatest) { return (float)(least * 16 + roll((greatest - least) * 16 + 1)) / 16; }

static void mix(uint32_t word)
{
    game.hash = (game.hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    game.hash ^= game.hash >> 29;
}

static void mix_float(const float *number)
{
    uint32_t bits;
    memcpy(&bits, number, sizeof bits);
    mix(bits);
}

static int32_t frame_count(void *context, clinch_entity entity, void *user, int32_t animation)
{
    (void)context, (void)entity;
    return animation == ANIMATIONS - 1 && ((clinch_body *)user - game.bodies) % 3 == 0 ? 0 : FRAMES;
}

static float blocking(void *context, const clinch_move *move, uint64_t *blocker)
{
    (void)context;
    *blocker = 9;
    return move->from[CLINCH_AXIS_X] < 300 && move->to[CLINCH_AXIS_X] >= 300 ? 0.25f : 1.0f;
}

static void declare(clinch_owner owner, int model, int solids)
{
    for (int animation = 0; animation < ANIMATIONS; animation++) {
        OK(clinch_box_start(world, owner, animation, 0, 1, 0));
        OK(clinch_box_bounds(world, owner, -12, 14 + model, -4, 40, -6, 6, CLINCH_TEMPLATE_PASSIVE));
        OK(clinch_box_attempt(world, owner, CLINCH_AXIS_Z, -0.3f, 0.1f, 0.3f));
        OK(clinch_box_end(world, owner));
        OK(clinch_box_start(world, owner, animation, 1 + animation % 2, 0, 0));
        OK(clinch_box_bounds(world, owner, 0, 30, 0, 60, -8, 8, CLINCH_TEMPLATE_ATTACK));
        OK(clinch_box_attempt(world, owner, CLINCH_AXIS_X, 1.7f, 2.1f, 5.3f));
        OK(clinch_box_attempt(world, owner, CLINCH_AXIS_Y, 0, model ? 0.0f : 0.9f, -0.7f));
        OK(clinch_box_rebound(world, owner, CLINCH_AXIS_X, -0.3f, -0.6f, -0.9f));
        OK(clinch_box_end(world, owner));
        OK(clinch_boxes_multiple(world, owner, animation, animation == 1));
        if (!solids) continue;
        OK(clinch_box_start(world, owner, animation, 0, 2, 0));
        OK(clinch_box_bounds(world, owner, -7, 8, 0, 50, -4, 4, CLINCH_TEMPLATE_NONE));
        OK(clinch_box_permissions(world, owner, CLINCH_TARGET_ALL));
        OK(clinch_box_solid(world, owner, model ? CLINCH_SOLID_XZ : CLINCH_SOLID_X));
        OK(clinch_box_priority(world, owner, animation == 2));
        OK(clinch_box_end(world, owner));
    }
}

static void spawn(const scene *s, int i)
{
    static const clinch_footprint ledge = {-15, 8, 0, 0, 30, 30, 16, 20};
    clinch_body *body = &game.bodies[i];
    OK(clinch_body_init(body, sizeof *body));
    body->x = sixteenths(1, s->width - 1);
    body->z = sixteenths(0, 60);
    body->type = i % 13 == 12 ? OBSTACLE : i % 2 ? ENEMY : PLAYER;
    body->can_damage = (PLAYER | ENEMY) & ~body->type;
    body->flags = CLINCH_BODY_VULNERABLE | (i % 17 == 16 ? CLINCH_BODY_PLATFORM : 0);
    body->platform = ledge;
    body->height = 50, body->reach_x = 9, body->reach_z = 3;
    OK(clinch_entity_add(world, body, body, (uint64_t)i, &game.entities[i]));
    if (i % 10 == 9) {
        declare(game.entities[i], 1, s->solids);
    } else {
        OK(clinch_boxes_use(world, game.entities[i], models[i % MODELS]));
    }
    OK(clinch_defaults_weight(world, game.entities[i], sixteenths(0, 3)));
}

/* Targets have lower numbers than their followers, so there are chains and no cycles. */
static void rebind(int follower)
{
    clinch_bind bind;
    OK(clinch_bind_init(&bind, sizeof bind));
    bind.target = follower && roll(4) == 0 ? game.entities[roll(follower)] : 0;
    bind.config = CLINCH_BIND_XYZ_TARGET | (roll(2) ? CLINCH_BIND_ANIMATION_TARGET | CLINCH_BIND_FRAME_TARGET : 0);
    bind.direction = roll(7) - 2;
    bind.offset_x = roll(41) - 20;
    bind.sort_id = roll(3) - 1;
    bind.meta_tag = -follower;
    OK(clinch_bind_set(world, game.entities[follower], &bind));
}

/* Returns 0 if this CPU lacks the path. */
static int begin(const scene *s, uint32_t path)
{
    static clinch_footprint walls[MAX_BODIES / 20];
    clinch_hooks hooks;
    clinch_world_destroy(world);
    OK(clinch_world_create(1, &world));
    if (clinch_setting_set(world, CLINCH_SETTING_SIMD, path) == CLINCH_ERROR_UNSUPPORTED) return 0;
    memset(&game, 0, sizeof game);
    OK(clinch_hooks_init(&hooks, sizeof hooks));
    hooks.frame_count = frame_count;
    hooks.blocking = s->blocking_hook ? blocking : NULL;
    OK(clinch_world_set_hooks(world, &hooks));
    OK(clinch_setting_set(world, CLINCH_SETTING_DIALECT, s->dialect));
    OK(clinch_setting_set(world, CLINCH_SETTING_OPTIONS, s->options));
    OK(clinch_setting_set(world, CLINCH_SETTING_EVENTS, OPTIONAL_EVENTS));
    OK(clinch_setting_set(world, CLINCH_SETTING_EVENT_CAPACITY, MAX_EVENTS));
    OK(clinch_defaults_attempt(world, CLINCH_WORLD, CLINCH_AXIS_X, -0.45f, 0.05f, 0.45f));
    OK(clinch_limits_set(world, 0, (float)s->width, 0, 60));
    for (int i = 0; i < s->bodies / 20; i++) {
        clinch_footprint wall = {(float)(90 + 150 * i), 45, 11, 0, 33, 19, 27, 35};
        walls[i] = wall;
    }
    OK(clinch_walls_set(world, walls, (uint32_t)s->bodies / 20));
    for (int model = 0; model < MODELS; model++) {
        OK(clinch_box_set_create(world, &models[model]));
        declare(models[model], model, s->solids);
        if (model) OK(clinch_box_set_seal(world, models[model]));
    }
    for (int i = 0; i < s->bodies; i++) spawn(s, i);
    for (int i = 0; i < s->bodies; i++) rebind(i);
    return 1;
}

static void wander(const scene *s, clinch_body *body)
{
    body->x += sixteenths(-1, 1);
    if (roll(3) == 0) body->frame = (body->frame + 1) % FRAMES;
    if (roll(40)) return;
    body->animation = roll(ANIMATIONS);
    body->facing = (uint32_t)roll(2);
    body->y = roll(4) ? 0 : sixteenths(0, 40);
    body->flags = (body->flags & ~CLINCH_BODY_IN_AIR) | (body->y > 0 ? CLINCH_BODY_IN_AIR : 0);
    if (roll(8) == 0) body->x = sixteenths(1, s->width - 1);
}

static void mix_results(const scene *s)
{
    static clinch_event events[MAX_EVENTS];
    uint32_t count = 0;
    OK(clinch_events_get(world, 0, events, sizeof *events, MAX_EVENTS, &count));
    for (const clinch_event *event = events; event < events + count; event++) {
        game.kinds_seen |= event->kind;
        mix(event->kind), mix((uint32_t)event->code), mix(event->slot), mix(event->axes);
        mix((uint32_t)((clinch_body *)event->user - game.bodies));
        for (int axis = 0; axis < 3; axis++) mix_float(&event->position[axis]);
    }
    for (const clinch_body *body = game.bodies; body < game.bodies + s->bodies; body++) {
        mix_float(&body->x), mix_float(&body->y), mix_float(&body->z);
        mix(body->facing), mix((uint32_t)body->sort_id), mix((uint32_t)body->animation), mix((uint32_t)body->frame);
    }
}

static void play(const scene *s, int first_step)
{
    for (int step = first_step; step < first_step + s->steps; step++) {
        for (int i = 0; i < s->bodies; i++) wander(s, &game.bodies[i]);
        int chosen = roll(s->bodies);
        if (step % 16 == 5) {
            OK(clinch_entity_remove(world, game.entities[chosen]));
            spawn(s, chosen);
        }
        rebind(chosen);
        OK(clinch_tick(world, (uint64_t)step));
        mix_results(s);
    }
}

static void matches_file(const char *path, const void *bytes, size_t size)
{
    static char pinned[MAX_SNAPSHOT];
    FILE *file = fopen(path, recording ? "wb" : "rb");
    if (!CHECK(file)) return;
    if (recording) {
        CHECK(fwrite(bytes, 1, size, file) == size);
    } else if (!CHECK(fread(pinned, 1, sizeof pinned, file) == size && !memcmp(pinned, bytes, size))) {
        printf("  %s differs\n", path);
    }
    CHECK(fclose(file) == 0);
}

static int print_hash(char *line, const char *name, uint64_t hash)
{
    return sprintf(line, "%s %08lx%08lx\n", name, (unsigned long)(hash >> 32), (unsigned long)(uint32_t)hash);
}

static void the_scenes_end_in_the_pinned_hashes(void)
{
    int paths = 0;
    for (uint32_t path = CLINCH_SIMD_SCALAR; path <= CLINCH_SIMD_NEON; path++) {
        char text[256], *end = text;
        for (const scene *s = SCENES; s < SCENES + sizeof SCENES / sizeof *SCENES && begin(s, path); s++) {
            play(s, 0);
            CHECK(game.kinds_seen == OPTIONAL_EVENTS);
            end += print_hash(end, s->name, game.hash);
        }
        if (end == text) continue;
        printf("SIMD path %d:\n%s", (int)path, text);
        matches_file(HASHES, text, strlen(text));
        paths++;
    }
#if defined __x86_64__ || defined __i386__ || defined __aarch64__
    CHECK(paths >= 2);
#endif
    CHECK(paths >= 1);
}

static void the_firm_crowds_end_in_the_pinned_hashes(void)
{
    static crowd firm;
    for (uint32_t path = CLINCH_SIMD_SCALAR; path <= CLINCH_SIMD_NEON; path++) {
        char text[256], *end = text;
        for (const crowd_scene *s = crowd_scenes; s < crowd_scenes + CROWD_SCENES; s++) {
            crowd_open(&firm, s);
            if (clinch_setting_set(firm.world, CLINCH_SETTING_SIMD, path) == CLINCH_OK) {
                while (firm.state.frame < s->frames) crowd_play_frame(&firm);
                crowd_check_it_was_lively(&firm);
                end += print_hash(end, s->name, firm.state.hash);
            }
            clinch_world_destroy(firm.world);
        }
        if (end == text && path != CLINCH_SIMD_SCALAR) continue;
        printf("SIMD path %d:\n%s", (int)path, text);
        matches_file(FIRM_HASHES, text, strlen(text));
    }
}

static int32_t find_by_key(void *context, uint64_t key, clinch_entity entity, clinch_pointers *pointers)
{
    (void)context, (void)entity;
    pointers->user = pointers->body = &game.bodies[key];
    return 1;
}

static void the_snapshot_has_the_pinned_bytes_and_plays_on_in_a_new_world(void)
{
    static char snapshot[MAX_SNAPSHOT];
    static struct game saved;
    for (uint32_t path = CLINCH_SIMD_SCALAR; path <= CLINCH_SIMD_NEON; path++) {
        uint32_t size = 0;
        if (!begin(&SAVED, path)) continue;
        play(&SAVED, 0);
        OK(clinch_snapshot_save(world, snapshot, sizeof snapshot, &size));
        matches_file(SNAPSHOT, snapshot, size);
        saved = game;
        play(&SAVED, SAVED.steps);
        uint64_t unbroken = game.hash;

        begin(&SAVED, CLINCH_SIMD_AUTO);
        game = saved;
        OK(clinch_snapshot_restore(world, snapshot, size, find_by_key, NULL));
        play(&SAVED, SAVED.steps);
        CHECK(game.hash == unbroken);
    }
}

int main(int argc, char **argv)
{
    if (argc > 1 && !strcmp(argv[1], "record")) {
        recording = 1;
        RUN(the_scenes_end_in_the_pinned_hashes);
        RUN(the_snapshot_has_the_pinned_bytes_and_plays_on_in_a_new_world);
        recording = 0;
    }
    if (argc > 1 && !strcmp(argv[1], "record-firm")) {
        recording = 1;
        RUN(the_firm_crowds_end_in_the_pinned_hashes);
        recording = 0;
    }
    RUN(the_firm_crowds_end_in_the_pinned_hashes);
    RUN(the_scenes_end_in_the_pinned_hashes);
    RUN(the_snapshot_has_the_pinned_bytes_and_plays_on_in_a_new_world);
    clinch_world_destroy(world);
    return finish();
}
