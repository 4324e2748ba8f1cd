/* clinch_explain(): every verdict and every cause, as data and as text. */
#include "terrain.h"

static piece *actor, *target;
static clinch_explanation slots[CLINCH_SLOTS];

/* The actor's slot 0 reaches 50 each way, and the target is 20 ahead. */
static void stage(float x, float y, float z)
{
    new_scene();
    actor = spawn(PLAYER, 80, 0, 100);
    target = spawn(ENEMY, 100, 0, 100);
    push_box(actor->id, 0, x, y, z);
}

#define SAYS(slot, verdict, text) says(slot, CLINCH_VERDICT_##verdict, text, __LINE__)
static void says(uint32_t slot, uint32_t verdict, const char *text, int line)
{
    char got[256], want[256];
    uint32_t length = 0;
    MUST(clinch_explain(world, actor->id, target->id, 0, slots, sizeof *slots, CLINCH_SLOTS));
    MUST(clinch_explanation_text(&slots[slot], got, sizeof got, &length));
    snprintf(want, sizeof want, "slot %u: %s", (unsigned)slot, text);
    if (!check(slots[slot].verdict == verdict && !strcmp(got, want) && length == strlen(want), __FILE__, line, want))
        printf("  got %s\n", got);
}

static int is(const float *got, float x, float y, float z)
{
    return got[0] == x && got[1] == y && got[2] == z;
}

static void a_push_is_told_and_not_made(void)
{
    uint64_t before = 0, after = 1;
    stage(2, 0.5f, -1);
    set(CLINCH_SETTING_EVENTS, CLINCH_EVENT_CONTACT);
    MUST(clinch_snapshot_checksum(world, &before));
    SAYS(0, PUSHES, "pushes; the target moves by (2.0, 0.5, -1.0)");
    CHECK(slots[0].size == sizeof *slots && is(slots[0].request, 2, 0.5f, -1) && is(slots[0].actor_moves, 0, 0, 0));
    MUST(clinch_snapshot_checksum(world, &after));
    CHECK(before == after && count_events(CLINCH_EVENT_CONTACT, NULL) == 0);
    CHECK_AT(target, 100, 0, 100);

    OK(clinch_tick(world, 0));
    CHECK_AT(target, 102, 0.5f, 99);
    SAYS(0, WINDOW_SPENT, "the actor has already swept in this window");
    CHECK(count_events(CLINCH_EVENT_CONTACT, NULL) == 1);
}

static void reasons_in_the_declarations(void)
{
    stage(2, 0, 0);
    SAYS(31, NEVER_DECLARED, "never declared in this animation");
    open_box(actor->id, 1, 50);
    SAYS(0, LEFT_OPEN, "a declaration was left open");
    fixed_push(actor->id, 3, 0, 0);
    MUST(clinch_box_frames(world, actor->id, 2, 3));
    close_box(actor->id);
    MUST(clinch_box_stop(world, actor->id, 0, 2, 0, 0));
    SAYS(1, OUTSIDE_FRAMES, "outside its frames");
    actor->body.frame = 2;
    SAYS(0, STOPPED, "stopped");
    SAYS(1, PUSHES, "pushes; the target moves by (3.0, 0.0, 0.0)");
    actor->body.frame = 4;
    SAYS(1, OUTSIDE_FRAMES, "outside its frames");
    actor->body.animation = 1;
    SAYS(0, NEVER_DECLARED, "never declared in this animation");
}

static void reasons_in_the_bodies(void)
{
    stage(0, 0, 0);
    SAYS(0, ZERO_STRENGTH, "selects the target, but its strengths there are zero");
    bind_to(target, actor, 0, 0, 0, 0);
    set(CLINCH_SETTING_OPTIONS, CLINCH_OPTION_SPARE_BOUND_PAIRS);
    SAYS(0, BOUND_PAIR, "the two are bound to each other");
    MUST(clinch_defaults_exclude(world, actor->id, ENEMY));
    SAYS(0, EXCLUDED, "the target's type is in the exclude filter");
    MUST(clinch_defaults_include(world, actor->id, TRAP));
    SAYS(0, NOT_INCLUDED, "the target's type is not in the include filter");
    actor->body.support = target->id;
    SAYS(0, SUPPORT, "the actor stands on the target");
    target = actor;
    SAYS(0, SELF, "the target is the actor");
    actor->body.flags |= CLINCH_BODY_FROZEN;
    SAYS(0, FROZEN, "the actor is frozen");

    stage(1, 0, 0);
    target->body.flags |= 1u << 20;
    SAYS(0, BAD_BODY, "the actor's or the target's body is not valid");
    target->body.flags = 0;
    actor->body.flags |= 1u << 20;
    SAYS(0, BAD_BODY, "the actor's or the target's body is not valid");
}

static void a_miss_names_the_first_axis_and_the_distance(void)
{
    stage(1, 0, 0);
    place(target, 132.5f, -53, 154);
    SAYS(0, OUTSIDE, "the target is outside on X, 2.5 above the box's range");
    CHECK(slots[0].axis == CLINCH_AXIS_X && slots[0].distance == 2.5f);
    target->body.x = 130;
    SAYS(0, OUTSIDE, "the target is outside on Y, 3.0 below the box's range");
    CHECK(slots[0].axis == CLINCH_AXIS_Y && slots[0].distance == -3);
    target->body.y = -50;
    SAYS(0, OUTSIDE, "the target is outside on Z, 4.0 above the box's range");
}

#define LACKS(permission) lacks(CLINCH_TARGET_##permission, "the permissions lack " #permission)

/* Takes one more permission away. Later groups go first, so the newest is always the one named. */
static void lacks(uint32_t permission, const char *text)
{
    static uint32_t permissions;
    if (permission & CLINCH_TARGET_ANY_TYPE) permissions = CLINCH_TARGET_ALL;
    permissions &= ~permission;
    MUST(clinch_defaults_permissions(world, actor->id, permissions));
    SAYS(0, PERMISSION, text);
    CHECK(slots[0].detail == permission);
}

static void the_first_failing_group_names_its_permission(void)
{
    stage(1, 0, 0);
    target->body.flags = 0;
    LACKS(DIFFERENT_TYPE);
    LACKS(NOT_DOWN);
    LACKS(NOT_VULNERABLE);
    LACKS(ON_GROUND);
    LACKS(NOT_INVINCIBLE);
    LACKS(CAN_DAMAGE);
    LACKS(NOT_PLATFORM);
    target->body.type = PLAYER;
    target->body.flags =
        CLINCH_BODY_DOWN | CLINCH_BODY_VULNERABLE | CLINCH_BODY_IN_AIR | CLINCH_BODY_INVINCIBLE | CLINCH_BODY_PLATFORM;
    LACKS(SAME_TYPE);
    LACKS(DOWN);
    LACKS(VULNERABLE);
    LACKS(IN_AIR);
    LACKS(INVINCIBLE);
    LACKS(CANNOT_DAMAGE);
    LACKS(PLATFORM);
}

static void a_later_slot_sees_what_an_earlier_one_did(void)
{
    stage(0, 0, 0);
    MUST(clinch_box_stop(world, actor->id, 0, 0, 0, CLINCH_BOX_RESET));
    push_box(actor->id, 3, 20, 0, 0);
    push_box(actor->id, 7, 20, 0, 0);
    push_box(actor->id, 8, 20, 0, 0);
    SAYS(7, TAKEN, "slot 3 has already taken the target");
    CHECK(slots[7].detail == 3);
    MUST(clinch_boxes_multiple(world, actor->id, 0, 1));
    SAYS(7, PUSHES, "pushes; the target moves by (20.0, 0.0, 0.0)");
    SAYS(8, OUTSIDE, "the target is outside on X, 10.0 above the box's range");
}

static void a_recoil_from_a_bystander_counts(void)
{
    stage(40, 0, 0);
    target->body.flags |= CLINCH_BODY_NO_WALK;
    target = spawn(ENEMY, 100, 0, 100);
    SAYS(0, OUTSIDE, "the target is outside on X, 10.0 above the box's range");
    CHECK_FLOAT(actor->body.x, 80);
}

#define STOPPED_BY(why, what, words) stopped_by(CLINCH_CAUSE_##why, what, words, __LINE__)

/* For a push of 4 on X. */
static void stopped_by(uint32_t cause, uint64_t blocker, const char *words, int line)
{
    char text[200];
    snprintf(text, sizeof text, "blocked; the actor moves by (-4.0, 0.0, 0.0); X is stopped by %s", words);
    says(0, CLINCH_VERDICT_BLOCKED, text, line);
    check(slots[0].cause[0] == cause && slots[0].blocker[0] == blocker, __FILE__, line, "the cause");
    check(!slots[0].cause[1] && !slots[0].cause[2], __FILE__, line, "the other axes");
}

static void each_check_is_named(void)
{
    stage(4, 0, 0);
    MUST(clinch_defaults_permissions(world, actor->id, CLINCH_TARGET_ALL));
    target->body.flags |= CLINCH_BODY_NO_WALK;
    STOPPED_BY(CHECK, CLINCH_CHECK_NO_WALK, "the check for no walk animation");
    target->body.flags |= CLINCH_BODY_RESISTS_GRABS;
    STOPPED_BY(CHECK, CLINCH_CHECK_RESISTS_GRABS, "the check for resisting grabs");
    target->body.flags |= CLINCH_BODY_NO_SPEED;
    STOPPED_BY(CHECK, CLINCH_CHECK_NO_SPEED, "the check for no speed");
    target->body.flags |= CLINCH_BODY_PLATFORM;
    STOPPED_BY(CHECK, CLINCH_CHECK_PLATFORM, "the check that platforms stay put");
    set(CLINCH_SETTING_CHECKS, CLINCH_CHECK_NO_WALK);
    STOPPED_BY(CHECK, CLINCH_CHECK_NO_WALK, "the check for no walk animation");
}

static void each_blocker_is_named(void)
{
    clinch_footprint walls[2];
    char words[64];
    piece *other;
    stage(4, 0, 0);
    host_plane(CLINCH_AXIS_X, 102);
    STOPPED_BY(HOST, PLANE_ID, "the host's blocker 77");

    other = spawn(OBSTACLE, 106, 0, 100);
    target->body.reach_x = target->body.reach_z = 3;
    snprintf(words, sizeof words, "the obstacle 0x%lx", (unsigned long)other->id);
    STOPPED_BY(OBSTACLE, other->id, words);

    other->body.flags |= CLINCH_BODY_PLATFORM;
    other->body.platform = rectangle(-3, 3, -3, 3, 10);
    snprintf(words, sizeof words, "the platform of entity 0x%lx", (unsigned long)other->id);
    STOPPED_BY(PLATFORM, other->id, words);

    walls[0] = rectangle(300, 400, 0, 200, 50);
    walls[1] = rectangle(102, 200, 0, 200, 50);
    MUST(clinch_walls_set(world, walls, 2));
    STOPPED_BY(WALL, 1, "wall 1");
    MUST(clinch_limits_set(world, 0, 104, 0, 200));
    STOPPED_BY(MAX_LIMIT, 0, "the upper limit");
}

static void each_axis_has_its_own_cause(void)
{
    stage(-4, -4, -4);
    MUST(clinch_limits_set(world, 96, 200, 98, 200));
    SAYS(0, BLOCKED,
         "blocked; the actor moves by (0.0, 4.0, 4.0); X is stopped by the lower limit; "
         "Y is stopped by the target's base; Z is stopped by the lower limit");
    stage(1, 0, 4);
    MUST(clinch_limits_set(world, 0, 200, 0, 101));
    set(CLINCH_SETTING_OPTIONS, CLINCH_OPTION_PARTIAL_MOVES);
    SAYS(0, PUSHES,
         "pushes; the target moves by (1.0, 0.0, 1.0); the actor moves by (0.0, 0.0, -3.0); "
         "Z is stopped by the upper limit");
}

static void a_partial_move_names_the_blocker_that_it_reaches(void)
{
    clinch_footprint walls[2];
    stage(8, 0, 0);
    walls[0] = rectangle(106, 200, 0, 200, 50);
    walls[1] = rectangle(JUST_ABOVE(102), 103, 0, 200, 50);
    MUST(clinch_walls_set(world, walls, 2));
    set(CLINCH_SETTING_OPTIONS, CLINCH_OPTION_PARTIAL_MOVES);
    SAYS(0, PUSHES,
         "pushes; the target moves by (2.0, 0.0, 0.0); the actor moves by (-6.0, 0.0, 0.0); X is stopped by wall 1");
}

static void solid_box(const piece *owner, uint32_t slot, int32_t reach)
{
    MUST(clinch_box_start(world, owner->id, 0, 0, slot, CLINCH_BOX_RESET));
    MUST(clinch_box_bounds(world, owner->id, -reach, reach, 0, 40, -reach, reach, CLINCH_TEMPLATE_NONE));
    MUST(clinch_box_solid(world, owner->id, CLINCH_SOLID_XZ));
    close_box(owner->id);
}

static void solid_boxes_are_explained(void)
{
    static const char parts[] = "separates; the target moves by (2.0, 0.0, 0.0); the actor moves by (-2.0, 0.0, 0.0)";
    stage(0, 0, 0);
    solid_box(actor, 1, 5);
    solid_box(actor, 2, 12);
    solid_box(actor, 3, 9);
    OK(clinch_tick(world, 0));
    SAYS(2, NOT_SOLID, "the target has no solid box that admits the actor");
    solid_box(target, 0, 12);
    SAYS(0, WINDOW_SPENT, "the actor has already swept in this window");
    SAYS(1, OUTSIDE, "the target is outside on X, 3.0 above the box's range");
    SAYS(2, SEPARATES, parts);
    SAYS(3, SEPARATES, parts);
    CHECK(is(slots[2].request, 4, 0, 0));

    target->body.x = 104;
    SAYS(2, OUTSIDE, "the target only touches the box on X");
    place(target, 100, 0, 124);
    SAYS(2, OUTSIDE, "the target only touches the box on Z");
    place(target, 100, 0, 100);
    target->body.flags |= CLINCH_BODY_NO_WALK;
    SAYS(2, SEPARATES,
         "separates; the actor moves by (-4.0, 0.0, 0.0); X is stopped by the check for no walk animation");
    actor->body.flags |= CLINCH_BODY_NO_WALK;
    SAYS(2, BLOCKED,
         "blocked; X is stopped by the check for no walk animation; Z is stopped by the check for no walk animation");
    target->body.flags |= CLINCH_BODY_DOWN;
    SAYS(2, PERMISSION, "the permissions lack DOWN");
}

static void only_the_slots_and_the_text_that_fit_are_written(void)
{
    char text[8];
    uint32_t length = 0;
    stage(0, 0, 0);
    slots[2].slot = 99;
    OK(clinch_explain(world, actor->id, target->id, 0, slots, sizeof *slots, 2));
    CHECK(slots[1].slot == 1 && slots[2].slot == 99);
    OK(clinch_explanation_text(&slots[1], text, sizeof text, &length));
    CHECK(!strcmp(text, "slot 1:") && length == strlen("slot 1: never declared in this animation"));
    slots[1].verdict = CLINCH_VERDICT_BIND_REMOVES + 1;
    CHECK_STATUS(clinch_explanation_text(&slots[1], text, sizeof text, &length), CLINCH_ERROR_UNKNOWN_CONSTANT);
    REFUSED(clinch_explain(world, actor->id, 0, 0, slots, sizeof *slots, 1), CLINCH_ERROR_STALE_HANDLE, "target");
}

static void a_rehearsal_leaves_no_trace_in_a_scope(void)
{
    piece *second;
    stage(2, 0, 0);
    second = spawn(PLAYER, 80, 0, 100);
    push_box(second->id, 0, 1, 0, 0);
    MUST(clinch_scope_begin(world));
    OK(clinch_push_actor(world, second->id, 0));
    SAYS(0, PUSHES, "pushes; the target moves by (2.0, 0.0, 0.0)");
    OK(clinch_push_actor(world, actor->id, 0));
    CHECK_FLOAT(target->body.x, 103);
}

static void a_spent_window_is_told_for_every_slot_that_pushes(void)
{
    stage(1, 0, 0);
    push_box(actor->id, 3, 1, 0, 0);
    OK(clinch_tick(world, 0));
    SAYS(3, WINDOW_SPENT, "the actor has already swept in this window");
}

static void a_request_of_nothing_has_no_sign(void)
{
    int axis;
    stage(0, 0, 0);
    actor->body.facing = CLINCH_FACING_LEFT;
    SAYS(0, ZERO_STRENGTH, "selects the target, but its strengths there are zero");
    for (axis = 0; axis < 3; axis++) CHECK_FLOAT(slots[0].request[axis], 0);
}

static void a_rehearsal_does_not_push_the_actor_itself(void)
{
    stage(1, 0, 0);
    MUST(clinch_defaults_permissions(world, actor->id, CLINCH_TARGET_ALL));
    open_box(actor->id, 1, 5);
    close_box(actor->id);
    OK(clinch_explain(world, actor->id, target->id, 0, slots, sizeof *slots, 2));
    CHECK(slots[1].verdict == CLINCH_VERDICT_OUTSIDE && slots[1].distance == 16);
}

static void a_rehearsal_writes_no_body_for_a_blocking_hook(void)
{
    stage(2, 0, 0);
    host_plane(CLINCH_AXIS_X, 500);
    SAYS(0, PUSHES, "pushes; the target moves by (2.0, 0.0, 0.0)");
    CHECK_AT(target, 100, 0, 100);
}

static void each_of_many_boxes_that_touch_nobody_is_explained(void)
{
    uint32_t slot;
    stage(0, 0, 0);
    for (slot = 1; slot < 6; slot++) {
        open_box(actor->id, slot, 5);
        close_box(actor->id);
    }
    target->body.x = 180;
    OK(clinch_explain(world, actor->id, target->id, 0, slots, sizeof *slots, 6));
    for (slot = 1; slot < 6; slot++) CHECK(slots[slot].verdict == CLINCH_VERDICT_OUTSIDE && slots[slot].distance == 95);
}

int main(void)
{
    PLAY(a_push_is_told_and_not_made);
    PLAY(reasons_in_the_declarations);
    PLAY(reasons_in_the_bodies);
    PLAY(a_miss_names_the_first_axis_and_the_distance);
    PLAY(the_first_failing_group_names_its_permission);
    PLAY(a_later_slot_sees_what_an_earlier_one_did);
    PLAY(a_recoil_from_a_bystander_counts);
    PLAY(each_check_is_named);
    PLAY(each_blocker_is_named);
    PLAY(each_axis_has_its_own_cause);
    PLAY(a_partial_move_names_the_blocker_that_it_reaches);
    PLAY(solid_boxes_are_explained);
    PLAY(only_the_slots_and_the_text_that_fit_are_written);
    PLAY(a_rehearsal_leaves_no_trace_in_a_scope);
    PLAY(a_spent_window_is_told_for_every_slot_that_pushes);
    PLAY(a_request_of_nothing_has_no_sign);
    PLAY(a_rehearsal_does_not_push_the_actor_itself);
    PLAY(a_rehearsal_writes_no_body_for_a_blocking_hook);
    PLAY(each_of_many_boxes_that_touch_nobody_is_explained);
    return finish();
}
