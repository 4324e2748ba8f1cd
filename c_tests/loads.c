/* A solid load among solid bodies, with firm solids. */
#include "every_host.h"

static clinch_bind *breakable(const piece *load, const piece *holder, int32_t ahead)
{
    clinch_bind *hold = attach(load, holder, ahead, 0);
    hold->breaks = CLINCH_BREAK_TARGET_ANIMATION;
    record_changed(load);
    return hold;
}

static void a_dropped_load_parts_from_its_holder_in_the_same_tick(void)
{
    piece *holder = solid_at(100), *load = solid_at(110);
    breakable(load, holder, 10);
    play();
    CHECK(holder->body.x == 100 && load->body.x == 110);
    holder->body.animation = 1;
    play();
    CHECK(holder->body.x == 95 && load->body.x == 115 && !target_of(load));
}

static void the_hit_that_breaks_a_hold_does_not_drag_the_load(void)
{
    piece *holder = solid_at(100), *load = solid_at(130);
    clinch_shove hit;
    breakable(load, holder, 30);
    play();
    MUST(clinch_shove_init(&hit, sizeof hit));
    hit.speed[CLINCH_AXIS_X] = -8;
    hit.steps = 1;
    MUST(clinch_shove_set(world, holder->id, &hit));
    holder->body.animation = 1;
    play();
    CHECK(holder->body.x == 92 && load->body.x == 130);
}

static void in_a_scope_a_load_goes_along_only_while_it_is_held(void)
{
    piece *holder = solid_at(100), *load = solid_at(130);
    clinch_bind *hold = breakable(load, holder, 30);
    play();
    MUST(clinch_scope_begin(world));
    MUST(clinch_entity_move_by(world, holder->id, -1, 0, 0, NULL));
    holder->body.animation = 1;
    MUST(clinch_entity_move_by(world, holder->id, -2, 0, 0, NULL));
    CHECK(holder->body.x == 97 && load->body.x == 129);
    hold->serial++;
    record_changed(load);
    if (stores_binds) MUST(clinch_scope_changed(world, load->id));
    MUST(clinch_entity_move_by(world, holder->id, -4, 0, 0, NULL));
    CHECK(holder->body.x == 93 && load->body.x == 125);
    MUST(clinch_scope_end(world));
}

static void a_load_that_changes_sides_pushes_a_bystander_outward(void)
{
    piece *holder = solid_at(100), *load = solid_at(130), *bystander = solid_at(75);
    attach(load, holder, 30, 0);
    play();
    holder->body.facing = CLINCH_FACING_LEFT;
    play();
    CHECK_NEAR(holder->body.x - load->body.x, 30);
    CHECK_NEAR(load->body.x - bystander->body.x, 20);
}

static void at_a_corner_it_is_the_holder_who_gives_way(void)
{
    piece *holder = solid_at(35), *load = solid_at(65), *bystander = solid_at(10);
    attach(load, holder, 30, 0);
    play();
    holder->body.facing = CLINCH_FACING_LEFT;
    play();
    CHECK_NEAR(bystander->body.x, 0);
    CHECK_NEAR(load->body.x, 20);
    CHECK_NEAR(holder->body.x, 50);
}

static void a_load_that_is_fetched_from_afar_sweeps_nobody_along(void)
{
    piece *holder = solid_at(100), *load = solid_at(350), *bystander = solid_at(250);
    play();
    attach(load, holder, 30, 0);
    play();
    CHECK(holder->body.x == 100 && load->body.x == 130 && bystander->body.x == 250);
}

static void a_load_that_is_swung_round_does_not_pass_through_a_jumper(void)
{
    piece *holder = solid_at(100), *crate = solid_at(112), *jumper = solid_at(92);
    jumper->body.y = 80;
    attach(crate, holder, 12, 0)->offset_y = 70;
    record_changed(crate);
    play();
    holder->body.facing = CLINCH_FACING_LEFT;
    play();
    CHECK_NEAR(holder->body.x, 108);
    CHECK_NEAR(crate->body.x, 96);
    CHECK_NEAR(jumper->body.x, 76);
}

static void a_load_that_is_thrust_out_pushes_a_bystander_ahead_of_it(void)
{
    piece *holder = solid_at(300), *load = solid_at(320), *bystander = solid_at(345);
    clinch_bind *bind = attach(load, holder, 20, 0);
    play();
    bind->offset_x = 150;
    record_changed(load);
    play();
    CHECK_NEAR(bystander->body.x, 400);
    CHECK_NEAR(load->body.x, 380);
    CHECK_NEAR(holder->body.x, 230);
}

static void a_load_that_is_drawn_across_lanes_pushes_on_z(void)
{
    piece *holder = at(100), *load = deep_at(140, 12), *bystander = deep_at(155, 0);
    clinch_bind *bind = attach(load, holder, 40, 0);
    bind->offset_z = 12;
    record_changed(load);
    play();
    bind->offset_z = 4;
    record_changed(load);
    play();
    CHECK_AT(load, 140, 0, 7);
    CHECK_AT(bystander, 155, 0, -3);
}

static void one_who_stands_between_holder_and_load_is_left_there_by_a_turn(void)
{
    piece *holder = solid_at(100), *load = solid_at(160), *bystander = solid_at(130);
    attach(load, holder, 60, 0);
    play();
    holder->body.facing = CLINCH_FACING_LEFT;
    play();
    CHECK(holder->body.x == 100 && load->body.x == 40 && bystander->body.x == 130);
}

int main(void)
{
    AS_FIRM_HOSTS(a_dropped_load_parts_from_its_holder_in_the_same_tick);
    AS_FIRM_HOSTS(the_hit_that_breaks_a_hold_does_not_drag_the_load);
    AS_FIRM_HOSTS(in_a_scope_a_load_goes_along_only_while_it_is_held);
    AS_FIRM_HOSTS(a_load_that_changes_sides_pushes_a_bystander_outward);
    AS_FIRM_HOSTS(at_a_corner_it_is_the_holder_who_gives_way);
    AS_FIRM_HOSTS(a_load_that_is_fetched_from_afar_sweeps_nobody_along);
    AS_FIRM_HOSTS(a_load_that_is_swung_round_does_not_pass_through_a_jumper);
    AS_FIRM_HOSTS(a_load_that_is_thrust_out_pushes_a_bystander_ahead_of_it);
    AS_FIRM_HOSTS(a_load_that_is_drawn_across_lanes_pushes_on_z);
    AS_FIRM_HOSTS(one_who_stands_between_holder_and_load_is_left_there_by_a_turn);
    return finish();
}
