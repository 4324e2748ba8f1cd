/* A host of release 1.0.0. Each struct and array lies in a heap block of exactly its size then, so
 * that AddressSanitizer sees any access past its end. */
#include "../frozen/clinch.h"

#include "../../c_tests/check.h"
#include "new_body.h"
#include <stdlib.h>

/* More than the library reads in one batch. */
enum { CROWD = 71 };

static clinch_world *world;
static clinch_body *bodies[CROWD];
static clinch_entity ids[CROWD];
static void *blocks[4 * CROWD];
static int block_count;

/* end_game() frees the block. */
static void *keep(void *block)
{
    return blocks[block_count++] = block;
}

#define NEW(type, count) ((type *)keep(memset(malloc((count) * sizeof(type)), 0xFF, (count) * sizeof(type))))

static void end_game(void)
{
    clinch_world_destroy(world);
    while (block_count) free(blocks[--block_count]);
}

#define PLAY(test) (clinch_world_create(0, &world), RUN(test), end_game())

static clinch_body *old_body(void)
{
    clinch_body *body = NEW(clinch_body, 1);
    OK(clinch_body_init(body, sizeof *body));
    return body;
}

/* Entities stand in pairs, 100 apart. In each, the first has a box that pushes the second by 2. */
static void add(int i, clinch_body *body, int is_plain)
{
    bodies[i] = body;
    body->x = (float)(i / 2 * 100 + i % 2 * 5);
    OK(clinch_entity_add(world, is_plain ? body : NULL, body, (uint64_t)i, &ids[i]));
    if (i % 2) return;
    OK(clinch_box_start(world, ids[i], 0, 0, 0, 0));
    OK(clinch_box_bounds(world, ids[i], -20, 20, 0, 0, 0, 0, CLINCH_TEMPLATE_NONE));
    OK(clinch_box_permissions(world, ids[i], CLINCH_TARGET_ALL));
    OK(clinch_box_attempt(world, ids[i], CLINCH_AXIS_X, -2, 2, 2));
    OK(clinch_box_end(world, ids[i]));
}

static void add_crowd(int is_plain)
{
    int i;
    for (i = 0; i < CROWD; i++) add(i, old_body(), is_plain);
}

static void check_gaps(float gap)
{
    int i;
    for (i = 1; i < CROWD; i += 2) CHECK_FLOAT(bodies[i]->x - bodies[i - 1]->x, gap);
}

/* Has the last entity follow the second, 30 above it. */
static void fill_bind(clinch_bind *bind)
{
    bind->target = ids[1];
    bind->config = CLINCH_BIND_XYZ_TARGET | CLINCH_BIND_ANIMATION_DEFINED;
    bind->offset_y = 30;
    bind->animation = 4;
}

static void check_follower(void)
{
    const clinch_body *follower = bodies[CROWD - 1];
    CHECK(follower->x == bodies[1]->x && follower->y == 30 && follower->animation == 4);
}

static void the_body_has_grown(void)
{
    CHECK(new_body_size() > sizeof(clinch_body));
}

static void plain_bodies_are_pushed_and_bound(void)
{
    clinch_bind *bind = NEW(clinch_bind, 1);
    add_crowd(1);
    OK(clinch_bind_init(bind, sizeof *bind));
    fill_bind(bind);
    OK(clinch_bind_set(world, ids[CROWD - 1], bind));
    OK(clinch_tick(world, 0));
    check_gaps(7);
    check_follower();

    OK(clinch_scope_begin(world));
    bodies[1]->x = 10;
    OK(clinch_scope_changed(world, ids[1]));
    OK(clinch_push_actor(world, ids[0], 3));
    OK(clinch_bind_update(world, ids[CROWD - 1]));
    CHECK_FLOAT(bodies[1]->x, 12);
    check_follower();
}

static void plain_bodies_move_into_an_array(void)
{
    clinch_body *array = NEW(clinch_body, CROWD);
    int i;
    add_crowd(1);
    for (i = 0; i < CROWD; i++) array[i] = *bodies[i], bodies[i] = &array[i];
    OK(clinch_bodies_moved(world, ids, CROWD, array, sizeof *array));
    OK(clinch_tick(world, 0));
    check_gaps(7);
    for (i = 0; i < CROWD; i++) CHECK(array[i].size == sizeof *array);
}

static int32_t find_a_copy(void *context, uint64_t key, clinch_entity entity, clinch_pointers *pointers)
{
    (void)context, (void)entity;
    pointers->body = bodies[key] = memcpy(old_body(), bodies[key], sizeof(clinch_body));
    pointers->body->size = sizeof(clinch_body);
    return 1;
}

static void restore_into_old_bodies(void)
{
    uint32_t size = 0;
    unsigned char *snapshot;
    OK(clinch_snapshot_size(world, &size));
    snapshot = NEW(unsigned char, size);
    OK(clinch_snapshot_save(world, snapshot, size, &size));
    OK(clinch_world_clear(world));
    OK(clinch_snapshot_restore(world, snapshot, size, find_a_copy, NULL));
}

static void plain_bodies_are_found_by_a_restore(void)
{
    add_crowd(1);
    restore_into_old_bodies();
    OK(clinch_tick(world, 0));
    check_gaps(7);
}

static void read_bodies(void *context, void *const *users, clinch_body *array, uint32_t stride, uint32_t count)
{
    uint32_t i;
    (void)context;
    CHECK(stride >= new_body_size());
    for (i = 0; i < count; i++) *CLINCH_AT(clinch_body, array, stride, i) = *(clinch_body *)users[i];
}

static void write_bodies(void *context, const clinch_change *changes, uint32_t stride, uint32_t count)
{
    uint32_t i;
    (void)context;
    for (i = 0; i < count; i++) {
        clinch_change change = *CLINCH_AT(const clinch_change, changes, stride, i);
        clinch_body *body = change.user;
        body->x = change.x, body->y = change.y, body->animation = change.animation;
    }
}

/* It overwrites the whole record, size and all, as a host that stores clinch_bind would. */
static void read_bind(void *context, clinch_entity entity, void *user, clinch_bind *bind)
{
    (void)user;
    *bind = *(clinch_bind *)context;
    if (entity == ids[CROWD - 1]) fill_bind(bind);
}

static void target_cleared(void *context, clinch_entity entity, void *user)
{
    (void)context, (void)entity, (void)user;
    CHECK(!"no target is cleared");
}

static int moves_asked;

static float blocking(void *context, const clinch_move *move, uint64_t *blocker)
{
    (void)context, (void)blocker;
    moves_asked += move->size >= sizeof *move && move->to[0] == move->from[0] + 2;
    return 1;
}

static void hooks_read_and_write_the_old_members(void)
{
    clinch_hooks *hooks = NEW(clinch_hooks, 1);
    OK(clinch_hooks_init(hooks, sizeof *hooks));
    hooks->context = NEW(clinch_bind, 1);
    OK(clinch_bind_init(hooks->context, sizeof(clinch_bind)));
    hooks->read_bodies = read_bodies, hooks->write_bodies = write_bodies;
    hooks->read_bind = read_bind, hooks->target_cleared = target_cleared;
    hooks->blocking = blocking;
    OK(clinch_world_set_hooks(world, hooks));
    add_crowd(0);
    OK(clinch_tick(world, 0));
    check_gaps(7);
    check_follower();
    CHECK(moves_asked == CROWD / 2);
}

static void single_outputs_keep_their_size(void)
{
    clinch_entity_info *info = NEW(clinch_entity_info, 1);
    clinch_bind *bind = NEW(clinch_bind, 1);
    add_crowd(1);
    info->size = sizeof *info, bind->size = sizeof *bind;
    OK(clinch_entity_get(world, ids[3], info));
    CHECK(info->size == sizeof *info && info->key == 3 && info->user == bodies[3]);
    OK(clinch_bind_set_property(world, ids[3], CLINCH_BIND_PROPERTY_META_TAG, 9));
    OK(clinch_bind_get(world, ids[3], bind));
    CHECK(bind->size == sizeof *bind && bind->meta_tag == 9 && !bind->meta_data);
}

static void lists_fill_their_arrays_to_the_end(void)
{
    clinch_active_box *box = NEW(clinch_active_box, 1);
    clinch_explanation *slots = NEW(clinch_explanation, 2);
    clinch_event *events = NEW(clinch_event, 3);
    char *text = NEW(char, 8);
    uint32_t count = 0;
    add_crowd(1);
    OK(clinch_boxes_active(world, ids[2], box, sizeof *box, 1, &count));
    CHECK(count == 1 && box->max[0] == 120 && box->max[2] == 0);
    OK(clinch_explain(world, ids[0], ids[1], 0, slots, sizeof *slots, 2));
    CHECK(slots[0].target_moves[0] == 2 && slots[1].size == sizeof *slots && slots[1].blocker[2] == 0);
    OK(clinch_explanation_text(&slots[1], text, 8, &count));
    CHECK(strlen(text) == 7);
    OK(clinch_setting_set(world, CLINCH_SETTING_EVENTS, CLINCH_EVENT_CONTACT));
    OK(clinch_tick(world, 0));
    OK(clinch_events_get(world, 0, events, sizeof *events, 3, &count));
    CHECK(count == CROWD / 2 && events[2].entity == ids[5] && events[2].slot == 0);
}

static void one_world_mixes_old_and_new_bodies(void)
{
    int i;
    for (i = 0; i < CROWD; i++) add(i, i % 3 ? old_body() : keep(new_body(1)), 1);
    OK(clinch_tick(world, 0));
    check_gaps(7);
    for (i = 0; i < CROWD; i += 3) CHECK(new_body_is_intact(bodies[i], 1));
}

/* A negative margin is a fault, so the new member of this body is read, and no other body has one. */
static void a_new_member_is_read_only_where_it_exists(void)
{
    clinch_event *event = NEW(clinch_event, 1);
    uint32_t count = 0;
    int i;
    for (i = 0; i < CROWD; i++) add(i, i == 33 ? keep(new_body(-1)) : old_body(), 1);
    OK(clinch_setting_set(world, CLINCH_SETTING_EVENTS, 0));
    CHECK_STATUS(clinch_tick(world, 0), CLINCH_FAULTS);
    OK(clinch_events_get(world, 0, event, sizeof *event, 1, &count));
    CHECK(count == 1 && event->kind == CLINCH_EVENT_FAULT && event->entity == ids[33]);

    /* An old body takes over its place in the order, and none of its members. */
    OK(clinch_entity_remove(world, ids[33]));
    OK(clinch_tick(world, 3));
}

static void add_new_crowd(void)
{
    int i;
    for (i = 0; i < CROWD; i++) add(i, keep(new_body(1)), 1);
    OK(clinch_tick(world, 0));
}

static void an_old_body_replaces_one_of_a_new_crowd(void)
{
    add_new_crowd();
    bodies[1] = old_body();
    bodies[1]->x = 7;
    OK(clinch_bodies_moved(world, &ids[1], 1, bodies[1], sizeof(clinch_body)));
    OK(clinch_tick(world, 3));
    check_gaps(9);
}

static void a_restore_finds_old_bodies_for_a_new_crowd(void)
{
    add_new_crowd();
    restore_into_old_bodies();
    OK(clinch_tick(world, 3));
    check_gaps(9);
}

int main(void)
{
    RUN(the_body_has_grown);
    PLAY(plain_bodies_are_pushed_and_bound);
    PLAY(plain_bodies_move_into_an_array);
    PLAY(plain_bodies_are_found_by_a_restore);
    PLAY(hooks_read_and_write_the_old_members);
    PLAY(single_outputs_keep_their_size);
    PLAY(lists_fill_their_arrays_to_the_end);
    PLAY(one_world_mixes_old_and_new_bodies);
    PLAY(a_new_member_is_read_only_where_it_exists);
    PLAY(an_old_body_replaces_one_of_a_new_crowd);
    PLAY(a_restore_finds_old_bodies_for_a_new_crowd);
    return finish();
}
