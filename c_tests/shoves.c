/* Knockback, and the source's recoil. */
#include "every_host.h"

static clinch_shove halving(const piece *source, float speed, uint32_t steps)
{
    clinch_shove made;
    MUST(clinch_shove_init(&made, sizeof made));
    made.speed[CLINCH_AXIS_X] = speed;
    made.decay = 0.5f;
    made.steps = steps;
    made.source = source ? source->id : 0;
    return made;
}

static void give(const piece *victim, clinch_shove shove) { MUST(clinch_shove_set(world, victim->id, &shove)); }

static clinch_shove left_of(const piece *victim)
{
    clinch_shove shove = halving(NULL, 99, 99);
    MUST(clinch_shove_get(world, victim->id, &shove));
    return shove;
}

static void ikemen_1554_a_late_corner_pushes_the_attacker_out(void)
{
    static const float sources[] = {370, 368, 366, 365};
    piece *source = solid_at(370), *victim = solid_at(390);
    give(victim, halving(source, 8, 4));
    for (int i = 0; i < 4; i++) {
        play();
        CHECK_FLOAT(victim->body.x, i ? JUST_BELOW(400) : 398);
        CHECK_NEAR(source->body.x, sources[i]);
        CHECK(heard_of(CLINCH_EVENT_BLOCKED, victim).code == (i ? (int32_t)CLINCH_CAUSE_MAX_LIMIT : 0));
        CHECK(heard_of(CLINCH_EVENT_REACTION, source).other == (i ? victim->id : 0));
        CHECK(heard_of(CLINCH_EVENT_SHOVE_ENDED, victim).other == (i == 3 ? source->id : 0));
    }
    play();
    CHECK_NEAR(source->body.x, 365);
    CHECK(heard_count == 0);
}

static void a_mirrored_shove_with_a_multiplier(void)
{
    piece *victim = solid_at(10), *source = solid_at(30);
    clinch_shove shove = halving(source, -8, 4);
    shove.source_multiplier = 2;
    give(victim, shove);
    for (int i = 0; i < 4; i++) play();
    CHECK(victim->body.x > 0);
    CHECK_NEAR(victim->body.x, 0);
    CHECK_NEAR(source->body.x, 40);
}

static void webmugen_133_the_hosts_own_friction_changes_no_distance(void)
{
    piece *victim = solid_at(100);
    float walk = 16, distance = 8;
    give(victim, halving(NULL, 8, 4));
    for (int i = 0; i < 4; i++, walk /= 4, distance /= 2) {
        MUST(clinch_entity_move_by(world, victim->id, walk, 0, 0, NULL));
        float before = victim->body.x;
        play();
        CHECK_FLOAT(victim->body.x - before, distance);
    }
}

static void it_moves_once_for_each_distinct_step(void)
{
    piece *victim = at(100);
    give(victim, halving(NULL, 8, 9));
    play_at(5);
    play_at(5);
    CHECK_FLOAT(victim->body.x, 108);
    play_at(50);
    play_at(2);
    CHECK_FLOAT(victim->body.x, 114);
    CHECK(left_of(victim).steps == 6 && left_of(victim).speed[0] == 1);
}

static void it_ends_below_the_least_speed(void)
{
    piece *victim = at(100);
    clinch_shove shove = halving(NULL, 8, 0);
    shove.min_speed = 2;
    shove.speed[CLINCH_AXIS_Y] = 4;
    shove.speed[CLINCH_AXIS_Z] = -2;
    give(victim, shove);
    play();
    play();
    play();
    CHECK(heard_of(CLINCH_EVENT_SHOVE_ENDED, victim).kind);
    play();
    CHECK_AT(victim, 114, 7, -3.5f);
    CHECK(left_of(victim).speed[0] == 0 && left_of(victim).decay == 1);
}

static void it_is_swept_and_ignores_the_guard(void)
{
    clinch_footprint hole = rectangle(110, 170, -50, 50, 0);
    piece *victim = at(100);
    MUST(clinch_holes_set(world, &hole, 1));
    wall_between(150, 151);
    give(victim, halving(NULL, 90, 1));
    play();
    CHECK_FLOAT(victim->body.x, JUST_BELOW(150));
}

static void neither_it_nor_a_solid_box_takes_him_out_of_the_side_of_a_hole(void)
{
    clinch_footprint hole = rectangle(100, 150, -50, 50, 0);
    piece *victim = solid_at(145), *other = solid_at(122);
    MUST(clinch_holes_set(world, &hole, 1));
    victim->body.y = other->body.y = -5;
    give(victim, halving(NULL, 8, 1));
    play();
    CHECK(victim->body.x == 150 && heard_of(CLINCH_EVENT_BLOCKED, victim).code == (int32_t)CLINCH_CAUSE_HOLE);
    other->body.x = 140;
    play();
    CHECK(victim->body.x == 150);
    CHECK_NEAR(other->body.x, 130);
}

static void the_blocking_hook_stops_it(void)
{
    piece *source = at(80), *victim = at(100);
    host_blocks_at(102);
    give(victim, halving(source, 8, 1));
    play();
    CHECK(victim->body.x == 102 && source->body.x == 74);
    CHECK(heard_of(CLINCH_EVENT_BLOCKED, victim).blocker == PLANE_ID);
}

static void the_source_recoils_along_the_floor_only(void)
{
    piece *source = at(80), *victim = spawn(ENEMY, 100, 0, 98);
    clinch_shove shove = halving(source, 0, 1);
    shove.speed[CLINCH_AXIS_Y] = -8;
    shove.speed[CLINCH_AXIS_Z] = 8;
    give(victim, shove);
    play();
    CHECK_AT(victim, 100, 0, 100);
    CHECK_AT(source, 80, 0, -6);
}

static void a_source_that_is_a_platform_still_bears_its_victim(void)
{
    piece *source = spawn_platform(rectangle(50, 150, -50, 50, 30), 0), *victim = spawn(ENEMY, 100, 32, 0);
    clinch_shove shove = halving(source, 0, 1);
    shove.speed[CLINCH_AXIS_Y] = -8;
    give(victim, shove);
    play();
    CHECK_FLOAT(victim->body.y, 30);
}

static void it_outlasts_a_paused_and_a_removed_source(void)
{
    piece *source = at(370), *victim = at(399);
    give(victim, halving(source, 8, 3));
    source->body.flags |= CLINCH_BODY_FIXED;
    play();
    CHECK(source->body.x == 370 && victim->body.x == JUST_BELOW(400));
    MUST(clinch_entity_remove(world, source->id));
    piece *heir = at(300);
    victim->body.x = 399;
    play();
    CHECK(heir->body.x == 300 && victim->body.x == JUST_BELOW(400) && left_of(victim).source == 0);
}

static void it_waits_while_the_victim_is_frozen_or_fixed(void)
{
    piece *victim = at(100);
    give(victim, halving(NULL, 8, 1));
    victim->body.flags = CLINCH_BODY_FROZEN;
    play();
    victim->body.flags = CLINCH_BODY_FIXED;
    play();
    CHECK_FLOAT(victim->body.x, 100);
    victim->body.flags = 0;
    play();
    CHECK_FLOAT(victim->body.x, 108);
}

static void it_waits_while_the_victims_body_is_bad(void)
{
    piece *source = at(80), *victim = at(NAN);
    give(victim, halving(source, 8, 1));
    CHECK_STATUS(clinch_tick(world, 0), CLINCH_FAULTS);
    victim->body.x = 100;
    play();
    CHECK(victim->body.x == 108 && source->body.x == 80);
}

static void a_new_one_replaces_adds_or_cancels(void)
{
    piece *victim = at(100);
    clinch_shove more = halving(NULL, 2, 5);
    give(victim, halving(NULL, 50, 5));
    give(victim, halving(NULL, 8, 5));
    play();
    more.flags = CLINCH_SHOVE_ADD;
    give(victim, more);
    play();
    CHECK_FLOAT(victim->body.x, 114);
    give(victim, halving(NULL, 0, 0));
    play();
    CHECK(victim->body.x == 114 && heard_count == 0);
}

static void the_next_entity_in_a_victims_place_has_none(void)
{
    piece *victim = at(100);
    give(victim, halving(NULL, 8, 5));
    MUST(clinch_entity_remove(world, victim->id));
    piece *heir = at(100);
    play();
    CHECK(heir->body.x == 100 && left_of(heir).steps == 0);
}

static void a_snapshot_resumes_it(void)
{
    char snapshot[4096];
    uint32_t size;
    piece *source = solid_at(370), *victim = solid_at(390), saved[2];
    give(victim, halving(source, 8, 4));
    play();
    MUST(clinch_snapshot_save(world, snapshot, sizeof snapshot, &size));
    memcpy(saved, pieces, sizeof saved);
    for (int round = 0; round < 2; round++) {
        for (uint64_t step = 1; step < 6; step++) play_at(step);
        CHECK_NEAR(source->body.x, 365);
        memcpy(pieces, saved, sizeof saved);
        MUST(clinch_snapshot_restore(world, snapshot, size, NULL, NULL));
    }
}

static void he_shoves_those_behind_him_and_their_shortfall_counts(void)
{
    piece *source = solid_at(355), *victim = solid_at(375), *behind = solid_at(395);
    play();
    give(victim, halving(source, 8, 2));
    play();
    CHECK_NEAR(behind->body.x, 400);
    CHECK_NEAR(victim->body.x, 380);
    CHECK_NEAR(source->body.x, 352);
    play();
    CHECK_NEAR(victim->body.x, 380);
    CHECK_NEAR(source->body.x, 348);
}

static void in_the_open_those_behind_him_cost_him_nothing(void)
{
    piece *source = solid_at(80), *victim = solid_at(100), *behind = solid_at(120);
    play();
    give(victim, halving(source, 8, 1));
    play();
    CHECK_NEAR(source->body.x, 80);
    CHECK_NEAR(victim->body.x, 108);
    CHECK_NEAR(behind->body.x, 128);
}

static void a_recoiling_source_pushes_those_behind_him(void)
{
    piece *behind = solid_at(340), *source = solid_at(360), *victim = solid_at(380);
    solid_at(JUST_BELOW(400));
    play();
    give(victim, halving(source, 8, 1));
    play();
    CHECK_NEAR(victim->body.x, 380);
    CHECK_NEAR(source->body.x, 352);
    CHECK_NEAR(behind->body.x, 332);
}

static void what_stops_his_load_stops_him(void)
{
    piece *source = at(340), *victim = at(360), *load = at(395);
    attach(load, victim, 35, 0);
    give(victim, halving(source, 8, 1));
    play();
    CHECK_NEAR(load->body.x, 400);
    CHECK_NEAR(victim->body.x, 365);
    CHECK_NEAR(source->body.x, 337);
}

static void a_bad_one_is_refused_and_the_old_one_goes_on(void)
{
    piece *victim = at(100);
    clinch_shove bad = halving(NULL, 8, 0);
    give(victim, halving(NULL, 3, 1));
    REFUSED(clinch_shove_set(world, victim->id, &bad), CLINCH_ERROR_RANGE, "no end");
    bad.steps = 1;
    bad.decay = 1.5f;
    REFUSED(clinch_shove_set(world, victim->id, &bad), CLINCH_ERROR_RANGE, "decay");
    bad = halving(victim, 8, 1);
    REFUSED(clinch_shove_set(world, victim->id, &bad), CLINCH_ERROR_RANGE, "source");
    bad = halving(NULL, NAN, 1);
    REFUSED(clinch_shove_set(world, victim->id, &bad), CLINCH_ERROR_NOT_FINITE, "speed");
    play();
    CHECK_FLOAT(victim->body.x, 103);
}

static void a_later_solid_pass_costs_the_source_nothing(void)
{
    piece *source = solid_at(20), *victim = solid_at(100), *other = solid_at(140);
    play();
    give(victim, halving(source, 8, 4));
    play();
    other->body.x = 120;
    MUST(clinch_solid_pass(world));
    CHECK(victim->body.x == 104 && source->body.x == 20);
}

int main(void)
{
    AS_EVERY_HOST(ikemen_1554_a_late_corner_pushes_the_attacker_out);
    AS_EVERY_HOST(a_mirrored_shove_with_a_multiplier);
    AS_EVERY_HOST(webmugen_133_the_hosts_own_friction_changes_no_distance);
    AS_EVERY_HOST(it_moves_once_for_each_distinct_step);
    AS_EVERY_HOST(it_ends_below_the_least_speed);
    AS_EVERY_HOST(it_is_swept_and_ignores_the_guard);
    AS_EVERY_HOST(the_blocking_hook_stops_it);
    AS_EVERY_HOST(the_source_recoils_along_the_floor_only);
    AS_EVERY_HOST(a_source_that_is_a_platform_still_bears_its_victim);
    AS_EVERY_HOST(it_outlasts_a_paused_and_a_removed_source);
    AS_EVERY_HOST(it_waits_while_the_victim_is_frozen_or_fixed);
    AS_EVERY_HOST(it_waits_while_the_victims_body_is_bad);
    AS_EVERY_HOST(a_new_one_replaces_adds_or_cancels);
    AS_EVERY_HOST(the_next_entity_in_a_victims_place_has_none);
    AS_EVERY_HOST(a_snapshot_resumes_it);
    AS_FIRM_HOSTS(he_shoves_those_behind_him_and_their_shortfall_counts);
    AS_FIRM_HOSTS(in_the_open_those_behind_him_cost_him_nothing);
    AS_FIRM_HOSTS(a_recoiling_source_pushes_those_behind_him);
    AS_FIRM_HOSTS(a_later_solid_pass_costs_the_source_nothing);
    AS_FIRM_HOSTS(what_stops_his_load_stops_him);
    AS_EVERY_HOST(a_bad_one_is_refused_and_the_old_one_goes_on);
    AS_FIRM_HOSTS(neither_it_nor_a_solid_box_takes_him_out_of_the_side_of_a_hole);
    return finish();
}
