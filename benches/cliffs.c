/* Shapes in which one cause could make everyone pay, each as a ratio to a scene without the cause. */
#include "plain_crowd.h"

#define SAMPLES 15

static ticks with, without, *times;

/* Records the time of some work, with the bodies put back before each sample. Ends the crowd. */
static void time_of(void (*work)(crowd *), crowd c)
{
    for (int i = 0; i < SAMPLES; i++) {
        send_home(&c);
        double start = now_us();
        work(&c);
        record(times, i, now_us() - start);
    }
    disperse(&c);
}

static crowd ordinary(int count)
{
    return gather((layout){.count = count, .reach = 12});
}

static void solids(int count, int has_boss)
{
    crowd c = gather((layout){.count = count, .reach = 12, .solid = CLINCH_SOLID_XZ});
    if (has_boss) box(c.world, c.ids[join(&c, -5000, 0)], 7, 0, 300, CLINCH_SOLID_XZ);
    time_of(tick, c);
}

enum { NONE, PRESENT, GONE };

static void projectiles(int count, int state)
{
    crowd c = gather((layout){.count = count, .reach = 100});
    for (int i = 0; state != NONE && i < 2; i++) box(c.world, c.ids[join(&c, 900 * i, 500)], 0, 0, 2, 0);
    tick(&c);
    while (state == GONE && c.count > count) must(clinch_entity_remove(c.world, c.ids[--c.count]));
    time_of(tick, c);
}

/* As in a 2D game, the boxes have no depth. */
static void line(int count, int is_larger)
{
    crowd c = gather((layout){.count = is_larger ? count : count / 10, .reach = 12, .on_a_line = 1});
    must(clinch_box_start(c.world, c.set, 0, 0, 0, CLINCH_BOX_RESET));
    must(clinch_box_bounds(c.world, c.set, -12, 12, 0, 60, 0, 0, CLINCH_TEMPLATE_NONE));
    must(clinch_box_end(c.world, c.set));
    time_of(tick, c);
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

static void scope(int count, int churns)
{
    time_of(churns ? churning_scope : calm_scope, ordinary(count));
}

static void far_crowd(int count, int is_far)
{
    time_of(tick, gather((layout){.count = count, .reach = 12, .origin = is_far ? -1600000 : 0}));
}

enum { REACH = 1, STRENGTH };

/* Reaches and strengths decide how far to look for blockers, so every tenth body is an obstacle. */
static void outlier(int count, int kind)
{
    crowd c = ordinary(count);
    for (int i = 0; i < count; i += 10) c.homes[i].type = 32, c.homes[i].flags = CLINCH_BODY_VULNERABLE;
    int far = join(&c, -50000, 0);
    if (kind == REACH) c.homes[far].reach_x = c.homes[far].reach_z = 10000;
    /* An early actor has a target in its box, so that the rest of the pass follows its push. */
    join(&c, c.homes[1].x + 5, c.homes[1].z);
    if (kind == STRENGTH) must(clinch_defaults_attempt(c.world, c.ids[1], CLINCH_AXIS_X, -1e6f, 1e6f, 1e6f));
    time_of(tick, c);
}

static void ask_heights(crowd *c)
{
    float height;
    for (int i = 0; i < c->count; i++) must(clinch_walls_height(c->world, c->homes[i].x, c->homes[i].z, 99, &height));
}

/* The walls are equally dense at either count, and the points lie among them. */
static void heights(int count, int is_larger)
{
    crowd c = ordinary(is_larger ? count : count / 10);
    clinch_footprint *walls = calloc(c.count, sizeof *walls);
    for (int i = 0; i < c.count; i++)
        walls[i] = (clinch_footprint){c.homes[i].x - 5, c.homes[i].z + 5, 0, 0, 20, 20, 20, 30};
    must(clinch_walls_set(c.world, walls, c.count));
    free(walls);
    c.count = count / 10;
    time_of(ask_heights, c);
}

static void declarations(int count, int is_larger)
{
    for (int i = 0; i < SAMPLES; i++) {
        crowd c = ordinary(1);
        double start = now_us();
        for (int frame = 0; frame < (is_larger ? count : (count + 5) / 10); frame++)
            box(c.world, c.set, 1, frame, 9, 0);
        record(times, i, now_us() - start);
        disperse(&c);
    }
}

static double snapshot_size_of(crowd c)
{
    uint32_t size;
    must(clinch_snapshot_size(c.world, &size));
    disperse(&c);
    return size;
}

static crowd sharing_a_model(int count, int adds_one)
{
    crowd c = ordinary(count);
    for (int i = 1; i < 800; i++) box(c.world, c.set, i / 8, i % 8, 9, 0);
    for (int i = 0; adds_one && i < count; i++) box(c.world, c.ids[i], 0, 9, 9, 0);
    return c;
}

static double own_boxes_saved(int count, int adds_one)
{
    return snapshot_size_of(sharing_a_model(count, adds_one));
}

static double own_boxes_in_memory(int count, int adds_one)
{
    size_t before = heap_bytes();
    crowd c = sharing_a_model(count, adds_one);
    for (int i = 0; i < SAMPLES; i++) tick(&c);
    size_t bytes = heap_bytes() - before;
    disperse(&c);
    return bytes;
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
    const char *name;
    void (*measure)(int count, int cause);
    int count, cause;
} TIMES[] = {
    {"solids and a far boss", solids, 200, 1},
    {"solids and a far boss", solids, 5000, 1},
    {"large boxes and two projectiles", projectiles, 5000, PRESENT},
    {"large boxes after two projectiles", projectiles, 5000, GONE},
    {"one line, against a tenth as many", line, 5000, 1},
    {"spawns in a scope", scope, 5000, 1},
    {"spawns in a scope", scope, 50000, 1},
    {"a crowd at -1,600,000", far_crowd, 5000, 1},
    {"one huge reach", outlier, 5000, REACH},
    {"one huge strength", outlier, 5000, STRENGTH},
    {"wall heights, against a tenth as many", heights, 5000, 1},
    {"declarations, against a tenth as many", declarations, 4096, 1},
};

static const struct {
    const char *name;
    double (*measure)(int count, int cause);
    int count;
} SIZES[] = {
    {"memory, one box added to each user of 800", own_boxes_in_memory, 1000},
    {"snapshot, one box added to each user of 800", own_boxes_saved, 1000},
    {"snapshot after a million and a clear", after_a_clear, 24},
};

/* With an argument, measures only the shapes whose names contain it. */
int main(int argc, char **argv)
{
    const char *wanted = argc > 1 ? argv[1] : "";
    puts("shape\tcount\twithout_us\twith_us\tworst_us\tratio");
    for (int i = 0; i < COUNT(TIMES); i++) {
        if (!strstr(TIMES[i].name, wanted)) continue;
        for (int replay = 0; replay < 2 * REPLAYS; replay++) {
            times = replay % 2 ? &with : &without;
            TIMES[i].measure(TIMES[i].count, replay % 2 ? TIMES[i].cause : 0);
        }
        timing plain = summary(&without), odd = summary(&with);
        printf("%s\t%d\t%.1f\t%.1f\t%.1f\t%.2f\n", TIMES[i].name, TIMES[i].count, plain.median, odd.median, odd.worst,
               odd.median / plain.median);
    }
    puts("\nshape\tcount\twithout_bytes\twith_bytes\tadded_for_each");
    for (int i = 0; i < COUNT(SIZES); i++) {
        if (!strstr(SIZES[i].name, wanted)) continue;
        double plain = SIZES[i].measure(SIZES[i].count, 0), odd = SIZES[i].measure(SIZES[i].count, 1);
        printf("%s\t%d\t%.0f\t%.0f\t%.0f\n", SIZES[i].name, SIZES[i].count, plain, odd, (odd - plain) / SIZES[i].count);
    }
    return 0;
}
