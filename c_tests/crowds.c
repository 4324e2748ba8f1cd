/* A pass takes short cuts through a crowd that calls for single actors do not. Both must agree. */
#include "scene.h"

enum { CROWD = 1500, STEPS = 3 };

typedef struct outcome {
    clinch_body bodies[CROWD];
    uint32_t events;
} outcome;

static uint32_t seed;

static int below(int limit)
{
    seed = seed * 1664525 + 1013904223;
    return (int)(seed >> 8) % limit;
}

/* One entity in `rarity` has boxes: up to three that push, and sometimes a solid one. */
static void give_boxes(clinch_entity id, int rarity)
{
    uint32_t slot, slots = below(rarity) ? 0 : 1 + (uint32_t)below(3);
    for (slot = 0; slot < slots; slot++) {
        float x = (float)(below(17) - 8), z = (float)(below(5) - 2);
        open_box(id, slot, 4 + below(8));
        fixed_push(id, x, 0, z);
        MUST(clinch_box_solid(world, id, below(5) ? CLINCH_SOLID_NO : CLINCH_SOLID_X));
        close_box(id);
    }
}

static uint32_t events_now(void)
{
    uint32_t count = 0;
    MUST(clinch_events_get(world, 0, NULL, 0, 0, &count));
    return count;
}

static void play(outcome *end, int rarity, int by_pass)
{
    clinch_entity ids[CROWD];
    uint64_t step;
    int i;
    new_scene();
    set(CLINCH_SETTING_EVENT_CAPACITY, CLINCH_MAX_EVENTS);
    seed = (uint32_t)rarity;
    end->events = 0;
    for (i = 0; i < CROWD; i++) {
        clinch_body *body = &end->bodies[i];
        MUST(clinch_body_init(body, sizeof *body));
        body->x = (float)below(2 * CROWD);
        body->z = (float)below(100);
        body->type = i % 3 ? ENEMY : PLAYER;
        body->can_damage = ENEMY | PLAYER;
        body->flags = below(6) ? CLINCH_BODY_VULNERABLE : CLINCH_BODY_VULNERABLE | CLINCH_BODY_NO_SPEED;
        if (!below(10)) body->flags |= CLINCH_BODY_FROZEN;
        MUST(clinch_entity_add(world, body, NULL, (uint64_t)i, &ids[i]));
        give_boxes(ids[i], rarity);
    }
    for (step = 1; step <= STEPS; step++) {
        MUST(by_pass ? clinch_push_pass(world, step) : clinch_scope_begin(world));
        if (by_pass) end->events += events_now();
        for (i = 0; i < CROWD && !by_pass; i++) MUST(clinch_push_actor(world, ids[i], step)), end->events += events_now();
        if (!by_pass) MUST(clinch_scope_end(world));
    }
}

static void check_agreement(int rarity)
{
    static outcome of_passes, of_calls;
    play(&of_passes, rarity, 1);
    play(&of_calls, rarity, 0);
    CHECK(!memcmp(of_passes.bodies, of_calls.bodies, sizeof of_calls.bodies));
    CHECK(of_passes.events == of_calls.events && of_calls.events > 0);
}

static void where_everyone_has_boxes(void)
{
    check_agreement(1);
}

static void where_few_have_boxes(void)
{
    check_agreement(25);
}

static void check_growth_from(int start)
{
    static clinch_body bodies[CROWD];
    piece *actor = spawn(PLAYER, 0, 0, 0), *first = spawn(ENEMY, 0, 0, 0);
    clinch_explanation told;
    clinch_entity id;
    int count, i, pushed;
    set(CLINCH_SETTING_PUSH_WINDOW, 0);
    push_box(actor->id, 0, 1, 0, 0);
    for (count = 1; count <= 70; count++) {
        first->body.x = 0;
        for (i = 0; i < count; i++) bodies[i] = first->body;
        MUST(clinch_entity_add(world, &bodies[count - 1], NULL, 0, &id));
        if (count < start) continue;
        MUST(clinch_explain(world, actor->id, id, 0, &told, sizeof told, 1));
        CHECK(told.verdict == CLINCH_VERDICT_PUSHES && told.target_moves[0] == 1);
        MUST(clinch_push_pass(world, 0));
        for (i = pushed = 0; i < count; i++) pushed += bodies[i].x == 1;
        CHECK(pushed == count);
    }
}

static void a_crowd_that_grows_by_one_at_a_time_is_all_pushed(void)
{
    check_growth_from(1);
    new_scene();
    check_growth_from(2);
}

/* Pairs stand 500 apart along an axis. Each target is well off its actor's position, on every axis. */
static void check_row_of_pairs(int axis)
{
    static clinch_body bodies[CROWD];
    clinch_box box;
    int pushed = 0;
    new_scene();
    set(CLINCH_SETTING_PUSH_WINDOW, 0);
    MUST(clinch_box_init(&box, sizeof box, CLINCH_BOX_PRESET_PLAIN));
    box.min_x = box.min_y = box.min_z = 200;
    box.max_x = box.max_y = box.max_z = 220;
    box.attempt[CLINCH_AXIS_X][2] = 0.5f;
    for (int i = 0; i < CROWD; i++) {
        clinch_body *body = &bodies[i];
        clinch_entity id;
        float at[3] = {0, 0, 0}, off = i % 2 ? 210 : 0, ahead = i / 2 % 2 ? 1 : -1;
        at[axis] = (float)(i / 2 * 500);
        MUST(clinch_body_init(body, sizeof *body));
        body->x = at[0] + ahead * off, body->y = at[1] + off, body->z = at[2] + off;
        body->facing = ahead > 0 ? CLINCH_FACING_RIGHT : CLINCH_FACING_LEFT;
        MUST(clinch_entity_add(world, body, NULL, (uint64_t)i, &id));
        if (i % 2 == 0) MUST(clinch_box_declare(world, id, &box));
    }
    for (uint64_t step = 1; step <= 20; step++) MUST(clinch_push_pass(world, step));
    for (int i = 0; i < CROWD; i += 2) pushed += bodies[i + 1].x - bodies[i].x == (i / 2 % 2 ? 220 : -220);
    CHECK(pushed == CROWD / 2);
}

static void a_crowd_along_any_axis_is_all_pushed(void)
{
    for (int axis = CLINCH_AXIS_X; axis <= CLINCH_AXIS_Z; axis++) check_row_of_pairs(axis);
}

int main(void)
{
    PLAY(a_crowd_along_any_axis_is_all_pushed);
    PLAY(where_everyone_has_boxes);
    PLAY(where_few_have_boxes);
    PLAY(a_crowd_that_grows_by_one_at_a_time_is_all_pushed);
    return finish();
}
