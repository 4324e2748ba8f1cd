/* Moves that the host asks for, floors, and free places. */
#include "every_host.h"

enum { X = CLINCH_AXIS_X, Y = CLINCH_AXIS_Y, Z = CLINCH_AXIS_Z, WALLS = 6 };

/* Its left side is X = 200 + Z. */
static const clinch_footprint SLANTED = {200, 100, -100, 100, 150, 150, 200, 50};
static uint32_t dice;

static float roll(int least, int greatest)
{
    dice = dice * 1664525u + 1013904223u;
    return (float)least + (float)((dice >> 8) % (uint32_t)((greatest - least) * 64)) / 64;
}

static clinch_travel walk(const piece *who, float x, float y, float z)
{
    clinch_travel travel = {0};
    travel.size = sizeof travel;
    if (way == BY_ENTITY_IN_SCOPE) MUST(clinch_scope_begin(world));
    MUST(clinch_entity_move_by(world, who->id, x, y, z, &travel));
    if (way == BY_ENTITY_IN_SCOPE) MUST(clinch_scope_end(world));
    return travel;
}

static int floor_is(float x, float y, uint32_t kind, uint64_t surface, float height)
{
    clinch_floor under = {0};
    under.size = sizeof under;
    MUST(clinch_floor_under(world, x, y, 0, &under));
    return under.kind == kind && under.surface == surface && (kind == CLINCH_FLOOR_HOLE || under.height == height);
}

static int is_in_a_wall(float x, float z)
{
    float height = 0;
    MUST(clinch_walls_height(world, x, z, 1000, &height));
    return height > 0;
}

static void scatter_walls(void)
{
    clinch_footprint walls[WALLS];
    for (clinch_footprint *it = walls; it < walls + WALLS; it++) {
        it->x = roll(-20, 100), it->z = roll(0, 60), it->depth = roll(10, 60), it->height = 50;
        it->upper_left = roll(-30, 30), it->upper_right = it->upper_left + roll(0, 50);
        it->lower_left = 0, it->lower_right = roll(0, 50);
    }
    MUST(clinch_walls_set(world, walls, WALLS));
    MUST(clinch_limits_set(world, 0, 120, -20, 40));
}

static piece *new_platform(clinch_footprint footprint)
{
    piece *made = spawn_platform(footprint, 0);
    MUST(clinch_limits_set(world, -400, 400, -100, 100));
    return made;
}

static piece *rider_on(const piece *platform, float x)
{
    piece *made = spawn(ENEMY, x, platform->body.y + platform->body.platform.height, 0);
    made->body.support = platform->id;
    return made;
}

static void a_move_reports_what_is_left_and_why(void)
{
    piece *who = spawn(ENEMY, 100, 3, 98);
    wall_between(110, 111);
    clinch_travel travel = walk(who, 50, -5, 6);
    CHECK_AT(who, JUST_BELOW(110), 0, 100);
    CHECK_NEAR(travel.remaining[X], 40), CHECK(travel.remaining[Y] == -2 && travel.remaining[Z] == 4);
    CHECK(travel.cause[X] == CLINCH_CAUSE_WALL && travel.cause[Y] == CLINCH_CAUSE_MIN_LIMIT);
    CHECK(travel.cause[Z] == CLINCH_CAUSE_MAX_LIMIT);
    travel = walk(who, -1, 0, 0);
    CHECK(travel.remaining[X] == 0 && travel.cause[X] == CLINCH_CAUSE_NONE);
}

static void only_being_fixed_keeps_a_body_still(void)
{
    piece *who = at(100);
    who->body.flags = CLINCH_BODY_NO_WALK | CLINCH_BODY_NO_SPEED | CLINCH_BODY_FROZEN;
    walk(who, 5, 0, 0);
    who->body.flags = CLINCH_BODY_FIXED;
    CHECK(walk(who, 5, 0, 0).cause[X] == CLINCH_CAUSE_FIXED && who->body.x == 105);
}

static void the_blocking_hook_stops_a_move(void)
{
    piece *who = at(100);
    host_blocks_at(102);
    clinch_travel travel = walk(who, 8, 0, 0);
    CHECK(who->body.x == 102 && travel.remaining[X] == 6 && travel.blocker[X] == PLANE_ID);
}

static void a_move_into_a_slanted_side_goes_along_it(void)
{
    static const float moves[][2] = {{6, 0}, {0, -6}, {5, 1}, {5, -1}, {1, -5}, {-1, -5}, {4, -4}};
    piece *who = at(0);
    for (int sign = 1; sign >= -1; sign -= 2) {
        clinch_footprint mirrored = {200, 100, -150, -150, 100, -100, 200, 50};
        only_wall(sign > 0 ? SLANTED : mirrored);
        for (size_t i = 0; i < sizeof moves / sizeof *moves; i++) {
            float along = (moves[i][0] + moves[i][1]) / 2;
            place(who, nudged(200, -sign), 0, 0);
            walk(who, (float)sign * moves[i][0], 0, moves[i][1]);
            CHECK_NEAR(who->body.x, 200 + (float)sign * along), CHECK_NEAR(who->body.z, along);
        }
    }
}

static void a_walker_comes_to_rest_in_a_slanted_corner(void)
{
    piece *who = spawn(ENEMY, 90, 0, -90);
    only_wall(SLANTED);
    MUST(clinch_limits_set(world, 0, 400, -95, 100));
    for (int i = 0; i < 40; i++) walk(who, 1, 0, -5);
    for (int i = 0; i < 4; i++) walk(who, 1, 0, -5), CHECK_NEAR(who->body.x, 105), CHECK_NEAR(who->body.z, -95);
}

static void a_walk_among_slanted_walls_never_ends_in_one(void)
{
    piece *who = at(0);
    dice = (uint32_t)(way + WAYS * (is_firm + 2 * stores_binds));
    for (int stage = 0; stage < 20; stage++) {
        scatter_walls();
        do place(who, roll(1, 119), 0, roll(-20, 40));
        while (is_in_a_wall(who->body.x, who->body.z));
        for (int i = 0; i < 100; i++) {
            float x = roll(-12, 12), z = i % 3 ? roll(-12, 12) : 0;
            clinch_body was = who->body, *is = &who->body;
            walk(who, x, 0, z);
            CHECK(!is_in_a_wall(is->x, is->z) && is->x > 0 && is->x < 120 && is->z >= -20 && is->z <= 40);
            CHECK(hypot(is->x - was.x, is->z - was.z) <= fabs(x) + fabs(z) + 0.001);
        }
    }
}

static void a_platform_carries_a_stack_up_and_down(void)
{
    piece *lift = new_platform(rectangle(50, 150, -50, 50, 10)), *crate = rider_on(lift, 100);
    crate->body.flags |= CLINCH_BODY_PLATFORM, crate->body.platform = rectangle(-9, 9, -9, 9, 20);
    piece *rider = rider_on(crate, 100), *passer = at(10);
    walk(lift, 5, 7, 2);
    CHECK_AT(crate, 105, 17, 2), CHECK_AT(rider, 105, 37, 2), CHECK_AT(passer, 10, 0, 0);
    walk(lift, 0, -50, 0);
    CHECK_AT(rider, 105, 30, 2), CHECK(rider->body.support == crate->id);
}

static void a_wall_holds_a_rider_back(void)
{
    piece *lift = new_platform(rectangle(50, 150, -50, 50, 10)), *rider = rider_on(lift, 100);
    wall_between(102, 104);
    walk(lift, 5, 0, 0);
    CHECK(lift->body.x == 5 && rider->body.x == JUST_BELOW(102));
}

static void linked_riders_are_each_carried_once(void)
{
    piece *lift = new_platform(rectangle(50, 150, -50, 50, 10));
    piece *first = rider_on(lift, 100), *second = rider_on(lift, 120);
    first->body.link = second->id;
    walk(lift, 5, 7, 0);
    CHECK_AT(first, 105, 17, 0), CHECK_AT(second, 125, 17, 0);
}

static void a_platform_that_is_pulled_along_carries_too(void)
{
    piece *cart = new_platform(rectangle(50, 150, -50, 50, 10)), *rider = rider_on(cart, 100), *horse = at(200);
    horse->body.link = cart->id;
    walk(horse, 5, 0, 0);
    CHECK(cart->body.x == 5 && rider->body.x == 105);
}

static void platforms_that_name_each_other_move_once(void)
{
    piece *one = new_platform(rectangle(50, 60, -5, 5, 10)), *other = new_platform(rectangle(90, 99, -5, 5, 10));
    one->body.support = other->id, other->body.support = one->id;
    walk(one, 5, 0, 0);
    CHECK(one->body.x == 5 && other->body.x == 5);
}

static void what_stops_a_load_stops_its_carrier(void)
{
    piece *carrier = at(100), *load = at(130);
    wall_between(135, 150);
    attach(load, carrier, 30, 0);
    CHECK(walk(carrier, 9, 0, 0).cause[X] == CLINCH_CAUSE_WALL);
    CHECK_NEAR(carrier->body.x, 105), CHECK_FLOAT(load->body.x, JUST_BELOW(135));
}

static void the_floor_is_the_tallest_thing_below(void)
{
    clinch_footprint hole = rectangle(200, 300, -50, 50, 0);
    piece *bridge = spawn_platform(rectangle(140, 220, -50, 50, 10), 120);
    MUST(clinch_holes_set(world, &hole, 1));
    wall_between(100, 150);
    CHECK(floor_is(50, 500, CLINCH_FLOOR_GROUND, 0, 0));
    CHECK(floor_is(145, 100, CLINCH_FLOOR_WALL, 0, 100) && floor_is(145, 99, CLINCH_FLOOR_GROUND, 0, 0));
    CHECK(floor_is(145, 130, CLINCH_FLOOR_PLATFORM, bridge->id, 130));
    CHECK(floor_is(210, 500, CLINCH_FLOOR_PLATFORM, bridge->id, 130) && floor_is(210, 50, CLINCH_FLOOR_HOLE, 0, 0));
}

static int frees_to(const piece *who, float want_x, uint32_t want_found)
{
    float x, z;
    uint32_t found;
    MUST(clinch_entity_find_place(world, who->id, &x, &z, &found));
    return x == want_x && z == who->body.z && found == want_found;
}

static void the_free_place_is_the_first_float_outside(void)
{
    clinch_footprint hole = rectangle(90, 100, -500, 500, 0);
    piece *who = at(50);
    wall_between(100, 150);
    CHECK(frees_to(who, 50, 1));
    who->body.x = 429, CHECK(frees_to(who, JUST_BELOW(400), 1));
    who->body.x = 110, CHECK(frees_to(who, JUST_BELOW(100), 1));
    MUST(clinch_holes_set(world, &hole, 1));
    CHECK(frees_to(who, JUST_BELOW(90), 1));
    who->body.flags |= CLINCH_BODY_IN_AIR, CHECK(frees_to(who, JUST_BELOW(100), 1));
    wall_between(-9, 500);
    CHECK(frees_to(who, 110, 0) && who->body.x == 110);
}

static void no_point_of_a_grid_is_nearer_than_the_free_place(void)
{
    piece *who = at(0);
    int stuck = 0;
    dice = (uint32_t)(way + WAYS * (is_firm + 2 * stores_binds));
    for (int round = 0; round < 60; round++) {
        float x, z;
        uint32_t found;
        scatter_walls();
        place(who, roll(-10, 130), 0, roll(-30, 50));
        stuck += is_in_a_wall(who->body.x, who->body.z);
        MUST(clinch_entity_find_place(world, who->id, &x, &z, &found));
        CHECK(found && !is_in_a_wall(x, z) && x > 0 && x < 120 && z >= -20 && z <= 40);
        double distance = hypot(x - who->body.x, z - who->body.z);
        for (x = 0.25f; x < 120; x += 0.5f)
            for (z = -20; z <= 40; z += 0.5f)
                if (hypot(x - who->body.x, z - who->body.z) < distance - 0.01) CHECK(is_in_a_wall(x, z));
    }
    CHECK(stuck >= 10);
}

static void bad_input_moves_nothing(void)
{
    piece *who = at(100);
    REFUSED(clinch_entity_move_by(world, who->id, 5, NAN, 0, NULL), CLINCH_ERROR_NOT_FINITE, "y");
    who->body.margin = -1;
    REFUSED(clinch_entity_move_by(world, who->id, 5, 0, 0, NULL), CLINCH_ERROR_RANGE, "margin");
    CHECK_AT(who, 100, 0, 0);
}

int main(void)
{
    AS_EVERY_HOST(a_move_reports_what_is_left_and_why);
    AS_EVERY_HOST(only_being_fixed_keeps_a_body_still);
    AS_EVERY_HOST(the_blocking_hook_stops_a_move);
    AS_EVERY_HOST(a_move_into_a_slanted_side_goes_along_it);
    AS_EVERY_HOST(a_walker_comes_to_rest_in_a_slanted_corner);
    AS_EVERY_HOST(a_walk_among_slanted_walls_never_ends_in_one);
    AS_EVERY_HOST(a_platform_carries_a_stack_up_and_down);
    AS_EVERY_HOST(a_wall_holds_a_rider_back);
    AS_EVERY_HOST(linked_riders_are_each_carried_once);
    AS_EVERY_HOST(a_platform_that_is_pulled_along_carries_too);
    AS_EVERY_HOST(platforms_that_name_each_other_move_once);
    AS_FIRM_HOSTS(what_stops_a_load_stops_its_carrier);
    AS_EVERY_HOST(the_floor_is_the_tallest_thing_below);
    AS_EVERY_HOST(the_free_place_is_the_first_float_outside);
    AS_EVERY_HOST(no_point_of_a_grid_is_nearer_than_the_free_place);
    AS_EVERY_HOST(bad_input_moves_nothing);
    return finish();
}
