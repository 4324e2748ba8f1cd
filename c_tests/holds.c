/* Points, poses, time and breaking. Each test is played by every kind of host. */
#include "game.h"

enum { HAND = 1, NECK = 2, SLAM = 3, HELD = 4 };
enum { BY_TICK, BY_PASS, BY_ENTITY, WAYS };

static int way, stores_binds;
static clinch_bind records[MAX_PIECES], hold;
static piece *holder, *victim;
static clinch_event last_end;
static int ends;

static void read_bind(void *context, clinch_entity entity, void *user, clinch_bind *bind)
{
    (void)context;
    (void)entity;
    *bind = records[(piece *)user - pieces];
}

static void target_cleared(void *context, clinch_entity entity, void *user)
{
    (void)context;
    (void)entity;
    records[(piece *)user - pieces].target = 0;
}

static void give(const piece *follower)
{
    if (stores_binds) records[follower - pieces] = hold;
    else MUST(clinch_bind_set(world, follower->id, &hold));
}

static void note_ends(void)
{
    clinch_event event;
    int count = count_events(CLINCH_EVENT_BIND_BROKEN, &event);
    if (count) {
        ends += count;
        last_end = event;
    }
}

static void play(uint64_t step)
{
    MUST(way == BY_TICK   ? clinch_tick(world, step)
         : way == BY_PASS ? clinch_bind_pass_at(world, step)
                          : clinch_bind_update_at(world, victim->id, step));
    note_ends();
}

static clinch_point point_of(uint32_t number, int32_t animation, int32_t frame, float x, float y)
{
    clinch_point point;
    MUST(clinch_point_init(&point, sizeof point));
    point.number = number;
    point.animation = animation;
    point.frame = frame;
    point.x = x;
    point.y = y;
    return point;
}

static void declare(clinch_owner owner, clinch_point point)
{
    MUST(clinch_point_declare(world, owner, &point));
}

static int has_ended(uint32_t reason)
{
    return ends == 1 && !target_of(victim) && last_end.code == (int32_t)reason && last_end.entity == victim->id &&
           last_end.other == holder->id;
}

/* The holder is at 100. His box has a tick place plain binds by its shortcut. */
static void stage(void)
{
    clinch_hooks hooks;
    int i;
    new_scene();
    hooks = start_game(WITHOUT_CALLBACKS);
    if (stores_binds) {
        hooks.read_bind = read_bind;
        hooks.target_cleared = target_cleared;
    }
    MUST(clinch_world_set_hooks(world, &hooks));
    set(CLINCH_SETTING_EVENTS, CLINCH_EVENT_BIND_BROKEN);
    set(CLINCH_SETTING_PUSH_WINDOW, 0);
    holder = spawn(PLAYER, 100, 0, 0);
    victim = spawn(ENEMY, 0, 0, 0);
    push_box(holder->id, 0, 0, 0, 0);
    MUST(clinch_bind_init(&hold, sizeof hold));
    for (i = 0; i < MAX_PIECES; i++) records[i] = hold;
    hold.target = holder->id;
    hold.config = CLINCH_BIND_XYZ_TARGET;
    ends = 0;
}

#define HOLD(test) \
    for (stores_binds = 0; stores_binds < 2; stores_binds++) \
        for (way = 0; way < WAYS; way++) stage(), RUN(test)

static void ikemen_1746_a_fractional_offset_is_scaled(void)
{
    holder->body.scale = 2;
    hold.offset_x = 10;
    give(victim);
    play(0);
    CHECK_AT(victim, 120, 0, 0);
    hold.fine_x = 0.5f;
    hold.fine_y = 0.25f;
    give(victim);
    play(1);
    CHECK_AT(victim, 121, 0.5f, 0);
    holder->body.facing = CLINCH_FACING_LEFT;
    hold.config = CLINCH_BIND_X_TARGET | CLINCH_BIND_Y_LEVEL;
    give(victim);
    play(2);
    CHECK_AT(victim, 79, 0.25f, 0);
}

static void ikemen_2326_a_bind_for_one_step_ends_once(void)
{
    hold.duration = 1;
    hold.offset_x = 20;
    give(victim);
    play(7);
    play(7);
    CHECK_AT(victim, 120, 0, 0);
    victim->body.x = 50;
    play(7);
    play(8);
    CHECK_AT(victim, 50, 0, 0);
    CHECK(has_ended(CLINCH_REASON_DURATION));
}

static void ikemen_1042_a_release_gives_the_last_motion(void)
{
    clinch_point release = point_of(HAND, 0, 2, 0, 0);
    int step;
    release.pose = CLINCH_POSE_RELEASE;
    declare(holder->id, release);
    hold.target_point = HAND;
    hold.serial = 77;
    give(victim);
    for (step = 0; step < 3; step++) {
        holder->body.x += 3;
        holder->body.frame = step;
        play(step);
        play(step);
    }
    CHECK(has_ended(CLINCH_REASON_RELEASED) && last_end.serial == 77);
    CHECK_AT(victim, 109, 0, 0);
    CHECK(last_end.motion[0] == 3 && last_end.motion[1] == 0 && last_end.motion[2] == 0);
}

static void one_slam_fits_victims_of_any_size_and_mirrors(void)
{
    clinch_point lift = point_of(HAND, SLAM, 1, 5, 80);
    lift.pose = CLINCH_POSE_FRAME | CLINCH_POSE_DIRECTION | CLINCH_POSE_SORT_ID;
    lift.follower_frame = 2;
    lift.direction = CLINCH_DIRECTION_SAME;
    lift.sort_id = -1;
    declare(holder->id, point_of(HAND, SLAM, 0, 30, 50));
    declare(holder->id, lift);
    declare(victim->id, point_of(NECK, CLINCH_EVERY_ANIMATION, 0, 4, 40));
    declare(victim->id, point_of(NECK, HELD, 2, 20, 10));
    hold.config |= CLINCH_BIND_ANIMATION_DEFINED | CLINCH_BIND_FRAME_DEFINED;
    hold.animation = HELD;
    hold.target_point = HAND;
    hold.follower_point = NECK;
    hold.direction = CLINCH_DIRECTION_OPPOSITE;
    hold.sort_id = 1;
    give(victim);
    show(holder, SLAM, 0);
    play(0);
    CHECK_AT(victim, 134, 10, 0);
    CHECK(shows(victim, HELD, 0) && victim->body.sort_id == 1);
    victim->body.scale = 0.5f;
    holder->body.facing = CLINCH_FACING_LEFT;
    play(1);
    CHECK_AT(victim, 68, 30, 0);

    show(holder, SLAM, 3);
    play(2);
    CHECK_AT(victim, 105, 75, 0);
    CHECK(shows(victim, HELD, 2) && victim->body.sort_id == -1 && victim->body.facing == CLINCH_FACING_LEFT);
    CHECK_STORY("animation(b,4) frame(b,2) ");
}

static void a_missing_point_is_the_position(void)
{
    declare(holder->id, point_of(HAND, SLAM, 2, 30, 50));
    hold.target_point = HAND;
    hold.follower_point = CLINCH_LAST_POINT;
    hold.offset_x = 1;
    give(victim);
    show(holder, SLAM, 1);
    play(0);
    CHECK_AT(victim, 101, 0, 0);
    show(holder, SLAM, 2);
    play(1);
    CHECK_AT(victim, 131, 50, 0);
    show(holder, 0, 2);
    play(2);
    CHECK_AT(victim, 101, 0, 0);
    CHECK(!ends);
}

static void a_pose_whose_frame_is_lacking_is_as_a_defined_one(void)
{
    clinch_point point = point_of(HAND, 0, 0, 5, 0);
    point.pose = CLINCH_POSE_FRAME;
    point.follower_frame = FRAMES;
    declare(holder->id, point);
    hold.target_point = HAND;
    give(victim);
    play(0);
    CHECK(shows(victim, 0, 0) && victim->body.x == 105);
    hold.config |= CLINCH_BIND_FRAME_REMOVE;
    give(victim);
    play(1);
    CHECK(!exists(victim));
}

static void easing_and_duration_count_steps_and_skip_pauses(void)
{
    static const struct { uint64_t step; uint32_t flags; float x; } script[] = {
        {10, 0, 20}, {10, 0, 20}, {11, CLINCH_BODY_FROZEN, 20}, {12, CLINCH_BODY_FIXED, 20},
        {13, 0, 40}, {15, 0, 80}, {0, 0, 100}, {0, 0, 100}};
    unsigned i;
    hold.ease_steps = 5;
    hold.duration = 6;
    for (i = 0; i < sizeof script / sizeof *script; i++) {
        victim->body.flags = script[i].flags;
        give(victim);
        play(script[i].step);
        CHECK_FLOAT(victim->body.x, script[i].x);
    }
    OK(clinch_bind_pass(world));
    OK(clinch_bind_update(world, victim->id));
    CHECK(!ends && target_of(victim));
    holder->body.x = 108;
    play(2);
    CHECK(has_ended(CLINCH_REASON_DURATION) && last_end.motion[0] == 4);
}

static void a_new_serial_or_target_begins_anew(void)
{
    piece *other = spawn(PLAYER, 275, 0, 0);
    hold.ease_steps = 2;
    hold.duration = 2;
    give(victim);
    play(0);
    hold.serial = 1;
    give(victim);
    play(1);
    CHECK_FLOAT(victim->body.x, 75);
    hold.target = other->id;
    give(victim);
    play(2);
    CHECK(victim->body.x == 175 && !ends);
    play(3);
    CHECK(victim->body.x == 275 && ends == 1);
    victim->body.x = 75;
    give(victim);
    play(4);
    CHECK(victim->body.x == 175 && ends == 1);
}

static void a_repeated_update_does_not_turn_the_follower_again(void)
{
    hold.direction = CLINCH_DIRECTION_TOWARD;
    hold.offset_x = 20;
    hold.serial = 1;
    give(victim);
    play(0);
    play(0);
    CHECK(victim->body.x == 120 && victim->body.facing == CLINCH_FACING_RIGHT);
    play(1);
    CHECK(victim->body.x == 120 && victim->body.facing == CLINCH_FACING_LEFT);
}

static void carry_for_two_steps(uint32_t breaks)
{
    hold.breaks = breaks;
    give(victim);
    show(holder, SLAM, 0);
    play(0);
    holder->body.y = 2;
    show(holder, SLAM, 1);
    play(1);
}

static void it_breaks_when_the_holder_leaves_his_animation(void)
{
    hold.config |= CLINCH_BIND_ANIMATION_TARGET;
    carry_for_two_steps(CLINCH_BREAK_TARGET_ANIMATION);
    holder->body.flags = CLINCH_BODY_DOWN;
    victim->body.flags = CLINCH_BODY_FIXED;
    play(2);
    CHECK(!ends);
    holder->body.x = 50;
    show(holder, 0, 0);
    play(3);
    CHECK(has_ended(CLINCH_REASON_TARGET_ANIMATION) && last_end.motion[1] == 2 && shows(victim, SLAM, 0));
    CHECK_AT(victim, 100, 2, 0);
}

static void it_breaks_when_the_holder_goes_down(void)
{
    carry_for_two_steps(CLINCH_BREAK_TARGET_DOWN);
    holder->body.y = 7;
    show(holder, 0, 0);
    play(2);
    holder->body.flags = CLINCH_BODY_DOWN;
    play(3);
    CHECK(has_ended(CLINCH_REASON_TARGET_DOWN) && last_end.motion[1] == 5);
}

static void a_removed_holder_leaves_the_motion_too(void)
{
    carry_for_two_steps(CLINCH_BREAK_TARGET_DOWN);
    OK(clinch_entity_remove(world, holder->id));
    note_ends();
    CHECK(has_ended(CLINCH_REASON_TARGET_REMOVED) && last_end.motion[1] == 2);
}

static void a_restored_hold_goes_on_from_where_it_was(void)
{
    unsigned char saved[2048];
    uint32_t size = 0;
    int round;
    declare(holder->id, point_of(HAND, CLINCH_EVERY_ANIMATION, 0, 20, 0));
    hold.target_point = HAND;
    hold.ease_steps = hold.duration = 4;
    give(victim);
    play(0);
    play(1);
    OK(clinch_snapshot_save(world, saved, sizeof saved, &size));
    for (round = 0; round < 2; round++) {
        ends = 0;
        play(2);
        CHECK(victim->body.x == 90 && !ends);
        play(3);
        CHECK(has_ended(CLINCH_REASON_DURATION) && victim->body.x == 120 && last_end.motion[0] == 30);
        OK(clinch_boxes_reset(world, holder->id));
        OK(clinch_snapshot_restore(world, saved, size, NULL, NULL));
        victim->body.x = 60;
        records[victim - pieces] = hold;
    }
}

static void holders_in_a_cycle_are_reported_and_still_run_out(void)
{
    set(CLINCH_SETTING_OPTIONS, CLINCH_OPTION_CHAIN_ORDER);
    hold.duration = 2;
    give(victim);
    hold.target = victim->id;
    give(holder);
    CHECK_STATUS(clinch_tick(world, 0), CLINCH_FAULTS);
    CHECK(count_events(CLINCH_EVENT_FAULT, &last_end) == 2 && last_end.code == CLINCH_ERROR_BIND_CYCLE);
    CHECK_STATUS(clinch_tick(world, 1), CLINCH_FAULTS);
    CHECK(count_events(CLINCH_EVENT_BIND_BROKEN, NULL) == 2);
    OK(clinch_tick(world, 2));
}

static void firm_solids_make_room_for_where_a_hold_will_put_its_follower(void)
{
    static const struct { uint64_t step; float victim; } script[] = {{0, 135}, {0, 135}, {2, 145}, {3, 150}};
    piece *bystander = spawn(ENEMY, 150, 0, 0);
    clinch_point hand = point_of(HAND, 0, 0, 45, 0);
    clinch_box body;
    unsigned i;
    OK(clinch_world_preset(world, CLINCH_PRESET_VERSUS));
    OK(clinch_box_init(&body, sizeof body, CLINCH_BOX_PRESET_BODY));
    body.min_x = -10;
    body.max_x = 10;
    body.max_y = 60;
    OK(clinch_box_declare(world, bystander->id, &body));
    OK(clinch_box_declare(world, victim->id, &body));
    hand.pose = CLINCH_POSE_FRAME;
    hand.follower_frame = 1;
    declare(holder->id, hand);
    declare(victim->id, point_of(NECK, 0, 1, -5, 0));
    holder->body.flags = CLINCH_BODY_FIXED;
    victim->body.x = 130;
    OK(clinch_solid_pass(world));
    hold.target_point = HAND;
    hold.follower_point = NECK;
    hold.ease_steps = 4;
    give(victim);
    for (i = 0; i < sizeof script / sizeof *script; i++) {
        if (way == BY_PASS) OK(clinch_push_pass(world, script[i].step));
        if (way == BY_ENTITY) {
            play(script[i].step);
            OK(clinch_push_pass(world, script[i].step));
        }
        play(script[i].step);
        CHECK_FLOAT(victim->body.x, script[i].victim);
        CHECK(bystander->body.x > victim->body.x + 19.99f && bystander->body.x < victim->body.x + 20.01f);
    }
}

static void bad_terms_are_refused_or_are_a_fault(void)
{
    hold.target_point = CLINCH_LAST_POINT + 1;
    if (stores_binds) give(victim);
    REFUSED(stores_binds ? clinch_tick(world, 0) : clinch_bind_set(world, victim->id, &hold),
            stores_binds ? CLINCH_FAULTS : CLINCH_ERROR_RANGE, "target_point is 32");
    CHECK_AT(victim, 0, 0, 0);
}

static void points_are_shared_overlaid_and_dumped_with_the_boxes(void)
{
    clinch_point point = point_of(HAND, CLINCH_EVERY_ANIMATION, 0, 7.5f, 0);
    clinch_box_set model;
    char text[1024];
    uint32_t length;
    point.pose = CLINCH_POSE_SORT_ID;
    point.sort_id = 9;
    OK(clinch_box_set_create(world, &model));
    declare(model, point);
    OK(clinch_box_set_seal(world, model));
    OK(clinch_point_declare(world, model, &point));
    point.x = 8;
    REFUSED(clinch_point_declare(world, model, &point), CLINCH_ERROR_SEALED, "sealed");
    OK(clinch_boxes_use(world, holder->id, model));
    hold.target_point = HAND;
    give(victim);
    play(0);
    CHECK_FLOAT(victim->body.x, 107.5f);
    declare(holder->id, point);
    play(1);
    CHECK_FLOAT(victim->body.x, 108);
    OK(clinch_boxes_dump(world, model, text, sizeof text, &length));
    CHECK(strstr(text, "every animation\n  point 1 of frame 0: 7.5 0 0, sort id 9\n"));
}

int main(void)
{
    HOLD(ikemen_1746_a_fractional_offset_is_scaled);
    HOLD(ikemen_2326_a_bind_for_one_step_ends_once);
    HOLD(ikemen_1042_a_release_gives_the_last_motion);
    HOLD(one_slam_fits_victims_of_any_size_and_mirrors);
    HOLD(a_missing_point_is_the_position);
    HOLD(a_pose_whose_frame_is_lacking_is_as_a_defined_one);
    HOLD(easing_and_duration_count_steps_and_skip_pauses);
    HOLD(a_new_serial_or_target_begins_anew);
    HOLD(a_repeated_update_does_not_turn_the_follower_again);
    HOLD(it_breaks_when_the_holder_leaves_his_animation);
    HOLD(it_breaks_when_the_holder_goes_down);
    HOLD(a_removed_holder_leaves_the_motion_too);
    HOLD(a_restored_hold_goes_on_from_where_it_was);
    HOLD(holders_in_a_cycle_are_reported_and_still_run_out);
    HOLD(firm_solids_make_room_for_where_a_hold_will_put_its_follower);
    HOLD(bad_terms_are_refused_or_are_a_fault);
    HOLD(points_are_shared_overlaid_and_dumped_with_the_boxes);
    end_scene();
    return finish();
}
