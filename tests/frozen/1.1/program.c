/* A program written for release 1.1, and built against that release's header, which is beside it.
 * Every later 1.x library must give it the output in program.txt. Do not bring it up to date.
 *
 * `program save FILE` wrote program.snapshot, in the middle of a throw and of a shove, with each part
 * of format 2 in use. `program play FILE` opens it, and plays on. Each struct that the library fills
 * is a heap block of its own, so AddressSanitizer sees a write past its end. */
#include "clinch.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MUST(call) (void)((call) == CLINCH_OK || fail(#call))

enum { HERO, VICTIM, BRUTE, THUG, TWIN, OTHER_TWIN, COUNT };
enum { STAND, THROW };
enum { HAND = 1, NECK = 2 };
enum { SAVED_STEP = 2, LAST_STEP = 12, SPARKS = 200 };

/* As a game would save it, beside the snapshot. */
static const float SAVED_X[COUNT] = {330, 350, 100, 140, 236, 244};
static const float SAVED_Y[COUNT] = {[VICTIM] = 10};
static const float START_X[COUNT] = {330, 360, 100, 125, 240, 240};

static clinch_world *world;
static clinch_body *bodies[COUNT];
static clinch_entity entities[COUNT];
static char snapshot[8192];

static int fail(const char *what)
{
    fprintf(stderr, "%s: %s\n", what, clinch_world_message(world));
    exit(1);
}

/* A zeroed struct whose first member is its size. */
static void *new_struct(uint32_t size)
{
    uint32_t *made = calloc(1, size);
    if (!made) fail("calloc");
    *made = size;
    return made;
}

static int number(clinch_entity entity)
{
    int i = 0;
    while (i < COUNT && entities[i] != entity) i++;
    return i < COUNT ? i : -1;
}

static void declare_point(clinch_owner owner, int32_t animation, int32_t frame, uint32_t point_number, float x, float y,
                          uint32_t pose)
{
    clinch_point *point = new_struct(sizeof *point);
    MUST(clinch_point_init(point, sizeof *point));
    point->animation = animation, point->frame = frame, point->number = point_number;
    point->x = x, point->y = y;
    point->pose = pose, point->follower_frame = frame + 3;
    MUST(clinch_point_declare(world, owner, point));
    free(point);
}

static void declare_body(clinch_owner owner, float half_width, uint32_t ignores_ledge_guard)
{
    clinch_box *box = new_struct(sizeof *box);
    MUST(clinch_box_init(box, sizeof *box, CLINCH_BOX_PRESET_BODY));
    box->min_x = -half_width, box->max_x = half_width, box->max_y = 60;
    box->ignores_ledge_guard = ignores_ledge_guard;
    MUST(clinch_box_declare(world, owner, box));
    free(box);
}

static void tick(int step)
{
    bodies[HERO]->frame = step / 3;
    MUST(clinch_tick(world, (uint64_t)step));
}

static void leave_a_run_of_free_handles(void)
{
    clinch_entity sparks[SPARKS];
    for (int i = 0; i < SPARKS; i++) MUST(clinch_entity_add(world, bodies[HERO], NULL, 0, &sparks[i]));
    for (int i = 0; i < SPARKS; i++) MUST(clinch_entity_remove(world, sparks[i]));
}

static void start_throw_and_shove(void)
{
    clinch_bind hold;
    clinch_shove shove;
    MUST(clinch_bind_init(&hold, sizeof hold));
    hold.target = entities[HERO];
    hold.config = CLINCH_BIND_XYZ_TARGET | CLINCH_BIND_KEEP_CLEAR;
    hold.serial = 77, hold.target_point = HAND, hold.follower_point = NECK;
    hold.ease_steps = 4, hold.breaks = CLINCH_BREAK_TARGET_ANIMATION;
    MUST(clinch_bind_set(world, entities[VICTIM], &hold));
    MUST(clinch_shove_init(&shove, sizeof shove));
    shove.speed[CLINCH_AXIS_X] = 10, shove.decay = 0.5f, shove.min_speed = 0.5f;
    shove.source = entities[BRUTE];
    MUST(clinch_shove_set(world, entities[THUG], &shove));
}

static void save(const char *path, clinch_box_set model)
{
    const clinch_footprint hole = {143, 10, 0, 0, 40, 40, 20, 0};
    uint32_t size;
    MUST(clinch_world_preset(world, CLINCH_PRESET_BRAWLER));
    MUST(clinch_limits_set(world, 0, 400, 0, 0));
    MUST(clinch_holes_set(world, &hole, 1));
    MUST(clinch_solid_tuning_set(world, 4, 100));
    for (int i = 0; i < COUNT; i++) {
        bodies[i]->x = START_X[i];
        MUST(clinch_entity_add(world, bodies[i], NULL, (uint64_t)i, &entities[i]));
        MUST(clinch_boxes_use(world, entities[i], model));
    }
    declare_body(entities[BRUTE], 12.25f, 1);
    leave_a_run_of_free_handles();
    start_throw_and_shove();
    for (int step = 0; step < SAVED_STEP; step++) tick(step);
    for (int i = 0; i < COUNT; i++) {
        if (bodies[i]->x != SAVED_X[i] || bodies[i]->y != SAVED_Y[i]) fail("a body is not at its saved place");
    }
    MUST(clinch_snapshot_save(world, snapshot, sizeof snapshot, &size));
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(snapshot, 1, size, file) != size || fclose(file)) fail(path);
}

static int32_t find(void *context, uint64_t key, clinch_entity entity, clinch_pointers *pointers)
{
    (void)context;
    entities[key] = entity;
    pointers->body = bodies[key];
    bodies[key]->x = SAVED_X[key], bodies[key]->y = SAVED_Y[key];
    return 1;
}

static void describe(void)
{
    clinch_bind *bind = new_struct(sizeof *bind);
    clinch_shove *shove = new_struct(sizeof *shove);
    clinch_floor *floor = new_struct(sizeof *floor);
    clinch_active_box *box = new_struct(sizeof *box);
    clinch_explanation *why = new_struct(sizeof *why);
    float rate, teleport_distance;
    uint32_t count;
    MUST(clinch_bind_get(world, entities[VICTIM], bind));
    MUST(clinch_bind_explain(world, entities[VICTIM], SAVED_STEP, why));
    printf("hold %d by %d: verdict %d, notes %d, steps %d\n", (int)bind->serial, number(bind->target), (int)why->verdict,
           (int)why->notes, (int)why->steps);
    MUST(clinch_shove_get(world, entities[THUG], shove));
    printf("shove of %g from %d\n", shove->speed[CLINCH_AXIS_X], number(shove->source));
    MUST(clinch_floor_under(world, 160, 0, 0, floor));
    MUST(clinch_solid_tuning_get(world, &rate, &teleport_distance));
    printf("floor of kind %d, rate %g, teleport distance %g\n", (int)floor->kind, rate, teleport_distance);
    MUST(clinch_boxes_active(world, entities[BRUTE], box, sizeof *box, 1, &count));
    printf("%d box from %g to %g\n", (int)count, box->min[CLINCH_AXIS_X], box->max[CLINCH_AXIS_X]);
    free(bind), free(shove), free(floor), free(box), free(why);
}

static void print_step(int step)
{
    clinch_event *event = new_struct(sizeof *event);
    uint32_t count;
    printf("step %d:", step);
    for (int i = 0; i < COUNT; i++) printf(" %g", bodies[i]->x);
    printf(", victim at height %g on frame %d", bodies[VICTIM]->y, (int)bodies[VICTIM]->frame);
    MUST(clinch_events_get(world, 0, event, sizeof *event, 1, &count));
    if (count) {
        printf(", event %d for %d with code %d and serial %d", (int)event->kind, number(event->entity), (int)event->code,
               (int)event->serial);
    }
    printf("\n");
    free(event);
}

static void walk_off_stage(void)
{
    clinch_travel *travel = new_struct(sizeof *travel);
    MUST(clinch_entity_move_by(world, entities[BRUTE], -150, 0, 0, travel));
    printf("a walk falls short by %g, for cause %d\n", travel->remaining[CLINCH_AXIS_X], (int)travel->cause[CLINCH_AXIS_X]);
    free(travel);
}

static void play(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file) fail(path);
    MUST(clinch_snapshot_restore(world, snapshot, (uint32_t)fread(snapshot, 1, sizeof snapshot, file), find, NULL));
    fclose(file);
    MUST(clinch_setting_set(world, CLINCH_SETTING_EVENTS, CLINCH_EVENT_BIND_BROKEN | CLINCH_EVENT_SHOVE_ENDED));
    describe();
    for (int step = SAVED_STEP; step <= LAST_STEP; step++) {
        /* The twin is put past the other, and only his saved past says which side is his. */
        if (step == SAVED_STEP) bodies[TWIN]->x += 30;
        tick(step);
        print_step(step);
    }
    walk_off_stage();
}

static int32_t frame_count(void *context, clinch_entity entity, void *user, int32_t animation)
{
    (void)context, (void)entity, (void)user, (void)animation;
    return 8;
}

int main(int argc, char **argv)
{
    clinch_hooks *hooks = new_struct(sizeof *hooks);
    clinch_box_set model;
    if (argc != 3) fail("usage: program save|play FILE");
    MUST(clinch_version_check(CLINCH_VERSION_MAJOR, CLINCH_VERSION_MINOR));
    MUST(clinch_world_create(5, &world));
    MUST(clinch_hooks_init(hooks, sizeof *hooks));
    hooks->frame_count = frame_count;
    MUST(clinch_world_set_hooks(world, hooks));
    for (int i = 0; i < COUNT; i++) {
        bodies[i] = new_struct(sizeof *bodies[i]);
        MUST(clinch_body_init(bodies[i], sizeof *bodies[i]));
    }
    bodies[HERO]->animation = THROW;
    MUST(clinch_box_set_create(world, &model));
    declare_body(model, 10, 0);
    declare_point(model, CLINCH_EVERY_ANIMATION, 0, NECK, 0, 50, 0);
    declare_point(model, THROW, 0, HAND, 10, 70, CLINCH_POSE_FRAME);
    declare_point(model, THROW, 2, HAND, 90.5f, 80, CLINCH_POSE_FRAME);
    declare_point(model, THROW, 3, HAND, 40, 50, CLINCH_POSE_RELEASE);
    MUST(clinch_box_set_seal(world, model));
    if (!strcmp(argv[1], "save")) {
        save(argv[2], model);
    } else {
        play(argv[2]);
    }
    clinch_world_destroy(world);
    for (int i = 0; i < COUNT; i++) free(bodies[i]);
    free(hooks);
    return 0;
}
