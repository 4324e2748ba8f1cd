/* Followers with CLINCH_BIND_KEEP_CLEAR, and the holders who give way to them. */
#include "every_host.h"

static piece *holder, *victim;

static clinch_bind *hold_at(float x, int32_t ahead)
{
    holder = solid_at(x);
    victim = at(x);
    return attach(victim, holder, ahead, CLINCH_BIND_KEEP_CLEAR);
}

static void ikemen_786_the_holder_steps_back_from_a_wall(void)
{
    wall_between(320, 360);
    hold_at(310, 30);
    play();
    CHECK(heard_of(CLINCH_EVENT_REACTION, holder).other == victim->id);
    CHECK(heard_of(CLINCH_EVENT_BLOCKED, victim).code == CLINCH_CAUSE_WALL);
    float rest = holder->body.x;
    for (int i = 0; i < 4; i++, play()) CHECK(victim->body.x == JUST_BELOW(320) && holder->body.x == rest);
    CHECK_NEAR(rest, 290);
}

static void mirrored_at_a_thin_wall(void)
{
    wall_between(79, 80);
    hold_at(90, 30);
    holder->body.facing = CLINCH_FACING_LEFT;
    play();
    CHECK_FLOAT(victim->body.x, JUST_ABOVE(80));
    CHECK_NEAR(holder->body.x, 110);
}

static void the_limits_count_with_the_margin(void)
{
    clinch_bind *bind = hold_at(390, 30);
    victim->body.margin = 15;
    holder->body.z = 95;
    bind->offset_z = 10;
    record_changed(victim);
    play();
    CHECK_AT(victim, JUST_BELOW(385), 0, 100);
    CHECK_NEAR(holder->body.x, 355);
    CHECK_FLOAT(holder->body.z, 90);
}

static void a_margin_that_leaves_no_room_is_dropped(void)
{
    hold_at(390, 30);
    victim->body.margin = 3e38f;
    play();
    play();
    CHECK_FLOAT(victim->body.x, JUST_BELOW(400));
    CHECK_NEAR(holder->body.x, 370);
}

static void he_is_clear_in_the_step_that_ends_the_hold(void)
{
    wall_between(320, 360);
    hold_at(310, 30)->duration = 1;
    record_changed(victim);
    play();
    CHECK(!target_of(victim));
    CHECK_FLOAT(victim->body.x, JUST_BELOW(320));
    CHECK_NEAR(holder->body.x, 290);
}

static void a_platform_counts_unless_he_ignores_it(void)
{
    spawn_platform(rectangle(320, 360, -50, 50, 40), 0);
    hold_at(310, 30);
    victim->body.flags |= CLINCH_BODY_IGNORES_PLATFORMS;
    play();
    CHECK(victim->body.x == 340 && holder->body.x == 310);
    victim->body.flags = 0;
    play();
    CHECK_FLOAT(victim->body.x, JUST_BELOW(320));
    CHECK_NEAR(holder->body.x, 290);
}

static void he_may_be_held_above_a_wall(void)
{
    wall_between(320, 360);
    hold_at(310, 30)->offset_y = 100;
    record_changed(victim);
    play();
    CHECK_AT(victim, 340, 100, 0);
    CHECK_FLOAT(holder->body.x, 310);
}

static void the_blocking_hook_counts(void)
{
    host_blocks_at(325);
    hold_at(310, 30);
    play();
    CHECK_NEAR(victim->body.x, 325);
    CHECK_NEAR(holder->body.x, 295);
}

static void the_root_of_a_chain_gives_way_with_all_that_it_holds(void)
{
    piece *root = at(300), *middle = at(0), *hat = at(0), *last = at(0);
    wall_between(320, 360);
    attach(middle, root, 10, 0);
    attach(hat, root, -5, 0);
    attach(last, middle, 30, CLINCH_BIND_KEEP_CLEAR);
    play();
    CHECK_NEAR(root->body.x, 280);
    CHECK_NEAR(middle->body.x, 290);
    CHECK_NEAR(hat->body.x, 275);
    CHECK_FLOAT(last->body.x, JUST_BELOW(320));
}

static void one_who_is_linked_to_the_holder_goes_with_him(void)
{
    wall_between(320, 360);
    hold_at(310, 30);
    piece *linked = at(200);
    linked->body.link = holder->id;
    play();
    CHECK_NEAR(holder->body.x, 290);
    CHECK_NEAR(linked->body.x, 180);
    holder->body.x = 310;
    linked->body.x = 5;
    play();
    CHECK_NEAR(holder->body.x, 305);
    CHECK_NEAR(linked->body.x, 0);
    CHECK_FLOAT(victim->body.x, JUST_BELOW(320));
}

static void he_stops_short_of_a_fixed_holders_pose(void)
{
    wall_between(320, 360);
    hold_at(310, 30);
    holder->body.flags |= CLINCH_BODY_FIXED;
    play();
    CHECK(victim->body.x == JUST_BELOW(320) && holder->body.x == 310);
}

static void a_holder_with_little_room_gives_what_he_has(void)
{
    clinch_footprint walls[] = {rectangle(320, 360, -50, 50, 99), rectangle(280, 305, -50, 50, 99)};
    MUST(clinch_walls_set(world, walls, 2));
    hold_at(310, 30);
    for (int i = 0; i < 3; i++) {
        play();
        CHECK(victim->body.x == JUST_BELOW(320) && holder->body.x == JUST_ABOVE(305));
    }
}

static void followers_on_both_sides_of_a_narrow_place_are_both_clear(void)
{
    wall_between(200, 360);
    hold_at(390, 30);
    piece *other = at(390);
    attach(other, holder, -30, CLINCH_BIND_KEEP_CLEAR);
    for (int i = 0; i < 3; i++) {
        play();
        CHECK(victim->body.x < 400 && other->body.x > 360 && other->body.x < victim->body.x);
    }
}

static void holders_in_a_cycle_stay_out_of_walls_and_on_stage(void)
{
    wall_between(320, 360);
    hold_at(310, 30);
    attach(holder, victim, 30, CLINCH_BIND_KEEP_CLEAR);
    set(CLINCH_SETTING_OPTIONS, is_firm ? CLINCH_OPTION_FIRM_SOLIDS : 0);
    for (int i = 0; i < 4; i++) {
        play();
        for (piece *it = holder; it <= victim; it++) CHECK(it->body.x < 320 || (it->body.x > 360 && it->body.x < 400));
    }
}

static void a_slam_into_the_wall_underfoot_ends_on_its_top(void)
{
    wall_between(200, 360);
    hold_at(310, 30)->offset_y = -10;
    record_changed(victim);
    holder->body.y = 100;
    play();
    play();
    CHECK_AT(victim, 340, 100, 0);
    CHECK_AT(holder, 310, 100, 0);
    holder->body.x = 350;
    play();
    CHECK_AT(victim, 380, 90, 0);
    CHECK_AT(holder, 350, 100, 0);
}

static void a_lift_stops_under_a_platform_overhead(void)
{
    spawn_platform(rectangle(200, 380, -50, 50, 40), 50);
    hold_at(310, 30)->offset_y = 60;
    record_changed(victim);
    play();
    CHECK_AT(victim, 340, JUST_BELOW(50), 0);
    CHECK_AT(holder, 310, 0, 0);
}

static void a_holder_who_is_in_a_wall_keeps_him_out_of_it(void)
{
    wall_between(320, 380);
    hold_at(325, 30);
    holder->body.flags |= CLINCH_BODY_FIXED;
    play();
    CHECK_FLOAT(victim->body.x, JUST_BELOW(320));
}

/* The wall's left side is X = 200 + Z, so it bars the way that goes on X first. */
static void a_place_in_plain_sight_beside_a_slanted_wall_is_kept(void)
{
    static const clinch_footprint slanted = {200, 100, -100, 100, 150, 150, 200, 50};
    piece *holder = at(190), *victim = at(190);
    only_wall(slanted);
    attach(victim, holder, 15, CLINCH_BIND_KEEP_CLEAR)->offset_z = 10;
    record_changed(victim);
    play();
    CHECK_AT(holder, 190, 0, 0);
    CHECK_AT(victim, 205, 0, 10);
}

static void a_holder_who_is_jostled_behind_a_corner_steps_back_in_that_tick(void)
{
    piece *holder = deep_at(150, 0), *victim = at(90), *jostler = deep_at(150, 10);
    only_wall(rectangle(100, 130, -50, -0.5f, 100));
    attach(victim, holder, -60, CLINCH_BIND_KEEP_CLEAR);
    play();
    jostler->body.z -= 4;
    play();
    CHECK(holder->body.z == -2 && victim->body.x == JUST_ABOVE(130));
    CHECK_NEAR(holder->body.x, 190);
}

static void the_holders_step_pushes_a_bystander(void)
{
    piece *bystander = solid_at(290);
    wall_between(320, 360);
    holder = solid_at(310);
    victim = at(310);
    play();
    attach(victim, holder, 30, CLINCH_BIND_KEEP_CLEAR);
    play();
    CHECK(victim->body.x < 320 && holder->body.x - bystander->body.x > 19.99f);
    for (int i = 0; i < 20; i++) play();
    CHECK_NEAR(holder->body.x, 290);
    CHECK_NEAR(bystander->body.x, 270);
}

int main(void)
{
    AS_EVERY_HOST(ikemen_786_the_holder_steps_back_from_a_wall);
    AS_EVERY_HOST(mirrored_at_a_thin_wall);
    AS_EVERY_HOST(the_limits_count_with_the_margin);
    AS_EVERY_HOST(a_margin_that_leaves_no_room_is_dropped);
    AS_EVERY_HOST(he_is_clear_in_the_step_that_ends_the_hold);
    AS_EVERY_HOST(a_platform_counts_unless_he_ignores_it);
    AS_EVERY_HOST(he_may_be_held_above_a_wall);
    AS_EVERY_HOST(the_blocking_hook_counts);
    AS_EVERY_HOST(the_root_of_a_chain_gives_way_with_all_that_it_holds);
    AS_EVERY_HOST(one_who_is_linked_to_the_holder_goes_with_him);
    AS_EVERY_HOST(he_stops_short_of_a_fixed_holders_pose);
    AS_EVERY_HOST(a_holder_with_little_room_gives_what_he_has);
    AS_EVERY_HOST(followers_on_both_sides_of_a_narrow_place_are_both_clear);
    AS_EVERY_HOST(holders_in_a_cycle_stay_out_of_walls_and_on_stage);
    AS_EVERY_HOST(a_slam_into_the_wall_underfoot_ends_on_its_top);
    AS_EVERY_HOST(a_lift_stops_under_a_platform_overhead);
    AS_EVERY_HOST(a_holder_who_is_in_a_wall_keeps_him_out_of_it);
    AS_FIRM_HOSTS(the_holders_step_pushes_a_bystander);
    AS_EVERY_HOST(a_place_in_plain_sight_beside_a_slanted_wall_is_kept);
    AS_FIRM_HOSTS(a_holder_who_is_jostled_behind_a_corner_steps_back_in_that_tick);
    return finish();
}
