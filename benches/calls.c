/* The cost of single calls, each beside a full tick of the same crowd. */
#include "rig.h"

#define SAMPLES 41

typedef struct {
    const char *name;
    int entities, repeats;
    void (*prepare)(contender *, arena_scene *);
    void (*call)(contender *);
} subject;

/* Ranks in a crowd with no solids. */
enum { FIGHTER = 0, FOLLOWER = 4 };

static char snapshot[1 << 16];
static uint32_t snapshot_size;

static void nothing(contender *c, arena_scene *s) { (void)c, (void)s; }

static void push(contender *c) { OK(clinch_push_pass(c->world, 0)); }

/* Everyone has a box, so that everyone spends a window. */
static void spend_windows(contender *c, arena_scene *s)
{
    for (int i = 0; i < s->entity_count; i++) s->entities[i].animation = 0;
    OK(clinch_setting_set(c->world, CLINCH_SETTING_PUSH_WINDOW, 3));
    push(c);
}

static void tick(contender *c) { OK(clinch_tick(c->world, 0)); }

static void redeclare(contender *c)
{
    OK(clinch_box_start(c->world, c->handles[FIGHTER], 1, 2, 0, 0));
    OK(clinch_box_end(c->world, c->handles[FIGHTER]));
}

static void update_bind(contender *c) { OK(clinch_bind_update(c->world, c->handles[FOLLOWER])); }

static void bind_everyone(contender *c, arena_scene *s)
{
    for (int i = 1; i < s->entity_count; i++) {
        s->entities[i].bind = s->entities[FOLLOWER].bind;
        s->entities[i].bind.target = 0;
        set_bind(c, s, i);
    }
}

static void bind_in_a_chain(contender *c, arena_scene *s)
{
    bind_everyone(c, s);
    for (int i = 1; i < s->entity_count; i++) {
        s->entities[i].bind.target = i - 1;
        set_bind(c, s, i);
    }
}

static void bind_pass(contender *c) { OK(clinch_bind_pass(c->world)); }

static void save(contender *c) { OK(clinch_snapshot_save(c->world, snapshot, sizeof snapshot, &snapshot_size)); }

static void seal_and_save(contender *c, arena_scene *s)
{
    (void)s;
    clinch_entity_info info = {.size = sizeof info};
    OK(clinch_entity_get(c->world, c->handles[FIGHTER], &info));
    OK(clinch_box_set_seal(c->world, info.box_set));
    save(c);
}

static void restore(contender *c) { OK(clinch_snapshot_restore(c->world, snapshot, snapshot_size, NULL, NULL)); }

static void checksum(contender *c)
{
    uint64_t sum;
    OK(clinch_snapshot_checksum(c->world, &sum));
}

static const subject SUBJECTS[] = {
    {"push pass, every window spent", 200, 100, spend_windows, push},
    {"tick, every window spent", 200, 100, spend_windows, tick},
    {"repeated declaration, start and end", 50, 1000, nothing, redeclare},
    {"one bind update", 50, 1000, nothing, update_bind},
    {"a bind in a pass, all to one target", 5001, 1, bind_everyone, bind_pass},
    {"a bind in a pass, each to the one before", 5001, 1, bind_in_a_chain, bind_pass},
    {"save", 50, 100, seal_and_save, save},
    {"restore", 50, 100, seal_and_save, restore},
    {"checksum", 50, 100, seal_and_save, checksum},
};

static timing time_calls(contender *c, void (*call)(contender *), int repeats)
{
    static ticks times;
    for (int sample = 0; sample < REPLAYS * SAMPLES; sample++) {
        double start = now_us();
        for (int i = 0; i < repeats; i++) call(c);
        record(&times, sample % SAMPLES, (now_us() - start) / repeats);
    }
    return summary(&times);
}

int main(void)
{
    puts("call\tentities\tmedian_ns\tworst_ns\tover_a_full_tick");
    for (const subject *s = SUBJECTS; s < SUBJECTS + COUNT(SUBJECTS); s++) {
        workload crowd = {s->name, s->entities, 9.6f * s->entities, 100, 4, 0, 0};
        arena_scene scene = scene_crowd(&crowd, 1);
        contender *c = contender_open(&scene);
        double full_tick = time_calls(c, tick, 1).median;
        s->prepare(c, &scene);
        timing time = time_calls(c, s->call, s->repeats);
        double each = s->call == bind_pass ? 1e3 / (s->entities - 1) : 1e3;
        printf("%s\t%d\t%.0f\t%.0f\t%.3f\n", s->name, s->entities, each * time.median, each * time.worst,
               time.median / full_tick);
        contender_close(c);
        scene_free(&scene);
    }
    return 0;
}
