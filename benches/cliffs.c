/* Shapes in which one cause could make everyone pay, each as a ratio to a scene without the cause. */
#include "rig.h"
#include <math.h>

#define SAMPLES 15

/* Plain bodies, spread evenly whatever their count, that share one box. */
typedef struct {
    clinch_world *world;
    clinch_body *bodies, *homes;
    clinch_entity *ids;
    clinch_box_set set;
    int count, step;
} crowd;

enum { MOST_EXTRAS = 2 };

static void must(clinch_status status)
{
    if (status == CLINCH_OK) return;
    fprintf(stderr, "%s\n", clinch_status_name(status));
    exit(1);
}

static float fraction(uint32_t *seed)
{
    *seed = *seed * 1664525 + 1013904223;
    return (*seed >> 8) / 16777216.0f;
}

static void box(clinch_world *world, clinch_owner owner, int animation, int frame, int reach, uint32_t solid)
{
    must(clinch_box_start(world, owner, animation, frame, 0, 0));
    must(clinch_box_bounds(world, owner, -reach, reach, 0, 60, -reach, reach, CLINCH_TEMPLATE_NONE));
    must(clinch_box_solid(world, owner, solid));
    must(clinch_box_end(world, owner));
}

static int join(crowd *c, float x, float z)
{
    clinch_body *body = &c->homes[c->count];
    must(clinch_body_init(body, sizeof *body));
    body->x = x, body->z = z, body->type = 2, body->reach_x = 10, body->reach_z = 4;
    c->bodies[c->count] = *body;
    must(clinch_entity_add(c->world, &c->bodies[c->count], NULL, c->count, &c->ids[c->count]));
    return c->count++;
}

typedef struct {
    int count, reach;
    uint32_t solid;
    int on_a_line;
    float origin;
} layout;

static crowd gather(layout l)
{
    int room = l.count + MOST_EXTRAS;
    crowd c = {.bodies = calloc(room, sizeof(clinch_body)),
               .homes = calloc(room, sizeof(clinch_body)),
               .ids = calloc(room, sizeof(clinch_entity))};
    uint32_t seed = 1;
    must(clinch_world_create(0, &c.world));
    must(clinch_setting_set(c.world, CLINCH_SETTING_PUSH_WINDOW, 0));
    must(clinch_defaults_permissions(c.world, CLINCH_WORLD, CLINCH_TARGET_ALL));
    must(clinch_box_set_create(c.world, &c.set));
    box(c.world, c.set, 0, 0, l.reach, l.solid);
    float spacing = 4.0f * l.reach, width = spacing * (l.on_a_line ? l.count : sqrtf(l.count));
    while (c.count < l.count) {
        float x = l.origin + width * fraction(&seed), z = l.origin + width * fraction(&seed);
        int i = join(&c, x, l.on_a_line ? 0 : z);
        must(clinch_boxes_use(c.world, c.ids[i], c.set));
    }
    return c;
}

static void disperse(crowd *c)
{
    clinch_world_destroy(c->world);
    free(c->bodies), free(c->homes), free(c->ids);
}

static void tick(crowd *c)
{
    must(clinch_tick(c->world, c->step++));
}

/* The median time of some work, with the bodies put back before each sample. Ends the crowd. */
static double time_of(void (*work)(crowd *), crowd c)
{
    double samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        memcpy(c.bodies, c.homes, c.count * sizeof *c.bodies);
        double start = now_us();
        work(&c);
        samples[i] = now_us() - start;
    }
    disperse(&c);
    return median(samples, SAMPLES);
}

static crowd ordinary(int count)
{
    return gather((layout){.count = count, .reach = 12});
}

static double solids(int count, int has_boss)
{
    crowd c = gather((layout){.count = count, .reach = 12, .solid = CLINCH_SOLID_XZ});
    if (has_boss) box(c.world, c.ids[join(&c, -5000, 0)], 7, 0, 300, CLINCH_SOLID_XZ);
    return time_of(tick, c);
}

enum { NONE, PRESENT, GONE };

static double projectiles(int count, int state)
{
    crowd c = gather((layout){.count = count, .reach = 100});
    for (int i = 0; state != NONE && i < MOST_EXTRAS; i++) box(c.world, c.ids[join(&c, 900 * i, 500)], 0, 0, 2, 0);
    tick(&c);
    while (state == GONE && c.count > count) must(clinch_entity_remove(c.world, c.ids[--c.count]));
    return time_of(tick, c);
}

/* As in a 2D game, the boxes have no depth. */
static double line(int count, int is_larger)
{
    crowd c = gather((layout){.count = is_larger ? count : count / 10, .reach = 12, .on_a_line = 1});
    must(clinch_box_start(c.world, c.set, 0, 0, 0, CLINCH_BOX_RESET));
    must(clinch_box_bounds(c.world, c.set, -12, 12, 0, 60, 0, 0, CLINCH_TEMPLATE_NONE));
    must(clinch_box_end(c.world, c.set));
    return time_of(tick, c);
}

static void each_actor(crowd *c, int churns)
{
    clinch_body spark = c->homes[0];
    must(clinch_scope_begin(c->world));
    for (int i = 0; i < c->count; i++) {
        clinch_entity id = 0;
        if (churns && i % 100 == 0) must(clinch_entity_add(c->world, &spark, NULL, c->count, &id));
        must(clinch_push_actor(c->world, c->ids[i], c->step));
        if (id) must(clinch_entity_remove(c->world, id));
    }
    must(clinch_scope_end(c->world));
    c->step++;
}

static void calm_scope(crowd *c)
{
    each_actor(c, 0);
}

static void churning_scope(crowd *c)
{
    each_actor(c, 1);
}

static double scope(int count, int churns)
{
    return time_of(churns ? churning_scope : calm_scope, ordinary(count));
}

static double far_crowd(int count, int is_far)
{
    return time_of(tick, gather((layout){.count = count, .reach = 12, .origin = is_far ? -1600000 : 0}));
}

enum { REACH = 1, STRENGTH };

/* Reaches and strengths decide how far to look for blockers, so every tenth body is an obstacle. */
static double outlier(int count, int kind)
{
    crowd c = ordinary(count);
    for (int i = 0; i < count; i += 10) c.homes[i].type = 32, c.homes[i].flags = CLINCH_BODY_VULNERABLE;
    int far = join(&c, -50000, 0);
    if (kind == REACH) c.homes[far].reach_x = c.homes[far].reach_z = 10000;
    /* An early actor has a target in its box, so that the rest of the pass follows its push. */
    join(&c, c.homes[1].x + 5, c.homes[1].z);
    if (kind == STRENGTH) must(clinch_defaults_attempt(c.world, c.ids[1], CLINCH_AXIS_X, -1e6f, 1e6f, 1e6f));
    return time_of(tick, c);
}

static void ask_heights(crowd *c)
{
    float height;
    for (int i = 0; i < c->count; i++) must(clinch_walls_height(c->world, c->homes[i].x, c->homes[i].z, 99, &height));
}

/* The walls are equally dense at either count, and the points lie among them. */
static double heights(int count, int is_larger)
{
    crowd c = ordinary(is_larger ? count : count / 10);
    clinch_footprint *walls = calloc(c.count, sizeof *walls);
    for (int i = 0; i < c.count; i++)
        walls[i] = (clinch_footprint){c.homes[i].x - 5, c.homes[i].z + 5, 0, 0, 20, 20, 20, 30};
    must(clinch_walls_set(c.world, walls, c.count));
    free(walls);
    c.count = count / 10;
    return time_of(ask_heights, c);
}

static double declarations(int count, int is_larger)
{
    double samples[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        crowd c = ordinary(1);
        double start = now_us();
        for (int frame = 0; frame < (is_larger ? count : (count + 5) / 10); frame++)
            box(c.world, c.set, 1, frame, 9, 0);
        samples[i] = now_us() - start;
        disperse(&c);
    }
    return median(samples, SAMPLES);
}

static double snapshot_size_of(crowd c)
{
    uint32_t size;
    must(clinch_snapshot_size(c.world, &size));
    disperse(&c);
    return size;
}

static double own_boxes(int count, int adds_one)
{
    crowd c = ordinary(count);
    for (int i = 1; i < 800; i++) box(c.world, c.set, i / 8, i % 8, 9, 0);
    for (int i = 0; adds_one && i < count; i++) box(c.world, c.ids[i], 0, 9, 9, 0);
    return snapshot_size_of(c);
}

static double after_a_clear(int count, int had_a_million)
{
    crowd c = ordinary(count);
    clinch_entity id;
    for (int i = count; had_a_million && i < 1000000; i++)
        must(clinch_entity_add(c.world, c.bodies, NULL, i, &id));
    must(clinch_world_clear(c.world));
    for (c.count = 0; c.count < count;) join(&c, 0, 0);
    return snapshot_size_of(c);
}

/* `measure` gets 0 for the scene without the cause. */
static const struct {
    const char *name, *unit;
    double (*measure)(int count, int cause);
    int count, cause;
} CLIFFS[] = {
    {"solids and a far boss", "us", solids, 200, 1},
    {"solids and a far boss", "us", solids, 5000, 1},
    {"large boxes and two projectiles", "us", projectiles, 5000, PRESENT},
    {"large boxes after two projectiles", "us", projectiles, 5000, GONE},
    {"one line, against a tenth as many", "us", line, 5000, 1},
    {"spawns in a scope", "us", scope, 5000, 1},
    {"spawns in a scope", "us", scope, 50000, 1},
    {"a crowd at -1,600,000", "us", far_crowd, 5000, 1},
    {"one huge reach", "us", outlier, 5000, REACH},
    {"one huge strength", "us", outlier, 5000, STRENGTH},
    {"wall heights, against a tenth as many", "us", heights, 5000, 1},
    {"one box added to each user of 800", "snapshot bytes", own_boxes, 1000, 1},
    {"declarations, against a tenth as many", "us", declarations, 4096, 1},
    {"after a million and a clear", "snapshot bytes", after_a_clear, 24, 1},
};

/* With an argument, measures only the shapes whose names contain it. */
int main(int argc, char **argv)
{
    puts("shape\tcount\tunit\twithout\twith\tratio");
    for (int i = 0; i < COUNT(CLIFFS); i++) {
        if (argc > 1 && !strstr(CLIFFS[i].name, argv[1])) continue;
        double without = CLIFFS[i].measure(CLIFFS[i].count, 0);
        double with = CLIFFS[i].measure(CLIFFS[i].count, CLIFFS[i].cause);
        printf("%s\t%d\t%s\t%.1f\t%.1f\t%.2f\n", CLIFFS[i].name, CLIFFS[i].count, CLIFFS[i].unit, without, with,
               with / without);
    }
    return 0;
}
