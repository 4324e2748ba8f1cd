/* Crowds that defeat an index, against plain.so. They have no walls, which would slow it down. */
#include "rig.h"

#define TICKS 21
#define PLATFORMS 2000

typedef struct {
    workload crowd;
    /* Runs after the scene is made, and again before each tick, with step -1 the first time. */
    void (*arrange)(arena_scene *, int step);
    int churns;
} shape;

static void one_point(arena_scene *s, int step)
{
    (void)step;
    for (arena_entity *e = s->entities; e < s->entities + s->entity_count; e++)
        e->position[ARENA_X] = 100, e->position[ARENA_Z] = 200;
}

static void outlier(arena_scene *s, int step)
{
    (void)step;
    s->entities[0].position[ARENA_X] = s->entities[0].position[ARENA_Z] = 1e6f;
}

static void stage_boxes(arena_scene *s, int step)
{
    for (int b = 0; step < 0 && b < s->models[0].box_count; b++)
        for (int axis = 0; axis < 3; axis++)
            s->models[0].boxes[b].min[axis] = -16000, s->models[0].boxes[b].max[axis] = 16000;
}

/* Too strong for any shortcut, and most targets end up against a limit. */
static void strong_stage_boxes(arena_scene *s, int step)
{
    stage_boxes(s, step);
    for (int b = 0; step < 0 && b < s->models[0].box_count; b++)
        for (int relation = 0; relation < 3; relation++) s->models[0].boxes[b].attempt[ARENA_X][relation] *= 80;
}

static void all_slots(arena_scene *s, int step)
{
    if (step >= 0) return;
    arena_model *m = &s->models[0];
    arena_box *boxes = malloc(ARENA_SLOTS * sizeof *boxes);
    for (int slot = 0; slot < ARENA_SLOTS; slot++) {
        boxes[slot] = m->boxes[0];
        boxes[slot].slot = slot;
        boxes[slot].max[ARENA_X] += slot;
    }
    free(m->boxes);
    m->boxes = boxes, m->box_count = ARENA_SLOTS;
}

static void moving_platforms(arena_scene *s, int step)
{
    for (arena_entity *e = s->entities; e < s->entities + PLATFORMS; e++) {
        e->flags |= ARENA_PLATFORM;
        e->platform = (arena_prism){-10, 6, 0, 0, 20, 20, 12, 30};
        e->position[ARENA_X] += step % 2 ? 3 : -2;
    }
}

static void as_it_is(arena_scene *s, int step)
{
    (void)s, (void)step;
}

static const shape SHAPES[] = {
    {{"one point", 500, 240, 60, 0, 0, TICKS}, one_point, 0},
    {{"outlier", 1000, 9600, 100, 0, 0, TICKS}, outlier, 0},
    {{"stage-sized boxes", 500, 4800, 100, 0, 0, TICKS}, stage_boxes, 0},
    {{"the same, pushing by 40", 500, 4800, 100, 0, 0, TICKS}, strong_stage_boxes, 0},
    {{"32 slots", 200, 1920, 100, 0, 0, TICKS}, all_slots, 0},
    {{"moving platforms", PLATFORMS + 200, 24000, 100, 0, PLATFORMS, TICKS}, moving_platforms, 0},
    {{"churn", 200, 1920, 100, 0, 0, TICKS}, as_it_is, 1},
    {{"churn", 5000, 48000, 100, 0, 0, TICKS}, as_it_is, 1},
};

/* Replaces every tenth entity with a new one like it, in the same place in the order. */
static void churn(contender *c, arena_scene *s, int step, clinch_box_set set)
{
    for (int i = step % 10; i < s->entity_count; i += 10) {
        OK(clinch_entity_remove(c->world, c->handles[i]));
        OK(clinch_entity_add(c->world, NULL, &s->entities[i], i, &c->handles[i]));
        if (s->entities[i].model != ARENA_NONE) OK(clinch_boxes_use(c->world, c->handles[i], set));
        /* In a crowd, a follower comes straight after its target. */
        for (int j = i; j <= i + 1 && j < s->entity_count; j++) set_bind(c, s, j);
    }
    OK(clinch_order_set(c->world, c->handles, s->entity_count));
}

static ticks theirs, ours;

static void play(const shape *shape)
{
    baseline plain = {.scene = scene_crowd(&shape->crowd, 1)};
    arena_scene scene = scene_crowd(&shape->crowd, 1);
    shape->arrange(&plain.scene, -1);
    shape->arrange(&scene, -1);
    baseline_open(&plain, "./plain.so");
    contender *c = contender_open(&scene);
    clinch_box_set set = declare(c, &scene.models[0]);

    for (int step = 0; step < TICKS; step++) {
        scene_advance(&plain.scene, step);
        shape->arrange(&plain.scene, step);
        record(&theirs, step, baseline_tick(&plain, step));
        scene_advance(&scene, step);
        shape->arrange(&scene, step);
        double start = now_us();
        if (shape->churns) churn(c, &scene, step, set);
        contender_tick(c, &scene, step);
        record(&ours, step, now_us() - start);
        require_same(&plain.scene, &scene, shape->crowd.name);
    }
    contender_close(c);
    scene_free(&scene);
    baseline_close(&plain);
}

int main(void)
{
    puts("shape\tentities\tmedian_us\tworst_us\tclinch_over_plain");
    for (const shape *s = SHAPES; s < SHAPES + COUNT(SHAPES); s++) {
        for (int replay = 0; replay < REPLAYS; replay++) play(s);
        timing time = summary(&ours);
        printf("%s\t%d\t%.1f\t%.1f\t%.3f\n", s->crowd.name, s->crowd.entities, time.median, time.worst,
               time.median / summary(&theirs).median);
    }
    return 0;
}
