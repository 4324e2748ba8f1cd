/* Explanations of shoves and binds, and where a point is. Each rehearsal is held against the real call. */
#include "every_host.h"

enum { X = CLINCH_AXIS_X, HAND = 1, NECK = 2, FIGHTERS = 8 };

typedef clinch_status (*explainer)(clinch_world *, clinch_entity, uint64_t, clinch_explanation *);

static clinch_explanation said;
static uint32_t dice;

static uint64_t checksum(void)
{
    uint64_t sum = 0;
    MUST(clinch_snapshot_checksum(world, &sum));
    return sum;
}

/* Asks about the next step, and checks that asking changes nothing. */
static void ask(explainer explain, const piece *who)
{
    static piece before[MAX_PIECES];
    uint64_t sum = checksum();
    int broken = count_events(CLINCH_EVENT_BIND_BROKEN, NULL);
    int blocked = count_events(CLINCH_EVENT_BLOCKED, NULL);
    memcpy(before, pieces, sizeof pieces);
    said.size = sizeof said;
    MUST(explain(world, who->id, now + 1, &said));
    CHECK(checksum() == sum && !memcmp(before, pieces, sizeof pieces));
    CHECK(count_events(CLINCH_EVENT_BIND_BROKEN, NULL) == broken && count_events(CLINCH_EVENT_BLOCKED, NULL) == blocked);
}

#define SHOVE_SAYS(who, verdict, text) says(clinch_shove_explain, who, CLINCH_VERDICT_##verdict, text, __LINE__)
#define BIND_SAYS(who, verdict, text) says(clinch_bind_explain, who, CLINCH_VERDICT_##verdict, text, __LINE__)
static void says(explainer explain, const piece *who, uint32_t verdict, const char *text, int line)
{
    char got[400];
    uint32_t length;
    ask(explain, who);
    MUST(clinch_explanation_text(&said, got, sizeof got, &length));
    if (!check(said.verdict == verdict && !strcmp(got, text), __FILE__, line, text)) printf("  got %s\n", got);
}

static void shove(const piece *victim, const piece *source, float x, float z, uint32_t steps)
{
    clinch_shove made;
    MUST(clinch_shove_init(&made, sizeof made));
    made.speed[X] = x;
    made.speed[CLINCH_AXIS_Z] = z;
    made.steps = steps;
    made.source = source ? source->id : 0;
    MUST(clinch_shove_set(world, victim->id, &made));
}

static void mark(const piece *who, uint32_t number, int32_t frame, float x, float y, uint32_t pose)
{
    clinch_point point;
    MUST(clinch_point_init(&point, sizeof point));
    point.number = number;
    point.frame = frame;
    point.x = x;
    point.y = y;
    point.pose = pose;
    MUST(clinch_point_declare(world, who->id, &point));
}

static void a_shove_travels_is_stopped_and_ends(void)
{
    piece *source = at(70), *victim = at(90);
    host_blocks_at(100);
    SHOVE_SAYS(victim, NO_SHOVE, "shove: none");
    shove(victim, source, 8, 0, 2);
    SHOVE_SAYS(victim, SHOVED, "shove: asks for (8.0, 0.0, 0.0); the victim moves by (8.0, 0.0, 0.0)");
    play();
    SHOVE_SAYS(victim, SHOVED,
               "shove: asks for (8.0, 0.0, 0.0); the victim moves by (2.0, 0.0, 0.0); the source moves by "
               "(-6.0, 0.0, 0.0); X is stopped by the host's blocker 77; it is the last step");
    play();
    CHECK(victim->body.x == 100 && source->body.x == 64);
    SHOVE_SAYS(victim, NO_SHOVE, "shove: none");
}

static void a_shove_waits_or_has_had_its_step(void)
{
    piece *victim = at(90);
    shove(victim, NULL, 8, 0, 3);
    victim->body.flags = CLINCH_BODY_FIXED;
    SHOVE_SAYS(victim, SHOVE_WAITS, "shove: waits, since the victim is frozen or fixed");
    victim->body.flags = 0;
    play_at(now + 1);
    SHOVE_SAYS(victim, SHOVE_SPENT, "shove: has already had this step");
}

static void solid_bodies_hold_a_victim_back(void)
{
    piece *source = solid_at(60), *victim = solid_at(100), *post = solid_at(122);
    post->body.flags = CLINCH_BODY_FIXED;
    play();
    shove(victim, source, 8, 0, 2);
    SHOVE_SAYS(victim, SHOVED,
               "shove: asks for (8.0, 0.0, 0.0); the victim moves by (2.0, 0.0, 0.0); the source moves by "
               "(-6.0, 0.0, 0.0); solid bodies hold the victim back");
    play();
    CHECK(victim->body.x == 102 && source->body.x == 54);
}

static void a_box_is_explained_from_where_the_shove_takes_its_actor(void)
{
    piece *actor = spawn(PLAYER, 40, 0, 0), *target = at(100);
    push_box(actor->id, 0, 3, 0, 0);
    shove(actor, NULL, 15, 0, 1);
    uint64_t sum = checksum();
    MUST(clinch_explain(world, actor->id, target->id, 0, &said, sizeof said, 1));
    CHECK(said.verdict == CLINCH_VERDICT_PUSHES && said.target_moves[X] == 3);
    CHECK(checksum() == sum && actor->body.x == 40);
    MUST(clinch_push_actor(world, actor->id, 0));
    CHECK(actor->body.x == 55 && target->body.x == 103);
}

static void a_solid_box_is_explained_with_the_weight_of_a_shove(void)
{
    piece *actor = solid_at(100), *target = solid_at(122);
    play();
    shove(actor, NULL, 8, 0, 1);
    MUST(clinch_explain(world, actor->id, target->id, now + 1, &said, sizeof said, 1));
    CHECK(said.verdict == CLINCH_VERDICT_SEPARATES && said.target_moves[X] == 6);
    play();
    CHECK(actor->body.x == 108 && target->body.x == 128);
}

static void a_hold_tells_of_its_points_and_its_time(void)
{
    piece *holder = at(100), *victim = at(140);
    BIND_SAYS(victim, UNBOUND, "bind: no target");
    clinch_bind *hold = attach(victim, holder, 0, 0);
    BIND_SAYS(victim, FOLLOWS, "bind: follows; the follower moves by (-40.0, 0.0, 0.0)");
    mark(holder, HAND, 0, 20, 50, 0);
    mark(holder, HAND, 1, 20, 50, CLINCH_POSE_SORT_ID | CLINCH_POSE_RELEASE);
    hold->target_point = HAND;
    hold->follower_point = NECK;
    hold->ease_steps = 2;
    record_changed(victim);
    BIND_SAYS(victim, FOLLOWS,
              "bind: follows; step 1; the target's point 1 is used; the follower's point 2 is missing; easing in; "
              "the follower moves by (-10.0, 25.0, 0.0)");
    play();
    CHECK_AT(victim, 130, 25, 0);
    victim->body.flags = CLINCH_BODY_FROZEN;
    hold->target_point = NECK;
    record_changed(victim);
    ask(clinch_bind_explain, victim);
    CHECK(said.steps == 1 && said.notes == (CLINCH_NOTE_TARGET_POINT_MISSING | CLINCH_NOTE_FOLLOWER_POINT_MISSING |
                                            CLINCH_NOTE_EASING | CLINCH_NOTE_PAUSED));
    victim->body.flags = 0;
    holder->body.frame = 1;
    hold->target_point = HAND;
    hold->follower_point = 0;
    record_changed(victim);
    BIND_SAYS(victim, BIND_ENDS,
              "bind: ends, since the target's point releases; step 2; the target's point 1 is used; posed by the "
              "target's point; the follower moves by (-10.0, 25.0, 0.0)");
    CHECK(said.detail == CLINCH_REASON_RELEASED);
}

static int32_t two_frames(void *context, clinch_entity entity, void *user, int32_t animation)
{
    (void)context;
    (void)entity;
    (void)user;
    return animation < 5 ? 2 : 0;
}

static void each_end_of_a_bind_is_foretold(void)
{
    piece *holder = at(100), *victim = at(100);
    clinch_bind *hold = attach(victim, holder, 0, CLINCH_BIND_ANIMATION_TARGET);
    host_hooks.frame_count = two_frames;
    MUST(clinch_world_set_hooks(world, &host_hooks));
    hold->duration = 2;
    hold->breaks = CLINCH_BREAK_TARGET_ANIMATION | CLINCH_BREAK_TARGET_DOWN;
    record_changed(victim);
    play();
    BIND_SAYS(victim, BIND_ENDS, "bind: ends, since its duration is over; step 2");
    holder->body.animation = 5;
    BIND_SAYS(victim, BIND_ENDS, "bind: ends, since the target has left its animation");
    holder->body.flags = CLINCH_BODY_DOWN;
    BIND_SAYS(victim, BIND_ENDS, "bind: ends, since the target is down");
    hold->breaks = 0;
    record_changed(victim);
    BIND_SAYS(victim, BIND_ENDS, "bind: ends, since the follower lacks the animation");
    attach(victim, holder, 0, CLINCH_BIND_ANIMATION_TARGET | CLINCH_BIND_ANIMATION_REMOVE);
    BIND_SAYS(victim, BIND_REMOVES, "bind: removes the follower, since the follower lacks the animation");
    holder->body.frame = 2;
    attach(victim, holder, 0, CLINCH_BIND_FRAME_TARGET | CLINCH_BIND_FRAME_REMOVE);
    BIND_SAYS(victim, BIND_REMOVES, "bind: removes the follower, since the follower lacks the frame");
}

static void keeping_clear_tells_of_the_holders_step_or_the_shortfall(void)
{
    piece *holder = at(100), *victim = at(100);
    host_blocks_at(108);
    attach(victim, holder, 32, CLINCH_BIND_KEEP_CLEAR);
    BIND_SAYS(victim, FOLLOWS,
              "bind: follows; the follower moves by (8.0, 0.0, 0.0); the holder moves by (-24.0, 0.0, 0.0); "
              "X is stopped 24.0 short by the host's blocker 77");
    holder->body.flags = CLINCH_BODY_FIXED;
    play();
    BIND_SAYS(victim, FOLLOWS, "bind: follows; X is stopped 24.0 short by the host's blocker 77");
}

static void a_bad_body_or_record_is_refused(void)
{
    piece *holder = at(100), *victim = at(100);
    clinch_bind *hold = attach(victim, holder, 0, 0);
    said.size = sizeof said;
    holder->body.y = NAN;
    REFUSED(clinch_bind_explain(world, victim->id, 0, &said), CLINCH_ERROR_NOT_FINITE, "y");
    REFUSED(clinch_shove_explain(world, holder->id, 0, &said), CLINCH_ERROR_NOT_FINITE, "y");
    hold->target_point = CLINCH_LAST_POINT + 1;
    if (stores_binds) REFUSED(clinch_bind_explain(world, victim->id, 0, &said), CLINCH_ERROR_RANGE, "target_point");
}

static int is_located(const piece *who, uint32_t number, float want_x, float want_y, uint32_t want_found)
{
    float x, y, z;
    uint32_t found;
    MUST(clinch_point_locate(world, who->id, number, &x, &y, &z, &found));
    return x == want_x && y == want_y && z == who->body.z && found == want_found;
}

static void a_point_is_located_where_a_follower_is_put(void)
{
    piece *holder = spawn(PLAYER, 100, 5, 7), *fireball = at(0);
    mark(holder, HAND, 1, 20.5f, 50, 0);
    CHECK(is_located(holder, HAND, 100, 5, 0));
    holder->body.frame = 1;
    CHECK(is_located(holder, HAND, 120.5f, 55, 1) && is_located(holder, NECK, 100, 5, 0));
    holder->body.facing = CLINCH_FACING_LEFT;
    holder->body.scale = 2;
    CHECK(is_located(holder, HAND, 59, 105, 1));
    attach(fireball, holder, 0, 0)->target_point = HAND;
    record_changed(fireball);
    play();
    CHECK_AT(fireball, 59, 105, 7);
}

static float roll(int least, int greatest)
{
    dice = dice * 1664525u + 1013904223u;
    return (float)least + (float)((dice >> 8) % (uint32_t)((greatest - least) * 8)) / 8;
}

static void scatter_fighters(void)
{
    static const clinch_footprint walls[] = {{60, 30, -17, 0, 9, 31, 47, 50}, {150, 9, 23, 0, 41, 13, 29, 20}};
    MUST(clinch_walls_set(world, walls, 2));
    MUST(clinch_limits_set(world, 0, 200, -30, 40));
    dice = (uint32_t)(way + WAYS * (is_firm + 2 * stores_binds));
    for (int i = 0; i < FIGHTERS; i++) mark(is_firm ? solid_at(roll(1, 199)) : at(roll(1, 199)), HAND, 0, 25, 9, 0);
}

static int went(const piece *who, const clinch_body *was, const float *by)
{
    float is[3] = {who->body.x - was->x, who->body.y - was->y, who->body.z - was->z};
    return is[0] == by[0] && is[1] == by[1] && is[2] == by[2];
}

static void random_shoves_do_as_they_are_explained(void)
{
    int recoils = 0;
    scatter_fighters();
    for (int round = 0; round < 300; round++) {
        piece *victim = &pieces[(int)roll(1, FIGHTERS)], *source = &pieces[(int)roll(0, (int)(victim - pieces))];
        clinch_body victim_was = victim->body, source_was = source->body;
        shove(victim, source, roll(-40, 40) + 0.0625f, roll(-2, 2), 1);
        ask(clinch_shove_explain, victim);
        MUST(clinch_push_pass(world, ++now));
        CHECK(went(victim, &victim_was, said.target_moves) && went(source, &source_was, said.actor_moves));
        recoils += said.actor_moves[X] != 0;
    }
    CHECK(recoils > 20);
}

static void random_holds_do_as_they_are_explained(void)
{
    int steps_back = 0;
    scatter_fighters();
    set(CLINCH_SETTING_EVENTS, CLINCH_EVENT_BIND_BROKEN);
    for (int round = 0; round < 200; round++) {
        piece *victim = &pieces[(int)roll(1, FIGHTERS)], *holder = &pieces[(int)roll(0, (int)(victim - pieces))];
        clinch_bind *hold = attach(victim, holder, (int32_t)roll(-40, 40), CLINCH_BIND_KEEP_CLEAR);
        hold->target_point = HAND;
        hold->duration = (uint32_t)roll(1, 5);
        hold->ease_steps = (uint32_t)roll(0, 4);
        record_changed(victim);
        do {
            clinch_body victim_was = victim->body, holder_was = holder->body;
            ask(clinch_bind_explain, victim);
            MUST(clinch_bind_update_at(world, victim->id, ++now));
            CHECK(went(victim, &victim_was, said.target_moves) && went(holder, &holder_was, said.actor_moves));
            CHECK(count_events(CLINCH_EVENT_BIND_BROKEN, NULL) == (said.verdict == CLINCH_VERDICT_BIND_ENDS));
            steps_back += said.actor_moves[X] != 0;
        } while (said.verdict == CLINCH_VERDICT_FOLLOWS);
        victim->body.y = 0;
    }
    CHECK(steps_back > 20);
}

int main(void)
{
    AS_EVERY_HOST(a_shove_travels_is_stopped_and_ends);
    AS_EVERY_HOST(a_shove_waits_or_has_had_its_step);
    AS_FIRM_HOSTS(solid_bodies_hold_a_victim_back);
    AS_EVERY_HOST(a_box_is_explained_from_where_the_shove_takes_its_actor);
    AS_FIRM_HOSTS(a_solid_box_is_explained_with_the_weight_of_a_shove);
    AS_EVERY_HOST(a_hold_tells_of_its_points_and_its_time);
    AS_EVERY_HOST(each_end_of_a_bind_is_foretold);
    AS_EVERY_HOST(keeping_clear_tells_of_the_holders_step_or_the_shortfall);
    AS_EVERY_HOST(a_bad_body_or_record_is_refused);
    AS_EVERY_HOST(a_point_is_located_where_a_follower_is_put);
    AS_EVERY_HOST(random_shoves_do_as_they_are_explained);
    AS_EVERY_HOST(random_holds_do_as_they_are_explained);
    return finish();
}
