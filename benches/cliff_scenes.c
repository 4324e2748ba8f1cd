/* Plays seeded scenes with odd layouts, outliers and churn, each after its plain twin, for
 * cliff_search.py to count under callgrind. No oddity adds many true contacts. */
#include "plain_crowd.h"
#include <valgrind/callgrind.h>

enum { WARM_TICKS = 12, COUNTED_TICKS = 2, FEW = 6 };
enum { OBSTACLE = 32, IDLE_ANIMATION = 7 };
enum { ORDINARY, PAIRWISE, FIRM };

typedef struct scene scene;

/* `begin` runs once, `each_tick` before each tick, and `each_call` for every hundredth actor. */
typedef struct {
    const char *name;
    void (*begin)(scene *), (*each_tick)(scene *), (*each_call)(scene *);
} oddity;

struct scene {
    crowd c;
    int kind, in_a_scope, count, reach;
    /* The side of the square that the plain twin fills. */
    float side;
    uint32_t seed;
    const oddity *oddities[3];
};

static int below(uint32_t *seed, int limit)
{
    return (int)(fraction(seed) * limit);
}

static uint32_t solid_of(const scene *s)
{
    return s->kind == ORDINARY ? CLINCH_SOLID_NO : CLINCH_SOLID_XZ;
}

/* A body with a box of its own, too far off to touch the crowd. */
static int stranger(scene *s, int reach)
{
    int i = join(&s->c, s->c.homes[0].x - 1e5f * (s->c.count - s->count + 1), -1e6f);
    box(s->c.world, s->c.ids[i], 0, 0, reach, solid_of(s));
    return i;
}

/* ---- Layouts. Each keeps the twin's count of neighbours, or has fewer. */

#define LAYOUT(name, place) \
    static void name(scene *s) \
    { \
        for (int i = 0; i < s->count; i++) { \
            clinch_body *b = &s->c.homes[i]; \
            float along = 8.0f * s->reach * s->count * fraction(&s->seed); \
            (void)along, place; \
        } \
    }

LAYOUT(line_on_x, (b->x = along, b->z = 0))
LAYOUT(line_on_z, (b->x = 0, b->z = along))
LAYOUT(diagonal, b->x = b->z = along)
LAYOUT(far_from_the_origin, (b->x -= 1600000, b->z += 1600000))
LAYOUT(two_rooms, b->z += b->x < s->side / 2 ? 0 : 1000000)
LAYOUT(islands, b->x += 131072.0f * (int)(8 * b->x / s->side))
LAYOUT(lattice, (b->x = i % 32 * 32.0f * s->reach, b->z = i / 32 * 32.0f * s->reach))
/* An obstacle blocks at every height, so a line of them all would be a true jam. */
LAYOUT(upright, b->type == OBSTACLE ? 0 : (b->y = b->base = b->z * 30 / s->reach, b->z = 0))

/* ---- Outliers */

static void far_body(scene *s)
{
    join(&s->c, 3e9f, -3e9f);
}

static void huge_boxes(scene *s)
{
    for (int i = 0; i < FEW; i++) stranger(s, 16000);
}

static void dormant_huge_box(scene *s)
{
    box(s->c.world, s->c.ids[1], IDLE_ANIMATION, 0, 16000, solid_of(s));
}

static void resize_every(scene *s, int period, int reach)
{
    clinch_box_set set;
    must(clinch_box_set_create(s->c.world, &set));
    box(s->c.world, set, 0, 0, reach, solid_of(s));
    for (int i = 0; i < s->count; i += period) must(clinch_boxes_use(s->c.world, s->c.ids[i], set));
}

static void few_tiny_boxes(scene *s) { resize_every(s, s->count / FEW, 1); }
static void half_tiny_boxes(scene *s) { resize_every(s, 2, 1); }
static void few_large_boxes(scene *s) { resize_every(s, s->count / 2 + 1, 5 * s->reach); }

static void huge_reaches(scene *s)
{
    for (int i = 0; i < FEW; i++) {
        clinch_body *body = &s->c.homes[stranger(s, s->reach)];
        body->reach_x = body->reach_z = 10000;
    }
}

static void huge_strength(scene *s)
{
    must(clinch_defaults_attempt(s->c.world, s->c.ids[1], CLINCH_AXIS_X, -1e6f, 1e6f, 1e6f));
    s->c.homes[2].x = s->c.homes[1].x, s->c.homes[2].z = s->c.homes[1].z;
}

static void huge_walls(scene *s)
{
    clinch_footprint walls[FEW];
    for (int i = 0; i < FEW; i++) walls[i] = (clinch_footprint){-1e5f, -5e4f * (i + 1), 0, 0, 1e6f, 1e6f, 4e4f, 50};
    must(clinch_walls_set(s->c.world, walls, FEW));
}

static void huge_platform(scene *s)
{
    clinch_body *body = &s->c.homes[join(&s->c, 0, -3e6f)];
    body->flags = CLINCH_BODY_PLATFORM;
    body->platform = (clinch_footprint){-1e6f, 0, 0, 0, 2e6f, 2e6f, 1e6f, 10};
}

static void one_link(scene *s)
{
    int first = stranger(s, 1);
    s->c.homes[stranger(s, 1)].link = s->c.ids[first];
}

static void follow(scene *s, clinch_entity follower, clinch_entity target)
{
    clinch_bind bind;
    must(clinch_bind_init(&bind, sizeof bind));
    bind.target = target, bind.config = CLINCH_BIND_X_TARGET | CLINCH_BIND_Z_TARGET;
    must(clinch_bind_set(s->c.world, follower, &bind));
}

static void one_follower(scene *s)
{
    int follower = join(&s->c, 0, 0);
    s->c.homes[follower].flags = CLINCH_BODY_NEVER_TARGET;
    follow(s, s->c.ids[follower], s->c.ids[1]);
}

static void margins(scene *s)
{
    for (int i = 0; i < s->count; i += 20) s->c.homes[i].margin = 5, s->c.homes[i].scale = 2;
}

static void own_defaults(scene *s)
{
    for (int i = 0; i < s->count; i++)
        must(clinch_defaults_attempt(s->c.world, s->c.ids[i], CLINCH_AXIS_X, -0.5f, 0, 0.5f + i * 1e-4f));
}

/* ---- Churn */

static void come_and_go(scene *s, uint32_t type, uint32_t flags, int follows)
{
    static clinch_body body;
    crowd *c = &s->c;
    if (c->visitor) must(clinch_entity_remove(c->world, c->visitor));
    body = c->homes[below(&s->seed, s->count)];
    body.type = type, body.flags = flags, body.x += s->reach;
    must(clinch_entity_add(c->world, &body, NULL, c->count, &c->visitor));
    if (follows) follow(s, c->visitor, c->ids[1]);
    else if (type != OBSTACLE) must(clinch_boxes_use(c->world, c->visitor, c->set));
}

static void fighters_come_and_go(scene *s) { come_and_go(s, 2, 0, 0); }
static void followers_come_and_go(scene *s) { come_and_go(s, 2, CLINCH_BODY_NEVER_TARGET, 1); }
static void obstacles_come_and_go(scene *s) { come_and_go(s, OBSTACLE, CLINCH_BODY_VULNERABLE, 0); }

static void a_horde_has_left(scene *s)
{
    int count = 30 * s->count;
    clinch_entity *ids = calloc(count, sizeof *ids);
    clinch_body *bodies = calloc(count, sizeof *bodies);
    for (int i = 0; i < count; i++) {
        bodies[i] = s->c.homes[1], bodies[i].x = 4.0f * s->reach * i, bodies[i].z = -5000;
        must(clinch_entity_add(s->c.world, &bodies[i], NULL, s->count + i, &ids[i]));
        must(clinch_boxes_use(s->c.world, ids[i], s->c.set));
    }
    tick(&s->c);
    for (int i = 0; i < count; i++) must(clinch_entity_remove(s->c.world, ids[i]));
    free(ids), free(bodies);
}

static void teleports(scene *s)
{
    int i = below(&s->seed, s->count);
    s->c.bodies[i].x += 40.0f * s->reach;
    if (s->in_a_scope) must(clinch_scope_changed(s->c.world, s->c.ids[i]));
}

static void an_obstacle_rolls(scene *s)
{
    s->c.homes[0].x += 3;
}

static void redeclarations(scene *s)
{
    clinch_entity id = s->c.ids[below(&s->seed, s->count)];
    must(clinch_boxes_use(s->c.world, id, s->c.set));
    box(s->c.world, id, IDLE_ANIMATION, 1, s->reach, solid_of(s));
}

static void reordering(scene *s)
{
    clinch_entity *order = malloc(s->c.count * sizeof *order);
    for (int i = 0; i < s->c.count; i++) order[i] = s->c.ids[(i + s->c.step) % s->c.count];
    must(clinch_order_set(s->c.world, order, s->c.count));
    free(order);
}

#define ONCE(run) {#run, run, NULL, NULL}
#define EACH_TICK(run) {#run, NULL, run, NULL}
#define EACH_CALL(run) {#run, NULL, NULL, run}

static const oddity LAYOUTS[] = {
    ONCE(line_on_x), ONCE(line_on_z), ONCE(diagonal), ONCE(far_from_the_origin),
    ONCE(two_rooms), ONCE(islands),   ONCE(lattice),  ONCE(upright),
};
static const oddity OUTLIERS[] = {
    ONCE(far_body),        ONCE(huge_boxes),   ONCE(dormant_huge_box), ONCE(few_tiny_boxes), ONCE(half_tiny_boxes),
    ONCE(few_large_boxes), ONCE(huge_reaches), ONCE(huge_strength),    ONCE(huge_walls),     ONCE(huge_platform),
    ONCE(one_link),        ONCE(one_follower), ONCE(margins),          ONCE(own_defaults),
};
static const oddity CHURN[] = {
    EACH_CALL(fighters_come_and_go), EACH_CALL(followers_come_and_go), EACH_CALL(obstacles_come_and_go),
    EACH_CALL(teleports),            EACH_CALL(redeclarations),        EACH_TICK(an_obstacle_rolls),
    EACH_TICK(reordering),           ONCE(a_horde_has_left),
};

static const oddity *perhaps_one_of(uint32_t *seed, const oddity *list, int count)
{
    int place = below(seed, 2 * count);
    return place < count ? &list[place] : NULL;
}

static scene plan(uint32_t number)
{
    static const int COUNTS[] = {200, 1000, 3000}, REACHES[] = {3, 12, 12, 100, 400};
    uint32_t seed = number * 0x9E3779B9u;
    seed = (seed ^ seed >> 15) * 0x85EBCA6Bu;
    scene s = {.kind = number % 3, .in_a_scope = number / 3 % 2};
    s.count = COUNTS[below(&seed, COUNT(COUNTS))];
    s.reach = REACHES[below(&seed, COUNT(REACHES))];
    s.side = 4.0f * s.reach * sqrtf(s.count);
    while (!s.oddities[0] && !s.oddities[1] && !s.oddities[2]) {
        s.oddities[0] = perhaps_one_of(&seed, LAYOUTS, COUNT(LAYOUTS));
        s.oddities[1] = perhaps_one_of(&seed, OUTLIERS, COUNT(OUTLIERS));
        s.oddities[2] = perhaps_one_of(&seed, CHURN, COUNT(CHURN));
    }
    s.seed = seed;
    return s;
}

#define RUN_ODDITIES(s, when) \
    for (int o = 0; o < COUNT((s)->oddities); o++) \
        if ((s)->oddities[o] && (s)->oddities[o]->when) (s)->oddities[o]->when(s)

static void play_tick(scene *s)
{
    crowd *c = &s->c;
    RUN_ODDITIES(s, each_tick);
    if (s->in_a_scope) must(clinch_scope_begin(c->world));
    for (int i = 0; i < c->count; i++) {
        if (i % 100 == 99) RUN_ODDITIES(s, each_call);
        if (s->in_a_scope) must(clinch_push_actor(c->world, c->ids[i], c->step));
    }
    if (!s->in_a_scope) {
        tick(c);
        return;
    }
    must(clinch_scope_end(c->world));
    must(clinch_solid_pass(c->world));
    must(clinch_bind_pass(c->world));
    c->step++;
}

static void play(scene s)
{
    s.c = gather((layout){.count = s.count, .reach = s.reach, .solid = solid_of(&s)});
    must(clinch_setting_set(s.c.world, CLINCH_SETTING_OPTIONS, s.kind == FIRM ? CLINCH_OPTION_FIRM_SOLIDS : 0));
    for (int i = 0; i < s.count; i++) {
        clinch_body *body = &s.c.homes[i];
        body->reach_x = 0.8f * s.reach, body->reach_z = 0.3f * s.reach;
        if (i % 20 == 0) body->type = OBSTACLE, body->flags = CLINCH_BODY_VULNERABLE;
    }
    RUN_ODDITIES(&s, begin);
    for (int step = 0; step < WARM_TICKS + COUNTED_TICKS; step++) {
        send_home(&s.c);
        if (step == WARM_TICKS) CALLGRIND_START_INSTRUMENTATION;
        CALLGRIND_TOGGLE_COLLECT;
        play_tick(&s);
        CALLGRIND_TOGGLE_COLLECT;
    }
    CALLGRIND_DUMP_STATS;
    CALLGRIND_STOP_INSTRUMENTATION;
    disperse(&s.c);
}

/* Plays the scenes from one number to another, and prints a line for each. */
int main(int argc, char **argv)
{
    static const char *const KINDS[] = {"ordinary", "pairwise", "firm"};
    if (argc != 3) return fputs("usage: bench-cliff_scenes FIRST LAST\n", stderr), 2;
    for (int number = atoi(argv[1]); number <= atoi(argv[2]); number++) {
        scene odd = plan(number), twin = odd;
        memset(twin.oddities, 0, sizeof twin.oddities);
        play(twin);
        play(odd);
        printf("%d\t%s\t%s\t%d\t%d\t", number, KINDS[odd.kind], odd.in_a_scope ? "scope" : "tick", odd.count, odd.reach);
        for (int o = 0; o < COUNT(odd.oddities); o++)
            if (odd.oddities[o]) printf("%s ", odd.oddities[o]->name);
        puts("");
    }
    return 0;
}
