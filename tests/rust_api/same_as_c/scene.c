/* Plays a random scene through every kind of call, and prints all that comes back. scene.rs
 * plays the same in Rust. Usage: scene SEED HAS_HOOKS */
#include <clinch.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COUNT = 10, STEPS = 400, ACTIONS = 20, DICE = 24 };

static clinch_world *world;
static struct Cast {
    clinch_body bodies[COUNT];
    clinch_entity entities[COUNT];
} cast, saved_cast;
static unsigned char snapshot[1 << 20];
static uint32_t snapshot_size, seed, dice[DICE];

static void roll(void)
{
    for (int i = 0; i < DICE; i++) {
        seed = seed * 1664525u + 1013904223u;
        dice[i] = seed >> 8;
    }
}

static uint32_t die(int i, uint32_t sides) { return dice[i] % sides; }
static int32_t around(int i, int32_t reach) { return (int32_t)die(i, 2u * (uint32_t)reach + 1) - reach; }
static float real(int i, int32_t reach) { return (float)around(i, 10 * reach) / 10; }
static clinch_entity anyone(int i) { return cast.entities[die(i, COUNT)]; }

static void floats(const float *values, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t bits;
        memcpy(&bits, &values[i], sizeof bits);
        printf(" %" PRIx32, bits);
    }
}

/* Prints a refusal or a fault, and returns whether the call went through. */
static int did(clinch_status status)
{
    if (status != CLINCH_OK) printf(" [%s]", strchr(clinch_world_message(world), ' ') + 1);
    return status >= 0;
}

static float blocking(void *context, const clinch_move *move, uint64_t *blocker)
{
    (void)context;
    *blocker = 77;
    return move->to[2] > 25 && move->to[2] > move->from[2] ? 0.25f : 1;
}

static int32_t frame_count(void *context, clinch_entity entity, void *user, int32_t animation)
{
    (void)context, (void)entity, (void)user;
    return animation < 3 ? 4 : 0;
}

static void other_to_self(void *context, clinch_entity target, void *user, clinch_entity follower, void *its_user)
{
    (void)context, (void)follower, (void)its_user;
    ((clinch_body *)user)->sort_id++;
    if (die(20, 8) == 0) did(clinch_entity_move_by(world, target, 0.5f, 0, 0, NULL));
}

static void self_to_other(void *context, clinch_entity follower, void *user, clinch_entity target, void *its_user)
{
    (void)context, (void)user, (void)its_user;
    if (target && die(21, 40) == 0) did(clinch_entity_remove(world, follower));
}

static void enter_animation(void *context, clinch_entity entity, void *user, int32_t animation)
{
    (void)context, (void)entity;
    ((clinch_body *)user)->animation = animation;
    ((clinch_body *)user)->frame = 1;
}

static void removed(void *context, clinch_entity entity, void *user, uint32_t reason)
{
    (void)context, (void)user;
    printf(" removing %" PRIx64 " %" PRIu32, entity, reason);
}

static void spawn(int key, clinch_box_set set)
{
    clinch_body *body = &cast.bodies[key];
    roll();
    clinch_body_init(body, sizeof *body);
    body->x = real(0, 70);
    body->z = real(1, 12);
    body->facing = die(2, 2);
    body->type = 1u << die(3, 3);
    body->can_damage = die(4, 8);
    body->groups = die(5, 4);
    body->can_damage_groups = die(6, 4);
    body->height = (float)die(7, 60);
    body->reach_x = (float)die(8, 9);
    body->reach_z = (float)die(9, 5);
    body->margin = (float)die(10, 6);
    body->scale = (float)die(11, 4) / 2;
    body->platform = (clinch_footprint){0, 6, -8, -9, 7, 10, 12, 15};
    did(clinch_entity_add(world, body, body, (uint64_t)key, &cast.entities[key]));
    did(clinch_boxes_use(world, cast.entities[key], set));
}

static void declare_box(clinch_owner owner)
{
    clinch_box box;
    clinch_box_init(&box, sizeof box, CLINCH_BOX_PRESET_PLAIN);
    box.min_x = real(2, 20) - 20;
    box.max_x = real(3, 20) + 18;
    box.max_y = 50;
    box.min_z = -9;
    box.max_z = 8.5f;
    box.animation = around(4, 1);
    box.first_frame = (int32_t)die(5, 2);
    box.last_frame = die(6, 2) ? 2 : CLINCH_FRAME_END;
    box.slot = die(7, 3);
    box.enabled = die(8, 8) != 0;
    box.solid = die(9, 3);
    box.ignores_ledge_guard = die(10, 2);
    box.attempt[die(11, 3)][die(12, 3)] = real(13, 6);
    box.rebound[die(11, 3)][die(12, 3)] = real(14, 2);
    box.reference = die(15, 3);
    box.permissions = die(16, 3) ? CLINCH_TARGET_ALL : die(17, 2) ? CLINCH_TARGET_ATTACK : dice[17] & CLINCH_TARGET_ALL;
    box.include = die(18, 4) ? CLINCH_TYPES_UNRESTRICTED : 3;
    box.exclude = die(19, 4) ? CLINCH_TYPES_UNRESTRICTED : CLINCH_TYPES_OBSTACLES;
    box.weight = (float)die(20, 4);
    box.priority = around(21, 1);
    box.inherit = die(22, 3) ? 0 : dice[23] & CLINCH_FIELD_ALL;
    did(clinch_box_declare(world, owner, &box));
}

static void declare_step_by_step(clinch_owner owner)
{
    if (!did(clinch_box_start(world, owner, (int32_t)die(2, 3), (int32_t)die(3, 3), die(4, 3), die(5, 2)))) return;
    did(clinch_box_bounds(world, owner, -20, 25, -1, 50, -8, 9, die(6, 3)));
    did(clinch_box_axis(world, owner, die(7, 3), -15, around(8, 20)));
    did(clinch_box_frames(world, owner, around(9, 1), die(10, 2) ? 3 : CLINCH_FRAME_END));
    did(clinch_box_solid(world, owner, die(11, 3)));
    did(clinch_box_attempt(world, owner, die(12, 3), real(13, 4), real(14, 4), real(15, 4)));
    did(die(16, 5) ? clinch_box_end(world, owner) : clinch_box_cancel(world, owner));
    did(clinch_box_stop(world, owner, 2, 3, die(4, 3), 0));
    did(clinch_boxes_multiple(world, owner, (int32_t)die(2, 3), die(17, 2)));
}

static void declare_point(clinch_owner owner)
{
    clinch_point point;
    clinch_point_init(&point, sizeof point);
    point.number = die(2, 3);
    point.x = real(3, 20);
    point.y = real(4, 9) + 9;
    point.z = real(5, 3);
    point.animation = around(6, 1);
    point.frame = (int32_t)die(7, 2);
    point.pose = die(8, 16);
    if (point.pose & CLINCH_POSE_FRAME) point.follower_frame = (int32_t)die(9, 5);
    if (point.pose & CLINCH_POSE_DIRECTION) point.direction = around(10, 3) + 1;
    if (point.pose & CLINCH_POSE_SORT_ID) point.sort_id = around(11, 5);
    did(clinch_point_declare(world, owner, &point));
}

static void set_bind(clinch_entity follower)
{
    clinch_bind bind;
    clinch_bind_init(&bind, sizeof bind);
    bind.target = anyone(2);
    bind.config = dice[3] & 0x1FFFF;
    if (die(4, 2)) bind.config |= CLINCH_BIND_KEEP_CLEAR;
    bind.direction = around(5, 4) + 1;
    bind.offset_x = around(6, 30);
    bind.offset_y = (int32_t)die(7, 9);
    bind.offset_z = around(8, 5);
    bind.sort_id = around(9, 3);
    bind.animation = (int32_t)die(10, 4);
    bind.frame = (int32_t)die(11, 5);
    bind.meta_tag = around(12, 99);
    bind.serial = die(13, 99);
    bind.fine_x = real(14, 1);
    bind.fine_z = real(15, 1);
    bind.target_point = die(16, 3);
    bind.follower_point = die(17, 3);
    bind.duration = die(18, 12);
    bind.ease_steps = die(19, 4);
    bind.breaks = die(20, 4);
    did(clinch_bind_set(world, follower, &bind));
}

static void set_shove(clinch_entity victim)
{
    clinch_shove shove;
    clinch_shove_init(&shove, sizeof shove);
    shove.flags = die(2, 2);
    shove.speed[0] = real(3, 15);
    shove.speed[2] = real(4, 6);
    shove.decay = (float)die(5, 12) / 10;
    shove.steps = die(6, 6);
    shove.min_speed = (float)die(7, 2);
    shove.source = die(8, 2) ? anyone(9) : 0;
    shove.source_multiplier = (float)die(10, 3);
    did(clinch_shove_set(world, victim, &shove));
    if (did(clinch_shove_get(world, victim, &shove))) floats(shove.speed, 3);
}

static void print_explanation(const clinch_explanation *it)
{
    char text[1024];
    uint32_t length;
    clinch_explanation_text(it, text, sizeof text, &length);
    printf(" %s %" PRIu32 " %" PRIu32 " %" PRIu32 " %" PRIx32, text, it->slot, it->verdict, it->steps, it->notes);
    floats(it->request, 3);
    floats(it->target_moves, 3);
    floats(it->actor_moves, 3);
    for (int axis = 0; axis < 3; axis++) printf(" %" PRIu32 ":%" PRIx64, it->cause[axis], it->blocker[axis]);
}

static void explain(clinch_entity who, uint64_t step)
{
    clinch_explanation slots[3], one = {.size = sizeof one};
    if (did(clinch_explain(world, who, anyone(2), step, slots, sizeof one, 3))) print_explanation(&slots[die(3, 3)]);
    if (did(clinch_shove_explain(world, who, step, &one))) print_explanation(&one);
    if (did(clinch_bind_explain(world, who, step, &one))) print_explanation(&one);
}

static void look_at_the_stage(clinch_entity who)
{
    clinch_floor under = {.size = sizeof under};
    float at[3] = {real(2, 90), (float)die(3, 60), real(4, 20)}, height;
    uint32_t found;
    if (did(clinch_floor_under(world, at[0], at[1], at[2], &under))) {
        printf(" %" PRIu32 ":%" PRIx64, under.kind, under.surface);
        floats(&under.height, 1);
    }
    if (did(clinch_walls_height(world, at[0], at[2], at[1], &height))) floats(&height, 1);
    if (did(clinch_entity_find_place(world, who, &at[0], &at[1], &found)) && found) floats(at, 2);
}

static void look_at(clinch_entity who)
{
    static char text[1 << 16];
    clinch_active_box boxes[CLINCH_SLOTS];
    clinch_entity followers[COUNT];
    uint64_t overrides;
    uint32_t count;
    float at[3];
    if (!did(clinch_boxes_active(world, who, boxes, sizeof *boxes, CLINCH_SLOTS, &count))) return;
    for (uint32_t i = 0; i < count; i++) {
        printf(" %" PRIu32 " %" PRIu32, boxes[i].slot, boxes[i].solid);
        floats(boxes[i].min, 3);
        floats(boxes[i].max, 3);
    }
    if (did(clinch_point_locate(world, who, 1, &at[0], &at[1], &at[2], &count)) && count) floats(at, 3);
    did(clinch_bind_followers(world, who, followers, COUNT, &count));
    for (uint32_t i = 0; i < count; i++) printf(" %" PRIx64, followers[i]);
    did(clinch_bind_overrides(world, who, &overrides));
    did(clinch_boxes_dump(world, who, text, sizeof text, &count));
    printf(" %" PRIx64 " %s", overrides, text);
}

static void walk(clinch_entity who)
{
    clinch_travel travel = {.size = sizeof travel};
    if (!did(clinch_entity_move_by(world, who, real(2, 30), real(3, 3) - 2, real(4, 12), &travel))) return;
    floats(travel.remaining, 3);
    for (int axis = 0; axis < 3; axis++) printf(" %" PRIu32 ":%" PRIx64, travel.cause[axis], travel.blocker[axis]);
}

static void change_body(clinch_body *body)
{
    body->x += real(2, 12);
    body->animation = (int32_t)die(3, 3);
    body->frame = (int32_t)die(4, 4);
    body->flags = dice[5] & dice[6] & dice[7] & 0x3FFF;
    body->base = die(8, 9) ? 0 : 3;
    body->link = die(9, 9) ? 0 : anyone(10);
    body->support = die(11, 9) ? 0 : anyone(12);
    body->margin = die(13, 12) ? 2 : -1;
}

static void change_defaults(clinch_entity who)
{
    clinch_entity whose = die(2, 2) ? who : CLINCH_WORLD;
    did(clinch_defaults_rebound(world, whose, die(3, 3), real(4, 2), real(5, 2), real(6, 2)));
    did(clinch_defaults_weight(world, whose, real(7, 2) + 1));
    did(clinch_defaults_inherit(world, whose, dice[8] & dice[9] & CLINCH_FIELD_ALL));
}

static void change_settings(void)
{
    did(clinch_setting_set(world, CLINCH_SETTING_DIALECT, die(2, 3)));
    did(clinch_setting_set(world, CLINCH_SETTING_PUSH_WINDOW, die(3, 3)));
    did(clinch_setting_set(world, CLINCH_SETTING_DUST_INTERVAL, die(4, 3) + 1));
    did(clinch_setting_set(world, CLINCH_SETTING_CHECKS, die(5, 16)));
    did(clinch_setting_set(world, CLINCH_SETTING_OBSTACLE_TYPES, die(6, 8)));
    did(clinch_setting_set(world, CLINCH_SETTING_BLOCKING_TYPES, die(7, 8)));
    did(clinch_setting_set(world, CLINCH_SETTING_OPTIONS, (dice[8] | dice[9]) & 0x7F));
    did(clinch_setting_set(world, CLINCH_SETTING_EVENT_CAPACITY, die(10, 30)));
    did(clinch_solid_tuning_set(world, (float)die(11, 4), (float)die(12, 50)));
}

static int32_t find_pointers(void *context, uint64_t key, clinch_entity entity, clinch_pointers *pointers)
{
    (void)context, (void)entity;
    pointers->user = pointers->body = &cast.bodies[key];
    return 1;
}

static void act(uint64_t step, clinch_box_set set)
{
    roll();
    int key = (int)die(1, COUNT);
    clinch_entity who = cast.entities[key];
    clinch_entity_info info = {.size = sizeof info};
    if (!did(clinch_entity_get(world, who, &info))) {
        spawn(key, set);
        return;
    }
    switch (die(0, ACTIONS)) {
    case 0: declare_box(who); break;
    case 1: declare_step_by_step(who); break;
    case 2: declare_point(who); break;
    case 3: set_bind(who); break;
    case 4: set_shove(who); break;
    case 5: explain(who, step); break;
    case 6: look_at_the_stage(who); break;
    case 7: look_at(who); break;
    case 8: change_defaults(who); break;
    case 9: change_settings(); break;
    case 10: did(die(2, 4) ? clinch_entity_teleported(world, who) : clinch_boxes_reset(world, who)); break;
    case 11: did(die(2, 2) ? clinch_bind_update(world, who) : clinch_bind_update_at(world, who, step)); break;
    case 12: did(die(2, 4) ? clinch_push_actor(world, who, step) : clinch_entity_remove(world, who)); break;
    case 13:
    case 14:
    case 15: walk(who); break;
    default: change_body(&cast.bodies[key]);
    }
}

static void print_events(void)
{
    clinch_event events[256];
    uint32_t count, dropped;
    clinch_events_get(world, 0, events, sizeof *events, 256, &count);
    for (clinch_event *it = events; it < events + count; it++) {
        printf("\nevent %" PRIx32 " %" PRIx64 " %" PRIx64, it->kind, it->entity, it->other);
        printf(" %" PRId32 ":%" PRIx64 " %d %d %" PRIu64, it->code, it->blocker, it->slot, it->axes, it->serial);
        floats(it->position, 3);
        floats(it->motion, 3);
    }
    clinch_events_dropped(world, &dropped);
    printf("\n%" PRIu32 " dropped", dropped);
}

static void print_state(void)
{
    clinch_entity order[COUNT];
    uint32_t count;
    uint64_t checksum;
    clinch_order_get(world, order, COUNT, &count);
    for (uint32_t i = 0; i < count; i++) {
        clinch_entity_info info = {.size = sizeof info};
        clinch_entity_get(world, order[i], &info);
        const clinch_body *it = info.body;
        printf("\n%" PRIx64 " %" PRIx64 " %" PRIx64 " %" PRIu32, order[i], info.box_set, it->support, it->facing);
        printf(" %" PRId32 " %" PRId32 " %" PRId32, it->sort_id, it->animation, it->frame);
        floats((float[]){it->x, it->y, it->z}, 3);
    }
    clinch_snapshot_checksum(world, &checksum);
    printf("\nchecksum %" PRIx64 "\n", checksum);
}

static void play(uint64_t step, clinch_box_set set)
{
    for (int i = 0; i < 4; i++) act(step, set);
    if (step % 4 != 0) {
        did(clinch_tick(world, step));
    } else {
        did(clinch_push_pass(world, step));
        did(clinch_solid_pass(world));
        did(step % 8 ? clinch_bind_pass(world) : clinch_bind_pass_at(world, step));
    }
    print_events();
    if (step % 50 == 10) {
        saved_cast = cast;
        did(clinch_snapshot_save(world, snapshot, sizeof snapshot, &snapshot_size));
    } else if (step % 50 == 30) {
        cast = saved_cast;
        did(clinch_snapshot_restore(world, snapshot, snapshot_size, find_pointers, NULL));
    }
    print_state();
}

int main(int argc, char **argv)
{
    if (argc != 3 || clinch_world_create(5, &world) != CLINCH_OK) return 1;
    seed = (uint32_t)atoi(argv[1]);
    clinch_hooks hooks = {.size = sizeof hooks, .blocking = blocking, .frame_count = frame_count,
                          .other_to_self = other_to_self, .self_to_other = self_to_other,
                          .enter_animation = enter_animation, .remove = removed};
    if (atoi(argv[2])) did(clinch_world_set_hooks(world, &hooks));
    did(clinch_world_preset(world, seed % 2));
    did(clinch_setting_set(world, CLINCH_SETTING_EVENTS, 0x1FF));
    did(clinch_limits_set(world, -90, 85, -20, 30));
    did(clinch_walls_set(world, &(clinch_footprint){40, 5, 0, 4, 20, 22, 14, 30}, 1));
    did(clinch_holes_set(world, &(clinch_footprint){-60, 9, 0, 0, 18, 18, 16, 0}, 1));

    clinch_box_set set;
    clinch_box body;
    clinch_box_init(&body, sizeof body, CLINCH_BOX_PRESET_BODY);
    body.min_x = body.min_z = -7;
    body.max_x = body.max_y = body.max_z = 7;
    did(clinch_box_set_create(world, &set));
    did(clinch_box_declare(world, set, &body));
    did(clinch_box_set_seal(world, set));
    for (int key = 0; key < COUNT; key++) spawn(key, set);
    for (uint64_t step = 0; step < STEPS; step++) play(step, set);
    clinch_world_destroy(world);
    return 0;
}
